//! The review of a replay, which is kept with its game once it is complete.

use std::{sync::Arc, time::Duration};

use go_core::{BoxError, Judge, Judgement, Request};
use go_session::Background;
use go_tutor::Review;
use web_time::Instant;

use super::Studies;
use crate::{Effort, SharedReview, Update, play::Play, shell::Shell};

/// The judge goes on for this long before the front end hears of it. A frame drawn after every
/// position would take more time than the judge is given, on a machine with no graphics card.
const ROUND: Duration = Duration::from_secs(1);

/// The judgements of one round. Only the last may be a failure.
type Round = Vec<Result<Judgement, String>>;

#[derive(Debug)]
pub(crate) struct RunningReview {
    /// A review that was stored has none.
    reviewer: Option<Background<Reviewer, Round>>,
    pub(crate) judge_name: String,
    pub(crate) review: Review,
    pub(crate) failure: Option<String>,
}

/// A judge, with its own copy of the review to tell it which position comes next.
struct Reviewer {
    judge: Box<dyn Judge>,
    effort: Effort,
    review: Review,
    shared: Option<Arc<SharedReview>>,
    answered: usize,
}

impl Reviewer {
    /// `first` is the review's next request.
    async fn judge_round(&mut self, first: &Request) -> Result<Round, BoxError> {
        let start = Instant::now();
        let mut round = Round::new();
        while let Some(mut request) = self.review.next_request() {
            request.cancellation = first.cancellation.clone();
            let request = self.effort.applied_to(request);
            let asking = self.judge.judge_later(&request);
            let answer = match &self.shared {
                Some(shared) => shared.answer(self.answered, &first.cancellation, asking).await,
                None => asking.await,
            };
            self.answered += 1;
            round.push(answer.map_err(|error| error.to_string()));
            let Some(Ok(judgement)) = round.last() else { break };
            self.review.add(judgement.clone());
            if first.cancellation.is_cancelled() || start.elapsed() >= ROUND {
                break;
            }
        }
        Ok(round)
    }
}

impl RunningReview {
    pub(super) fn finished(review: Review, judge_name: String) -> RunningReview {
        RunningReview { reviewer: None, judge_name, review, failure: None }
    }

    pub(crate) fn is_thinking(&self) -> bool {
        self.reviewer.as_ref().is_some_and(Background::is_asked)
    }
}

impl Studies {
    /// Shows the review that the game keeps, or else begins one.
    pub(crate) fn show_review(&mut self, shell: &Shell) {
        let Some(open) = &mut self.open else { return };
        match shell.engines.stored_review(open.replay.timeline().record(), open.replay.line()) {
            Some((review, judge_name)) => {
                open.review = Some(RunningReview::finished(review, judge_name))
            }
            None => self.begin_review(shell),
        }
    }

    pub(crate) fn begin_review(&mut self, shell: &Shell) {
        let Some(open) = &mut self.open else { return };
        let (ref seat, effort) = self.reviewer;
        let record = open.replay.timeline().record();
        let judge_name = match shell.added_judge_for(seat) {
            Some(_) => String::new(),
            None => shell.engines.judge_name(seat),
        };
        let review = Review::new(record, open.replay.line()).thorough();
        let reviewer = Reviewer {
            judge: shell.judge(seat, effort),
            effort,
            review: review.clone(),
            shared: open.shared_for(&review),
            answered: 0,
        };
        let reviewer = Some(Background::new(reviewer, shell.wake()));
        open.review = Some(RunningReview { reviewer, judge_name, review, failure: None });
    }

    pub(crate) fn poll_review(
        &mut self,
        may_go_on: bool,
        update: &mut Update,
        now: Instant,
        play: &mut Play,
        shell: &Shell,
    ) {
        let Some(running) = self.open.as_mut().and_then(|it| it.review.as_mut()) else {
            return;
        };
        let Some(reviewer) = &mut running.reviewer else { return };
        let round = reviewer.take_answer().map(|it| it.unwrap_or_else(|panic| vec![Err(panic)]));
        update.has_news |= round.is_some();
        for answer in round.into_iter().flatten() {
            match answer {
                Ok(judgement) => running.review.add(judgement),
                Err(failure) => running.failure = Some(failure),
            }
        }
        if !may_go_on || reviewer.is_asked() || running.failure.is_some() {
            return;
        }
        match running.review.next_request() {
            Some(request) => reviewer.ask(request, Reviewer::judge_round),
            None => {
                running.reviewer = None;
                self.store_review(update, now, play, shell);
            }
        }
    }

    fn store_review(&mut self, update: &mut Update, now: Instant, play: &mut Play, shell: &Shell) {
        let Some(open) = &mut self.open else { return };
        if open.mirrors_match && play.is_under_way() {
            return;
        }
        play.hand_recording_to(open);
        let Some(RunningReview { review, judge_name, .. }) = &open.review else { return };
        if let Some(shared) = open.shared_for(review) {
            shared.keep(review, judge_name, &shell.library);
        }
        let had_recording = open.recording().is_some();
        let notes = review.storing_in(open.replay.timeline().record(), judge_name);
        let event = open.replay.keep_notes(notes, now);
        if had_recording {
            update.events.extend(event);
        } else if open.unsaved().is_some() {
            // A review can be made again, so it is not worth a question about unsaved work.
            open.record_to(None, &shell.library);
            // The new recorder has nothing to save, so this ends the failure.
            open.replay.keep_notes(Vec::new(), now);
        } else if open.study.is_none()
            && open.original.as_ref().is_none_or(|it| !open.has_open(it.path()))
        {
            update.news = Some(shell.language.review_kept());
        }
    }
}
