use crate::{
    canvas::{Paint, Rgb, edge},
    stones, wood,
};

/// The distance from the middle to each of the lines, across and down.
const LINE: f32 = 0.39;
const STONE: f32 = 0.4;

/// A tile of board with two stones on it. `pixel` is the width of one pixel.
pub(crate) fn icon(x: f32, y: f32, pixel: f32) -> Paint {
    let off_line = (x.abs() - LINE).abs().min((y.abs() - LINE).abs());
    let mut color = wood::kaya(0.25 * x, 0.25 * y)
        .color
        .mix(Rgb::hex(0x3a2810), edge(0.02 + pixel / 2.0, 0.02 - pixel / 2.0, off_line));
    for side in [-1.0, 1.0] {
        let x = (x - side * LINE) / STONE;
        let y = (y + side * LINE) / STONE;
        let shadow = stones::shadow((x - 0.1) / 1.3, (y - 0.16) / 1.3);
        let stone = if side < 0.0 { stones::slate(x, y) } else { stones::shell(x, y, 1) };
        color = color.mix(shadow.color, 0.6 * shadow.alpha).mix(
            stone.color,
            edge(0.985 + pixel / STONE / 2.0, 0.985 - pixel / STONE / 2.0, x.hypot(y)),
        );
    }
    let outside = (x.abs() - 0.7).max(0.0).hypot((y.abs() - 0.7).max(0.0)) - 0.24;
    Paint {
        color: color.mix(Rgb::hex(0x8a5a24), 0.7 * edge(-0.05, 0.0, outside)),
        alpha: edge(pixel / 2.0, -pixel / 2.0, outside),
    }
}
