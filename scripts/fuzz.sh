#!/usr/bin/env bash
# Fuzzes one target, or each in turn. Exits with 1 if anything is found.
source "$(dirname "$0")/common.sh"
source "$(dirname "$0")/fuzzers.sh"

usage="usage: ./run fuzz [TARGET] [OPTION...] [ROMLIST_OR_FOLDER...]

  TARGET        one of: ${targets[*]}; without it, each in turn
  --seconds N   for each target (60)
  --jobs N      processes at once (1)
  --seed N      of the first process (random); with one job, the same seed tries the same inputs
  --keep DIR    save the inputs that reach new code in DIR/TARGET, and start from those there"

chosen=() given=() seconds=60 workers=1 seed=$((RANDOM * 30000 + RANDOM + 1)) keep=
# Favouring quick inputs finds more in the time, but goes by the clock, so no seed can repeat it.
schedule=(-entropic_scale_per_exec_time=1)
while (($# > 0)); do
    case $1 in
    --seconds | --jobs | --seed)
        [[ ${2-} =~ ^[1-9][0-9]{0,8}$ ]] || die "$1 takes a whole number from 1 to 999999999"
        case $1 in
        --seconds) seconds=$2 ;;
        --jobs) workers=$2 ;;
        --seed) seed=$2 schedule=() ;;
        esac
        shift
        ;;
    --keep)
        keep=${2-}
        [[ $keep ]] || die "--keep takes a folder"
        shift
        ;;
    -h | --help) echo "$usage" && exit ;;
    -*) die "no option '$1'"$'\n'"$usage" ;;
    *)
        if is_target "$1"; then
            chosen+=("$1")
        elif [[ -e $1 ]]; then
            given+=("$1")
        else
            die "'$1' is not a file, a folder or a target (${targets[*]})"
        fi
        ;;
    esac
    shift
done
((${#chosen[@]} > 0)) || chosen=("${targets[@]}")

romlists "${given[@]}"

# Puts the given romlists in folder $2, in the form that target $1 takes.
seed_with_romlists() {
    local i
    ((${#maps[@]} > 0)) || return 0
    case $1 in
    container | network) for i in "${!maps[@]}"; do cp "${maps[i]}" "$2/given-$i"; done ;;
    payload | json) build fuzz make_seeds && "$make_seeds" "$1" "$2" "${maps[@]}" ;;
    esac
}

# The executions so far in some logs, and the most edges of code that any has covered.
tally() {
    awk '/^#[0-9]+\t/ { runs[FILENAME] = substr($1, 2); if ($3 == "cov:" && $4 > edges) edges = $4 }
         /^stat::number_of_executed_units/ { runs[FILENAME] = $2 }
         END { for (file in runs) sum += runs[file]; printf "%.0f %d\n", sum, edges }' "$@"
}

any_running() {
    local pid
    for pid in "${pids[@]}"; do kill -0 "$pid" 2>/dev/null && return; done
    return 1
}

# Runs the workers of target $1 in folder $2, with a line of progress now and then.
run_workers() {
    local target=$1 folder=$2 found=${keep:+$keep/$1} words longest i start=$SECONDS shown=0 runs edges
    mkdir -p "${found:=$folder/found}"
    words=$(dictionary "$target")
    longest=$({ longest_input "$target" && find "$folder/given" -type f -printf '%s\n'; } | sort -n | tail -1)
    pids=()
    for ((i = 0; i < workers; ++i)); do
        : >"$folder/$i.log"
        "$(fuzzer "$target")" -max_total_time="$seconds" -seed=$((seed + i)) -timeout=20 \
            -max_len="$longest" "${schedule[@]}" -print_final_stats=1 ${words:+"-dict=$words"} \
            -artifact_prefix="$folder/findings/" "$found" "$root/corpus/$target" "$folder/given" \
            >>"$folder/$i.log" 2>&1 &
        pids+=($!)
    done
    while any_running; do
        sleep 0.25 || true
        ((SECONDS - start >= shown + 5 + shown / 10)) || continue
        shown=$((SECONDS - start))
        read -r runs edges < <(tally "$folder"/*.log)
        printf '%5d s  %10d executions  %6d edges\n' "$shown" "$runs" "$edges"
    done
    failed=0
    for i in "${pids[@]}"; do wait "$i" || failed=1; done
    pids=()
}

# Minimises finding $2 of target $1, and says what it is and how to see it again.
report() {
    local program input=$2 log=$2.txt
    program=$(fuzzer "$1")
    if [[ ${2##*/} == crash-* ]]; then
        echo "Minimising ${2##*/}"
        timeout 60 "$program" -minimize_crash=1 -max_total_time=5 -seed="$seed" \
            -exact_artifact_path="$2.min" "$2" >/dev/null 2>&1 || true
        [[ ! -f $2.min ]] || input=$2.min
    fi
    "$program" -timeout=20 "$input" >"$log" 2>&1 || true
    grep -m 1 -E 'ERROR|runtime error' "$log" || echo "It did not recur alone: see the logs."
    echo "  input:  $input ($(wc -c <"$input") bytes)"
    echo "  output: $log"
    printf '  replay: %q -timeout=20 %q\n' "$program" "$input"
    if ((${#maps[@]} > 0)); then
        echo "  It may hold data from your romlists: keep it out of corpus/."
    else
        echo "  Once it is fixed, copy the input to corpus/$1/regressions/."
    fi
}

need build clang
build fuzz "${chosen[@]/%/_fuzzer}"

work=$(scratch)
pids=() summary=() total_runs=0 total_findings=0 interrupted=0
trap 'interrupted=1; kill "${pids[@]}" 2>/dev/null || true' INT TERM
shopt -s nullglob
for target in "${chosen[@]}"; do
    folder=$work/$target
    mkdir -p "$folder"/{given,findings}
    seed_with_romlists "$target" "$folder/given"
    say "Fuzzing $target for $seconds s, with seed $seed"
    run_workers "$target" "$folder"
    findings=("$folder"/findings/{crash,leak,oom,timeout}-*)
    if ((failed && !interrupted && ${#findings[@]} == 0)); then
        die "the $target fuzzer failed without a finding: see the logs in $folder"
    fi
    for finding in "${findings[@]}"; do report "$target" "$finding"; done
    read -r runs edges < <(tally "$folder"/*.log)
    summary+=("$target: $runs executions, $edges edges, ${#findings[@]} findings")
    total_runs=$((total_runs + runs))
    total_findings=$((total_findings + ${#findings[@]}))
    ((!interrupted)) || break
done

say "Summary"
printf '%s\n' "${summary[@]}"
if ((total_findings > 0)); then echo "Findings and logs are kept in $work"; else rm -rf "$work"; fi
echo "total: $total_runs executions, $total_findings findings"
((total_findings == 0)) || exit 1
((!interrupted)) || exit 130
