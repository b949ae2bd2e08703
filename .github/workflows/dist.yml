# Builds and tries the packages of a tag such as v2.0.0, and keeps them with the run. It publishes
# nothing.
name: dist

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

jobs:
  dist:
    runs-on: ubuntu-24.04
    timeout-minutes: 90
    steps:
      - uses: actions/checkout@v7
      - uses: mamba-org/setup-micromamba@v3
      - run: .ci/dist all
      - name: The tag names the version that was built
        run: ls "build/dist/arcwalk-${GITHUB_REF_NAME#v}.tgz"
      - uses: actions/upload-artifact@v7
        with:
          name: arcwalk-${{ github.ref_name }}
          path: build/dist
          if-no-files-found: error
