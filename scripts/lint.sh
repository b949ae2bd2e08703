#!/usr/bin/env bash
# ./run lint [--quick]: each language's formatter, linter and type checker, and actionlint.
# shellcheck source=scripts/common.sh
source "$(dirname "$0")/common.sh"

[[ $* == '' || $* == --quick ]] || die "usage: ./run lint [--quick]"
need build clang peers lint
cd "$root"
files() { git ls-files -z --cached --others --exclude-standard -- "$@"; }

say "clang-format"
files '*.h' '*.cpp' | xargs -0 clang-format --dry-run --Werror

say "shellcheck"
files run '*.sh' '.ci/*' ':!.ci/*/*' | xargs -0 shellcheck --external-sources --source-path=scripts

bash scripts/lint_clients.sh

# Debian has no actionlint, but conda-forge does.
say "actionlint"
command -v actionlint >/dev/null || need_conda actionlint actionlint
actionlint

say "Each public header compiles alone"
files '*/include/*.h' ':!*/windows.h' | xargs -0 -P "$jobs" -n 1 clang++ -std=c++20 -fsyntax-only -x c++-header \
    -Wno-pragma-once-outside-header -Ilib/include -Iproperties/include -Ifuzz/include -Itext/include

# Debian's clang-tidy spends most of its time in the standard headers, which this one skips.
say "clang-tidy"
configure lint
cmake --preset lint >/dev/null
need_new_clang
# A file that is built in several ways is read once, and all share the parsing of these headers.
mkdir -p build/lint/tidy
jq 'unique_by(.file)' build/lint/compile_commands.json >build/lint/tidy/compile_commands.json
printf '#include <%s>\n' algorithm chrono cmath filesystem functional random variant gtest/gtest.h |
    clang++-22 -std=c++20 -w -fpch-instantiate-templates -x c++-header - -o build/lint/tidy/std.pch
parsed=(--extra-arg={-include-pch,"$root/build/lint/tidy/std.pch",-Xclang,-fno-validate-pch})
tidy() {
    xargs -0 -P "$jobs" -n 1 clang-tidy -p build/lint/tidy --quiet "${parsed[@]}" "$@" 2>&1 |
        { grep -v ' warnings\? generated\.$' || true; }
}
tests=('*/test/*.cpp' '*_test.cpp')
# The path analyser takes three quarters of the time. --quick keeps it only for the readers of
# romlists, whose input comes from strangers.
files 'lib/src/rom/*.cpp' | tidy
files '*.cpp' "${tests[@]/#/:!}" ':!*_windows.cpp' ':!lib/src/rom' |
    tidy ${1:+'--checks=-clang-analyzer-*'}
# Each assertion doubles the paths through a test, so the analyser would take a minute a file.
files "${tests[@]}" | tidy --checks='-clang-analyzer-*'
echo "Clean."
