#!/usr/bin/env bash
# scripts/planted.sh [--plain]: how long the fuzzer takes to find each bug of fuzz/planted/, from
# the seeds of the container target. --plain leaves out the mutator.
# Exits with 1 if a bug survives a minute.
source "$(dirname "$0")/common.sh"
source "$(dirname "$0")/fuzzers.sh"

case $* in
"") target=planted ;;
--plain) target=planted_plain ;;
*) die "usage: scripts/planted.sh [--plain]" ;;
esac

need build clang
build fuzz "${target}_fuzzer"
work=$(scratch)
trap 'rm -rf "$work"' EXIT

# fuzz BUG FLAG...: runs from the seeds alone, and succeeds if nothing is found.
fuzz() {
    rm -rf "$work/corpus"
    cp -r "$root/corpus/container/seeds" "$work/corpus"
    ARCWALK_BUG=$1 "$(fuzzer "$target")" "${@:2}" -seed=1 -timeout=2 -malloc_limit_mb=256 \
        -print_final_stats=1 -dict="$(dictionary container)" \
        -artifact_prefix="$work/" "$work/corpus" >"$work/log" 2>&1
}

fuzz none -runs=2000 || die "the reader fails with no bug planted: $(cat "$work/log")"

say "Planted bugs"
status=0
mapfile -t bugs < <(grep -oP 'planted\("\K[^"]+' "$root/fuzz/planted/buggy_reader.cpp" | sort)
for bug in "${bugs[@]}"; do
    start=${EPOCHREALTIME/[.,]/}
    if fuzz "$bug" -max_total_time=60; then
        outcome="NOT FOUND"
        status=1
    else
        outcome=$(grep -m 1 -oP '(ERROR|runtime error): \K.{1,52}|Assertion' "$work/log") ||
            die "the fuzzer failed without a finding: $(cat "$work/log")"
    fi
    tenths=$(((${EPOCHREALTIME/[.,]/} - start) / 100000))
    printf '%-24s %3d.%d s %8d executions  %s\n' "$bug" $((tenths / 10)) $((tenths % 10)) \
        "$(awk '/^stat::number_of_executed_units/ { print $2 }' "$work/log")" "$outcome"
done
exit "$status"
