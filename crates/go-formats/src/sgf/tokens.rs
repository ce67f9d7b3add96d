//! Splits text into parentheses, nodes and values, however loosely it keeps to the grammar.

use memchr::{memchr_iter, memchr2};

use super::names;
use crate::{
    Guess,
    report::{Log, Offset, quote},
};

#[derive(Clone, Copy, Debug)]
pub(crate) enum Token<'a> {
    Open,
    Close,
    Node,
    Value(Value<'a>),
}

/// One value, with the name of its property as the file spells it.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Value<'a> {
    pub(crate) name: &'a str,
    pub(crate) raw: &'a str,
    pub(crate) at: Offset,
}

/// The tokens of one game, between its outer parentheses.
#[derive(Clone, Default)]
pub(crate) struct Tokens<'a> {
    text: &'a str,
    at: Offset,
    /// How many parentheses are open, which is 0 once the game has ended.
    depth: usize,
    name: &'a str,
    is_cut_short: bool,
    start: Offset,
    /// Whether the game keeps to the grammar. It is found out only once something seems amiss.
    is_valid: Option<bool>,
    pub(crate) log: Log,
}

/// Where the next game starts. In the midst of other text, a game must start with a property that
/// games do start with, or every smiley and script would be one.
pub(crate) fn find_game(text: &str, from: Offset) -> Option<Offset> {
    let rest = &text.as_bytes()[from..];
    let first = rest.len() - skip_space(rest).len();
    let is_likely = |name: &str| {
        names::is_common(&names::normalized(name).0) || ["B", "W", "C"].contains(&name)
    };
    if from == 0
        && rest.get(first) == Some(&b';')
        && name_before_value(&rest[first + 1..]).is_some_and(is_likely)
    {
        return Some(first);
    }
    let is_start = |&at: &usize| match skip_space(&rest[at + 1..]) {
        [b';', node @ ..] => {
            at == first || name_before_value(skip_nodes(node)).is_some_and(is_likely)
        }
        header => name_before_value(header).is_some_and(|name| {
            let is_short_name = name.len() <= 2 && name.bytes().all(|it| it.is_ascii_uppercase());
            at == first && is_short_name || names::is_common(&names::normalized(name).0)
        }),
    };
    memchr_iter(b'(', rest).find(is_start).map(|at| from + at)
}

/// Where games seem to start, in bytes that are not yet decoded. No old encoding has `(` or `;`
/// inside a character.
pub(crate) fn likely_roots(bytes: &[u8]) -> impl Iterator<Item = usize> {
    const FIRST: [&str; 10] = ["GM", "FF", "CA", "AP", "SZ", "EV", "GN", "PB", "PW", "TE"];
    memchr_iter(b'(', bytes).filter(|&at| {
        name_before_value(skip_nodes(&bytes[at + 1..])).is_some_and(|name| FIRST.contains(&name))
    })
}

/// Where `text` has something like `;B[`.
pub(crate) fn find_move(text: &str) -> Option<Offset> {
    let bytes = text.as_bytes();
    memchr_iter(b';', bytes)
        .find(|&at| matches!(name_before_value(&bytes[at + 1..]), Some("B" | "W" | "b" | "w")))
}

/// White space includes what editors and web pages leave behind: no-break spaces and byte-order marks.
fn skip_space(mut bytes: &[u8]) -> &[u8] {
    while let [0..=b' ', rest @ ..]
    | [0xc2, 0xa0, rest @ ..]
    | [0xef, 0xbb, 0xbf, rest @ ..]
    | [0xe3, 0x80, 0x80, rest @ ..] = bytes
    {
        bytes = rest;
    }
    bytes
}

fn skip_nodes(mut bytes: &[u8]) -> &[u8] {
    while let [b';', rest @ ..] = skip_space(bytes) {
        bytes = rest;
    }
    bytes
}

fn split_letters(bytes: &[u8]) -> (&[u8], &[u8]) {
    bytes.split_at(bytes.iter().position(|byte| !byte.is_ascii_alphabetic()).unwrap_or(bytes.len()))
}

