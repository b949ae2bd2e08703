# Google Benchmark's JSON as rows: each benchmark's best repetition, and its speed as a ratio to
# the first method of its work.
def rows:
  [.benchmarks[] | select(.run_type == "iteration")]
  | (map(select(.error_occurred)) | first | values | error("\(.run_name): \(.error_message)")) // .
  | group_by(.family_index)
  | map(max_by(.items_per_second)
        | (.run_name | split("|")) as [$work, $method]
        | {$work, $method, rate: .items_per_second, error_px, bytes})
  | . as $all
  | map(.work as $work | .ratio = .rate / first($all[] | select(.work == $work)).rate);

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
  | (map(select(.method | IN("chords", "scan", "inflate")) | .change) | sort
     | .[length / 2 | floor] // error("the two runs share no baseline")) as $drift
  | .[]
  | select((.method | IN("chords", "scan", "inflate", "AGG", "lib2geom", "Qt") | not)
           and .change / $drift < 0.85)
  | "  \(.work): \(.method) runs at \(.change / $drift * 100 | round)% of its earlier speed";

# Each of our rows in a line, beside its baseline.
def headlines:
  rows | group_by(.work) | reverse | .[] | .[0].method as $baseline | .[1:][]
  | "\((.work | split(",")[0]) + (.method | ltrimstr("arcwalk")) | left(17))"
    + "\(.rate / 1e6 | brief | right(5)) million samples a second, \(.ratio | brief)x \($baseline)";
