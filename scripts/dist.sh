#!/usr/bin/env bash
# ./run dist [PLATFORM...]: builds the command for each platform, and fills build/dist with an archive
# and a wheel for each, and one npm package for them all.
# shellcheck source=scripts/common.sh
source "$(dirname "$0")/common.sh"
# shellcheck source=scripts/cross.sh
source "$root/scripts/cross.sh"

# Each platform as zig, Node and pip name it. A static program suits any C library.
declare -A names=(
    [linux-x64]="x86_64-linux-musl linux-x64 manylinux2014_x86_64.musllinux_1_1_x86_64"
    [linux-arm64]="aarch64-linux-musl linux-arm64 manylinux2014_aarch64.musllinux_1_1_aarch64"
    [windows-x64]="x86_64-windows-gnu win32-x64 win_amd64"
    [macos-arm64]="aarch64-macos.13.3 darwin-arm64 macosx_13_0_arm64"
)
mapfile -t all < <(printf '%s\n' "${!names[@]}" | sort)
(($# > 0)) || set -- "${all[@]}"
for platform; do
    [[ " ${all[*]} " == *" $platform "* ]] || die "no platform '$platform'; there are: ${all[*]}"
done

version=$(grep -oP '^project\(arcwalk VERSION \K\S+' "$root/CMakeLists.txt")
summary="Finds the bugs in path and follower code, and checks Star Fox Adventures curve networks"
work=$root/build/packaging
packed=$work/packed

compile() {
    local folder=$work/$platform
    forget_if_moved "$folder" "$root/packaging"
    cmake -S "$root/packaging" -B "$folder" -G Ninja -DCMAKE_BUILD_TYPE=Release -DSOURCES="$sources" \
        --toolchain "$root/packaging/zig.cmake" -DZIG_TARGET="$zig" >/dev/null
    cmake --build "$folder" --target arcwalk_cli
}

# What the libraries inside the command ask to have said of them.
notices() {
    local zig_libraries=$root/build/conda/dist/lib/zig name file
    while read -r name file; do
        printf '==== %s\n\n' "$name"
        cat "$file"
        echo
    done <<NOTICES
RapidCheck $sources/rapidcheck/LICENSE.md
zlib $sources/zlib/LICENSE
CLI11 /usr/share/doc/libcli11-dev/copyright
nlohmann/json /usr/share/doc/nlohmann-json3-dev/copyright
libc++ $zig_libraries/libcxx/LICENSE.TXT
musl $zig_libraries/libc/musl/COPYRIGHT
MinGW-w64 $zig_libraries/libc/mingw/COPYING
NOTICES
}

# manual FOLDER: puts there what every package holds beside the program.
manual() {
    mkdir -p "$1"
    tar -C "$root" -c --exclude docs/test README.md CHANGELOG.md docs | tar -x -C "$1"
    notices >"$1/NOTICES.txt"
}

pack_archive() {
    local name=arcwalk-$version-$platform
    manual "$name"
    cp "$program" "$name"
    if [[ $platform == windows-* ]]; then
        zip -qr "out/$name.zip" "$name"
    else
        tar -czf "out/$name.tar.gz" --owner 0 --group 0 --numeric-owner "$name"
    fi
}

# pip puts a wheel's scripts on PATH as they are, so no Python runs with the command.
pack_wheel() {
    local name=wheel-$platform/arcwalk-$version
    manual "$name.data/data/share/doc/arcwalk"
    install -D -t "$name.data/scripts" "$program"
    mkdir "$name.dist-info"
    printf '%s\n' "Metadata-Version: 2.1" "Name: arcwalk" "Version: $version" "Summary: $summary" \
        >"$name.dist-info/METADATA"
    tr . '\n' <<<"$pip" | sed 's/^/Tag: py3-none-/' |
        cat <(printf '%s\n' "Wheel-Version: 1.0" "Generator: wheel" "Root-Is-Purelib: false") - \
            >"$name.dist-info/WHEEL"
    wheel pack --dest-dir out "${name%/*}" >/dev/null
}

# With a package for each platform, npm would ask the registry for those that it was not given.
pack_npm() {
    manual npm
    install "$root/packaging/arcwalk.mjs" npm
    jq --null-input --arg version "$version" --arg description "$summary" \
        '{name: "arcwalk", $version, $description, bin: {arcwalk: "arcwalk.mjs"}}' >npm/package.json
    npm pack ./npm --pack-destination out --loglevel error >/dev/null
}

need cmake ninja-build llvm googletest libcli11-dev nlohmann-json3-dev dpkg-dev jq zip
[[ $* != *windows* ]] || need binutils-mingw-w64-x86-64
need_command npm
need_sources
need_conda dist zig=0.15.2 wheel=0.48.0
export ZIG_GLOBAL_CACHE_DIR=$work/zig ZIG_LOCAL_CACHE_DIR=$work/zig

rm -rf "$packed"
mkdir -p "$packed/out"
cd "$packed"
for platform in $(printf '%s\n' "$@" | sort -u); do
    say "$platform"
    read -r zig node pip <<<"${names[$platform]}"
    compile
    program=$work/$platform/bin/arcwalk
    [[ $platform != windows-* ]] || program+=.exe
    pack_archive
    pack_wheel
    install -D -t "npm/bin/$node" "$program"
done
pack_npm

rm -rf "$root/build/dist"
mv out "$root/build/dist"
say "In build/dist"
cd "$root/build/dist"
du --apparent-size --human-readable -- *
