//! Where everything goes in a window of any size.
//!
//! The panel is designed in units, which [`UiScale`] turns into pixels. The board is laid out in
//! physical pixels, so that its lines fall on whole ones.

use bevy::prelude::*;
use go_app::{Screen, TextSize};
use go_core::{ByColor, Point, Size};

use crate::{Step, model::Model};

pub(crate) const GAP: f32 = 12.0;
/// The panel gives up a little of its width before the board gives up any height.
const PANEL_WIDTHS: (f32, f32) = (400.0, 432.0);
const SMALLEST_READABLE: f32 = 0.8;
const HEADING_HEIGHT: f32 = 96.0;
const TABS_HEIGHT: f32 = 40.0;
/// What the panel needs under the board, in a tall window.
const PANEL_HEIGHT: f32 = 440.0;
const REPLAY_PANEL_HEIGHT: f32 = 560.0;

pub(crate) fn plugin(app: &mut App) {
    app.insert_resource(Layout::new(
        Vec2::new(1280.0, 800.0),
        1.0,
        TextSize::Normal,
        Size::SMALL,
        Screen::NewGame,
    ))
    .add_systems(Update, follow_window.after(Step::Act).before(Step::Describe));
}

fn follow_window(
    window: Single<&Window>,
    model: Res<Model>,
    mut layout: ResMut<Layout>,
    mut scale: ResMut<UiScale>,
) {
    let size = model.scene.position().board().size();
    if layout.set_if_neq(Layout::new(
        window.physical_size().as_vec2(),
        window.scale_factor(),
        model.app.settings().text_size,
        size,
        model.app.screen(),
    )) {
        scale.0 = layout.unit / window.scale_factor();
    }
}

#[derive(Resource, Clone, Debug, PartialEq)]
pub(crate) struct Layout {
    /// Physical pixels to a unit.
    pub(crate) unit: f32,
    pub(crate) grid: Grid,
    /// The room that the board has. This and the rest are in units.
    pub(crate) table: Rect,
    pub(crate) tabs: Rect,
    /// In a lesson, both are its heading.
    pub(crate) players: ByColor<Rect>,
    /// All that is under the tabs, the players included.
    pub(crate) panel: Rect,
}

impl Layout {
    pub(crate) fn new(
        pixels: Vec2,
        scale_factor: f32,
        text: TextSize,
        size: Size,
        screen: Screen,
    ) -> Layout {
        let is_replay = screen == Screen::Replay;
        let logical = pixels.max(Vec2::ONE) / scale_factor;
        let is_tall = logical.y > logical.x * 0.98 && logical.y >= 560.0;
        // The panel keeps its size between the least window that it fits and a roomy one.
        let (least, roomy) = match is_tall {
            true => (Vec2::new(560.0, 900.0), Vec2::new(800.0, 1280.0)),
            false => (Vec2::new(1040.0, 700.0), Vec2::new(1280.0, 800.0)),
        };
        let zoom = (logical / least).min_element().min((logical / roomy).min_element().max(1.0));
        // In a large one it grows more slowly than the board, and so shows more.
        let zoom = zoom.min(1.0 + (zoom - 1.0).max(0.0) * 0.7);
        // In a small window the board gives way before the text becomes too small to read.
        let cramped = if is_tall { Vec2::new(480.0, 720.0) } else { Vec2::new(720.0, 520.0) };
        let zoom = zoom.max((logical / cramped).min_element().min(SMALLEST_READABLE));
        let zoom = match text {
            TextSize::Small => zoom * 0.9,
            TextSize::Large => (zoom * 1.2).min((logical / cramped).min_element()).max(zoom),
            _ => zoom,
        };
        // In steps, since each text size fills an atlas of its own.
        let unit = (zoom * scale_factor * 20.0).floor().max(1.0) / 20.0;
        let window = pixels / unit;
        let margin = if window.y < 780.0 || is_tall { 16.0 } else { 24.0 };
        let inner = Rect::from_corners(Vec2::ZERO, window).inflate(-margin);

        let (table, column) = if is_tall {
            let side = inner.width().min(
                inner.height()
                    - if is_replay {
                        REPLAY_PANEL_HEIGHT.min(inner.height() * 0.62)
                    } else {
                        PANEL_HEIGHT
                    },
            );
            let left = inner.center().x;
            let width = side.max(inner.width().min(640.0));
            (
                at(margin, margin, inner.width(), side),
                at(left - width / 2.0, margin + side + 8.0, width, inner.height() - side - 8.0),
            )
        } else {
            // The same for every board, or choosing a size would move the buttons that choose it.
            let panel =
                (inner.width() - inner.height() - margin).clamp(PANEL_WIDTHS.0, PANEL_WIDTHS.1);
            let width = inner.height().min(inner.width() - panel - margin);
            let gap = (inner.width() - panel - width).min(48.0);
            let left = inner.center().x - (width + gap + panel) / 2.0;
            (
                at(left, margin, width, inner.height()),
                at(left + width + gap, margin, panel, inner.height()),
            )
        };
        let tabs = at(column.min.x, column.min.y, column.width(), TABS_HEIGHT);
        let panel = Rect::from_corners(Vec2::new(column.min.x, tabs.max.y + GAP), column.max);
        let (width, height, step) = match (is_tall, panel.height() < 680.0) {
            _ if screen == Screen::Lesson => (panel.width(), HEADING_HEIGHT, Vec2::ZERO),
            // A replay has more to show than who is playing.
            _ if is_replay && (is_tall || panel.height() < 560.0) => {
                ((panel.width() - GAP) / 2.0, 52.0, Vec2::X)
            }
            (false, is_low) if is_replay => {
                (panel.width(), if is_low { 52.0 } else { 60.0 }, Vec2::Y)
            }
            _ if is_tall || panel.height() < 560.0 => ((panel.width() - GAP) / 2.0, 72.0, Vec2::X),
            (_, true) => (panel.width(), 72.0, Vec2::Y),
            (_, false) => (panel.width(), 96.0, Vec2::Y),
        };
        let card = |corner: Vec2| at(corner.x, corner.y, width, height);
        let players = ByColor {
            black: card(panel.min),
            white: card(panel.min + step * (Vec2::new(width, height) + GAP)),
        };
        let in_pixels = Rect::from_corners((table.min * unit).round(), (table.max * unit).round());
        Layout { unit, grid: Grid::new(in_pixels, size, unit), table, tabs, players, panel }
    }

