#!/usr/bin/env bash
# ./run lint: clang-format and clang-tidy on all code, shellcheck on the scripts, and actionlint.
# shellcheck source=scripts/common.sh
source "$(dirname "$0")/common.sh"

(($# == 0)) || die "lint takes no arguments"
need build clang peers lint
cd "$root"
files() { git ls-files -z --cached --others --exclude-standard -- "$@"; }

say "clang-format"
files '*.h' '*.cpp' | xargs -0 clang-format --dry-run --Werror

say "shellcheck"
files run '*.sh' '.ci/*' ':!.ci/*/*' | xargs -0 shellcheck --external-sources --source-path=scripts

# Debian has no actionlint, but conda-forge does.
say "actionlint"
PATH=$PATH:$root/build/actionlint/bin
if ! command -v actionlint >/dev/null; then
    command -v micromamba >/dev/null || die "install actionlint, or micromamba to fetch it"
    echo "Installing actionlint from conda-forge into build/actionlint"
    micromamba create --quiet --yes --prefix "$root/build/actionlint" --channel conda-forge actionlint
fi
actionlint

say "Each public header compiles alone"
files '*/include/*.h' | xargs -0 -P "$jobs" -n 1 clang++ -std=c++20 -fsyntax-only -x c++-header \
    -Wno-pragma-once-outside-header -Ilib/include -Iproperties/include -Ifuzz/include

say "clang-tidy"
cmake --preset lint >/dev/null
files '*.cpp' | xargs -0 -P "$jobs" -n 1 clang-tidy -p build/lint --quiet 2>&1 |
    { grep -v ' warnings\? generated\.$' || true; }
echo "Clean."
