//! The chat of a game with a friend.

use go_app::ChatLine;

use crate::prelude::*;

/// What the other cards, and the field, take of the panel.
const AROUND_LINES: f32 = 330.0;
const LINE_HEIGHT: f32 = 24.0;

pub(super) fn plugin(app: &mut App) {
    app.add_card(Slot::Panel, chat).add_observer(say);
}

fn chat(app: Res<Controller>, layout: Res<Layout>) -> Option<Widget> {
    let invitation = app.shown_match()?.invitation()?;
    let words = app.language();
    let is_counted = app.view()?.count().is_some();
    let room = ((layout.panel.height() - AROUND_LINES) / LINE_HEIGHT) as usize;
    let room = if is_counted { 2 } else { room.max(1) };
    let said = |it: &ChatLine| text(Type::BODY.sized(14.0), format!("{}: {}", it.speaker, it.text));
    let lines = invitation.chat().rev().take(room).rev().map(said);
    let send = TextButton::new(words.chat_send(), Intent::Submit(Field::Chat)).compact();
    let field = row(8.0).child(Field::Chat.editor(words.chat_heading(), false)).child(send);
    Some(
        card(6.0)
            .growing()
            .child((!is_counted).then(|| line(Type::CAPTION, words.chat_heading())))
            .child(column(4.0).growing().justified(JustifyContent::End).child(lines))
            .child(app.perspective()?.may_speak().then_some(field)),
    )
}

fn say(intent: On<Intent>, mut actions: Actions, mut fields: ResMut<Fields>) {
    if *intent == Intent::Submit(Field::Chat) {
        actions.act(UserAction::Say(fields[Field::Chat].into()));
        fields.set(Field::Chat, "");
    }
}
