#!/usr/bin/env bash
# ./run test [CTEST_OPTION...]: every test. Those that need ../shared are skipped without it.
# shellcheck source=scripts/common.sh
source "$(dirname "$0")/common.sh"

need build clang # The manual builds a fuzzer.
build release
say "Running the tests"
cd "$root"
ctest --preset release --progress "$@"
