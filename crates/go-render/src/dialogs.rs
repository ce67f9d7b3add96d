//! Questions that lie over the whole window: the controller's confirmations, and the window's own.

mod coach;

mod details;
mod export;
mod keys;
mod links;
mod menus;
mod prompt;
mod sheet;

use go_app::{ConfirmationKind, Purpose};

use self::sheet::{Sheet, answer};
use crate::prelude::*;

pub(crate) fn plugin(app: &mut App) {
    app.add_card(Slot::Dialog, confirmation)
        .add_card(Slot::Dialog, dialog)
        .add_observer(open_or_answer)
        .add_plugins((export::plugin, links::plugin));
}

fn open_or_answer(intent: On<Intent>, mut actions: Actions, mut fields: ResMut<Fields>) {
    let confirmation = actions.app.confirmation().map(|it| it.kind);
    match (intent.event(), actions.dialog.0.clone()) {
        (Intent::Ask(dialog), _) => {
            if confirmation.is_some() {
                actions.act(UserAction::Cancel);
            }
            actions.pause_replay();
            actions.dialog.0 = Some(dialog.clone());
            match dialog {
                Dialog::Prompt(purpose)
                    if let Some(control) = actions.app.prompt(purpose.clone()) =>
                {
                    fields.set(Field::Prompt, control.value)
                }
                Dialog::Details => details::fill_in(&actions.app, &mut fields),
                _ => {}
            }
        }
        (Intent::Enter, Some(dialog)) => match dialog {
            Dialog::Prompt(purpose) => {
                actions.act(UserAction::Fill(purpose, fields[Field::Prompt].into()))
            }
            Dialog::Details => details::apply(&mut actions, &fields),
            Dialog::Export => {
                actions.commands.trigger(Intent::Export(ExportIntent::Write { overwrites: false }))
            }
            Dialog::StudySize => {}
            Dialog::Coach | Dialog::Correct | Dialog::Questions | Dialog::Keys | Dialog::Links => {
                actions.dialog.0 = None
            }
        },
        // A hasty Enter must not throw a game away.
        (Intent::Enter, None) if confirmation == Some(ConfirmationKind::Unsaved) => {
            actions.commands.trigger(Intent::from(Purpose::SaveAs))
        }
        (Intent::Enter, None) => actions.act(UserAction::Proceed),
        _ => {}
    }
}

fn dialog(
    app: Res<Controller>,
    open: Res<OpenDialog>,
    status: Res<Status>,
    fields: Res<Fields>,
) -> Option<Widget> {
    match open.0.as_ref()? {
        Dialog::Prompt(purpose) => prompt::prompt(&app, &status, purpose),
        Dialog::StudySize => Some(prompt::study_size(&app, &status)),
        Dialog::Coach => coach::switches(&app, &status),
        Dialog::Correct => menus::corrections(&app, &status),
        Dialog::Questions => menus::questions(&app, &status),
        Dialog::Details => Some(details::form(&app, &status, &fields)),
        Dialog::Keys => Some(keys::keys(&app, &status)),
        // These keep a picture from frame to frame, and so have cards of their own.
        Dialog::Export | Dialog::Links => None,
    }
}

fn confirmation(app: Res<Controller>, status: Res<Status>) -> Option<Widget> {
    use ConfirmationKind::{LooseEnds, Replace, Resume, Unsaved};
    let asked = app.confirmation()?;
    let is_harmless = matches!(asked.kind, LooseEnds | Resume | Replace);
    let emphasis = if is_harmless { Emphasis::Suggested } else { Emphasis::Danger };
    let mut answers = vec![TextButton::new(&asked.answer, UserAction::Confirm).with(emphasis)];
    if asked.kind == Unsaved {
        answers.push(answer(app.language().save_first()));
    }
    let sheet = Sheet::asking(&app, asked.title.clone(), answers);
    Some(sheet.around(&status, text(Type::QUIET, &asked.body)))
}
