//! Text inside a value, with its escapes and line breaks.
//!
//! SGF cannot hold a tab or a carriage return, or a line break in a name. We write such a character with a
//! soft line break after it and read that pair as the character itself, so any text comes back as
//! it was. To other readers it is the white space that SGF makes of it.

const SOFT_BREAK: &str = "\\\n";

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Shape {
    /// A comment, with its line breaks.
    Lines,
    /// A name or a label, in which a line break is a space.
    OneLine,
}

pub(crate) fn unescape(raw: &str, shape: Shape) -> String {
    let mut text = String::with_capacity(raw.len());
    let mut rest = raw;
    while let Some(at) = rest.bytes().position(|byte| byte == b'\\' || is_white_space(byte)) {
        text.push_str(&rest[..at]);
        rest = &rest[at..];
        if let Some(escaped) = rest.strip_prefix('\\') {
            rest =
                after_line_break(escaped).unwrap_or_else(|| {
                    // Other white space becomes a space, escaped or not.
                    let mut characters = escaped.chars();
                    text.extend(characters.next().map(|it| {
                        if u8::try_from(it).is_ok_and(is_white_space) { ' ' } else { it }
                    }));
                    characters.as_str()
                });
        } else if is_verbatim(rest) {
            text.push_str(&rest[..1]);
            rest = &rest[1..];
        } else {
            let after_break = after_line_break(rest);
            text.push(if shape == Shape::Lines && after_break.is_some() { '\n' } else { ' ' });
            rest = after_break.unwrap_or(&rest[1..]);
        }
    }
    text + rest
}

/// Tabs, line breaks and form feeds.
fn is_white_space(byte: u8) -> bool {
    (b'\t'..=b'\r').contains(&byte)
}

fn is_verbatim(from_break: &str) -> bool {
    from_break[1..].starts_with(SOFT_BREAK)
}

/// The text after a leading line break, which may be LF, CR, CR LF or LF CR.
fn after_line_break(text: &str) -> Option<&str> {
    match text.as_bytes() {
        [b'\n', b'\r', ..] if !is_verbatim(&text[1..]) => Some(&text[2..]),
        [b'\r', b'\n', ..] => Some(&text[2..]),
        [b'\r' | b'\n', ..] => Some(&text[1..]),
        _ => None,
    }
}

/// Escapes a comment for use as a property's value.
pub(crate) fn escape(text: &str) -> String {
    escape_as(text, Shape::Lines)
}

pub(crate) fn escape_as(text: &str, shape: Shape) -> String {
    let mut raw = String::with_capacity(text.len());
    for character in text.chars() {
        if matches!(character, '\\' | ']') {
            raw.push('\\');
        }
        raw.push(character);
        if u8::try_from(character).is_ok_and(is_white_space)
            && (character != '\n' || shape == Shape::OneLine)
        {
            raw.push_str(SOFT_BREAK);
        }
    }
    raw
}

/// A value that is kept with its escapes, made safe to put between brackets.
pub(crate) fn sealed(raw: &str) -> String {
    let raw = raw.replace("\r\n", "\n");
    let mut sealed = String::with_capacity(raw.len());
    let mut characters = raw.chars();
    while let Some(character) = characters.next() {
        match character {
            '\\' => sealed.extend(['\\', characters.next().unwrap_or('\\')]),
            ']' => sealed.push_str("\\]"),
            other => sealed.push(other),
        }
    }
    sealed
}

/// Fox writes some characters as JSON does: `\u003c`.
pub(crate) fn without_json_escapes(raw: &str) -> String {
    let mut pieces = raw.split("\\u");
    let mut plain = pieces.next().unwrap_or_default().to_owned();
    let mut units = Vec::new();
    for piece in pieces {
        let unit = piece.get(..4).and_then(|digits| u16::from_str_radix(digits, 16).ok());
        units.extend(unit);
        // The first half of a surrogate pair waits for the second.
        if !matches!(unit, Some(0xd800..0xdc00)) || piece.len() > 4 {
            plain.extend(
                String::from_utf16_lossy(&units).chars().flat_map(|character| ['\\', character]),
            );
            plain.extend(if unit.is_some() { ["", &piece[4..]] } else { ["\\u", piece] });
            units.clear();
        }
    }
    plain
}
