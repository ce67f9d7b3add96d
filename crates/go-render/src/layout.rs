//! Where everything goes in a window of any size.
//!
//! The panels are designed in units, which [`UiScale`] turns into pixels.

use bevy::{prelude::*, window::PrimaryWindow};
use go_app::{Screen, TextSize};
use go_core::{ByColor, Color as Side};

use crate::{
    board::{BoardArea, square},
    controller::{Controller, Follow},
};

pub(crate) const GAP: f32 = 12.0;
/// The panel gives up a little of its width before the board gives up any height.
const PANEL_WIDTHS: (f32, f32) = (400.0, 432.0);
const SMALLEST_READABLE: f32 = 0.8;
const HEADING_HEIGHT: f32 = 96.0;
const TABS_HEIGHT: f32 = 40.0;
const GRAPH_HEIGHT: f32 = 132.0;
/// What a form's panel needs under its preview of the board.
const UNDER_PREVIEW: f32 = 250.0;

pub(crate) fn plugin(app: &mut App) {
    app.init_resource::<Layout>().add_systems(Update, follow_window.in_set(Follow));
}

/// Marks the [`Goban`](crate::Goban) on which the game is played.
#[derive(Component, Clone, Copy, Debug)]
#[non_exhaustive]
pub struct GameBoard;

/// Each rectangle is in units, and is empty on a screen that lacks it.
#[derive(Resource, Clone, Debug, Default, PartialEq)]
pub(crate) struct Layout {
    /// Physical pixels to a unit.
    pub(crate) unit: f32,
    pub(crate) window: Vec2,
    pub(crate) board: Rect,
    /// A form or a list, where the board would be.
    pub(crate) page: Rect,
    /// The review's graph, under the board.
    pub(crate) graph: Rect,
    pub(crate) tabs: Rect,
    /// In a lesson, both are its heading.
    pub(crate) players: ByColor<Rect>,
    /// The rest of the column beside or under the board.
    pub(crate) panel: Rect,
}

/// What a screen has to find room for only at times.
#[derive(Clone, Copy, PartialEq)]
enum Extra {
    Graph,
    ChatAndCount,
}

fn follow_window(
    mut commands: Commands,
    window: Single<&Window, With<PrimaryWindow>>,
    app: Res<Controller>,
    board: Single<Entity, With<GameBoard>>,
    mut layout: ResMut<Layout>,
    mut scale: ResMut<UiScale>,
) {
    let pixels = window.physical_size().as_vec2();
    let unit = unit(pixels, window.scale_factor(), app.settings().text_size);
    let has_graph = app.shown_replay().is_some_and(|open| open.review().is_some());
    let chats_in_count = app
        .shown_match()
        .is_some_and(|it| it.invitation().is_some() && it.view().count().is_some());
    let extra =
        if has_graph { Some(Extra::Graph) } else { chats_in_count.then_some(Extra::ChatAndCount) };
    if layout.set_if_neq(Layout::new(pixels, unit, app.screen(), extra)) {
        scale.0 = unit / window.scale_factor();
    }
    if layout.is_changed() || app.is_changed() {
        // A lesson has a lid only once there is something to put in it.
        let shows_lid = |captor| match app.screen() {
            Screen::Lesson => app.position().captures(captor) > 0,
            _ => app.view().is_some(),
        };
        let visibility =
            if layout.board.is_empty() { Visibility::Hidden } else { Visibility::Inherited };
        commands
            .entity(*board)
            .insert((layout.board_area(ByColor::from_fn(shows_lid)), visibility));
    }
}

fn is_tall(window: Vec2) -> bool {
    window.y > window.x * 0.98
}

fn unit(pixels: Vec2, scale_factor: f32, text: TextSize) -> f32 {
    let logical = pixels.max(Vec2::ONE) / scale_factor;
    let [cramped, least, roomy] = match is_tall(logical) {
        true => [(480.0, 720.0), (560.0, 900.0), (800.0, 1280.0)],
        false => [(720.0, 520.0), (1040.0, 700.0), (1280.0, 800.0)],
    }
    .map(|size| (logical / Vec2::from(size)).min_element());
    // The panel keeps its size between the least window that it fits and a roomy one.
    let zoom = least.min(roomy.max(1.0));
    // In a large one it grows more slowly than the board, and so shows more.
    let zoom = zoom.min(1.0 + (zoom - 1.0).max(0.0) * 0.7);
    // In a small window the board gives way before the text becomes too small to read.
    let zoom = zoom.max(cramped.min(SMALLEST_READABLE));
    let zoom = match text {
        TextSize::Small => zoom * 0.9,
        TextSize::Large => (zoom * 1.2).min(cramped).max(zoom),
        _ => zoom,
    };
    // In steps, since each text size fills an atlas of its own.
    (zoom * scale_factor * 20.0).floor().max(1.0) / 20.0
}

