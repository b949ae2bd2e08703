#!/usr/bin/env bash
# ./run platforms [--quick | NAME...]: builds for each platform in build/platforms/NAME, and runs
# what it built. docs/install.md says what each one shows.
# shellcheck source=scripts/common.sh
source "$(dirname "$0")/common.sh"
# shellcheck source=scripts/cross.sh
source "$root/scripts/cross.sh"

all=(gcc clang standard i686 aarch64 wasm32 windows libc++)
quick=(i686 wasm32)
work=$root/build/platforms
passed='^\[  PASSED  \] [1-9]'

packages_for() {
    case $1 in
    gcc | standard) echo g++ libhwy-dev ;;
    clang) echo clang libhwy-dev ;;
    i686) echo g++-i686-linux-gnu qemu-user ;;
    aarch64) echo g++-aarch64-linux-gnu qemu-user libhwy-dev ;;
    wasm32) echo clang lld libc++-dev-wasm32 libclang-rt-dev-wasm32 ;;
    windows) echo build googletest dpkg-dev g++-mingw-w64-x86-64-posix libz-mingw-w64-dev llvm lld \
        wine wine64 ;;
    libc++) echo build googletest dpkg-dev ;;
    esac
}

# quietly COMMAND...: keeps what it prints in $log, and shows that only if it fails.
quietly() {
    "$@" >"$log" 2>&1 && return
    tail -n 60 "$log"
    die "$name: this failed: $*"
}

# expect STATUS PATTERN COMMAND...: it must end with that status, having printed a line that matches.
expect() {
    local status=0
    "${@:3}" >"$log" 2>&1 </dev/null || status=$?
    if ((status != $1)) || ! grep -aEm1 -- "$2" "$log"; then
        tail -n 60 "$log"
        die "$name: expected status $1 and '$2', and got status $status, from: ${*:3}"
    fi
}

# compile [CMAKE_OPTION...]: builds .ci/cross here, with this platform's toolchain if it has one.
# It builds the $targets.
compile() {
    local toolchain=$root/.ci/cross/$name.cmake
    [[ ! -f $toolchain ]] || set -- "$@" --toolchain "$toolchain"
    quietly cmake -S "$root/.ci/cross" -B . -G Ninja -DCMAKE_BUILD_TYPE=None "$@"
    quietly cmake --build . --target "${targets[@]}"
}

# digest COMMAND...: runs same_bits, which fails unless its digest is the one recorded in its source.
digest() {
    expect 0 '^batches +0x[0-9A-F]{16}' "$@"
    digests+=("$(printf '%-9s' "$name") $(grep -am1 -Eo '0x[0-9A-F]{16}' "$log")")
}

