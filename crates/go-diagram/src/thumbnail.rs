use go_core::{Board, Color, Point};
use resvg::tiny_skia::{self, FillRule, Paint, PathBuilder, Pixmap, Rect, Transform};

use crate::Bitmap;

/// A board's stones and lines alone, on a square of wood: quick enough to draw a screenful.
pub fn thumbnail(board: &Board, side: u32) -> Bitmap {
    let mut pixmap = Pixmap::new(side.max(1), side.max(1)).expect("a thumbnail has a size");
    pixmap.fill(tiny_skia::Color::from_rgba8(0xe4, 0xbb, 0x72, 0xff));
    let size = board.size();
    let middle = side as f32 / 2.0;
    let cell = side as f32 / (f32::from(size.width().max(size.height())) + 0.6);
    let center = |point: Point| {
        let offset = |line: u8, lines: u8| (f32::from(line) - f32::from(lines - 1) / 2.0) * cell;
        (middle + offset(point.column(), size.width()), middle - offset(point.row(), size.height()))
    };
    let mut fill = |path: PathBuilder, [red, green, blue, alpha]: [u8; 4]| {
        let mut paint = Paint::default();
        paint.set_color_rgba8(red, green, blue, alpha);
        if let Some(path) = path.finish() {
            pixmap.fill_path(&path, &paint, FillRule::Winding, Transform::identity(), None);
        }
    };

    let mut lines = PathBuilder::new();
    let (right, top) = center(size.last_point());
    for point in size.rows().flatten().filter(|it| it.column() == 0 || it.row() == 0) {
        let (x, y) = center(point);
        let line = |left: f32, top: f32, right: f32, bottom: f32| {
            Rect::from_ltrb(left.floor(), top.floor(), right.floor() + 1.0, bottom.floor() + 1.0)
        };
        let upright = line(x, top, x, y).filter(|_| point.row() == 0);
        let level = line(x, y, right, y).filter(|_| point.column() == 0);
        upright.into_iter().chain(level).for_each(|line| lines.push_rect(line));
    }
    fill(lines, [0x35, 0x24, 0x0e, (cell * 12.0).min(200.0) as u8]);

    for (color, paint) in
        [(Color::Black, [0x1c, 0x1d, 0x21, 0xff]), (Color::White, [0xfb, 0xfa, 0xf5, 0xff])]
    {
        let mut stones = PathBuilder::new();
        for (x, y) in board.stones(color).iter().map(center) {
            stones.push_circle(x, y, cell * 0.48);
        }
        fill(stones, paint);
    }
    Bitmap::of(pixmap)
}
