//! The count, with the moment at which each part of it appears.

use std::time::Duration;

use go_app::{Language, Wording};
use go_core::{ByColor, Color};
use go_motion::{Fill, Spot};
use go_session::{Phase, View};

use super::board;
use crate::page::{Mark, MarkKind, Tally};

/// How often the table changes while the count runs up.
const INTERVAL: Duration = Duration::from_millis(100);

pub(super) fn fill(view: &View<'_>) -> Fill {
    let mut fill = Fill::default();
    fill.show(view.count(), &view.stones_shown(), Duration::ZERO);
    fill
}

pub(super) fn marks(view: &View<'_>, language: Language) -> Vec<Mark> {
    let Some(count) = view.count() else { return Vec::new() };
    let fill = fill(view);
    let at = |time: Duration, mark| Mark { delay: time.as_millis() as u32, ..mark };
    let points =
        fill.onsets().map(|(point, owner, time)| at(time, board::owned(point, owner, language)));
    let prisoners = fill.prisoner_tracks().filter_map(|(leaves, track)| {
        let Some(Spot::Board(point)) = track.destination else { return None };
        let kind = match track.keyframes.first()?.color {
            Color::Black => MarkKind::BlackPrisoner,
            Color::White => MarkKind::WhitePrisoner,
        };
        Some(at(leaves + track.duration, board::mark(point, kind, language.web_filled_in())))
    });
    let mut all: Vec<Mark> = points.chain(prisoners).collect();
    if view.phase() == Phase::Counting {
        let loose = count.open_regions() | count.unfilled();
        all.extend(board::marks(loose, MarkKind::Alert, &language.web_nobodys()));
    }
    all
}

pub(super) fn left_in_lid(view: &View<'_>, side: Color) -> u32 {
    let slots = fill(view)
        .prisoner_tracks()
        .filter_map(|(_, track)| match track.keyframes.first()?.to {
            Spot::Lid { captor, slot } if captor == side => Some(slot),
            _ => None,
        })
        .min();
    slots.unwrap_or(view.stones_shown().captures(side))
}

pub(super) fn tally(view: &View<'_>, verdict: String, language: Language) -> Option<Tally> {
    let count = view.count()?;
    let wording = Wording::new(language);
    let fill = fill(view);
    let rows = wording.tally(ByColor::from_fn(|side| count.tally(side)));
    let figures = |time| {
        let rows = wording.tally(ByColor::from_fn(|side| fill.tally(count, side, time)));
        rows.into_iter().map(|it| [it.figures.black, it.figures.white]).collect()
    };
    let times = (0..).map(|step| INTERVAL * step).take_while(|&time| fill.is_moving(time));
    Some(Tally {
        heading: wording.count_heading(count),
        rows: rows.into_iter().map(|it| [it.label, it.figures.black, it.figures.white]).collect(),
        verdict,
        steps: times.map(figures).collect(),
        interval: INTERVAL.as_millis() as u32,
        meanwhile: language.still_counting(),
    })
}
