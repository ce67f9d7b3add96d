//! Asks for the command that starts an outside engine.

use std::path::PathBuf;

use go_app::{Effort, Seat};

use super::{Answered, Opened, Sheet, answer};
use crate::{game::Status, prelude::*};

pub(super) fn plugin(app: &mut App) {
    app.add_card(Slot::Dialog, engine).add_observer(suggest_command).add_observer(use_command);
}

/// What the engine is wanted for.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum EngineRole {
    Opponent,
    Judge,
    /// To go on with this recording.
    Resume(PathBuf),
}

fn suggest_command(opened: On<Opened>, app: Res<Controller>, mut fields: ResMut<Fields>) {
    let command = match (&**opened, &app.settings().opponent) {
        (Dialog::Engine(EngineRole::Judge), _) => "",
        (Dialog::Engine(_), Seat::Outside(command)) => command,
        (Dialog::Engine(_), _) => app.settings().engines.first().map_or("", String::as_str),
        _ => return,
    };
    fields.set(Field::Command, command);
}

fn use_command(answered: On<Answered>, mut actions: Actions, fields: Res<Fields>) {
    let Dialog::Engine(role) = &**answered else { return };
    let command = Some(fields[Field::Command].trim()).filter(|command| !command.is_empty());
    match (role, command.map(|command| Seat::Outside(command.into()))) {
        // A seat with no engine in it stands for the app's own judge.
        (EngineRole::Judge, seat) => {
            actions.act(UserAction::ReviewWith(seat.unwrap_or(Seat::Person), Effort::default()))
        }
        (_, None) => actions.status.trouble = Some(actions.app.language().form_needs_command()),
        (EngineRole::Opponent, Some(seat)) => {
            actions.act(UserAction::Set(Setting::Opponent, seat.to_string()))
        }
        (EngineRole::Resume(path), seat) => actions.act(UserAction::Resume(path.clone(), seat)),
    }
}

fn engine(app: Res<Controller>, dialog: Res<OpenDialog>, status: Res<Status>) -> Option<Widget> {
    let Some(Dialog::Engine(role)) = &dialog.0 else { return None };
    let words = app.language();
    let (title, advice, label) = match role {
        EngineRole::Opponent => {
            (words.engine_question(), words.form_needs_command(), words.engine_choose())
        }
        EngineRole::Judge => (words.judge_question(), words.judge_advice(), words.offer_review()),
        EngineRole::Resume(_) => {
            (words.engine_question(), words.engine_advice(), words.offer_resume())
        }
    };
    let known = app.settings().engines.iter().take(4).map(|command| {
        TextButton::new(
            shortened(&printable(command), 28.0),
            Intent::Fill(Field::Command, command.clone()),
        )
        .compact()
    });
    let body = column(8.0)
        .child(text(Type::QUIET, advice))
        .child(Field::Command.editor(words.form_command(), true))
        .child(known);
    Some(Sheet::asking(&app, title, [answer(label)]).around(&status, body))
}
