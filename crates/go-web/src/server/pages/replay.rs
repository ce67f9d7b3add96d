//! A finished game, move by move, with its review.

use go_app::{App, UserAction};
use go_library::Token;

use super::{blocks, school::effect_of};
use crate::{
    page::{Button, Effect, Page},
    parts::add_transport,
    server::{directory::GameId, site::Site},
};

pub(crate) fn replay(app: &App, token: Token, id: &GameId, site: &Site) -> Page {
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
    if site.club.is_some_and(|it| it.host == token) {
        page.offers.push(vec![Button::new(
            words.lecture_begin(),
            Effect::Open(format!("{token}/show/{}", id.0)),
        )]);
    }
    let kind = if open.review().is_some() { "review" } else { "replay" };
    page.address = format!("{token}/{kind}/{}/{}", id.0, view.number());
    add_transport(&mut page, &view, words);
    page
}
