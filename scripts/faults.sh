#!/usr/bin/env bash
# ./run faults: which laws catch which planted fault.
# shellcheck source=scripts/common.sh
source "$(dirname "$0")/common.sh"

(($# == 0)) || die "faults takes no arguments"
need build
build release fault_table
say "Running every law on every faulty subject"
"$root/build/release/properties/faults/fault_table"
