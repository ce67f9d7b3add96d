//! The buttons at the foot of the panel.

use go_app::Screen;
use go_session::{Command, Phase};

use super::{
    card::{Card, Source},
    widgets::{Emphasis::Primary, Key, Ui, column},
};
use crate::{intent::Intent, layout::GAP, messages::Messages, model::Question};

#[derive(PartialEq)]
pub(super) struct Actions(Vec<Vec<Key>>);

impl Card for Actions {
    fn describe(source: &Source<'_>) -> Option<Actions> {
        let (app, language) = (&source.model.app, source.model.app.language());
        let send = |label, command| Key::new(label, Intent::Send(command));
        let Some(view) = app.view() else {
            let last_game = source.model.last_game.as_ref().filter(|_| !app.can_open(Screen::Play));
            let last_game = last_game.map(|game| match game.is_finished {
                true => Key::new(language.replay_last(), Intent::Replay(game.path.clone())),
                false => Key::new(language.resume_last(), Intent::Resume(game.path.clone())),
            });
            let start = Key::new(language.start(), Intent::Start).with(Primary);
            return Some(Actions(vec![last_game.into_iter().chain([start]).collect()]));
        };
        let undo =
            Key::new(language.undo(), view.can_undo().then_some(Intent::Send(Command::Undo)));
        let resign = Key::new(language.resign(), Intent::Ask(Question::Resign));
        let pass = |is_allowed: bool| {
            Key::new(language.pass(), is_allowed.then_some(Intent::Send(Command::Pass)))
        };
        let mut rows = match view.phase() {
            _ if app.screen() == Screen::Replay => return None,
            Phase::Counting => vec![vec![
                send(language.play_on(), Command::Resume),
                send(language.accept_count(), Command::AcceptCount).with(Primary),
            ]],
            Phase::Over(_) => vec![vec![
                Key::new(language.watch_replay(), Intent::Open(Screen::Replay)),
                Key::new(language.rematch(), Intent::Rematch).with(Primary),
            ]],
            Phase::DrawOffered => vec![
                vec![undo, resign],
                vec![pass(true), send(language.accept_draw(), Command::AcceptDraw).with(Primary)],
            ],
            phase => vec![vec![undo, resign], vec![pass(phase == Phase::Playing)]],
        };
        if source.layout.panel.height() < 600.0 {
            rows = vec![rows.concat()];
        }
        Some(Actions(rows))
    }

    fn build(&self, _: &Source<'_>, ui: &mut Ui<'_, '_, '_>) {
        ui.nest(column(GAP), |ui| self.0.iter().for_each(|keys| ui.keys(keys)));
    }
}
