//! One plugin for each screen, and the cards that several of them share.

mod blocks;
mod chat;
mod figures;
mod form;
mod games;
mod home;
mod lesson;

mod notices;
mod offers;
mod play;
mod players;
mod replay;
mod tiles;

mod tally;

pub(crate) use self::{games::games_in_sight, replay::ReplayPanel};
use crate::prelude::*;

/// The order is also that of their cards in the panel.
pub(crate) fn plugin(app: &mut App) {
    app.add_plugins((notices::plugin, players::plugin, lesson::plugin, tally::plugin))
        .add_plugins((
            blocks::plugin,
            home::plugin,
            play::plugin,
            chat::plugin,
            replay::plugin,
            tiles::plugin,
        ))
        .add_plugins((games::plugin, form::plugin, offers::plugin))
        .add_systems(Update, scroll_to_new_subject.in_set(WeiqiSystems::Draw));
}

/// Each position's comment, and each game's details, are read from their start.
fn scroll_to_new_subject(
    mut commands: Commands,
    app: Res<Controller>,
    mut shown: Local<Option<(Screen, Option<go_core::NodeId>, usize)>>,
) {
    let node = app.view().filter(|_| app.screen() != Screen::Play).map(|view| view.node());
    let subject = (app.screen(), node, app.game_list().selected());
    if shown.replace(subject) != Some(subject) {
        commands.trigger(ScrollToTop);
    }
}
