//! The list of keys.

use super::sheet::Sheet;
use crate::prelude::*;

pub(super) fn keys(app: &Controller, status: &Status) -> Widget {
    let words = app.language();
    let own = match app.screen() {
        Screen::Replay => words.keys_replay(),
        Screen::Lesson | Screen::Course => words.keys_lesson(),
        Screen::Games => words.keys_games(),
        Screen::Home | Screen::NewGame => words.keys_new_game(),
        Screen::Play => words.keys_play(),
        _ => String::new(),
    };
    // In Games, letters go to the search.
    let letters = if app.screen() == Screen::Games { String::new() } else { words.keys_letters() };
    // Each line is keys, two spaces, and what they do.
    let table = |lines: String| {
        let mut table = column(1.0);
        for (keys, effect) in lines.lines().filter_map(|it| it.split_once("  ")) {
            let keys = line(Type::LABEL.sized(14.0), keys).width(170.0);
            let effect = text(Type::QUIET.sized(14.0), effect.trim()).sharing();
            table = table.child(row(8.0).child(keys).child(effect));
        }
        table
    };
    let sheet = Sheet { width: 640.0, ..Sheet::telling(app, words.keys_title()) };
    sheet.around(status, [own, format!("{letters}\n{}", words.keys_always())].map(table))
}
