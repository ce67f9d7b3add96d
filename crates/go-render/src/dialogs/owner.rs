//! Whom a match counts for, on a computer that several people learn on.

use super::{Answered, Opened, Sheet, answer};
use crate::{game::Status, prelude::*};

pub(super) fn plugin(app: &mut App) {
    app.add_card(Slot::Dialog, owner).add_observer(clear_name).add_observer(use_name);
}

fn clear_name(opened: On<Opened>, mut fields: ResMut<Fields>) {
    if **opened == Dialog::Owner {
        fields.set(Field::Name, "");
    }
}

fn use_name(answered: On<Answered>, mut actions: Actions, fields: Res<Fields>) {
    if **answered == Dialog::Owner && !fields[Field::Name].trim().is_empty() {
        actions.act(UserAction::ChooseLearner(fields[Field::Name].into()));
    }
}

fn owner(app: Res<Controller>, dialog: Res<OpenDialog>, status: Res<Status>) -> Option<Widget> {
    let words = dialog.is(Dialog::Owner).then(|| app.language())?;
    let body = [text(Type::QUIET, app.whose_game()?), Field::Name.editor(words.your_name(), true)];
    let sheet = Sheet::asking(&app, words.owner_question(), [answer(words.learner_switch())]);
    Some(sheet.around(
        &status,
        body.into_iter().chain(TextButton::wrapping_row(app.offers_of_learners())),
    ))
}
