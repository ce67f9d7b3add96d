use std::{fs::File, io::BufWriter, path::Path};

use anyhow::Context;

/// A colour in sRGB, each part from 0 to 1.
#[derive(Clone, Copy)]
pub(crate) struct Rgb([f32; 3]);

impl Rgb {
    pub(crate) fn hex(code: u32) -> Rgb {
        Rgb([16, 8, 0].map(|shift| (code >> shift & 0xff) as f32 / 255.0))
    }

    pub(crate) fn mix(self, other: Rgb, share: f32) -> Rgb {
        Rgb([0, 1, 2]
            .map(|part| self.0[part] + (other.0[part] - self.0[part]) * share.clamp(0.0, 1.0)))
    }
}

pub(crate) struct Paint {
    pub(crate) color: Rgb,
    pub(crate) alpha: f32,
}

/// A smooth step from 0 where `value` is `from` to 1 where it is `to`.
pub(crate) fn edge(from: f32, to: f32, value: f32) -> f32 {
    let t = ((value - from) / (to - from)).clamp(0.0, 1.0);
    t * t * (3.0 - 2.0 * t)
}

/// Writes a square PNG. `paint` is asked for places from -1 to 1, from the top left.
///
/// A sprite's colour should run on past its outline, so that scaling it down leaves no fringe.
pub(crate) fn draw(
    path: &Path,
    side: u32,
    paint: impl Fn(f32, f32) -> Paint,
) -> anyhow::Result<()> {
    let place = |pixel: u32| (pixel as f32 + 0.5) / side as f32 * 2.0 - 1.0;
    let pixels = (0..side * side).flat_map(|index| {
        let Paint { color: Rgb([red, green, blue]), alpha } =
            paint(place(index % side), place(index / side));
        [red, green, blue, alpha].map(|part| (part * 255.0).round() as u8)
    });
    let file = File::create(path).with_context(|| format!("cannot write {}", path.display()))?;
    let mut encoder = png::Encoder::new(BufWriter::new(file), side, side);
    encoder.set_color(png::ColorType::Rgba);
    encoder.set_compression(png::Compression::High);
    let mut writer = encoder.write_header()?;
    writer.write_image_data(&pixels.collect::<Vec<_>>())?;
    Ok(writer.finish()?)
}
