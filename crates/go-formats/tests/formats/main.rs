//! Files as they are really saved, each held against the same game written cleanly.

mod encodings;
mod properties;
mod servers;
mod sgf;

use go_formats::{Collection, Game, ReadError, write_sgf};

fn games(bytes: impl AsRef<[u8]>) -> Result<Vec<Game>, ReadError> {
    Collection::read(bytes.as_ref())?.games().collect()
}

fn game(bytes: impl AsRef<[u8]>) -> Game {
    let mut games = games(&bytes)
        .unwrap_or_else(|error| panic!("{error}: {}", String::from_utf8_lossy(bytes.as_ref())));
    assert_eq!(games.len(), 1);
    games.remove(0)
}

/// The game as we write it, on one line and without the properties that every file of ours has.
fn written(game: &Game) -> String {
    let text = write_sgf(&game.record);
    let (_, rest) = text.split_once("AP[").and_then(|(_, rest)| rest.split_once(']')).unwrap();
    rest.trim_end().strip_suffix(')').unwrap().replace("\n;", ";").replace("\n(", "(")
}

fn warnings(game: &Game) -> String {
    game.warnings
        .iter()
        .map(|warning| format!("{}:{} {}", warning.place.line, warning.place.column, warning.guess))
        .collect::<Vec<_>>()
        .join("; ")
}
