# Getting what a script needs: from the system, from conda-forge and from npm. common.sh sources this.
# shellcheck shell=bash disable=SC2154 # $root is common.sh's.

# The Debian and Ubuntu packages of a group. Any other name stands for the package itself.
packages() {
    case $1 in
    build) echo g++ cmake make ninja-build zlib1g-dev libgtest-dev libgmock-dev librapidcheck-dev \
        libbenchmark-dev libhwy-dev libcli11-dev nlohmann-json3-dev libsvgpp-dev jq ;;
    clang)
        echo -n clang llvm
        # Ubuntu 22.04 has no such package, because its clang brings the sanitizers itself.
        grep -sqx UBUNTU_CODENAME=jammy /etc/os-release || echo " libclang-rt-dev"
        ;;
    peers) echo pkg-config qtbase5-dev libagg-dev lib2geom-dev libboost-dev ;;
    kurbo) echo librust-kurbo-dev ;;
    npm) echo nodejs npm ;;
    perf) echo linux-perf ;;
    cargo) echo cargo rustc ;;
    clippy-driver) echo rust-clippy ;;
    lint) echo clang-format clang-tidy shellcheck git ;;
    package) echo dpkg-dev file git ;;
    *) echo "$1" ;;
    esac
}

is_installed() { dpkg-query -W -f '${db:Status-Status}\n' "$1" 2>/dev/null | grep -qx installed; }
is_offered() { apt-get install --simulate "$1" >/dev/null 2>&1; }