/// Takes a strip and a gap off the top of `area`, and returns the strip.
fn cut_top(area: &mut Rect, height: f32) -> Rect {
    let strip = Rect { max: area.max.with_y(area.min.y + height.max(1.0)), ..*area };
    area.min.y = (strip.max.y + GAP).min(area.max.y);
    strip
}

impl Layout {
    fn new(pixels: Vec2, unit: f32, screen: Screen, extra: Option<Extra>) -> Layout {
        let has_graph = extra == Some(Extra::Graph);
        let window = pixels / unit;
        let is_tall = is_tall(window);
        let is_form = matches!(screen, Screen::NewGame | Screen::Settings);
        let margin = if window.y < 780.0 || is_tall { 16.0 } else { 24.0 };
        let inner = Rect::from_corners(Vec2::ZERO, window).inflate(-margin);
        let mut layout = Layout { unit, window, panel: inner, ..default() };

        // The tabs are placed before anything that depends on the screen, so that they never move.
        let mut main = if is_tall {
            layout.tabs = cut_top(&mut layout.panel, TABS_HEIGHT);
            let height = layout.panel.height();
            let side = match screen {
                _ if is_form => height - 190.0,
                _ if screen.replaces_board() => height - 330.0,
                Screen::Replay if has_graph => (height - 400.0).min(inner.width() + GRAPH_HEIGHT),
                Screen::Replay => (height - 440.0).max(height * 0.4).min(inner.width()),
                Screen::Home => (height - 470.0).min(inner.width()),
                _ => (height - 390.0).min(inner.width()),
            };
            cut_top(&mut layout.panel, side)
        } else {
            let panel =
                (inner.width() - inner.height() - margin).clamp(PANEL_WIDTHS.0, PANEL_WIDTHS.1);
            let width = inner.height().min(inner.width() - panel - margin);
            let gap = (inner.width() - panel - width).min(48.0);
            let left = inner.center().x - (width + gap + panel) / 2.0;
            layout.panel =
                Rect::new(left + width + gap, inner.min.y, left + width + gap + panel, inner.max.y);
            layout.tabs = cut_top(&mut layout.panel, TABS_HEIGHT);
            Rect::new(left, inner.min.y, left + width, inner.max.y)
        };

        match screen {
            _ if screen.replaces_board() => layout.page = main,
            _ if is_form => {
                layout.page = main;
                let side = layout.panel.width().min(layout.panel.height() - UNDER_PREVIEW);
                if side > 150.0 {
                    layout.board = cut_top(&mut layout.panel, side);
                    layout.panel.min.y += 6.0;
                }
            }
            _ if has_graph => {
                let height = main.height() - GRAPH_HEIGHT - GAP;
                layout.board = cut_top(&mut main, height);
                layout.graph = main;
            }
            _ => layout.board = main,
        }
        layout.place_players(screen, is_tall || extra == Some(Extra::ChatAndCount));
        layout
    }

    fn place_players(&mut self, screen: Screen, is_crowded: bool) {
        let room = self.panel.height();
        let is_side_by_side = is_crowded || room < 560.0;
        let height = match screen {
            Screen::Lesson => HEADING_HEIGHT,
            // A replay has more to show than who is playing.
            Screen::Replay if is_side_by_side || room < 680.0 => 52.0,
            Screen::Replay => 60.0,
            Screen::Play if is_side_by_side || room < 680.0 => 72.0,
            Screen::Play => 96.0,
            // The stones that are captured on the first screen fly off to a corner of the board.
            Screen::Home => {
                return self.players = ByColor::from_fn(|_| square(self.board.max, 0.0));
            }
            _ => return,
        };
        let mut black = cut_top(&mut self.panel, height);
        let mut white = black;
        match screen {
            Screen::Lesson => {}
            _ if is_side_by_side => {
                black.max.x = white.center().x - GAP / 2.0;
                white.min.x = black.max.x + GAP;
            }
            _ => white = cut_top(&mut self.panel, height),
        }
        self.players = ByColor { black, white };
    }

