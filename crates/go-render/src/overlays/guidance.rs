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

    let frame = |point| square(grid.center(point), grid.cell * 1.06);
    let mut shapes = Vec::from_iter(
        cursor.map(|it| Shape::outline(frame(it), grid.cell * 0.14, width, ink::VARIATION)),
    );
    if app.view().is_none_or(|view| view.count().is_some()) {
        return Some(shapes);
    }
    if let Some(point) = pointed
        && app.shown_lesson().is_some_and(|it| it.exercise().is_pointing())
    {
        shapes.push(Shape::ring(grid.center(point), grid.cell * 0.5, width, ink::VARIATION));
    }
    if let Some(coach) = app.shown_match().map(|open| open.coach()) {
        // The stone that has just been played is under the pointer too, and should land in peace.
        let is_landing = pointed == last_move(app) && goban.is_moving();
        let shows_liberties = coach.coaching().has(Aid::Liberties) && !is_landing;
        if let Some(point) = pointed.filter(|&it| shows_liberties && board.get(it).is_some()) {
            let liberties = board.liberties(&board.chain(point));
            let center = subject.stone_centers().get(&point).copied().unwrap_or(grid.center(point));
            shapes.extend(
                liberties
                    .iter()
                    .map(|it| Shape::disc(grid.center(it), grid.cell * 0.26, ink::VARIATION)),
            );
            shapes.push(Shape::disc(center, grid.cell * 0.56, ink::VARIATION));
            shapes.push(Shape::word(
                center,
                liberties.len(),
                grid.cell * 0.34,
                ink::of(Side::White),
            ));
        }
    }
    Some(shapes)
}
