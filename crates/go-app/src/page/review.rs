//! What a review and an analysis say.

use go_core::{Color, Judgement, MoveNumber, Score};
use go_session::Seek;
use go_tutor::{Review, Stage};
use go_words::{Language, sentences};

use super::{Row, Table};
use crate::{Offer, UserAction, Wording, offer::offer};

/// The lead that reaches the graph's edge is a multiple of this, in hundredths of a point.
const REACH_STEP: u32 = 1000;
const MOST_CANDIDATES: usize = 5;

/// A review as a whole.
#[derive(Clone, Debug, PartialEq)]
pub struct ReviewSummary {
    /// Black's lead in each position that has been judged so far.
    pub leads: Vec<Score>,
    /// How many positions there are.
    pub positions: usize,
    /// The one that is on the board, unless that is in a variation.
    pub shown: Option<MoveNumber>,
    /// The lead at either edge of a graph. A close game is not blown up.
    pub reach: Score,
    /// Who has judged, if that is known.
    pub judge: String,
    /// How far it has got, or else a heading for the costliest moves.
    pub state: String,
    /// The costliest moves, once it is complete.
    pub costliest: Vec<CostlyMove>,
    /// What each side's moves lost on average, once it is complete.
    pub losses: Option<Table>,
}

/// One of a review's costliest moves.
#[derive(Clone, Debug, PartialEq)]
pub struct CostlyMove {
    /// Its number.
    pub number: MoveNumber,
    /// Who played it.
    pub color: Color,
    /// What it lost, as in "−12".
    pub cost: String,
    /// It goes there. Its label says what was played and lost, why, and what was better.
    pub offer: Offer,
}

impl ReviewSummary {
    /// `judge` is the name of the review's judge.
    pub fn of(review: &Review, judge: Option<&str>, words: Language) -> ReviewSummary {
        ReviewSummary::of_side(review, None, judge, words)
    }

    /// With a side, it names only that side's mistakes, and more of them.
    pub fn of_side(
        review: &Review,
        side: Option<Color>,
        judge: Option<&str>,
        words: Language,
    ) -> ReviewSummary {
        let wording = Wording::new(words);
        let leads: Vec<Score> = review.leads().collect();
        let positions = review.last_move().0 + 1;
        let widest = leads.iter().map(|it| it.hundredths().unsigned_abs()).fold(1, u32::max);
        let mut summary = ReviewSummary {
            reach: Score::from_hundredths(widest.next_multiple_of(REACH_STEP) as i32),
            judge: judge
                .filter(|name| !name.is_empty())
                .map_or(String::new(), |name| words.judged_by(name)),
            state: match leads.len() < positions {
                true => words.review_running(leads.len(), positions),
                false => words.review_deepening(),
            },
            leads,
            positions,
            shown: None,
            costliest: Vec::new(),
            losses: None,
        };
        if !review.is_complete() {
            return summary;
        }
        for mistake in review.costliest_of(side) {
            let label = sentences(
                &wording.play(mistake.number, mistake.play),
                &wording.named_mistake(review, &mistake),
            );
            let seek = UserAction::Seek(Seek::Node(review.line().node_after(mistake.number)));
            summary.costliest.push(CostlyMove {
                number: mistake.number,
                color: mistake.play.color,
                cost: format!("−{:.0}", f64::from(mistake.cost)),
                offer: offer(label, seek),
            });
        }
        summary.state = if summary.costliest.is_empty() {
            words.review_clean()
        } else {
            words.review_mistakes()
        };
        ReviewSummary { losses: Some(losses(review, words)), ..summary }
    }

    /// At most `most` of the leads, with their moves. A longer game gives the lowest and the
    /// highest of each stretch, so that no swing is hidden.
    pub fn outline(&self, most: usize) -> Vec<(MoveNumber, Score)> {
        let leads: Vec<_> = (0..).map(MoveNumber).zip(self.leads.iter().copied()).collect();
        if self.positions <= most {
            return leads;
        }
        let mut outline = Vec::new();
        for stretch in leads.chunks(self.positions.div_ceil((most / 2).max(1))) {
            outline.extend(stretch.iter().min_by_key(|it| it.1));
            outline.extend(stretch.iter().max_by_key(|it| it.1));
        }
        outline.sort();
        outline.dedup();
        outline
    }
}

fn losses(review: &Review, words: Language) -> Table {
    let row = |side| {
        let losses = Stage::ALL.map(|stage| review.average_loss(side, stage));
        let figures =
            losses.map(|loss| loss.map_or("–".into(), |it| Wording::new(words).in_tenths(it)));
        Row { stone: Some(side), ..Row::new([words.side(side)].into_iter().chain(figures)) }
    };
    let head =
        [words.average_loss(), words.stage_opening(), words.stage_middle(), words.stage_end()];
    Table::new(head, Color::BOTH.map(row))
}

/// A judge's best moves, each with `mover`'s lead and chance after it, its visits, and its line.
pub(crate) fn analysis(judgement: Option<&Judgement>, mover: Color, words: Language) -> Table {
    let wording = Wording::new(words);
    let mut rows = Vec::new();
    for candidate in
        judgement.into_iter().flat_map(Judgement::worthy_candidates).take(MOST_CANDIDATES)
    {
        let chance = candidate.win_rate.map(|it| match mover {
            Color::Black => it.share(),
            Color::White => 1.0 - it.share(),
        });
        let cells = [
            wording.action(candidate.action()),
            wording.lead_for(mover, candidate.lead),
            chance.map_or("–".into(), |it| format!("{:.0}%", 100.0 * it)),
            wording.visits(candidate.effort),
        ];
        let line: Vec<String> =
            candidate.line.iter().skip(1).map(|&it| wording.action(it)).collect();
        rows.push(Row { stone: Some(mover), note: line.join(" "), ..Row::new(cells) });
    }
    if judgement.is_none() {
        rows.push(Row::new([
            words.analysis_running(),
            String::new(),
            String::new(),
            String::new(),
        ]));
    }
    Table::new(
        [words.column_move(), words.column_lead(), words.column_chance(), words.column_visits()],
        rows,
    )
}

#[test]
fn the_outline_of_a_long_game_keeps_every_swing() {
    let record = go_core::Record::new(go_core::Size::SMALL);
    let review = Review::new(&record, &go_core::Line::main(&record));
    let empty = ReviewSummary::of(&review, None, Language::ENGLISH);
    for spike in 1..60 {
        let leads = (0..=60).map(|it| Score::points(if it == spike { -50 } else { 1 })).collect();
        let outline = ReviewSummary { leads, positions: 61, ..empty.clone() }.outline(20);
        assert!(outline.len() <= 20 && outline.contains(&(MoveNumber(spike), Score::points(-50))));
    }
}
