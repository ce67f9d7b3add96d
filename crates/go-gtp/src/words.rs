//! Colours, vertices and numbers as the protocol spells them.

use go_core::{Color, PointSet, Rules, Score};

pub(crate) fn color(word: &str) -> Option<Color> {
    match word.to_ascii_lowercase().as_str() {
        "b" | "black" => Some(Color::Black),
        "w" | "white" => Some(Color::White),
        _ => None,
    }
}

pub(crate) fn score(word: &str) -> Option<Score> {
    let points = word.parse::<f64>().ok().filter(|it| it.is_finite())?;
    Some(Score::from_hundredths((points.clamp(-1e6, 1e6) * 100.0).round() as i32))
}

/// Reads the names of KGS and KataGo, and our own.
pub(crate) fn rules(word: &str) -> Option<Rules> {
    match word.to_ascii_lowercase().replace('_', "-").as_str() {
        "chinese-kgs" | "chinese-ogs" => Some(Rules::Chinese),
        "bga" | "french" => Some(Rules::Aga),
        "nz" => Some(Rules::NewZealand),
        name => name.parse().ok(),
    }
}

/// KataGo's name for some rules.
pub(crate) fn of_rules(rules: Rules) -> &'static str {
    match rules {
        Rules::Basic => "chinese",
        Rules::Chinese | Rules::Capture => "chinese-kgs",
        other => other.name(),
    }
}

pub(crate) fn of_points(points: PointSet) -> String {
    points.iter().map(|point| point.to_string()).collect::<Vec<_>>().join(" ")
}
