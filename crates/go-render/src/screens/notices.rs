//! What the person is told at the top of the panel, on any screen.

use go_app::{Notice, Purpose, Tone};

use crate::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_card(Slot::Panel, unsaved).add_card(Slot::Panel, news).add_observer(
        |update: On<Updated>, mut commands: Commands| {
            if update.news.is_some() {
                commands.trigger(ScrollToTop);
            }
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
    let save = TextButton::new(app.language().save_elsewhere(), Purpose::SaveAs);
    let card = card(6.0).filled(Paint::AlertBackground).child(headline(&notice));
    Some(
        card.child(text(Type::SMALL.painted(Paint::Text), notice.body))
            .child(save.with(Emphasis::Danger).compact()),
    )
}

/// What came of the last action, and what this build lacks.
fn news(app: Res<Controller>, status: Res<Status>) -> Option<Widget> {
    let is_silent =
        app.screen() == Screen::Settings && !cfg!(any(feature = "sound", not(target_os = "linux")));
    let news = status.news.clone().or(is_silent.then(|| app.language().built_without_sound()))?;
    Some(strip(news, Paint::AccentBackground))
}
