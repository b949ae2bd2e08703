# What the scripts that run fuzz targets share. Source it after common.sh.
# shellcheck shell=bash disable=SC2034,SC2154

# Each folder of corpus/ is a target's.
targets=("$root"/corpus/*/)
targets=("${targets[@]%/}")
targets=("${targets[@]##*/}")

is_target() { [[ " ${targets[*]} " == *" $1 "* ]]; }

# The path of a target's program, and the seed generator's, in the fuzz preset.
fuzzer() { echo "$root/build/fuzz/out/$1_fuzzer"; }
make_seeds=$root/build/fuzz/fuzz/seeds/make_seeds

# The dictionary of a target, if it has one.
dictionary() {
    case $1 in
    json | reply) echo "$root/fuzz/$1.dict" ;;
    laws | disc | movers) ;;
    *) echo "$root/fuzz/romlist.dict" ;;
    esac
}

# The most bytes that a target is given. Left alone, libFuzzer stops at 4,096 or its largest seed,
# while a payload may have 65,535 bytes and its JSON several times as many.
longest_input() {
    case $1 in
    container | payload | disc) echo 70000 ;;
    json) echo 200000 ;;
    network) echo 16384 ;; # Its model is quadratic in the number of points.
    *) echo 4096 ;;
    esac
}

export UBSAN_OPTIONS=${UBSAN_OPTIONS:-print_stacktrace=1}