    /// Whether the panel has to be sparing with its height.
    pub(crate) fn is_low(&self) -> bool {
        self.panel.height() < 420.0
    }

    fn board_area(&self, shows_lid: ByColor<bool>) -> BoardArea {
        let lid = |captor| {
            let mut card = self.players[captor];
            // A lesson's heading holds both lids, one above the other.
            match (self.players.black == self.players.white, captor) {
                (true, Side::Black) => card.max.y = card.center().y,
                (true, Side::White) => card.min.y = card.center().y,
                (false, _) => {}
            }
            let center = Vec2::new(card.max.x - card.height() / 2.0 - 4.0, card.center().y);
            let side = card.height() - if card.height() < 72.0 { 8.0 } else { 14.0 };
            square(center * self.unit, side.max(1.0) * self.unit)
        };
        let room = Rect {
            min: (self.board.min * self.unit).round(),
            max: (self.board.max * self.unit).round(),
        };
        BoardArea { room, unit: self.unit, lids: ByColor::from_fn(lid), shows_lid }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Grid;

    const WINDOWS: [(f32, f32); 8] = [
        (420., 420.),
        (420., 900.),
        (800., 600.),
        (1024., 600.),
        (1280., 800.),
        (900., 900.),
        (3440., 1440.),
        (3840., 2160.),
    ];
    const SCREENS: [(Screen, Option<Extra>); 8] = [
        (Screen::Home, None),
        (Screen::Play, None),
        (Screen::Replay, None),
        (Screen::Replay, Some(Extra::Graph)),
        (Screen::Play, Some(Extra::ChatAndCount)),
        (Screen::Lesson, None),
        (Screen::NewGame, None),
        (Screen::Games, None),
    ];

    /// Each window at each scale and size of text, with its layout for every screen.
    fn every_layout() -> impl Iterator<Item = (f32, [Layout; 8])> {
        let scaled =
            WINDOWS.into_iter().flat_map(|it| [1.0, 1.25, 1.5, 2.0].map(|scale| (it, scale)));
        scaled.flat_map(|(window, scale)| {
            [TextSize::Small, TextSize::Normal, TextSize::Large].map(|text| {
                let pixels = Vec2::from(window) * scale;
                let unit = unit(pixels, scale, text);
                (scale, SCREENS.map(|(screen, extra)| Layout::new(pixels, unit, screen, extra)))
            })
        })
    }

    #[test]
    fn the_tabs_are_in_the_same_place_on_every_screen() {
        for (_, layouts) in every_layout() {
            assert!(layouts.iter().all(|layout| layout.tabs == layouts[0].tabs));
        }
    }

    #[test]
    fn the_parts_fit_the_window_and_do_not_overlap() {
        for layout in every_layout().flat_map(|(_, layouts)| layouts) {
            let window = Rect::from_corners(Vec2::ZERO, layout.window);
            let parts = [
                layout.board,
                layout.page,
                layout.graph,
                layout.tabs,
                layout.players.black,
                layout.panel,
            ];
            for (index, part) in parts.iter().enumerate() {
                assert_eq!(window.union(*part), window, "{layout:?}");
                assert!(
                    parts[..index].iter().all(|it| it.intersect(*part).is_empty()),
                    "{layout:?}"
                );
            }
            assert!(layout.panel.height() > 170.0, "{layout:?}");
        }
    }

    #[test]
    fn the_lines_of_any_board_are_crisp_and_can_be_clicked() {
        for (scale, layouts) in every_layout() {
            for size in ["2", "9", "19", "25", "2x25", "25x2", "9x13"] {
                let area = layouts[1].board_area(default());
                let origin = layouts[1].window * area.unit / 2.0;
                let grid = Grid::new(area.clone(), size.parse().unwrap(), origin, scale);
                assert_eq!(
                    area.room.inflate(1.0).union(grid.wood),
                    area.room.inflate(1.0),
                    "{grid:?}"
                );
                for point in grid.size.rows().flatten() {
                    assert_eq!(
                        (grid.center(point) - grid.line / 2.0).fract(),
                        Vec2::ZERO,
                        "{grid:?}"
                    );
                    assert_eq!(
                        grid.point_at(grid.translation(point) + grid.spacing() * 0.45),
                        Some(point)
                    );
                }
                assert_eq!(grid.point_at(grid.to_local(grid.wood.min)), None, "{grid:?}");
            }
        }
    }
}
