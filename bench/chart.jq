# Speed against error for every method of looking up a distance, as SVG. Both axes are logarithmic.
include "results";

def width: 860;
def height: 560;
def plot: {left: 96, right: 836, top: 102, bottom: 496};
def slowest: 1e4;
def ours: "#c8420f";
def chords: "#1f6aa5";
def peers: "#5c6670";

def tag($name; $attributes; $content):
  "<\($name) \($attributes | to_entries | map("\(.key)=\"\(.value)\"") | join(" "))>\($content)</\($name)>";
def text($x; $y; $attributes): tag("text"; {$x, $y} + $attributes; .);
def line($x1; $y1; $x2; $y2): tag("line"; {$x1, $y1, $x2, $y2, stroke: "#e3e6ea"}; "");

# A number of nanoseconds, in the unit that suits it.
def duration:
  if . >= 1e6 then "\(. / 1e6 | brief) ms" elif . >= 1e3 then "\(. / 1e3 | brief) µs"
  else "\(brief) ns" end;

# A power of ten, written out.
def decimal: if . < 0 then "0." + ("0" * (-1 - .) // "") + "1" else pow(10; .) | tostring end;

# The whole powers of ten that enclose some values.
def decades: {low: (min | log10 | floor), high: (max | log10 | ceil)};
def scale($decades; $from; $to):
  $from + ($to - $from) * (log10 - $decades.low) / ($decades.high - $decades.low) | round;

# A method's name and time. Our batch and the line of chords have theirs above them, as have points
# near the lower edge. The rest are below.
def caption:
  ({"branchless chords": "16 chords", chords: "lower_bound"}[.method]
   // (.method | sub("^chords, (?<n>[0-9]+).*"; "\(.n) chords"))) as $name
  | ((.ns | duration) + if .ns >= slowest then ", off the scale" else "" end) as $time
  | {fill: .colour, "text-anchor": "middle"} as $style
  | .x as $x
  | (.y + if .y > plot.bottom - 60 or (.method | test("^branchless|a segment$|batch$")) then -28
          else 22 end) as $y
  | ($name | text($x; $y; $style + {"font-weight": "bold"})), ($time | text($x; $y + 15; $style));

# The methods, each with its place. One that is far slower than all the others sits on the plot's
# lower edge, so that it does not squeeze them into a corner.
def chart:
  [rows[] | select(.work == "lookup, random, 2D, 64 segments") | .ns = 1e9 / .rate]
  | (map(.error_px) | decades) as $across
  | (map(.ns | select(. < slowest)) | decades) as $down
  | def x: scale($across; plot.left; plot.right);
    def y: scale($down; plot.top; plot.bottom);
    map(.x = (.error_px | x) | .y = ([(.ns | y), plot.bottom] | min)
        | .colour = if is_peer then peers elif is_baseline then chords else ours end)
  | "<svg xmlns=\"http://www.w3.org/2000/svg\" viewBox=\"0 0 \(width) \(height)\" width=\"\(width)\""
      + " font-family=\"Helvetica, Arial, sans-serif\" font-size=\"13\" fill=\"#49525b\">",
    tag("rect"; {width: width, height: height, rx: 8, fill: "#fff"}; ""),
    ("Position and facing at a distance: speed against error"
     | text(24; 36; {"font-size": 19, "font-weight": "bold", fill: "#1b2026"})),
    ("Random distances on a path of 64 cubic segments. Higher is faster, and further left is more exact."
     | text(24; 58; {})),
    ("The line is a branchless search among so many chords a segment; lower_bound is an ordinary one among 16."
     | text(24; 76; {fill: chords})),
    (range($across.low; $across.high + 1) | (pow(10; .) | x) as $x
     | line($x; plot.top; $x; plot.bottom),
       (decimal | text($x; plot.bottom + 22; {"text-anchor": "middle"}))),
    (range($down.low; $down.high + 1) | pow(10; .) | y as $y
     | line(plot.left; $y; plot.right; $y),
       (duration | text(plot.left - 10; $y + 4; {"text-anchor": "end"}))),
    ("Worst error in position, px"
     | text((plot.left + plot.right) / 2; height - 16; {"text-anchor": "middle"})),
    ("Time for one lookup"
     | text(-(plot.top + plot.bottom) / 2; 34; {"text-anchor": "middle", transform: "rotate(-90)"})),
    (map(select(.method | test("^branchless|a segment$"))) | sort_by(.x) | map("\(.x),\(.y)")
     | tag("polyline"; {points: join(" "), fill: "none", stroke: chords, "stroke-opacity": 0.35,
                        "stroke-width": 2}; "")),
    (.[] | tag("circle"; {cx: .x, cy: .y, r: 6, fill: .colour, stroke: "#fff"}; ""), caption),
    "</svg>";
