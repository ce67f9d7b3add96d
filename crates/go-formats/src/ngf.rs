//! WBaduk's NGF: a header in which a line's place gives its meaning, then one move a line.

use std::collections::BTreeMap;

use go_core::{Action, Color, Detail, Field, Handicap, MoveNumber, Note, Record, Score};

use crate::{
    Guess, Problem,
    builder::{RecordBuilder, board_size},
    lines::{Line, SEARCHED_LINES, lines, strip_prefix},
    phrases,
    report::{Failure, Log, Offset, quote},
};

/// Which line of a header holds what. The title is always the first.
struct Layout {
    prefix: &'static str,
    size: usize,
    /// The line of White's name. Black's is the next.
    white: usize,
    place: Option<usize>,
    handicap: usize,
    komi: usize,
    date: usize,
    result: Option<usize>,
    /// The number of moves, which ends the header.
    moves: usize,
}

const LAYOUTS: [Layout; 2] = [
    Layout {
        prefix: "GI",
        size: 6,
        white: 1,
        place: None,
        handicap: 7,
        komi: 9,
        date: 5,
        result: None,
        moves: 10,
    },
    Layout {
        prefix: "",
        size: 1,
        white: 2,
        place: Some(4),
        handicap: 5,
        komi: 7,
        date: 8,
        result: Some(10),
        moves: 11,
    },
];

fn find_header(text: &str) -> Option<(&'static Layout, Vec<Line<'_>>)> {
    // A blank title may have been trimmed away with the white space before it.
    let blank = Line { at: 0, text: "", is_whole: true };
    let searched: Vec<Line<'_>> =
        [blank].into_iter().chain(lines(text).take(SEARCHED_LINES)).collect();
    let is_followed_by_move = |at| {
        let next = searched.iter().find(|line| line.at > at && !line.text.is_empty());
        next.is_some_and(|line| strip_prefix(line.text, "PM").is_some())
    };
    LAYOUTS.iter().find_map(|layout| {
        searched.windows(layout.moves + 1).find_map(|window| {
            let header = without_prefix(window, layout.prefix)?;
            let is_number = |index: usize| header[index].text.parse::<Score>().is_ok();
            let is_header = [layout.size, layout.handicap, layout.komi, layout.moves]
                .into_iter()
                .all(is_number)
                && (phrases::date(header[layout.date].text).is_some()
                    || is_followed_by_move(header[layout.moves].at));
            is_header.then_some((layout, header))
        })
    })
}

fn without_prefix<'a>(lines: &[Line<'a>], prefix: &str) -> Option<Vec<Line<'a>>> {
    lines
        .iter()
        .map(|line| Some(Line { text: strip_prefix(line.text, prefix)?.trim(), ..*line }))
        .collect()
}

pub(crate) fn find(text: &str) -> Option<Offset> {
    find_header(text).map(|(_, header)| header[0].at)
}

