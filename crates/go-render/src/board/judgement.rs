//! What a judge sees on the board: who owns what, and the moves that it would make.

use bevy::prelude::*;
use go_core::{Candidate, Color as Side};
use go_session::View;

use super::Subject;
use crate::{
    art::Picture,
    canvas::{Shape, square},
    palette,
};

/// A point that leans less than this to either side is left unmarked.
const LEAST_OWNED: f32 = 0.25;
const MOST_CANDIDATES: usize = 4;

pub(super) fn paint(subject: &Subject<'_>) -> Vec<Shape> {
    let Some(view) = subject.model.app.view().filter(|view| view.count().is_none()) else {
        return Vec::new();
    };
    [ownership(subject, &view), advice(subject, &view).unwrap_or_default()].concat()
}

/// The surer, the larger. A stone is marked only if it is likely to be lost.
fn ownership(subject: &Subject<'_>, view: &View<'_>) -> Vec<Shape> {
    let grid = &subject.layout.grid;
    let board = view.position().board();
    let points = subject.model.app.ownership().into_iter().flat_map(|ownership| ownership.iter());
    // On an empty board it is all chance.
    let is_begun = !board.occupied().is_empty();
    let shown = points
        .filter(|_| is_begun)
        .filter(|&(point, owner, share)| share > LEAST_OWNED && board.get(point) != Some(owner));
    shown
        .map(|(point, owner, share)| {
            let side = grid.cell * 0.4 * share;
            Shape::Block {
                area: square(grid.center(point), side),
                radius: side * 0.16,
                color: palette::ink(owner),
            }
        })
        .collect()
}

/// After a costly move, the better one. Elsewhere, the choices for the next, each with its lead.
fn advice(subject: &Subject<'_>, view: &View<'_>) -> Option<Vec<Shape>> {
    let review = subject.model.app.review()?;
    let grid = &subject.layout.grid;
    let number = review.number_at(view.node())?;
    if let Some(mistake) = review.mistake(number) {
        let ring = |(point, color)| {
            Shape::ring(grid.center(point), grid.cell, (grid.cell * 0.11).max(3.0), color)
        };
        let rings = [(mistake.play.action, palette::BOARD_ALERT), (mistake.better, palette::BEST)];
        return Some(
            rings
                .into_iter()
                .filter_map(|(action, color)| Some((action.point()?, color)))
                .map(ring)
                .collect(),
        );
    }
    let candidates = &review.judgement(number)?.candidates;
    let mover = review.mover_after(number).unwrap_or(view.position().to_move());
    let lead_of = |it: &Candidate| {
        (f64::from(it.lead) * if mover == Side::Black { 1.0 } else { -1.0 }).round()
    };
    // A move that looks better than the judge's choice has not been looked into enough to be believed.
    let best = candidates.first()?;
    let shown = candidates
        .iter()
        .filter(|it| it.effort >= best.effort / 10 && lead_of(it) <= lead_of(best))
        .take(MOST_CANDIDATES);
    if let Some(candidate) =
        shown.clone().find(|it| subject.hovered.is_some() && it.action().point() == subject.hovered)
    {
        return Some(variation(subject, candidate, mover));
    }
    let mut shapes = Vec::new();
    for (rank, candidate) in shown.enumerate() {
        let Some(center) = candidate.action().point().map(|point| grid.center(point)) else {
            continue;
        };
        shapes.push(Shape::disc(
            center,
            grid.cell * 0.8,
            if rank == 0 { palette::BEST } else { palette::VARIATION },
        ));
        let text = format!("{:+}", lead_of(candidate) as i64).replace('-', "−").replace("+0", "0");
        shapes.push(Shape::Word {
            center,
            text,
            size: grid.cell * 0.32,
            color: palette::ink(Side::White),
        });
    }
    Some(shapes)
}

fn variation(subject: &Subject<'_>, candidate: &Candidate, mut color: Side) -> Vec<Shape> {
    let grid = &subject.layout.grid;
    let mut shapes = Vec::new();
    for (action, number) in candidate.line.iter().zip(1..=12) {
        if let Some(center) = action.point().map(|point| grid.center(point)) {
            shapes.push(Shape::disc(center, grid.cell, palette::VARIATION));
            shapes.push(Shape::Sprite {
                picture: Picture::stone(color, 0),
                center,
                side: grid.cell * 0.88,
                opacity: 1.0,
            });
            shapes.push(Shape::Word {
                center,
                text: number.to_string(),
                size: grid.cell * 0.42,
                color: palette::ink(color.opponent()),
            });
        }
        color = color.opponent();
    }
    shapes
}
