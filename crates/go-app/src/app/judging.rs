//! What a judge adds to the screen: who owns what, and the review.

use std::{fmt, num::NonZeroUsize};

use go_core::{Judge, Judgement, Ownership, Position, Request};
use go_engine::Level;
use go_session::Background;
use go_tutor::Review;

use super::App;
use crate::{Effort, Seat, Wording, outside_engine::OutsideEngine};

/// Enough for a steady picture of who owns what, and quick enough to follow a replay.
const OVERLAY_EFFORT: Effort =
    Effort { playouts: Some(800), time: None, threads: Some(NonZeroUsize::MIN), seed: Some(1) };

type BackgroundJudge = Background<Box<dyn Judge>, Judgement>;

/// Where the app's judges come from.
#[derive(Default)]
pub(super) struct Judges {
    /// This makes the judge that stands in for the built-in one.
    added: Option<Box<dyn Fn() -> Box<dyn Judge> + Send + Sync>>,
    pub(super) reviewer: (Seat, Effort),
}

impl fmt::Debug for Judges {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Judges").field("reviewer", &self.reviewer).finish_non_exhaustive()
    }
}

#[derive(Debug)]
pub(super) struct OwnershipOverlay {
    judge: BackgroundJudge,
    last_asked: Option<Position>,
    ownership: Option<Ownership>,
}

#[derive(Debug)]
pub(crate) struct RunningReview {
    judge: BackgroundJudge,
    effort: Effort,
    pub(crate) review: Review,
    pub(crate) failure: Option<String>,
}

/// The outside engine that a seat names, or else the built-in one: at its level, or at full strength.
#[doc(hidden)]
pub fn judge_at(seat: &Seat, effort: Effort, wording: Wording) -> Box<dyn Judge> {
    match seat {
        Seat::Outside(command) => Box::new(OutsideEngine::new(command, wording)),
        Seat::Level(level) => Box::new(effort.engine(*level)),
        _ => Box::new(effort.engine(Level::Five)),
    }
}

fn consult(judge: &mut BackgroundJudge, request: Request) {
    judge.ask(request, |judge, request| judge.judge(request));
}

impl App {
    /// Replaces the built-in judge in every count, coach, ownership overlay and review that begins
    /// from now on. `make` is called for each of them, since they may think at the same time.
    pub fn set_judge<J: Judge + 'static>(&mut self, make: impl Fn() -> J + Send + Sync + 'static) {
        self.judges.added = Some(Box::new(move || Box::new(make())));
        let judge = self.judge(&Seat::Person, Effort::default());
        if let Some(open) = &mut self.open_match {
            open.game.set_judge(judge);
        }
    }

    /// Whether the app keeps working out who owns what in the position on the screen.
    pub fn shows_ownership(&self) -> bool {
        self.overlay.is_some()
    }

    /// Who owns what: in the position on the screen, or for a moment in the one before.
    pub fn ownership(&self) -> Option<&Ownership> {
        self.overlay.as_ref()?.ownership.as_ref()
    }

    /// A seat that names no engine gives the app's own judge.
    pub(super) fn judge(&self, seat: &Seat, effort: Effort) -> Box<dyn Judge> {
        match (seat, &self.judges.added) {
            (Seat::Person | Seat::Added(_), Some(make)) => make(),
            _ => judge_at(seat, effort, self.wording()),
        }
    }

    pub(super) fn set_overlay(&mut self, is_shown: bool) {
        self.overlay = is_shown.then(|| OwnershipOverlay {
            judge: Background::new(self.judge(&Seat::Person, OVERLAY_EFFORT), self.wake()),
            last_asked: None,
            ownership: None,
        });
    }

    pub(super) fn begin_review(&mut self) {
        let (ref seat, effort) = self.judges.reviewer;
        let judge = Background::new(self.judge(seat, effort), self.wake());
        if let Some(open) = &mut self.open_replay {
            let review = Review::new(open.replay.timeline().record(), open.replay.line());
            open.review = Some(RunningReview { judge, effort, review, failure: None });
        }
    }

    pub(super) fn has_judge_at_work(&self) -> bool {
        let review = self.shown_replay().and_then(|open| Some(&open.review.as_ref()?.judge));
        review
            .into_iter()
            .chain(self.overlay.as_ref().map(|it| &it.judge))
            .any(Background::is_asked)
            || self.shown_match().is_some_and(|open| open.coach.is_thinking())
    }

    /// Takes in the judges' answers and asks their next questions. Returns whether any came.
    pub(super) fn poll_judges(&mut self) -> bool {
        self.poll_overlay() | self.poll_review()
    }

    fn poll_overlay(&mut self) -> bool {
        let Some(mut overlay) = self.overlay.take() else { return false };
        let answer = overlay.judge.take_answer().and_then(Result::ok);
        let has_news = answer.is_some();
        overlay.ownership = answer.map(|it| it.ownership).or(overlay.ownership);
        if let Some(view) =
            self.view().filter(|it| overlay.last_asked.as_ref() != Some(it.position()))
        {
            overlay.ownership.take_if(|it| it.size() != view.position().board().size());
            overlay.last_asked = Some(view.position().clone());
            consult(&mut overlay.judge, view.request());
        }
        self.overlay = Some(overlay);
        has_news
    }

    /// A review rests while its replay is out of sight.
    fn poll_review(&mut self) -> bool {
        let is_shown = self.shown_replay().is_some();
        let Some(running) = self.open_replay.as_mut().and_then(|open| open.review.as_mut()) else {
            return false;
        };
        let answer = running.judge.take_answer();
        let has_news = answer.is_some();
        match answer {
            Some(Ok(judgement)) => running.review.add(judgement),
            Some(Err(failure)) => running.failure = Some(failure),
            None => {}
        }
        if is_shown
            && !running.judge.is_asked()
            && running.failure.is_none()
            && let Some(request) = running.review.next_request()
        {
            consult(&mut running.judge, running.effort.applied_to(request));
        }
        has_news
    }
}
