//! The clocks of a match. What they show between moves is read from the record, so an undo or a
//! crash puts them back to the last move.

use std::time::Duration;

use go_core::{ByColor, Clock, NodeId, Outcome, Timing, Victory};
use web_time::Instant;

use super::{Answer, Match};
use crate::{Event, Phase, Refusal, view::recorded_clocks};

/// The property of the root that says that the clocks are paused, so many milliseconds into a move.
const PAUSE: &str = "WQS";

/// The time spent so far on the current move.
#[derive(Debug, Default)]
pub(super) struct Stopwatch {
    pub(super) spent: Duration,
    /// When the running stopwatch was last read. It is in the future while a reply is delayed.
    read_at: Option<Instant>,
    pub(super) is_paused: bool,
    has_warned: bool,
}

impl Stopwatch {
    pub(super) fn reset(&mut self) {
        *self = Stopwatch { is_paused: self.is_paused, ..Stopwatch::default() };
    }
}

impl Match {
    /// For a computer that has to wait for its turn among other games, and should not lose by that.
    pub fn stop_timing_the_computer(&mut self) {
        self.seats.are_timed = false;
    }

    /// Stops the clocks while a player cannot see them, or lets them go again. It is apart from the
    /// players' own pause, which outlasts it, and is not recorded.
    pub fn hold_clocks(&mut self, are_held: bool, now: Instant) -> Vec<Event> {
        if are_held == self.are_clocks_held || self.clocks().is_none() {
            return Vec::new();
        }
        self.answer(now, |this| {
            this.are_clocks_held = are_held;
            this.interrupt_computer();
            Ok(Vec::new())
        })
    }

    pub(super) fn are_clocks_stopped(&self) -> bool {
        self.stopwatch.is_paused || self.are_clocks_held
    }

    pub(super) fn keep_pause(&mut self, is_paused: bool) {
        let spent = is_paused.then(|| self.stopwatch.spent.as_millis().to_string());
        self.set_property(NodeId::ROOT, PAUSE, Vec::from_iter(spent));
    }

    pub(super) fn restore_pause(&mut self) {
        if let Some([spent]) = self.timeline.record()[NodeId::ROOT].property(PAUSE)
            && self.clocks().is_some()
        {
            self.stopwatch.is_paused = true;
            self.stopwatch.spent = Duration::from_millis(spent.parse().unwrap_or(0));
        }
    }

    /// The computer must not think for free while the clocks stand, so its search and its time are reset.
    fn interrupt_computer(&mut self) {
        if self.are_clocks_stopped() && self.phase() == Phase::Thinking {
            self.stopwatch.reset();
            self.seats.cancel_requests();
        }
    }

    pub(super) fn clocks(&self) -> Option<ByColor<Clock>> {
        let mut clocks = recorded_clocks(self.timeline.record(), self.line.end())?;
        clocks[self.to_move()] = clocks[self.to_move()].after(self.stopwatch.spent);
        Some(clocks)
    }

    /// The clock of the side to move.
    pub(super) fn clock(&self) -> Option<Clock> {
        Some(self.clocks()?[self.to_move()])
    }

    /// Lets the time up to `now` pass, which may end the game.
    pub(super) fn tick(&mut self, now: Instant) -> Vec<Event> {
        let Some(then) = self.stopwatch.read_at else { return Vec::new() };
        // Only whole milliseconds are counted, because that is what the record keeps.
        let passed = Duration::from_millis(now.saturating_duration_since(then).as_millis() as u64);
        self.stopwatch.spent += passed;
        self.stopwatch.read_at = Some(then + passed);
        match (self.clock(), self.to_move()) {
            (Some(clock), loser) if clock.has_run_out() => {
                self.end(Outcome::Win(loser.opponent(), Victory::Time)).unwrap_or_default()
            }
            (Some(clock), color) => {
                let had_warned =
                    std::mem::replace(&mut self.stopwatch.has_warned, clock.is_short());
                let is_news = clock.is_short() && !had_warned && self.seats.is_person(color);
                is_news.then_some(Event::TimeShort(color)).into_iter().collect()
            }
            (None, _) => Vec::new(),
        }
    }

    /// Starts or stops the stopwatch, as the game now stands.
    pub(super) fn run_clock(&mut self, now: Instant) {
        let is_in_play = match self.phase() {
            Phase::Thinking => self.seats.are_timed,
            phase => matches!(phase, Phase::Playing | Phase::DrawOffered),
        };
        let runs = is_in_play
            && !self.are_clocks_stopped()
            && self.proof.is_none()
            && self.clocks().is_some();
        // The pause that lets a person see their own move is not the computer's time.
        let start = self.seats.due.unwrap_or(now);
        self.stopwatch.read_at = runs.then(|| self.stopwatch.read_at.unwrap_or(start));
    }

    /// When the seconds shown on the clock next change.
    pub(super) fn next_tick(&self) -> Option<Instant> {
        let clock = self.clock()?;
        let whole = Duration::from_secs(clock.seconds_shown().saturating_sub(1));
        Some(self.stopwatch.read_at? + (clock.left.time - whole).max(Duration::from_millis(1)))
    }

    /// The timing to record for a move that is made now.
    pub(super) fn timing(&self) -> Option<Timing> {
        if self.proof.is_some() {
            return None;
        }
        Some(Timing::new(self.stopwatch.spent, self.clock()?.pressed().left))
    }

    pub(super) fn pause(&mut self, is_paused: bool) -> Answer {
        self.clocks().ok_or(Refusal::NoClock)?;
        self.stopwatch.is_paused = is_paused;
        self.interrupt_computer();
        self.keep_pause(is_paused);
        Ok(vec![Event::Paused(is_paused)])
    }
}
