//! A review as lines of text.

use go_app::Wording;
use go_core::Score;
use go_session::View;
use go_tutor::{Mistake, Review};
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
    let widest = widest(&leads);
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

    let mistakes: String = costliest(view, review, language)
        .into_iter()
        .map(|line| {
            line + "
"
        })
        .collect();
    let verdict =
        if mistakes.is_empty() { language.plain_no_mistakes() } else { language.plain_mistakes() };
    format!(
        "{}\n{}\n{graph}\n{verdict}\n{mistakes}",
        heading(view, language),
        language.plain_graph()
    )
}

/// A line for each of the costliest moves, as far as they are on `view`'s line.
pub(crate) fn costliest(view: &View<'_>, review: &Review, language: Language) -> Vec<String> {
    let wording = Wording::new(language);
    let describe = |mistake: &Mistake| {
        Some(format!("{}. {}", wording.step(&view.step(mistake.number)?), wording.mistake(mistake)))
    };
    review.costliest().iter().filter_map(describe).collect()
}

/// Black's lead through the game as one row of `width` bars at most. Half height is an even game.
pub(crate) fn bars(review: &Review, width: usize) -> String {
    const BARS: [char; 8] = ['▁', '▂', '▃', '▄', '▅', '▆', '▇', '█'];
    let leads: Vec<_> = review.leads().collect();
    let widest = f64::from(widest(&leads)) / 100.0;
    let step = (review.last_move().0 + 1).div_ceil(width.max(1));
    let bar = |&lead: &Score| BARS[((f64::from(lead) / widest + 1.0) * 3.5).round() as usize];
    leads.iter().step_by(step).map(bar).collect()
}

/// The lead that a graph reaches to, in hundredths of a point. A close game is not blown up.
fn widest(leads: &[Score]) -> u32 {
    leads.iter().map(|lead| lead.hundredths().unsigned_abs()).max().unwrap_or(0).max(1000)
}
