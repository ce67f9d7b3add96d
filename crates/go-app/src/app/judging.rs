//! Where the app's judges come from, and the overlay of who owns what.

use std::{fmt, num::NonZeroUsize, time::Duration};

use go_core::{Judge, Judgement, Ownership, Position, Request};
use go_engine::Engine;
use go_session::Background;

use super::App;
use crate::{Effort, Seat};

/// Enough for a steady picture of who owns what, and quick enough to follow a replay.
const OVERLAY_EFFORT: Effort =
    Effort { playouts: Some(800), time: None, threads: Some(NonZeroUsize::MIN), seed: Some(1) };
/// A network is sure of who owns what long before that, and a large one would take minutes.
const OVERLAY_TIME_WITH_NETWORK: Duration = Duration::from_millis(150);

pub(super) type BackgroundJudge = Background<Box<dyn Judge>, Judgement>;

type MakeJudge = dyn Fn() -> Box<dyn Judge> + Send + Sync;

/// Where the app's judges come from.
#[derive(Default)]
pub(super) struct Judges {
    /// This makes the judge that stands in for the built-in one.
    added: Option<Box<MakeJudge>>,
    pub(super) reviewer: (Seat, Effort),
}

impl Judges {
    /// A seat that names no engine is the added judge's, if there is one.
    pub(super) fn added_for(&self, seat: &Seat) -> Option<&MakeJudge> {
        self.added.as_deref().filter(|_| matches!(seat, Seat::Person | Seat::Added(_)))
    }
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

pub(super) fn consult(judge: &mut BackgroundJudge, request: Request) {
    judge.ask(request, |judge, request| judge.judge(request));
}

impl App {
    /// Replaces the built-in judge in every count, coach, ownership overlay, analysis and review
    /// that begins from now on. `make` is called for each, since they may think at the same time.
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
        match self.judges.added_for(seat) {
            Some(make) => make(),
            None => self.engines.judge(seat, effort, self.wording()),
        }
    }

    pub(super) fn set_overlay(&mut self, is_shown: bool) {
        self.overlay = is_shown.then(|| OwnershipOverlay {
            judge: Background::new(self.judge(&Seat::Person, OVERLAY_EFFORT), self.wake()),
            last_asked: None,
            ownership: None,
        });
    }

    pub(super) fn has_judge_at_work(&self) -> bool {
        let in_replay = self.shown_replay().is_some_and(|open| {
            open.review.as_ref().is_some_and(|it| it.is_thinking())
                || open.analysis.as_ref().is_some_and(|it| it.is_thinking())
        });
        in_replay
            || self.overlay.as_ref().is_some_and(|it| it.judge.is_asked())
            || self.shown_match().is_some_and(|open| open.coach.is_thinking())
    }

    /// Takes in the judge's answer and asks its next question. Returns whether one came.
    pub(super) fn poll_overlay(&mut self) -> bool {
        let Some(mut overlay) = self.overlay.take() else { return false };
        let answer = overlay.judge.take_answer().and_then(Result::ok);
        let has_news = answer.is_some();
        overlay.ownership = answer.map(|it| it.ownership).or(overlay.ownership);
        if let Some(view) =
            self.view().filter(|it| overlay.last_asked.as_ref() != Some(it.position()))
        {
            overlay.ownership.take_if(|it| it.size() != view.position().board().size());
            overlay.last_asked = Some(view.position().clone());
            let mut request = view.request();
            let uses_network =
                self.judges.added.is_none() && Engine::suits_a_network(&request.game);
            request.time_limit = uses_network.then_some(OVERLAY_TIME_WITH_NETWORK);
            consult(&mut overlay.judge, request);
        }
        self.overlay = Some(overlay);
        has_news
    }
}
