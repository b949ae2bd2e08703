#!/usr/bin/env bash
# ./run known: how well a file of known failures tells old bugs from new. docs/diagnoses.md has the
# figures, and CI runs a few of each.
# shellcheck source=scripts/common.sh
source "$(dirname "$0")/common.sh"
# shellcheck source=scripts/libraries.sh
source "$root/scripts/libraries.sh"

(($# == 0)) || die "known takes no arguments"
cd "$root"
results=build/known
libraries=(three svg-path-properties gsap)
table=build/release/properties/faults/known_table

# rerun NAME: records a library's path once, and prints a line for each run on another seed.
rerun() {
    local out=$results/$1 words seed=2 cases status=0
    read -ra words < <(about "$1" .subjects.path)
    local verify=(build/release/cli/arcwalk verify --known "$out.known" --report-dir "$out")
    "${verify[@]}" --record "${words[@]}" >"$out.log" 2>&1 || status=$?
    ((status == 1)) || die "$1 could not be recorded: see $out.log"
    for cases in 500 20 1000 100 250 50 500 30 150 70; do
        status=passes
        "${verify[@]}" --seed $seed --cases "$cases" "${words[@]}" >"$out.$seed.log" 2>&1 ||
            status='FAILS '
        echo "$status  $1, on seed $((seed++))"
    done
}

need build
build release arcwalk_cli known_table
for name in "${libraries[@]}"; do install "$name"; done
rm -rf $results
mkdir -p $results

say "Recording planted faults and libraries, and running each again: see $results"
trap 'jobs -p | xargs --no-run-if-empty kill' EXIT
$table seeds 40 500 >$results/seeds &
seeds=$!
pairs=0
$table pairs 100 500 >$results/pairs || pairs=$?
for name in "${libraries[@]}"; do rerun "$name"; done >$results/libraries
wait $seeds || (($? == 1)) || die "known_table ended badly"

grep -v '^fails' $results/pairs
cat $results/{seeds,libraries} | awk '/^FAILS/ { print } /^(passes|FAILS)/ { runs++ } /^passes/ { passed++ }
    END { print "Of " runs " runs on other seeds, " passed " pass."; exit 100 * passed < 99 * runs }'
exit $pairs
