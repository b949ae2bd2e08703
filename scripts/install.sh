#!/usr/bin/env bash
# ./run install [PREFIX]: builds the command and the libraries, with no tests, and installs them.
# shellcheck source=scripts/common.sh
source "$(dirname "$0")/common.sh"

[[ $# -le 1 && ${1-} != -* ]] || die "usage: ./run install [PREFIX]"
prefix=$(realpath -m -- "${1:-$HOME/.local}")
need build
build release arcwalk_cli arcwalk_fuzz
cmake --install "$root/build/release" --prefix "$prefix" >/dev/null
say "Installed in $prefix"
# CMake's find_package looks beside each folder on PATH too.
[[ :$PATH: == *":$prefix/bin:"* ]] || printf 'Now run: export PATH=%q:"%s"\n' "$prefix/bin" "\$PATH"
