//! The words that teachers write in problems. Each language lists its own, and all are understood.

use std::sync::LazyLock;

use go_core::{ByColor, Color};
use go_words::Language;

static RIGHT: LazyLock<Vec<String>> = LazyLock::new(|| in_any_language(Language::words_for_right));
static WRONG: LazyLock<Vec<String>> = LazyLock::new(|| in_any_language(Language::words_for_wrong));
static ALSO_RIGHT: LazyLock<Vec<String>> =
    LazyLock::new(|| in_any_language(Language::words_for_also_right));
static RIGHT_LINE: LazyLock<Vec<String>> =
    LazyLock::new(|| in_any_language(Language::words_for_right_line));
static FAILING: LazyLock<ByColor<Vec<String>>> =
    LazyLock::new(|| ByColor::from_fn(|side| in_any_language(|it| it.words_for_failing(side))));
static TO_PLAY: LazyLock<ByColor<Vec<String>>> =
    LazyLock::new(|| ByColor::from_fn(|side| in_any_language(|it| it.words_for_turn(side))));

fn in_any_language(list: impl Fn(Language) -> String) -> Vec<String> {
    let lists: Vec<String> = Language::all().map(list).collect();
    lists.iter().flat_map(|it| it.split(',')).map(plain).filter(|it| !it.is_empty()).collect()
}

fn plain(text: &str) -> String {
    let text = text.to_lowercase().replace('ё', "е").replace(['’', '\''], "");
    text.split_whitespace().collect::<Vec<_>>().join(" ")
}

/// A verdict opens a comment or closes it.
fn outer_clauses(comment: &str) -> impl Iterator<Item = String> {
    // The id of a built-in message is one word, and no verdict.
    let ends_clause = |it: char| !it.is_alphabetic() && !" _’'".contains(it);
    let mut clauses =
        comment.split(ends_clause).map(plain).filter(|it| !it.is_empty() && !it.contains('_'));
    clauses.next().into_iter().chain(clauses.next_back())
}

/// How a comment calls a line right.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Praise {
    /// The problem is solved here.
    Move,
    /// It names the whole line, which goes on to its end.
    Line,
    /// It is right as well as the main line.
    Also,
}

/// A whole clause must be the verdict, since "Right side" and "Good try" are none.
pub(super) fn praise(comment: &str, learner: Color) -> Option<Praise> {
    if says_wrong(comment) || says_fails(comment, learner) {
        return None;
    }
    let is_among = |list: &[String]| outer_clauses(comment).any(|clause| list.contains(&clause));
    if is_among(&ALSO_RIGHT) {
        Some(Praise::Also)
    } else if is_among(&RIGHT_LINE) || says_fails(comment, learner.opponent()) {
        Some(Praise::Line)
    } else {
        is_among(&RIGHT).then_some(Praise::Move)
    }
}

/// Whether it says, as in "White fails", that this side's attempt comes to nothing.
pub(super) fn says_fails(comment: &str, side: Color) -> bool {
    outer_clauses(comment).any(|clause| FAILING[side].iter().any(|it| clause.starts_with(it)))
}

pub(super) fn says_wrong(comment: &str) -> bool {
    let names_a_side = Color::BOTH.into_iter().any(|side| says_fails(comment, side));
    !names_a_side
        && outer_clauses(comment).any(|clause| WRONG.iter().any(|it| clause.starts_with(it)))
}

pub(crate) fn side_to_play(comment: &str) -> Option<Color> {
    let comment = Some(plain(comment)).filter(|it| !it.is_empty() && !it.contains('_'))?;
    let mut named =
        Color::BOTH.into_iter().filter(|&it| TO_PLAY[it].iter().any(|it| comment.contains(it)));
    named.next().filter(|_| named.next().is_none())
}
