//! What the program around an app gives to all of its parts.

use std::{
    fmt,
    sync::{Arc, Mutex, PoisonError},
    time::Duration,
};

use go_core::Judge;
use go_library::Library;
use go_motion::{ArcToLid, CaptureEffect, Celebration, Confetti};
use go_session::Wake;
use go_words::Language;

use crate::{Effort, Engines, Seat, Wording};

/// Long enough for a person's own stone to settle before the computer replies.
const MOVE_DELAY: Duration = Duration::from_millis(500);

/// How a front end talks to a person.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum FrontEndKind {
    /// It prints one thing after another, and asks nothing. An action that would lose work is
    /// refused, and the app waits for the coach and for an engine to start.
    #[default]
    Plain,
    /// It keeps a screen up to date. It shows each [`Confirmation`](crate::Confirmation), the computer's moves are
    /// paced so that they can be seen, and no call waits.
    Interactive,
}

/// The motions that a program can replace.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Effects {
    /// How captures are shown.
    pub capture: Arc<dyn CaptureEffect>,
    /// How a result or a solved problem is marked.
    pub celebration: Arc<dyn Celebration>,
}

impl Default for Effects {
    fn default() -> Effects {
        Effects { capture: Arc::new(ArcToLid), celebration: Arc::new(Confetti) }
    }
}

type MakeJudge = dyn Fn() -> Box<dyn Judge> + Send + Sync;

pub(crate) struct Shell {
    pub(crate) library: Library,
    pub(crate) language: Language,
    pub(crate) front_end: FrontEndKind,
    pub(crate) is_visible: bool,
    pub(crate) is_in_browser: bool,
    /// This is set late, since a game may be opened before its front end exists.
    pub(crate) wake: Arc<Mutex<Wake>>,
    pub(crate) effects: Effects,
    pub(crate) engines: Engines,
    /// This makes the judge that stands in for the built-in one.
    pub(crate) added_judge: Option<Box<MakeJudge>>,
}

impl Shell {
    pub(crate) fn new(library: Library, language: Language) -> Shell {
        Shell {
            library,
            language,
            front_end: FrontEndKind::Plain,
            is_visible: true,
            is_in_browser: false,
            wake: Arc::default(),
            effects: Effects::default(),
            engines: Engines::default(),
            added_judge: None,
        }
    }

    pub(crate) fn wording(&self) -> Wording {
        Wording::new(self.language)
    }

    pub(crate) fn is_plain(&self) -> bool {
        self.front_end == FrontEndKind::Plain
    }

    pub(crate) fn move_delay(&self) -> Duration {
        if self.is_plain() { Duration::ZERO } else { MOVE_DELAY }
    }

    pub(crate) fn wake(&self) -> Wake {
        let front_end = Arc::clone(&self.wake);
        Wake::new(move || {
            let wake = front_end.lock().unwrap_or_else(PoisonError::into_inner).clone();
            wake.call();
        })
    }

    /// A seat that names no engine is the added judge's, if there is one.
    pub(crate) fn added_judge_for(&self, seat: &Seat) -> Option<&MakeJudge> {
        match seat {
            Seat::Person | Seat::Added(_) => self.added_judge.as_deref(),
            _ => None,
        }
    }

    /// A seat that names no engine gives the app's own judge.
    pub(crate) fn judge(&self, seat: &Seat, effort: Effort) -> Box<dyn Judge> {
        match self.added_judge_for(seat) {
            Some(make) => make(),
            None => self.engines.judge(seat, effort, self.wording()),
        }
    }
}

impl fmt::Debug for Shell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Shell").field("library", &self.library).finish_non_exhaustive()
    }
}
