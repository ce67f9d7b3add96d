//! A result or a solved problem, announced on the board.

use go_app::Scene;
use go_motion::Occasion;
use ratatui::{layout::Position, style::Style};
use unicode_width::UnicodeWidthStr;

use super::{
    grid::Grid,
    painter::{Painter, nearest},
};

pub(super) fn draw(scene: &Scene, grid: Grid, painter: &mut Painter<'_>) {
    let Some((announcement, flourish)) = scene.announced() else { return };
    let area = grid.area();
    let middle = Position::new(area.x + area.width / 2, area.y + area.height / 2);
    let origin = announcement.point.map_or(middle, |it| grid.cell(it));
    for spark in flourish.sparks.iter().filter(|it| it.opacity > 0.5) {
        let along = |from: u16, share: f32, side: u16| {
            (f32::from(from) + share * f32::from(side)).round() as u16
        };
        let at = Position::new(
            along(origin.x, spark.offset[0], area.width),
            along(origin.y, spark.offset[1], area.height),
        );
        // A spark in place of a stone would change the position for the eye.
        if area.contains(at) && painter.buffer[at].symbol() == " " {
            painter.put(at, '*', nearest(spark.color));
        }
    }
    if flourish.opacity < 0.5 {
        return;
    }
    let top = if announcement.occasion == Occasion::Solved { area.y } else { middle.y - 1 };
    let lines =
        [&announcement.headline, &announcement.detail].into_iter().filter(|it| !it.is_empty());
    for (line, y) in lines.zip(top..) {
        let x = middle.x.saturating_sub(line.width() as u16 / 2 + 1);
        painter.buffer.set_string(x, y, format!(" {line} "), Style::reset().bold().reversed());
    }
}
