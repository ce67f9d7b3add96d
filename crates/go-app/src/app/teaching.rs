//! A teacher's problems: opened from a file or tried from the editor, and printed.

use std::{path::Path, time::Instant};

use go_core::{Field, NodeId, Record};
use go_session::{Event, Study};
use go_tutor::{Kind, Lesson, LessonSession, Marking, Progress};

use super::{App, Screen};
use crate::{Error, ProblemFile, print_worksheet, worksheet::worksheet};

/// Of one of the course's sets, so many problems are printed, from the one that is open.
const WORKSHEET_PROBLEMS: usize = 12;

pub(super) fn has_marked_line(record: &Record) -> bool {
    let mut nodes = (0..=record.newest().0).map(NodeId).filter(|&id| record.contains(id));
    nodes.any(|id| record[id].play().is_some() && Marking::of(record[id].comment()).is_some())
}

impl App {
    /// Has the open study edited as problems, although no line of it may be marked yet.
    pub fn treat_study_as_problems(&mut self) {
        self.open_replay.iter_mut().for_each(|it| it.replay.treat_as_problems());
    }

    /// Opens a teacher's problems as a lesson. [`App::troubles`] then says what is amiss in them.
    ///
    /// # Errors
    ///
    /// If the file cannot be read, or has no problem.
    pub fn learn_file(&mut self, path: &Path, now: Instant) -> Result<(), Error> {
        let file = ProblemFile::read(path)?;
        self.change_learner(|learner| learner.progress.follow(&file.lesson));
        self.learn(file.lesson.clone(), now);
        self.note_problems(file);
        Ok(())
    }

    /// What is amiss in the file on the screen, in words.
    pub fn troubles(&self) -> Vec<String> {
        match self.open_lesson.as_ref().filter(|_| self.screen == Screen::Lesson) {
            Some(open) => open.file.iter().flat_map(|it| it.troubles(self.wording())).collect(),
            None => self.warnings().iter().map(|it| self.wording().warning(it)).collect(),
        }
    }

    pub(super) fn note_problems(&mut self, file: ProblemFile) {
        if let Some(open) = &mut self.open_lesson {
            open.file = Some(file);
        }
    }

    pub(super) fn mark_line(
        &mut self,
        marking: Marking,
        now: Instant,
    ) -> Result<Vec<Event>, Error> {
        let view = self.replay_mut()?.replay.view();
        view.last_step().ok_or(Error::NoLineToMark)?;
        let comment = go_tutor::marked(view.comment(), marking);
        self.edit_replay(Study::GatherStones, now)?;
        self.edit_replay(Study::Comment(comment), now)
    }

    pub(super) fn try_problems(&mut self, now: Instant) -> Result<(), Error> {
        let open = self.shown_replay().ok_or(Error::OnlyOn(Screen::Replay))?;
        let record = open.replay.timeline().record();
        let title =
            [Field::Event, Field::Title].into_iter().find_map(|it| record.details().text(it));
        let recording = open.file().and_then(|it| it.file_stem()?.to_str());
        let original = open.original().and_then(|it| it.path().file_stem()?.to_str());
        let title = title.or(original.filter(|&it| Some(it) != recording));
        let stand_in_name = recording.filter(|_| title.is_none()).map(str::to_owned);
        let name = title.map_or(self.language.part_problems(), |it| it.replace(['/', '\\'], "-"));
        let id = format!("{name}.sgf");
        let file = ProblemFile::of(&id, vec![record.clone()])
            .map_err(|cause| Error::Lesson { path: id.into(), cause })?;
        self.begin_trial(file.lesson.clone(), now);
        self.note_problems(file);
        if let Some(open) = &mut self.open_lesson {
            open.stand_in_name = stand_in_name;
        }
        Ok(())
    }

    pub(super) fn try_lesson(&mut self, name: String, now: Instant) -> Result<(), Error> {
        self.begin_trial(self.lesson_named(&name).ok_or(Error::NoSuchLesson(name))?, now);
        Ok(())
    }

    pub(super) fn begin_trial(&mut self, lesson: Lesson, now: Instant) {
        self.open_session(LessonSession::new(lesson, &Progress::default(), self.move_delay, now));
        self.open_lesson.iter_mut().for_each(|it| it.is_trial = true);
    }

    /// Whether a teacher is trying problems, which is nobody's progress.
    pub fn is_trying(&self) -> bool {
        self.open_lesson.as_ref().is_some_and(|it| it.is_trial)
    }

    /// Problems that have not been set yet come from the editor, and any others from the class.
    pub(super) fn screen_before_trial(&self) -> Screen {
        if self.homework_name().is_some() { Screen::Replay } else { Screen::Class }
    }

    /// The name to suggest, which may be empty, if the open problems can be set as homework.
    pub fn homework_name(&self) -> Option<String> {
        let open = self
            .open_lesson
            .as_ref()
            .filter(|it| it.file.as_ref().is_some_and(|it| !it.games.is_empty()))?;
        let title =
            open.stand_in_name.is_none().then(|| open.session.lesson().title(self.language));
        Some(title.unwrap_or_default())
    }

    /// Whether the screen has problems to make a worksheet of.
    pub fn can_print(&self) -> bool {
        self.shown_lesson()
            .is_some_and(|it| matches!(it.lesson().kind(), Kind::File | Kind::Practice))
    }

    pub(super) fn print_lesson(&self, path: &Path) -> Result<(), Error> {
        print_worksheet(&self.problems_to_print()?, path, false, self.language)
    }

    /// The open problems and their answers as a PDF.
    ///
    /// # Errors
    ///
    /// If no lesson is open, or none of its steps asks for a move.
    pub fn worksheet(&self) -> Result<Vec<u8>, Error> {
        worksheet(&self.problems_to_print()?, self.language)
    }

    /// Those of the open problems that a worksheet would have.
    ///
    /// # Errors
    ///
    /// If no lesson is open.
    pub fn problems_to_print(&self) -> Result<Lesson, Error> {
        let session = self.shown_lesson().ok_or(Error::OnlyOn(Screen::Lesson))?;
        let lesson = session.lesson();
        let first = session.number().map_or(0, |it| it - 1);
        let is_long = lesson.kind() == Kind::Practice && lesson.step_count() > WORKSHEET_PROBLEMS;
        let part = lesson.part(first..first + WORKSHEET_PROBLEMS).filter(|_| is_long);
        Ok(part.unwrap_or_else(|| lesson.clone()))
    }
}
