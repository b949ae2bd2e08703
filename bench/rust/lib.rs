//! kurbo and lyon, one cubic at a time, for peers.h to call.
use kurbo::{CubicBez, ParamCurve, ParamCurveArclen, ParamCurveDeriv};
use lyon_geom::{math::point, CubicBezierSegment};
use std::ffi::c_void;

type Cubic = [[f32; 2]; 4];

fn in_kurbo(cubic: &Cubic) -> CubicBez {
    let [a, b, c, d] = cubic.map(|[x, y]| (f64::from(x), f64::from(y)));
    CubicBez::new(a, b, c, d)
}

#[no_mangle]
pub extern "C" fn kurboLength(cubic: &Cubic, accuracy: f64) -> f64 {
    in_kurbo(cubic).arclen(accuracy)
}

#[no_mangle]
pub extern "C" fn kurboLookup(cubic: &Cubic, s: f64, accuracy: f64, sample: &mut [f32; 4]) {
    let curve = in_kurbo(cubic);
    let t = curve.inv_arclen(s, accuracy);
    let (position, facing) = (curve.eval(t), curve.deriv().eval(t).to_vec2().normalize());
    *sample = [position.x, position.y, facing.x, facing.y].map(|x| x as f32);
}

#[no_mangle]
pub extern "C" fn lyonFlatten(
    cubic: &Cubic,
    tolerance: f32,
    line_to: extern "C" fn(*mut c_void, f32, f32),
    lines: *mut c_void,
) {
    let [from, ctrl1, ctrl2, to] = cubic.map(|[x, y]| point(x, y));
    let segment = CubicBezierSegment { from, ctrl1, ctrl2, to };
    segment.for_each_flattened(tolerance, &mut |p| line_to(lines, p.x, p.y));
}
