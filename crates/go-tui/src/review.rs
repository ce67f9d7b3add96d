//! A review as lines of text.

use go_app::Wording;
use go_core::{Color, Judgement, MoveNumber, Score};
use go_session::View;
use go_tutor::{Mistake, Review};
use go_words::Language;
use unicode_width::UnicodeWidthStr;

use crate::{
    table::{left, right},
    text::heading,
};

/// The graph has at most this many lines, and this many columns on each side of an even game.
const LINES: usize = 40;
const REACH: usize = 20;

/// The game's heading, a graph of the score, and the costliest moves. `view` is of the same line.
pub fn review(view: &View<'_>, review: &Review, judge: Option<&str>, language: Language) -> String {
    let wording = Wording::new(language);
    let leads = review.leads().collect::<Vec<_>>();
    let widest = widest(&leads);
    let line = |(MoveNumber(number), lead): (MoveNumber, Score)| {
        let lead = lead.hundredths();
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
    let graph: String = review.outline(LINES).into_iter().map(line).collect();

    let mistakes: String =
        costliest(view, review, language).into_iter().map(|it| it + "\n").collect();
    let judge = judge.map(|name| wording.judged_by(name) + "\n").unwrap_or_default();
    let losses = average_losses(review, language).join("\n");
    let verdict =
        if mistakes.is_empty() { language.review_clean() } else { language.plain_mistakes() };
    format!(
        "{}{judge}\n{}\n{graph}\n{losses}\n\n{verdict}\n{mistakes}",
        heading(view, language),
        language.plain_graph()
    )
}

/// A line for each of the costliest moves, as far as they are on `view`'s line.
pub(crate) fn costliest(view: &View<'_>, review: &Review, language: Language) -> Vec<String> {
    let wording = Wording::new(language);
    let describe = |mistake: &Mistake| {
        Some(go_words::sentences(
            &wording.step(&view.step(mistake.number)?),
            &wording.mistake(mistake),
        ))
    };
    review.costliest().iter().filter_map(describe).collect()
}

/// A title, and a table of what each side's moves lost in each stage of the game.
pub(crate) fn average_losses(review: &Review, language: Language) -> Vec<String> {
    let wording = Wording::new(language);
    let (title, table) = wording.average_losses(review);
    let labels = [String::new(), wording.side(Color::Black), wording.side(Color::White)];
    let row = |(label, [opening, middle, end]): (String, [String; 3])| {
        left(&label, 6) + &right(&opening, 8) + &right(&middle, 9) + &right(&end, 6)
    };
    [title + ":"].into_iter().chain(labels.into_iter().zip(table).map(row)).collect()
}

/// A table of the judge's best moves, each with as much of its line as `width` has room for.
pub(crate) fn analysis(
    judgement: &Judgement,
    mover: Color,
    width: usize,
    language: Language,
) -> Vec<String> {
    const MOST_MOVES: usize = 5;
    let wording = Wording::new(language);
    let lines = judgement.worthy_candidates().map(|it| it.line.get(1..).unwrap_or_default());
    let row = |([play, lead, chance, visits], line): ([String; 4], &[_])| {
        let mut row =
            left(&play, 4) + &right(&lead, 8) + &right(&chance, 6) + &right(&visits, 7) + " ";
        let room = width.saturating_sub(row.width()) / 4;
        row.extend(line.iter().take(room).map(|&it| format!(" {}", wording.action(it))));
        row.trim_end().to_owned()
    };
    let rows =
        wording.candidates(judgement, mover).into_iter().zip([&[][..]].into_iter().chain(lines));
    rows.take(1 + MOST_MOVES).map(row).collect()
}

/// Black's lead through the game as one row of `width` bars at most. Half height is an even game.
pub(crate) fn bars(review: &Review, width: usize) -> String {
    const BARS: [char; 8] = ['▁', '▂', '▃', '▄', '▅', '▆', '▇', '█'];
    let leads: Vec<_> = review.leads().collect();
    let widest = f64::from(widest(&leads)) / 100.0;
    let step = (review.last_move().0 + 1).div_ceil(width.max(1));
    let bar = |&lead: &Score| BARS[((f64::from(lead) / widest + 1.0) * 3.5).round() as usize];
    // Each bar shows the lead in its stretch that is furthest from the bar before, so no swing is lost.
    let mut last = Score::ZERO;
    let mut bars = String::new();
    for stretch in leads.chunks(step) {
        last = stretch
            .iter()
            .copied()
            .max_by_key(|&lead| (lead - last).hundredths().abs())
            .unwrap_or(last);
        bars.push(bar(&last));
    }
    bars
}

/// The lead that a graph reaches to, in hundredths of a point. A close game is not blown up.
fn widest(leads: &[Score]) -> u32 {
    leads.iter().map(|lead| lead.hundredths().unsigned_abs()).max().unwrap_or(0).max(1000)
}
