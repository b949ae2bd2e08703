#!/usr/bin/env bash
# ./run verify [ROMLIST_OR_FOLDER...]: checks the properties, fuzzes romlists and profiles sampleWalk.
# shellcheck source=scripts/common.sh
source "$(dirname "$0")/common.sh"

[[ ${1-} != -* ]] || die "usage: ./run verify [ROMLIST_OR_FOLDER...]"
romlists "$@"
need build clang
build release basics arcwalk_laws arcwalk_bench ${1:+check_romlists}
programs=$root/build/release
work=$(scratch)
seed=${ARCWALK_SEED:-1}
run=$(printf '%q' "$root/run")
given=$(for path; do printf ' %q' "$(realpath -- "$path")"; done)
report=() failures=0

row() { report+=("$(printf '%-10s %-7s %s' "$@")"); }

# failed JOB WHAT COMMAND
failed() {
    row "$1" FAILED "$2"
    row "" "" "reproduce: $3"
    failures=$((failures + 1))
}

read_romlists() {
    say "Reading ${#maps[@]} romlists, and running the branch laws on their points"
    local summary
    if summary=$("$programs/properties/check_romlists" "${maps[@]}"); then
        row Romlists ok "${summary%%;*}"
        row "" "" "${summary#*; }"
    else
        failed Romlists "some are unreadable or break a law; see above" "$run verify$given"
        maps=() # The other jobs can still run, on the project's own input.
    fi
}

run_basics() {
    say "Checking distance clamping, facing hold and branch selection"
    local basics=$programs/properties/basics params="seed=$seed max_success=1000"
    if RC_PARAMS=$params "$basics" --gtest_color=no --gtest_brief=1 >"$work/basics.log" 2>&1; then
        row Basics ok "clamping, facing hold and branch selection, 1000 cases each, seed $seed"
    else
        cat "$work/basics.log"
        failed Basics "a property is broken; see above" "RC_PARAMS='$params' $(printf '%q' "$basics")"
    fi
}

run_laws() {
    say "Running the laws, with seed $seed"
    local laws=$programs/properties/arcwalk_laws status=0 summary
    ARCWALK_REPORT_DIR=$work "$laws" --gtest_color=no --gtest_output="json:$work/laws.json" |
        awk '/^\[ +OK \]/ { printf "."; fflush() } /Failure$/ { shown = 1 } /^\[/ { shown = 0 } shown { print } END { print "" }' ||
        status=$?
    # Each law must have held on some subject: one that was only skipped did not pass.
    summary=$(jq -er '[.testsuites[].testsuite[]] | group_by(.name)
        | select(length > 0 and all(any(.result == "COMPLETED")))
        | "\(length) laws, \(flatten | map(.cases | tonumber) | add) cases"' \
        "$work/laws.json" 2>/dev/null) || status=1
    if ((status == 0)); then
        row Laws ok "$summary, seed $seed"
    else
        failed Laws "a law is broken or did not run; see above" \
            "ARCWALK_SEED=$seed ${ARCWALK_CASES:+ARCWALK_CASES=$ARCWALK_CASES }$(printf '%q' "$laws")"
    fi
}

run_fuzzer() {
    local options=(container --seconds 20 --seed 1) status=0 summary
    bash "$root/scripts/fuzz.sh" "${options[@]}" "${maps[@]}" | tee "$work/fuzz.log" || status=$?
    summary=$(sed -n 's/^total: //p' "$work/fuzz.log")
    if ((status == 0)); then
        row Fuzzing ok "$summary, in 20 s under ASan and UBSan, seed 1"
    else
        failed Fuzzing "${summary:-it did not run}" \
            "$(sed -n 's/^  replay: //p' "$work/fuzz.log" | grep -m 1 . || echo "$run fuzz ${options[*]}$given")"
    fi
}

run_benchmarks() {
    say "Profiling sampleWalk"
    local line lines
    if benchmark release "$work/bench.json" \
        --benchmark_filter='^(sampleWalk, speed, looping|lookup, random, 2D, 64 ).*\|(scan|chords|branchless chords|arcwalk|arcwalk batch)$' &&
        lines=$(jq -er -L "$root/bench" 'include "results"; headlines' "$work/bench.json"); then
        local job=Speed verdict=ok
        while IFS= read -r line; do
            row "$job" "$verdict" "$line"
            job='' verdict=''
        done <<<"$lines"
    else
        failed Speed "the benchmarks did not run" "$run bench"
    fi
}

((${#maps[@]} == 0)) || read_romlists
run_basics
run_laws
run_fuzzer
run_benchmarks

say "Report"
printf '%s\n' "${report[@]}"
if ((failures > 0)); then
    printf '\n%d of the jobs failed. Their files are kept in %s\n' "$failures" "$work"
    exit 1
fi
rm -rf "$work"
printf '\nAll passed.\n'
