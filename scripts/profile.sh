#!/usr/bin/env bash
# ./run profile [--callgrind] [speed|eased|tween]: where sampleWalk's time goes, by function.
# ./run profile [--callgrind] PROGRAM ROW: the same for a row of your own ARCWALK_BENCHMARK.
# Much is inlined, so each address is traced back through the debugging information.
own_path=${ARCWALK_CASE-}
unset ARCWALK_CASE
# shellcheck source=scripts/common.sh
source "$(dirname "$0")/common.sh"

tool=perf words=()
for argument; do
    if [[ $argument == --callgrind ]]; then tool=callgrind; else words+=("$argument"); fi
done
work=$(scratch)
trap 'rm -rf "$work"' EXIT

# Each of these two sets the program, its arguments under each tool, and the function to look within.
our_walk() {
    need build
    say "Building the release preset, with debugging information, in build/profile"
    local out=$root/build/profile
    # Only batches use Highway, which is slow to compile.
    [[ -f $out/build.ninja ]] || cmake -S "$root" --preset release -B "$out" -DCMAKE_CXX_FLAGS=-g1 \
        -DARCWALK_USE_HIGHWAY=OFF >/dev/null
    cmake --build "$out" --target arcwalk_profile
    program=$out/bench/arcwalk_profile within=walkOnce title="sampleWalk ($1, looping, 64 segments)"
    for_perf=("$1" 300000000) for_callgrind=("$1" 100000)
}
your_row() {
    [[ -f $1 && -x $1 ]] || die "$1 is no program, and none of speed, eased and tween"
    program=$(realpath -- "$1") within=timedRun title=${2-}
    [[ -z $own_path ]] || export ARCWALK_CASE=$own_path
    local rows filter
    rows=$("$program" --benchmark_list_tests=true) || die "$1 did not list its rows"
    grep -qxF -- "$title" <<<"$rows" || die "name one of the program's rows after it:"$'\n'"$rows"
    # shellcheck disable=SC2001,SC2016 # Each match is needed in its replacement.
    filter="--benchmark_filter=^$(sed 's/[][\\.*^$()+?{|]/\\&/g' <<<"$title")\$"
    for_perf=("$filter" --benchmark_min_time=2) for_callgrind=("$filter" --benchmark_min_time=0.05)
    readelf --section-headers "$program" | grep -F .debug_info >/dev/null ||
        echo "$1 was built without -g, so the functions that were inlined cannot be told apart."
}
case ${#words[@]},${words[0]-speed} in
[01],speed | 1,eased | 1,tween) our_walk "${words[0]-speed}" ;;
[12],[!-]*) your_row "${words[@]}" ;;
*) die "usage: ./run profile [--callgrind] [speed|eased|tween|PROGRAM ROW]" ;;
esac

quietly() { "$@" >"$work/log" 2>&1 || die "the program failed: $(tail "$work/log")"; }
record() {
    perf record --quiet --no-buildid-cache --event cpu-clock:u --freq 999 --call-graph dwarf \
        --output "$work/perf.data" -- "$@"
}
if [[ $tool == perf ]]; then
    (need_command perf) || true
    record true 2>/dev/null || {
        echo "perf is missing or may not run here, so callgrind counts instructions instead."
        tool=callgrind
    }
fi

# Each prints samples: a line of "=" and a weight, and then the functions from the innermost out.
by_perf() {
    quietly record "$program" "${for_perf[@]}"
    perf script --input "$work/perf.data" --fields ip,sym --inline 2>/dev/null | awk -v within="$within" '
        NF == 0 { stack = ""; next }
        { sub(/^[ \t]*[0-9a-f]+ /, ""); sub(/ \(inlined\)$/, "") }
        $0 ~ within "$" { printf "= 1\n%s", stack }
        { stack = stack $0 "\n" }'
}
by_callgrind() {
    quietly valgrind --tool=callgrind --callgrind-out-file="$work/costs" --dump-instr=yes \
        --dump-line=no --compress-pos=no --compress-strings=no "--toggle-collect=*$within*" \
        "$program" "${for_callgrind[@]}"
    # The line after a call holds the callee's cost, which is also listed where it was spent.
    : >"$work/own"
    PROGRAM=$program OWN=$work/own awk '
        /^ob=/ { isOwn = substr($0, 4) == ENVIRON["PROGRAM"] }
        /^fn=/ { name = substr($0, 4) }
        /^0x/ && !call { if (isOwn) print $1, $2 >ENVIRON["OWN"]; else print "= " $2 "\n" name }
        { call = /^calls=/ }' "$work/costs"
    cut -d ' ' -f 1 "$work/own" | addr2line --addresses --functions --inlines --demangle --exe "$program" |
        awk 'NR == FNR { costs[NR] = $2; next } /^0x/ { print "=", costs[++n]; next } { print; getline }' \
            "$work/own" -
}

if [[ $tool == perf ]]; then
    say "$title: shares of its time, by perf"
else
    need_command valgrind
    say "$title: shares of its instructions, by callgrind"
fi
"by_$tool" >"$work/samples"
awk -f "$root/bench/profile.awk" "$work/samples" ||
    die "the profile has no samples. The program printed: $(tail -n 3 "$work/log")"
printf '\nA share includes the functions indented below it. The rest is the loop that makes the calls.\n'
[[ $tool,$within != callgrind,walkOnce ]] ||
    awk '/^= / { all += $2 } END { printf "A call is %.0f instructions.\n", all / 100000 }' "$work/samples"
