//! Decodes bytes to text. This comes before any splitting into tokens, since in the old Asian
//! encodings the second byte of a character can be `]` or `\`.

use std::{borrow::Cow, ops::Range};

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{
    BIG5, EUC_JP, EUC_KR, Encoding, GBK, IBM866, ISO_2022_JP, SHIFT_JIS, UTF_8, UTF_16BE, UTF_16LE,
    WINDOWS_1252,
};
use memchr::memmem;

use crate::{
    Guess,
    report::{Offset, quote},
    sgf,
};

/// A file that was pasted together from more than this many others is decoded as one.
const MOST_PARTS: usize = 1000;

/// A guess about the encoding of a stretch of the text.
#[derive(Clone, Debug)]
pub(crate) struct EncodingGuess {
    guess: Guess,
    stretch: Range<Offset>,
}

impl EncodingGuess {
    /// The first place in `span` that the guess makes a difference to.
    pub(crate) fn within(&self, text: &str, span: Range<Offset>) -> Option<(Offset, Guess)> {
        let start = span.start.max(self.stretch.start);
        let part = text.get(start..span.end.min(self.stretch.end))?;
        let at = match self.guess {
            Guess::BrokenText(_) => part.find(char::REPLACEMENT_CHARACTER),
            _ => part.bytes().position(|byte| !byte.is_ascii()),
        };
        Some((start + at?, self.guess.clone()))
    }
}

pub(crate) fn decode(bytes: &[u8]) -> (Cow<'_, str>, Vec<EncodingGuess>) {
    let mut encoding_guesses = Vec::new();
    let (encoding, mark) =
        Encoding::for_bom(bytes).unwrap_or_else(|| (unmarked_utf_16(bytes).unwrap_or(UTF_8), 0));
    let bytes = &bytes[mark..];
    if encoding != UTF_8 {
        return (decode_as(encoding, bytes, 0, &mut encoding_guesses), encoding_guesses);
    }
    let text = match &parts(bytes)[..] {
        [whole] => decode_part(whole, 0, &mut encoding_guesses),
        parts => Cow::Owned(parts.iter().fold(String::new(), |text, part| {
            let decoded = decode_part(part, text.len(), &mut encoding_guesses);
            text + &decoded
        })),
    };
    (text, encoding_guesses)
}

/// A game's text is mostly ASCII, which in UTF-16 makes every other byte zero.
fn unmarked_utf_16(bytes: &[u8]) -> Option<&'static Encoding> {
    let (pairs, _) = bytes[..bytes.len().min(64)].as_chunks::<2>();
    let is_mostly = |pattern: [bool; 2]| {
        pairs.iter().filter(|pair| pair.map(|byte| byte == 0) == pattern).count() * 3 > pairs.len()
    };
    [([false, true], UTF_16LE), ([true, false], UTF_16BE)]
        .into_iter()
        .find(|&(pattern, _)| is_mostly(pattern))
        .map(|(_, it)| it)
}

/// Splits a collection wherever a game's encoding seems to differ from that of the games before it.
fn parts(bytes: &[u8]) -> Vec<&[u8]> {
    if str::from_utf8(bytes).is_ok() {
        return vec![bytes];
    }
    let mut starts = vec![0];
    let mut kind = None;
    let mut start = 0;
    for end in sgf::tokens::likely_roots(bytes).chain([bytes.len()]) {
        let game = &bytes[start..end];
        if !game.is_ascii() {
            let own = Some((str::from_utf8(game).is_ok(), labels(game, b"CA[").next()));
            starts.extend((kind.is_some() && kind != own).then_some(start));
            kind = own;
        }
        if starts.len() > MOST_PARTS {
            return vec![bytes];
        }
        start = end;
    }
    let ends = starts.iter().skip(1).copied().chain([bytes.len()]);
    starts.iter().zip(ends).map(|(&start, end)| &bytes[start..end]).collect()
}

/// What follows each `key`, up to the end of the value or the line.
fn labels<'a>(bytes: &'a [u8], key: &'static [u8]) -> impl Iterator<Item = &'a [u8]> {
    let keys =
        memmem::find_iter(bytes, key).filter(|&at| at == 0 || !bytes[at - 1].is_ascii_uppercase());
    keys.filter_map(|at| {
        let rest = &bytes[at + key.len()..];
        let label =
            rest[..rest.iter().take(40).position(|byte| b"]\r\n".contains(byte))?].trim_ascii();
        (!label.is_empty()).then_some(label)
    })
}

