use std::{
    io,
    time::{Duration, Instant},
};

use go_core::{Edit, Timeline};

use crate::Event;

const RETRY_INTERVAL: Duration = Duration::from_secs(10);

/// Where a match or a replay keeps its edits.
pub trait Recorder: Send + Sync {
    /// Takes note of `edit`, which has been applied to `timeline`.
    fn record(&mut self, edit: &Edit, timeline: &Timeline);

    /// Hands everything noted so far to the operating system.
    ///
    /// # Errors
    ///
    /// If it cannot. What was not written must be kept for the next call.
    fn flush(&mut self) -> io::Result<()>;
}

/// A recorder that keeps nothing, for tests and trial games.
#[derive(Clone, Copy, Debug, Default)]
pub struct Unrecorded;

impl Recorder for Unrecorded {
    fn record(&mut self, _: &Edit, _: &Timeline) {}

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

/// Why a recording has fallen behind its game.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct SaveFailure {
    /// The kind of error.
    pub kind: io::ErrorKind,
    /// The error in the operating system's words.
    pub message: String,
}

/// A recorder, and whether it is keeping up.
pub(crate) struct Saving {
    pub(crate) recorder: Box<dyn Recorder>,
    failure: Option<(SaveFailure, Instant)>,
}

impl Saving {
    pub(crate) fn new(recorder: Box<dyn Recorder>) -> Saving {
        Saving { recorder, failure: None }
    }

    pub(crate) fn failure(&self) -> Option<&SaveFailure> {
        self.failure.as_ref().map(|(failure, _)| failure)
    }

    pub(crate) fn retry_at(&self) -> Option<Instant> {
        self.failure.as_ref().map(|&(_, retry_at)| retry_at)
    }

    /// Flushes, and tells of a change between keeping up and not.
    pub(crate) fn flush(&mut self, now: Instant) -> Option<Event> {
        let Err(error) = self.recorder.flush() else {
            return self.failure.take().map(|_| Event::Saved);
        };
        let failure = SaveFailure { kind: error.kind(), message: error.to_string() };
        let earlier = self.failure.replace((failure.clone(), now + RETRY_INTERVAL));
        earlier.is_none().then_some(Event::SaveFailed(failure))
    }
}
