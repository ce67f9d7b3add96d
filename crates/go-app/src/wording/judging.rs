use go_core::{Action, Color, MoveNumber, Score};
use go_tutor::{Grade, Mistake, Review};

use super::Wording;
use crate::OpenReplay;

impl Wording {
    /// "Black leads by about 4 points", from Black's lead.
    pub fn estimate(self, lead: Score) -> String {
        let leader = if lead > Score::ZERO { Color::Black } else { Color::White };
        let margin = whole(lead);
        if margin == 0 { self.0.estimate_even() } else { self.0.estimate_lead(leader, margin) }
    }

    /// What a move lost, and what would have been better.
    pub fn mistake(self, mistake: &Mistake) -> String {
        format!("{} {}", self.0.mistake_cost(whole(mistake.cost)), self.better(mistake.better))
    }

    /// What a replay's review says of the position that is shown, once it has got there.
    pub fn review_of(self, open: &OpenReplay) -> Option<String> {
        let review = open.review()?;
        if let Some(failure) = open.review_failure() {
            return Some(go_words::printable(failure));
        }
        let number = review.number_at(open.replay.view().node())?;
        let standing = go_words::sentences(&self.estimate(review.judgement(number)?.lead), "");
        Some(match self.verdict(review, number) {
            Some(verdict) if review.mistake(number).is_some() => verdict,
            Some(verdict) => format!("{verdict} {standing}"),
            None => standing,
        })
    }

    /// A move's grade, with what it lost and the better move if it was not a good one.
    pub(crate) fn verdict(self, review: &Review, number: MoveNumber) -> Option<String> {
        let mistake = || Some(self.mistake(&review.mistake(number)?));
        Some(match review.grade(number)? {
            Grade::Best => self.0.grade_best(),
            Grade::Inaccuracy => {
                format!(
                    "{} {}",
                    self.0.grade_inaccuracy(),
                    self.better(review.better_than(number)?)
                )
            }
            Grade::Mistake => format!("{} {}", self.0.grade_mistake(), mistake()?),
            Grade::Blunder => format!("{} {}", self.0.grade_blunder(), mistake()?),
            _ => self.0.grade_good(),
        })
    }

    /// "D4", or "pass".
    pub fn action(self, action: Action) -> String {
        action.point().map_or_else(|| self.0.column_pass(), |point| point.to_string())
    }

    /// "+3.2": one side's lead, from Black's.
    pub(crate) fn lead_for(self, color: Color, lead: Score) -> String {
        let lead = if color == Color::Black { lead } else { Score::ZERO - lead };
        let sign = match lead.hundredths() {
            5.. => "+",
            -4..5 => "",
            _ => "−",
        };
        format!("{sign}{}", self.in_tenths(lead))
    }

    /// In four letters at most, such as "1.2k".
    pub fn visits(self, visits: u32) -> String {
        match visits {
            ..1000 => visits.to_string(),
            1000..9950 => self.in_tenths(Score::from_hundredths(visits as i32 / 10)) + "k",
            _ => format!("{}k", visits.saturating_add(500) / 1000),
        }
    }

    pub(crate) fn better_line(self, lead: Score) -> String {
        self.0.better_line(&self.estimate(lead))
    }

    fn better(self, action: Action) -> String {
        match action {
            Action::Place(point) => self.0.better_move(point),
            Action::Pass => self.0.better_pass(),
        }
    }

    /// With no sign, and always one decimal, so that a column lines up.
    pub(crate) fn in_tenths(self, score: Score) -> String {
        let tenths = (score.hundredths().unsigned_abs() + 5) / 10;
        self.0.tenths(&(tenths / 10).to_string(), tenths % 10)
    }
}

/// An estimate is no better than a whole point.
fn whole(score: Score) -> u32 {
    (score.hundredths().unsigned_abs() + 50) / 100
}
