//! Numbers and results as people and servers write them, in English, Chinese, Japanese and Korean.

use go_core::{Color, Outcome, Score, Victory};

const SIDES: [(&str, Color); 7] = [
    ("black", Color::Black),
    ("white", Color::White),
    ("黑", Color::Black),
    ("黒", Color::Black),
    ("흑", Color::Black),
    ("白", Color::White),
    ("백", Color::White),
];
const WINS: &[&str] = &["win", "won", "胜", "勝", "승", "+"];
const LOSES: &[&str] = &["lose", "lost", "resigns", "forfeit", "负", "負", "认输", "패"];
const RESIGNATION: &[&str] = &["resign", "中盘", "中盤", "中押", "认输", "投了", "불계"];
const TIME: &[&str] = &["time", "超时", "超時", "时间", "時間", "시간"];
const FORFEIT: &[&str] = &["forfeit", "反則", "不戦", "弃权", "犯规", "반칙", "기권"];
const DRAWS: &[&str] = &["draw", "jigo", "和棋", "和局", "持碁", "ジゴ", "무승부"];
const VOIDS: &[&str] = &["void", "no result", "無勝負", "无胜负"];

/// The first amount in `text`, in points: `6.5`, `6目半`, `6집반`, or in stones, `2又3/4子`.
pub(crate) fn points(text: &str) -> Option<Score> {
    let text: String = text.chars().take(200).map(plain_digit).collect();
    let text = text.replace("1/4", "¼").replace("1/2", "½").replace("3/4", "¾");
    let start = text.find(|it: char| it.is_ascii_digit() || "¼½¾半반".contains(it))?;
    let end = text[start..]
        .find(|it: char| !it.is_ascii_digit() && !".,".contains(it))
        .map_or(text.len(), |it| start + it);
    let number = text[start..end].trim_end_matches(['.', ',']);
    let whole = if number.is_empty() { Score::ZERO } else { number.parse().ok()? };
    let unit: String = text[end..].chars().filter(|it| !it.is_whitespace()).take(3).collect();
    let fractions = [('¼', 25), ('½', 50), ('半', 50), ('반', 50), ('¾', 75)];
    let fraction = fractions
        .into_iter()
        .find(|&(sign, _)| unit.contains(sign))
        .map_or(0, |(_, hundredths)| hundredths);
    let amount = whole + Score::from_hundredths(fraction);
    let amount = if unit.contains('子') { amount + amount } else { amount };
    Some(if text[..start].ends_with('-') { Score::ZERO - amount } else { amount })
}

fn plain_digit(character: char) -> char {
    let full_width = "０１２３４５６７８９".chars().position(|it| it == character);
    let han = || "〇一二三四五六七八九".chars().position(|it| it == character);
    match character {
        '．' => '.',
        '／' => '/',
        _ => full_width.or_else(han).map_or(character, |digit| char::from(b'0' + digit as u8)),
    }
}

/// Converts a score that ends in a quarter, and so must be in stones, to points (two a stone).
pub(crate) fn from_stones(score: Score) -> Option<Score> {
    (score.hundredths().rem_euclid(50) == 25).then_some(score + score)
}

/// Parses a result that is not spelled in SGF's form.
pub(crate) fn outcome(text: &str) -> Option<Outcome> {
    let text = spell_out_numerals(&text.chars().take(200).collect::<String>().to_lowercase());
    let says = |words: &[&str]| find_any(&text, words).is_some();
    let (winner, rest) = match text.split_once('+').map(|(side, rest)| (side.trim(), rest)) {
        Some(("b", rest)) => (Color::Black, rest),
        Some(("w", rest)) => (Color::White, rest),
        _ if says(VOIDS) => return Some(Outcome::Void),
        _ if says(DRAWS) => return Some(Outcome::Draw),
        _ => {
            // The verb is about the side that is named last before it.
            let (verb, wins) = find_any(&text, WINS)
                .map(|at| (at, true))
                .or(find_any(&text, LOSES).map(|at| (at, false)))?;
            let (at, side) = SIDES
                .iter()
                .filter_map(|&(word, side)| Some((text[..verb].rfind(word)?, side)))
                .max()?;
            (if wins { side } else { side.opponent() }, &text[at..])
        }
    };
    let victory = match () {
        () if says(RESIGNATION) || rest.trim() == "res" => Victory::Resignation,
        () if says(TIME) => Victory::Time,
        () if says(FORFEIT) => Victory::Forfeit,
        () => margin(rest).map_or(Victory::Unspecified, Victory::Points),
    };
    Some(Outcome::Win(winner, victory))
}

/// Where the first of `words` is. One in Latin letters must start a word.
fn find_any(text: &str, words: &[&str]) -> Option<usize> {
    let is_inside_word = |at: usize, word: &str| {
        word.starts_with(|it: char| it.is_ascii_alphabetic())
            && text[..at].ends_with(|it: char| it.is_ascii_alphabetic())
    };
    words
        .iter()
        .flat_map(|word| text.match_indices(word))
        .filter(|&(at, word)| !is_inside_word(at, word))
        .map(|(at, _)| at)
        .min()
}

/// The number in the winner's clause, unless it counts moves, or all of the winner's stones.
fn margin(text: &str) -> Option<Score> {
    let clause = text.split(['(', '（', '，', '、', ';']).next()?.split(", ").next()?;
    let unit = clause
        .trim_start_matches(|it: char| !it.is_ascii_digit())
        .trim_start_matches(|it: char| it.is_ascii_digit());
    let is_moves = ["move", "手", "수"].iter().any(|word| unit.trim_start().starts_with(word))
        || clause.contains("move ");
    let is_total = |amount| clause.contains('子') && amount >= Score::points(200);
    points(clause).filter(|&amount| !is_moves && !is_total(amount))
}

/// Rewrites Han numerals with a ten in them, and fractions, so that `points` can read them.
fn spell_out_numerals(text: &str) -> String {
    let text = text.replace("四分之一", "¼").replace("四分之三", "¾").replace("二分之一", "½");
    let characters: Vec<char> =
        [' '].into_iter().chain(text.chars().map(plain_digit)).chain([' ']).collect();
    let spelled = characters.windows(3).map(|around| {
        match (around[0].is_ascii_digit(), around[1], around[2].is_ascii_digit()) {
            (true, '十', true) => String::new(),
            (true, '十', false) => "0".into(),
            (false, '十', true) => "1".into(),
            (false, '十', false) => "10".into(),
            (_, other, _) => other.into(),
        }
    });
    spelled.collect()
}

/// The first three numbers of `text` as a date, or eight digits as one.
pub(crate) fn date(text: &str) -> Option<String> {
    let mut numbers =
        text.split(|it: char| !it.is_ascii_digit()).filter(|number| !number.is_empty());
    let (year, month, day) = match numbers.next()? {
        packed if packed.len() == 8 => (&packed[..4], &packed[4..6], &packed[6..]),
        year => (year, numbers.next()?, numbers.next()?),
    };
    (year.len() == 4 && month.len() <= 2 && day.len() <= 2)
        .then(|| format!("{year}-{month:0>2}-{day:0>2}"))
}