fn name_before_value(bytes: &[u8]) -> Option<&str> {
    let (name, rest) = split_letters(skip_space(bytes));
    str::from_utf8(name).ok().filter(|name| !name.is_empty() && skip_space(rest).starts_with(b"["))
}

impl<'a> Tokens<'a> {
    /// Starts at `start`, which must come from [`find_game`].
    pub(crate) fn new(text: &'a str, start: Offset) -> Tokens<'a> {
        Tokens { text, at: start + 1, depth: 1, start, ..Tokens::default() }
    }

    pub(crate) fn offset(&self) -> Offset {
        self.at
    }

    /// Skips the rest of the game, and returns where it ends.
    pub(crate) fn skip_rest(&mut self) -> Offset {
        while let Some(token) = self.next() {
            while matches!(token, Token::Node) && self.peek_plain_move().is_some() {
                self.skip_plain_move();
            }
        }
        self.at
    }

    pub(crate) fn is_cut_short(&self) -> bool {
        self.is_cut_short
    }

    /// After a [`Token::Node`]: the letters of the colour and the point, if the node is just a move
    /// and another follows, as in `B[pd];`. Nearly all of a collection is such nodes.
    pub(crate) fn peek_plain_move(&self) -> Option<(u8, [u8; 2])> {
        match self.text.as_bytes()[self.at..] {
            [
                color @ (b'B' | b'W'),
                b'[',
                column @ b'a'..=b'z',
                row @ b'a'..=b'z',
                b']',
                b';',
                ..,
            ] => Some((color, [column, row])),
            _ => None,
        }
    }

    pub(crate) fn skip_plain_move(&mut self) {
        self.at += "B[pd];".len();
    }

    pub(crate) fn next(&mut self) -> Option<Token<'a>> {
        let bytes = self.text.as_bytes();
        while self.depth > 0 {
            let rest = skip_space(&bytes[self.at..]);
            let at = bytes.len() - rest.len();
            self.at = at + 1;
            match rest {
                [] => self.stop(at, Guess::CutShort),
                [b';', ..] => return self.punctuation(Token::Node, self.depth),
                [b'(', next @ ..] if starts_game(next) => self.stop(at, Guess::Unclosed),
                [b'(', ..] => return self.punctuation(Token::Open, self.depth + 1),
                [b')', ..] => {
                    return self
                        .punctuation(Token::Close, self.depth - 1)
                        .filter(|_| self.depth > 0);
                }
                [b'[', ..] => match self.value(at) {
                    Some(value) if value.name.is_empty() => {
                        self.log.warn(at, Guess::Skipped(quote(&self.text[at..self.at])))
                    }
                    Some(value) => return Some(Token::Value(value)),
                    None => self.stop(bytes.len(), Guess::CutShort),
                },
                _ => self.word(at),
            }
        }
        None
    }

    fn stop(&mut self, at: Offset, why: Guess) {
        self.log.warn(at, why);
        self.at = at;
        self.depth = 0;
        self.is_cut_short = true;
    }

