# The scripts install what they need, so the Linux jobs have next to no set-up. To verify a project
# of your own, the first job is the one to copy.
name: verify

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  verify:
    runs-on: ubuntu-24.04
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v7
      - run: ./run test --output-junit "$PWD/build/junit.xml"
      - run: ./run verify
      - uses: actions/upload-artifact@v7
        if: failure()
        with:
          name: findings
          path: |
            build/junit.xml
            build/release/**/arcwalk-reports
            /tmp/arcwalk.*

  sanitize:
    runs-on: ubuntu-24.04
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v7
      - run: .ci/run sanitize

  platforms:
    runs-on: ubuntu-24.04
    timeout-minutes: 15
    steps:
      - uses: actions/checkout@v7
      - run: ./run platforms --quick

  lint:
    runs-on: ubuntu-24.04
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v7
      - uses: mamba-org/setup-micromamba@v3
      - run: ./run lint

  # Neither system has apt, so vcpkg builds the libraries. The tests of the manual need Linux, and
  # are left out with the rules for installing.
  native:
    name: ${{ matrix.name }}
    strategy:
      fail-fast: false
      matrix:
        include:
          - { name: msvc, os: windows-2022, triplet: x64-windows-static-md, bootstrap: bat }
          - { name: macos, os: macos-15, triplet: arm64-osx, bootstrap: sh }
    runs-on: ${{ matrix.os }}
    timeout-minutes: 90
    defaults:
      run:
        shell: bash
    env:
      TRIPLET: ${{ matrix.triplet }}
    steps:
      - run: git config --global core.autocrlf false # Tests compare files byte for byte.
      - uses: actions/checkout@v7
      - uses: actions/checkout@v7
        with:
          repository: microsoft/vcpkg
          ref: "2025.06.13"
          path: build/vcpkg
      - run: build/vcpkg/bootstrap-vcpkg.${{ matrix.bootstrap }} -disableMetrics
      - run: >
          build/vcpkg/vcpkg install --triplet "$TRIPLET"
          benchmark cli11 gtest highway nlohmann-json rapidcheck zlib
      - run: >
          cmake -B build/native -DARCWALK_INSTALL=OFF -DVCPKG_TARGET_TRIPLET="$TRIPLET"
          --toolchain "$PWD/build/vcpkg/scripts/buildsystems/vcpkg.cmake"
      # Named, since a part whose libraries were not found would only be left out.
      - run: cmake --build build/native --config Release --parallel 3 --target arcwalk_cli arcwalk_laws
      - run: cmake --build build/native --config Release --parallel 3
      - run: ctest --test-dir build/native -C Release --parallel 3 --output-on-failure --no-tests=error
