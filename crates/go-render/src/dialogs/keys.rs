//! The list of keys.

use super::sheet::Sheet;
use crate::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_card(Slot::Dialog, keys);
}

fn keys(app: Res<Controller>, dialog: Res<OpenDialog>, status: Res<Status>) -> Option<Widget> {
    let words = dialog.is(Dialog::Keys).then(|| app.language())?;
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
        column(1.0).child(lines.lines().filter_map(|it| it.split_once("  ")).map(
            |(keys, effect)| {
                let effect = text(Type::QUIET.sized(14.0), effect.trim()).sharing();
                row(8.0).child(line(Type::LABEL.sized(14.0), keys).width(170.0)).child(effect)
            },
        ))
    };
    let sheet = Sheet { width: 640.0, ..Sheet::telling(&app, words.keys_title()) };
    Some(sheet.around(&status, [own, format!("{letters}\n{}", words.keys_always())].map(table)))
}
