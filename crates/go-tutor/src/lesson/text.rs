use go_words::{Language, printable};

use super::Kind;

/// A word that problem sites put in a comment for the program, often glued to the text.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Keyword {
    Right,
    Wrong,
    /// `Choice` marks the opponent's preferred reply, and `NotThis` one to avoid.
    Choice,
    NotThis,
    Force,
}

const KEYWORDS: [(&str, Keyword); 5] = [
    ("RIGHT", Keyword::Right),
    ("WRONG", Keyword::Wrong),
    ("CHOICE", Keyword::Choice),
    ("NOTTHIS", Keyword::NotThis),
    ("FORCE", Keyword::Force),
];
/// After one of these words, in any letter case, RIGHT is ordinary text in capitals and not a keyword.
const QUALIFIERS: [&str; 7] = ["not", "the", "a", "top", "bottom", "upper", "lower"];

/// Something that a lesson says.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Text {
    /// The id of a message of `course.ftl`.
    Message(String),
    /// A teacher's own words.
    Written(String),
}

/// Splits a comment into its text and its keywords.
fn split(mut comment: &str) -> (String, Vec<Keyword>) {
    let mut words = String::new();
    let mut keywords = Vec::new();
    let is_capital = |it: char| it.is_ascii_uppercase();
    // A keyword is followed by another keyword, or by a word that is not all in capitals.
    let ends_keyword = |rest: &str| {
        !rest.chars().take(2).all(is_capital)
            || rest.is_empty()
            || KEYWORDS.iter().any(|it| rest.starts_with(it.0))
    };
    while let Some(letter) = comment.chars().next() {
        let may_start =
            is_capital(letter) && !words.ends_with(is_capital) && !ends_with_qualifier(&words);
        let keyword = KEYWORDS
            .iter()
            .find_map(|&(word, keyword)| Some((comment.strip_prefix(word)?, keyword)));
        if let Some((rest, keyword)) = keyword.filter(|it| may_start && ends_keyword(it.0)) {
            keywords.push(keyword);
            comment = rest;
        } else {
            words.push(letter);
            comment = &comment[letter.len_utf8()..];
        }
    }
    (words, keywords)
}

fn ends_with_qualifier(words: &str) -> bool {
    let last = words.strip_suffix(' ').and_then(|it| it.rsplit([' ', '\n']).next());
    last.is_some_and(|last| QUALIFIERS.iter().any(|it| it.eq_ignore_ascii_case(last)))
}

pub(super) fn has_keyword(comment: &str, keyword: Keyword) -> bool {
    split(comment).1.contains(&keyword)
}

/// What a teacher says of a line.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Marking {
    /// It is an answer.
    Right,
    /// It fails.
    Wrong,
}

impl Marking {
    /// The marking that a comment has.
    pub fn of(comment: &str) -> Option<Marking> {
        let right = has_keyword(comment, Keyword::Right).then_some(Marking::Right);
        right.or(has_keyword(comment, Keyword::Wrong).then_some(Marking::Wrong))
    }
}

/// A comment with this marking in place of any other, or with none if it had this one.
pub fn marked(comment: &str, marking: Marking) -> String {
    let (words, keywords) = split(comment);
    let new = if marking == Marking::Right { Keyword::Right } else { Keyword::Wrong };
    let is_kept = |it: &Keyword| match it {
        Keyword::Right | Keyword::Wrong => *it == new && !keywords.contains(it),
        _ => keywords.contains(it),
    };
    let lines = KEYWORDS.iter().filter(|it| is_kept(&it.1)).map(|it| it.0).chain([words.trim()]);
    lines.collect::<Vec<_>>().join("\n").trim_end().into()
}

/// A comment without the words that are meant for the program.
pub fn unmarked(comment: &str) -> String {
    split(comment).0.trim().into()
}

impl Text {
    pub(super) fn new(text: &str, kind: Kind) -> Text {
        match kind {
            Kind::File => Text::Written(text.into()),
            _ => Text::Message(text.into()),
        }
    }

    pub(super) fn of_comment(comment: &str, may_have_keywords: bool, kind: Kind) -> Option<Text> {
        let words = if may_have_keywords { split(comment).0 } else { comment.to_owned() };
        let words = words.trim().trim_start_matches(['!', '.', ',', ':']).trim_start();
        (!words.is_empty()).then(|| Text::new(words, kind))
    }

    pub(crate) fn in_words(&self, language: Language) -> String {
        match self {
            // Line breaks in the message file are only for its layout.
            Text::Message(id) => language.say(id, &[]).replace('\n', " "),
            Text::Written(words) => words.lines().map(printable).collect::<Vec<_>>().join("\n"),
        }
    }
}
