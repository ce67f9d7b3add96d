//! What a judge sees on the board: who owns what, and the moves that it would make.

use go_core::Candidate;
use go_session::View;

use super::Subject;
use crate::{
    Grid,
    board::{Shape, square},
    prelude::*,
};

/// A point that leans less than this to either side is left unmarked.
const LEAST_OWNED: f32 = 0.25;
const MOST_CANDIDATES: usize = 4;

pub(super) fn paint(subject: &Subject) -> Option<Vec<Shape>> {
    let view = subject.app.view().filter(|view| view.count().is_none())?;
    Some(
        [ownership(subject, &view), advice(subject, &view)]
            .into_iter()
            .flatten()
            .flatten()
            .collect(),
    )
}

/// A square is larger the surer the judge is. A stone is marked only if it is likely to be lost.
fn ownership(&Subject { app, grid, .. }: &Subject, view: &View) -> Option<Vec<Shape>> {
    let board = view.position().board();
    // On an empty board it is all chance.
    let points = app.ownership().filter(|_| !board.occupied().is_empty())?.iter();
    let shown = points
        .filter(|&(point, owner, share)| share > LEAST_OWNED && board.get(point) != Some(owner));
    let mark = |(point, owner, share)| {
        let side = grid.cell * 0.4 * share;
        Shape::block(square(grid.center(point), side), side * 0.16, ink::of(owner))
    };
    Some(shown.map(mark).collect())
}

/// After a costly move it shows the better one, and elsewhere the choices for the next, with their leads.
fn advice(&Subject { app, grid, pointed, .. }: &Subject, view: &View) -> Option<Vec<Shape>> {
    let review = app.shown_replay()?.review()?;
    let number = review.number_at(view.node())?;
    if let Some(mistake) = review.mistake(number) {
        let ring = |(action, color): (go_core::Action, _)| {
            Some(Shape::ring(grid.center(action.point()?), grid.cell, grid.stroke(0.11), color))
        };
        let moves = [(mistake.play.action, ink::ALERT), (mistake.better, ink::BEST)];
        return Some(moves.into_iter().filter_map(ring).collect());
    }
    let candidates = &review.judgement(number)?.candidates;
    let mover = review.mover_after(number).unwrap_or(view.position().to_move());
    let sign = if mover == Side::Black { 1.0 } else { -1.0 };
    let lead_of = |it: &Candidate| (f64::from(it.lead) * sign).round() as i64;
    // A move that looks better than the judge's choice has not been looked into enough to be believed.
    let best = candidates.first()?;
    let is_believed =
        |it: &&Candidate| it.effort >= best.effort / 10 && lead_of(it) <= lead_of(best);
    let shown = candidates.iter().filter(is_believed).take(MOST_CANDIDATES);
    if let Some(candidate) =
        shown.clone().find(|it| pointed.is_some() && it.action().point() == pointed)
    {
        return Some(variation(grid, candidate, mover));
    }
    let mut shapes = Vec::new();
    for (rank, candidate) in shown.enumerate() {
        let Some(center) = candidate.action().point().map(|point| grid.center(point)) else {
            continue;
        };
        let lead = format!("{:+}", lead_of(candidate)).replace('-', "−").replace("+0", "0");
        shapes.push(Shape::disc(
            center,
            grid.cell * 0.8,
            if rank == 0 { ink::BEST } else { ink::VARIATION },
        ));
        shapes.push(Shape::word(center, lead, grid.cell * 0.32, ink::of(Side::White)));
    }
    Some(shapes)
}

fn variation(grid: &Grid, candidate: &Candidate, mut color: Side) -> Vec<Shape> {
    let mut shapes = Vec::new();
    for (action, number) in candidate.line.iter().zip(1..=12) {
        if let Some(center) = action.point().map(|point| grid.center(point)) {
            shapes.push(Shape::disc(center, grid.cell, ink::VARIATION));
            shapes.push(Shape::image(Picture::stone(color, 0), square(center, grid.cell * 0.88)));
            shapes.push(Shape::word(center, number, grid.cell * 0.42, ink::of(!color)));
        }
        color = !color;
    }
    shapes
}
