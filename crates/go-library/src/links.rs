//! The secrets in the links to a game or a club. They are kept apart from the recordings, which
//! people pass on. `docs/reference/web-protocol.md` gives the format.

use std::{
    fmt, fs, io,
    net::IpAddr,
    path::{self, Path, PathBuf},
    str::FromStr,
};

use go_core::{ByColor, Color};
use serde::{Deserialize, Serialize, de::DeserializeOwned};
use sha2::{Digest, Sha256};

use crate::{Cause, FileError, Library, Writer, lock::Lock};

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

    /// Another token, which is always the same for one `purpose`, and tells nothing of this one.
    pub fn derive(self, purpose: &str) -> Token {
        let digest =
            Sha256::new().chain_update(self.0.to_le_bytes()).chain_update(purpose).finalize();
        Token(u128::from_le_bytes(std::array::from_fn(|index| digest[index])))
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
    /// Where the game was opened to. The links of 0.1 do not say.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub exposure: Option<Exposure>,
    /// The token for watchers.
    pub watchers: Token,
    black: Option<SeatLink>,
    white: Option<SeatLink>,
}

/// How far the links to a game reach.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Exposure {
    /// The address that is listened on.
    pub listen: IpAddr,
    /// What the links begin with, behind a proxy.
    pub public_url: Option<String>,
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
        Links { port: None, exposure: None, watchers: Token::random(), black: None, white: None }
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

/// The right to serve a club's folder. It ends when this is dropped, or with the process.
#[derive(Debug)]
pub struct ServerLock(#[expect(dead_code, reason = "it is only held")] Lock);

impl Library {
    /// Makes sure that no other server uses this library, for as long as the lock is held.
    ///
    /// # Errors
    ///
    /// If another does.
    pub fn lock_for_serving(&self) -> Result<ServerLock, FileError> {
        fs::create_dir_all(&self.home).map_err(|error| FileError::new(&self.home, error.into()))?;
        let lock = Lock::take(&self.home.join("server"));
        lock.map(ServerLock).map_err(|_| FileError::new(&self.home, Cause::AlreadyServed))
    }

    /// The club's links, which are made if there are none.
    ///
    /// # Errors
    ///
    /// If they cannot be read. Making new ones would lock everyone out.
    pub fn club_links(&self) -> Result<ClubLinks, FileError> {
        let path = self.home.join(FOLDER).join("club.json");
        if let Some(links) = self.read_links(&path)? {
            return Ok(links);
        }
        let links = ClubLinks { lobby: Token::random(), host: Token::random() };
        self.write_links(&path, &links);
        Ok(links)
    }

    /// The links that were given out for a recording.
    ///
    /// # Errors
    ///
    /// If their file cannot be read.
    pub fn links(&self, recording: &Path) -> Result<Option<Links>, FileError> {
        self.read_links(&self.links_path(recording))
    }

    /// Keeps a recording's links through the [outbox](Library::outbox), in place of any that it had.
    pub fn keep_links(&self, recording: &Path, links: &Links) {
        self.write_links(&self.links_path(recording), links);
    }

    fn read_links<T: DeserializeOwned>(&self, path: &Path) -> Result<Option<T>, FileError> {
        let Some(bytes) = self.outbox().read(path)? else { return Ok(None) };
        let damaged = |error: serde_json::Error| Cause::Damaged(error.to_string());
        serde_json::from_slice(&bytes).map_err(|error| FileError::new(path, damaged(error)))
    }

    fn write_links(&self, path: &Path, links: &impl Serialize) {
        let json = serde_json::to_vec(links).expect("tokens and addresses are text");
        let home = self.home.clone();
        self.outbox().change(path, Writer::WHOLE, move |_| {
            keep_private(&home.join(FOLDER))?;
            Ok(json.clone())
        });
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
        self.home.join(FOLDER).join(name)
    }
}

/// Only its owner may look into the folder.
fn keep_private(folder: &Path) -> io::Result<()> {
    #[cfg_attr(not(unix), expect(unused_mut))]
    let mut permissions = fs::metadata(folder)?.permissions();
    #[cfg(unix)]
    std::os::unix::fs::PermissionsExt::set_mode(&mut permissions, 0o700);
    // Some file systems have no permissions to set.
    fs::set_permissions(folder, permissions).ok();
    Ok(())
}
