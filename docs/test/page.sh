#!/usr/bin/env bash
# page.sh PAGE.md: follows a page as its reader would, in a scratch folder that has a copy of
# examples/. CMakeLists.txt sets PATH, CXX and LINK for it. The words on a block's opening fence say
# how the block is tested, and a block with any other words fails.
#
#   cpp               The page's blocks become the body of one main(), which is compiled and run.
#   sh                Each line is run, and must succeed.
#   console           Each line that begins with "$ " is run, and must print the lines under it.
#   sh|console fails  The same, but the last command must exit with 1.
#   sh slow           The commands and their options must exist. Any block with ./run is slow.
#   diff              It is applied to mine.json.
#   diff bug=ID       It ends in the Guard of guard.h, which must pass. Undone, it must get that
#                     diagnosis and no other.
#   ANY save=FILE     It is added to FILE at the start. A command must name it, or its folder.
#   ANY from=FILE     It is an excerpt of FILE, which is in the checkout or was written by the page.
#
# In an excerpt or in output, a line of "..." stands for any text. A line "<!-- run: COMMAND -->" is
# a step that the reader does not see.
set -uo pipefail

page=$(realpath -- "$1")
root=$(cd "$(dirname "$0")/../.." && pwd)
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cp -r "$root/examples" "$work"
cd "$work" || exit
exec </dev/null
ran='' saved=() bugs=()

