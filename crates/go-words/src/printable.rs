/// Makes text from a person or a file safe to show, as one line. White space that would move the
/// cursor becomes a space, and characters that command a terminal or reverse a line become `�`.
///
/// ```
/// assert_eq!(go_words::printable("Ann\x1b[2J\nLee"), "Ann\u{fffd}[2J Lee");
/// ```
pub fn printable(text: &str) -> String {
    let replace = |character: char| match character {
        _ if is_printable(character) => character,
        _ if character.is_whitespace() => ' ',
        _ => char::REPLACEMENT_CHARACTER,
    };
    text.chars().map(replace).collect()
}

/// Whether [`printable`] leaves a character as it is.
pub fn is_printable(character: char) -> bool {
    !character.is_control()
        && !matches!(character, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}
