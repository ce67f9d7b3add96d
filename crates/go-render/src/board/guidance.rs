//! What the coach and a lesson point at, and the point that the keyboard has chosen.

use bevy::prelude::*;
use go_core::{Point, PointSet};
use go_tutor::Aid;

use super::{Subject, notes::stones};
use crate::{
    canvas::{Shape, square},
    palette,
};

pub(super) fn paint(subject: &Subject<'_>) -> Vec<Shape> {
    let model = subject.model;
    let grid = &subject.layout.grid;
    let mut shapes = Vec::new();
    let board = model.scene.position().board();
    let width = (grid.cell * 0.055).max(2.0);
    let centers = std::cell::LazyCell::new(|| stones(subject));
    let ring = |point: Point, color| {
        let center = centers.get(&point).copied().unwrap_or(grid.center(point));
        Shape::ring(center, grid.cell * 1.01, width, color)
    };
    let dot = |point, color| Shape::disc(grid.center(point), grid.cell * 0.26, color);
    if let Some(point) = model.aim.filter(|_| model.question.is_none()) {
        let area = square(grid.center(point), grid.cell * 1.06);
        shapes.push(Shape::Outline {
            area,
            radius: grid.cell * 0.14,
            width,
            color: palette::VARIATION,
        });
    }
    let mut point_at = |stones: PointSet, points: PointSet, color| {
        shapes.extend((stones & board.occupied()).iter().map(|it| ring(it, color)));
        shapes.extend((points & board.vacant()).iter().map(|it| dot(it, color)));
    };
    let mut hinted = PointSet::EMPTY;

    if let Some(exercise) = model.exercise().filter(|it| it.view().count().is_none()) {
        point_at(exercise.picked(), exercise.picked(), palette::BEST);
        hinted = exercise.hinted();
    }
    let Some(view) = model.app.view().filter(|view| view.count().is_none()) else { return shapes };
    if let Some(coach) = model.app.coach() {
        point_at(coach.stones_in_atari(), PointSet::EMPTY, palette::BOARD_ALERT);
        if let Some(advice) = coach.advice().next() {
            match advice.is_hint() {
                true => {
                    point_at(advice.stones(), PointSet::EMPTY, palette::BEST);
                    hinted = advice.points();
                }
                false => point_at(advice.stones(), advice.points(), palette::BOARD_ALERT),
            }
        }
        let is_last =
            |point: &Point| view.last_step().and_then(|it| it.play.action.point()) == Some(*point);
        let is_shown = |point: &Point| {
            coach.coaching().has(Aid::Liberties) && !(is_last(point) && model.scene.is_moving())
        };
        if let Some(point) = subject.hovered.filter(|it| is_shown(it) && board.get(*it).is_some()) {
            let liberties = board.liberties(&board.chain(point));
            point_at(PointSet::EMPTY, liberties, palette::VARIATION);
            let center = centers.get(&point).copied().unwrap_or(grid.center(point));
            shapes.push(Shape::disc(center, grid.cell * 0.56, palette::VARIATION));
            let text = liberties.len().to_string();
            shapes.push(Shape::Word {
                center,
                text,
                size: grid.cell * 0.34,
                color: palette::ink(go_core::Color::White),
            });
        }
    }
    if let Some(point) =
        subject.hovered.filter(|_| model.exercise().is_some_and(|it| it.is_pointing()))
    {
        shapes.push(Shape::ring(grid.center(point), grid.cell * 0.5, width, palette::VARIATION));
    }
    for point in hinted.iter() {
        shapes.extend([
            Shape::ring(grid.center(point), grid.cell * 0.8, width * 1.4, palette::BEST),
            dot(point, palette::BEST),
        ]);
    }
    shapes
}
