//! `weiqi worksheet`, `homework` and `class`.

use std::{
    io::{self, Write},
    path::Path,
    time::Instant,
};

use go_app::{App, ProblemFile, Screen, UserAction, print_worksheet};
use go_tutor::Course;

use crate::{
    arguments::{Class, Homework, Worksheet, looks_like_file},
    console::{self, Failure, language},
    messages::Messages,
};

pub(crate) fn worksheet(arguments: &Worksheet, app: &App) -> Result<(), Failure> {
    let name = arguments.source.to_string_lossy();
    let lesson = match app.lesson_named(&name).filter(|_| !arguments.source.is_file()) {
        Some(lesson) => lesson,
        None if looks_like_file(&arguments.source) => {
            let file = ProblemFile::read(&arguments.source)?;
            console::warn(&arguments.source, &file.warnings);
            warn(&arguments.source, file.flaws.iter().map(|it| it.in_words(language())));
            file.lesson
        }
        None => return Err(no_such_lesson(&name)),
    };
    let range = arguments.problems.map_or(0..usize::MAX, |(first, last)| first.0 - 1..last.0);
    let beyond = || Failure::Usage.because(&language().no_such_problems(lesson.step_count()));
    let part = lesson.part(range).ok_or_else(beyond)?;
    Ok(print_worksheet(&part, &arguments.output, arguments.force, language())?)
}

/// Sets or withdraws homework, and then lists it.
pub(crate) fn homework(arguments: &Homework, app: &mut App) -> Result<(), Failure> {
    if let Some(path) = &arguments.file {
        app.learn_file(path, Instant::now())?;
        warn(path, app.troubles());
        act(app, UserAction::SetHomework(String::new()))?;
    }
    arguments.remove.clone().map_or(Ok(()), |name| act(app, UserAction::RemoveHomework(name)))?;
    if app.homework().is_empty() {
        console::tell(&language().no_homework());
    }
    let line = |it: &go_tutor::Lesson| language().homework_line(it.name(), it.step_count()) + "\n";
    Ok(io::stdout().write_all(app.homework().iter().map(line).collect::<String>().as_bytes())?)
}

pub(crate) fn class(arguments: &Class, app: &mut App) -> Result<(), Failure> {
    if arguments.csv {
        return Ok(io::stdout().write_all(app.class_csv().as_bytes())?);
    }
    print_report(Screen::Class, app)
}

fn print_report(screen: Screen, app: &mut App) -> Result<(), Failure> {
    act(app, UserAction::Open(screen))?;
    Ok(io::stdout()
        .write_all(app.report().iter().map(go_tui::report).collect::<String>().as_bytes())?)
}

pub(crate) fn no_such_lesson(name: &str) -> Failure {
    Failure::Usage.because(&language().no_such_lesson(name, Course::built_in().lessons().len()))
}

pub(crate) fn warn(path: &Path, troubles: impl IntoIterator<Item = String>) {
    troubles.into_iter().for_each(|it| console::tell(&language().warning_in(path, &it)));
}

pub(crate) fn act(app: &mut App, action: UserAction) -> Result<(), Failure> {
    let update = app.act(action, Instant::now());
    update.error().map_or(Ok(()), |error| Err(Failure::File.because(&app.wording().error(error))))
}
