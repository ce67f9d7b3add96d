//! The properties that are about the game as a whole.

use go_core::{Detail, Details, Field, Handicap, Outcome, Score, Size, Victory};

use super::{
    APPLICATION, PRIVATE,
    names::{FIELDS, normalized},
    read::{Context, Entry},
    text::{self, Shape},
    tokens::{Token, Tokens, Value},
};
use crate::{
    Guess, Problem,
    builder::{RecordBuilder, board_size},
    phrases,
    report::{Failure, quote},
    rules,
};

/// A detail that is given again and again stops growing at this many bytes.
const LONGEST_JOINED: usize = 4096;

/// Who wrote the file, as far as that changes what it means.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Dialect {
    Own,
    Fox,
    Other,
}

impl Dialect {
    pub(super) fn of(root: &[Entry<'_>]) -> Dialect {
        let applications = || {
            root.iter()
                .filter(|entry| entry.name == "AP")
                .filter_map(|entry| entry.raw.split(':').next())
        };
        match () {
            () if applications().any(|name| name.eq_ignore_ascii_case("foxwq")) => Dialect::Fox,
            () if applications().any(|name| name == APPLICATION) => Dialect::Own,
            () => Dialect::Other,
        }
    }

    pub(super) fn text(self, raw: &str, shape: Shape) -> String {
        match self {
            Dialect::Fox => text::unescape(&text::without_json_escapes(raw), shape),
            _ => text::unescape(raw, shape),
        }
    }
}

/// Finds the board's size and checks that the game is Go. Both may be given anywhere in the root,
/// or later but before the first stone.
pub(super) fn size(mut tokens: Tokens<'_>) -> Result<Size, Failure> {
    let mut size = None;
    let mut has_stone = false;
    while let Some(token) = tokens.next() {
        let Token::Value(Value { name, raw, at }) = token else {
            if has_stone || size.is_some() {
                break;
            }
            continue;
        };
        match (&*normalized(name).0, raw.trim()) {
            ("B" | "W" | "AB" | "AW", _) => has_stone = true,
            (_, "") => {}
            ("GM", game) if game.parse() != Ok(1) && !game.eq_ignore_ascii_case("go") => {
                return Err(Failure(at, Problem::OtherGame(quote(game))));
            }
            ("SZ", lines) => size = size.or(Some((lines, at))),
            _ => {}
        }
    }
    size.map_or(Ok(Size::FULL), |(lines, at)| board_size(lines, at))
}

/// Moves what `entries` say of the game into its details. What is already known, or is not
/// understood, stays behind to be kept as it is.
pub(super) fn take(entries: &mut Vec<Entry<'_>>, is_root: bool, context: &mut Context<'_>) {
    let is_in_stones = context.dialect == Dialect::Fox
        || entries.iter().any(|it| is_komi_in_stones(it, context.dialect));
    let had_result = context.builder.record.details().outcome().is_some();
    // Our own property comes last, since it refines `RU` and `RE`.
    entries.retain(|entry| !take_standard(entry, is_root, context));
    if is_in_stones && !had_result {
        convert_margin(context.builder);
    }
    entries.retain(|entry| !(is_root && entry.name == PRIVATE && take_private(entry, context)));
    if is_root && context.builder.record.details().time_control().is_some() {
        entries.retain(|entry| !["TM", "OT"].contains(&&*entry.name));
    }
}

/// Takes the details out of a node that is not the root. They hold for the lines through it.
pub(super) fn take_for_line(
    entries: &mut Vec<Entry<'_>>,
    context: &mut Context<'_>,
) -> Option<Details> {
    let is_detail = |entry: &mut Entry<'_>| match &*entry.name {
        "KM" | "RE" | "RU" => true,
        PRIVATE => entry.raw.starts_with("result:") || entry.raw.starts_with("rules:"),
        name => FIELDS.iter().any(|&(known, _)| known == name),
    };
    let mut own: Vec<_> = entries.extract_if(.., is_detail).collect();
    let mut builder = own.first().map(|_| RecordBuilder::new(context.builder.record.size()))?;
    take(&mut own, true, &mut Context { builder: &mut builder, log: context.log, ..*context });
    entries.append(&mut own);
    Some(builder.record.details().clone())
}

