#!/usr/bin/env bash
# ./run faults: how each planted fault is caught, under strict traits and under everyday().
# shellcheck source=scripts/common.sh
source "$(dirname "$0")/common.sh"

(($# == 0)) || die "faults takes no arguments"
need build
build release fault_table
say "Running the laws on every faulty subject, on 20 seeds"
"$root/build/release/properties/faults/fault_table"
