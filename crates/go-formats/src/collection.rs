use std::borrow::Cow;

use go_core::Record;

use crate::{
    Guess, Problem, ReadError, Warning, charset, gib, ngf,
    report::{Failure, Log, Offset, Places},
    sgf::{self, tokens::Tokens},
    ugf,
};

/// The size limit for formats other than SGF, which hold one game and may copy every line.
const LONGEST_SINGLE_GAME: usize = 64 << 20;
const PICTURES: [&[u8]; 8] =
    [b"\x89PNG", b"\xff\xd8\xff", b"GIF87a", b"GIF89a", b"RIFF", b"II*\0", b"MM\0*", b"%PDF"];
const ARCHIVES: [&[u8]; 7] =
    [b"PK\x03\x04", b"\x1f\x8b", b"\xfd7zXZ", b"7z\xbc\xaf", b"Rar!", b"BZh9", b"\x28\xb5\x2f\xfd"];

/// A file of one game or more, decoded and recognised. Each game is read when it is asked for.
#[derive(Clone, Debug)]
pub struct Collection<'a> {
    text: Cow<'a, str>,
    format: Format,
    /// Where the first game starts.
    start: Offset,
    /// The guesses about the encoding, each with the stretch of text that it applies to.
    guesses: Vec<charset::EncodingGuess>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Format {
    Sgf,
    Gib,
    Ngf,
    Ugf,
}

/// A game that has been read.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Game {
    /// The game's record.
    pub record: Record,
    /// The places where the reader had to guess.
    pub warnings: Vec<Warning>,
}

impl<'a> Collection<'a> {
    /// Finds the encoding and the format of a file's bytes.
    ///
    /// # Errors
    ///
    /// If the bytes hold no game.
    pub fn read(bytes: &'a [u8]) -> Result<Collection<'a>, ReadError> {
        let is_bitmap = bytes.starts_with(b"BM") && bytes.get(6..10) == Some(&[0; 4]);
        if is_bitmap || PICTURES.iter().any(|magic| bytes.starts_with(magic)) {
            return Err(Problem::Picture.into());
        }
        if ARCHIVES.iter().any(|magic| bytes.starts_with(magic)) {
            return Err(Problem::Archive.into());
        }
        let (text, guesses) = charset::decode(bytes);
        // A comment may quote a game of another format, so the one that starts first is the file's.
        let starts = [
            (Format::Sgf, sgf::tokens::find_game(&text, 0)),
            (Format::Gib, gib::find(&text)),
            (Format::Ngf, ngf::find(&text)),
            (Format::Ugf, ugf::find(&text)),
        ];
        let first = starts
            .into_iter()
            .filter_map(|(format, start)| Some((format, start?)))
            .min_by_key(|&(_, start)| start);
        let (format, start) = first.ok_or_else(|| what_it_is(&text))?;
        if format != Format::Sgf && text.len() > LONGEST_SINGLE_GAME {
            return Err(Problem::TooLarge.into());
        }
        Ok(Collection { text, format, start, guesses })
    }

    /// The games in order; there is at least one. Skipping and counting them reads no records.
    pub fn games(&self) -> Games<'_> {
        Games { collection: self, next: Some(self.start), places: Places::new(&self.text) }
    }
}

fn what_it_is(text: &str) -> Problem {
    let opening = text.trim_start().chars().take(1000).collect::<String>().to_ascii_lowercase();
    match () {
        () if opening.is_empty() => Problem::Empty,
        () if opening.contains("<html") || opening.contains("<!doctype html") => Problem::WebPage,
        () if opening.contains("<svg") => Problem::Picture,
        () => Problem::NoGame,
    }
}

/// The games of a [`Collection`]. One that cannot be read does not stop the rest.
#[derive(Clone, Debug)]
pub struct Games<'a> {
    collection: &'a Collection<'a>,
    next: Option<Offset>,
    places: Places<'a>,
}

impl Games<'_> {
    /// Moves past the next game, after letting `read` consume any part of it.
    fn advance<T>(
        &mut self,
        read: impl FnOnce(&mut Tokens<'_>) -> T,
    ) -> Option<(T, Log, std::ops::Range<Offset>)> {
        let text = &*self.collection.text;
        let start = self.next.take()?;
        let mut tokens = Tokens::new(text, start);
        let value = read(&mut tokens);
        if self.collection.format != Format::Sgf {
            return Some((value, tokens.log, 0..text.len()));
        }
        let end = tokens.skip_rest();
        self.next = sgf::tokens::find_game(text, end);
        if let Some(at) = sgf::tokens::find_move(&text[end..self.next.unwrap_or(text.len())]) {
            tokens.log.warn(end + at, Guess::StrayMoves);
        }
        Some((value, tokens.log, start..end))
    }
}

impl Iterator for Games<'_> {
    type Item = Result<Game, ReadError>;

    fn next(&mut self) -> Option<Self::Item> {
        let Collection { text, format, guesses, .. } = self.collection;
        let (record, mut log, span) = self.advance(|tokens| match format {
            Format::Sgf => sgf::read::read_game(tokens),
            Format::Gib => gib::read(text, &mut tokens.log),
            Format::Ngf => ngf::read(text, &mut tokens.log),
            Format::Ugf => ugf::read(text, &mut tokens.log),
        })?;
        for (at, guess) in
            guesses.iter().filter_map(|encoding_guess| encoding_guess.within(text, span.clone()))
        {
            log.warn(at, guess);
        }
        Some(match record {
            Ok(record) => Ok(Game { record, warnings: log.into_warnings(&mut self.places) }),
            Err(Failure(at, problem)) => {
                Err(ReadError { place: Some(self.places.of(at)), problem })
            }
        })
    }

    fn nth(&mut self, skipped: usize) -> Option<Self::Item> {
        (0..skipped).try_for_each(|_| self.advance(|_| ()).map(drop))?;
        self.next()
    }

    fn count(mut self) -> usize {
        std::iter::from_fn(|| self.advance(|_| ())).count()
    }
}
