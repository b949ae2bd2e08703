#!/usr/bin/env bash
# ./run profile [--callgrind] [speed|eased|tween]: where sampleWalk's time goes, by function.
# Nearly all of it is inlined, so each address is traced back through the debugging information.
# shellcheck source=scripts/common.sh
source "$(dirname "$0")/common.sh"

tool=perf pacing=speed
for argument; do
    case $argument in
    --callgrind) tool=callgrind ;;
    speed | eased | tween) pacing=$argument ;;
    *) die "usage: ./run profile [--callgrind] [speed|eased|tween]" ;;
    esac
done

need build
say "Building the release preset, with debugging information, in build/profile"
cd "$root"
out=build/profile program=build/profile/bench/arcwalk_profile
# At a fixed address, the profilers' addresses are those of the file. Only batches use Highway,
# which is slow to compile.
[[ -f $out/build.ninja ]] ||
    cmake --preset release -B $out -DCMAKE_CXX_FLAGS=-g1 -DCMAKE_EXE_LINKER_FLAGS=-no-pie \
        -DARCWALK_USE_HIGHWAY=OFF >/dev/null
cmake --build $out --target arcwalk_profile

record() { perf record --quiet --event cpu-clock:u --output $out/perf.data -- "$@" >/dev/null; }
if [[ $tool == perf ]]; then
    (need_command perf) || true
    record true 2>/dev/null || {
        echo "perf is missing or may not run here, so callgrind counts instructions instead."
        tool=callgrind
    }
fi

# Each prints lines of an address and its weight.
by_perf() {
    record $program "$pacing" 100000000
    perf script --input $out/perf.data --fields ip | awk '{ print "0x" $1, 1 }'
}
by_callgrind() {
    valgrind --quiet --tool=callgrind --callgrind-out-file=$out/callgrind.out --dump-instr=yes \
        --dump-line=no --compress-pos=no '--toggle-collect=walkOnce*' \
        $program "$pacing" 100000 >/dev/null
    # The line after a call holds the callee's cost, which is also listed where it was spent.
    awk '/^0x/ && !call { print $1, $2 } { call = /^calls=/ }' $out/callgrind.out
}

if [[ $tool == perf ]]; then
    say "sampleWalk ($pacing, looping, 64 segments): shares of its time, by perf"
else
    need_command valgrind
    say "sampleWalk ($pacing, looping, 64 segments): shares of its instructions, by callgrind"
fi
"by_$tool" >$out/weights
cut -d ' ' -f 1 $out/weights | sort -u | addr2line --addresses --functions --inlines --demangle \
    --exe $program | awk -f bench/profile.awk $out/weights -
printf '\nA share includes the functions indented below it, which were inlined there.\n'
[[ $tool == perf ]] || awk '{ all += $2 } END { printf "A call is %.0f instructions.\n", all / 100000 }' $out/weights