# need GROUP...: installs the missing packages, saying so first. Without apt, lists them.
need() {
    local group package wanted=() missing=() absent=() sudo=()
    for group; do read -ra wanted <<<"${wanted[*]} $(packages "$group")"; done
    if ! command -v apt-get >/dev/null; then
        echo "This needs your system's equivalents of these Debian packages: ${wanted[*]}"
        return
    fi
    for package in "${wanted[@]}"; do
        is_installed "$package" || missing+=("$package")
    done
    ((${#missing[@]} > 0)) || return 0
    say "Installing with apt-get: ${missing[*]}"
    if ((EUID != 0)); then
        command -v sudo >/dev/null || die "as root, run: apt-get install ${missing[*]}"
        sudo=(sudo)
    fi
    "${sudo[@]}" apt-get update -qq
    for package in "${missing[@]}"; do
        is_offered "$package" || absent+=("$package")
    done
    ((${#absent[@]} == 0)) ||
        die "this system offers no ${absent[*]}; Debian 12, Ubuntu 24.04 and later ones do"
    "${sudo[@]}" env DEBIAN_FRONTEND=noninteractive \
        apt-get install -qq -o DPkg::Lock::Timeout=300 --no-install-recommends "${missing[@]}" >/dev/null
}

# need_command COMMAND...: installs the group of that name, unless the command is there already.
need_command() {
    local name
    for name; do command -v "$name" >/dev/null || need "$name"; done
}

# own_apt FOLDER SOURCE...: sets $apt to an apt-get that knows only those sources, and keeps its lists
# and downloads in FOLDER, so that nothing of the system's changes. In a source, MIRROR stands for
# the archive that this system uses.
own_apt() {
    local folder=$1 release mirror
    shift
    release=$(sed -n 's/^VERSION_CODENAME=//p' /etc/os-release)
    # shellcheck disable=SC2016 # The field is apt's own.
    mirror=$(apt-get indextargets --format '$(REPO_URI)' "Release: $release" | sed -n 1p)
    [[ $mirror ]] || die "apt knows no archive for $release: run apt-get update"
    mkdir -p "$folder"/{lists,archives}/partial
    printf '%s\n' "${@/MIRROR/$mirror}" >"$folder/sources.list"
    : >"$folder/status"
    apt=(apt-get -qq -o "Dir::Etc::SourceList=$folder/sources.list" -o Dir::Etc::SourceParts=-
        -o "Dir::State::Lists=$folder/lists" -o "Dir::State::status=$folder/status"
        -o "Dir::Cache=$folder" -o APT::Sandbox::User=root)
    "${apt[@]}" update
}

# need_sid NAME PACKAGE...: unpacks packages of Debian's unstable suite, with all that they depend on,
# into build/sid/NAME, and installs nothing. The suite moves, so its `versions` lists what came.
need_sid() {
    local prefix=$root/build/sid/$1 apt package
    shift
    [[ ! -f $prefix/wanted || $(<"$prefix/wanted") != "$*" ]] || return 0
    grep -sqx ID=debian /etc/os-release || die "only on Debian can this fetch from its suite sid: $*"
    say "Unpacking from Debian's sid into ${prefix#"$root"/}: $*"
    rm -rf "$prefix"
    own_apt "$prefix/apt" "deb MIRROR sid main"
    "${apt[@]}" install --download-only --no-install-recommends "$@" >/dev/null
    for package in "$prefix"/apt/archives/*.deb; do
        dpkg-deb --extract "$package" "$prefix"
        dpkg-deb --show "$package" >>"$prefix/versions"
    done
    rm -rf "$prefix/apt"
    echo "$*" >"$prefix/wanted"
}

# Unpacks Godot 4, and puts on PATH a `godot` that starts it with sid's own C library.
need_godot() {
    local prefix=$root/build/sid/godot
    need_sid godot godot
    PATH=$prefix/wrapper:$PATH
    [[ ! -x $prefix/wrapper/godot ]] || return 0
    mkdir -p "$prefix/wrapper"
    cat >"$prefix/wrapper/godot" <<'END'
#!/bin/sh
usr=${0%/*}/../usr
for loader in "$usr"/lib/*/ld-linux*.so.*; do lib=${loader%/*}; done
exec "$loader" --library-path "$lib:$lib/pulseaudio" "$usr/bin/godot" "$@"
END
    chmod +x "$prefix/wrapper/godot"
}

# need_conda NAME PACKAGE...: installs from conda-forge into build/conda/NAME, and puts it on PATH.
need_conda() {
    local prefix=$root/build/conda/$1
    shift
    PATH=$prefix/bin:$PATH
    mkdir -p "${prefix%/*}"
    {
        ! command -v flock >/dev/null || flock 9 # Lint runs beside the other stages of CI.
        [[ ! -f $prefix/wanted || $(<"$prefix/wanted") != "$prefix $*" ]] || return 0
        command -v micromamba >/dev/null || die "install micromamba, to fetch from conda-forge: $*"
        say "Installing from conda-forge into ${prefix#"$root"/}: $*"
        rm -rf "$prefix"
        micromamba create --quiet --yes --prefix "$prefix" --override-channels --channel conda-forge "$@"
        echo "$prefix $*" >"$prefix/wanted" # Its programs hold their own path, and cannot be moved.
    } 9>"$prefix.lock"
}

# Puts clang++-22 and its clang-tidy on PATH.
need_new_clang() { need_conda tidy clang-tools=22.1.0 clang-22=22.1.0; }

# Puts .NET 8 on PATH. It reports to no one, leaves no server running, and keeps its files in build/.
need_dotnet() {
    need_conda dotnet dotnet-sdk=8.0.408
    export DOTNET_ROOT=$root/build/conda/dotnet/lib/dotnet DOTNET_CLI_HOME=$root/build/conda/dotnet/home
    export DOTNET_CLI_TELEMETRY_OPTOUT=1 DOTNET_CLI_WORKLOAD_UPDATE_NOTIFY_DISABLE=1 DOTNET_NOLOGO=1
    export DOTNET_GENERATE_ASPNET_CERTIFICATE=false MSBUILDDISABLENODEREUSE=1 UseSharedCompilation=false
    PATH=$DOTNET_ROOT:$PATH
}

# Installs the npm packages of properties/peers into build/npm, and puts their programs on PATH.
need_npm() {
    local peers=$root/properties/peers prefix=$root/build/npm
    need_command npm
    PATH=$prefix/node_modules/.bin:$PATH
    ln -sfn ../../build/npm/node_modules "$peers/node_modules"
    ! cmp -s "$peers/package-lock.json" "$prefix/wanted" || return 0
    say "Installing from npm into build/npm"
    mkdir -p "$prefix"
    cp "$peers"/package{,-lock}.json "$prefix"
    npm ci --prefix "$prefix" --ignore-scripts --no-audit --no-fund --loglevel error
    cp "$peers/package-lock.json" "$prefix/wanted"
}
