//! lyon's PathMeasurements.
#[path = "../../../clients/rust/arcwalk.rs"]
mod arcwalk;

use arcwalk::{About, Given, Input};
use lyon_algorithms::math::point;
use lyon_algorithms::measure::{PathMeasurements, PathSampler, SampleType};
use lyon_algorithms::path::Path;

/// It has no default. This is the one in its docs.
const TOLERANCE: f32 = 1e-3;

struct Measured(Path, PathMeasurements);

impl Measured {
    fn new(given: &Given<2>) -> Self {
        let narrow = |[x, y]: [f64; 2]| point(x as f32, y as f32);
        let mut builder = Path::builder();
        builder.begin(narrow(given.segments[0][0]));
        for points in &given.segments {
            let p = |i: usize| narrow(points[i]);
            match points.len() {
                2 => builder.line_to(p(1)),
                3 => builder.quadratic_bezier_to(p(1), p(2)),
                _ => builder.cubic_bezier_to(p(1), p(2), p(3)),
            };
        }
        builder.end(false);
        let path = builder.build();
        let measurements = PathMeasurements::from_path(&path, TOLERANCE);
        Self(path, measurements)
    }

    fn sampler(&self) -> PathSampler<'_, Path, ()> {
        self.1.create_sampler(&self.0, SampleType::Distance)
    }
}

fn main() {
    let mut subject = arcwalk::Path::new(
        Measured::new,
        |path| path.1.length().into(),
        |path, s| path.sampler().sample(s as f32).position().to_f64().into(),
    );
    subject.facing = Some(|path, s| path.sampler().sample(s as f32).tangent().to_f64().into());
    subject.serve(&About {
        name: "lyon",
        input: Input::Segments,
        traits: "{}",
    });
}
