#!/usr/bin/env bash
# ./run peers [NAME...]: the laws on other people's libraries. With no name, it runs them all and
# rewrites the table in docs/peers.md. Each is a folder of properties/peers, with a library.json.
# shellcheck source=scripts/common.sh
source "$(dirname "$0")/common.sh"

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

# about NAME FILTER: a part of a library's library.json.
about() { jq --raw-output "$2" "properties/peers/$1/library.json"; }

# install NAME: gets the library, builds its programs, and sets $version.
install() {
    local package
    package=$(about "$1" .package)
    case $1 in
    qt | agg | lib2geom)
        need peers
        build peers arcwalk_peer "arcwalk_confirm_$1"
        ;;
    chromium | godot) need "$1" ;;
    kurbo)
        need kurbo
        need_command cargo
        cargo build --quiet --release --offline --manifest-path properties/peers/kurbo/Cargo.toml \
            --target-dir build/kurbo --config 'source.crates-io.replace-with="debian"' \
            --config 'source.debian.directory="/usr/share/cargo/registry"'
        ;;
    svgpathtools)
        version=1.7.2
        need_conda svgpathtools "$package=$version" python=3.12 scipy=1.18.1 numpy=2.5.4
        return
        ;;
    *)
        need_npm
        version=$(jq --raw-output .version "build/npm/node_modules/$package/package.json")
        return
        ;;
    esac
    version=$(dpkg-query --show --showformat '${source:Upstream-Version}' "$package")
    version=${version%%[-+]*}
}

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
    "${words[@]}" >"$out/confirmations"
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
    install "$name"
    examine "$name"
done

say "The scoreboard, from $results"
node properties/peers/scoreboard.mjs $results "${names[@]}" | tee $results/table.md
if (($# == 0)); then
    sed --in-place -e "/^<!-- scoreboard -->$/r $results/table.md" \
        -e '/^<!-- scoreboard -->$/,/^<!-- end -->$/{/^<!--/!d}' docs/peers.md
fi
