use crate::{
    canvas::{Paint, Rgb, edge},
    noise::noise,
};

/// The stone's outline, leaving a pixel or two for its soft edge.
const RADIUS: f32 = 0.985;

/// How a lens-shaped stone takes a lamp at the top left.
struct Light {
    diffuse: f32,
    /// How directly the surface mirrors the lamp, up to 1.
    facing: f32,
    /// Light thrown back from the board onto the far rim.
    bounce: f32,
    rim: f32,
    alpha: f32,
}

fn light(x: f32, y: f32) -> Light {
    let radius = x.hypot(y) / RADIUS;
    // The stone is flatter than a ball on top, and as steep as one at the rim.
    let slope = (0.72 + 0.27 * radius.min(1.0).powi(6)) / RADIUS / radius.max(1.0);
    let normal =
        [x * slope, y * slope, (1.0 - (x * slope).powi(2) - (y * slope).powi(2)).max(0.0).sqrt()];
    let toward = |[x, y, z]: [f32; 3]| {
        (normal[0] * x + normal[1] * y + normal[2] * z) / (x * x + y * y + z * z).sqrt()
    };
    Light {
        diffuse: toward([-0.42, -0.52, 0.75]).max(0.0),
        facing: toward([-0.25, -0.31, 0.92]).max(0.0),
        bounce: toward([0.6, 0.75, -0.1]).max(0.0).powi(6),
        rim: edge(0.86, 1.0, radius),
        alpha: edge(1.006, 0.994, radius),
    }
}

pub(crate) fn slate(x: f32, y: f32) -> Paint {
    let light = light(x, y);
    let matte = 1.0 + 0.05 * noise(x * 70.0, y * 70.0, 1);
    let color = Rgb::hex(0x050507)
        .mix(Rgb::hex(0x26282d), light.diffuse.powi(3))
        .mix(
            Rgb::hex(0x8f949e),
            (0.17 * light.facing.powi(14) + 0.36 * light.facing.powi(60)) * matte,
        )
        .mix(Rgb::hex(0x4a3820), 0.32 * light.bounce);
    Paint { color, alpha: light.alpha }
}

/// A white shell stone. `cut` turns the grain, so that neighbouring stones differ.
pub(crate) fn shell(x: f32, y: f32, cut: u32) -> Paint {
    let light = light(x, y);
    let (sin, cos) = (cut as f32 * 1.15).sin_cos();
    let across = x * cos + y * sin;
    let along = y * cos - x * sin;
    let grain = noise((across + 0.16 * along * along) * 17.0, along * 0.5, cut).max(0.0);
    let color = Rgb::hex(0xb4b0a4)
        .mix(Rgb::hex(0xf6f4ec), edge(-0.25, 1.0, light.diffuse))
        .mix(Rgb::hex(0xcfc8b4), 0.17 * grain)
        .mix(Rgb::hex(0xffffff), 0.9 * light.facing.powi(26))
        .mix(Rgb::hex(0xd9c296), 0.35 * light.bounce)
        .mix(Rgb::hex(0x8f8a7c), 0.16 * light.rim);
    Paint { color, alpha: light.alpha }
}

pub(crate) fn shadow(x: f32, y: f32) -> Paint {
    Paint { color: Rgb::hex(0x140a00), alpha: edge(0.98, 0.5, x.hypot(y)).powf(1.4) }
}
