//! `weiqi worksheet`, `homework` and `class`.

use std::{
    io::{self, Write},
    path::Path,
    time::Instant,
};

use go_app::{
    App, DecimalMark, Error, ProblemFile, PupilChange, Screen, UserAction, print_worksheet,
};
use go_tutor::{Course, Kind, Lesson};

use crate::{
    arguments::{Class, Homework, Worksheet, looks_like_file},
    console::{self, Failure, language},
};

pub(crate) fn worksheet(arguments: &Worksheet, app: &App) -> Result<(), Failure> {
    let name = arguments.source.to_string_lossy();
    let is_meant = |it: &Lesson| {
        !arguments.source.is_file() && (it.kind() != Kind::File || !arguments.source.is_dir())
    };
    let lesson = match app.school().lesson_named(&name).filter(is_meant) {
        Some(lesson) => lesson,
        None if looks_like_file(&arguments.source) => {
            let file = ProblemFile::read(&arguments.source)?;
            warn(&arguments.source, file.troubles(app.wording()));
            file.lesson
        }
        None => return Err(no_such_lesson(&name)),
    };
    let range = arguments.problems.map_or(0..usize::MAX, |(first, last)| first.0 - 1..last.0);
    let beyond = || Failure::Usage.because(&language().no_such_problems(lesson.step_count()));
    let part = lesson.part(range).ok_or_else(beyond)?;
    Ok(print_worksheet(&part, &arguments.output, arguments.force, language())?)
}

/// Sets, withdraws or restores homework, and then lists it.
pub(crate) fn homework(arguments: &Homework, app: &mut App) -> Result<(), Failure> {
    if let Some(path) = &arguments.file {
        app.learn_file(path, Instant::now())?;
        warn(path, app.troubles());
        let replaced = app.school().homework_replaced_by("", app.language());
        act(app, UserAction::SetHomework(String::new()))?;
        if let Some(name) = replaced {
            console::tell(&language().homework_replaced_here(&name));
        }
    }
    arguments.remove.clone().map_or(Ok(()), |name| act(app, UserAction::RemoveHomework(name)))?;
    arguments.restore.clone().map_or(Ok(()), |name| act(app, UserAction::RestoreHomework(name)))?;
    app.school().homework_troubles(app.wording()).iter().for_each(|trouble| console::tell(trouble));
    if app.school().homework().is_empty() {
        console::tell(&language().no_homework());
    }
    let line = |it: &Lesson| language().homework_line(it.short_name(), it.step_count()) + "\n";
    Ok(io::stdout()
        .write_all(app.school().homework().iter().map(line).collect::<String>().as_bytes())?)
}

/// Changes a pupil's record if that is asked for, and then prints the class.
pub(crate) fn class(arguments: &Class, app: &mut App) -> Result<(), Failure> {
    if let Some(action) = change_of_pupil(arguments, app)? {
        act(app, action)?;
        if let Some(failure) = app.save_pending().pop() {
            return Err(Failure::File.because(&failure));
        }
    }
    act(app, UserAction::Open(Screen::Class))?;
    let text = if arguments.csv {
        app.school()
            .class_troubles(app.wording())
            .iter()
            .for_each(|trouble| console::tell(trouble));
        app.school().class_csv(DecimalMark::of_system(language()), app.language())
    } else {
        go_tui::page(&app.page(), language())
    };
    Ok(io::stdout().write_all(text.as_bytes())?)
}

fn change_of_pupil(arguments: &Class, app: &App) -> Result<Option<UserAction>, Error> {
    let (name, change) = if let [old, new] = &arguments.rename[..] {
        (old, PupilChange::Rename(new.clone()))
    } else if let [from, into] = &arguments.merge[..] {
        (from, PupilChange::MergeInto(app.school().pupil_named(into, app.language())?))
    } else if let Some(name) = &arguments.remove {
        (name, PupilChange::Remove)
    } else if let Some(name) = &arguments.unclaim {
        (name, PupilChange::UndoClaim)
    } else {
        return Ok(None);
    };
    Ok(Some(UserAction::ChangePupil(app.school().pupil_named(name, app.language())?, change)))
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
