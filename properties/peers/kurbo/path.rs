//! kurbo measures one segment at a time, so this finds the segment and asks kurbo the rest.
#[path = "../../../clients/rust/arcwalk.rs"]
mod arcwalk;

use arcwalk::{About, Given, Input};
use kurbo::{CubicBez, Line, Nearest, PathSeg, Point, QuadBez, Size};
use kurbo::{ParamCurve, ParamCurveArclen, ParamCurveExtrema, ParamCurveNearest};

const ACCURACY: f64 = 1e-3;

/// Each segment with its length.
struct Path(Vec<(PathSeg, f64)>);

impl Path {
    fn new(given: &Given<2>) -> Self {
        let segments = given.segments.iter().map(|points| {
            let p = |i: usize| Point::new(points[i][0], points[i][1]);
            match points.len() {
                2 => PathSeg::Line(Line::new(p(0), p(1))),
                3 => PathSeg::Quad(QuadBez::new(p(0), p(1), p(2))),
                _ => PathSeg::Cubic(CubicBez::new(p(0), p(1), p(2), p(3))),
            }
        });
        // A segment that is a point has no parameter at a distance, so it is kept only if all are.
        let (points, others): (Vec<_>, Vec<_>) =
            segments.partition(|s| s.bounding_box().size() == Size::ZERO);
        let kept = if others.is_empty() { points } else { others };
        Self(kept.into_iter().map(|s| (s, s.arclen(ACCURACY))).collect())
    }

    fn length(&self) -> f64 {
        self.0.iter().map(|(_, length)| length).sum()
    }

    fn position(&self, distance: f64) -> [f64; 2] {
        let mut left = distance.max(0.0);
        let mut point = self.0[self.0.len() - 1].0.end();
        for &(segment, length) in &self.0 {
            if left <= length {
                point = segment.eval(segment.inv_arclen(left, ACCURACY));
                break;
            }
            left -= length;
        }
        [point.x, point.y]
    }

    fn closest(&self, [x, y]: [f64; 2]) -> f64 {
        let (mut before, mut best, mut least) = (0.0, f64::NAN, f64::INFINITY);
        for &(segment, length) in &self.0 {
            let Nearest { t, distance_sq } = segment.nearest(Point::new(x, y), ACCURACY);
            if distance_sq < least {
                least = distance_sq;
                let part = (t > 0.0).then(|| segment.subsegment(0.0..t).arclen(ACCURACY));
                best = before + part.unwrap_or(0.0);
            }
            before += length;
        }
        best
    }
}

fn main() {
    let mut subject = arcwalk::Path::new(Path::new, Path::length, Path::position);
    subject.closest = Some(Path::closest);
    subject.serve(&About {
        name: "kurbo",
        input: Input::Segments,
        traits: r#"{"outside": "Unspecified"}"#,
    });
}
