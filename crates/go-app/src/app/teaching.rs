//! What a teacher does: problems from a file or the editor, homework, worksheets, and the class.

use std::{path::Path, time::Instant};

use go_core::{Detail, Field, NodeId, Record};
use go_diagram::{Worksheet, WorksheetProblem};
use go_formats::write_sgf;
use go_library::{Destination, GameFile, Warning};
use go_session::{Event, Study};
use go_tutor::{Kind, Lesson, LessonError, LessonSession, Marking, PrintedProblem, Progress};
use go_words::Language;

use super::{App, Screen};
use crate::{Error, Report, class::Class, club_messages::ClubMessages};

/// Of one of the course's sets, so many problems are printed, from the one that is open.
const WORKSHEET_PROBLEMS: usize = 12;

/// A teacher's problems, with all that is amiss in them.
#[derive(Debug)]
pub struct ProblemFile {
    /// The problems.
    pub lesson: Lesson,
    /// What was guessed in reading the file.
    pub warnings: Vec<Warning>,
    /// What is wrong with single problems.
    pub flaws: Vec<LessonError>,
    games: Vec<Record>,
}

impl ProblemFile {
    /// Reads a file.
    ///
    /// # Errors
    ///
    /// If it or one of its games cannot be read, or it has no problem.
    pub fn read(path: &Path) -> Result<ProblemFile, Error> {
        let mut records = Vec::new();
        let mut warnings = Vec::new();
        for (game, step) in GameFile::open_all(path)?.into_iter().zip(1..) {
            let game =
                game.map_err(|cause| Error::UnreadableStep { path: path.into(), step, cause })?;
            records.push(game.timeline.record().clone());
            // A problem may well have two moves by one colour, or a ko without its threat.
            warnings
                .extend(game.warnings.into_iter().filter(|it| matches!(it, Warning::Guessed(_))));
        }
        Ok(ProblemFile { warnings, ..ProblemFile::of(path, records)? })
    }

    fn of(path: &Path, records: Vec<Record>) -> Result<ProblemFile, Error> {
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        let (lesson, flaws) = Lesson::of_flawed_file(&name, records.clone())
            .map_err(|cause| Error::Lesson { path: path.into(), cause })?;
        Ok(ProblemFile { lesson, warnings: Vec::new(), flaws, games: records })
    }
}

/// Writes problems and their answers as a PDF.
///
/// # Errors
///
/// If no step asks for a move, or the file cannot be written.
pub fn print_worksheet(
    lesson: &Lesson,
    path: &Path,
    overwrites: bool,
    language: Language,
) -> Result<(), Error> {
    if crate::Medium::of(path) != Some(crate::Medium::Pdf) {
        return Err(Error::NotForWorksheet(path.into()));
    }
    let destination = Destination::check(path, overwrites)?;
    Ok(destination.write(&worksheet(lesson, language)?)?)
}

fn worksheet(lesson: &Lesson, language: Language) -> Result<Vec<u8>, Error> {
    let problem = |PrintedProblem { timeline, task, remark, other_answers }| {
        let others: Vec<String> = other_answers.iter().map(|it| it.to_string()).collect();
        let also = (!others.is_empty()).then(|| language.worksheet_also(&others.join(", ")));
        let has_answer = timeline.record().newest() != NodeId::ROOT;
        let remark = if has_answer { remark } else { language.worksheet_no_answer() };
        let solution = [remark].into_iter().chain(also).collect::<Vec<_>>().join(" ");
        WorksheetProblem { timeline, task, solution }
    };
    let problems: Vec<_> = lesson.printed(language).into_iter().map(problem).collect();
    if problems.is_empty() {
        return Err(Error::NothingToPrint);
    }
    let title = lesson.title(language);
    Ok(Worksheet { title, problems, language }.pdf()?)
}

