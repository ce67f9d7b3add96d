//! A teacher's problems: opened from a file or tried from the editor, and printed.

use std::path::Path;

use go_core::Field;
use go_tutor::{Kind, Lesson, LessonSession, Progress};
use go_words::Language;
use web_time::Instant;

use super::{School, lessons::OpenLesson};
use crate::{Error, OpenReplay, ProblemFile, Screen, worksheet::worksheet};

/// Of one of the course's sets, so many problems are printed, from the one that is open.
const WORKSHEET_PROBLEMS: usize = 12;

impl School {
    pub(crate) fn learn_file(&mut self, path: &Path, now: Instant) -> Result<(), Error> {
        let file = ProblemFile::read(path)?;
        self.current_learner();
        if let Some(learner) = self.learner.get_mut() {
            learner.progress.follow(&file.lesson);
        }
        let open = self.learn(file.lesson.clone(), now);
        open.file = Some(file);
        Ok(())
    }

    pub(crate) fn try_problems(
        &mut self,
        open: &OpenReplay,
        now: Instant,
        words: Language,
    ) -> Result<Screen, Error> {
        let record = open.replay.timeline().record();
        let title =
            [Field::Event, Field::Title].into_iter().find_map(|it| record.details().text(it));
        let recording = open.file().and_then(|it| it.file_stem()?.to_str());
        let original = open.original().and_then(|it| it.path().file_stem()?.to_str());
        let title = title.or(original.filter(|&it| Some(it) != recording));
        let stand_in_name = if title.is_none() { recording.map(str::to_owned) } else { None };
        let name = title.map_or(words.part_problems(), |it| it.replace(['/', '\\'], "-"));
        let id = format!("{name}.sgf");
        let file = ProblemFile::of(&id, vec![record.clone()])
            .map_err(|cause| Error::Lesson { path: id.into(), cause })?;
        let trial = self.begin_trial(file.lesson.clone(), now);
        trial.file = Some(file);
        trial.stand_in_name = stand_in_name;
        Ok(Screen::Lesson)
    }

    pub(crate) fn begin_trial(&mut self, lesson: Lesson, now: Instant) -> &mut OpenLesson {
        let session = LessonSession::new(lesson, &Progress::default(), self.move_delay, now);
        let open = self.open_session(session);
        open.is_trial = true;
        open
    }

    /// Whether a teacher is trying problems, which is nobody's progress.
    pub fn is_trying(&self) -> bool {
        self.lesson.as_ref().is_some_and(|it| it.is_trial)
    }

    /// Problems that have not been set yet come from the editor, and any others from the class.
    pub(crate) fn screen_before_trial(&self) -> Screen {
        if self.own_problems().is_some() { Screen::Replay } else { Screen::Class }
    }

    /// The open problems, if they are a teacher's own and have not been set yet.
    pub(crate) fn own_problems(&self) -> Option<&ProblemFile> {
        self.lesson.as_ref()?.file.as_ref().filter(|it| !it.games.is_empty())
    }

    /// The name to suggest, which may be empty, if the open problems can be set as homework.
    pub fn homework_name(&self, words: Language) -> Option<String> {
        let (open, _) = self.lesson.as_ref().zip(self.own_problems())?;
        Some(match open.stand_in_name {
            Some(_) => String::new(),
            None => open.session.lesson().title(words),
        })
    }

    /// Whether there are open problems to make a worksheet of.
    pub fn can_print(&self) -> bool {
        self.session().is_some_and(|it| matches!(it.lesson().kind(), Kind::File | Kind::Practice))
    }

    /// The open problems and their answers as a PDF.
    ///
    /// # Errors
    ///
    /// If no lesson is open, or none of its steps asks for a move.
    pub fn worksheet(&self, words: Language) -> Result<Vec<u8>, Error> {
        worksheet(&self.problems_to_print()?, words)
    }

    /// Those of the open problems that a worksheet would have.
    ///
    /// # Errors
    ///
    /// If no lesson is open.
    pub fn problems_to_print(&self) -> Result<Lesson, Error> {
        let session = self.session().ok_or(Error::OnlyOn(Screen::Lesson))?;
        let lesson = session.lesson();
        let first = session.number().map_or(0, |it| it - 1);
        let is_long = lesson.kind() == Kind::Practice && lesson.step_count() > WORKSHEET_PROBLEMS;
        if is_long && let Some(part) = lesson.part(first..first + WORKSHEET_PROBLEMS) {
            return Ok(part);
        }
        Ok(lesson.clone())
    }
}
