//! The words that teachers write in problems. Each language lists its own, and all are understood.

use std::sync::LazyLock;

use go_core::{ByColor, Color};
use go_words::Language;

use crate::messages::Messages;

static RIGHT: LazyLock<Vec<String>> = LazyLock::new(|| in_any_language(Language::words_for_right));
static WRONG: LazyLock<Vec<String>> = LazyLock::new(|| in_any_language(Language::words_for_wrong));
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

/// A whole clause must be the verdict, since "Right side" and "Good try" are none.
pub(super) fn says_right(comment: &str) -> bool {
    outer_clauses(comment).any(|clause| RIGHT.contains(&clause)) && !says_wrong(comment)
}

pub(super) fn says_wrong(comment: &str) -> bool {
    outer_clauses(comment).any(|clause| WRONG.iter().any(|it| clause.starts_with(it)))
}

pub(crate) fn side_to_play(comment: &str) -> Option<Color> {
    let comment = Some(plain(comment)).filter(|it| !it.is_empty() && !it.contains('_'))?;
    let mut named =
        Color::BOTH.into_iter().filter(|&it| TO_PLAY[it].iter().any(|it| comment.contains(it)));
    named.next().filter(|_| named.next().is_none())
}
