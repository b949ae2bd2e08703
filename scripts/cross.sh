# What building for another platform, and running the result, takes. Source it after common.sh.
# shellcheck shell=bash disable=SC2154 # $root is common.sh's, and $apt is own_apt's.

sources=$root/build/sources

# Unpacks the source packages of RapidCheck, Google Benchmark and zlib into $sources.
need_sources() {
    local release package apt lists
    [[ ! -f $sources/whole ]] || return 0
    say "Fetching the source packages of rapidcheck, benchmark and zlib"
    rm -rf "$sources"
    release=$(sed -n 's/^VERSION_CODENAME=//p' /etc/os-release)
    lists=("deb-src MIRROR $release main")
    # Debian 12's RapidCheck is too old for a current libc++.
    [[ $release != bookworm ]] || lists+=("deb-src MIRROR trixie main")
    ! grep -qx ID=ubuntu /etc/os-release || lists+=("deb-src MIRROR $release universe")
    own_apt "$sources" "${lists[@]}"
    (cd "$sources" && "${apt[@]}" source --download-only rapidcheck zlib "benchmark/$release" >/dev/null)
    for package in rapidcheck benchmark zlib; do
        dpkg-source -q --no-check --extract "$sources/${package}_"*.dsc "$sources/$package" >/dev/null
    done
    touch "$sources/whole"
}

# Wine gets a folder of its own, and is not to offer its .NET and its browser. To stop it:
# wineserver --kill
start_wine() {
    export WINEPREFIX=$root/build/wine WINEDEBUG=-all WINEDLLOVERRIDES='mscoree,mshtml=' LC_ALL=C.UTF-8
    mkdir -p "$WINEPREFIX"
    wineserver --persistent=60
    wine winecfg -v win10 # By default it claims to be Windows 7, which Node refuses.
}