pub(super) fn has_marked_line(record: &Record) -> bool {
    let mut nodes = (0..=record.newest().0).map(NodeId).filter(|&id| record.contains(id));
    nodes.any(|id| Marking::of(record[id].comment()).is_some())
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
        self.learn(file.lesson.clone(), now);
        self.note_problems(file);
        Ok(())
    }

    /// The [warnings](App::warnings) in words, and then the flaws of a teacher's problems.
    pub fn troubles(&self) -> Vec<String> {
        let lesson = self.open_lesson.as_ref().filter(|_| self.screen == Screen::Lesson);
        let flaws =
            lesson.into_iter().flat_map(|it| &it.flaws).map(|it| it.in_words(self.language));
        self.warnings().iter().map(|it| self.wording().warning(it)).chain(flaws).collect()
    }

    /// The problems that have been set. A file that cannot be read is left out.
    pub fn homework(&self) -> &[Lesson] {
        let read = |path: &std::path::PathBuf| Some(ProblemFile::read(path).ok()?.lesson);
        self.homework.get_or_init(|| self.library.homework().iter().filter_map(read).collect())
    }

    /// The figures on the screen, if it is the learner's progress or the class.
    pub fn report(&self) -> Option<Report> {
        match self.screen {
            Screen::Progress => Some(self.current_learner().report(self.language)),
            Screen::Class => Some(self.class().report(self.language)),
            _ => None,
        }
    }

    /// The class as a table for a spreadsheet.
    pub fn class_csv(&self) -> String {
        self.class().csv(self.language)
    }

    fn class(&self) -> &Class {
        self.class.get_or_init(|| Class::of(&self.library, self.homework(), self.wording()))
    }

    pub(super) fn export_class(&self, path: &Path) -> Result<(), Error> {
        Ok(Destination::check(path, false)?.write(self.class_csv().as_bytes())?)
    }

    fn note_problems(&mut self, file: ProblemFile) {
        if let Some(open) = &mut self.open_lesson {
            open.warnings = file.warnings;
            open.flaws = file.flaws;
            open.games = Some(file.games);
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
        let file = ProblemFile::of(Path::new(&format!("{name}.sgf")), vec![record.clone()])?;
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

    fn begin_trial(&mut self, lesson: Lesson, now: Instant) {
        self.open_session(LessonSession::new(lesson, &Progress::default(), self.move_delay, now));
        self.open_lesson.iter_mut().for_each(|it| it.is_trial = true);
    }

    pub(super) fn is_trying(&self) -> bool {
        self.open_lesson.as_ref().is_some_and(|it| it.is_trial)
    }

    /// Problems that have not been set yet come from the editor, and any others from the class.
    pub(super) fn screen_before_trial(&self) -> Screen {
        if self.homework_name().is_some() { Screen::Replay } else { Screen::Class }
    }

    /// The name to suggest, which may be empty, if the open problems can be set as homework.
    pub fn homework_name(&self) -> Option<String> {
        let open = self.open_lesson.as_ref().filter(|it| it.games.is_some())?;
        let title =
            open.stand_in_name.is_none().then(|| open.session.lesson().title(self.language));
        Some(title.unwrap_or_default())
    }

    pub(super) fn set_homework(&mut self, name: &str, now: Instant) -> Result<(), Error> {
        let open = self.open_lesson.as_ref().filter(|_| self.screen == Screen::Lesson);
        let (open, mut games) =
            open.and_then(|it| Some((it, it.games.clone()?))).ok_or(Error::NoOwnProblems)?;
        let typed = Some(name.trim()).filter(|it| !it.is_empty());
        let title = typed.map(|it| Detail::Text(Field::Event, it.into()));
        games.iter_mut().zip(title.clone()).for_each(|(first, title)| first.describe(title));
        let name = typed.or(open.stand_in_name.as_deref()).unwrap_or(open.session.lesson().name());
        let sgf: String = games.iter().map(write_sgf).collect();
        let file = ProblemFile::read(&self.library.set_homework(name, &sgf)?)?;
        // The study takes the name too, so that it is found and set again under it. A game keeps its own.
        let is_of_study = open.is_trial && games.iter().all(|it| it.details().outcome().is_none());
        if let Some(title) = title.filter(|_| is_of_study) {
            self.show(Screen::Replay);
            self.edit_replay(Study::Describe(vec![title]), now)?;
        }
        self.begin_trial(file.lesson, now);
        if let Some(open) = &mut self.open_lesson {
            open.flaws = file.flaws;
        }
        Ok(())
    }

    pub(super) fn remove_homework(&mut self, name: &str) -> Result<(), Error> {
        self.library.remove_homework(name)?;
        self.homework.take();
        self.class.take();
        if self
            .open_lesson
            .take_if(|it| it.is_trial && it.session.lesson().name() == name)
            .is_some()
        {
            self.show(Screen::Class);
        }
        Ok(())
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
