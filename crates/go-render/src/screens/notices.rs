//! What the person is told at the top of the panel, on any screen.

use go_app::{Notice, Tone};
use go_core::NodeId;
use go_session::Event;

use crate::{
    game::{Status, Updated},
    prelude::*,
    ui::ScrollToTop,
};

pub(super) fn plugin(app: &mut App) {
    app.add_card(Slot::Panel, unsaved).add_card(Slot::Panel, aside).add_observer(
        |update: On<Updated>, mut commands: Commands| {
            update.news.iter().for_each(|_| commands.trigger(ScrollToTop));
        },
    );
}

pub(super) fn headline(notice: &Notice) -> Widget {
    let paint = if notice.tone == Tone::Alert { Paint::Alert } else { Paint::Accent };
    let dot = (notice.tone != Tone::Calm).then(|| block(12.0, 12.0).rounded(6.0).filled(paint));
    row(10.0).child(dot).child(text(Type::TITLE, &notice.title))
}

/// A low card of small words, to which a button can be added.
pub(super) fn strip(words: String, fill: Paint) -> Widget {
    let words = column(0.0).sharing().child(text(Type::SMALL.painted(Paint::Text), words));
    row(GAP).padded(20.0, 9.0).rounded(14.0).filled(fill).child(words)
}

/// Says that a match or a study is not saved, for as long as it is not.
fn unsaved(app: Res<Controller>) -> Option<Widget> {
    let (path, failure) = app.unsaved()?;
    let notice = app.wording().save_failure(path, failure);
    let save = TextButton::new(app.language().save_elsewhere(), Intent::Ask(Dialog::SaveAs));
    let card = card(6.0).filled(Paint::AlertBackground).child(headline(&notice));
    Some(
        card.child(text(Type::SMALL.painted(Paint::Text), notice.body))
            .child(save.with(Emphasis::Danger).compact()),
    )
}

/// What was amiss with a file, what came of the last action, or what can be done about it.
fn aside(app: Res<Controller>, status: Res<Status>) -> Option<Widget> {
    let troubles = app.troubles();
    let warnings = troubles.split_first().map(|(first, rest)| {
        let more = (!rest.is_empty()).then(|| app.language().more_warnings(rest.len()));
        go_words::sentences(first, &more.unwrap_or_default())
    });
    let (prompt, button) = prompt(&app).unzip();
    let loading = app.is_loading_network().then(|| app.language().network_loading());
    let unwritten =
        app.unwritten().pop().filter(|_| app.unsaved().is_none() && app.screen() != Screen::Class);
    let startup = app.engine_startup().map(|line| shortened(&line, 100.0));
    let lines: Vec<_> = [warnings, unwritten, prompt, startup, loading, status.news.clone()]
        .into_iter()
        .flatten()
        .collect();
    let button = button.map(|it| it.with(Emphasis::Suggested).compact());
    (!lines.is_empty()).then(|| strip(lines.join("\n"), Paint::AccentBackground).child(button))
}

fn prompt(app: &Controller) -> Option<(String, TextButton)> {
    let words = app.language();
    if app.is_awaiting_engine() {
        return Some((
            words.engine_starting(),
            TextButton::new(words.cancel(), UserAction::Cancel),
        ));
    }
    if let Some(offer) =
        app.offers().concat().into_iter().find(|it| it.action == UserAction::Undelete)
    {
        return Some((words.deleted_game(&shortened(&offer.detail, 44.0)), offer.into()));
    }
    if let Some(request) = app.awaited_point() {
        let request = format!("{request} {}", words.correct_pass());
        return Some((request, TextButton::new(words.cancel(), UserAction::Cancel)));
    }
    let open = app.shown_replay()?;
    if let Some(&Event::Deleted(nodes)) = open.last_change() {
        let undo = TextButton::from(app.toolbox()?.undo);
        return Some((words.deleted_branch(nodes), undo));
    }
    let games = open.games_in_original();
    let original =
        open.original().filter(|_| games > 1 && open.replay().view().node() == NodeId::ROOT)?;
    let list =
        TextButton::new(words.offer_choose(), UserAction::ListGames(vec![original.path().into()]));
    Some((words.offer_collection(original.game().0.get(), games), list))
}
