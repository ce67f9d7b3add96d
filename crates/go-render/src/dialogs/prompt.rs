//! The dialog that asks for one line, such as a path or a name, and the one that starts an empty study.

use go_app::Input;
use go_core::Size;

use super::sheet::{Answered, Opened, Sheet, answer};
use crate::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_card(Slot::Dialog, prompt)
        .add_card(Slot::Dialog, study_size)
        .add_observer(suggest)
        .add_observer(use_line);
}

fn suggest(opened: On<Opened>, app: Res<Controller>, mut fields: ResMut<Fields>) {
    if let Dialog::Prompt(purpose) = &**opened {
        fields
            .set(Field::Prompt, app.prompt(purpose.clone()).map(|it| it.value).unwrap_or_default());
    }
}

fn use_line(answered: On<Answered>, mut actions: Actions, fields: Res<Fields>) {
    if let Dialog::Prompt(purpose) = &**answered {
        actions.act(UserAction::Fill(purpose.clone(), fields[Field::Prompt].into()));
    }
}

fn prompt(app: Res<Controller>, dialog: Res<OpenDialog>, status: Res<Status>) -> Option<Widget> {
    let Some(Dialog::Prompt(purpose)) = &dialog.0 else { return None };
    let control = app.prompt(purpose.clone())?;
    let Input::Line(label, shortcuts) = control.input else { return None };
    let body = column(8.0)
        .child(text(Type::QUIET, control.hint))
        .child(Field::Prompt.editor(&control.label, true))
        .child(TextButton::wrapping_row(shortcuts));
    Some(Sheet::asking(&app, control.label, [answer(label)]).around(&status, body))
}

fn study_size(
    app: Res<Controller>,
    dialog: Res<OpenDialog>,
    status: Res<Status>,
) -> Option<Widget> {
    let words = dialog.is(Dialog::StudySize).then(|| app.language())?;
    let mut sizes = vec![Size::SMALL, Size::MEDIUM, Size::FULL];
    sizes.extend(Some(app.settings().terms.size).filter(|size| !sizes.contains(size)));
    let button = |size: Size| {
        TextButton::new(size.to_string(), UserAction::NewStudy(size)).with(Emphasis::Suggested)
    };
    let sheet = Sheet::asking(&app, words.games_new_study(), sizes.into_iter().map(button));
    Some(sheet.around(&status, text(Type::QUIET, words.new_study_advice())))
}
