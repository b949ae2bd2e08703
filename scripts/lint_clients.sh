#!/usr/bin/env bash
# The part of ./run lint for JavaScript and Python: the clients, and the peers' adapters.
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
