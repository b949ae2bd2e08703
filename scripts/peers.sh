#!/usr/bin/env bash
# ./run peers [NAME...]: the laws on other people's libraries. With no name, it runs them all and
# rewrites the table in docs/peers.md.
# shellcheck source=scripts/common.sh
source "$(dirname "$0")/common.sh"
# shellcheck source=scripts/libraries.sh
source "$root/scripts/libraries.sh"

if [[ ${1-} == --bench ]]; then
    need build peers
    configure peers
    if (need kurbo librust-lyon-geom-dev && need_command cargo) &&
        cargo build --quiet --release --offline --manifest-path "$root/bench/rust/Cargo.toml" \
            --target-dir "$root/build/peers/rust" --config 'source.crates-io.replace-with="debian"' \
            --config 'source.debian.directory="/usr/share/cargo/registry"'; then
        cmake "$root/build/peers" \
            -DARCWALK_RUST_PEERS="$root/build/peers/rust/release/librust_peers.a" >/dev/null
    else
        echo "kurbo and lyon are left out: they need the versions that Debian 12 has."
    fi
    ARCWALK_BENCH_PRESET=peers exec bash "$root/scripts/bench.sh" "${@:2}"
fi

cd "$root"
results=build/scoreboard
all=(properties/peers/*/library.json)
all=("${all[@]%/*}")
all=("${all[@]##*/}")
for name; do
    [[ " ${all[*]} " == *" $name "* ]] || die "no library '$name'; there are: ${all[*]}"
done

# examine NAME: searches each of its subjects, and then calls the library alone.
examine() {
    local out=$results/$1 subject words status
    rm -rf "$out"
    mkdir -p "$out"
    echo "$version" >"$out/version"
    for subject in $(about "$1" '.subjects | keys_unsorted[]'); do
        say "$(about "$1" .name) $version: $subject"
        read -ra words < <(about "$1" ".subjects.$subject")
        status=0
        build/release/cli/arcwalk verify --jobs "$jobs" --cases "$(about "$1" '.cases // 100')" \
            --json "$out/$subject.json" --junit "$out/$subject.xml" --html "$out/$subject.html" \
            --report-dir "$out/$subject" "${words[@]}" >"$out/$subject.log" 2>&1 || status=$?
        ((status <= 1)) || die "$1 could not be checked: see $out/$subject.log"
        sed --quiet '/ laws\? and .* cases\?:/,$p' "$out/$subject.log"
    done
    read -ra words < <(about "$1" '.confirm // "true"')
    "${words[@]}" >"$out/confirmations" || die "$1's confirming program failed: ${words[*]}"
}

need build
need_command npm
build release arcwalk_cli
export PYTHONPATH=clients/python PYTHONDONTWRITEBYTECODE=1
# A subject that is killed, as Chromium may be, cannot clear up after itself.
TMPDIR=$(scratch)
export TMPDIR
trap 'rm -rf "$TMPDIR"' EXIT
names=("${@:-${all[@]}}")
for name in "${names[@]}"; do
    ( # What one library puts on PATH is kept from the next.
        install "$name"
        examine "$name"
    )
done

say "The scoreboard, from $results"
node properties/peers/scoreboard.mjs $results "${names[@]}" | tee $results/table.md
if (($# == 0)); then
    (($(grep -cxE '<!-- (scoreboard|end) -->' docs/peers.md) == 2)) ||
        die "docs/peers.md has lost the comments that mark its table"
    sed --in-place -e "/^<!-- scoreboard -->$/r $results/table.md" \
        -e '/^<!-- scoreboard -->$/,/^<!-- end -->$/{/^<!--/!d}' docs/peers.md
fi
