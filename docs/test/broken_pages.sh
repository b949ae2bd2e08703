#!/usr/bin/env bash
# Each of these pages is broken in its own way, and page.sh must fail on it for that reason.
set -uo pipefail

page=$(mktemp)
trap 'rm -f "$page"' EXIT
status=0

# refused REASON FENCE LINE...
refused() {
    printf '%s\n' "\`\`\`$2" "${@:3}" '```' >"$page"
    local said
    if said=$(bash "$(dirname "$0")/page.sh" "$page" 2>&1) || [[ $said != *"$1"* ]]; then
        printf 'expected "%s" for:\n%s\nbut got: %s\n\n' "$1" "$(<"$page")" "$said"
        status=1
    fi
}

refused 'nothing tests' '' 'words'
refused 'nothing tests' python 'print(1)'
refused 'is empty' sh
refused 'undeclared' cpp 'undeclared();'
refused '1 > 2' cpp 'assert(1 > 2);'
refused 'status is 2' sh 'arcwalk check absent' 'true'
refused 'status is 0' 'sh fails' 'true'
refused 'prints instead' console '$ echo one' 'two'
refused 'prints instead' console '$ seq 3' '1' '2'
refused 'prints instead' console '$ seq 3' '...' '2'
refused 'prints instead' console '$ echo one' 'o*'
refused 'no such command' sh './run absent'
refused 'no such command' 'sh slow' 'arcwalk absent'
refused 'no such command' 'sh slow' 'cd mine && absent'
refused 'does not know --second' sh './run fuzz --second 1'
refused 'does not know absent' sh './run fuzz absent'
refused 'does not know --case-count' 'sh slow' 'arcwalk verify --case-count 1 -- node adapter.mjs'
refused 'does not know ARCWALK_ABSENT' 'sh slow' 'cmake -B build -DARCWALK_ABSENT=ON'
refused 'does not know absent' 'sh slow' 'cmake --preset absent'
refused 'does not know libabsent-dev' 'sh slow' 'sudo apt-get install libabsent-dev'
refused 'does not apply' diff '-absent' '+present'
refused 'not in guard.h' 'diff bug=overshoots' '-absent' '+present'
refused 'no excerpt' 'python from=clients/python/adapter.py' 'import absent'
refused 'no excerpt' 'json from=examples/sample_map/lagoon.json' '"formatVersion": 2'
refused 'nothing uses' 'json save=unread.json' '{}'
refused 'status is 1' 'text save=talk' '> {"id":1,"call":"hello"}' '< {"id":1,"dimensions":3}' '```' \
    '<!-- run: converse talk path -->' '```sh' 'true'
exit $status
