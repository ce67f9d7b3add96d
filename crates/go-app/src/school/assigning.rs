//! Setting homework, withdrawing it, and bringing it back.

use go_core::{Detail, Field};
use go_formats::write_sgf;
use web_time::Instant;

use go_tutor::Lesson;

use go_words::Language;

use super::School;
use crate::{
    Error, ProblemFile, Wording,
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

    pub(crate) fn withdraw_homework(&mut self, word: &str) -> Result<(), Error> {
        let found = self.homework_files().meant_by(word).filter(|it| it.is_set);
        let Found { id, .. } = found.ok_or_else(|| Error::NoSuchHomework(word.into()))?;
        self.library.withdraw_homework(&id)?;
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
