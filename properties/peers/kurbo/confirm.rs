use kurbo::{ParamCurve, ParamCurveArclen, ParamCurveNearest, Point, QuadBez};

fn main() {
    let fold = QuadBez::new((0.0, 0.0), (0.0, 100.0), (0.0, 0.0));
    let position = fold.eval(fold.inv_arclen(33.0, 1e-9));
    println!("position {} {}", position.x, position.y);

    let fold = QuadBez::new((0.0, 0.0), (1.0, 2.0), (0.0, 0.0));
    let tip = fold.nearest(Point::new(1.0, 2.0), 1e-3).t;
    println!("part {}", fold.subsegment(0.0..tip).arclen(1e-3));

    let point = QuadBez::new((0.0, 0.0), (0.0, 0.0), (0.0, 0.0));
    println!("point {}", point.arclen(1e-3));
}
