# What every script behind ./run shares.
# shellcheck shell=bash

set -euo pipefail
root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd -P)
jobs=$(getconf _NPROCESSORS_ONLN)
export CMAKE_BUILD_PARALLEL_LEVEL=${CMAKE_BUILD_PARALLEL_LEVEL:-$jobs}
export CTEST_PARALLEL_LEVEL=${CTEST_PARALLEL_LEVEL:-$jobs}

# Left over in a shell, these would have a run check less than it says.
for stray in "${!GTEST_@}" ARCWALK_CASE ARCWALK_KNOWN ARCWALK_RECORD ARCWALK_SHRINK; do
    [[ -v $stray && $stray != GTEST_COLOR ]] || continue
    printf 'run: ignoring %s, which is set\n' "$stray" >&2
    unset "$stray"
done

say() { printf '\n== %s\n' "$*"; }

die() {
    printf 'run: %s\n' "$*" >&2
    exit 2
}

# A new folder outside the source tree, for whatever may derive from a user's maps.
scratch() { mktemp -d "${TMPDIR:-/tmp}/arcwalk.XXXXXX"; }

# The Debian and Ubuntu packages of a group. Any other name stands for the package itself.
packages() {
    case $1 in
    build) echo g++ cmake make ninja-build zlib1g-dev libgtest-dev libgmock-dev librapidcheck-dev \
        libbenchmark-dev libhwy-dev libcli11-dev nlohmann-json3-dev libsvgpp-dev jq ;;
    clang)
        echo -n clang llvm
        # Ubuntu 22.04 has no such package, because its clang brings the sanitizers itself.
        grep -sqx UBUNTU_CODENAME=jammy /etc/os-release || echo " libclang-rt-dev"
        ;;
    peers) echo pkg-config qtbase5-dev libagg-dev lib2geom-dev libboost-dev ;;
    godot) echo godot3-server ;;
    kurbo) echo librust-kurbo-dev ;;
    mcs) echo mono-mcs ;;
    npm) echo nodejs npm ;;
    perf) echo linux-perf ;;
    cargo) echo cargo rustc ;;
    lint) echo clang-format clang-tidy shellcheck git ;;
    package) echo dpkg-dev file git ;;
    *) echo "$1" ;;
    esac
}

is_installed() { dpkg-query -W -f '${db:Status-Status}\n' "$1" 2>/dev/null | grep -qx installed; }
is_offered() { apt-get install --simulate "$1" >/dev/null 2>&1; }

