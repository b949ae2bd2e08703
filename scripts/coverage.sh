#!/usr/bin/env bash
# Branch coverage of lib/: from its own tests, and from the fuzz corpus alone.
source "$(dirname "$0")/common.sh"

(($# == 0)) || die "coverage takes no arguments"
need build clang
build coverage {lib/test,fuzz/targets}/all
cd "$root"
out=build/coverage/report
rm -rf "$out"
mkdir -p "$out"

# measure NAME TEST_FOLDER SOURCE...: runs a folder's tests, and tabulates the branches they took.
measure() {
    local name=$1 tests=(ctest --test-dir "build/coverage/$2" --no-tests=error) profile=$out/$1.profdata
    local program programs=()
    shift 2
    # Every program may hold its own instantiations of lib/'s templates.
    while IFS= read -r program; do programs+=(-object "$program"); done < <(
        LLVM_PROFILE_FILE=/dev/null "${tests[@]}" --show-only=json-v1 | jq -r '.tests[].command[0]' | sort -u
    )
    LLVM_PROFILE_FILE=$root/$out/$name-%4m.profraw "${tests[@]}" >"$out/$name.log" ||
        die "some tests failed: see $root/$out/$name.log"
    llvm-profdata merge -sparse "$out/$name"-*.profraw -o "$profile"
    local data=("${programs[@]:1}" -instr-profile "$profile")
    llvm-cov show "${data[@]}" -show-branches=count -format=html -output-dir "$out/$name" "$@"
    llvm-cov export "${data[@]}" "$@" >"$out/$name.json"
    jq -r --arg root "$root/" '.data[0]
        | (.files[] | [(.filename | ltrimstr($root)), .summary.branches]), ["total", .totals.branches]
        | select(.[1].count > 0) | [.[0], .[1].covered, .[1].count, .[1].percent] | @tsv' "$out/$name.json" |
        awk -F '\t' '{ printf "%-44s %5d of %5d  %5.1f%%\n", $1, $2, $3, $4 }'
    echo "Line by line: $root/$out/$name/index.html"
}

say "Branches of lib/ that its own tests take"
measure tests lib/test lib/include lib/src
say "Conditions that go only one way, in all instantiations together"
jq -r --arg root "$root/" '.data[0].files[] | (.filename | ltrimstr($root)) as $file
    | .branches | group_by(.[:4])[] | select(any(.[4] > 0) != any(.[5] > 0))
    | "\($file):\(.[0][0]):\(.[0][1]) is never \(all(.[4] == 0))"' "$out/tests.json"
say "Branches of the romlist reader and network that the corpus takes"
measure corpus fuzz/targets lib/include/arcwalk/rom lib/src/rom
