//! A game's names and details, to their fields and back.

use go_app::{Error, GameDetail, Purpose};

use super::sheet::{Sheet, answer};
use crate::prelude::*;

fn field_of(detail: GameDetail) -> Field {
    match detail {
        GameDetail::Text(text) => Field::Detail(text),
        GameDetail::Komi => Field::Komi,
        GameDetail::Rules => Field::Rules,
    }
}

pub(super) fn fill_in(app: &Controller, fields: &mut Fields) {
    let Some(view) = app.view() else { return };
    for detail in GameDetail::ALL {
        fields.set(field_of(detail), detail.control(view.details(), app.language()).value);
    }
}

pub(super) fn apply(actions: &mut Actions, fields: &Fields) {
    let Some(view) = actions.app.view() else { return };
    let mut changes = Vec::new();
    for detail in GameDetail::ALL {
        let Some(more) = detail.changes(view.details(), &fields[field_of(detail)]) else {
            let error = Error::NoAnswer(Purpose::Detail(detail));
            actions.status.trouble = Some(actions.app.wording().error(&error));
            return;
        };
        changes.extend(more);
    }
    actions.act(UserAction::Study(Study::Describe(changes)));
}

pub(super) fn form(app: &Controller, status: &Status, fields: &Fields) -> Widget {
    let words = app.language();
    let control = |detail: GameDetail| detail.control(&Default::default(), words);
    let field = |detail: GameDetail| {
        let field = field_of(detail).labelled(control(detail).label, detail == GameDetail::ALL[0]);
        match detail {
            GameDetail::Text(go_core::Field::Name(_) | go_core::Field::Result) => {
                field.with(|node| node.flex_grow = 3.0)
            }
            _ => field,
        }
    };
    let rows =
        GameDetail::ALL.as_chunks::<2>().0.iter().map(|pair| row(GAP).child(pair.map(field)));
    let rules = control(GameDetail::Rules);
    let choose = |choice: &go_app::Choice| {
        TextButton::new(choice.label.clone(), Intent::Fill(Field::Rules, choice.value.clone()))
            .on(fields[Field::Rules] == choice.value)
    };
    let sheet =
        Sheet { width: 720.0, ..Sheet::asking(app, words.details_title(), [answer(words.save())]) };
    let body = column(6.0)
        .child(rows.collect::<Vec<_>>())
        .child(line(Type::SMALL, rules.label.clone()))
        .child(TextButton::small_row(rules.choices().iter().map(choose)));
    sheet.around(status, body)
}
