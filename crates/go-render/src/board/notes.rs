//! What a replay draws on its stones and points: move numbers, marks, and where variations go.

use bevy::prelude::*;
use go_app::Screen;
use go_core::{Point, Symbol};
use go_motion::{Pose, Spot};
use go_session::View;
use go_words::{printable, shortened, width_in_ems};

use super::{Subject, stones::Placed};
use crate::{
    art::Picture,
    canvas::{Shape, square},
    model::Model,
    palette,
};

fn replay(model: &Model) -> Option<View<'_>> {
    model.app.view().filter(|_| model.app.screen() == Screen::Replay)
}

fn is_marked(view: &View<'_>, point: Point) -> bool {
    view.marks().iter().any(|mark| mark.point == point)
}

/// Whether something is drawn on the stone at `point`.
pub(super) fn covers(model: &Model, point: Point) -> bool {
    replay(model).is_some_and(|view| model.studying.shows_numbers || is_marked(&view, point))
}

/// The middle of the stone that rests on a point or is falling onto it.
fn stone_at(subject: &Subject<'_>, point: Point) -> Option<Vec2> {
    let is_there = |pose: &&Pose| pose.from == Spot::Board(point) && pose.to == pose.from;
    subject.poses.iter().rfind(is_there).map(|pose| Placed::new(pose, subject.layout).center)
}

fn fitted(center: Vec2, cell: f32, text: String, color: Color) -> Shape {
    let size = cell * (0.76 / width_in_ems(&text)).min(0.5);
    Shape::word(center, text, size, color)
}

pub(super) fn paint_numbers(subject: &Subject<'_>) -> Vec<Shape> {
    let Some(view) = replay(subject.model).filter(|_| subject.model.studying.shows_numbers) else {
        return Vec::new();
    };
    let (grid, board) = (&subject.layout.grid, view.position().board());
    let mut shapes = vec![Shape::Nothing; board.size().area().into()];
    for (point, number) in view.numbered_stones() {
        let stone = board.get(point).zip(stone_at(subject, point));
        let Some((color, center)) = stone.filter(|_| !is_marked(&view, point)) else { continue };
        let ink = match (number == view.number(), color) {
            (true, go_core::Color::Black) => palette::ACCENT,
            (true, go_core::Color::White) => palette::REFUSAL,
            (false, _) => palette::ink(color.opponent()),
        };
        let place = usize::from(point.row()) * usize::from(board.size().width());
        shapes[place + usize::from(point.column())] =
            fitted(center, grid.cell, number.to_string(), ink);
    }
    shapes
}

pub(super) fn paint_marks(subject: &Subject<'_>) -> Vec<Shape> {
    let Some(view) = replay(subject.model) else { return Vec::new() };
    let (grid, board, mut shapes) = (&subject.layout.grid, view.position().board(), Vec::new());
    let most = usize::from(board.size().area());

    if view.continuations().nth(1).is_some() {
        for (index, play) in view.continuations().take(most).enumerate() {
            let is_free = |&point: &Point| board.get(point).is_none() && !is_marked(&view, point);
            let Some(center) = play.action.point().filter(is_free).map(|it| grid.center(it)) else {
                continue;
            };
            let side = grid.cell * if index == 0 { 0.52 } else { 0.4 };
            shapes.push(Shape::disc(
                center,
                side + (grid.cell * 0.16).max(4.0),
                palette::VARIATION,
            ));
            shapes.push(Shape::Sprite {
                picture: Picture::stone(play.color, 0),
                center,
                side,
                opacity: 1.0,
            });
        }
    }

    for mark in view.marks().iter().take(2 * most) {
        let stone = board.get(mark.point).zip(stone_at(subject, mark.point));
        let center = stone.map_or(grid.center(mark.point), |(_, center)| center);
        let color = palette::ink(stone.map_or(go_core::Color::Black, |(it, _)| it.opponent()));
        if stone.is_none() {
            shapes.push(Shape::disc(center, grid.cell * 0.66, palette::BOARD));
        }
        shapes.push(symbol(&mark.symbol, center, grid.cell, color));
    }
    shapes
}

/// A mark that suits a cell of this size.
pub(crate) fn symbol(symbol: &Symbol, center: Vec2, cell: f32, color: Color) -> Shape {
    let width = (cell * 0.06).max(2.0);
    let stamp = |picture| Shape::Stamp { picture, area: square(center, cell * 0.72), color };
    match symbol {
        Symbol::Label(text) => fitted(center, cell, printable(&shortened(text, 3.2)), color),
        Symbol::Triangle => stamp(Picture::Triangle),
        Symbol::Cross => stamp(Picture::Cross),
        Symbol::Square => {
            Shape::Outline { area: square(center, cell * 0.48), radius: 0.0, width, color }
        }
        _ => Shape::ring(center, cell * 0.56, width, color),
    }
}
