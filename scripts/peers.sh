#!/usr/bin/env bash
# ./run peers: the laws on Qt, AGG and lib2geom, then the benchmarks beside them.
source "$(dirname "$0")/common.sh"

need build peers
build peers arcwalk_peer_laws

# Reads GoogleTest's output. Prints each waiver, and then a count for each library.
summarise() {
    awk '
        /^\[ RUN / { split($4, name, "."); peer = name[1]; law = name[2]; waived = 0; next }
        law !~ /\// { next }
        /^waived: / {
            if (!broken[peer]++) printf "\n%s breaks\n", peer
            printf "  %-36s %s\n", law, substr($0, 9)
            waived = 1
        }
        /^\[ +OK \]/ { if (!held[peer]++) peers[++count] = peer }
        /^\[ +SKIPPED \]/ { if (!waived) skipped[peer]++; law = "" }
        END {
            printf "\n%-10s %6s %7s %8s\n", "Laws", "hold", "broken", "skipped"
            for (i = 1; i <= count; i++)
                printf "%-10s %6d %7d %8d\n", peers[i], held[peers[i]], broken[peers[i]], skipped[peers[i]]
        }'
}

say "The laws on Qt, AGG and lib2geom"
export ARCWALK_REPORT_DIR=${ARCWALK_REPORT_DIR:-$root/build/peers/arcwalk-reports}
if ! log=$("$root/build/peers/properties/peers/arcwalk_peer_laws" --gtest_color=no 2>&1); then
    printf '%s\n' "$log"
    exit 1
fi
summarise <<<"$log"
printf '\nEach broken law was confirmed on its case in docs/peers.md.\n'

ARCWALK_BENCH_PRESET=peers exec bash "$root/scripts/bench.sh" "$@"
