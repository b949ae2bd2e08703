#!/usr/bin/env bash
# ./run bench [--compare OLD.json] [ROMLIST_OR_FOLDER...]: speed and error, beside the baselines.
# shellcheck source=scripts/common.sh
source "$(dirname "$0")/common.sh"

preset=${ARCWALK_BENCH_PRESET:-release}
earlier='' paths=()
while (($# > 0)); do
    case $1 in
    --compare)
        [[ -r ${2-} ]] || die "--compare needs the JSON file of an earlier run"
        earlier=$(<"$2") # Read now: this run may be about to write over it.
        shift
        ;;
    -*) die "bench has no option $1" ;;
    *) paths+=("$1") ;;
    esac
    shift
done
romlists "${paths[@]}"

need build
results() {
    jq -r -L "$root/bench" "include \"results\"; include \"figures\"; include \"chart\"; $1" "${@:2}"
}
[[ -z $earlier ]] || results rows <<<"$earlier" &>/dev/null ||
    die "--compare was given something other than this command's JSON"
build "$preset" arcwalk_bench

say "Benchmarking, for a few minutes"
json=$root/build/$preset/bench.json
benchmark "$preset" "$json" "${maps[@]}"
results table "$json"
printf '\nSpeed-ups are over the first line of each group, or over the faster of its chords.\n'

say "The headline figures, on 64 segments unless a row says otherwise"
results figure_table "$json"
chart=${json%/*}/speed.svg
results chart "$json" >"$chart"
printf '\nSpeed against error: %s\nGoogle Benchmark'\''s JSON: %s\n' "$chart" "$json"

if [[ -n $earlier ]]; then
    # shellcheck disable=SC2016 # $old is jq's.
    slower=$(results 'regressions($old[0])' --slurpfile old <(printf '%s' "$earlier") "$json")
    printf '\nRegressions of over 15%%:\n%s\n' "${slower:-  none}"
    [[ -z $slower ]]
fi
