use go_words::{Language, printable};

use super::Kind;

/// A word that problem sites put in a comment for the program, often glued to the text.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Sign {
    Right,
    /// The opponent's reply to prefer, and one to avoid.
    Choice,
    NotThis,
    Force,
}

const SIGNS: [(&str, Sign); 4] = [
    ("RIGHT", Sign::Right),
    ("CHOICE", Sign::Choice),
    ("NOTTHIS", Sign::NotThis),
    ("FORCE", Sign::Force),
];
/// After these, RIGHT is only a word in capitals.
const QUALIFIERS: [&str; 6] = ["NOT ", "THE ", "TOP ", "BOTTOM ", "UPPER ", "LOWER "];

/// Something that a lesson says.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Text {
    /// The id of a message of `course.ftl`.
    Message(String),
    /// A teacher's own words.
    Written(String),
}

/// A comment's words, and its signs.
fn split(mut comment: &str) -> (String, Vec<Sign>) {
    let mut words = String::new();
    let mut signs = Vec::new();
    let is_capital = |it: char| it.is_ascii_uppercase();
    // What follows a sign is another, or a word that is not all in capitals.
    let ends_sign = |rest: &str| {
        !rest.chars().take(2).all(is_capital)
            || rest.is_empty()
            || SIGNS.iter().any(|it| rest.starts_with(it.0))
    };
    while let Some(letter) = comment.chars().next() {
        let may_start =
            !words.ends_with(is_capital) && !QUALIFIERS.iter().any(|it| words.ends_with(it));
        let sign = SIGNS.iter().find_map(|&(word, sign)| Some((comment.strip_prefix(word)?, sign)));
        match sign.filter(|&(rest, _)| may_start && ends_sign(rest)) {
            Some((rest, sign)) => {
                signs.push(sign);
                comment = rest;
            }
            None => {
                words.push(letter);
                comment = &comment[letter.len_utf8()..];
            }
        }
    }
    (words, signs)
}

pub(super) fn has_sign(comment: &str, sign: Sign) -> bool {
    split(comment).1.contains(&sign)
}

impl Text {
    pub(super) fn new(text: &str, kind: Kind) -> Text {
        match kind {
            Kind::File => Text::Written(text.into()),
            _ => Text::Message(text.into()),
        }
    }

    pub(super) fn of_comment(comment: &str, may_have_signs: bool, kind: Kind) -> Option<Text> {
        let words = if may_have_signs { split(comment).0 } else { comment.to_owned() };
        let words = words.trim().trim_start_matches(['!', '.', ',', ':']).trim_start();
        (!words.is_empty()).then(|| Text::new(words, kind))
    }

    pub(crate) fn in_words(&self, language: Language) -> String {
        match self {
            // A line of the file is no line of the screen.
            Text::Message(id) => language.say(id, &[]).replace('\n', " "),
            Text::Written(words) => words.lines().map(printable).collect::<Vec<_>>().join("\n"),
        }
    }
}
