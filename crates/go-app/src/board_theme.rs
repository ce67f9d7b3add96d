//! How the board and the stones look and sound. `docs/reference/themes.md` gives a theme's files.

use std::{borrow::Cow, collections::BTreeMap, fmt, sync::Arc};

use go_library::{FileError, Library, SettingsFile};

use crate::Sound;

const COLORS: &str = "colors.conf";
const PICTURES: [&str; 4] = ["board.png", "black.png", "white.png", "lid.png"];
/// People take these for pictures and sounds, so one that is not used must be a mistake.
const MEDIA: [&str; 9] = ["png", "jpg", "jpeg", "webp", "svg", "gif", "wav", "mp3", "ogg"];

/// A folder of pictures, sounds and colours. Whatever it lacks is as usual.
#[derive(Clone, PartialEq)]
#[non_exhaustive]
pub struct BoardTheme {
    /// Its folder's name.
    pub name: String,
    /// The average red, green and blue of the board.
    pub board: [u8; 3],
    /// The colour of the lines and the star points.
    pub lines: [u8; 3],
    /// The colour of the coordinates.
    pub letters: [u8; 3],
    files: Arc<BTreeMap<String, Cow<'static, [u8]>>>,
}

/// Why a theme cannot be used.
#[derive(Debug)]
pub enum ThemeFault {
    /// No folder has its name.
    Missing,
    /// One of its files cannot be read.
    File(FileError),
    /// A picture or a sound has this name, which no theme's file has.
    Stray(String),
    /// The file of this name is no PNG picture or no WAV sound, as its name says.
    Format(String),
    /// This line of its colours gives none.
    Color(usize),
}

impl BoardTheme {
    pub(crate) const USUAL: &str = "kaya";

    /// One that comes with Weiqi, such as `maple`.
    pub fn built_in(name: &str) -> Option<BoardTheme> {
        if name.eq_ignore_ascii_case(BoardTheme::USUAL) {
            return Some(BoardTheme::default());
        }
        let own = go_assets::THEMES.iter().filter(|it| it.theme.eq_ignore_ascii_case(name));
        let name = own.clone().next()?.theme;
        BoardTheme::of(name, own.map(|it| (it.name.into(), it.bytes.into())).collect()).ok()
    }

    /// The built-in ones, and then the library's.
    pub(crate) fn names(library: &Library) -> Vec<String> {
        let mut names = vec![BoardTheme::USUAL.to_owned()];
        for name in go_assets::THEMES.iter().map(|it| it.theme.into()).chain(library.themes()) {
            if !names.contains(&name) {
                names.push(name);
            }
        }
        names
    }

    /// A theme of the library's comes before a built-in one of the same name.
    pub(crate) fn load(name: &str, library: &Library) -> Result<BoardTheme, ThemeFault> {
        let is_meant = |it: &String| it.to_lowercase() == name.to_lowercase();
        let Some(name) = library.themes().into_iter().find(is_meant) else {
            return BoardTheme::built_in(name).ok_or(ThemeFault::Missing);
        };
        let is_medium = |file: &str| file.rsplit_once('.').is_some_and(|it| MEDIA.contains(&it.1));
        let is_wanted = |file: &str| !file.starts_with('.') && (file == COLORS || is_medium(file));
        let files = library.theme_files(&name, is_wanted).map_err(ThemeFault::File)?;
        for (file, bytes) in files.iter().filter(|it| it.0 != COLORS) {
            let signature: &[u8] = match file.as_str() {
                _ if PICTURES.contains(&file.as_str()) => b"\x89PNG",
                _ if Sound::ALL.iter().any(|it| it.name() == file) => b"RIFF",
                _ => return Err(ThemeFault::Stray(file.clone())),
            };
            if !bytes.starts_with(signature) {
                return Err(ThemeFault::Format(file.clone()));
            }
        }
        BoardTheme::of(&name, files.into_iter().map(|(file, bytes)| (file, bytes.into())).collect())
    }

    fn of(
        name: &str,
        files: BTreeMap<String, Cow<'static, [u8]>>,
    ) -> Result<BoardTheme, ThemeFault> {
        let colors = SettingsFile::parse(files.get(COLORS).map_or(&[], |it| it));
        let mut theme =
            BoardTheme { name: name.into(), files: files.into(), ..BoardTheme::default() };
        for line in colors.lines() {
            let fault = || ThemeFault::Color(line.number);
            let (key, value) = line.entry.ok_or_else(fault)?;
            let digits = value.trim_start_matches('#');
            let code = u32::from_str_radix(digits, 16).ok().filter(|_| digits.len() == 6);
            let [_, color @ ..] = code.ok_or_else(fault)?.to_be_bytes();
            match key.to_lowercase().as_str() {
                "board" => theme.board = color,
                "lines" => theme.lines = color,
                "letters" => theme.letters = color,
                _ => return Err(fault()),
            }
        }
        Ok(theme)
    }

    /// The bytes of one of its files, such as `board.png`.
    pub fn file(&self, name: &str) -> Option<&[u8]> {
        self.files.get(name).map(|it| &**it)
    }

    /// The names of its files.
    pub fn files(&self) -> impl Iterator<Item = &str> {
        self.files.keys().map(String::as_str)
    }

    /// The WAV file of a sound.
    pub fn sound(&self, sound: Sound) -> &[u8] {
        self.file(sound.name()).unwrap_or(sound.file())
    }
}

/// Golden wood, slate and shell.
impl Default for BoardTheme {
    fn default() -> BoardTheme {
        BoardTheme {
            name: BoardTheme::USUAL.into(),
            board: [0xe3, 0xb9, 0x6f],
            lines: [0x35, 0x24, 0x0e],
            letters: [0x5c, 0x40, 0x18],
            files: Arc::default(),
        }
    }
}

impl fmt::Debug for BoardTheme {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("BoardTheme").field("name", &self.name).finish_non_exhaustive()
    }
}
