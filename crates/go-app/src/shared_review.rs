use std::path::PathBuf;

use async_lock::Mutex;
use go_core::{BoxError, Cancellation, Judgement, Later, Timeline};
use go_library::Library;
use go_tutor::Review;

/// A finished game that many may open, and whose review is made once for all of them.
#[derive(Debug)]
pub struct SharedReview {
    pub(crate) game: Timeline,
    /// The recording that the review is kept beside, if it is to be kept.
    recording: Option<PathBuf>,
    /// The judge's answers in order. They decide the review's next question, so they fit everyone's.
    answers: Mutex<Vec<Judgement>>,
}

impl SharedReview {
    /// `game` is as it was played, or as [`Library::reviewed`] gives it.
    pub fn new(game: Timeline, recording: Option<PathBuf>) -> SharedReview {
        SharedReview { game, recording, answers: Mutex::default() }
    }

    /// The answer with this number, from 0, for which `asking` is awaited if nobody has it yet.
    pub(crate) async fn answer(
        &self,
        number: usize,
        cancellation: &Cancellation,
        asking: Later<'_, Judgement>,
    ) -> Result<Judgement, BoxError> {
        let mut answers = self.answers.lock().await;
        if let Some(known) = answers.get(number) {
            return Ok(known.clone());
        }
        let judgement = asking.await?;
        if number == answers.len() && !cancellation.is_cancelled() {
            answers.push(judgement.clone());
        }
        Ok(judgement)
    }

    pub(crate) fn keep(&self, review: &Review, judge: &str, library: &Library) {
        let Some(recording) = &self.recording else { return };
        let mut reviewed = self.game.clone();
        let notes = review.storing_in(self.game.record(), judge);
        if notes.into_iter().all(|note| reviewed.apply(note).is_ok()) {
            library.keep_reviewed(recording, &reviewed);
        }
    }
}
