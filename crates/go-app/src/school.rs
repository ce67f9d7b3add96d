//! Learners and their lessons, homework, and the class.
//!
//! A method that returns a [`Screen`] has opened something there.

mod assigning;
mod browsing;
mod crediting;
mod lessons;
mod practice;
mod pupils;
mod reading;
mod teaching;

use std::{sync::OnceLock, time::Duration};

use go_library::Library;
use go_tutor::Progress;
use web_time::Instant;

pub use self::browsing::{Facet, ProblemFilter};
use self::practice::MistakeSearch;
pub(crate) use self::{
    browsing::{Band, STANDINGS},
    lessons::OpenLesson,
    reading::Reading,
};
use crate::{
    Learner, OpenMatch, PupilId, Screen, class::Class, homework::Homework, learner::last_learner,
    shell::Shell,
};

/// The part of an [`App`](crate::App) that teaches.
#[derive(Debug)]
pub struct School {
    library: Library,
    move_delay: Duration,
    pub(crate) lesson: Option<OpenLesson>,
    pub(crate) filter: ProblemFilter,
    /// These are read from the disk when they are first needed.
    learner: OnceLock<Learner>,
    other_learners: OnceLock<Vec<String>>,
    homework: OnceLock<Homework>,
    class: OnceLock<Class>,
    /// When the files of the class are next looked at.
    pub(crate) class_due: Option<Instant>,
    pub(crate) shown_pupil: Option<PupilId>,
    mistake_search: Option<MistakeSearch>,
    pub(crate) is_practice_awaited: bool,
}

impl School {
    pub(crate) fn new(library: Library) -> School {
        School {
            library,
            move_delay: Duration::ZERO,
            filter: ProblemFilter::default(),
            lesson: None,
            learner: OnceLock::new(),
            other_learners: OnceLock::new(),
            homework: OnceLock::new(),
            class: OnceLock::new(),
            class_due: None,
            shown_pupil: None,
            mistake_search: None,
            is_practice_awaited: false,
        }
    }

    pub(crate) fn set_move_delay(&mut self, delay: Duration) {
        self.move_delay = delay;
        if let Some(open) = &mut self.lesson {
            open.session.set_pause(delay);
        }
    }

    /// Another screen is shown, so whatever may have changed on the disk is read again.
    pub(crate) fn follow_screen(&mut self, screen: Screen, shell: &Shell) {
        self.is_practice_awaited &= screen == Screen::Course;
        // A plain front end may not poll until the search wakes it.
        if self.is_practice_awaited {
            self.seek_mistakes(shell);
        }
        self.shown_pupil.take_if(|_| screen != Screen::Class);
        self.other_learners.take();
        self.refresh_homework();
        self.class.take();
    }

    /// The learner's name, if one has been read and has any.
    pub(crate) fn known_name(&self) -> Option<&str> {
        Some(self.learner.get()?.name()).filter(|it| !it.is_empty())
    }

    /// Who is learning: whoever did last, until another is chosen.
    pub fn current_learner(&self) -> &Learner {
        self.learner.get_or_init(|| {
            self.following_homework(Learner::read(&self.library, last_learner(&self.library), ""))
        })
    }

    /// The names of the others who have learned here, the latest first. This reads every file.
    pub fn other_learners(&self) -> &[String] {
        self.other_learners.get_or_init(|| {
            let mut all = self.library.learner_names();
            all.retain(|(id, _)| id != self.current_learner().id());
            all.into_iter().map(|(_, name)| name).collect()
        })
    }

    fn following_homework(&self, mut learner: Learner) -> Learner {
        learner.follow(self.homework_files());
        learner
    }

    pub(crate) fn seat_learner(&mut self, learner: Learner) {
        self.learner = self.following_homework(learner).into();
        self.other_learners.take();
        self.mistake_search = None;
        self.is_practice_awaited = false;
        self.lesson = None;
    }

    /// A match that is `shown` counts for them too.
    pub(crate) fn switch_learner(&mut self, name: &str, shown: Option<&mut OpenMatch>) {
        let mut learner = Learner::read(&self.library, self.library.learner_named(name), name);
        if learner.is_sound() {
            learner.save();
        }
        self.seat_learner(learner);
        if let Some(open) = shown {
            self.credit_to_learner(open);
        }
    }

    pub(crate) fn name_learner(&mut self, name: &str, shown: Option<&mut OpenMatch>) {
        let unnamed = Some(self.current_learner()).filter(|it| it.name().is_empty());
        let progress = unnamed.map(|it| it.progress.clone());
        self.switch_learner(name, shown);
        let is_new = |it: &&mut Learner| it.is_sound() && it.progress == Progress::default();
        if let Some((learner, progress)) = self.learner.get_mut().filter(is_new).zip(progress) {
            learner.progress = progress;
            learner.save();
        }
    }
}
