use go_core::{ByColor, Count, Outcome, Score, Tally, Victory};

use super::Wording;
use crate::messages::Messages;

/// More neutral points than this are counted, not listed.
const LONGEST_LIST: u32 = 6;

/// One line of a count's table.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct TallyRow {
    /// What is counted.
    pub label: String,
    /// Each player's figure; empty where it cannot apply.
    pub figures: ByColor<String>,
}

impl Wording {
    /// The result as a headline.
    pub fn outcome(self, outcome: Outcome) -> String {
        match outcome {
            Outcome::Win(color, Victory::Points(margin)) => self.0.wins_by_points(color, margin),
            Outcome::Win(color, Victory::Resignation) => self.0.wins_by_resignation(color),
            Outcome::Win(color, Victory::Time) => self.0.wins_on_time(color),
            Outcome::Win(color, Victory::Forfeit) => self.0.wins_by_forfeit(color),
            Outcome::Win(color, _) => self.0.wins(color),
            Outcome::Draw => self.0.drawn(),
            Outcome::Void => self.0.void(),
            Outcome::Unknown => self.0.unknown_result(),
        }
    }

    /// The heading of a count's table.
    #[doc(hidden)]
    pub fn area_count(self) -> String {
        self.0.area_count()
    }

    /// Who is ahead in a count that is still open.
    pub fn lead(self, count: &Count) -> String {
        match count.outcome() {
            Outcome::Win(color, Victory::Points(margin)) => self.0.leads(color, margin),
            _ => self.0.level(),
        }
    }

    /// The table of a count, ending with the totals. Komi and compensation appear if there are any.
    pub fn tally(self, tallies: ByColor<Tally>) -> Vec<TallyRow> {
        let both = |label, figure: fn(Tally) -> Score| TallyRow {
            label,
            figures: ByColor::from_fn(|color| self.score(figure(tallies[color]))),
        };
        let white_only = |label, score| {
            let figures = ByColor { black: String::new(), white: self.score(score) };
            (score != Score::ZERO).then_some(TallyRow { label, figures })
        };
        let rows = [
            Some(both(self.0.tally_stones(), |tally| Score::points(tally.stones as i32))),
            Some(both(self.0.tally_points(), |tally| Score::points(tally.points as i32))),
            white_only(self.0.tally_komi(), tallies.white.komi),
            white_only(self.0.tally_compensation(), tallies.white.compensation),
            Some(both(self.0.tally_total(), |tally| tally.total())),
        ];
        rows.into_iter().flatten().collect()
    }

    /// What the players should look at before they accept a count: an open border, and neutral
    /// points that are still worth a move.
    pub fn loose_ends(self, count: &Count) -> Vec<String> {
        let border = count.open_borders().iter().next().map(|point| self.0.open_border(point));
        let unfilled = count.unfilled();
        let neutral = match unfilled.len() {
            0 => None,
            few @ ..=LONGEST_LIST => Some(self.0.unfilled(few, unfilled)),
            many => Some(self.0.many_unfilled(many)),
        };
        border.into_iter().chain(neutral).collect()
    }
}
