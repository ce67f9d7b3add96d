//! What a judge adds to the screen: who owns what, and the review.

use std::num::NonZeroUsize;

use go_core::{Judge, Judgement, Ownership, Position, Request};
use go_engine::Level;
use go_session::Background;
use go_tutor::{Coach, Review};

use super::App;
use crate::{Effort, Seat, Wording, guest::OutsideEngine};

/// Enough for a steady picture of who owns what, and quick enough to follow a replay.
const OVERLAY_PLAYOUTS: u32 = 800;

type Consulted = Background<Box<dyn Judge>, Judgement>;

#[derive(Debug)]
pub(super) struct Overlay {
    judge: Consulted,
    /// The position that was last asked about, and the latest answer.
    asked: Option<Position>,
    ownership: Option<Ownership>,
}

#[derive(Debug)]
pub(crate) struct Reviewing {
    judge: Consulted,
    effort: Effort,
    pub(super) review: Review,
    failure: Option<String>,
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

fn consult(judge: &mut Consulted, request: Request) {
    judge.ask(request, |judge, request| judge.judge(request));
}

impl App {
    /// Whether the app keeps working out who owns what in the position on the screen.
    pub fn shows_ownership(&self) -> bool {
        self.overlay.is_some()
    }

    /// Starts or stops that.
    pub fn show_ownership(&mut self, is_shown: bool) {
        let effort = Effort {
            playouts: Some(OVERLAY_PLAYOUTS),
            time: None,
            threads: Some(NonZeroUsize::MIN),
            seed: Some(1),
        };
        let judge = || {
            Background::new(
                judge_at(&Seat::Level(Level::Five), effort, self.wording()),
                self.wake(),
            )
        };
        self.overlay = is_shown.then(|| Overlay { judge: judge(), asked: None, ownership: None });
    }

    /// Who owns what: in the position on the screen, or for a moment in the one before.
    pub fn ownership(&self) -> Option<&Ownership> {
        self.overlay.as_ref()?.ownership.as_ref()
    }

    /// Starts to review the line that the replay follows, with the engine that `judge` names.
    pub fn start_review(&mut self, judge: &Seat, effort: Effort) {
        let judge = Background::new(judge_at(judge, effort, self.wording()), self.wake());
        if let Some(desk) = &mut self.desk {
            let review = Review::new(desk.replay.timeline().record(), desk.replay.line());
            desk.reviewing = Some(Reviewing { judge, effort, review, failure: None });
        }
    }

    /// Ends the review.
    pub fn stop_review(&mut self) {
        if let Some(desk) = &mut self.desk {
            desk.reviewing = None;
        }
    }

    /// The review of the replay on the screen, as far as it has got.
    pub fn review(&self) -> Option<&Review> {
        Some(&self.shown_desk()?.reviewing.as_ref()?.review)
    }

    /// Why it got no further.
    pub fn review_failure(&self) -> Option<&str> {
        self.shown_desk()?.reviewing.as_ref()?.failure.as_deref()
    }

    /// Whether a judge is at work for the screen.
    pub fn is_judging(&self) -> bool {
        let review = self.shown_desk().and_then(|desk| desk.reviewing.as_ref()).map(|it| &it.judge);
        review
            .into_iter()
            .chain(self.overlay.as_ref().map(|it| &it.judge))
            .any(Background::is_asked)
            || self.coach().is_some_and(Coach::is_thinking)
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
            self.view().filter(|view| overlay.asked.as_ref() != Some(view.position()))
        {
            let size = view.position().board().size();
            overlay
                .ownership
                .take_if(|_| overlay.asked.as_ref().is_none_or(|it| it.board().size() != size));
            overlay.asked = Some(view.position().clone());
            consult(&mut overlay.judge, view.request());
        }
        self.overlay = Some(overlay);
        has_news
    }

    /// A review rests while its replay is out of sight.
    fn poll_review(&mut self) -> bool {
        let is_shown = self.shown_desk().is_some();
        let Some(reviewing) = self.desk.as_mut().and_then(|desk| desk.reviewing.as_mut()) else {
            return false;
        };
        let answer = reviewing.judge.take_answer();
        let has_news = answer.is_some();
        match answer {
            Some(Ok(judgement)) => reviewing.review.add(judgement),
            Some(Err(failure)) => reviewing.failure = Some(failure),
            None => {}
        }
        if is_shown
            && !reviewing.judge.is_asked()
            && reviewing.failure.is_none()
            && let Some(request) = reviewing.review.next_request()
        {
            consult(&mut reviewing.judge, reviewing.effort.applied_to(request));
        }
        has_news
    }
}
