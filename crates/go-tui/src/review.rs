//! A review as lines of text.

use go_app::{ReviewSummary, Wording};
use go_core::{MoveNumber, Score};
use go_session::View;
use go_words::Language;

use crate::{table, text::heading};

/// The graph has at most this many lines, and this many columns on each side of an even game.
const LINES: usize = 40;
const REACH: usize = 20;

/// The game's heading, a graph of the score, and the costliest moves. `view` is of the same line.
pub fn review(view: &View<'_>, review: &ReviewSummary, language: Language) -> String {
    let mut lines = vec![review.judge.clone(), String::new(), language.plain_graph()];
    for (MoveNumber(number), lead) in review.outline(LINES) {
        let length =
            (f64::from(lead).abs() / f64::from(review.reach) * REACH as f64).ceil() as usize;
        let (white, black, leader) = match lead < Score::ZERO {
            true => ("O".repeat(length), String::new(), 'W'),
            false => (String::new(), "X".repeat(length), 'B'),
        };
        let margin = Wording::new(language).score(Score::from_hundredths(lead.hundredths().abs()));
        lines.push(format!("{number:>4} {white:>REACH$}|{black:<REACH$} {leader}+{margin}"));
    }
    lines.push(String::new());
    lines.extend(review.losses.iter().flat_map(|it| table::rows(it, 79)));
    lines.push(String::new());
    lines.push(review.state.clone());
    lines.extend(review.costliest.iter().map(|it| it.offer.label.clone()));
    heading(view, language) + &lines.join("\n") + "\n"
}

/// Black's lead through the game as one row of `width` bars at most. Half height is an even game.
pub(crate) fn bars(review: &ReviewSummary, width: usize) -> String {
    const BARS: [char; 8] = ['▁', '▂', '▃', '▄', '▅', '▆', '▇', '█'];
    // Each bar shows the lead in its stretch that is furthest from the bar before, so no swing is lost.
    let mut last = Score::ZERO;
    let mut bars = String::new();
    for stretch in review.leads.chunks(review.positions.div_ceil(width)) {
        let swing = |lead: &Score| (*lead - last).hundredths().abs();
        last = stretch.iter().copied().max_by_key(swing).unwrap_or(last);
        bars.push(BARS[((f64::from(last) / f64::from(review.reach) + 1.0) * 3.5).round() as usize]);
    }
    bars
}
