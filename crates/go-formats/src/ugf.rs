//! PandaNet's UGF and UGI: sections as in an INI file.

mod study;

use go_core::{
    Action, Color, Detail, Field, Handicap, NodeId, Outcome, Point, Record, Size, Victory,
};

use crate::{
    Guess,
    builder::{RecordBuilder, board_size},
    lines::{Line, find_marker, lines, strip_prefix},
    phrases,
    report::{Failure, Log, Offset, quote},
};

const SECTIONS: [&str; 10] = [
    "[Header]",
    "[Remote]",
    "[Files]",
    "[Data]",
    "[Figure]",
    "[Comment]",
    "[MessageLine]",
    "[ReviewNode]",
    "[ReviewComment]",
    "[End]",
];

pub(crate) fn find(text: &str) -> Option<Offset> {
    let is_about_go = || {
        ["Size", "Hdcp", "PlayerB"].into_iter().any(|key| header(text, key).is_some())
            || section(text, "[Data]").any(|line| stone(line).is_some())
    };
    find_marker(text, &["[Header]"]).filter(|_| is_about_go())
}

fn section<'a>(text: &'a str, name: &'a str) -> impl Iterator<Item = Line<'a>> {
    let is_heading =
        |line: &Line<'_>| SECTIONS.iter().any(|heading| line.text.eq_ignore_ascii_case(heading));
    lines(text)
        .skip_while(|line| !line.text.eq_ignore_ascii_case(name))
        .skip(1)
        .take_while(move |line| !is_heading(line))
}

fn header<'a>(text: &'a str, key: &str) -> Option<Line<'a>> {
    section(text, "[Header]").take(1000).find_map(|line| {
        let (_, value) =
            line.text.split_once('=').filter(|(name, _)| name.trim().eq_ignore_ascii_case(key))?;
        Some(Line { text: value.trim(), ..line }).filter(|line| !line.text.is_empty())
    })
}

/// A line such as `QP,B1,1,0`: the point, the colour and player, the move's number, the seconds.
struct Stone {
    letters: [u8; 2],
    color: Color,
    is_set_up: bool,
}

fn stone(line: Line<'_>) -> Option<Stone> {
    let mut fields = line.text.split(',').map(str::trim);
    let letters: [u8; 2] = fields
        .next()?
        .as_bytes()
        .try_into()
        .ok()
        .filter(|it: &[u8; 2]| it.iter().all(u8::is_ascii_alphabetic))?;
    let color = match fields.next()?.bytes().next()?.to_ascii_uppercase() {
        b'B' => Color::Black,
        b'W' => Color::White,
        _ => return None,
    };
    let is_set_up = fields.next()?.parse::<u32>().ok()? == 0;
    Some(Stone {
        letters: letters.map(|letter| letter.to_ascii_uppercase() - b'A'),
        color,
        is_set_up,
    })
}

struct Reader {
    builder: RecordBuilder,
    /// Japanese files count rows from the top, and the server's from the bottom.
    is_from_top: bool,
}

impl Reader {
    fn point(&self, [column, row]: [u8; 2]) -> Option<Point> {
        if self.is_from_top {
            self.builder.point_from_top(column, row)
        } else {
            self.builder.record.size().point(column, row)
        }
    }

    /// Plays a stone, or sets it up in `start`. Returns whether it was a move.
    fn put(&mut self, stone: &Stone, start: NodeId, line: Line<'_>) -> Result<bool, Failure> {
        let action = match self.point(stone.letters) {
            Some(point) if stone.is_set_up => {
                self.builder.set_up(start, point.into(), Some(stone.color), line.at)?;
                return Ok(false);
            }
            Some(point) => Action::Place(point),
            // A move in column Y or Z is a pass.
            None if stone.letters[0] >= 24 => Action::Pass,
            None => return Err(self.builder.off_board(line.text, line.at)),
        };
        self.builder.play(stone.color, action, line.at).map(|()| true)
    }
}

