//! The names of properties.

use std::borrow::Cow;

use go_core::{Color, Field, Symbol};

pub(super) const FIELDS: [(&str, Field); 8] = [
    ("PB", Field::Name(Color::Black)),
    ("BR", Field::Rank(Color::Black)),
    ("PW", Field::Name(Color::White)),
    ("WR", Field::Rank(Color::White)),
    ("GN", Field::Title),
    ("EV", Field::Event),
    ("PC", Field::Place),
    ("DT", Field::Date),
];
pub(super) const SHAPES: [(&str, Symbol); 4] = [
    ("CR", Symbol::Circle),
    ("SQ", Symbol::Square),
    ("TR", Symbol::Triangle),
    ("MA", Symbol::Cross),
];

/// The names of two letters that a game may well start with, or that a file may spell like `Sz`.
const COMMON: &str = "AB AE AN AP AW BL BR BT CA CP CR DT EV FF GC GM GN HA KM KO LB MA OT PB PC PL PW RD RE RO RU SO SQ ST SZ TB TE TM TR TW US WL WR WT";
/// Names of FF\[3\] and before, for when their letter case does not tell the short name.
const LONG: [(&str, &str); 18] = [
    ("ADDBLACK", "AB"),
    ("ADDEMPTY", "AE"),
    ("ADDWHITE", "AW"),
    ("BLACK", "B"),
    ("BLACKRANK", "BR"),
    ("COMMENT", "C"),
    ("DATE", "DT"),
    ("EVENT", "EV"),
    ("FILEFORMAT", "FF"),
    ("GAME", "GM"),
    ("HANDICAP", "HA"),
    ("KOMI", "KM"),
    ("PLAYERBLACK", "PB"),
    ("PLAYERWHITE", "PW"),
    ("RESULT", "RE"),
    ("SIZE", "SZ"),
    ("WHITE", "W"),
    ("WHITERANK", "WR"),
];

pub(super) fn is_common(name: &str) -> bool {
    name.len() == 2 && COMMON.split(' ').any(|common| common.eq_ignore_ascii_case(name))
}

/// The property's name in FF\[4\], and whether finding it took a guess.
pub(super) fn normalized(name: &str) -> (Cow<'_, str>, bool) {
    let is_upper = name.bytes().all(|letter| letter.is_ascii_uppercase());
    if is_upper && name.len() <= 2 {
        return (name.into(), false);
    }
    // Old files spell a name out, and only its capitals count: `AddBlack` is `AB`.
    let capitals: String = name.chars().filter(char::is_ascii_uppercase).collect();
    match LONG.iter().find(|(long, _)| long.eq_ignore_ascii_case(name)) {
        Some(&(_, short)) => (short.into(), capitals != short),
        None if capitals.is_empty() || is_common(name) => (name.to_ascii_uppercase().into(), true),
        None => (capitals.into(), false),
    }
}
