//! The dialog that asks for one line, such as a path or a name, and the one that starts an empty study.

use go_app::{Input, Purpose};
use go_core::Size;

use super::sheet::{Sheet, answer};
use crate::prelude::*;

pub(super) fn prompt(app: &Controller, status: &Status, purpose: &Purpose) -> Option<Widget> {
    let control = app.prompt(purpose.clone())?;
    let Input::Line(label, shortcuts) = control.input else { return None };
    let body = column(8.0)
        .child(text(Type::QUIET, control.hint))
        .child(Field::Prompt.editor(&control.label, true))
        .child(TextButton::wrapping_row(shortcuts));
    Some(Sheet::asking(app, control.label, [answer(label)]).around(status, body))
}

pub(super) fn study_size(app: &Controller, status: &Status) -> Widget {
    let words = app.language();
    let mut sizes = vec![Size::SMALL, Size::MEDIUM, Size::FULL];
    sizes.extend(Some(app.settings().terms.size).filter(|size| !sizes.contains(size)));
    let button = |size: Size| {
        TextButton::new(size.to_string(), UserAction::NewStudy(size)).with(Emphasis::Suggested)
    };
    let sheet = Sheet::asking(app, words.games_new_study(), sizes.into_iter().map(button));
    sheet.around(status, text(Type::QUIET, words.new_study_advice()))
}
