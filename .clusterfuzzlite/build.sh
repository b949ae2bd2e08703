#!/usr/bin/env bash
# The build step of ClusterFuzzLite and OSS-Fuzz, run from the top of the checkout. It builds with
# $CXX, $CXXFLAGS and $LIB_FUZZING_ENGINE in $WORK, and leaves in $OUT each target with its corpus
# and dictionary.
set -euo pipefail
: "${LIB_FUZZING_ENGINE:?}" "${OUT:?}" "${WORK:?}"
root=$PWD
source scripts/fuzzers.sh

# The image asks for libc++, but its RapidCheck and GoogleTest packages were built with libstdc++.
export CXXFLAGS="${CXXFLAGS-} -stdlib=libstdc++"

# The targets run on a machine without our packages, so they need no shared library of theirs.
cmake -S . -B "$WORK/arcwalk" -G Ninja -DCMAKE_BUILD_TYPE=None -DARCWALK_BUILD_TESTS=OFF \
    -DARCWALK_USE_HIGHWAY=OFF -DZLIB_USE_STATIC_LIBS=ON
cmake --build "$WORK/arcwalk" --target "${targets[@]/%/_fuzzer}"

for target in "${targets[@]}"; do
    (cd "corpus/$target" && zip -qr - .) >"$OUT/${target}_fuzzer_seed_corpus.zip"
    printf '[libfuzzer]\nmax_len = %d\n' "$(longest_input "$target")" >"$OUT/${target}_fuzzer.options"
    words=$(dictionary "$target")
    [[ -z $words ]] || cp "$words" "$OUT/${target}_fuzzer.dict"
done
