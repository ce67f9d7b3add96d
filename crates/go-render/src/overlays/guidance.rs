//! Where to look: the last move, the pointer, and the liberties of the chain under it.

use go_app::Aid;
use go_motion::{Pose, Spot};

use super::{Subject, notes};
use crate::{
    board::{Shape, ghost, square},
    prelude::*,
};

const GHOST_OPACITY: f32 = 0.45;

fn last_move(app: &Controller) -> Option<Point> {
    app.view().filter(|view| view.count().is_none())?.last_step()?.play.action.point()
}

pub(super) fn last_move_and_ghost(subject: &Subject, shapes: &mut Vec<Shape>) {
    let &Subject { app, scene, goban, grid, pointed, .. } = subject;
    let last = last_move(app).filter(|&point| !notes::covers(subject, point)).map(Spot::Board);
    if let Some(pose) = goban.poses.iter().rfind(|pose| Some(pose.to) == last) {
        let disc = grid.disc(pose);
        let color = ink::of(!pose.color);
        shapes.push(Shape::ring(disc.center.into(), disc.diameter * 0.5, grid.stroke(0.05), color));
    }
    if let Some(point) = pointed
        && let Some(color) = app.stone_for_click(point)
        && scene.refused().is_none_or(|it| it.reason.point() != point)
    {
        let mut pose = Pose::resting(color, Spot::Board(point));
        pose.opacity = GHOST_OPACITY;
        shapes.push(ghost(&pose, grid));
    }
}

pub(super) fn paint(subject: &Subject, shapes: &mut Vec<Shape>) {
    let &Subject { app, goban, grid, cursor, pointed, .. } = subject;
    let board = goban.position().board();
    let width = grid.stroke(0.055);

    if let Some(point) = cursor {
        let frame = square(grid.center(point), grid.cell * 1.06);
        shapes.push(Shape::outline(frame, grid.cell * 0.14, width, ink::VARIATION));
    }
    let Some(point) = pointed else { return };
    if app.view().is_none_or(|view| view.count().is_some()) {
        return;
    }
    if app.shown_lesson().is_some_and(|it| it.exercise().is_pointing()) {
        shapes.push(Shape::ring(grid.center(point), grid.cell * 0.5, width, ink::VARIATION));
    }
    let is_aided = app.shown_match().is_some_and(|it| it.coach().coaching().has(Aid::Liberties));
    // The stone that has just been played is under the pointer too, and should land in peace.
    let is_landing = pointed == last_move(app) && goban.is_moving();
    if !is_aided || is_landing || board.get(point).is_none() {
        return;
    }
    let liberties = board.liberties(&board.chain(point));
    for liberty in liberties.iter() {
        shapes.push(Shape::disc(grid.center(liberty), grid.cell * 0.26, ink::VARIATION));
    }
    let center = subject.stone_centers().get(&point).copied().unwrap_or(grid.center(point));
    shapes.push(Shape::disc(center, grid.cell * 0.56, ink::VARIATION));
    shapes.push(Shape::word(center, liberties.len(), grid.cell * 0.34, ink::of(Side::White)));
}
