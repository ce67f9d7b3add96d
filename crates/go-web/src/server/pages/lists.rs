//! The pages that list games: the lobby, the host's boards, and the finished games.

use std::sync::Arc;

use go_app::{Language, Presence, Reach, Wording};
use go_core::{Color, Field, PointSet};

use super::{board, new_game};
use crate::{
    page::{Button, Effect, Link, Look, Notice, Page, Section, Sharing, Tile},
    request::{Hello, Request},
    server::{directory::Game, site::Site},
};

/// The host's page has every game in progress. Other lists have this many at a time.
const MOST_TILES: usize = 24;
/// So many of a visitor's own finished games come before the rest.
const MOST_OWN: usize = 6;

#[derive(Clone, Copy)]
pub(crate) enum List {
    Lobby,
    Boards,
    /// After this many pages of newer ones.
    Finished(usize),
}

impl List {
    pub(crate) fn page(self, site: &Site, hello: &Hello, words: Language) -> Page {
        let token = hello.address.split('/').next().unwrap_or_default();
        // Moves need this lock too, so no more is done under it than the page can show.
        let contents = site.directory.lock();
        let mut own = Vec::new();
        let games: Vec<Arc<Game>> = match self {
            List::Finished(skipped) => {
                if skipped == 0 {
                    own.extend(
                        contents
                            .finished()
                            .filter(|it| it.seat_of(hello.browser).is_some())
                            .take(MOST_OWN)
                            .cloned(),
                    );
                }
                let newer = skipped.saturating_mul(MOST_TILES);
                contents.finished().skip(newer).take(MOST_TILES + 1).cloned().collect()
            }
            _ => contents.unfinished().cloned().collect(),
        };
        drop(contents);
        let games = games.iter().map(Arc::as_ref);
        let page = match self {
            List::Lobby => lobby(games, hello, token, words),
            List::Boards => {
                let boards = games.filter(|it| is_under_way(it)).map(|it| watched(it, words));
                let section =
                    Section::new(words.web_in_progress(), words.web_no_boards(), boards.collect());
                Page { sections: vec![section], ..Page::titled(&words.web_tab_boards(), words) }
            }
            List::Finished(skipped) => finished(games, &own, skipped, token, words),
        };
        let lobby = site.club.map(|club| {
            let url = format!("{}#{}", site.address.url, club.lobby);
            // The host shows the code to the room. A visitor's page is redrawn too often to make one.
            let code = matches!(self, List::Boards).then(|| super::qr_code(&url));
            Link { label: words.web_lobby_link(), url, code: code.unwrap_or_default() }
        });
        let is_host = site.club.is_some_and(|club| token.parse().ok() == Some(club.host));
        let wording = Wording::new(words);
        let note = match site.address.reach {
            Reach::ThisComputer => words.web_this_computer_only(),
            _ => wording.other_addresses(&site.address).filter(|_| is_host).unwrap_or_default(),
        };
        let sharing = Sharing {
            title: words.web_share(),
            is_urgent: false,
            note,
            links: Vec::from_iter(lobby),
        };
        let troubles = if is_host { site.troubles(wording) } else { Vec::new() };
        Page {
            sharing: Some(sharing),
            notices: troubles.into_iter().map(Notice::alert).collect(),
            ..page
        }
    }
}

fn lobby<'a>(
    games: impl Iterator<Item = &'a Game> + Clone,
    hello: &Hello,
    token: &str,
    words: Language,
) -> Page {
    let own = games.clone().filter_map(|game| {
        Some(tile(game, Effect::Open(game.seat_of(hello.browser)?.to_string()), None, words))
    });
    let others = games.filter(|it| it.seat_of(hello.browser).is_none());
    let open = others.clone().filter_map(|game| {
        let invitation = words.web_join_as(game.open_seat()?.0);
        let join = Effect::Send(Request::Join { game: game.id.0.clone() });
        Some(Tile { look: Look::Suggested, ..tile(game, join, Some(invitation), words) })
    });
    let playing = others.filter(|it| is_under_way(it) && it.open_seat().is_none());
    let section = |title, empty, tiles: &mut dyn Iterator<Item = Tile>| {
        Section::new(title, empty, tiles.take(MOST_TILES).collect())
    };
    let mut sections = vec![
        section(words.web_your_games(), String::new(), &mut { own }),
        section(words.web_open_games(), words.web_no_open_games(), &mut { open }),
        section(words.web_in_progress(), String::new(), &mut playing.map(|it| watched(it, words))),
    ];
    sections.retain(|it| !it.tiles.is_empty() || !it.empty.is_empty());
    let rename = Button::new(words.web_rename(&hello.name), Effect::Open(format!("{token}/name")));
    Page {
        form: Some(new_game::form(words)),
        offers: vec![vec![rename]],
        sections,
        ..Page::titled(&words.web_tab_lobby(), words)
    }
}

fn finished<'a>(
    mut games: impl Iterator<Item = &'a Game>,
    own: &[Arc<Game>],
    skipped: usize,
    token: &str,
    words: Language,
) -> Page {
    let replayed = |game: &Game| {
        let mut tile =
            tile(game, Effect::Open(format!("{token}/replay/{}", game.id.0)), None, words);
        tile.lines.extend(game.summary.details.text(Field::Date).map(String::from));
        tile
    };
    let tiles = games.by_ref().take(MOST_TILES).map(replayed).collect();
    let turn = |label, to: usize| Button::new(label, Effect::Open(format!("{token}/games/{to}")));
    let newer = skipped.checked_sub(1).map(|to| turn(words.web_newer(), to));
    let older = games.next().map(|_| turn(words.web_older(), skipped + 1));
    let turns: Vec<_> = newer.into_iter().chain(older).collect();
    let mut sections = vec![Section::new(words.web_finished(), words.web_no_finished(), tiles)];
    if !own.is_empty() {
        sections.insert(
            0,
            Section::new(
                words.web_your_games(),
                String::new(),
                own.iter().map(|it| replayed(it)).collect(),
            ),
        );
    }
    Page {
        sections,
        offers: Vec::from_iter(Some(turns).filter(|it| !it.is_empty())),
        ..Page::titled(&words.web_finished(), words)
    }
}

/// A game that both players have walked away from is on nobody's list but their own.
fn is_under_way(game: &Game) -> bool {
    Color::BOTH.into_iter().any(|it| game.presence[it] == Some(Presence::Here))
}

fn watched(game: &Game, words: Language) -> Tile {
    tile(game, Effect::Open(game.links.watchers.to_string()), None, words)
}

fn tile(game: &Game, effect: Effect, status: Option<String>, words: Language) -> Tile {
    let wording = Wording::new(words);
    let details = &game.summary.details;
    let name = |side| match game.presence[side] {
        Some(Presence::Awaited) => "?".into(),
        _ => wording.player(details, side),
    };
    let status = status.or_else(|| details.outcome().map(|it| wording.outcome(it)));
    let title = Color::BOTH.map(name).join(" – ");
    let lines = vec![
        wording.terms(game.summary.board.size(), details),
        status.unwrap_or_else(|| words.web_moves(game.summary.moves)),
    ];
    Tile {
        rows: board::rows(&game.summary.board, PointSet::EMPTY),
        ..Tile::new(title, lines, effect)
    }
}
