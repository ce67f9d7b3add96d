//! The buttons at the foot of the panel.

use go_app::Screen;
use go_core::Rules;
use go_session::{Command, Phase};
use go_tutor::Aid;

use super::{
    card::{Card, Source},
    course, games, lesson,
    widgets::{Emphasis::Primary, Key, Ui, column},
};
use crate::{
    intent::Intent,
    layout::GAP,
    messages::Messages,
    model::{Coached, Learn, Question, Reviewing},
};

#[derive(PartialEq)]
pub(super) struct Actions(Vec<Vec<Key>>);

/// More do not fit in a row.
const MOST_KEYS: usize = 5;

impl Card for Actions {
    fn describe(source: &Source<'_>) -> Option<Actions> {
        let app = &source.model.app;
        let language = source.model.app.language();
        let send = |label, command| Key::new(label, Intent::Send(command));
        if source.model.is_learning() {
            return Some(Actions(
                lesson::actions(source.model).unwrap_or_else(|| course::actions(source.model)),
            ));
        }
        let Some(view) = app.view() else {
            if app.screen() == Screen::Settings {
                return Some(Actions(vec![vec![Key::new(
                    language.keys_title(),
                    Intent::Ask(Question::Keys),
                )]]));
            }
            if app.screen() == Screen::Games {
                return Some(Actions(games::picked::actions(source.model)));
            }
            return Some(Actions(vec![vec![
                Key::new(language.start(), Intent::Start).with(Primary),
            ]]));
        };
        let undo = Key::new(
            if source.layout.panel.height() < 600.0 {
                language.tool_undo()
            } else {
                language.undo()
            },
            view.can_undo().then_some(Intent::Send(Command::Undo)),
        );
        let resign = Key::new(language.resign(), Intent::Ask(Question::Resign));
        let pass = |is_allowed: bool| {
            Key::new(language.pass(), is_allowed.then_some(Intent::Send(Command::Pass)))
        };
        let is_low = source.layout.panel.height() < 600.0;
        let coach = match source.model.shows_switches() {
            true => Key::new(language.moves_heading(), Intent::Coach(Coached::Card)),
            false => Key::new(language.coach(), Intent::Coach(Coached::Card)),
        };
        let has_hints = app.coach().is_some_and(|coach| coach.coaching().has(Aid::Hints));
        let hint = Key::new(
            language.hint(),
            (view.phase() == Phase::Playing).then_some(Intent::Coach(Coached::Hint)),
        );
        let mut rows = match view.phase() {
            _ if app.screen() == Screen::Replay && source.model.studying.shows_tools => {
                return None;
            }
            _ if app.screen() == Screen::Replay => vec![vec![
                Key::new(language.review(), Intent::Review(Reviewing::Toggle))
                    .lit_if(app.review().is_some()),
                Key::new(language.play_from_here(), Intent::PlayFromHere),
                Key::new(language.export(), Intent::Ask(Question::Export)),
            ]],
            Phase::Counting => vec![vec![
                send(language.play_on(), Command::Resume),
                send(language.accept_count(), Command::AcceptCount).with(Primary),
            ]],
            Phase::Over(_) => vec![vec![
                Key::new(language.tab_replay(), Intent::ReplayMatch),
                match view.details().rules() {
                    // A review counts points, which Capture Go does not.
                    Some(Rules::Capture) => {
                        Key::new(language.offer_lessons(), Intent::Learn(Learn::Continue))
                    }
                    _ => Key::new(language.review(), Intent::ReviewMatch),
                },
                Key::new(language.rematch(), Intent::Rematch).with(Primary),
            ]],
            Phase::DrawOffered => vec![
                vec![undo, resign],
                vec![pass(true), send(language.accept_draw(), Command::AcceptDraw).with(Primary)],
            ],
            phase if has_hints => {
                vec![vec![undo, hint, resign], vec![coach, pass(phase == Phase::Playing)]]
            }
            phase => vec![vec![undo, resign], vec![coach, pass(phase == Phase::Playing)]],
        };
        if view.clocks().is_some() && rows.len() == 2 {
            let label = if view.is_paused() { language.unpause() } else { language.pause() };
            rows[1]
                .insert(1, send(label, Command::Pause(!view.is_paused())).lit_if(view.is_paused()));
        }
        if is_low && rows.concat().len() <= MOST_KEYS {
            rows = vec![rows.concat()];
        }
        Some(Actions(rows))
    }

    fn build(&self, source: &Source<'_>, ui: &mut Ui<'_, '_, '_>) {
        let is_tight = source.layout.panel.height() < 600.0 && self.0.len() > 1;
        ui.nest(column(if is_tight { 4.0 } else { GAP }), |ui| {
            self.0.iter().for_each(|keys| {
                if is_tight || keys.len() > 3 { ui.tight_keys(keys) } else { ui.keys(keys) }
            })
        });
    }
}
