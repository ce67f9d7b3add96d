//! What is said of the position, and the field in which a comment is written.

use std::time::{Duration, Instant};

use go_app::{Block, Commentary};

use crate::{prelude::*, screens::notices::headline};

/// In bytes. More text at once would make every frame slow.
const PAGE: usize = 6000;

/// The most typing that a crash can cost.
const SAVE_DELAY: Duration = Duration::from_secs(2);

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Comment>()
        .add_card(Slot::Panel, commentary)
        .add_card(Slot::Panel, editor)
        .add_systems(Update, save_when_due.in_set(WeiqiSystems::Input))
        .add_observer(put_comment_away)
        .add_observer(edit_comment);
}

#[derive(Resource, Default)]
pub(super) struct Comment {
    pub(super) is_edited: bool,
    /// Whether this editing has saved anything yet. All of it is one step to undo.
    is_saved_in_part: bool,
    page: usize,
}

fn save(actions: &mut Actions, comment: &mut Comment, fields: &Fields) {
    let text = fields[Field::Comment].trim().to_owned();
    if actions.app.view().is_some_and(|view| view.comment() != text) {
        let is_further = std::mem::replace(&mut comment.is_saved_in_part, true);
        actions.act(UserAction::Study(if is_further {
            Study::CommentFurther(text)
        } else {
            Study::Comment(text)
        }));
    }
}

fn save_when_due(
    mut actions: Actions,
    mut comment: ResMut<Comment>,
    mut due: ResMut<Reminder>,
    fields: Res<Fields>,
) {
    if due.0.take_if(|due| *due <= Instant::now()).is_some() {
        save(&mut actions, &mut comment, &fields);
    }
}

/// A comment is saved before anything can move the replay away from its position.
fn put_comment_away(
    intent: On<BeforeIntent>,
    mut actions: Actions,
    mut comment: ResMut<Comment>,
    mut due: ResMut<Reminder>,
    fields: Res<Fields>,
) {
    if let Intent::Fill(Field::Comment, _) = **intent {
        due.0.get_or_insert_with(|| Instant::now() + SAVE_DELAY);
        return;
    }
    if due.0.take().is_some() {
        save(&mut actions, &mut comment, &fields);
    }
    if !matches!(**intent, Intent::Replay(_) | Intent::Desktop(_)) {
        *comment = default();
    }
}

fn edit_comment(
    intent: On<Intent>,
    mut actions: Actions,
    mut comment: ResMut<Comment>,
    mut fields: ResMut<Fields>,
) {
    match *intent.event() {
        Intent::Replay(ReplayIntent::ToggleComment) => {
            *comment = Comment { is_edited: !comment.is_edited, ..default() };
            fields.set(Field::Comment, actions.app.view().map_or("", |view| view.comment()));
            actions.pause_replay();
        }
        Intent::Replay(ReplayIntent::TurnPage(page)) => {
            comment.page = page;
            actions.commands.trigger(ScrollToTop);
        }
        _ => {}
    }
}

fn commentary(app: Res<Controller>, page: Res<Described>, comment: Res<Comment>) -> Option<Widget> {
    let Commentary { notice, verdict, is_mistake, offers, comment: whole } =
        page.panel.iter().find_map(|block| match block {
            Block::Commentary(commentary) if !comment.is_edited => Some(commentary),
            _ => None,
        })?;
    let words = app.language();
    let end = page_start(whole, comment.page + 1);
    let shown = whole[page_start(whole, comment.page)..end].trim().lines().map(printable);
    let turn = |label, page| TextButton::new(label, Intent::Replay(ReplayIntent::TurnPage(page)));
    let mut pages = Vec::new();
    if comment.page > 0 {
        pages.push(turn(words.comment_earlier(), comment.page - 1));
    }
    if end < whole.len() {
        pages.push(turn(words.comment_more(), comment.page + 1));
    }
    let of_verdict = Type::BODY.painted(if *is_mistake { Paint::AlertText } else { Paint::Text });
    Some(
        card(6.0)
            .growing()
            .child(headline(notice))
            .child(text(of_verdict, verdict))
            .child(
                (!offers.is_empty())
                    .then(|| TextButton::tight_row(offers.iter().cloned().map(TextButton::from))),
            )
            .child(text(Type::QUIET.sized(14.0), &notice.body))
            .child(text(Type::BODY, shown.collect::<Vec<_>>().join("\n")))
            .child((!pages.is_empty()).then(|| TextButton::small_row(pages))),
    )
}

fn editor(app: Res<Controller>, comment: Res<Comment>) -> Option<Widget> {
    if !comment.is_edited {
        return None;
    }
    let view = app.shown_replay()?.replay().view();
    let words = app.language();
    let done = TextButton::new(words.comment_done(), Intent::Replay(ReplayIntent::ToggleComment));
    let title = text(Type::TITLE, app.wording().situation(&view).title);
    let heading = row(8.0).child(title).child(done.compact().height(28.0));
    let field = Field::Comment.editor(words.switch_comment(), true);
    Some(card(8.0).growing().child(heading).child(field))
}

/// A page starts between two words, if there is a space near.
fn page_start(text: &str, page: usize) -> usize {
    let cut = text.ceil_char_boundary(page * PAGE);
    let near = &text[cut..text.ceil_char_boundary(cut + 200)];
    cut + near.find(char::is_whitespace).filter(|_| page > 0).unwrap_or(0)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_pages_of_a_comment_are_all_of_it() {
        for text in ["слово ".repeat(3000), "碁".repeat(7001), String::new()] {
            let pages =
                (0..9).map(|page| &text[page_start(&text, page)..page_start(&text, page + 1)]);
            assert!(pages.clone().all(|page| page.len() < PAGE + 210));
            assert_eq!(pages.collect::<String>(), text);
        }
    }
}
