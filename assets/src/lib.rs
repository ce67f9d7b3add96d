//! Weiqi's sprites, sounds, lessons, messages and weights as bytes, so that the program runs from any folder.
//! The sprites and sounds are for any front end; the rest is read through the crate that owns it.
//!
//! ```
//! assert!(go_assets::sprites::WOOD.starts_with(b"\x89PNG"));
//! ```

/// PNG pictures, drawn by `cargo xtask assets`.
pub mod sprites {
    /// The board's surface, square, with its grain running up and down.
    pub const WOOD: &[u8] = include_bytes!("../sprites/wood.png");

    /// A black stone, lit from the top left.
    pub const BLACK_STONE: &[u8] = include_bytes!("../sprites/black-stone.png");
    /// White stones, each with its own shell grain.
    pub const WHITE_STONES: &[&[u8]] = &[
        include_bytes!("../sprites/white-stone-1.png"),
        include_bytes!("../sprites/white-stone-2.png"),
        include_bytes!("../sprites/white-stone-3.png"),
    ];
    /// A stone's soft shadow.
    pub const SHADOW: &[u8] = include_bytes!("../sprites/shadow.png");
    /// The upturned lid of a bowl.
    pub const LID: &[u8] = include_bytes!("../sprites/lid.png");
    /// A white triangle that points right.
    pub const ARROW: &[u8] = include_bytes!("../sprites/arrow.png");
    /// The white outline of a triangle, to mark a point.
    pub const TRIANGLE: &[u8] = include_bytes!("../sprites/triangle.png");
    /// A white diagonal cross, to mark a point.
    pub const CROSS: &[u8] = include_bytes!("../sprites/cross.png");
    /// A thin white line from the top left corner to the bottom right.
    pub const SLOPE: &[u8] = include_bytes!("../sprites/slope.png");
    /// The program's icon, 256 pixels wide.
    pub const ICON: &[u8] = include_bytes!("../sprites/icon-256.png");
    /// The program's icon, 48 pixels wide.
    pub const SMALL_ICON: &[u8] = include_bytes!("../sprites/icon-48.png");
}

/// WAV files, made by `cargo xtask assets`.
pub mod sounds {
    /// A stone is put down.
    pub const STONE: &[u8] = include_bytes!("../sounds/stone.wav");
    /// One stone falls into a lid.
    pub const CAPTURE_ONE: &[u8] = include_bytes!("../sounds/capture-one.wav");
    /// A few stones fall into a lid.
    pub const CAPTURE_FEW: &[u8] = include_bytes!("../sounds/capture-few.wav");
    /// Many stones fall into a lid.
    pub const CAPTURE_MANY: &[u8] = include_bytes!("../sounds/capture-many.wav");
    /// A move is refused.
    pub const REFUSAL: &[u8] = include_bytes!("../sounds/refusal.wav");
    /// One of a clock's last seconds passes.
    pub const TICK: &[u8] = include_bytes!("../sounds/tick.wav");
    /// A player's time is short, or has run out.
    pub const BELL: &[u8] = include_bytes!("../sounds/bell.wav");
    /// A problem is solved.
    pub const SOLVED: &[u8] = include_bytes!("../sounds/solved.wav");
    /// A game is won, or a lesson finished.
    pub const FANFARE: &[u8] = include_bytes!("../sounds/fanfare.wav");
    /// A game ends in any other way.
    pub const CLOSING: &[u8] = include_bytes!("../sounds/closing.wav");
}

/// How people of each rank choose their moves, as `cargo xtask habits` has fitted it.
pub static HABITS: &[u8] = include_bytes!("../weights/habits.bin");

/// The network that `cargo xtask distil` trains, in KataGo's format.
pub static NETWORK: &[u8] = include_bytes!("../weights/network.bin.gz");

/// One lesson, or one set of problems: an SGF collection with a game for each step.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct LessonFile {
    /// The file's name, such as `03-capture.sgf`.
    pub name: &'static str,
    /// The file's content.
    pub sgf: &'static [u8],
}

/// The lessons of the course, in order.
pub static LESSONS: &[LessonFile] = include!(concat!(env!("OUT_DIR"), "/lessons.rs"));
/// The sets of problems that go with the first course.
pub static PROBLEMS: &[LessonFile] = include!(concat!(env!("OUT_DIR"), "/problems.rs"));

/// The sets of mined problems. WebAssembly has none.
pub static COLLECTION: &[LessonFile] = include!(concat!(env!("OUT_DIR"), "/collection.rs"));

/// The problems that it once had. Each line has a set's name, a difficulty, and the problems' names.
pub static RETIRED: &str = include_str!("../collection/retired.txt");

/// One Fluent file of messages.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct MessageFile {
    /// The language's tag, which is its folder's name.
    pub language: &'static str,
    /// The file's name, without its extension.
    pub name: &'static str,
    /// The file's content.
    pub text: &'static str,
}

/// Every file of messages, in every language. WebAssembly has only English, and the names of the rest.
pub static MESSAGES: &[MessageFile] = include!(concat!(env!("OUT_DIR"), "/messages.rs"));

/// The tag of each language that has messages, starting with English.
pub const LANGUAGES: &[&str] = include!(concat!(env!("OUT_DIR"), "/languages.rs"));

/// One file of a built-in theme.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct ThemeFile {
    /// The theme's name, which is its folder's.
    pub theme: &'static str,
    /// The file's name.
    pub name: &'static str,
    /// The file's content. WebAssembly has none of a picture or a sound, which the page fetches.
    pub bytes: &'static [u8],
}

/// Every file of every built-in theme.
pub static THEMES: &[ThemeFile] = include!(concat!(env!("OUT_DIR"), "/themes.rs"));
