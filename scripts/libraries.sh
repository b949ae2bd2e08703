# Getting the libraries of the scoreboard. Each is a folder of properties/peers, with a library.json.
# shellcheck shell=bash disable=SC2034 # $version is for the scripts that source this one.

# about NAME FILTER: a part of a library's library.json.
about() { jq --raw-output "$2" "properties/peers/$1/library.json"; }

# upstream VERSION: a version of Debian's, less what Debian adds to it.
upstream() { sed -E 's/^[0-9]+://; s/[-+].*//' <<<"$1"; }

# from_sid NAME PACKAGE...: unpacks them, and sets $version to the first's.
from_sid() {
    need_sid "$@"
    version=$(upstream "$(awk -v name="$2" '$1 == name { print $2 }' "build/sid/$1/versions")")
}

# from_conda NAME PACKAGE=VERSION...: installs them, and sets $version to the first's.
from_conda() {
    need_conda "$@"
    version=${2#*=}
}

# build_cpp NAME FLAG...: builds a library's programs into build/libraries/NAME.
build_cpp() {
    local program
    mkdir -p "build/libraries/$1"
    for program in path confirm; do
        g++ -std=c++20 -O2 -fPIC -Ilib/include -Iproperties/peers \
            "properties/peers/$1/$program.cpp" -o "build/libraries/$1/$program" \
            build/release/lib/libarcwalk.a -lhwy "${@:2}"
    done
}

# build_rust NAME: the same, with the crates of build/sid/NAME.
build_rust() {
    need_command cargo
    rm -f "properties/peers/$1/Cargo.lock" # It may name crates that sid has since replaced.
    cargo build --quiet --release --offline --manifest-path "properties/peers/$1/Cargo.toml" \
        --target-dir "build/libraries/$1" --config 'source.crates-io.replace-with="sid"' \
        --config "source.sid.directory=\"build/sid/$1/usr/share/cargo/registry\""
    rm "properties/peers/$1/Cargo.lock"
}

# install NAME: gets the newest that can be had, builds its programs, and sets $version.
install() {
    local package conda=$PWD/build/conda/$1 usr=$PWD/build/sid/$1/usr headers loader
    package=$(about "$1" .package)
    case $1 in
    agg)
        from_sid agg "$package"
        build_cpp agg -I"$usr/include/agg2" "$usr"/lib/*/libagg.a
        ;;
    chromium)
        need chromium
        version=$(upstream "$(dpkg-query --show --showformat '${Version}' chromium)")
        ;;
    godot)
        need_godot
        from_sid godot godot
        ;;
    gtk) from_sid gtk "$package" python3 ;;
    kurbo | lyon)
        from_sid "$1" "$package"
        build_rust "$1"
        ;;
    lib2geom)
        need libboost-dev
        from_sid lib2geom "$package"
        headers=("$usr"/include/2geom-*) loader=("$usr"/lib/*/ld-linux*.so.*)
        # It needs sid's own C library, which only sid's loader can load.
        build_cpp lib2geom -I"${headers[0]}" "$usr"/lib/*/lib2geom.so -Wl,--allow-shlib-undefined \
            -Wl,--dynamic-linker="${loader[0]}",--disable-new-dtags,-rpath="${loader[0]%/*}"
        ;;
    qt)
        from_conda qt "$package=6.12.0"
        build_cpp qt -I"$conda/include/qt6" -L"$conda/lib" -lQt6Gui -lQt6Core -Wl,-rpath="$conda/lib"
        ;;
    shapely) from_conda shapely "$package=2.2.0" python=3.12 ;;
    svg_path)
        need_command python3
        from_sid svg_path "$package"
        PYTHONPATH+=:$usr/lib/python3/dist-packages
        ;;
    svgelements) from_conda svgelements "$package=1.9.6" python=3.12 ;;
    svgpathtools) from_conda svgpathtools "$package=1.7.2" python=3.12 scipy=1.18.1 numpy=2.5.4 ;;
    *)
        need_npm
        version=$(jq --raw-output .version "build/npm/node_modules/$package/package.json")
        ;;
    esac
}
