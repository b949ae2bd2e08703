# What the stages that build projects outside the checkout share. Source it after common.sh.
# shellcheck shell=bash

work=$(scratch)
trap 'rm -rf "$work"' EXIT
cd "$work" || exit

# quietly COMMAND...: shows its output only if it fails.
quietly() { "$@" >log 2>&1 || { cat log && return 1; }; }

# try SOURCE BUILD CMAKE_OPTION...: builds a project and runs its tests.
try() {
    quietly cmake -G Ninja -S "$1" -B "$2" "${@:3}"
    quietly cmake --build "$2"
    quietly ctest --test-dir "$2" --output-on-failure --no-tests=error
    printf '%s: %d passed\n' "$2" "$(grep -c ' Passed ' log)"
}
