//! `weiqi learn`.

use std::{
    io::{self, Write},
    path::Path,
    time::Instant,
};

use go_app::App;
use go_tutor::Course;

use crate::{
    arguments::{Learn, looks_like_file},
    console::{self, Failure, language},
    messages::Messages,
};

pub(crate) fn list(arguments: &Learn, mut app: App) -> Result<(), Failure> {
    arguments.learner.iter().for_each(|name| app.look_at_learner(name));
    app.progress_trouble().iter().for_each(|trouble| console::tell(trouble));
    Ok(io::stdout().write_all(go_tui::contents(app.progress(), language()).as_bytes())?)
}

/// Opens the lesson that is named, or else the learner's next.
pub(crate) fn open(arguments: &Learn, app: &mut App) -> Result<(), Failure> {
    arguments.learner.iter().for_each(|name| app.choose_learner(name));
    app.progress_trouble().iter().for_each(|trouble| console::tell(trouble));
    let course = Course::built_in();
    let now = Instant::now();
    let Some(word) = &arguments.lesson else {
        app.learn(course.next_for(app.progress()), now);
        return Ok(());
    };
    let name = word.to_string_lossy();
    match course.find(&name, app.progress()) {
        Some(lesson) => app.learn(lesson, now),
        None if name.eq_ignore_ascii_case("missed") => {
            console::tell(&language().nothing_missed());
            app.open(go_app::Screen::Course);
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
