//! `weiqi search`: the games that had a position, and what they played next.

use std::{
    borrow::Cow,
    io::{self, Write},
    time::Duration,
};

use go_app::{Error, Found};
use go_library::Library;
use go_session::Seek;
use go_words::printable;
use serde::Serialize;

use crate::{
    arguments::Search,
    console::{self, Failure, language, wording},
    json,
};

#[derive(Serialize)]
struct Searched<'a> {
    games: usize,
    next: Vec<Next>,
    #[serde(skip_serializing_if = "Option::is_none")]
    found: Option<Vec<Hit<'a>>>,
}

#[derive(Serialize)]
struct Next {
    color: char,
    point: String,
    games: usize,
    won: usize,
}

#[derive(Serialize)]
struct Hit<'a> {
    file: Cow<'a, str>,
    game: usize,
    #[serde(rename = "move")]
    after: usize,
}

pub(crate) fn print(arguments: &Search) -> Result<(), Failure> {
    let Search { file, choice, sources, crop, list, json } = arguments;
    let opened = choice.open(file, Seek::End);
    if let Err(error) = &opened
        && *json
    {
        io::stdout().write_all(json::failure(file, &wording().error(error)).as_bytes())?;
    }
    let opened = opened?;
    let position = opened.replay.view().position();
    let region = crop.unwrap_or_default().points_of(position.board()).map_err(Error::from)?;

    let spinner = indicatif::ProgressBar::new_spinner().with_message(language().survey_reading());
    spinner.enable_steady_tick(Duration::from_millis(200));
    let positions = Library::of_user().positions(sources);
    spinner.finish_and_clear();
    let mut warnings = console::Warnings::default();
    let worst = positions
        .unreadable
        .iter()
        .filter_map(|(error, game)| warnings.unreadable(error, *game, sources))
        .max();

    let found = positions.search(position, region);
    let text = if *json {
        json::line(&Searched::new(&found, *list))
    } else {
        let names: Vec<_> = sources.iter().map(|it| printable(&it.to_string_lossy())).collect();
        let source = if names.is_empty() { language().games_mine() } else { names.join(", ") };
        let games = if *list { go_tui::found_games(&found) } else { String::new() };
        format!("{}\n{games}", wording().found(&found, &source))
    };
    io::stdout().write_all(text.as_bytes())?;
    worst.map_or(Ok(()), Err)
}

impl Searched<'_> {
    fn new(found: &Found, lists_games: bool) -> Searched<'_> {
        let next = found.next.iter().map(|it| Next {
            color: it.play.color.letter(),
            point: it.play.action.to_string(),
            games: it.games,
            won: it.won,
        });
        let hits = found.games.iter().flat_map(|(path, games)| {
            games.iter().map(|(game, after)| Hit {
                file: path.to_string_lossy(),
                game: game.0.get(),
                after: after.0,
            })
        });
        Searched {
            games: found.count(),
            next: next.collect(),
            found: lists_games.then(|| hits.collect()),
        }
    }
}
