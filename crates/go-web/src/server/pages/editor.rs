//! A study in which the host builds problems.

use go_app::{App, Language};
use go_core::Field;
use go_library::{Listing, Token};

use super::{act, blocks, board, school::effect_of};
use crate::{
    page::{Button, Effect, Icon, Page, Section, Tile},
    request::{Request, Verb},
    server::directory::GameId,
};

pub(crate) fn editor(app: &App, token: Token, studies: &[Listing]) -> Option<Page> {
    let (open, view) = app.shown_replay().zip(app.view())?;
    let words = app.language();
    let mut page = blocks::page(app.page(), Some(&view), words, &|action| effect_of(action, app));
    page.players.clear();
    let place = open.file().map(|file| format!("/{}/{}", GameId::of(file).0, view.node().0));
    page.address = format!("{token}/problems{}", place.unwrap_or_default());
    page.sections.extend(other_studies(studies, words));
    let back = Button { icon: Some(Icon::Back), ..Button::new(words.seek_back(), act(Verb::Back)) };
    page.offers[0].push(Button { effect: view.last_step().and(back.effect.clone()), ..back });
    Some(page)
}

/// A finished game with the editor's tools. What the host does to it is not kept.
pub(crate) fn shown_game(app: &App, token: Token, game: &GameId) -> Option<Page> {
    let (mut described, view) = (app.page(), app.view()?);
    described.panel.clear();
    described.buttons.truncate(1);
    let mut page =
        blocks::page(described, Some(&view), app.language(), &|action| effect_of(action, app));
    page.players.clear();
    page.address = format!("{token}/show/{}", game.0);
    // The lectern puts its switch in the shortest row.
    page.offers.push(Vec::new());
    crate::parts::add_transport(&mut page, &view, app.language());
    Some(page)
}

fn other_studies(studies: &[Listing], words: Language) -> Option<Section> {
    let tile = |(number, study): (usize, &Listing)| {
        let summary = study.summary.as_ref().ok()?;
        let mut texts = [Field::Event, Field::Title, Field::Date]
            .into_iter()
            .filter_map(|it| summary.details.text(it).map(go_words::printable));
        let title = texts.next().unwrap_or_default();
        Some(Tile {
            rows: board::rows(&summary.board, Default::default()),
            ..Tile::new(title, texts.collect(), Effect::Send(Request::Study { number }))
        })
    };
    let tiles: Vec<Tile> = studies.iter().enumerate().filter_map(tile).collect();
    (!tiles.is_empty()).then(|| Section::new(words.web_earlier_studies(), String::new(), tiles))
}