    /// The centre and the diameter of a player's lid, in physical pixels.
    pub(crate) fn lid(&self, captor: go_core::Color) -> (Vec2, f32) {
        let mut card = self.players[captor];
        if self.players.black == self.players.white {
            let upper = Rect { max: card.max.with_y(card.center().y), ..card };
            card = if captor == go_core::Color::Black {
                upper
            } else {
                Rect { min: card.min.with_y(upper.max.y), ..card }
            };
        }
        let center = Vec2::new(card.max.x - card.height() / 2.0 - 4.0, card.center().y);
        (
            center * self.unit,
            (card.height() - if card.height() < 72.0 { 8.0 } else { 14.0 }) * self.unit,
        )
    }
}

fn at(left: f32, top: f32, width: f32, height: f32) -> Rect {
    Rect::new(left, top, left + width.max(1.0), top + height.max(1.0))
}

/// The board, in physical pixels.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Grid {
    pub(crate) size: Size,
    pub(crate) wood: Rect,
    /// A whole number, so that every line looks alike.
    pub(crate) cell: f32,
    /// The thickness of a line; also whole.
    pub(crate) line: f32,
    top_left: Vec2,
}

impl Grid {
    fn new(table: Rect, size: Size, unit: f32) -> Grid {
        let lines = Vec2::new(size.width().into(), size.height().into());
        let side = table.size().min_element();
        let band = (22.0 * unit).round();
        let cell =
            ((table.size() - 2.0 * band) / lines).min_element().min(side / 6.0).floor().max(1.0);
        let line = (cell / 56.0).round().max(unit.floor()).max(1.0);
        // Pixels that whole cells leave over widen the rim, evenly on all four sides.
        let rim = ((table.size() - lines * cell).min_element() / 2.0).clamp(band, 2.0 * band);
        let wood_size = (lines * cell + 2.0 * rim).round();
        let corner = (table.center() - wood_size / 2.0).round();
        let top_left = (corner + rim + (cell - line) / 2.0).round() + line / 2.0;
        Grid { size, wood: Rect::from_corners(corner, corner + wood_size), cell, line, top_left }
    }

    pub(crate) fn center(&self, point: Point) -> Vec2 {
        let down = f32::from(self.size.height()) - 1.0 - f32::from(point.row());
        self.top_left + Vec2::new(point.column().into(), down) * self.cell
    }

    pub(crate) fn point_at(&self, pixel: Vec2) -> Option<Point> {
        let cell = ((pixel - self.top_left) / self.cell).round().as_ivec2();
        let row = i32::from(self.size.height()) - 1 - cell.y;
        self.size.point(cell.x.try_into().ok()?, row.try_into().ok()?)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn at_any_size_and_scale_the_parts_fit_and_the_lines_are_crisp() {
        let windows = [
            (360, 360),
            (400, 900),
            (800, 600),
            (1024, 600),
            (1280, 800),
            (900, 900),
            (3440, 1440),
            (3840, 2160),
        ];
        for ((width, height), scale) in
            windows.into_iter().flat_map(|it| [1.0, 1.25, 1.5, 2.0].map(|scale| (it, scale)))
        {
            let sizes = ["2", "9", "19", "25", "2x25", "25x2", "9x13"].into_iter();
            let screens = [
                (Screen::Play, TextSize::Normal),
                (Screen::Replay, TextSize::Normal),
                (Screen::Lesson, TextSize::Large),
                (Screen::Replay, TextSize::Small),
            ];
            for (size, (screen, text)) in sizes.flat_map(|size| screens.map(|it| (size, it))) {
                let window = Rect::new(0.0, 0.0, width as f32 * scale, height as f32 * scale);
                let Layout { unit, grid, tabs, panel, .. } =
                    Layout::new(window.size(), scale, text, size.parse().unwrap(), screen);
                let column = Rect::from_corners(tabs.min * unit, panel.max * unit);
                let case = format!("{size} in {width}×{height} at {scale}");
                assert_eq!(window.union(column).union(grid.wood), window, "{case}");
                assert!(
                    column.intersect(grid.wood).is_empty() && panel.height() >= 350.0,
                    "{case}"
                );
                for point in grid.size.rows().flatten() {
                    assert_eq!(
                        (grid.center(point) - grid.line / 2.0).fract(),
                        Vec2::ZERO,
                        "{case}"
                    );
                    assert_eq!(
                        grid.point_at(grid.center(point) + grid.cell * 0.45),
                        Some(point),
                        "{case}"
                    );
                }
                assert_eq!(grid.point_at(grid.wood.min), None, "{case}");
            }
        }
    }
}
