//! Questions that lie over the whole window: the controller's confirmations, and the window's own.

mod coach;
mod correct;
mod details;
mod engine;
mod export;
mod files;
mod keys;
mod links;
mod owner;

use go_app::ConfirmationKind;

pub(crate) use self::{engine::EngineRole, export::ExportIntent};
use crate::{game::Status, prelude::*};

pub(crate) fn plugin(app: &mut App) {
    app.init_resource::<OpenDialog>()
        .add_card(Slot::Dialog, confirmation)
        .add_observer(open_or_answer)
        .add_plugins((coach::plugin, correct::plugin, details::plugin, engine::plugin))
        .add_plugins((export::plugin, files::plugin, keys::plugin, links::plugin, owner::plugin));
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Dialog {
    SaveAs,
    /// For a system that has no dialog for choosing files.
    OpenPath,
    StudySize,
    Engine(EngineRole),
    Coach,
    Correct,
    Details,
    Export,
    Keys,
    Links,
    Worksheet,
    ClassCsv,
    Homework,
    /// Whom the match counts for.
    Owner,
}

#[derive(Resource, Default)]
pub(crate) struct OpenDialog(pub(crate) Option<Dialog>);

/// A dialog has been opened, and should fill in its fields.
#[derive(Event, Deref)]
struct Opened(Dialog);

/// Enter has been pressed in a dialog.
#[derive(Event, Deref)]
struct Answered(Dialog);

impl OpenDialog {
    /// Whether a dialog or a confirmation is on the screen.
    pub(crate) fn is_asking(&self, app: &Controller) -> bool {
        self.0.is_some() || app.confirmation().is_some()
    }

    fn is(&self, dialog: Dialog) -> bool {
        self.0 == Some(dialog)
    }
}

fn open_or_answer(intent: On<Intent>, mut actions: Actions) {
    let confirmation = actions.app.confirmation().map(|it| it.kind);
    match (intent.event(), actions.dialog.0.clone()) {
        (Intent::Ask(dialog), _) => {
            confirmation.into_iter().for_each(|_| actions.act(UserAction::Cancel));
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
            actions.commands.trigger(Intent::Ask(Dialog::SaveAs))
        }
        (Intent::Enter, None) => actions.act(UserAction::Proceed),
        _ => {}
    }
}

/// What every dialog has around its own part.
struct Sheet {
    title: String,
    width: f32,
    buttons: Vec<TextButton>,
}

impl Sheet {
    fn asking(
        app: &Controller,
        title: String,
        answers: impl IntoIterator<Item = TextButton>,
    ) -> Sheet {
        let cancel = TextButton::new(app.language().cancel(), UserAction::Cancel);
        Sheet { title, width: 520.0, buttons: [cancel].into_iter().chain(answers).collect() }
    }

    /// For a dialog that needs no answer.
    fn telling(app: &Controller, title: String) -> Sheet {
        Sheet { title, width: 520.0, buttons: vec![answer(app.language().close())] }
    }

    fn around(self, status: &Status, body: impl IntoIterator<Item = Widget>) -> Widget {
        let trouble =
            text(Type::SMALL.painted(Paint::AlertText), status.trouble.clone().unwrap_or_default());
        let sheet = card(14.0)
            .padded(26.0, 20.0)
            .width(self.width)
            .with(|node| node.max_width = percent(96))
            .bordered(1.0, Paint::Divider)
            .child(text(Type::HEADING, self.title))
            .child(body)
            .child(trouble)
            .child(TextButton::large_row(self.buttons));
        let scrim = row(0.0).sharing().justified(JustifyContent::Center).modal();
        scrim.filled(Paint::Fixed(Color::BLACK.with_alpha(0.78))).child(sheet)
    }
}

/// The button that does what Enter does.
fn answer(label: String) -> TextButton {
    TextButton::new(label, Intent::Enter).with(Emphasis::Suggested)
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
