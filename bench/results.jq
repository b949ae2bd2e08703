def is_chords: .method | endswith("chords");

# The row that the others of its work are measured against: the first, or the faster of the chords.
def baseline: if first | is_chords then map(select(is_chords)) | max_by(.rate) else first end;

# Google Benchmark's JSON as rows: each benchmark's best repetition, and its speed as a ratio to
# its baseline.
def rows:
  [.benchmarks[] | select(.run_type == "iteration")]
  | (map(select(.error_occurred)) | first | values | error("\(.run_name): \(.error_message)")) // .
  | group_by(.family_index)
  | map(max_by(.items_per_second)
        | (.run_name | split("|")) as [$work, $method]
        | {$work, $method, rate: .items_per_second, error_px, bytes})
  | . as $all
  | map(.work as $work | ($all | map(select(.work == $work)) | baseline) as $baseline
        | .ratio = .rate / $baseline.rate | .baseline = $baseline.method);

def is_baseline: .method | test("chords|^scan$|^inflate$");
def is_peer: .method | IN("AGG", "lib2geom", "Qt", "kurbo", "lyon");

# A number to three figures.
def brief:
  if . == null then ""
  elif . == 0 then "0"
  elif . >= 100 then round | tostring
  else pow(10; 2 - (log10 | floor)) as $scale | (. * $scale | round) / $scale | tostring
  end;

def left($width): . + " " * ([$width - length, 1] | max);
def right($width): " " * ([$width - length, 1] | max) + .;

def table:
  ("" | left(24)) + ("ns" | right(11)) + ("speed-up" | right(10)) + ("error, px" | right(12))
    + ("bytes" | right(8)),
  (rows | . as $all | range(length) as $i | .[$i]
   | (select($i == 0 or $all[$i - 1].work != .work) | .work),
     ("  " + (.method | left(22)) + (1e9 / .rate | brief | right(11))
      + (.ratio | brief + "x" | right(10)) + (.error_px | brief | right(12))
      + (.bytes | brief | right(8)) | sub(" +$"; "")));

# The rows that have lost over 15% since an earlier run. Two runs' clocks differ, so each of our
# rates is first divided by the median change in the baselines, which are the same code in both.
def regressions($earlier):
  ($earlier | rows | INDEX(.work + .method)) as $old
  | [rows[] | .change = .rate / ($old[.work + .method].rate | values)]
  | (map(select(is_baseline) | .change) | sort
     | .[length / 2 | floor] // error("the two runs share no baseline")) as $drift
  | .[]
  | select((is_baseline or is_peer | not) and .change / $drift < 0.85)
  | "  \(.work): \(.method) runs at \(.change / $drift * 100 | round)% of its earlier speed";

# Each of our rows in a line, beside its baseline.
def headlines:
  rows | group_by(.work) | reverse | .[][] | select(is_baseline | not)
  | "\((.work | split(",")[0]) + (.method | ltrimstr("arcwalk")) | left(17))"
    + "\(.rate / 1e6 | brief | right(5)) million samples a second, \(.ratio | brief)x \(.baseline)";
