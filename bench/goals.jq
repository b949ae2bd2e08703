# The goals that the library is tuned for, each with its figure from one run, as a Markdown table.
include "results";

# Each figure is a ratio of two rows' speeds. A goal whose rows did not run is left out.
# The race track's goal is half of the 80 that solving each near segment in full takes. The tween's
# is logarithmic growth: log 10,000 is 4 times log 10.
def goals:
  rows as $rows
  | def row($work; $method): $rows[] | select((.work | test($work)) and .method == $method);
    def speed($work; $method): row($work; $method).ratio;
    def time(row; beside): beside.rate / row.rate;
    def faster($name; figure; $than; $goal):
      figure | [$name, "\(brief)× as fast as \($than)", "\($goal)×", . >= $goal];
    def within($name; figure; $of; $goal):
      figure | [$name, "\(brief)× the time of \($of)", "\($goal)×", . <= $goal];
    "^lookup, random, 2D, 64 " as $random
  | "^sampleWalk, speed, looping" as $walk
  | (row($random; "branchless chords") // {}) as $chords
  | faster("10,000 `Mover`s, one by one"; speed("^movers"; "arcwalk"); "chords"; 3),
    faster("10,000 `Mover`s, as a crowd"; speed("^movers"; "arcwalk crowd"); "chords"; 10),
    faster("A random lookup"; speed($random; "arcwalk"); "chords"; 5),
    faster("A batch of random lookups"; speed($random; "arcwalk batch"); "chords"; 15),
    faster("A sequential lookup"; speed("^lookup, sequential, 2D"; "arcwalk"); "chords"; 2),
    within("A 3D lookup"; time(row("^lookup, random, 3D"; "arcwalk"); row($random; "arcwalk"));
           "a 2D one"; 1.25),
    faster("`sampleWalk`"; speed($walk; "arcwalk"); "the scan"; 25),
    within("An eased batch";
           time(row("^sampleWalk, eased"; "looping, batch"); row($walk; "arcwalk batch"));
           "a batch at a speed"; 1.5),
    within("A frame"; 1 / speed("^frame"; "frame"); "a 3D lookup"; 2),
    within("A banked frame"; 1 / speed("^frame"; "banked frame"); "a 3D lookup"; 2),
    within("The closest point in a 40 px window"; time(row("window, 64 "; "arcwalk"); $chords);
           "a chord lookup"; 5),
    within("The closest point on a whole race track";
           time(row("whole race track"; "arcwalk"); $chords); "a chord lookup"; 40),
    within("A batch over a tween of 10,000 segments"; 1 / speed("over a tween"; "10,000 segments");
           "one over 10"; 4),
    faster("`slice(10, 20)` of 100,000 segments"; speed("^slice"; "arcwalk"); "baking them"; 100);

def goal_table:
  ["Work", "Measured", "Goal", "Met"], ["---", "---", "---", "---"],
    (goals | .[3] |= if . then "Yes" else "No" end)
  | "| \(join(" | ")) |";
