//! Problems and their answers, on paper.

use std::path::Path;

use go_diagram::{DiagramError, Worksheet, WorksheetProblem};
use go_library::Destination;
use go_tutor::{Lesson, PrintedProblem};
use go_words::Language;

use crate::Error;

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

pub(crate) fn worksheet(lesson: &Lesson, language: Language) -> Result<Vec<u8>, Error> {
    let problem = |PrintedProblem { number, position, task, mut answers }| {
        if answers.is_empty() {
            answers.push((position.clone(), language.worksheet_no_answer()));
        }
        WorksheetProblem { number, position, task, answers }
    };
    let problems: Vec<_> = lesson.printed(language).into_iter().map(problem).collect();
    if problems.is_empty() {
        return Err(Error::NothingToPrint);
    }
    let title = lesson.title(language);
    Worksheet { title, problems, language }.pdf().map_err(|error| match error {
        DiagramError::TooManyPages => Error::WorksheetTooLong,
        other => other.into(),
    })
}
