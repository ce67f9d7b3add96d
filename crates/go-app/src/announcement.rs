//! What is announced on the board: a result, a solved problem, a finished lesson, a new rank.

use std::{sync::Arc, time::Duration};

use go_core::{Outcome, Point, Score, Victory};
use go_motion::{Celebration, Flourish, Occasion};
use go_tutor::{Kind, LessonSession, Progress, Status};
use go_words::Language;

use crate::{App, Perspective, Place, Screen};

/// What a screen has to announce. A front end marks it once, when it first appears there.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Announcement {
    /// What has happened.
    pub occasion: Occasion,
    /// That, in a few large words.
    pub headline: String,
    /// One more line, which may be empty.
    pub detail: String,
    /// The move that it is about, which its words must not hide.
    pub point: Option<Point>,
}

impl App {
    /// What the open screen has to announce.
    pub fn announcement(&self) -> Option<Announcement> {
        match self.shown_lesson() {
            Some(session) => {
                // A teacher's trial is nobody's progress, so it finishes nothing.
                let learner = (!self.school().is_trying()).then(|| self.school().current_learner());
                of_lesson(session, learner.map(|it| it.progress()), self.language())
            }
            None => self.perspective()?.announcement(),
        }
    }
}

fn of_lesson(
    session: &LessonSession,
    progress: Option<&Progress>,
    words: Language,
) -> Option<Announcement> {
    let (lesson, exercise) = (session.lesson(), session.exercise());
    if exercise.status() != Status::Solved || lesson.kind() == Kind::Game {
        return None;
    }
    let is_finished = session.is_at_end()
        && lesson.step_count() > 1
        && progress.is_some_and(|it| lesson.is_finished_in(it));
    let (occasion, headline, detail) = match lesson.kind() {
        Kind::Lesson if is_finished => {
            (Occasion::Finished, words.cheer_lesson(), lesson.title(words))
        }
        _ if is_finished => (Occasion::Finished, words.cheer_set(), lesson.title(words)),
        _ => (Occasion::Solved, words.cheer_solved(), String::new()),
    };
    let point = exercise.solving_move().filter(|_| !is_finished);
    Some(Announcement { occasion, headline, detail: go_words::shortened(&detail, 22.0), point })
}

impl Perspective<'_> {
    /// The result in their own terms, once the game is over.
    pub(crate) fn announcement(&self) -> Option<Announcement> {
        let (outcome, words) = (self.open.outcome()?, self.language);
        let own = match self.place {
            Place::Seat(side) => Some(side),
            Place::Board => self.open.learners_side(),
            Place::Watcher => None,
        };
        let margin = |victory| match victory {
            Victory::Points(margin) => margin,
            _ => Score::ZERO,
        };
        let (occasion, headline, detail) = match (outcome, own) {
            (Outcome::Win(winner, victory), Some(own)) if winner == own => {
                let rank = self.open.new_rank.filter(|it| it.0 == own);
                let detail = rank.map(|it| words.cheer_rank(&self.wording().rank(it.1)));
                let occasion = if rank.is_some() { Occasion::Promoted } else { Occasion::Won };
                (occasion, words.cheer_won(margin(victory)), detail.unwrap_or_default())
            }
            (Outcome::Win(_, victory), Some(_)) => {
                (Occasion::Ended, words.cheer_lost(margin(victory)), words.cheer_comfort())
            }
            (Outcome::Win(..), None) => {
                (Occasion::Won, self.wording().outcome(outcome), String::new())
            }
            _ => (Occasion::Ended, self.wording().outcome(outcome), String::new()),
        };
        Some(Announcement { occasion, headline, detail, point: None })
    }
}

/// Notices each new announcement, and keeps its time.
#[derive(Debug)]
pub(crate) struct Herald {
    celebration: Arc<dyn Celebration>,
    /// The screen as it was last seen, and whether it had anything to announce.
    seen: (Screen, bool),
    /// The one that is being marked, and for how long it has been.
    current: Option<(Announcement, Duration)>,
    is_still: bool,
}

impl Herald {
    pub(crate) fn new(app: &App) -> Herald {
        Herald {
            celebration: app.effects().celebration,
            seen: (app.screen(), app.announcement().is_some()),
            current: None,
            is_still: false,
        }
    }

    /// Returns the occasion that begins now. Coming back to a screen is none.
    pub(crate) fn follow(&mut self, app: &App) -> Option<Occasion> {
        let announcement = app.announcement();
        let seen = (app.screen(), announcement.is_some());
        let before = std::mem::replace(&mut self.seen, seen);
        if before == seen {
            return None;
        }
        self.is_still = app.settings().animation.rate().is_none();
        self.current = announcement.filter(|_| before.0 == seen.0).map(|it| (it, Duration::ZERO));
        Some(self.current.as_ref()?.0.occasion)
    }

    /// Words take as long to read at any speed of the stones.
    pub(crate) fn advance(&mut self, elapsed: Duration) {
        self.current.take_if(|(announcement, age)| {
            *age += elapsed;
            *age >= self.celebration.duration(announcement.occasion)
        });
    }

    pub(crate) fn is_busy(&self) -> bool {
        self.current.is_some()
    }

    pub(crate) fn pose(&self) -> Option<(&Announcement, Flourish)> {
        let (announcement, age) = self.current.as_ref()?;
        let flourish = match self.is_still {
            true => Flourish::default(),
            false => self.celebration.flourish(announcement.occasion, *age),
        };
        Some((announcement, flourish))
    }
}
