//! The overlay of who owns what.

use std::{num::NonZeroUsize, time::Duration};

use go_core::{Judge, Judgement, Position, Request};
use go_session::{Background, View};

use super::Studies;
use crate::{Effort, Seat, shell::Shell};

/// Enough for a steady picture of who owns what, and quick enough to follow a replay.
const OVERLAY_EFFORT: Effort =
    Effort { playouts: Some(100), time: None, threads: Some(NonZeroUsize::MIN), seed: Some(1) };
/// A large network would take minutes over those.
const OVERLAY_TIME: Duration = Duration::from_millis(150);

pub(crate) type BackgroundJudge = Background<Box<dyn Judge>, Judgement>;

#[derive(Debug)]
pub(crate) struct OwnershipOverlay {
    pub(crate) judge: BackgroundJudge,
    last_asked: Option<Position>,
    pub(crate) judgement: Option<Judgement>,
}

pub(crate) fn consult(judge: &mut BackgroundJudge, request: Request) {
    judge.ask(request, async |judge, request| judge.judge_later(request).await);
}

impl Studies {
    pub(crate) fn set_overlay(&mut self, is_shown: bool, shell: &Shell) {
        self.overlay = is_shown.then(|| OwnershipOverlay {
            judge: Background::new(shell.judge(&Seat::Person, OVERLAY_EFFORT), shell.wake()),
            last_asked: None,
            judgement: None,
        });
    }
}

impl OwnershipOverlay {
    /// Takes in the judge's answer and asks its next question. Returns whether one came.
    pub(crate) fn poll(&mut self, view: Option<View<'_>>, shell: &Shell) -> bool {
        let answer = self.judge.take_answer().and_then(Result::ok);
        let has_news = answer.is_some();
        self.judgement = answer.or(self.judgement.take());
        if let Some(view) = view
            && self.last_asked.as_ref() != Some(view.position())
        {
            self.judgement.take_if(|it| it.ownership.size() != view.position().board().size());
            self.last_asked = Some(view.position().clone());
            let mut request = view.request();
            request.time_limit = shell.added_judge.is_none().then_some(OVERLAY_TIME);
            consult(&mut self.judge, request);
        }
        has_news
    }
}
