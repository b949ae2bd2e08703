use lyon_algorithms::math::point;
use lyon_algorithms::measure::{PathMeasurements, SampleType};
use lyon_algorithms::path::{path::Builder, Path};

fn print_tangent(key: &str, distance: f32, draw: fn(&mut Builder)) {
    let mut builder = Path::builder();
    builder.begin(point(0.0, 0.0));
    draw(&mut builder);
    builder.end(false);
    let path = builder.build();
    let measurements = PathMeasurements::from_path(&path, 1e-3);
    let mut sampler = measurements.create_sampler(&path, SampleType::Distance);
    let tangent = sampler.sample(distance).tangent();
    println!("{key} {} {}", tangent.x, tangent.y);
}

fn main() {
    print_tangent("handle", 0.0, |path| {
        path.cubic_bezier_to(point(0.0, 0.0), point(0.0, 50.0), point(50.0, 50.0));
    });
    print_tangent("repeated", 0.0, |path| {
        path.line_to(point(0.0, 0.0));
        path.line_to(point(0.0, 1.0));
    });
}
