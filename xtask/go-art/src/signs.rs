//! White shapes, to be tinted.

use std::f32::consts::FRAC_1_SQRT_2;

use crate::canvas::{Paint, Rgb, edge};

/// Half the width of a mark's stroke.
const STROKE: f32 = 0.085;

pub(crate) fn arrow(x: f32, y: f32) -> Paint {
    white((-0.8 - x).max((y.abs() - (0.9 - x) * 0.55) * 0.88))
}

pub(crate) fn triangle(x: f32, y: f32) -> Paint {
    white(((x.abs() * 0.866 - y * 0.5).max(y) - 0.4).abs() - STROKE)
}

pub(crate) fn cross(x: f32, y: f32) -> Paint {
    let across = (x.abs() - y.abs()).abs();
    let along = x.abs() + y.abs();
    white((across * FRAC_1_SQRT_2 - STROKE).max(along * FRAC_1_SQRT_2 - 0.8))
}

/// A thin line from the top left corner to the bottom right.
pub(crate) fn slope(x: f32, y: f32) -> Paint {
    white((x - y).abs() * FRAC_1_SQRT_2 - 0.05)
}

fn white(outside: f32) -> Paint {
    Paint { color: Rgb::hex(0xffffff), alpha: edge(0.02, -0.02, outside) }
}
