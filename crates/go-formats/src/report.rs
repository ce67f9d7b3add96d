//! The warnings and errors that reading a file can give.

use std::{fmt, mem::discriminant};

use go_core::{Handicap, Score, Size};

/// A file's text is quoted up to this many characters.
const LONGEST_QUOTE: usize = 40;

/// A place in a file's text.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Place {
    /// The line, counted from 1.
    pub line: usize,
    /// The column in characters, counted from 1.
    pub column: usize,
}

/// A place where a file is malformed, with the guess that the reader made there.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{place}: {guess}")]
#[non_exhaustive]
pub struct Warning {
    /// Where in the file the guess was made.
    pub place: Place,
    /// What the reader assumed.
    pub guess: Guess,
}

/// What a reader assumed about a malformed part of a file.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Guess {
    /// No encoding is named, and this one fits best.
    #[error("the encoding is not given; read as {0}")]
    Encoding(&'static str),
    /// The named encoding does not fit, and the second one does.
    #[error("the encoding is given as {0}; read as {1}")]
    OtherEncoding(String, &'static str),
    /// The named encoding was used, though the second one might fit better. This is never given,
    /// since an encoding that is named and fits is believed.
    #[error("read as {0}, as given, though it may be {1}")]
    DoubtfulEncoding(&'static str, &'static str),
    /// Some bytes are not valid in this encoding, and became U+FFFD.
    #[error("some bytes are not {0} text")]
    BrokenText(&'static str),
    /// The file ends in the middle of the game, so only the moves before this place were read.
    #[error("the file ends before the game does")]
    CutShort,
    /// A game is not closed before the next begins.
    #[error("the game has no closing parenthesis")]
    Unclosed,
    /// This text has no meaning here, and was passed over.
    #[error("skipped “{0}”")]
    Skipped(String),
    /// Moves stand outside any game, and were not read.
    #[error("moves after the end of the game are not read")]
    StrayMoves,
    /// Nodes follow a closed variation, and were taken as one more.
    #[error("what follows a closed variation is taken as another")]
    AfterVariation,
    /// A `]` with no backslash was taken as part of the text.
    #[error("a ] is taken as part of the text")]
    BracketInText,
    /// A value was taken to end here, though its `]` is missing or has a backslash.
    #[error("a value is taken to end here")]
    ValueEnd,
    /// This property name or point was read in another letter case.
    #[error("“{0}” is read in another letter case")]
    LetterCase(String),
    /// One node has several moves, which were taken in order.
    #[error("several moves in one node are taken in order")]
    SeveralMoves,
    /// This komi was taken to be in stones or in hundredths.
    #[error("komi “{0}” is read as {1} points")]
    Komi(String, Score),
    /// A handicap has no stones, and was given the fixed points.
    #[error("the {0} handicap stones are put on the fixed points")]
    HandicapStones(Handicap),
    /// A handicap has no stones, and the board has no fixed points for so many.
    #[error("the {0} handicap stones are missing")]
    NoHandicapStones(Handicap),
    /// This detail's value is not understood. It is kept as it is.
    #[error("“{0}” is not understood, and is kept as text")]
    Unreadable(String),
    /// This mark, or move of a variation, is on no point of the board, and was left out.
    #[error("“{0}” is no point of the board, and is left out")]
    PointLeftOut(String),
    /// This many more warnings were left out.
    #[error("{0} more warnings")]
    More(usize),
}

/// Why a file, or one game of it, cannot be read.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}{problem}", place.map(|place| format!("{place}: ")).unwrap_or_default())]
#[non_exhaustive]
pub struct ReadError {
    /// Where in the file the problem is, if it has one place.
    pub place: Option<Place>,
    /// What is wrong.
    pub problem: Problem,
}

/// What keeps a file from being read.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Problem {
    /// There is nothing but white space.
    #[error("the file is empty")]
    Empty,
    /// The file is a picture or a PDF.
    #[error("this is a picture, not a game")]
    Picture,
    /// The file is compressed.
    #[error("this is an archive; unpack it first")]
    Archive,
    /// The file is HTML with no game in it.
    #[error("this is a web page, not a game")]
    WebPage,
    /// The file is in none of the supported formats.
    #[error("there is no SGF, GIB, NGF or UGF game here")]
    NoGame,
    /// The file is SGF for another game, with this value of `GM`.
    #[error("this is a record of another game than Go (GM[{0}])")]
    OtherGame(String),
    /// The board has this size, which is not supported.
    #[error("the board's size is “{0}”, and must be 2 to 25 lines each way")]
    BoardSize(String),
    /// A move of the main line, or a set-up stone, is on no point of this board.
    #[error("the point “{0}” is off the {1} board")]
    OffBoard(String, Size),
    /// The game would outgrow [`Record::MAX_FOOTPRINT`](go_core::Record::MAX_FOOTPRINT).
    #[error("the game is too large to hold in memory")]
    TooLarge,
}

impl From<Problem> for ReadError {
    fn from(problem: Problem) -> ReadError {
        ReadError { place: None, problem }
    }
}

impl fmt::Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "line {}, column {}", self.line, self.column)
    }
}

