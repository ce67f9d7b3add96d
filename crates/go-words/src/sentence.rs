/// A headline as a sentence, and then `rest`. Chinese and Japanese have their own full stop, with no
/// space after it.
pub fn sentences(headline: &str, rest: &str) -> String {
    let (stop, space) = if is_spaceless(headline) { ("。", "") } else { (".", " ") };
    let stop = if headline.ends_with(['.', '。']) { "" } else { stop };
    let space = if rest.is_empty() { "" } else { space };
    format!("{headline}{stop}{space}{rest}")
}

/// Whether a letter or a mark is of the scripts that have no spaces between words.
pub fn is_chinese_or_japanese(letter: char) -> bool {
    matches!(letter, '\u{3000}'..='\u{30ff}' | '\u{4e00}'..='\u{9fff}')
}

/// Whether most of a text's letters are Chinese or Japanese. A name alone does not make it so.
fn is_spaceless(text: &str) -> bool {
    let (wide, other): (Vec<_>, Vec<_>) =
        text.chars().filter(|it| it.is_alphabetic()).partition(|&it| is_chinese_or_japanese(it));
    // One such character says about as much as two letters.
    2 * wide.len() > other.len()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_full_stop_follows_the_script() {
        assert_eq!(sentences("黑方下 D4", "好。"), "黑方下 D4。好。");
        assert_eq!(sentences("柯洁 passes", "Go on."), "柯洁 passes. Go on.");
        assert_eq!(sentences("흑 차례", ""), "흑 차례.");
    }
}