fn take_standard(entry: &Entry<'_>, is_root: bool, context: &mut Context<'_>) -> bool {
    let dialect = context.dialect;
    let details = context.builder.record.details();
    let is_header = is_root && dialect != Dialect::Own && !entry.raw.trim().is_empty();
    // Sina and the Nihon Ki-in have names of their own, two of which SGF uses for moves.
    let name = match &*entry.name {
        "KO" if is_header => "KM",
        "RD" if is_header => "DT",
        "TE" if is_header && entry.raw.trim().parse::<u8>().is_err() => "EV",
        name => name,
    };
    let text = || dialect.text(entry.raw, Shape::OneLine);
    let detail = match name {
        "SZ" if !entry.raw.trim().is_empty()
            && board_size(entry.raw, 0).ok() != Some(context.builder.record.size()) =>
        {
            return skip(entry, context);
        }
        "GM" | "FF" | "CA" | "AP" | "SZ" => return true,
        "KM" | "HA" | "RE" | "RU" if entry.raw.trim().is_empty() => return true,
        "KM" if details.komi().is_none() => {
            komi(&text(), entry, context).map(|komi| Detail::Komi(Some(komi)))
        }
        "HA" if details.handicap() == Handicap::NONE => {
            handicap(&text(), context.builder.record.size()).map(Detail::Handicap)
        }
        "RU" if !details.speaks_of(&Detail::Rules(None)) => {
            context.builder.set_rules(&text());
            return true;
        }
        "RU" if is_root && rules::named(&text()).is_some_and(|it| details.rules() == Some(it)) => {
            return true;
        }
        "RE" if details.outcome().is_none() && details.text(Field::Result).is_none() => {
            context.builder.set_result(&text(), entry.at, context.log);
            return true;
        }
        // A node can have each of these only once, so a second one in the root cannot be kept.
        "KM" | "HA" | "RE" | "RU" if is_root => return skip(entry, context),
        _ => {
            let Some(&(_, field)) = FIELDS.iter().find(|&&(known, _)| known == name) else {
                return false;
            };
            let text = if dialect == Dialect::Own { text() } else { text().trim().to_owned() };
            match details.text(field) {
                None => Some(Detail::Text(field, text)),
                Some(_) if !is_root => return false,
                Some(first) if first == text || text.is_empty() => return true,
                Some(first) if first.len() < LONGEST_JOINED => {
                    Some(Detail::Text(field, format!("{first}, {text}")))
                }
                Some(_) => return skip(entry, context),
            }
        }
    };
    let Some(detail) = detail else {
        context
            .log
            .warn(entry.at, Guess::Unreadable(quote(&format!("{}[{}]", entry.name, entry.raw))));
        return false;
    };
    context.builder.record.describe(detail);
    true
}

fn skip(entry: &Entry<'_>, context: &mut Context<'_>) -> bool {
    context.log.warn(entry.at, Guess::Skipped(quote(&format!("{}[{}]", entry.name, entry.raw))));
    true
}

fn take_private(entry: &Entry<'_>, context: &mut Context<'_>) -> bool {
    let detail = match entry.raw.split_once(':') {
        Some(("rules", name)) => name.parse().ok().map(|rules| Detail::Rules(Some(rules))),
        Some(("clock", control)) => control.parse().ok().map(|it| Detail::TimeControl(Some(it))),
        Some(("result", words)) => {
            Some(Detail::Text(Field::Result, text::unescape(words, Shape::OneLine)))
        }
        _ => None,
    };
    detail.map(|detail| context.builder.record.describe(detail)).is_some()
}

fn komi(text: &str, entry: &Entry<'_>, context: &mut Context<'_>) -> Option<Score> {
    let written = text.trim().parse::<Score>().ok();
    let komi = match written {
        Some(written) => {
            stones(written, context.dialect).unwrap_or(scaled(written, context.dialect))
        }
        None => phrases::points(text)?,
    };
    if Some(komi) != written && (written.is_none() || context.dialect != Dialect::Fox) {
        context.log.warn(entry.at, Guess::Komi(quote(text), komi));
    }
    Some(komi)
}

/// Some programs write komi in hundredths.
fn scaled(komi: Score, dialect: Dialect) -> Score {
    let whole = komi.hundredths() / 100;
    let is_in_hundredths = komi.hundredths() % 2500 == 0
        && (dialect == Dialect::Fox || dialect == Dialect::Other && whole.abs() > 200);
    if is_in_hundredths { Score::from_hundredths(whole) } else { komi }
}

/// A komi in points, if it was written in stones. No game has had more than four of those.
fn stones(komi: Score, dialect: Dialect) -> Option<Score> {
    let komi = scaled(komi, dialect);
    phrases::from_stones(komi).filter(|_| dialect != Dialect::Own && komi.hundredths().abs() < 450)
}

fn is_komi_in_stones(entry: &Entry<'_>, dialect: Dialect) -> bool {
    entry.name == "KM" && entry.raw.trim().parse().is_ok_and(|it| stones(it, dialect).is_some())
}

fn handicap(text: &str, size: Size) -> Option<Handicap> {
    let hundredths = text.trim().trim_end_matches(['子', '점']).parse::<Score>().ok()?.hundredths();
    u16::try_from(hundredths / 100)
        .ok()
        .filter(|&stones| hundredths % 100 == 0 && stones < size.area())
        .map(Handicap)
}

/// Where komi is in stones, so is a margin that ends in a quarter.
fn convert_margin(builder: &mut RecordBuilder) {
    if let Some(written @ Outcome::Win(winner, Victory::Points(margin))) =
        builder.record.details().outcome()
        && let Some(points) = phrases::from_stones(margin)
    {
        let words =
            builder.record.details().text(Field::Result).map_or(written.to_string(), str::to_owned);
        builder.set_text(Field::Result, &words);
        builder
            .record
            .describe(Detail::Outcome(Some(Outcome::Win(winner, Victory::Points(points)))));
    }
}
