//! Setting homework, changing it, withdrawing it, and bringing it back.

use go_core::{Detail, Field, Timeline};
use go_formats::write_sgf;
use go_library::{FileError, GameNumber, Library};
use go_session::Seek;
use web_time::Instant;

use go_tutor::{Kind, Lesson};

use go_words::Language;

use super::School;
use crate::{
    Error, Opened, ProblemFile, Wording,
    homework::{Found, Homework},
};

impl School {
    /// The problems that have been set.
    pub fn homework(&self) -> &[Lesson] {
        &self.homework_files().sets
    }

    /// The last version of each set that has been replaced or withdrawn, and can be brought back.
    pub fn earlier_homework(&self) -> Vec<Lesson> {
        self.homework_files().earlier().collect()
    }

    /// Why some files in the homework's folder cannot be read, a line each.
    pub fn homework_troubles(&self, wording: Wording) -> Vec<String> {
        let unreadable = &self.homework_files().unreadable;
        unreadable
            .iter()
            .map(|(_, error)| wording.language().homework_not_read(&wording.error(error)))
            .collect()
    }

    pub(crate) fn homework_files(&self) -> &Homework {
        self.homework.get_or_init(|| Homework::read(&self.library))
    }

    /// Reads the homework anew if it has changed, and has the learner's progress follow it.
    pub(crate) fn refresh_homework(&mut self) -> bool {
        if self.homework.get().is_none_or(|it| !it.is_stale(&self.library)) {
            return false;
        }
        let homework = Homework::read(&self.library);
        if let Some(learner) = self.learner.get_mut() {
            learner.follow(&homework);
        }
        self.homework = homework.into();
        self.class.take();
        true
    }

    /// The name that the open problems would be set under, given what has been typed for it.
    fn name_to_set(&self, typed: &str, words: Language) -> Option<String> {
        let open = self.lesson.as_ref()?;
        let lesson = open.session.lesson();
        Some(match &open.stand_in_name {
            _ if !typed.trim().is_empty() => typed.trim().into(),
            Some(name) => name.clone(),
            None if open.is_trial => lesson.title(words),
            // A copy of a stored set goes by its own file's name.
            None => lesson.name().strip_suffix(".sgf").unwrap_or(lesson.name()).into(),
        })
    }

    /// The name of the set that learners would lose if the open problems were set under this one.
    pub fn homework_replaced_by(&self, typed: &str, words: Language) -> Option<String> {
        let name = self.name_to_set(typed, words)?;
        self.homework_files().named(&name)?.is_set.then_some(name)
    }

    /// Returns the title that the study in the editor should take.
    pub(crate) fn set_homework(
        &mut self,
        typed: &str,
        now: Instant,
        words: Language,
    ) -> Result<Option<Detail>, Error> {
        let mut games = self.own_problems().ok_or(Error::NoOwnProblems)?.games.clone();
        let name = self.name_to_set(typed, words).ok_or(Error::NoOwnProblems)?;
        if let Some(number) = self.own_problems().and_then(|it| it.lesson.first_empty_step()) {
            return Err(Error::EmptyProblem(number));
        }
        let title = (!typed.trim().is_empty()).then(|| Detail::Text(Field::Event, name.clone()));
        if let Some(title) = title.clone() {
            games[0].describe(title);
        }
        // The study takes the name too, so that it is found and set again under it. A game keeps its own.
        let is_of_study =
            self.is_trying() && games.iter().all(|it| it.details().outcome().is_none());

        let (id, earlier) = match self.homework_files().named(&name) {
            Some(Found { id, lesson, .. }) => (id, lesson),
            None => (self.library.new_homework_id(&name), None),
        };
        let sgf: String = go_tutor::as_homework(games, &id, &name, earlier.as_ref())
            .iter()
            .map(write_sgf)
            .collect();
        let mut file = ProblemFile::read(&self.library.set_homework(&id, sgf.as_bytes())?)?;

        file.games.clear();
        let trial = self.begin_trial(file.lesson.clone(), now);
        trial.file = Some(file);
        Ok(if is_of_study { title } else { None })
    }

    /// The set of homework that a teacher is trying.
    pub fn tried_homework(&self) -> Option<&Lesson> {
        let tried = self.session().filter(|_| self.is_trying() && self.own_problems().is_none())?;
        Some(tried.lesson()).filter(|it| it.kind() == Kind::File)
    }

    /// The file of a set that learners have now.
    fn file_of(&self, word: &str) -> Result<ProblemFile, Error> {
        let id = self.id_of_set(word)?;
        let path = self.library.homework().into_iter().find(|it| it.ends_with(&id));
        ProblemFile::read(&path.ok_or(Error::NoSuchHomework(id))?)
    }

    fn id_of_set(&self, word: &str) -> Result<String, Error> {
        let found = self.homework_files().meant_by(word).filter(|it| it.is_set);
        Ok(found.ok_or_else(|| Error::NoSuchHomework(word.into()))?.id)
    }

    /// A set as a study. Work on it that has not been set yet is gone on with.
    pub(crate) fn homework_to_edit(&self, word: &str) -> Result<Opened, Error> {
        let ProblemFile { lesson, games, .. } = self.file_of(word)?;
        if let Some(draft) = self.library.draft_of_homework(lesson.name(), lesson.short_name()) {
            return Opened::read(&draft, GameNumber::FIRST, Seek::Start);
        }
        let mut study = go_tutor::as_study(games).ok_or(Error::MixedBoards)?;
        study.describe(Detail::Text(Field::Event, lesson.short_name().into()));
        Ok(Opened::of(Timeline::new(study)))
    }

    /// Its problems keep their ids, and so their results.
    pub(crate) fn rename_homework(
        &mut self,
        word: &str,
        name: &str,
        now: Instant,
    ) -> Result<(), Error> {
        let (ProblemFile { lesson, mut games, .. }, name) = (self.file_of(word)?, name.trim());
        let other = self.homework_files().named(name).filter(|it| it.id != lesson.name());
        if name.is_empty() || other.is_some() {
            return Err(Error::HomeworkName(name.into()));
        }
        games[0].describe(Detail::Text(Field::Event, name.into()));
        let renamed = go_tutor::as_homework(games, lesson.name(), name, Some(&lesson));
        let sgf: String = renamed.iter().map(write_sgf).collect();
        let file = ProblemFile::read(&self.library.set_homework(lesson.name(), sgf.as_bytes())?)?;
        self.refresh_homework();
        if self.tried_homework().is_some_and(|it| it.name() == lesson.name()) {
            self.begin_trial(file.lesson, now);
        }
        Ok(())
    }

    /// Takes a set from the learners in one of the library's ways.
    pub(crate) fn remove_homework(
        &mut self,
        word: &str,
        remove: fn(&Library, &str) -> Result<(), FileError>,
    ) -> Result<(), Error> {
        let id = self.id_of_set(word)?;
        remove(&self.library, &id)?;
        self.refresh_homework();
        self.lesson.take_if(|it| it.is_trial && it.session.lesson().name() == id);
        Ok(())
    }

    pub(crate) fn restore_homework(&mut self, word: &str) -> Result<(), Error> {
        let earlier = self
            .homework_files()
            .earlier_meant_by(word)
            .ok_or_else(|| Error::NothingToRestore(word.into()))?;
        self.library.restore_homework(earlier.name())?;
        self.refresh_homework();
        Ok(())
    }
}
