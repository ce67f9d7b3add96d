//! The names that files give to rules.

use go_core::{Detail, Field, NodeId, Record, Rules};

use crate::sgf::text::{Shape, unescape};

/// The first word of a name starts with one of these. One of up to three Latin letters is all of it.
const NAMES: [(Rules, &[&str]); 5] = [
    (Rules::Chinese, &["chin", "cn", "chn", "zh", "中国", "中國", "중국", "китай"]),
    (Rules::Japanese, &["japan", "jp", "jpn", "jap", "nihon", "日本", "일본", "япон"]),
    (Rules::Korean, &["korea", "kr", "kor", "韩国", "韓国", "韓國", "한국", "корей"]),
    (Rules::Aga, &["aga", "americ", "bga", "british", "ffg", "french", "fran"]),
    (Rules::NewZealand, &["nz", "newzealand"]),
];

/// The rules that a file's words name, such as `JP`, `Japanese (1989)` or `日本规则`.
pub(crate) fn named(words: &str) -> Option<Rules> {
    let words = words.to_lowercase();
    let mut words = words.split(|it: char| !it.is_alphabetic()).filter(|it| !it.is_empty());
    let first = words.next()?;
    let first = if first == "new" { format!("new{}", words.next()?) } else { first.to_owned() };
    let is_named =
        |name: &&str| if name.len() <= 3 { first == *name } else { first.starts_with(name) };
    NAMES.iter().find(|(_, names)| names.iter().any(is_named)).map(|&(rules, _)| rules)
}

/// The value of `RU`. Weiqi's own presets are `Chinese`, since engines refuse what they do not know.
pub(crate) fn usual_name(rules: Rules) -> &'static str {
    match rules {
        Rules::Japanese => "Japanese",
        Rules::Korean => "Korean",
        Rules::Aga => "AGA",
        Rules::NewZealand => "NZ",
        _ => "Chinese",
    }
}

/// The rules that `words` name, and the words themselves unless they are the usual name.
pub(crate) fn details(words: &str) -> [Detail; 2] {
    let words = words.trim();
    let rules = named(words);
    let is_usual = rules.is_some_and(|rules| usual_name(rules).eq_ignore_ascii_case(words));
    [Detail::Rules(rules), Detail::Text(Field::Rules, if is_usual { "" } else { words }.into())]
}

/// The details that an `RU` gives, if the root keeps one unread. Recordings of Weiqi 0.1.0 do.
pub fn unread_rules(record: &Record) -> Option<[Detail; 2]> {
    let details = details(&unescape(record[NodeId::ROOT].property("RU")?.first()?, Shape::OneLine));
    (!record.details().speaks_of(&details[0])).then_some(details)
}
