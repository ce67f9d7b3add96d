//! The review of a replay, which is kept with its game once it is complete.

use std::time::Instant;

use go_core::Game;
use go_session::Background;
use go_tutor::Review;

use super::{
    App, Update,
    judging::{BackgroundJudge, consult},
};
use crate::{Effort, Seat, engine_messages::EngineMessages};

#[derive(Debug)]
pub(crate) struct RunningReview {
    /// A review that was stored has none.
    judge: Option<(BackgroundJudge, Effort)>,
    pub(crate) judge_name: String,
    pub(crate) review: Review,
    pub(crate) failure: Option<String>,
}

impl RunningReview {
    pub(super) fn is_thinking(&self) -> bool {
        self.judge.as_ref().is_some_and(|(judge, _)| judge.is_asked())
    }
}

impl App {
    /// Shows the review that the game keeps, or else begins one.
    pub(super) fn show_review(&mut self) {
        let Some(open) = &mut self.open_replay else { return };
        match self.engines.stored_review(open.replay.timeline().record(), open.replay.line()) {
            Some((review, judge_name)) => {
                open.review = Some(RunningReview { judge: None, judge_name, review, failure: None })
            }
            None => self.begin_review(),
        }
    }

    pub(super) fn begin_review(&mut self) {
        let Some(open) = &self.open_replay else { return };
        let (ref seat, effort) = self.judges.reviewer;
        let record = open.replay.timeline().record();
        let judge_name = match seat {
            Seat::Person | Seat::Added(_) if self.judges.has_added() => String::new(),
            _ => self.engines.judge_name(seat, &Game::at(record, open.replay.view().node())),
        };
        let running = RunningReview {
            judge: Some((Background::new(self.judge(seat, effort), self.wake()), effort)),
            judge_name,
            review: Review::new(record, open.replay.line()).thorough(),
            failure: None,
        };
        self.open_replay.as_mut().map(|open| open.review.insert(running));
    }

    /// A review rests while its replay is out of sight.
    pub(super) fn poll_review(&mut self, update: &mut Update, now: Instant) {
        let may_go_on = self.shown_replay().is_some() && !self.is_loading_network();
        let Some(running) = self.open_replay.as_mut().and_then(|it| it.review.as_mut()) else {
            return;
        };
        let Some((judge, effort)) = &mut running.judge else { return };
        let answer = judge.take_answer();
        update.has_news |= answer.is_some();
        match answer {
            Some(Ok(judgement)) => running.review.add(judgement),
            Some(Err(failure)) => running.failure = Some(failure),
            None => {}
        }
        if !may_go_on || judge.is_asked() || running.failure.is_some() {
            return;
        }
        match running.review.next_request() {
            Some(request) => consult(judge, effort.applied_to(request)),
            None => {
                running.judge = None;
                self.store_review(update, now);
            }
        }
    }

    fn store_review(&mut self, update: &mut Update, now: Instant) {
        let is_being_played = self.open_match.as_ref().is_some_and(|it| it.outcome().is_none());
        if self.shown_replay().is_some_and(|open| open.mirrors_match && is_being_played) {
            return;
        }
        self.take_over_recording();
        let Some(open) = &mut self.open_replay else { return };
        let Some(RunningReview { review, judge_name, .. }) = &open.review else { return };
        let had_recording = open.recording().is_some();
        let notes = review.storing_in(open.replay.timeline().record(), judge_name);
        let event = open.replay.keep_notes(notes, now);
        if had_recording {
            update.events.extend(event);
        } else if open.unsaved().is_some() {
            // A review can be made again, so it is not worth a question about unsaved work.
            open.record_to(None, &self.library);
            open.replay.keep_notes(Vec::new(), now);
        } else if open.original.as_ref().is_none_or(|it| !open.has_open(it.path())) {
            update.news = Some(self.language.review_kept());
        }
    }
}