# The harness and the command, as far as they are quick when nothing is optimised.
# `start PROGRAM` runs one of bin/, and `path PROGRAM` is its name to another.
try_harness() {
    local law=arc_length/point_is_true
    digest start same_bits
    expect 0 "$passed" start properties_test --gtest_filter='Child.*:Decimal.*:Oracle.*'
    expect 0 "$passed" start cli_test --gtest_filter='JsonForm.*:Plot.*:Text.*'

    echo "The example's laws, its planted bug, a crash and a hang"
    rm -rf "Ærø 恐竜"
    mkdir "Ærø 恐竜"
    cd "Ærø 恐竜"
    ARCWALK_CASES=100 expect 0 "$passed" start verify_my_game
    expect 1 "MyWalker breaks $law" start verify_my_buggy_game --gtest_filter=MyWalker.$law
    ARCWALK_CASE=$(echo "$PWD"/arcwalk-reports/*.case) \
        expect 1 "MyWalker breaks $law" start verify_my_buggy_game --gtest_filter=MyWalker.$law
    printf 'arcwalk-case 1\nline 10,0\n' >line.case # A search would start them a hundred times.
    ARCWALK_CASE=line.case expect 1 'subject crashed: ' start sample_suite --gtest_filter=Crashes.$law
    ARCWALK_CASE=line.case ARCWALK_TIMEOUT_MS=200 \
        expect 1 'subject hung' start sample_suite --gtest_filter=Hangs.$law

    echo "The command, on a map whose name fits no code page"
    cp "$root/examples/sample_map/lagoon.json" .
    for _ in new replaced; do quietly start arcwalk build lagoon.json -o "é竜.romlist.zlb"; done
    [[ -s "é竜.romlist.zlb" ]] || die "$name: the map was written under another name"
    expect 0 '"path": ".*\\u00e9\\u7adc.romlist.zlb"' start arcwalk check --json .
    expect 0 ': 0 errors' start arcwalk check "é竜.romlist.zlb"
    expect 0 '"formatVersion": 1,$' start arcwalk dump "é竜.romlist.zlb" # With no carriage return.

    echo "arcwalk verify: a sound subject by pipes, by jobs and by a port, and two unsound ones"
    local verify=(start arcwalk verify --cases 100 --filter arc_length/point --filter clamping)
    local subject=(-- "$(path serve_subject)" path)
    expect 0 ' hold' "${verify[@]}" "${subject[@]}" sound
    expect 0 ' hold' "${verify[@]}" --jobs 2 "${subject[@]}" sound
    expect 0 ' hold' "${verify[@]}" --listen "${subject[@]}" sound
    expect 1 "broken +$law" "${verify[@]}" "${subject[@]}" wrong
    expect 1 'Recorded in é竜' "${verify[@]}" --known é竜 --record "${subject[@]}" wrong
    expect 0 ' known to fail' "${verify[@]}" --known é竜 --seed 2 "${subject[@]}" wrong
    if [[ $name == windows ]]; then
        mkdir tools
        echo "@\"$(winepath --windows "$(path serve_subject)")\" %*" >tools/npx.cmd
        WINEPATH=$(winepath --windows tools) expect 0 ' hold' "${verify[@]}" -- npx path sound
    fi
    printf 'arcwalk-case 1\nquadratic 1,2 0,1\n' >bend.case
    expect 1 'ended the process, with status 3' \
        start arcwalk verify --filter $law --case bend.case "${subject[@]}" exits
}

path() { echo "$work/$name/bin/$1$([[ $name != windows ]] || echo .exe)"; }

start() {
    if [[ $name == windows ]]; then wine "$(path "$1")" "${@:2}"; else "$(path "$1")" "${@:2}"; fi
}

try_platform() {
    local targets=(all) program
    case $name in
    gcc)
        compile -DCMAKE_CXX_COMPILER=g++
        digest bin/same_bits
        ;;
    clang)
        compile -DCMAKE_CXX_COMPILER=clang++
        digest bin/same_bits
        ;;
    standard)
        compile -DCMAKE_CXX_COMPILER=g++ -DARCWALK_STANDARD_FORMS=ON -DARCWALK_USE_HIGHWAY=OFF
        digest bin/same_bits
        ;;
    i686)
        compile
        digest qemu-i386 bin/same_bits
        ;;
    aarch64)
        compile
        digest qemu-aarch64 bin/same_bits
        ;;
    wasm32)
        command -v node >/dev/null || need nodejs
        compile
        digest node --no-warnings --experimental-wasi-unstable-preview1 \
            "$root/.ci/cross/wasi.mjs" bin/same_bits
        ;;
    windows)
        need_sources
        targets=(same_bits properties_test cli_test serve_subject verify_my_game verify_my_buggy_game)
        compile -DSOURCES="$sources"
        trap 'wineserver --kill || true' EXIT
        quietly start_wine
        try_harness
        ;;
    libc++)
        need_sources
        need_conda clang clangxx=22.1.0 libcxx-devel=22.1.0 zlib=1.3.1
        compile -DSOURCES="$sources"
        for program in lib_test rom_test fuzz_test; do expect 0 "$passed" start $program; done
        try_harness
        ;;
    esac
}

(($# > 0)) || set -- "${all[@]}"
[[ $* != --quick ]] || set -- "${quick[@]}"
wanted=(cmake ninja-build)
for name; do
    [[ " ${all[*]} " == *" $name "* ]] || die "no platform '$name'; there are: ${all[*]}"
    read -ra wanted <<<"${wanted[*]} $(packages_for "$name")"
done
[[ $(uname -sm) == "Linux x86_64" ]] || die "the cross compilers are those of Linux on x86-64"
need "${wanted[@]}"

digests=()
for name; do
    say "$name"
    forget_if_moved "$work/$name" "$root/.ci/cross"
    mkdir -p "$work/$name"
    cd "$work/$name"
    log=$PWD/log
    PATH=$PATH try_platform # What one platform adds to PATH is not for the next.
done
say "Each gave the recorded digest"
printf '%s\n' "${digests[@]}"