# need GROUP...: installs the missing packages, saying so first. Without apt, lists them.
need() {
    local group package wanted=() missing=() absent=() sudo=()
    for group; do read -ra wanted <<<"${wanted[*]} $(packages "$group")"; done
    if ! command -v apt-get >/dev/null; then
        echo "This needs your system's equivalents of these Debian packages: ${wanted[*]}"
        return
    fi
    for package in "${wanted[@]}"; do
        is_installed "$package" || missing+=("$package")
    done
    ((${#missing[@]} > 0)) || return 0
    say "Installing with apt-get: ${missing[*]}"
    if ((EUID != 0)); then
        command -v sudo >/dev/null || die "as root, run: apt-get install ${missing[*]}"
        sudo=(sudo)
    fi
    "${sudo[@]}" apt-get update -qq
    for package in "${missing[@]}"; do
        is_offered "$package" || absent+=("$package")
    done
    ((${#absent[@]} == 0)) ||
        die "this system offers no ${absent[*]}; Debian 12, Ubuntu 24.04 and later ones do"
    "${sudo[@]}" env DEBIAN_FRONTEND=noninteractive \
        apt-get install -qq -o DPkg::Lock::Timeout=300 --no-install-recommends "${missing[@]}" >/dev/null
}

# need_command COMMAND...: installs the group of that name, unless the command is there already.
need_command() {
    local name
    for name; do command -v "$name" >/dev/null || need "$name"; done
}

# need_conda NAME PACKAGE...: installs from conda-forge into build/conda/NAME, and puts it on PATH.
need_conda() {
    local prefix=$root/build/conda/$1
    shift
    PATH=$prefix/bin:$PATH
    [[ ! -f $prefix/wanted || $(<"$prefix/wanted") != "$prefix $*" ]] || return 0
    command -v micromamba >/dev/null || die "install micromamba, to fetch from conda-forge: $*"
    say "Installing from conda-forge into ${prefix#"$root"/}: $*"
    rm -rf "$prefix"
    micromamba create --quiet --yes --prefix "$prefix" --override-channels --channel conda-forge "$@"
    echo "$prefix $*" >"$prefix/wanted" # Its programs hold their own path, and cannot be moved.
}

# Installs the npm packages of properties/peers into build/npm, and puts their programs on PATH.
need_npm() {
    local peers=$root/properties/peers prefix=$root/build/npm
    need_command npm
    PATH=$prefix/node_modules/.bin:$PATH
    ln -sfn ../../build/npm/node_modules "$peers/node_modules"
    ! cmp -s "$peers/package-lock.json" "$prefix/wanted" || return 0
    say "Installing from npm into build/npm"
    mkdir -p "$prefix"
    cp "$peers"/package{,-lock}.json "$prefix"
    npm ci --prefix "$prefix" --ignore-scripts --no-audit --no-fund --loglevel error
    cp "$peers/package-lock.json" "$prefix/wanted"
}

# configure PRESET: makes build/PRESET ready. One that came with a copied or moved checkout still
# names the old place's sources, so it is made afresh.
configure() {
    local folder=$root/build/$1 made_for
    made_for=$(sed -n 's/^CMAKE_HOME_DIRECTORY:INTERNAL=//p' "$folder/CMakeCache.txt" 2>/dev/null) || true
    if [[ $made_for && ! $made_for -ef $root ]]; then
        echo "build/$1 was made for $made_for, so it is made again."
        rm -rf "$folder"
    fi
    [[ -f $folder/build.ninja ]] || cmake -S "$root" --preset "$1" >/dev/null
}

# build PRESET [TARGET...]: configures and builds into build/PRESET.
build() {
    local preset=$1
    shift
    say "Building the $preset preset"
    (
        cd "$root"
        configure "$preset"
        cmake --build --preset "$preset" ${1:+--target} "$@"
    )
}

# romlists PATH...: sets $maps to the files that some files and folders stand for, by the rules of
# the arcwalk command.
romlists() {
    local path file name before
    maps=()
    for path; do
        if [[ ! -d $path ]]; then
            [[ -f $path && -r $path ]] || die "cannot read $path"
            maps+=("$(realpath -- "$path")")
            continue
        fi
        before=${#maps[@]}
        while IFS= read -rd '' file; do
            name=${file##*/}
            if [[ ${name,,} =~ ^[^.].*\.romlist(\.zlb|\.bin)?$ ]]; then
                maps+=("$file")
            else
                printf 'run: skipped %s\n' "$file" >&2
            fi
        done < <(find -L "$(realpath -- "$path")" -maxdepth 1 -type f -iname '*.romlist*' -print0 |
            LC_ALL=C sort -z)
        ((${#maps[@]} > before)) || die "$path has no *.romlist.zlb, *.romlist or *.romlist.bin"
    done
    for file in "${maps[@]}"; do
        [[ -s $file || ${file,,} =~ \.romlist(\.bin)?$ ]] || die "$file is empty"
    done
}

# benchmark PRESET JSON [ARGUMENT...]: the best of several short, shuffled runs goes to JSON.
benchmark() {
    "$root/build/$1/bench/arcwalk_bench" --benchmark_out="$2" --benchmark_min_time=0.02 \
        --benchmark_repetitions=15 --benchmark_enable_random_interleaving=true "${@:3}" \
        2>/dev/null | awk '/_mean/ { printf "."; fflush() } END { print "" }'
}
