/// Estimates the width of a line in a proportional typeface, as a multiple of the font size.
pub fn width_in_ems(text: &str) -> f32 {
    text.chars().map(width).sum()
}

/// `text`, cut with an ellipsis if [`width_in_ems`] finds it wider than `ems`.
///
/// ```
/// assert_eq!(go_words::shortened("Honinbo Shusaku", 6.0), "Honinbo…");
/// ```
pub fn shortened(text: &str, ems: f32) -> String {
    let fitting = |room: f32| {
        let mut left = room;
        text.chars().take_while(move |&letter| {
            left -= width(letter);
            left >= 0.0
        })
    };
    if fitting(ems).map(char::len_utf8).sum::<usize>() == text.len() {
        return text.to_owned();
    }
    fitting(ems - 1.0).collect::<String>().trim_end().to_owned() + "…"
}

fn width(letter: char) -> f32 {
    match letter {
        '\u{1100}'..='\u{11ff}' | '\u{2e80}'.. | 'W' | 'M' | 'Ж' | 'Ш' | 'Щ' | 'Ю' | '@' => 1.0,
        'w' | 'm' | 'ж' | 'м' | 'ш' | 'щ' | 'ы' | 'ю' => 0.86,
        ' ' | '.' | ',' | '·' | 'i' | 'j' | 'l' | 'I' => 0.3,
        _ if letter.is_uppercase() => 0.72,
        _ => 0.6,
    }
}
