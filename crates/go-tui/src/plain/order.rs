use std::path::PathBuf;

use go_app::{App, Screen};
use go_core::{MoveNumber, Size};
use go_session::{Command, Fate, Seek};

use crate::messages::Messages;

/// A complaint quotes this many characters at most.
const LONGEST_QUOTE: usize = 40;

/// What a line asks for.
pub(super) enum Order {
    Command(Command),
    Seek(Seek),
    Open(Screen),
    Rematch,
    Save(PathBuf),
    Board,
    Help,
    Quit,
    Nothing,
}

impl Order {
    /// The error is what to tell the person.
    pub(super) fn parse(line: &str, app: &App) -> Result<Order, String> {
        let language = app.language();
        let last =
            app.view().map_or(Size::FULL, |view| view.position().board().size()).last_point();
        let (word, rest) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
        let (word, rest) = (word.to_lowercase(), rest.trim());
        let quote: String = line.chars().take(LONGEST_QUOTE).collect();
        let has_cyrillic = line.chars().any(|letter| ('\u{400}'..='\u{4ff}').contains(&letter));
        let mark = |fate| match rest.parse() {
            Ok(point) => Ok(Order::Command(Command::Mark(point, fate))),
            Err(_) => Err(language.plain_needs_point(&word, last)),
        };
        Ok(match (word.as_str(), rest) {
            ("save", "") => return Err(language.plain_needs_file()),
            ("save", path) => Order::Save(path.into()),
            _ if has_cyrillic => return Err(language.plain_cyrillic(&quote)),
            ("", _) => Order::Nothing,
            ("pass", "") => Order::Command(Command::Pass),
            ("undo", "") => Order::Command(Command::Undo),
            ("resign", "") => Order::Command(Command::Resign),
            ("draw", "") => Order::Command(Command::AcceptDraw),
            ("accept", "") => Order::Command(Command::AcceptCount),
            ("resume", "") => Order::Command(Command::Resume),
            ("dead", _) => mark(Fate::Dead)?,
            ("alive", _) => mark(Fate::Alive)?,
            ("next", "") => Order::Seek(Seek::Next),
            ("back", "") => Order::Seek(Seek::Back),
            ("start", "") => Order::Seek(Seek::Start),
            ("end", "") => Order::Seek(Seek::End),
            ("go", number) => Order::Seek(Seek::To(MoveNumber(
                number.parse().map_err(|_| language.plain_needs_number())?,
            ))),
            ("replay", "") => Order::Open(Screen::Replay),
            ("play", "") => Order::Open(Screen::Play),
            ("rematch", "") => Order::Rematch,
            ("board", "") => Order::Board,
            ("help" | "?", "") => Order::Help,
            ("quit" | "exit", "") => Order::Quit,
            (point, "") if looks_like_point(point) => Order::Command(Command::Place(
                point.parse().map_err(|_| language.plain_no_such_point(&quote, last))?,
            )),
            _ => return Err(language.plain_unknown(&quote)),
        })
    }
}

fn looks_like_point(word: &str) -> bool {
    matches!(word.as_bytes(), [b'a'..=b'z', digits @ ..] if !digits.is_empty() && digits.iter().all(u8::is_ascii_digit))
}
