//! The clock of a game that was played here. Other programs' times are kept as plain properties.

use std::{collections::BTreeMap, time::Duration};

use go_core::{Color, Overtime, TimeControl, TimeLeft, Timing};

use super::PRIVATE;

const SPENT: &str = "spent:";

fn names(color: Color) -> (&'static str, &'static str) {
    if color == Color::Black { ("BL", "OB") } else { ("WL", "OW") }
}

fn seconds(time: Duration) -> String {
    (time.as_millis() as f64 / 1000.0).to_string()
}

/// The value of `OT`, spelled as KGS and OGS spell it.
pub(super) fn overtime(control: TimeControl) -> Option<String> {
    match control.overtime {
        Overtime::Fischer(increment) => Some(format!("{} fischer", increment.as_secs())),
        Overtime::ByoYomi(periods, period) => {
            Some(format!("{periods}x{} byo-yomi", period.as_secs()))
        }
        Overtime::Canadian(stones, period) => {
            Some(format!("{stones}/{} Canadian", period.as_secs()))
        }
        _ => None,
    }
}

pub(super) fn properties(
    color: Color,
    Timing { spent, left, .. }: Timing,
) -> impl Iterator<Item = (&'static str, String)> {
    let (time, count) = names(color);
    let count = left.count.map(|it| (count, it.to_string()));
    [(time, seconds(left.time))]
        .into_iter()
        .chain(count)
        .chain([(PRIVATE, format!("{SPENT}{}", seconds(spent)))])
}

/// Removes the timing properties of a move from a node's properties, and returns the timing.
pub(super) fn take(color: Color, properties: &mut BTreeMap<String, Vec<String>>) -> Option<Timing> {
    let (time, count) = names(color);
    let only = |name| properties.get(name).filter(|it| it.len() == 1).map(|it| it[0].as_str());
    let length = |text: &str| {
        let seconds = text.parse::<f64>().ok().filter(|it| (0.0..1e9).contains(it))?;
        Some(Duration::from_millis((seconds * 1000.0).round() as u64))
    };
    let spent = length(only(PRIVATE)?.strip_prefix(SPENT)?)?;
    let left = TimeLeft {
        time: length(only(time)?)?,
        count: only(count).map(str::parse).transpose().ok()?,
    };
    properties.retain(|name, _| ![time, count, PRIVATE].contains(&name.as_str()));
    Some(Timing::new(spent, left))
}
