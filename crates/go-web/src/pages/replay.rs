//! A finished game, move by move, with its review.

use go_app::{App, UserAction};
use go_library::Token;

use super::{act, blocks, school::effect_of};
use crate::{
    directory::GameId,
    page::{Button, Effect, Icon, Page, Slider},
    request::Verb,
};

pub(crate) fn replay(app: &App, token: Token, id: &GameId) -> Page {
    let Some((open, view)) = app.shown_replay().zip(app.view()) else { return Page::default() };
    let words = app.language();
    let described = app.page();
    // The way back to the game takes the place of these two, since a phone has no room for more.
    let is_at_rest =
        described.buttons.iter().flatten().any(|it| it.action == UserAction::GuessMoves);
    let mut page = blocks::page(described, Some(&view), words, &|action| effect_of(action, app));
    if is_at_rest {
        let save =
            Effect::Save { name: format!("{}.sgf", id.0), text: app.sgf().unwrap_or_default() };
        page.offers[0].push(Button::new(words.web_download(), save));
    }
    let kind = if open.review().is_some() { "review" } else { "replay" };
    page.address = format!("{token}/{kind}/{}/{}", id.0, view.number());
    let (number, last) = (view.number().0, view.last_number().0);
    page.slider = Some(Slider { label: format!("{number} / {last}"), number, last });
    let seek = |label, icon, verb, is_enabled: bool| Button {
        icon: Some(icon),
        effect: is_enabled.then(|| act(verb)),
        ..Button::new(label, act(verb))
    };
    page.offers.push(vec![
        seek(words.seek_start(), Icon::Start, Verb::Start, number > 0),
        seek(words.seek_back(), Icon::Back, Verb::Back, number > 0),
        seek(words.seek_next(), Icon::Next, Verb::Next, number < last),
        seek(words.seek_end(), Icon::End, Verb::End, number < last),
    ]);
    page
}
