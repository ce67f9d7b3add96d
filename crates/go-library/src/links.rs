//! The secrets in the links to a game or a club. They are kept apart from the recordings, which
//! people pass on. `docs/web-protocol.md` gives the format.

use std::{
    fmt,
    fs::DirBuilder,
    path::{self, Path, PathBuf},
    str::FromStr,
};

use go_core::{ByColor, Color};
use serde::{Deserialize, Serialize, de::DeserializeOwned};

use crate::{Cause, FileError, Library, game_file::read_path, output::Output};

const FOLDER: &str = "links";

/// 128 random bits, written as 32 hexadecimal digits. `Debug` does not show them.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Token(u128);

/// Text that is no token.
#[derive(Clone, Copy, Debug, thiserror::Error)]
#[error("a token is 32 hexadecimal digits")]
pub struct ParseTokenError;

impl Token {
    /// A new one, from the operating system's generator.
    pub fn random() -> Token {
        let mut bytes = [0; 16];
        getrandom::fill(&mut bytes).expect("the standard library relies on this generator too");
        Token(u128::from_le_bytes(bytes))
    }
}

impl FromStr for Token {
    type Err = ParseTokenError;

    fn from_str(text: &str) -> Result<Token, ParseTokenError> {
        let is_whole = text.len() == 32 && text.bytes().all(|it| it.is_ascii_hexdigit());
        u128::from_str_radix(text, 16).ok().filter(|_| is_whole).map(Token).ok_or(ParseTokenError)
    }
}

impl TryFrom<String> for Token {
    type Error = ParseTokenError;

    fn try_from(text: String) -> Result<Token, ParseTokenError> {
        text.parse()
    }
}

impl From<Token> for String {
    fn from(token: Token) -> String {
        token.to_string()
    }
}

impl fmt::Display for Token {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:032x}", self.0)
    }
}

impl fmt::Debug for Token {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("Token")
    }
}

/// The ways into one game.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Links {
    /// The port that the links name, once they have been given out.
    pub port: Option<u16>,
    /// The token for watchers.
    pub watchers: Token,
    black: Option<SeatLink>,
    white: Option<SeatLink>,
}

/// The way to one seat.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SeatLink {
    /// The token in its link.
    pub token: Token,
    /// The browser that has taken the seat.
    pub holder: Option<Token>,
}

impl Default for Links {
    /// New links, for watchers alone.
    fn default() -> Links {
        Links { port: None, watchers: Token::random(), black: None, white: None }
    }
}

impl Links {
    /// The way to each seat that has one.
    pub fn seats(&self) -> ByColor<Option<SeatLink>> {
        ByColor { black: self.black, white: self.white }
    }

    /// The way to one seat, to change.
    pub fn seat_mut(&mut self, side: Color) -> &mut Option<SeatLink> {
        if side == Color::Black { &mut self.black } else { &mut self.white }
    }

    /// Gives each player the other colour.
    pub fn swap_seats(&mut self) {
        std::mem::swap(&mut self.black, &mut self.white);
    }
}

/// The ways into a club.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ClubLinks {
    /// The token for visitors.
    pub lobby: Token,
    /// The token for the page with every board.
    pub host: Token,
}

impl Library {
    /// The club's links, which are made if there are none that can be read.
    ///
    /// # Errors
    ///
    /// If new ones cannot be written.
    pub fn club_links(&self) -> Result<ClubLinks, FileError> {
        let path = self.home().join(FOLDER).join("club.json");
        let new = ClubLinks { lobby: Token::random(), host: Token::random() };
        read(&path).map_or_else(|| write(&path, &new).map(|()| new), Ok)
    }

    /// The links that were given out for a recording.
    pub fn links(&self, recording: &Path) -> Option<Links> {
        read(&self.links_path(recording))
    }

    /// Keeps a recording's links, in place of any that it had.
    ///
    /// # Errors
    ///
    /// If they cannot be written.
    pub fn keep_links(&self, recording: &Path, links: &Links) -> Result<(), FileError> {
        write(&self.links_path(recording), links)
    }

    /// Those of the library's own recordings go by name alone, so that its folder can be moved.
    fn links_path(&self, recording: &Path) -> PathBuf {
        let name = if self.owns(recording) {
            format!("game-{}.json", recording.file_stem().unwrap_or_default().display())
        } else {
            let whole = recording.canonicalize().or_else(|_| path::absolute(recording));
            let hash = crc32fast::hash(whole.unwrap_or_default().as_os_str().as_encoded_bytes());
            format!("outside-{hash:08x}.json")
        };
        self.home().join(FOLDER).join(name)
    }
}

fn read<T: DeserializeOwned>(path: &Path) -> Option<T> {
    serde_json::from_slice(&read_path(path).ok()?).ok()
}

fn write(path: &Path, links: &impl Serialize) -> Result<(), FileError> {
    let write = || {
        let folder = path.parent().unwrap_or(path);
        folder.parent().map(std::fs::create_dir_all).transpose()?;
        let mut private = DirBuilder::new();
        #[cfg(unix)]
        std::os::unix::fs::DirBuilderExt::mode(&mut private, 0o700);
        private.recursive(true).create(folder)?;
        let mut output = Output::begin_update(path)?;
        output.write(&serde_json::to_vec(links).map_err(|error| Cause::Io(error.into()))?)?;
        output.finish()
    };
    write().map_err(|cause| FileError::new(path, cause))
}
