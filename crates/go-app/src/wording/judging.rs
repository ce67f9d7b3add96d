use go_core::{Action, Color, Judgement, MoveNumber, PointSet, Score};
use go_tutor::{Extent, Grade, GroupStatus, Life, Mistake, Review, Solution};

use super::Wording;
use crate::{LIKELY_OWNED, OpenReplay, study::Finding};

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
        if let Some(failure) = open.review_failure() {
            return Some(go_words::printable(failure));
        }
        let (review, number) = open.reviewed()?;
        let standing = go_words::sentences(&self.estimate(review.judgement(number)?.lead), "");
        let Some(verdict) = self.verdict(review, number) else { return Some(standing) };
        let named =
            review.costliest_of(open.reviewed_side).into_iter().find(|it| it.number == number);
        Some(match named.or(review.mistake(number)) {
            Some(mistake) => joined([verdict, self.bearing(&mistake)]),
            None => joined([verdict, standing]),
        })
    }

    /// What a judge has answered to the last question about a replay.
    pub(crate) fn finding_in(self, open: &OpenReplay) -> Option<String> {
        match open.answer_to_inquiry()? {
            Err(failure) => Some(go_words::printable(failure)),
            Ok(Finding::Trial(_)) => self.review_of(open),
            Ok(Finding::Group(status)) => Some(self.status(status)),
            Ok(Finding::Answer(_)) => Some(self.0.answer_missing(open.missing_answer()?)),
        }
    }

    /// A named mistake in full: what it lost, why, what was better, and what it meant for the game.
    pub(crate) fn named_mistake(self, review: &Review, mistake: &Mistake) -> String {
        let mut own = *mistake;
        own.cost = review.loss(mistake.number).unwrap_or(mistake.cost);
        joined([self.explained(review, &own), self.bearing(mistake)])
    }

    pub(crate) fn areas(self, judgement: &Judgement) -> String {
        let owned = |side| {
            judgement.ownership.iter().filter(|it| it.1 == side && it.2 >= LIKELY_OWNED).count()
        };
        let total = self.0.areas_total(owned(Color::Black), owned(Color::White));
        joined([total, go_words::sentences(&self.estimate(judgement.lead), "")])
    }

    fn status(self, status: &GroupStatus) -> String {
        let first = |side| status.lines[side].first().and_then(|it| it.point());
        let moves = first(status.owner).zip(first(!status.owner));
        let vital = moves.map_or(String::new(), |(lives, kills)| self.0.life_moves(lives, kills));
        match status.life {
            Life::Alive => self.0.life_alive(),
            Life::Seki => self.0.life_seki(),
            Life::Dead => self.0.life_dead(),
            Life::Ko => joined([self.0.life_ko(), vital]),
            Life::Unsettled => joined([self.0.life_unsettled(), vital]),
            Life::Unsure => self.0.life_unsure(),
        }
    }

    fn explained(self, review: &Review, mistake: &Mistake) -> String {
        let Some(reason) = review.reason(mistake.number) else { return self.mistake(mistake) };
        let cost = self.0.mistake_cost(whole(mistake.cost));
        joined([cost, reason.in_words(self.0), self.better(mistake.better)])
    }

    /// What a mistake meant for the game, and the other moves that are part of it.
    fn bearing(self, mistake: &Mistake) -> String {
        let extent = match mistake.extent {
            Extent::Single => String::new(),
            Extent::Repeated(times) => self.0.mistake_repeated(times),
            Extent::Sequence(first, last) => {
                self.0.mistake_sequence(first, last, whole(mistake.cost))
            }
        };
        joined([if mistake.lost_lead { self.0.mistake_lost_lead() } else { String::new() }, extent])
    }

    /// A move's grade, with what it lost and the better move if it was not a good one.
    pub(crate) fn verdict(self, review: &Review, number: MoveNumber) -> Option<String> {
        let mistake = || Some(self.explained(review, &review.mistake(number)?));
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

    /// The answer to a problem, the play that follows it, and any other answers.
    pub fn solution(self, mover: Color, solution: &Solution) -> String {
        let line: Vec<String> = solution.line.iter().map(|&it| self.action(it)).collect();
        let also: PointSet = solution.also.iter().copied().collect();
        joined([
            self.0.solution_move(mover, &self.action(solution.action())),
            if line.len() > 1 { self.0.solution_line(&line.join(" ")) } else { String::new() },
            if also.is_empty() { String::new() } else { self.0.solution_also(also) },
        ])
    }

    /// "D4", or "pass".
    pub fn action(self, action: Action) -> String {
        action.point().map_or_else(|| self.0.column_pass(), |point| point.to_string())
    }

    /// "+3.2": one side's lead, from Black's.
    pub(crate) fn lead_for(self, color: Color, lead: Score) -> String {
        let lead = lead.for_side(color);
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

/// Whole sentences, of which some may be empty.
fn joined(sentences: impl IntoIterator<Item = String>) -> String {
    let all = sentences.into_iter().filter(|it| !it.is_empty());
    all.reduce(|text, next| go_words::sentences(&text, &next)).unwrap_or_default()
}
