#!/usr/bin/env bash
# ./run peers: the laws on Qt, AGG and lib2geom, then the benchmarks beside them.
source "$(dirname "$0")/common.sh"

need build peers
build peers arcwalk_peer_laws

say "The laws on Qt, AGG and lib2geom"
"$root/build/peers/properties/peers/arcwalk_peer_laws"

ARCWALK_BENCH_PRESET=peers exec bash "$root/scripts/bench.sh" "$@"
