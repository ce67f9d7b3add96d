//! The coach's switches, and what it shows on request.

use go_app::App;
use go_core::Point;
use go_tutor::Aid;

use crate::messages::Messages;

const NAMES: [(&str, Aid); 2] = [("atari", Aid::Atari), ("remarks", Aid::Remarks)];

/// Reads what follows `coach`: nothing, `on`, `off`, or an aid's name and one of those.
pub(crate) fn switches(words: &str) -> Option<Vec<(Aid, bool)>> {
    let words = words.to_lowercase();
    let (name, state) = words.rsplit_once(' ').unwrap_or(("", &words));
    let aids = NAMES.into_iter().filter(|it| name.is_empty() || it.0 == name.trim());
    let switches: Vec<_> = aids.map(|it| (it.1, state == "on")).collect();
    match state {
        "" => Some(Vec::new()),
        _ => (["on", "off"].contains(&state) && !switches.is_empty()).then_some(switches),
    }
}

pub(crate) fn state(app: &App) -> String {
    let Some(coach) = app.coach() else { return app.language().plain_only_in_game() };
    let states = NAMES.map(|(name, aid)| {
        format!("{name} {}", if coach.coaching().has(aid) { "on" } else { "off" })
    });
    app.language().plain_coach(&states.join(", "))
}

pub(crate) fn liberties(point: Point, app: &App) -> String {
    let board = app.view().map(|view| view.position().board());
    match board.filter(|it| it.get(point).is_some()).map(|it| (it.chain(point), it)) {
        Some((chain, board)) => {
            let liberties = board.liberties(&chain);
            app.language().plain_liberties(chain, liberties.len(), liberties)
        }
        None => app.language().plain_no_stone(point),
    }
}
