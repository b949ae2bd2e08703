use kurbo::{Line, ParamCurveArclen, QuadBez};

fn main() {
    let straight = QuadBez::new((0.0, 0.0), (1.0, 374.0), (1.0, 374.0));
    println!("length {}", straight.arclen(1e-3));

    let point = QuadBez::new((0.0, 0.0), (0.0, 0.0), (0.0, 0.0));
    println!("point {}", point.arclen(1e-3));

    let still = Line::new((0.0, 0.0), (0.0, 0.0));
    println!("inverse {}", still.inv_arclen(0.0, 1e-3));
}
