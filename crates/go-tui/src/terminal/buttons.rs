//! The buttons along the bottom: what the app offers, and the terminal's own.

use go_app::{App, Emphasis, Offer, UserAction};
use go_session::{Command, Seek};

/// A label, and what pressing it does if it is enabled.
pub(super) type Button = (String, Option<UserAction>);

pub(super) fn buttons(app: &App) -> Vec<Button> {
    let language = app.language();
    let mut buttons = Vec::new();
    if let Some(replay) = app.shown_replay().map(|open| open.replay()) {
        let seek = |label: &str, seek| (label.into(), Some(UserAction::Seek(seek)));
        let run = if replay.is_playing() {
            language.autoplay_pause()
        } else {
            language.terminal_autoplay()
        };
        buttons.extend([
            seek("|<", Seek::Start),
            seek("<", Seek::Back),
            (run, Some(UserAction::ToggleAutoplay)),
            seek(">", Seek::Next),
            seek(">|", Seek::End),
            (replay.speed().to_string(), Some(UserAction::ChangeSpeed(1))),
            (
                language.tool_undo(),
                replay.view().can_undo().then_some(UserAction::Command(Command::Undo)),
            ),
        ]);
    }
    // The group that matters most is the first that Tab reaches.
    let offers = app.offers().into_iter().rev().flatten();
    // On 80 columns it would push Quit off the screen, so it is typed.
    let offers = offers.filter(|it| it.action != UserAction::GuessMoves);
    buttons.extend(offers.map(|it| (it.label, it.is_enabled.then_some(it.action))));
    buttons.push((language.terminal_quit(), Some(UserAction::Quit)));
    buttons
}

/// The likely next step.
pub(super) fn suggested(app: &App) -> Option<Offer> {
    app.offers().concat().into_iter().find(|it| it.emphasis == Emphasis::Suggested)
}
