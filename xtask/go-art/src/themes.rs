//! The pictures and sounds of the themes that are more than another wood.

use std::f32::consts::TAU;

use crate::{
    canvas::{Paint, Rgb, edge},
    noise::noise,
    stones,
};

/// Sand that the tide has rippled.
pub(crate) fn sand(x: f32, y: f32) -> Paint {
    let ripple = (42.0 * (y + 0.25 * x + 0.07 * noise(2.5 * x, 2.0 * y, 11))).sin();
    let dunes = 0.5 + 0.5 * noise(1.6 * x, 1.6 * y, 12);
    let color = Rgb::hex(0xf4ead0).mix(Rgb::hex(0xe2d0a2), 0.2 + 0.4 * dunes + 0.14 * ripple);
    Paint { color, alpha: 1.0 }
}

/// Glass of a deep blue, through which the light comes out at the far side.
pub(crate) fn sea_glass(x: f32, y: f32) -> Paint {
    let Paint { color, alpha } = stones::slate(x, y);
    let glow = edge(0.75, 0.0, (x - 0.3).hypot(y - 0.4));
    Paint { color: color.mix(Rgb::hex(0x0b3f78), 0.42).mix(Rgb::hex(0x1583b0), 0.45 * glow), alpha }
}

/// A pearl, with a rim that sets it off from the sand.
pub(crate) fn pearl(x: f32, y: f32) -> Paint {
    let Paint { color, alpha } = stones::shell(x, y, 2);
    let sheen = Rgb::hex(0xffe3ef).mix(Rgb::hex(0xdcf4ff), edge(-0.6, 0.6, x - y));
    let color = color.mix(sheen, 0.4).mix(Rgb::hex(0x7d8c99), 0.6 * edge(0.88, 1.0, x.hypot(y)));
    Paint { color, alpha }
}

/// A scallop's shell, for the captured stones to lie in.
pub(crate) fn scallop(x: f32, y: f32) -> Paint {
    let rib = (16.0 * x.atan2(1.1 - y) * 2.0).cos();
    let radius = x.hypot(y) / (0.96 + 0.025 * rib);
    let color =
        Rgb::hex(0xf7c9b0).mix(Rgb::hex(0xd98a6c), 0.25 - 0.2 * rib + 0.45 * radius.powi(4));
    Paint { color, alpha: edge(1.0, 0.985, radius) }
}

/// A drop that falls into water, whose pitch rises.
pub(crate) fn drop(time: f32) -> f32 {
    0.55 * (TAU * (420.0 + 4200.0 * time) * time).sin() * (-time / 0.035).exp()
}

pub(crate) fn flat(color: u32) -> impl Fn(f32, f32) -> Paint {
    move |_, _| Paint { color: Rgb::hex(color), alpha: 1.0 }
}

/// A flat disc with a thick black outline.
pub(crate) fn outlined(color: u32) -> impl Fn(f32, f32) -> Paint {
    move |x, y| Paint {
        color: Rgb::hex(color).mix(Rgb::hex(0), edge(0.845, 0.86, x.hypot(y))),
        alpha: edge(0.99, 0.975, x.hypot(y)),
    }
}
