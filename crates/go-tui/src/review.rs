//! A review as lines of text.

use go_app::Wording;
use go_core::{MoveNumber, Score};
use go_session::View;
use go_tutor::Review;
use go_words::Language;

use crate::{messages::Messages, text::heading};

/// The graph has about this many lines, and this many columns on each side of an even game.
const LINES: usize = 20;
const REACH: usize = 20;

/// The game's heading, a graph of the score, and the costliest moves. `view` is of the same line.
#[doc(hidden)]
pub fn review(view: &View<'_>, review: &Review, language: Language) -> String {
    let wording = Wording::new(language);
    let leads = review.leads().collect::<Vec<_>>();
    let widest =
        leads.iter().map(|lead| lead.hundredths().unsigned_abs()).max().unwrap_or(0).max(1000);
    let line = |number: usize| {
        let lead = leads[number].hundredths();
        let length =
            (u64::from(lead.unsigned_abs()) * REACH as u64).div_ceil(widest.into()) as usize;
        let (white, black) = if lead < 0 {
            ("O".repeat(length), String::new())
        } else {
            (String::new(), "X".repeat(length))
        };
        let margin = wording.score(Score::from_hundredths(lead.abs()));
        format!(
            "{number:>4} {white:>REACH$}|{black:<REACH$} {}+{margin}\n",
            if lead < 0 { 'W' } else { 'B' }
        )
    };
    let last = leads.len().saturating_sub(1);
    let shown =
        (0..last).step_by(last.div_ceil(LINES).max(1)).chain((!leads.is_empty()).then_some(last));
    let graph: String = shown.map(line).collect();

    let describe = |number: MoveNumber| {
        Some(format!(
            "{}. {}\n",
            wording.step(&view.step(number)?),
            wording.mistake(&review.mistake(number)?)
        ))
    };
    let mistakes: String = review.costliest().iter().filter_map(|it| describe(it.number)).collect();
    let verdict =
        if mistakes.is_empty() { language.plain_no_mistakes() } else { language.plain_mistakes() };
    format!(
        "{}\n{}\n{graph}\n{verdict}\n{mistakes}",
        heading(view, language),
        language.plain_graph()
    )
}