fail() {
    printf '%s:%s: %s\n' "$page" "$at" "$1" >&2
    (($# < 2)) || printf '%s\n' "${@:2}" >&2
    exit 1
}

unindent() { sed 's/^ *//'; }

# Prints a block as a pattern for [[ == ]]. Each line of "..." becomes a *, and loses its line ends.
pattern() {
    local text
    text=$'\n'$(sed 's/^\.\.\.$/*/; t; s/[^[:alnum:] ]/\\&/g')$'\n'
    text=${text//$'\n*\n'/*}
    printf %s "${text#$'\n'}"
}

# run STATUS COMMAND: leaves what it printed in $printed. A cd or an export lasts.
run() {
    eval "$2" >"$work/.printed" 2>&1
    local status=$?
    printed=$(<"$work/.printed") ran+=" $2"
    ((status == $1)) || fail "the status is $status, not $1: $2" "$printed"
}

# run_lines STATUS LINE...: the last one must exit with STATUS.
run_lines() {
    local last=$1
    while shift && (($# > 0)); do run $(($# == 1 ? last : 0)) "$1"; done
}

# run_console STATUS LINE...
run_console() {
    local last=$1 command shown
    shift
    while (($# > 0)); do
        [[ $1 == '$ '* ]] || fail "expected a command after '\$ ', not: $1"
        command=${1#'$ '} shown=''
        while shift && (($# > 0)) && [[ $1 != '$ '* ]]; do shown+=$1$'\n'; done
        run $(($# == 0 ? last : 0)) "$command"
        # shellcheck disable=SC2053
        [[ $printed == $(printf %s "$shown" | pattern) ]] || fail "$command prints instead:" "$printed"
    done
}

# Prints a text in which each of a command's options and names is found.
manual() (
    cd "$root" || exit
    case $1 in
    ./run)
        ./run help | grep -E "^  $2( |$)" && cat "scripts/$2.sh" && ls corpus properties/peers || exit
        [[ $2 != test ]] || manual ctest
        ;;
    .ci/* | .clusterfuzzlite/* | scripts/*) cat "$1" ;;
    arcwalk) arcwalk "$2" --help | grep -A 999 "^Usage: arcwalk $2 " ;;
    cmake | cpack | ctest)
        "$1" --help && cat CMakeLists.txt CMakePresets.json ./*/CMakeLists.txt ./*/*/CMakeLists.txt
        cmake --build 2>&1 || cmake --install 2>&1 || true
        ;;
    apt-get) cat scripts/need.sh ;;
    # These are not ours to check.
    afl-fuzz | callgrind_annotate | cd | cp | dotnet | export | g++ | npm | npx | perf | pip | rustc | valgrind)
        echo "$@"
        ;;
    *) false ;;
    esac
)

check_commands() {
    local words word text
    while read -ra words; do
        while [[ ${words[0]-} =~ ^(sudo$|[A-Z_]+=) ]]; do words=("${words[@]:1}"); done
        ((${#words[@]} > 0)) || continue
        text=$(manual "${words[@]}") || fail "no such command: ${words[*]}"
        for word in "${words[@]:1}"; do
            word=${word#-D} word=${word%%=*}
            [[ $word != -- ]] || break
            # What arcwalk takes besides options is the reader's own.
            [[ $word == -* || ($word =~ ^(ARCWALK_|[a-z][a-z0-9+-]*$) && ${words[0]} != arcwalk) ]] ||
                continue
            grep -qE -- "(^|[^[:alnum:]_-])${word//+/.}($|[^[:alnum:]_-])" <<<"$text" ||
                fail "${words[0]} does not know $word"
        done
    done < <(printf '%s\n' "$@" | sed -E 's/(^| )#.*//; s/&&/\n/g')
}

# check_excerpt LANGUAGE FILE TEXT: indentation may differ, and in JSON any spacing.
check_excerpt() {
    local file=$2 tidy=(unindent)
    [[ -f $file ]] || file=$root/$2
    [[ $1 != json ]] || tidy=(tr -d ' \n')
    [[ -f $file ]] || fail "there is no $2"
    [[ $("${tidy[@]}" <"$file") == *$(unindent <<<"$3" | pattern | "${tidy[@]}")* ]] ||
        fail "this is no excerpt of $2, which holds:" "$(<"$file")"
}

apply_diff() {
    local before after json
    before=$(sed '/^+/d; s/^.//' <<<"$1") after=$(sed '/^-/d; s/^.//' <<<"$1") json=$(<mine.json)
    [[ $json == *"$before"* ]] || fail "this does not apply to mine.json"
    printf '%s\n' "${json/"$before"/"$after"}" >mine.json
}

# plant ID DIFF: adds the follower with that diff undone to guards.cpp, in a namespace of its own.
plant() {
    local faulty mended guard name=${1//-/_}
    faulty=$(sed '/^+/d; s/^.//' <<<"$2") mended=$(sed '/^-/d; s/^.//' <<<"$2") guard=$(<guard.h)
    [[ $guard == *"$mended"* ]] || fail "the mended lines are not in guard.h"
    printf 'namespace %s {\n%s\nARCWALK_VERIFY_FOLLOWER(%s::Guard);\n}\n' \
        "$name" "${guard/"$mended"/"$faulty"}" "$name" >>guards.cpp
    bugs[at]=$1
}

run_guards() {
    printf '%s\n' '#include <cmath>' '#include <arcwalk/properties.h>' \
        'using namespace arcwalk::properties;' 'using arcwalk::Ends, arcwalk::Vec2;' >names.h
    echo 'ARCWALK_VERIFY_FOLLOWER(Guard);' >>guards.cpp
    run 0 "$CXX -std=c++20 -O1 -include names.h -include guard.h guards.cpp $LINK -lgtest_main -o guards"
    run 0 "./guards '--gtest_filter=Guard.*'"
    for at in "${!bugs[@]}"; do
        run 1 "ARCWALK_CASES=100 ./guards '--gtest_filter=${bugs[at]//-/_}*'"
        [[ $(sed -n 's/^     bug    //p' <<<"$printed") == "${bugs[at]}" ]] ||
            fail "the summary does not name this bug alone:" "$(tail -n 40 <<<"$printed")"
    done
}

# converse FILE SUBJECT: a step for the protocol's transcripts. The test subject is sent each line
# that begins with "> ", and its replies must have the keys and values that those with "< " show.
converse() {
    sed -n 's/^> //p' "$1" | serve_subject "$2" sound | tee /dev/fd/3 |
        jq -es --slurpfile shown <(sed -n 's/^< //p' "$1") \
            'length == ($shown | length) and ([., $shown] | transpose | all(.[0] + .[1] == .[0]))'
} 3> >(cat >&2)

run_program() {
    cp "$root/docs/test/game.h" .
    {
        grep '^#include' "$work/.body"
        printf '#include "game.h"\nint main() {\n'
        sed 's/^#include.*//' "$work/.body"
        printf '}\n'
    } >page.cpp
    run 0 "$CXX -std=c++20 -O0 -Wall -Wextra -Wno-unused -Werror page.cpp $LINK -o page && ./page"
}

# The two passes over the page. Each is given a block's fence, and its lines.
save_block() {
    [[ $1 == *' save='* ]] || return 0
    local file=${1#* save=}
    mkdir -p "$(dirname "$file")"
    printf '%s\n' "${@:2}" >>"$file"
    saved[at]=$file
}

test_block() {
    local fence=$1 text status=0
    shift
    text=$(printf '%s\n' "$@")
    [[ $text ]] || fail "the block is empty"
    [[ $fence != sh || $text != *./run* ]] || fence='sh slow'
    [[ $fence != *' fails' ]] || status=1
    case $fence in
    *' save='*) ;;
    *' from='*) check_excerpt "${fence%% *}" "${fence#* from=}" "$text" ;;
    cpp) printf '#line %d "%s"\n%s\n' $((at + 1)) "$page" "$text" >>"$work/.body" ;;
    sh | 'sh fails') run_lines $status "$@" ;;
    console | 'console fails') run_console $status "$@" ;;
    'sh slow') check_commands "$@" ;;
    diff) apply_diff "$text" ;;
    'diff bug='*) plant "${fence#*=}" "$text" ;;
    *) fail "nothing tests a block of '$fence': see docs/test/page.sh" ;;
    esac
}

mapfile -t lines <"$page"
for pass in save_block test_block; do
    for ((at = 1; at <= ${#lines[@]}; at = end + 1)); do
        end=$at line=${lines[at - 1]}
        if [[ $line =~ ^\<!--\ run:\ (.*)\ --\>$ ]]; then
            $pass sh "${BASH_REMATCH[1]}"
        elif [[ $line =~ ^[\ \>]*(\`\`\`|~~~)(.*) ]]; then
            fence=${BASH_REMATCH[2]}
            until [[ ${lines[end]-} == '```' ]]; do
                ((++end < ${#lines[@]})) || fail "the block has no closing fence at the margin"
            done
            $pass "$fence" "${lines[@]:at:end++ - at}"
        fi
    done
done
((${#bugs[@]} == 0)) || run_guards
for at in "${!saved[@]}"; do
    [[ $ran == *"${saved[at]%%/*}"* ]] || fail "nothing uses ${saved[at]}"
done
at=1
[[ ! -f $work/.body ]] || run_program
