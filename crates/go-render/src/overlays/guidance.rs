//! Where to look: the last move, the pointer, and what the coach or a lesson points at.

use std::cell::LazyCell;

use go_core::PointSet;
use go_motion::{Pose, Spot};
use go_tutor::Aid;

use super::{Subject, notes};
use crate::{
    board::{Shape, ghost, square},
    prelude::*,
};

const GHOST_OPACITY: f32 = 0.45;

fn last_move(app: &Controller) -> Option<Point> {
    app.view().filter(|view| view.count().is_none())?.last_step()?.play.action.point()
}

pub(super) fn last_move_and_ghost(subject: &Subject) -> Option<Vec<Shape>> {
    let &Subject { app, scene, goban, grid, pointed, .. } = subject;
    let last = last_move(app).filter(|&point| !notes::covers(subject, point)).map(Spot::Board);
    let ring = goban.poses.iter().rfind(|pose| Some(pose.to) == last).map(|pose| {
        let disc = grid.disc(pose);
        Shape::ring(
            disc.center.into(),
            disc.diameter * 0.5,
            grid.stroke(0.05),
            ink::of(!pose.color),
        )
    });
    let is_refused = |point| scene.refused().is_some_and(|it| it.reason.point() == point);
    let ghost = pointed.filter(|&point| !is_refused(point)).and_then(|point| {
        let mut pose = Pose::resting(app.stone_for_click(point)?, Spot::Board(point));
        pose.opacity = GHOST_OPACITY;
        Some(ghost(&pose, grid))
    });
    Some(ring.into_iter().chain(ghost).collect())
}

pub(super) fn paint(subject: &Subject) -> Option<Vec<Shape>> {
    let &Subject { app, goban, grid, cursor, pointed, .. } = subject;
    let board = goban.position().board();
    let width = grid.stroke(0.055);
    let centers = LazyCell::new(|| subject.stone_centers());
    let center = |point| centers.get(&point).copied().unwrap_or(grid.center(point));
    let dot = |point, color| Shape::disc(grid.center(point), grid.cell * 0.26, color);
    let pointing_at = |stones: PointSet, points: PointSet, color| {
        let ring = move |stone| Shape::ring(center(stone), grid.cell * 1.01, width, color);
        let dots = (points & board.vacant()).iter().map(move |point| dot(point, color));
        (stones & board.occupied()).iter().map(ring).chain(dots)
    };
    let frame = |point| square(grid.center(point), grid.cell * 1.06);
    let mut shapes = Vec::from_iter(
        cursor.map(|it| Shape::outline(frame(it), grid.cell * 0.14, width, ink::VARIATION)),
    );
    if app.view().is_none_or(|view| view.count().is_some()) {
        return Some(shapes);
    }
    let mut hinted = PointSet::EMPTY;
    if let Some(exercise) = app.shown_lesson().map(|session| session.exercise()) {
        shapes.extend(pointing_at(exercise.picked(), exercise.picked(), ink::BEST));
        let ring = |point| Shape::ring(grid.center(point), grid.cell * 0.5, width, ink::VARIATION);
        shapes.extend(pointed.filter(|_| exercise.is_pointing()).map(ring));
        hinted = exercise.hinted();
    }
    if let Some(coach) = app.shown_match().map(|open| open.coach()) {
        shapes.extend(pointing_at(coach.stones_in_atari(), PointSet::EMPTY, ink::ALERT));
        match coach.advice().next() {
            Some(hint) if hint.is_hint() => {
                shapes.extend(pointing_at(hint.stones(), PointSet::EMPTY, ink::BEST));
                hinted = hint.points();
            }
            Some(advice) => {
                shapes.extend(pointing_at(advice.stones(), advice.points(), ink::ALERT))
            }
            None => {}
        }
        // The stone that has just been played is under the pointer too, and should land in peace.
        let is_landing = pointed == last_move(app) && goban.is_moving();
        let shows_liberties = coach.coaching().has(Aid::Liberties) && !is_landing;
        if let Some(point) = pointed.filter(|&it| shows_liberties && board.get(it).is_some()) {
            let liberties = board.liberties(&board.chain(point));
            shapes.extend(pointing_at(PointSet::EMPTY, liberties, ink::VARIATION));
            shapes.push(Shape::disc(center(point), grid.cell * 0.56, ink::VARIATION));
            shapes.push(Shape::word(
                center(point),
                liberties.len(),
                grid.cell * 0.34,
                ink::of(Side::White),
            ));
        }
    }
    for point in hinted.iter() {
        shapes.push(Shape::ring(grid.center(point), grid.cell * 0.8, width * 1.4, ink::BEST));
        shapes.push(dot(point, ink::BEST));
    }
    Some(shapes)
}
