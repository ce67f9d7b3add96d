use crate::{
    canvas::{Paint, Rgb, edge},
    noise::noise,
};

/// How dark the wood is at a place, from 0 to about 1. The grain runs along `y`.
fn grain(x: f32, y: f32) -> f32 {
    // Growth rings cut lengthwise: nearly straight, unevenly spaced, each darkening to a sharp end.
    let wander = 0.012 * noise(x * 2.0, y * 0.9, 1) + 0.002 * noise(x * 9.0, y * 3.0, 2);
    let across = x + wander;
    let ring = (across * 34.0 + 2.4 * noise(across * 4.0, 0.0, 3)).rem_euclid(1.0);
    let late_wood =
        ring.powi(3) * edge(1.0, 0.86, ring) * (0.75 + 0.55 * noise(across * 21.0, y * 0.8, 4));
    let bands =
        0.5 + 0.3 * noise(across * 5.0, y * 0.25, 5) + 0.2 * noise(across * 17.0, y * 0.5, 6);
    let fibres = noise(across * 260.0, y * 9.0, 7).max(0.0);
    0.62 * late_wood + 0.36 * bands + 0.13 * fibres
}

fn board(x: f32, y: f32, [light, shade, figure]: [u32; 3], darkness: f32) -> Paint {
    let lit = Rgb::hex(light).mix(Rgb::hex(shade), 0.5 + 0.27 * x + 0.2 * y);
    Paint { color: lit.mix(Rgb::hex(figure), darkness), alpha: 1.0 }
}

pub(crate) fn kaya(x: f32, y: f32) -> Paint {
    board(x, y, [0xf4d08c, 0xe2b266, 0xb57c36], 0.46 * grain(x, y))
}

/// Maple, which has close, faint rings.
pub(crate) fn maple(x: f32, y: f32) -> Paint {
    board(x, y, [0xf2e2c0, 0xe4cc9e, 0xbfa06a], 0.4 * grain(1.5 * x + 3.0, y))
}

/// Cherry, which has wide, arching rings.
pub(crate) fn cherry(x: f32, y: f32) -> Paint {
    board(x, y, [0xe2a878, 0xcf8e5c, 0x98542c], 0.5 * grain(0.6 * x + 0.03 * y * y + 7.0, y))
}

pub(crate) fn lid(x: f32, y: f32) -> Paint {
    let radius = x.hypot(y);
    let toward_lamp = -(0.63 * x + 0.78 * y) / radius.max(0.001);
    let hollow = Rgb::hex(0xa36c38)
        .mix(Rgb::hex(0x6b3f1b), radius.powi(3) * (0.6 + 0.35 * toward_lamp))
        .mix(Rgb::hex(0x3a1f0a), 0.6 * edge(0.8, 0.98, (x - 0.06).hypot(y - 0.08)));
    let rim = Rgb::hex(0x96602e)
        .mix(Rgb::hex(0xd6a264), 0.55 + 0.35 * toward_lamp)
        .mix(Rgb::hex(0x6b3f1b), 0.5 * edge(0.02, 0.06, (radius - 0.935).abs()));
    let color = hollow.mix(rim, edge(0.875, 0.895, radius));
    let figure = grain(0.3 * (0.9 * y + 0.4 * x + 0.12 * x * x), 0.3 * (0.9 * x - 0.4 * y));
    Paint { color: color.mix(Rgb::hex(0x4a2810), 0.34 * figure), alpha: edge(0.992, 0.98, radius) }
}