pub(crate) fn read(text: &str, log: &mut Log) -> Result<Record, Failure> {
    let size =
        header(text, "Size").map_or(Ok(Size::FULL), |line| board_size(line.text, line.at))?;
    let is_from_top =
        header(text, "CoordinateType").is_some_and(|line| line.text.eq_ignore_ascii_case("JPN"));
    let mut reader = Reader { builder: RecordBuilder::new(size), is_from_top };
    describe(&mut reader.builder, text, log)?;

    let mut moves = 0;
    for line in section(text, "[Data]").filter(|line| !line.text.is_empty()) {
        let Some(stone) = stone(line) else {
            log.warn(
                line.at,
                if line.is_whole { Guess::Skipped(quote(line.text)) } else { Guess::CutShort },
            );
            continue;
        };
        moves += i32::from(reader.put(&stone, NodeId::ROOT, line)?);
    }
    let promised = header(text, "Moves").and_then(|line| line.text.parse().ok()).unwrap_or(0);
    // With no count to go by, a file is whole if a section follows the moves, as one always does in
    // a review, or else if its last line is.
    let is_review =
        header(text, "Ver").is_some_and(|line| strip_prefix(line.text, "REVIEW").is_some());
    let last = section(text, "[Data]").last();
    let is_open_ended = last
        .is_none_or(|last| !last.is_whole || is_review && lines(&text[last.at..]).nth(1).is_none());
    if moves < promised || promised == 0 && is_open_ended {
        log.warn(text.len(), Guess::CutShort);
    }
    reader.builder.place_missing_handicap(0, log)?;
    study::read(&mut reader, text, log)?;
    Ok(reader.builder.record)
}

fn describe(builder: &mut RecordBuilder, text: &str, log: &mut Log) -> Result<(), Failure> {
    let whole = |key| header(text, key).map(|line| line.text);
    let field = |key, index| {
        whole(key).and_then(|value| value.split(',').nth(index)).unwrap_or_default().trim()
    };
    for (color, keys) in
        [(Color::Black, ["PlayerB", "BMemb1"]), (Color::White, ["PlayerW", "WMemb1"])]
    {
        let key = if whole(keys[0]).is_some() { keys[0] } else { keys[1] };
        builder.set_text(Field::Name(color), field(key, 0));
        builder.set_text(Field::Rank(color), field(key, 1));
    }
    let title = whole("Title")
        .unwrap_or_default()
        .split(',')
        .take(10)
        .map(str::trim)
        .filter(|part| !part.is_empty());
    builder.set_text(Field::Event, &title.collect::<Vec<_>>().join(", "));
    builder.set_text(Field::Place, whole("Place").unwrap_or_default());
    builder.set_text(Field::Date, &phrases::date(field("Date", 0)).unwrap_or_default());
    builder.record.describe(Detail::Handicap(Handicap(field("Hdcp", 0).parse().unwrap_or(0))));
    // The komi may have a decimal comma.
    builder.record.describe(Detail::Komi(
        whole("Hdcp").and_then(|value| value.split_once(',')?.1.trim().parse().ok()),
    ));

    if let Some(line) = header(text, "Winner") {
        let (side, how) = line.text.split_once(',').unwrap_or((line.text, ""));
        let victory = match how.trim().to_ascii_uppercase().as_str() {
            "C" => Victory::Resignation,
            "T" => Victory::Time,
            "F" => Victory::Forfeit,
            margin => margin.parse().map_or(Victory::Unspecified, Victory::Points),
        };
        let mut end = |outcome| builder.record.describe(Detail::Outcome(Some(outcome)));
        match side.trim().to_ascii_uppercase().as_str() {
            "B" => end(Outcome::Win(Color::Black, victory)),
            "W" => end(Outcome::Win(Color::White, victory)),
            "D" => end(Outcome::Draw),
            _ => builder.set_result(line.text, line.at, log),
        }
    }
    builder.set_rules(
        whole("Rule").map_or("", |it| if it.eq_ignore_ascii_case("JPN") { "Japanese" } else { it }),
    );
    builder.keep(&[
        ("CP", whole("Copyright")),
        ("GC", whole("Comment")),
        ("OT", whole("Ptime").filter(|clock| clock.contains(|it| matches!(it, '1'..='9')))),
        ("US", whole("Writer")),
    ])
}
