# The headline figures of one run, as a Markdown table.
include "results";

# Each is a ratio of two rows' speeds. One whose rows did not run is left out.
def figures:
  rows as $rows
  | def row($work; $method): $rows[] | select((.work | test($work)) and .method == $method);
    def line($name; found; figure): found as $row | [$name, "\(1e9 / $row.rate | brief) ns", ($row | figure)];
    def faster($name; found; $than): line($name; found; "\(.ratio | brief)× as fast as \($than)");
    def within($name; found; beside; $of):
      line($name; found; "\(beside.rate / .rate | brief)× the time of \($of)");
    "^lookup, random, 2D, 64 " as $random
  | "^lookup, random, 2D, 4096 " as $long
  | "^sampleWalk, speed, looping" as $walk
  | faster("A random lookup"; row($random; "arcwalk"); "chords"),
    faster("A batch of random lookups"; row($random; "arcwalk batch"); "chords"),
    faster("A sequential lookup"; row("^lookup, sequential, 2D"; "arcwalk"); "chords"),
    within("A 3D lookup"; row("^lookup, random, 3D"; "arcwalk"); row($random; "arcwalk"); "a 2D one"),
    faster("A random lookup on 4,096 segments"; row($long; "arcwalk"); "chords"),
    faster("A batch on 4,096 segments"; row($long; "arcwalk batch"); "chords"),
    faster("10,000 `Mover`s, one by one"; row("^movers"; "arcwalk"); "chords"),
    faster("The same by `advanceAll`"; row("^movers"; "arcwalk crowd"); "chords"),
    faster("`advanceAll` on a mixed crowd"; row("^mixed"; "arcwalk crowd"); "one by one"),
    faster("`sampleWalk`"; row($walk; "arcwalk"); "the scan"),
    faster("A batch of `sampleWalk`"; row($walk; "arcwalk batch"); "the scan"),
    within("An eased batch"; row("^sampleWalk, eased"; "looping, batch");
           row($walk; "arcwalk batch"); "a batch at a speed"),
    within("A batch over a tween of 10,000 segments"; row("over a tween"; "10,000 segments");
           row("over a tween"; "10 segments"); "one over 10"),
    within("A frame"; row("^frame"; "frame"); row("^frame"; "3D lookup"); "a 3D lookup"),
    within("A banked frame"; row("^frame"; "banked frame"); row("^frame"; "3D lookup"); "a 3D lookup"),
    within("The closest point in a 40 px window"; row("window, 64 "; "arcwalk");
           row($random; "branchless chords"); "a chord lookup"),
    within("The closest point on a whole race track"; row("whole race track"; "arcwalk");
           row($random; "branchless chords"); "a chord lookup"),
    faster("`slice(10, 20)` of 100,000 segments"; row("^slice"; "arcwalk"); "baking them");

def figure_table: ["Work", "Each", "Beside"], ["---", "---", "---"], figures | "| \(join(" | ")) |";
