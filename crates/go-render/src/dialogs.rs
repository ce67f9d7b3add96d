//! Questions that lie over the whole window: the controller's confirmations, and the window's own.

mod coach;
mod correct;
mod details;
mod export;
mod keys;
mod links;
mod prompt;
mod sheet;

use go_app::ConfirmationKind;

use self::sheet::{Answered, Opened, Sheet, answer};
use crate::prelude::*;

pub(crate) fn plugin(app: &mut App) {
    app.add_card(Slot::Dialog, confirmation)
        .add_observer(open_or_answer)
        .add_plugins((coach::plugin, correct::plugin, details::plugin, export::plugin))
        .add_plugins((keys::plugin, links::plugin, prompt::plugin));
}

fn open_or_answer(intent: On<Intent>, mut actions: Actions) {
    let confirmation = actions.app.confirmation().map(|it| it.kind);
    match (intent.event(), actions.dialog.0.clone()) {
        (Intent::Ask(dialog), _) => {
            if confirmation.is_some() {
                actions.act(UserAction::Cancel);
            }
            actions.pause_replay();
            actions.dialog.0 = Some(dialog.clone());
            actions.commands.trigger(Opened(dialog.clone()));
        }
        (Intent::Enter, Some(Dialog::Coach | Dialog::Correct | Dialog::Keys | Dialog::Links)) => {
            actions.dialog.0 = None
        }
        (Intent::Enter, Some(dialog)) => actions.commands.trigger(Answered(dialog)),
        // A hasty Enter must not throw a game away.
        (Intent::Enter, None) if confirmation == Some(ConfirmationKind::Unsaved) => {
            actions.commands.trigger(Intent::from(go_app::Purpose::SaveAs))
        }
        (Intent::Enter, None) => actions.act(UserAction::Proceed),
        _ => {}
    }
}

fn confirmation(app: Res<Controller>, status: Res<Status>) -> Option<Widget> {
    let asked = app.confirmation()?;
    let emphasis = if matches!(
        asked.kind,
        ConfirmationKind::LooseEnds | ConfirmationKind::Resume | ConfirmationKind::Replace
    ) {
        Emphasis::Suggested
    } else {
        Emphasis::Danger
    };
    let mut answers = vec![TextButton::new(&asked.answer, UserAction::Confirm).with(emphasis)];
    answers.extend(
        (asked.kind == ConfirmationKind::Unsaved).then(|| answer(app.language().save_first())),
    );
    Some(
        Sheet::asking(&app, asked.title.clone(), answers)
            .around(&status, text(Type::QUIET, &asked.body)),
    )
}
