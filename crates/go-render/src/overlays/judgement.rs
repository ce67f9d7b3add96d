//! The moves that a judge would make.

use go_core::{Candidate, Judgement, Score};
use go_session::View;

use go_words::width_in_ems;

use super::Subject;
use crate::{
    Grid,
    board::{Shape, square},
    prelude::*,
};

/// A review has looked at each position only briefly.
const MOST_IN_A_REVIEW: usize = 4;
const LONGEST_VARIATION: usize = 12;

pub(super) fn paint(subject: &Subject) -> Option<Vec<Shape>> {
    let view = subject.app.view().filter(|view| view.count().is_none())?;
    advice(subject, &view)
}

/// The choices for the next move: those of the analysis, or else the review's, except after a mistake.
fn advice(subject: &Subject, view: &View) -> Option<Vec<Shape>> {
    let open = subject.app.shown_replay()?;
    if open.is_analysing() {
        let judgement = open.analysis()?;
        let shown = judgement.worthy_candidates().collect();
        return Some(candidates(subject, judgement, shown, view.position().to_move(), true));
    }
    let review = open.review()?;
    let number = review.number_at(view.node()).filter(|&it| review.mistake(it).is_none())?;
    let judgement = review.judgement(number)?;
    let mover = review.mover_after(number).unwrap_or(view.position().to_move());
    // A move that looks better than the judge's choice has not been looked into enough to be believed.
    let best = judgement.candidates.first()?;
    let is_believed = |it: &&Candidate| {
        it.effort >= best.effort / 10 && loss(judgement, it, mover) >= Score::ZERO
    };
    let shown = judgement.candidates.iter().filter(is_believed).take(MOST_IN_A_REVIEW).collect();
    Some(candidates(subject, judgement, shown, mover, false))
}

fn loss(judgement: &Judgement, candidate: &Candidate, mover: Side) -> Score {
    match mover {
        Side::Black => judgement.lead - candidate.lead,
        Side::White => candidate.lead - judgement.lead,
    }
}

/// Each is a disc with the mover's lead after it. The one under the pointer shows its line instead.
fn candidates(
    &Subject { app, grid, pointed, .. }: &Subject,
    judgement: &Judgement,
    shown: Vec<&Candidate>,
    mover: Side,
    has_visits: bool,
) -> Vec<Shape> {
    if let Some(candidate) =
        shown.iter().find(|it| pointed.is_some() && it.action().point() == pointed)
    {
        return variation(grid, candidate, mover);
    }
    let mut shapes = Vec::new();
    for (rank, candidate) in shown.into_iter().enumerate() {
        let Some(center) = candidate.action().point().map(|point| grid.center(point)) else {
            continue;
        };
        let color = match loss(judgement, candidate, mover).hundredths() {
            _ if rank == 0 => ink::VARIATION,
            ..50 => ink::BEST,
            50..150 => ink::FAIR,
            150..300 => ink::DOUBTFUL,
            300..600 => ink::POOR,
            _ => ink::ALERT,
        };
        let label = |down: f32, text: String, size: f32| {
            let size = grid.cell * size.min(0.82 / width_in_ems(&text));
            Shape::word(center + Vec2::Y * grid.cell * down, text, size, ink::of(Side::White))
        };
        let lead = app.wording().lead_for(mover, candidate.lead);
        shapes.push(Shape::disc(center, grid.cell * 0.94, color));
        shapes.push(label(if has_visits { -0.1 } else { 0.0 }, lead, 0.32));
        shapes
            .extend(has_visits.then(|| label(0.22, app.wording().visits(candidate.effort), 0.24)));
    }
    shapes
}

/// The line ends before a move that would hide an earlier one.
fn variation(grid: &Grid, candidate: &Candidate, mut color: Side) -> Vec<Shape> {
    let mut shapes = Vec::new();
    for (index, action) in candidate.line.iter().take(LONGEST_VARIATION).enumerate() {
        if let Some(center) = action.point().map(|point| grid.center(point)) {
            if candidate.line[..index].contains(action) {
                break;
            }
            shapes.push(Shape::disc(center, grid.cell, ink::VARIATION));
            shapes.push(Shape::image(Picture::stone(color, 0), square(center, grid.cell * 0.88)));
            shapes.push(Shape::word(center, index + 1, grid.cell * 0.42, ink::of(!color)));
        }
        color = !color;
    }
    shapes
}
