# ClusterFuzzLite builds the targets as .clusterfuzzlite/ says, and fuzzes what a pull request changes.
name: fuzz

on: pull_request

permissions: read-all

jobs:
  fuzz:
    runs-on: ubuntu-24.04
    timeout-minutes: 45
    strategy:
      fail-fast: false
      matrix:
        sanitizer: [address, undefined]
    steps:
      # It reads base_os_version from here before it clones anything. Without that, it would run
      # on an older Ubuntu than it built on, where no target loads.
      - uses: actions/checkout@v7
      - uses: google/clusterfuzzlite/actions/build_fuzzers@v1
        with:
          language: c++
          sanitizer: ${{ matrix.sanitizer }}
          github-token: ${{ secrets.GITHUB_TOKEN }}
      - uses: google/clusterfuzzlite/actions/run_fuzzers@v1
        with:
          mode: code-change
          fuzz-seconds: 600
          sanitizer: ${{ matrix.sanitizer }}
          github-token: ${{ secrets.GITHUB_TOKEN }}
