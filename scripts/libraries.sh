# Getting the libraries of the scoreboard. Each is a folder of properties/peers, with a library.json.
# shellcheck shell=bash disable=SC2034 # $version is for the scripts that source this one.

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
