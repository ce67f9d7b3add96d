//! `weiqi learn`.

use std::{
    io::{self, Write},
    path::Path,
    time::Instant,
};

use go_app::{App, Learner, UserAction};
use go_tutor::Course;

use crate::{
    arguments::{Learn, looks_like_file},
    console::{self, Failure, language},
    messages::Messages,
};

pub(crate) fn list(arguments: &Learn, app: &App) -> Result<(), Failure> {
    let learner = Learner::load(app.library(), arguments.learner.as_deref());
    learner.trouble(app.wording()).iter().for_each(|trouble| console::tell(trouble));
    Ok(io::stdout().write_all(go_tui::contents(learner.progress(), language()).as_bytes())?)
}

/// Opens the lesson that is named, or else the learner's next.
pub(crate) fn open(arguments: &Learn, app: &mut App) -> Result<(), Failure> {
    let now = Instant::now();
    if let Some(name) = &arguments.learner {
        app.act(UserAction::ChooseLearner(name.clone()), now);
    }
    app.current_learner().trouble(app.wording()).iter().for_each(|trouble| console::tell(trouble));
    let course = Course::built_in();
    let Some(word) = &arguments.lesson else {
        app.act(UserAction::ContinueCourse, now);
        return Ok(());
    };
    let name = word.to_string_lossy();
    match course.find(&name, app.current_learner().progress()) {
        Some(lesson) => app.learn(lesson, now),
        None if name.eq_ignore_ascii_case("missed") => {
            console::tell(&language().nothing_missed());
            app.act(UserAction::Open(go_app::Screen::Course), now);
        }
        None if looks_like_file(Path::new(word)) => {
            app.learn_file(word, now)?;
            console::warn(word, app.warnings());
        }
        None => {
            return Err(
                Failure::Usage.because(&language().no_such_lesson(&name, course.lessons().len()))
            );
        }
    }
    Ok(())
}
