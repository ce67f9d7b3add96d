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
const LOSES: &[&str] = &["lose", "lost", "resigns", "resigned", "负", "負", "认输", "패"];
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

/// A score that ends in a quarter can only be in stones, each worth two points.
pub(crate) fn from_stones(score: Score) -> Option<Score> {
    (score.hundredths().rem_euclid(50) == 25).then_some(score + score)
}

/// A result that is not spelled as SGF would have it.
pub(crate) fn outcome(text: &str) -> Option<Outcome> {
    let text = spell_out_numerals(&text.chars().take(200).collect::<String>().to_lowercase());
    let says = |text: &str, words: &[&str]| words.iter().any(|word| text.contains(word));
    let (winner, rest) = match text.split_once('+').map(|(side, rest)| (side.trim(), rest)) {
        Some(("b", rest)) => (Color::Black, rest),
        Some(("w", rest)) => (Color::White, rest),
        _ if says(&text, VOIDS) => return Some(Outcome::Void),
        _ if says(&text, DRAWS) => return Some(Outcome::Draw),
        _ => {
            let (at, side) =
                SIDES.iter().filter_map(|&(word, side)| Some((text.find(word)?, side))).min()?;
            let first =
                |words: &[&str]| words.iter().filter_map(|word| text[at..].find(word)).min();
            let wins = first(WINS).unwrap_or(usize::MAX) < first(LOSES).unwrap_or(usize::MAX);
            first(WINS).or(first(LOSES))?;
            (if wins { side } else { side.opponent() }, &text[at..])
        }
    };
    let victory = match () {
        () if says(rest, RESIGNATION) || rest.trim() == "res" => Victory::Resignation,
        () if says(rest, TIME) => Victory::Time,
        () if says(rest, FORFEIT) => Victory::Forfeit,
        // What follows in brackets is a remark, such as the number of moves.
        () => rest
            .split(['(', '（', '，', '、'])
            .next()
            .and_then(points)
            .map_or(Victory::Unspecified, Victory::Points),
    };
    Some(Outcome::Win(winner, victory))
}

/// Han numerals with a ten in them, and fractions, as `points` can read them.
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
