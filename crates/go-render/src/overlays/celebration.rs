//! A result or a solved problem, announced on the board.

use go_words::width_in_ems;

use super::Subject;
use crate::{
    art::Picture,
    board::{Shape, square},
    prelude::*,
};

/// Sparks are one picture, drawn at any size.
const SPARK: Picture = Picture::Mask { size: UVec2::splat(24), radius: 12, outline: 0 };

pub(super) fn paint(&Subject { scene, grid, .. }: &Subject, shapes: &mut Vec<Shape>) {
    let Some((announcement, flourish)) = scene.announced() else { return };
    let (wood, side) = (grid.wood, grid.wood.size().max_element());
    let origin = announcement.point.map_or(wood.center(), |it| grid.center(it));
    for spark in flourish.sparks.iter().filter(|it| it.opacity > 0.0) {
        let area = square(origin + side * Vec2::from(spark.offset), side * spark.diameter);
        let color = ink::rgb(spark.color);
        shapes.push(Shape::Image { picture: SPARK, area, color: color.with_alpha(spark.opacity) });
    }

    let (share, height) = match announcement.point {
        None if announcement.occasion != go_motion::Occasion::Solved => (0.07, 0.42),
        Some(_) if origin.y < wood.center().y - grid.cell => (0.042, 0.94),
        _ => (0.042, 0.06),
    };
    let center = wood.center().with_y(wood.min.y + height * wood.height());
    let has_detail = !announcement.detail.is_empty();
    let ems =
        1.1 * width_in_ems(&announcement.headline).max(0.5 * width_in_ems(&announcement.detail));
    let extent = Vec2::new(ems + 1.4, if has_detail { 2.7 } else { 1.8 });
    let size = side * f32::min(share, 0.94 / extent.x);
    // Each size of letters takes an atlas, so they grow in a few steps, and the plate is stretched.
    let scale = (flourish.scale * 8.0).round() / 8.0;
    let color = |ink: Color| ink.with_alpha(flourish.opacity);
    let whole = (extent * size).round().as_uvec2();
    shapes.push(Shape::Image {
        picture: Picture::Mask { size: whole, radius: (0.6 * size) as u32, outline: 0 },
        area: Rect::from_center_size(center, whole.as_vec2() * scale),
        color: color(ink::DARK_WORDS),
    });
    let size = size * scale;
    let mut write = |text: &str, down: f32, share: f32, ink| {
        shapes.push(Shape::word(center + Vec2::Y * down * size, text, share * size, color(ink)))
    };
    write(&announcement.headline, if has_detail { -0.4 } else { 0.0 }, 1.0, ink::ANNOUNCEMENT);
    if has_detail {
        write(&announcement.detail, 0.7, 0.48, ink::LIGHT_WORDS);
    }
}
