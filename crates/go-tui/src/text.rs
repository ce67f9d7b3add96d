//! A game as lines of text.

use go_app::Wording;
use go_core::{
    Board, ByColor, Color, Count, Drawing, Field, Mark, Outcome, Ownership, Point, PointSet,
    Stroke, Symbol,
};
use go_session::View;
use go_words::{Language, printable};
use unicode_width::{UnicodeWidthChar, UnicodeWidthStr};

use crate::table::{left, right};

/// The players, the terms, the board and the result, then the count if there is one.
pub fn summary(view: &View<'_>, language: Language) -> String {
    let wording = Wording::new(language);
    let mut text = heading(view, language) + &diagram(view, view.count());
    let captures = |color| view.position().captures(color);
    text += &(language.plain_captures(captures(Color::Black), captures(Color::White)) + "\n");
    if let Some(step) = view.last_step() {
        text += &(wording.step(&step) + "\n");
    }
    if view.is_set_up() {
        text += &(language.turn_of(view.position().to_move()) + "\n");
    }
    text += &comment(view);
    text.extend(drawing(view, language).map(|line| line + "\n"));
    if let Some(count) = view.count() {
        text += &count_table(count, language);
    }
    text + &recorded_result(view, language)
        .map_or(String::new(), |result| language.plain_result(&result) + "\n")
}

/// The board with `count`'s dead stones, its table, and its result beside the recorded one.
pub fn score_sheet(
    view: &View<'_>,
    count: &Count,
    unsettled: go_core::PointSet,
    language: Language,
) -> String {
    let result = language.plain_result(&spelled(count.outcome(), language));
    let recorded =
        recorded_result(view, language).map(|result| language.plain_recorded_result(&result));
    let wording = Wording::new(language);
    let lines = wording.loose_ends(count, unsettled).into_iter().chain([result]).chain(recorded);
    let lines = lines.chain(wording.count_notes(count, view));
    heading(view, language)
        + &diagram(view, Some(count))
        + &count_table(count, language)
        + &lines.map(|line| line + "\n").collect::<String>()
}

fn spelled(outcome: Outcome, language: Language) -> String {
    format!("{outcome} · {}", Wording::new(language).outcome(outcome))
}

fn recorded_result(view: &View<'_>, language: Language) -> Option<String> {
    let outcome = view.details().outcome().map(|outcome| spelled(outcome, language));
    match (outcome, view.details().text(Field::Result)) {
        (Some(outcome), Some(words)) => Some(format!("{outcome} ({words})")),
        (outcome, words) => outcome.or(words.map(str::to_owned)),
    }
}

pub(crate) fn heading(view: &View<'_>, language: Language) -> String {
    let wording = Wording::new(language);
    let details = view.details();
    let player = |color| {
        let name = details
            .name(color)
            .map(|name| format!("{}: {}", wording.side(color), printable(name)))?;
        let rank = details.text(Field::Rank(color)).map(|rank| format!(" ({})", printable(rank)));
        Some(name + &rank.unwrap_or_default())
    };
    let occasion = [Field::Title, Field::Event, Field::Place, Field::Date]
        .map(|field| details.text(field).map(printable));
    let lines = [
        Color::BOTH.into_iter().filter_map(player).collect::<Vec<_>>().join(" · "),
        wording.terms(view.position().board().size(), details),
        occasion.into_iter().flatten().collect::<Vec<_>>().join(" · "),
    ];
    lines.into_iter().filter(|line| !line.is_empty()).map(|line| line + "\n").collect()
}

/// Each line is marked, so that no comment can pass for a move's line.
pub(crate) fn comment(view: &View<'_>) -> String {
    view.comment().trim().lines().map(|line| format!("> {}\n", printable(line))).collect()
}

/// The last move is in brackets, and dead stones are in lower case.
pub(crate) fn diagram(view: &View<'_>, count: Option<&Count>) -> String {
    let last = view.last_step().and_then(|step| step.play.action.point());
    let board = view.position().board();
    let dead = count.map_or(PointSet::EMPTY, Count::dead);
    lettered(board, last, |point| letter(board.get(point), dead.contains(point)))
}

/// The points that each side is likely to own, its living stones among them.
pub(crate) fn likely_areas(ownership: &Ownership) -> ByColor<PointSet> {
    ByColor::from_fn(|color| {
        ownership
            .iter()
            .filter(|it| it.1 == color && it.2 >= go_app::LIKELY_OWNED)
            .map(|it| it.0)
            .collect()
    })
}

/// The board with the likely owner of each point, and how much that is for each.
pub(crate) fn areas(board: &Board, ownership: &Ownership, language: Language) -> String {
    let areas = likely_areas(ownership);
    let diagram = lettered(board, None, |point| match board.get(point) {
        None if areas.black.contains(point) => 'b',
        None if areas.white.contains(point) => 'w',
        stone => letter(stone, stone.is_some_and(|color| areas[!color].contains(point))),
    });
    let sizes = language.plain_areas(areas.black.len(), areas.white.len());
    format!("{diagram}{}\n{sizes}\n", language.plain_areas_key())
}

/// A board with its coordinates.
pub fn board(board: &Board) -> String {
    lettered(board, None, |point| letter(board.get(point), false))
}

fn letter(stone: Option<Color>, is_dead: bool) -> char {
    match (stone, is_dead) {
        (Some(Color::Black), false) => 'X',
        (Some(Color::Black), true) => 'x',
        (Some(Color::White), false) => 'O',
        (Some(Color::White), true) => 'o',
        (None, _) => '.',
    }
}

