//! `weiqi learn` and `weiqi practise`.

use std::{
    io::{self, Write},
    path::Path,
    time::Instant,
};

use go_app::{App, Learner, Screen, UserAction};

use crate::{
    arguments::{Learn, Sitting, looks_like_file},
    console::{self, Failure, language},
    teach::{self, act},
};

/// Prints the contents or the progress, and leaves whoever learned last as they are.
pub(crate) fn list(arguments: &Learn, app: &App) -> Result<(), Failure> {
    let learner = Learner::load(app.library(), arguments.sitting.learner.as_deref());
    learner.trouble(app.wording()).iter().for_each(|trouble| console::tell(trouble));
    let text = match arguments.progress {
        true => go_tui::page(&learner.page(language()), language()),
        false => go_tui::contents(&app.contents(&learner), language()),
    };
    Ok(io::stdout().write_all(text.as_bytes())?)
}

pub(crate) fn practise(sitting: &Sitting, app: &mut App) -> Result<(), Failure> {
    choose_learner(sitting, app);
    act(app, UserAction::Practise)
}

/// Opens the lesson that is named, or else the learner's next.
pub(crate) fn open(arguments: &Learn, app: &mut App) -> Result<(), Failure> {
    choose_learner(&arguments.sitting, app);
    let Some(word) = &arguments.lesson else { return act(app, UserAction::ContinueCourse) };
    let name = word.to_string_lossy();
    // A file or a folder that is here comes before homework of the same name.
    let named = app
        .school()
        .lesson_named(&name)
        .filter(|it| it.kind() != go_tutor::Kind::File || !word.exists());
    match named {
        Some(lesson) => app.learn(lesson, Instant::now()),
        None if name.eq_ignore_ascii_case("missed") => {
            console::tell(&language().nothing_missed());
            act(app, UserAction::Open(Screen::Course))?;
        }
        None if looks_like_file(Path::new(word)) => {
            app.learn_file(word, Instant::now())?;
            teach::warn(word, app.troubles());
        }
        None => return Err(teach::no_such_lesson(&name)),
    }
    Ok(())
}

fn choose_learner(sitting: &Sitting, app: &mut App) {
    if let Some(name) = &sitting.learner {
        app.act(UserAction::ChooseLearner(name.clone()), Instant::now());
    }
    app.school()
        .current_learner()
        .trouble(app.wording())
        .iter()
        .for_each(|trouble| console::tell(trouble));
}
