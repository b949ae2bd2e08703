//! A starter that passes as it is. Replace the bodies with calls to your own code.
//!     rustc -O adapter.rs
//!     RUST_BACKTRACE=1 arcwalk verify -- ./adapter
//!     RUST_BACKTRACE=1 arcwalk verify -- ./adapter follower
mod arcwalk;
use arcwalk::{About, Ends, Given, Input};

struct Polyline(Vec<[f64; 2]>);

impl Polyline {
    fn new(given: &Given<2>) -> Self {
        let mut points = given.waypoints.clone();
        if given.closed {
            points.push(points[0]);
        }
        Self(points)
    }

    fn legs(&self) -> impl Iterator<Item = ([f64; 2], [f64; 2], f64)> + '_ {
        let pairs = self.0.iter().zip(&self.0[1..]);
        pairs.map(|(&a, &b)| (a, b, (b[0] - a[0]).hypot(b[1] - a[1])))
    }

    fn length(&self) -> f64 {
        self.legs().map(|(_, _, leg)| leg).sum()
    }

    fn position(&self, distance: f64) -> [f64; 2] {
        let mut left = distance.max(0.0);
        for (a, b, leg) in self.legs() {
            if left < leg {
                return [0, 1].map(|axis| a[axis] + (b[axis] - a[axis]) * left / leg);
            }
            left -= leg;
        }
        self.0[self.0.len() - 1]
    }
}

struct Follower {
    path: Polyline,
    length: f64,
    wraps: bool,
    speed: f64,
    distance: f64,
}

impl Follower {
    fn new(given: &Given<2>) -> Self {
        let path = Polyline::new(given);
        let length = path.length();
        Self {
            path,
            length,
            wraps: given.ends == Ends::Wrap && length > 0.0,
            speed: given.speed,
            distance: 0.0,
        }
    }

    fn update(&mut self, seconds: f64) {
        self.distance += self.speed * seconds;
        if self.wraps {
            self.distance %= self.length;
        }
    }

    fn position(&self) -> [f64; 2] {
        self.path.position(self.distance)
    }
}

fn main() {
    let about = About {
        name: "Starter",
        input: Input::Waypoints,
        traits: r#"{"shape": "Polyline", "ends": ["Stop", "Wrap"]}"#,
    };
    if std::env::args().any(|argument| argument == "follower") {
        let mut subject =
            arcwalk::Follower::new(Follower::new, Follower::update, Follower::position);
        subject.set_speed = Some(|follower, speed| follower.speed = speed);
        subject.serve(&about);
    } else {
        arcwalk::Path::new(Polyline::new, Polyline::length, Polyline::position).serve(&about);
    }
}
