use go_words::{Language, printable};

use super::Kind;

/// What marks an answer in a comment, and the other words that problem sites put there.
const RIGHT: &str = "RIGHT";
const SIGNS: [&str; 4] = [RIGHT, "NOTTHIS", "CHOICE", "FORCE"];

/// Something that a lesson says.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Text {
    /// The id of a message of `course.ftl`.
    Message(String),
    /// A teacher's own words.
    Written(String),
}

/// Runs of capitals, and what lies between them: a sign may be glued to a word.
fn runs(text: &str) -> impl Iterator<Item = &str> {
    let mut rest = text;
    std::iter::from_fn(move || {
        let is_capital = rest.chars().next()?.is_ascii_uppercase();
        let end = rest.find(|it: char| it.is_ascii_uppercase() != is_capital);
        let run;
        (run, rest) = rest.split_at(end.unwrap_or(rest.len()));
        Some(run)
    })
}

pub(super) fn says_right(comment: &str) -> bool {
    runs(comment).any(|run| run == RIGHT)
}

impl Text {
    pub(super) fn new(text: &str, kind: Kind) -> Text {
        match kind {
            Kind::File => Text::Written(text.into()),
            _ => Text::Message(text.into()),
        }
    }

    pub(super) fn of_comment(comment: &str, may_have_signs: bool, kind: Kind) -> Option<Text> {
        let words: String =
            runs(comment).filter(|run| !may_have_signs || !SIGNS.contains(run)).collect();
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
