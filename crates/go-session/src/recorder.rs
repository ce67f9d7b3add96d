use std::{io, time::Duration};

use go_core::{Edit, Timeline};
use web_time::Instant;

use crate::Event;

const RETRY_INTERVAL: Duration = Duration::from_secs(10);

/// Receives every edit that a match or a replay makes, usually to save it.
///
/// Applying the edits in order to the game as it was when the recorder was attached rebuilds the
/// game. This recorder sends them down a channel, as a server might to a spectator:
///
/// ```
/// use std::{io, sync::mpsc, time::Instant};
///
/// use go_core::{Edit, Terms, Timeline};
/// use go_session::{Command, Match, Recorder, Wake};
///
/// struct Broadcast(mpsc::Sender<Edit>);
///
/// impl Recorder for Broadcast {
///     fn record(&mut self, edit: &Edit, _: &Timeline) {
///         self.0.send(edit.clone()).ok();
///     }
///
///     fn flush(&mut self) -> io::Result<()> {
///         Ok(())
///     }
/// }
///
/// let mut copy = Terms::default().record()?;
/// let (sender, edits) = mpsc::channel();
/// let timeline = Timeline::new(copy.clone());
/// let mut game = Match::new(timeline, Box::new(Broadcast(sender)), Wake::default());
/// game.send(Command::Place("E5".parse()?), Instant::now());
///
/// for edit in edits.try_iter() {
///     copy.apply(edit)?;
/// }
/// assert_eq!(&copy, game.timeline().record());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub trait Recorder: Send + Sync {
    /// Receives `edit`, which has already been applied to `timeline`.
    fn record(&mut self, edit: &Edit, timeline: &Timeline);

    /// Writes out everything received so far. It is called after every command and poll.
    ///
    /// # Errors
    ///
    /// If writing fails. The recorder must keep what was not written for the next call.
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

    /// Flushes the recorder, and returns an event if saving has just failed or just recovered.
    pub(crate) fn flush(&mut self, now: Instant) -> Option<Event> {
        let Err(error) = self.recorder.flush() else {
            return self.failure.take().map(|_| Event::Saved);
        };
        let failure = SaveFailure { kind: error.kind(), message: error.to_string() };
        let earlier = self.failure.replace((failure.clone(), now + RETRY_INTERVAL));
        earlier.is_none().then_some(Event::SaveFailed(failure))
    }
}