fn lettered(board: &Board, last: Option<Point>, letter: impl Fn(Point) -> char) -> String {
    let mut text = String::new();
    for (row, number) in board.size().rows().zip((1..=board.size().height()).rev()) {
        text += &format!("{number:<2}");
        let mut gap = ' ';
        for point in row {
            let is_last = last == Some(point);
            text.extend([if is_last { '(' } else { gap }, letter(point)]);
            gap = if is_last { ')' } else { ' ' };
        }
        text += if gap == ')' { ")\n" } else { "\n" };
    }
    let letters =
        board.size().rows().take(1).flatten().map(|point| format!(" {}", point.column_letter()));
    format!("{text}  {}\n", letters.collect::<String>())
}

/// The rows of the count, under one that has `heading` and names the sides.
pub(crate) fn tally(
    heading: String,
    count: &Count,
    wording: Wording,
) -> Vec<(String, ByColor<String>)> {
    let mut rows = vec![(heading, ByColor::from_fn(|color| wording.side(color)))];
    let tallies = ByColor::from_fn(|color| count.tally(color));
    rows.extend(wording.tally(tallies).into_iter().map(|row| (row.label, row.figures)));
    rows
}

/// The dead stones, and each player's column of the count.
pub(crate) fn count_table(count: &Count, language: Language) -> String {
    let wording = Wording::new(language);
    let rows = tally(wording.count_heading(count), count, wording);
    let width = rows.iter().map(|(label, _)| label.width()).max().unwrap_or(0);
    let mut text = String::new();
    if !count.dead().is_empty() {
        text = language.plain_dead(count.dead()) + "\n";
    }
    for (label, ByColor { black, white }) in rows {
        text += &format!("{} {} {}\n", left(&label, width), right(&black, 8), right(&white, 8));
    }
    text
}

/// `line`, broken between words.
pub(crate) fn wrapped(line: &str, width: usize) -> String {
    const WHOLE_LINE: usize = 77;
    let mut text = String::new();
    let mut column = 0;
    for (space, word) in line.split(' ').flat_map(pieces) {
        if column > 0 {
            let fits = column + space.len() + word.width() <= width;
            text += if fits { space } else { "\n" };
            column = if fits { column + space.len() } else { 0 };
        }
        for letter in word.chars() {
            // A path stays whole where the terminal would break it anyway.
            if column + letter.width().unwrap_or(0) > width && width < WHOLE_LINE {
                text.push('\n');
                column = 0;
            }
            text.push(letter);
            column += letter.width().unwrap_or(0);
        }
    }
    text
}

/// What lies between two spaces, in the parts that a line may end after, each with the space before
/// it. Chinese and Japanese have no spaces, and Korean is kept in whole words.
fn pieces(word: &str) -> Vec<(&'static str, &str)> {
    if !word.chars().any(go_words::is_chinese_or_japanese) {
        return vec![(" ", word)];
    }
    let mut start = 0;
    let piece = |(end, _)| {
        (if start == 0 { " " } else { "" }, &word[std::mem::replace(&mut start, end)..end])
    };
    unicode_linebreak::linebreaks(word).map(piece).collect()
}

/// The arrows, lines and dimmed points of a position in words, if it has any.
pub(crate) fn drawing(view: &View<'_>, language: Language) -> Option<String> {
    let Drawing { lines, dimmed } = view.drawing();
    let mut sentences = Vec::new();
    for Stroke { from, to, is_arrow } in lines {
        sentences.push(if is_arrow {
            language.plain_arrow(from, to)
        } else {
            language.plain_line(from, to)
        });
    }
    let clear = PointSet::all(view.position().board().size()) - dimmed;
    if (1..dimmed.len()).contains(&clear.len()) {
        sentences.push(language.plain_dimmed_but(clear));
    } else if !dimmed.is_empty() {
        sentences.push(language.plain_dimmed(dimmed));
    }
    Some(sentences.join(" ")).filter(|it| !it.is_empty())
}

/// The marks of a position in words, if it has any.
pub(crate) fn marks(marks: &[Mark], language: Language) -> Option<String> {
    type Sentence = fn(Language, PointSet) -> String;
    let shapes: [(_, Sentence); 4] = [
        (Symbol::Triangle, Language::plain_triangles),
        (Symbol::Circle, Language::plain_circles),
        (Symbol::Square, Language::plain_squares),
        (Symbol::Cross, Language::plain_crosses),
    ];
    let mut sentences = Vec::new();
    for (symbol, words) in shapes {
        let points: PointSet =
            marks.iter().filter(|it| it.symbol == symbol).map(|it| it.point).collect();
        if !points.is_empty() {
            sentences.push(words(language, points));
        }
    }
    for mark in marks {
        if let Symbol::Label(label) = &mark.symbol {
            sentences.push(language.plain_label(&printable(label), mark.point));
        }
    }
    Some(sentences.join(" ")).filter(|it| !it.is_empty())
}

/// A line for each game that a search has found, with the flags that open it at the position.
pub fn found_games(found: &go_app::Found) -> String {
    let mut text = String::new();
    for (path, games) in &found.games {
        let file = go_words::printable(&path.to_string_lossy());
        text.extend(
            games.iter().map(|(game, after)| format!("{file} --game {game} --move {after}\n")),
        );
    }
    text
}
