use std::time::Duration;

use chrono::DateTime;
use rs_fsrs::{FSRS, Parameters, Rating, State};
use serde::{Deserialize, Serialize};
use web_time::SystemTime;

const DAY: u64 = 24 * 60 * 60;
/// A day's practice may begin this much earlier than the last did.
const EARLY: u64 = DAY / 3;

/// A time by the calendar, in seconds since 1970.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Moment(pub u64);

impl Moment {
    /// The present, as the computer's clock has it.
    pub fn now() -> Moment {
        Moment(SystemTime::UNIX_EPOCH.elapsed().map_or(0, |it| it.as_secs()))
    }

    pub(crate) fn after(self, time: Duration) -> Moment {
        Moment(self.0.saturating_add(time.as_secs()))
    }
}

/// How well one problem is remembered, as the FSRS scheduler sees it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Card {
    /// How many other problems had been tried before this one.
    pub(crate) order: u32,
    /// Whether it was solved at first sight.
    pub(crate) known: bool,
    /// In how many sittings it has been tried.
    pub tries: u32,
    /// In how many of those it was missed.
    pub misses: u32,
    /// When it was last tried.
    pub seen: Moment,
    pub(crate) due: Moment,
    /// In thousandths of a day.
    stability: u32,
    /// In thousandths, from 1 to 10.
    difficulty: u32,
}

impl Card {
    /// One that was last seen in the future is due, since one clock or the other is wrong.
    pub(crate) fn is_due(&self, now: Moment) -> bool {
        self.due <= now || now < self.seen
    }

    pub(crate) fn review(&mut self, is_solved: bool, now: Moment) {
        // Only the time since the last try counts, and a clock that has been set back makes that none.
        let elapsed = now.0.saturating_sub(self.seen.0).min(36_500 * DAY);
        // The scheduler counts whole days, and a problem that is due has waited for its last one.
        let days = (elapsed + EARLY) / DAY;
        let today = DateTime::from_timestamp((days * DAY) as i64, 0).unwrap_or_default();
        let card = rs_fsrs::Card {
            stability: f64::from(self.stability.max(1)) / 1000.0,
            difficulty: f64::from(self.difficulty.clamp(1000, 10_000)) / 1000.0,
            state: if self.tries == 0 { State::New } else { State::Review },
            ..rs_fsrs::Card::default()
        };
        // A sitting brings a missed problem back by itself, so the scheduler counts in days.
        let scheduler = FSRS::new(Parameters { enable_short_term: false, ..Parameters::default() });
        let next =
            scheduler.next(card, today, if is_solved { Rating::Good } else { Rating::Again }).card;

        let wait = (next.scheduled_days.max(1) as u64 * DAY) - EARLY;
        *self = Card {
            known: if self.tries == 0 { is_solved } else { self.known },
            tries: self.tries.saturating_add(1),
            misses: self.misses.saturating_add((!is_solved).into()),
            seen: now,
            due: now.after(Duration::from_secs(wait)),
            stability: (next.stability * 1000.0) as u32,
            difficulty: (next.difficulty * 1000.0) as u32,
            order: self.order,
        };
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const START: Moment = Moment(1_800_000_000);

    fn hours_to_wait(card: &Card) -> u64 {
        (card.due.0 - card.seen.0) / 3600
    }

    #[test]
    fn each_success_lengthens_the_wait_and_a_miss_shortens_it() {
        let mut card = Card { due: START, ..Card::default() };
        let waits = [false, true, true, true, false].map(|is_solved| {
            card.review(is_solved, card.due.after(Duration::from_secs(8 * 3600)));
            hours_to_wait(&card)
        });
        assert!(
            waits[0] == 16 && waits[..4].is_sorted() && waits[3] > 240 && waits[4] < 96,
            "{waits:?}"
        );
    }

    #[test]
    fn a_problem_that_is_practised_as_soon_as_it_is_due_counts_as_after_a_whole_day() {
        let stability = |hours: u64| {
            let mut card = Card::default();
            card.review(false, START);
            card.review(true, START.after(Duration::from_secs(hours * 3600)));
            card.stability
        };
        assert_eq!([stability(16), stability(23)], [stability(24); 2]);
        assert!(stability(1) < stability(23));
    }

    #[test]
    fn a_clock_that_is_set_back_loses_nothing() {
        let mut card = Card::default();
        card.review(true, START);
        let before = card;
        assert!(!card.is_due(START) && card.is_due(Moment(0)));
        card.review(true, Moment(0));
        assert!(card.stability >= before.stability && card.tries == 2);
    }
}