    fn punctuation(&mut self, token: Token<'a>, depth: usize) -> Option<Token<'a>> {
        self.name = "";
        self.depth = depth;
        Some(token)
    }

    /// Takes a property's name, and passes over whatever else stands before the next punctuation.
    fn word(&mut self, at: Offset) {
        let bytes = self.text.as_bytes();
        self.at = bytes[at..]
            .iter()
            .position(|byte| b"[;()".contains(byte))
            .map_or(bytes.len(), |length| at + length);
        let word = self.text[at..self.at].trim_end();
        let junk = if bytes.get(self.at) == Some(&b'[') {
            word.trim_end_matches(|it: char| it.is_ascii_alphabetic())
        } else {
            word
        };
        self.name = &word[junk.len()..];
        if !junk.is_empty() && self.at < bytes.len() {
            self.log.warn(at, Guess::Skipped(quote(junk)));
        }
    }

    /// Takes the value that opens at `open`; `None` if the file ends inside it.
    fn value(&mut self, open: Offset) -> Option<Value<'a>> {
        let bytes = self.text.as_bytes();
        let start = open + 1;
        if let ("B" | "W", [b'a'..=b'z', b'a'..=b'z', b';' | b'(' | b')', ..]) =
            (self.name, &bytes[start..])
        {
            self.log.warn(start + 2, Guess::ValueEnd);
            return Some(self.take(start, start + 2, start + 2));
        }
        let mut end = closing_bracket(bytes, start)?;
        let mut is_inside_brackets = has_open_bracket(&bytes[start..end]);
        while !matches!(self.name, "B" | "W" | "AB" | "AW")
            && !is_end_of_value(&bytes[end + 1..], is_inside_brackets)
            && !*self.is_valid.get_or_insert_with(|| is_valid_game(&bytes[self.start..]))
        {
            // The text runs on to the next bracket, unless that would swallow a property.
            let Some(next) = closing_bracket(bytes, end + 1) else { break };
            let stretch = &self.text[end + 1..next];
            let swallows = if is_inside_brackets {
                find_move(stretch).is_some()
            } else {
                has_property(stretch)
            };
            if swallows {
                break;
            }
            self.log.warn(end, Guess::BracketInText);
            end = next;
            is_inside_brackets = has_open_bracket(stretch.as_bytes());
        }
        Some(self.take(start, end, end + 1))
    }

    fn take(&mut self, start: Offset, end: Offset, next: Offset) -> Value<'a> {
        self.at = next;
        Value { name: self.name, raw: &self.text[start..end], at: start }
    }
}

/// Whether a new game starts here. Only a game's root has `GM` or `FF`.
fn starts_game(after_parenthesis: &[u8]) -> bool {
    matches!(skip_space(after_parenthesis), [b';', node @ ..] if matches!(name_before_value(node), Some("GM" | "FF")))
}

fn closing_bracket(bytes: &[u8], mut from: Offset) -> Option<Offset> {
    loop {
        let at = from + memchr2(b']', b'\\', bytes.get(from..)?)?;
        if bytes[at] == b']' {
            return Some(at);
        }
        from = at + 2;
    }
}

fn has_open_bracket(raw: &[u8]) -> bool {
    raw.iter().rfind(|byte| matches!(byte, b'[' | b']')) == Some(&b'[')
}

fn has_property(stretch: &str) -> bool {
    stretch.as_bytes().windows(2).any(|pair| pair[0].is_ascii_uppercase() && pair[1] == b'[')
}

/// Whether `bytes` start with a game that needs no leniency: between its values there are only
/// names with a capital in them, punctuation and white space.
fn is_valid_game(mut bytes: &[u8]) -> bool {
    let mut depth = 0usize;
    loop {
        let (name, rest) = split_letters(skip_space(bytes));
        bytes = match (name, skip_space(rest)) {
            ([], [b';', rest @ ..]) => rest,
            ([], [b'(', rest @ ..]) => {
                depth += 1;
                rest
            }
            ([], [b')', ..]) if depth <= 1 => return true,
            ([], [b')', rest @ ..]) => {
                depth -= 1;
                rest
            }
            (name, [b'[', value @ ..])
                if name.is_empty() || name.iter().any(u8::is_ascii_uppercase) =>
            {
                let Some(end) = closing_bracket(value, 0) else { return false };
                &value[end + 1..]
            }
            _ => return false,
        };
    }
}

/// Whether what follows a `]` is SGF rather than more of a comment. After a `[` in the text, as in
/// `guest [5k]; hello`, punctuation alone is not enough.
fn is_end_of_value(after: &[u8], is_inside_brackets: bool) -> bool {
    let mut rest = skip_space(after);
    while let [b';' | b'(' | b')', more @ ..] = rest {
        if !is_inside_brackets {
            return true;
        }
        rest = skip_space(more);
    }
    let (name, rest) = split_letters(rest);
    let is_name = !is_inside_brackets
        || name.first().is_none_or(u8::is_ascii_uppercase)
            && (name.len() <= 2 || rest.starts_with(b"["));
    matches!(skip_space(rest), [] | [b'[', ..]) && (is_name || matches!(name, b"b" | b"w"))
}
