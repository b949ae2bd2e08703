#!/usr/bin/env bash
# The part of ./run lint for the clients and the peers' adapters. Warnings in C# and GDScript fail .ci/clients.
# shellcheck source=scripts/common.sh
source "$(dirname "$0")/common.sh"

need_npm
need_conda lint mypy=2.3.0 ruff=0.16.9
cd "$root"
peers=properties/peers
files() { git ls-files -z --cached --others --exclude-standard -- "$@"; }

say "prettier, eslint and tsc"
files '*.mjs' '*.js' | xargs -0 prettier --check --log-level warn --print-width 100 --tab-width 4
files '*.mjs' '*.js' | xargs -0 eslint --max-warnings 0 --config $peers/eslint.config.mjs
tsc --project $peers

say "ruff and mypy"
files '*.py' | xargs -0 ruff format --check --quiet --no-cache --line-length 100
files '*.py' | xargs -0 ruff check --quiet --no-cache --line-length 100 --target-version py39
files '*.py' | xargs -0 mypy --config-file $peers/mypy.ini

say "dotnet format, rustfmt and clippy"
need_dotnet
dotnet format whitespace clients/csharp --folder --verify-no-changes
need_command rustfmt clippy-driver
rustfmt --check clients/rust/adapter.rs
# Its version is not pinned, and each brings new opinions on style.
clippy-driver --deny warnings --allow clippy::style --emit metadata --out-dir build/clippy clients/rust/adapter.rs