pub(crate) fn read(text: &str, log: &mut Log) -> Result<Record, Failure> {
    let (layout, header) = find_header(text).ok_or(Failure(0, Problem::NoGame))?;
    let mut builder =
        RecordBuilder::new(board_size(header[layout.size].text, header[layout.size].at)?);
    describe(&mut builder, layout, &header, log);
    // The format names no rules. These are the server's.
    builder.set_rules("Korean");

    let mut moves = 0;
    let mut comments = BTreeMap::<usize, String>::new();
    let mut open_comment = None;
    for line in lines(text).filter(|line| line.at > header[layout.moves].at) {
        let opened = strip_prefix(line.text, "IDB[").and_then(|rest| rest.split_once(']'));
        let opened = opened.map(|(number, words)| {
            (number.parse().unwrap_or(moves).min(moves), words.trim_start())
        });
        if let Some((number, words)) = opened.or(open_comment.map(|number| (number, line.text))) {
            let (words, is_closed) =
                words.strip_suffix("[EndTxt]").map_or((words, false), |words| (words, true));
            comments.entry(number).or_default().extend([words, "\n"]);
            open_comment = (!is_closed).then_some(number);
        } else if let Some(letters) = strip_prefix(line.text, "PM") {
            moves += usize::from(read_move(&mut builder, letters, line, log)?);
        }
    }
    if header[layout.moves].text.parse().is_ok_and(|promised: usize| moves < promised) {
        log.warn(text.len(), Guess::CutShort);
    }

    let main_line = go_core::Line::main(&builder.record);
    for (number, comment) in &comments {
        let number = MoveNumber(*number);
        let comment = comment.trim();
        let at = text.len();
        builder.annotate(main_line.node_after(number), Note::Comment(comment.to_owned()), at)?;
        // The older header has no result, which is then the comment on the last move.
        if layout.result.is_none()
            && number == main_line.last_move()
            && phrases::outcome(comment).is_some()
        {
            builder.set_result(comment, at, log);
        }
    }
    builder.place_missing_handicap(header[layout.handicap].at, log)?;
    Ok(builder.record)
}

fn describe(builder: &mut RecordBuilder, layout: &Layout, header: &[Line<'_>], log: &mut Log) {
    builder.set_text(Field::Title, header[0].text);
    for (color, line) in [Color::White, Color::Black].into_iter().zip(&header[layout.white..]) {
        let is_rank = |word: &str| {
            word.starts_with(|it: char| it.is_ascii_digit())
                || word.contains(['段', '级', '級', '단', '급'])
        };
        let ranked = line.text.rsplit_once(char::is_whitespace).filter(|&(_, rank)| is_rank(rank));
        let (name, rank) = ranked.unwrap_or((line.text, ""));
        builder.set_text(Field::Name(color), name);
        builder.set_text(Field::Rank(color), rank);
    }
    builder.set_text(Field::Place, layout.place.map_or("", |index| header[index].text));
    builder.set_text(Field::Date, &phrases::date(header[layout.date].text).unwrap_or_default());
    if let Some(index) = layout.result {
        builder.set_result(header[index].text, header[index].at, log);
    }
    let handicap = Handicap(header[layout.handicap].text.parse().unwrap_or(0));
    let komi = header[layout.komi].text.parse::<Score>().ok();
    let lacks_half =
        handicap == Handicap::NONE && komi.is_some_and(|komi| komi.hundredths() % 100 == 0);
    builder.record.describe(Detail::Handicap(handicap));
    builder.record.describe(Detail::Komi(
        komi.map(|komi| if lacks_half { komi + Score::from_hundredths(50) } else { komi }),
    ));
}

/// Reads a move and returns whether there was one. `letters` are two that number the move, then the
/// colour, the column and the row, where B is the first line.
fn read_move(
    builder: &mut RecordBuilder,
    letters: &str,
    line: Line<'_>,
    log: &mut Log,
) -> Result<bool, Failure> {
    let upper: Vec<u8> = letters.bytes().take(5).map(|byte| byte.to_ascii_uppercase()).collect();
    let [_, _, side @ (b'B' | b'W'), column @ b'A'..=b'Z', row @ b'A'..=b'Z'] = upper[..] else {
        log.warn(line.at, Guess::Skipped(quote(line.text)));
        return Ok(false);
    };
    // A pass is written as a point just outside the board.
    let size = builder.record.size();
    let action = match (column - b'A', row - b'A') {
        (0, 0) => Action::Pass,
        frame if frame == (size.width() + 1, size.height() + 1) => Action::Pass,
        (column, row) => {
            let point = builder.point_from_top(column.wrapping_sub(1), row.wrapping_sub(1));
            Action::Place(point.ok_or_else(|| builder.off_board(line.text, line.at))?)
        }
    };
    builder
        .play(if side == b'B' { Color::Black } else { Color::White }, action, line.at)
        .map(|()| true)
}