pub(crate) fn quote(text: &str) -> String {
    let text = text.trim();
    text.char_indices()
        .nth(LONGEST_QUOTE)
        .map_or_else(|| text.to_owned(), |(end, _)| format!("{}…", &text[..end]))
}

/// A byte offset into a file's text, once it is decoded.
pub(crate) type Offset = usize;

/// A problem whose place is not yet counted in lines.
pub(crate) struct Failure(pub(crate) Offset, pub(crate) Problem);

/// The warnings of one game, with their places not yet counted in lines.
#[derive(Clone, Debug, Default)]
pub(crate) struct Log {
    entries: Vec<(Offset, Guess)>,
    dropped: usize,
}

impl Log {
    const LIMIT: usize = 100;

    pub(crate) fn warn(&mut self, at: Offset, guess: Guess) {
        let is_said_once = matches!(guess, Guess::LetterCase(_) | Guess::CutShort);
        if is_said_once
            && self.entries.iter().any(|(_, earlier)| discriminant(earlier) == discriminant(&guess))
        {
            return;
        }
        // The warning that moves are missing is kept even beyond the limit.
        if self.entries.len() < Log::LIMIT || guess == Guess::CutShort {
            self.entries.push((at, guess));
        } else {
            self.dropped += 1;
        }
    }

    pub(crate) fn into_warnings(mut self, places: &mut Places<'_>) -> Vec<Warning> {
        self.entries.sort_by_key(|&(at, _)| at);
        if self.dropped > 0
            && let Some(&(at, _)) = self.entries.last()
        {
            self.entries.push((at, Guess::More(self.dropped)));
        }
        let warning = |(at, guess)| Warning { place: places.of(at), guess };
        self.entries.into_iter().map(warning).collect()
    }
}

/// Counts lines and columns from the last place that it was asked for, so that a warning in each
/// game of a large collection does not have the whole text counted again.
#[derive(Clone, Debug)]
pub(crate) struct Places<'a> {
    text: &'a [u8],
    at: Offset,
    place: Place,
}

impl<'a> Places<'a> {
    pub(crate) fn new(text: &'a str) -> Places<'a> {
        Places { text: text.as_bytes(), at: 0, place: Place { line: 1, column: 1 } }
    }

    pub(crate) fn of(&mut self, at: Offset) -> Place {
        if at < self.at {
            self.at = 0;
            self.place = Place { line: 1, column: 1 };
        }
        for index in self.at..at.min(self.text.len()) {
            match self.text[index] {
                b'\r' if self.text.get(index + 1) == Some(&b'\n') => {}
                b'\n' | b'\r' => self.place = Place { line: self.place.line + 1, column: 1 },
                0x80..0xc0 => {}
                _ => self.place.column += 1,
            }
        }
        self.at = at;
        self.place
    }
}
