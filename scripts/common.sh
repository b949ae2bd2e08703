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

# shellcheck source=scripts/need.sh
source "$root/scripts/need.sh"

# forget_if_moved BUILD SOURCE: a build folder that came with a copied or moved checkout still names
# the old place's sources, so it is removed.
forget_if_moved() {
    local made_for
    made_for=$(sed -n 's/^CMAKE_HOME_DIRECTORY:INTERNAL=//p' "$1/CMakeCache.txt" 2>/dev/null) || true
    if [[ $made_for && ! $made_for -ef $2 ]]; then
        echo "${1#"$root"/} was made for $made_for, so it is made again."
        rm -rf "$1"
    fi
}

# configure PRESET: makes build/PRESET ready.
configure() {
    forget_if_moved "$root/build/$1" "$root"
    [[ -f $root/build/$1/build.ninja ]] || cmake -S "$root" --preset "$1" >/dev/null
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
