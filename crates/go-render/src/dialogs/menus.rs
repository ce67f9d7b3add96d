//! A replay's menus: the ways to put its record right, and what can be asked about it.

use super::sheet::Sheet;
use crate::prelude::*;

pub(super) fn corrections(app: &Controller, status: &Status) -> Option<Widget> {
    let open = app.shown_replay()?;
    let view = open.replay().view();
    let words = app.language();

    let body = column(14.0)
        .child(view.last_step().map(|step| text(Type::BODY, app.wording().step(&step))))
        .child(open.corrections(words).into_iter().map(group))
        .child(text(Type::SMALL, words.correct_advice()));
    Some(Sheet::telling(app, words.correct_title()).around(status, body))
}

pub(super) fn questions(app: &Controller, status: &Status) -> Option<Widget> {
    let groups = app.shown_replay()?.questions(app.language());
    let body = column(14.0).child(groups.into_iter().map(group));
    Some(Sheet::telling(app, app.language().ask_title()).around(status, body))
}

fn group((heading, offers): (String, Vec<go_app::Offer>)) -> Widget {
    let buttons = TextButton::small_row(offers.into_iter().map(TextButton::from));
    column(6.0).child(line(Type::CAPTION, heading)).child(buttons)
}
