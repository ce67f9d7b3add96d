//! The list of games, a page at a time.

use go_app::{Offer, UserAction};
use go_core::PointSet;

use super::{Solo, Wish, screen::wishing, sheets::SheetKind};
use crate::{
    page::{Button, Effect, Field, Form, Page, Section, Tile},
    parts::board,
    request::Request,
};

const MOST_TILES: usize = 24;

impl Solo {
    pub(super) fn games(&self, mut described: go_app::Page) -> Page {
        let words = self.language();
        let list = self.app.game_list();
        // What can be done with a game is on its sheet.
        described.buttons.clear();
        described.featured.clear();
        let mut page = self.plain(described);

        let turned = self.pages_turned.min(list.found().saturating_sub(1) / MOST_TILES);
        let tile = |index| {
            let listing = list.get(index)?;
            let summary = self.app.wording().summary(listing);
            let select = Effect::Send(Request::Solo { wish: Wish::Select(index) });
            let rows = listing
                .summary
                .as_ref()
                .map_or(Vec::new(), |it| board::rows(&it.board, PointSet::EMPTY));
            Some(Tile {
                rows,
                ..Tile::new(summary.title, vec![summary.facts, summary.status], select)
            })
        };
        let empty = match list.total() {
            _ if list.is_loading() => String::new(),
            0 if list.sources().is_empty() => words.games_none_yet(),
            0 => words.games_none_here(),
            _ => words.games_none_found(),
        };
        let tiles = (turned * MOST_TILES..).take(MOST_TILES).map_while(tile).collect();
        page.sections.push(Section::new(String::new(), empty, tiles));

        page.offers.push(vec![
            Button::new(words.games_open(), Effect::Pick(())),
            Button::new(words.games_paste(), Effect::Paste(())),
            wishing(words.games_new_study(), Wish::Sheet(Some(SheetKind::NewStudy))),
        ]);
        let mut turns = self.buttons(self.app.offers_for_list());
        if !list.sources().is_empty() {
            turns.extend(
                self.buttons([Offer::new(words.games_mine(), UserAction::ListGames(Vec::new()))]),
            );
        }
        page.offers.push(std::mem::take(&mut turns));
        if turned > 0 {
            turns.push(wishing(words.web_newer(), Wish::TurnTo(turned - 1)));
        }
        if (turned + 1) * MOST_TILES < list.found() {
            turns.push(wishing(words.web_older(), Wish::TurnTo(turned + 1)));
        }
        page.offers.push(turns);
        page.offers.retain(|it| !it.is_empty());
        if list.total() > 1 {
            let search = Field {
                label: words.games_search(),
                value: list.query().into(),
                ..Field::default()
            };
            page.form = Some(Form {
                title: String::new(),
                body: String::new(),
                fields: vec![search],
                submit: None,
            });
        }
        page
    }
}
