#!/usr/bin/env bash
# scripts/corpus.sh [DIR]: writes every target's seeds afresh, and cuts its found/ down to the
# fewest inputs that reach all the code which seeds and regressions do not. DIR, from
# `./run fuzz --keep DIR`, offers more inputs; it must come from a run that was given no romlists.
source "$(dirname "$0")/common.sh"
source "$(dirname "$0")/fuzzers.sh"

[[ $# == 0 || -d $1 ]] || die "'$1' is not a folder"
need build clang
build fuzz make_seeds "${targets[@]/%/_fuzzer}"
work=$(scratch)
trap 'rm -rf "$work"' EXIT

for target in "${targets[@]}"; do
    corpus=$root/corpus/$target kept=$work/$target
    rm -rf "$corpus/seeds"
    "$make_seeds" "$target" "$corpus/seeds"
    mkdir -p "$kept/fixed" "$corpus"/{found,regressions}
    cp -r "$corpus"/{seeds,regressions} "$kept/fixed"
    offered=("$corpus/found")
    [[ ! -d ${1-}/$target || $# == 0 ]] || offered+=("$1/$target")
    "$(fuzzer "$target")" -set_cover_merge=1 -use_counters=0 -artifact_prefix="$work/" \
        "$kept" "${offered[@]}" 2>"$work/log" || die "merging failed: $(tail "$work/log")"
    rm -rf "$kept/fixed" "$corpus/found"
    mv "$kept" "$corpus/found"
    find "$corpus" -type d -empty -delete
    echo "$target: $(find "$corpus" -type f | wc -l) inputs, $(cat "$corpus"/*/* | wc -c) bytes"
done