fn named(label: &[u8]) -> Option<&'static Encoding> {
    let bare: Vec<u8> = label
        .iter()
        .filter(|byte| byte.is_ascii_alphanumeric())
        .map(u8::to_ascii_lowercase)
        .collect();
    let alias = match &bare[..] {
        b"cp932" | b"shiftjis" => SHIFT_JIS,
        b"cp936" | b"ms936" | b"gb" | b"euccn" => GBK,
        b"cp949" | b"ms949" | b"uhc" | b"euckr" | b"ks" => EUC_KR,
        b"cp950" | b"ms950" => BIG5,
        b"eucjp" => EUC_JP,
        b"dos866" => IBM866,
        b"jis" => ISO_2022_JP,
        _ => {
            return Encoding::for_label_no_replacement(label)
                .or_else(|| Encoding::for_label_no_replacement(&bare));
        }
    };
    Some(alias)
}

fn decode_part<'a>(
    bytes: &'a [u8],
    offset: Offset,
    encoding_guesses: &mut Vec<EncodingGuess>,
) -> Cow<'a, str> {
    let label = [b"CA[".as_slice(), b"ca[", b"Ca[", b"Lang="]
        .into_iter()
        .find_map(|key| labels(bytes, key).next());
    let declared = label.and_then(named);
    let encoding = match (str::from_utf8(bytes), declared) {
        (Ok(text), _) if text.is_ascii() && declared != Some(UTF_8) && text.contains("\x1b$B") => {
            ISO_2022_JP
        }
        (Ok(text), _) if text.is_ascii() || declared.is_none_or(|it| it == UTF_8) => {
            return Cow::Borrowed(text);
        }
        (_, Some(declared)) if is_true_label(declared, bytes) => declared,
        _ if is_utf_8(bytes) => UTF_8,
        _ => {
            let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
            detector.feed(bytes, true);
            detector.guess(None, Utf8Detection::Deny)
        }
    };
    let text = decode_as(encoding, bytes, offset, encoding_guesses);
    let guess = match label {
        _ if declared == Some(encoding) => None,
        Some(label) => {
            Some(Guess::OtherEncoding(quote(&String::from_utf8_lossy(label)), encoding.name()))
        }
        None => Some(Guess::Encoding(encoding.name())).filter(|_| encoding != UTF_8),
    };
    encoding_guesses
        .extend(guess.map(|guess| EncodingGuess { guess, stretch: offset..offset + text.len() }));
    text
}

/// Whether `CA` is to be believed. Programs write SGF's default, Latin-1, whatever their text is,
/// and an editor that saves a file as UTF-8 leaves its `CA` as it was. A short Asian name can be
/// valid UTF-8 by chance, but then it has none of the three-byte characters that it would need.
fn is_true_label(declared: &'static Encoding, bytes: &[u8]) -> bool {
    let is_saved_anew =
        is_utf_8(bytes) && (declared.is_single_byte() || bytes.iter().any(|&byte| byte >= 0xe0));
    declared != WINDOWS_1252
        && !is_saved_anew
        && declared.is_ascii_compatible()
        && declared.decode_without_bom_handling_and_without_replacement(bytes).is_some()
}

/// Fox cuts characters in two, so UTF-8 with a few broken bytes is still UTF-8.
fn is_utf_8(bytes: &[u8]) -> bool {
    let broken: usize = bytes.utf8_chunks().map(|chunk| chunk.invalid().len()).sum();
    4 * broken < bytes.iter().filter(|byte| !byte.is_ascii()).count()
}

fn decode_as<'a>(
    encoding: &'static Encoding,
    bytes: &'a [u8],
    offset: Offset,
    encoding_guesses: &mut Vec<EncodingGuess>,
) -> Cow<'a, str> {
    let (text, is_broken) = encoding.decode_without_bom_handling(bytes);
    if is_broken {
        encoding_guesses.push(EncodingGuess {
            guess: Guess::BrokenText(encoding.name()),
            stretch: offset..offset + text.len(),
        });
    }
    text
}
