//! What a replay or a lesson draws on its stones and points: move numbers, marks, and where variations go.

use bevy::{platform::collections::HashMap, prelude::*};
use go_app::Screen;
use go_core::{Mark, Point, Symbol};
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
        || model.exercise().is_some_and(|it| it.marks().iter().any(|mark| mark.point == point))
}

/// The middle of each stone that rests on a point or is falling onto it.
pub(super) fn stones(subject: &Subject<'_>) -> HashMap<Point, Vec2> {
    let place = |pose: &Pose| match pose.from {
        Spot::Board(point) if pose.to == pose.from => {
            Some((point, Placed::new(pose, subject.layout).center))
        }
        _ => None,
    };
    subject.poses.iter().filter_map(place).collect()
}

fn fitted(center: Vec2, cell: f32, text: String, color: Color) -> Shape {
    let size = cell * (0.76 / width_in_ems(&text)).min(0.5);
    Shape::Word { center, text, size, color }
}

pub(super) fn paint_numbers(subject: &Subject<'_>) -> Vec<Shape> {
    let Some(view) = replay(subject.model).filter(|_| subject.model.studying.shows_numbers) else {
        return Vec::new();
    };
    let grid = &subject.layout.grid;
    let board = view.position().board();
    let stones = stones(subject);
    let mut shapes = Vec::new();
    // The oldest first, so that a step leaves most of the list as it was.
    for (point, number) in view.numbered_stones().into_iter().rev() {
        let stone = board.get(point).zip(stones.get(&point).copied());
        let Some((color, center)) = stone.filter(|_| !is_marked(&view, point)) else { continue };
        let ink = match (number == view.number(), color) {
            (true, go_core::Color::Black) => palette::GLINT,
            (true, go_core::Color::White) => palette::REFUSAL,
            (false, _) => palette::ink(color.opponent()),
        };
        shapes.push(fitted(center, grid.cell, number.to_string(), ink));
    }
    shapes
}

pub(super) fn paint_marks(subject: &Subject<'_>) -> Vec<Shape> {
    if let Some(exercise) = subject.model.exercise() {
        return marks(&exercise.marks(), subject);
    }
    let Some(view) = replay(subject.model) else { return Vec::new() };
    let grid = &subject.layout.grid;
    let board = view.position().board();
    let mut shapes = Vec::new();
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

    shapes.extend(marks(view.marks(), subject));
    shapes
}

fn marks(marks: &[Mark], subject: &Subject<'_>) -> Vec<Shape> {
    let grid = &subject.layout.grid;
    let board = subject.model.scene.position().board();
    let mut shapes = Vec::new();
    let stones = if marks.is_empty() { default() } else { stones(subject) };
    for mark in marks.iter().take(2 * usize::from(board.size().area())) {
        let stone = board.get(mark.point).zip(stones.get(&mark.point).copied());
        let center = stone.map_or(grid.center(mark.point), |(_, center)| center);
        let color = palette::ink(stone.map_or(go_core::Color::Black, |(it, _)| it.opponent()));
        // Or a lesson's circle would pass for the ring on the last move.
        let color =
            if stone.is_none() && subject.model.is_learning() && mark.symbol == Symbol::Circle {
                palette::VARIATION
            } else {
                color
            };
        if stone.is_none() {
            shapes.push(Shape::disc(
                center,
                grid.cell * 0.66,
                palette::board(subject.model.app.settings().wood),
            ));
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
