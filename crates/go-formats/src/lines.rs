//! Splits into lines the formats that have one fact a line.

use crate::report::Offset;

/// A header is looked for in this many lines that are not blank.
pub(crate) const SEARCHED_LINES: usize = 300;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Line<'a> {
    pub(crate) at: Offset,
    /// The line's text, without white space at either end.
    pub(crate) text: &'a str,
    /// Whether the line has its ending. A file that is cut off may end in half a line.
    pub(crate) is_whole: bool,
}

pub(crate) fn lines(text: &str) -> impl Iterator<Item = Line<'_>> + Clone {
    let ending = if text.contains('\n') { '\n' } else { '\r' };
    text.split_inclusive(ending).scan(0, move |next, line| {
        let at = std::mem::replace(next, *next + line.len());
        Some(Line {
            at,
            text: line.trim_matches(|it: char| it.is_whitespace() || it == '\u{1a}'),
            is_whole: line.ends_with(ending),
        })
    })
}

/// Where the first line that is one of `markers`, in any letter case, starts.
pub(crate) fn find_marker(text: &str, markers: &[&str]) -> Option<Offset> {
    let mut searched = lines(text).filter(|line| !line.text.is_empty()).take(SEARCHED_LINES);
    searched
        .find(|line| markers.iter().any(|marker| line.text.eq_ignore_ascii_case(marker)))
        .map(|line| line.at)
}

pub(crate) fn strip_prefix<'a>(text: &'a str, prefix: &str) -> Option<&'a str> {
    text.split_at_checked(prefix.len())
        .filter(|(start, _)| start.eq_ignore_ascii_case(prefix))
        .map(|(_, rest)| rest)
}
