//! The clock of the next game: a few presets, and a number for each part of a time control.

use std::mem::discriminant;

use go_core::{Overtime, TimeControl};
use go_words::Language;

use super::{Choice, Control, Input};
use crate::{Purpose, Setting};

const MINUTE: f32 = 60.0;

/// One of the numbers that a time control is made of.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum ClockPart {
    /// The main time, in minutes.
    Main,
    /// The seconds that each move adds.
    Increment,
    /// How many periods of byo-yomi there are.
    Periods,
    /// The seconds of each.
    PeriodSeconds,
    /// The moves of a Canadian period.
    Stones,
    /// Its minutes.
    PeriodMinutes,
}

impl ClockPart {
    /// `control` as it is written, with this part changed.
    pub(crate) fn changed_in(self, control: TimeControl, typed: f32) -> String {
        let mut code = String::new();
        for (part, number) in parts_of(control) {
            let number = if part == self { typed } else { number };
            code += &match part {
                ClockPart::Main | ClockPart::PeriodMinutes => {
                    format!("{}s", (number * MINUTE).round())
                }
                ClockPart::Increment => format!("+{number}s"),
                ClockPart::Periods => format!("+{number}x"),
                ClockPart::PeriodSeconds => format!("{number}s"),
                ClockPart::Stones => format!("+{number}/"),
            };
        }
        code
    }

    fn label(self, words: Language) -> String {
        match self {
            ClockPart::Main => words.clock_main(),
            ClockPart::Increment => words.clock_increment(),
            ClockPart::Periods => words.clock_periods(),
            ClockPart::PeriodSeconds => words.clock_period_seconds(),
            ClockPart::Stones => words.clock_stones(),
            ClockPart::PeriodMinutes => words.clock_period_minutes(),
        }
    }
}

/// The parts that a time control has, each with its number.
fn parts_of(control: TimeControl) -> Vec<(ClockPart, f32)> {
    let mut parts = vec![(ClockPart::Main, control.main.as_secs_f32() / MINUTE)];
    match control.overtime {
        Overtime::Fischer(increment) => parts.push((ClockPart::Increment, increment.as_secs_f32())),
        Overtime::ByoYomi(periods, each) => parts.extend([
            (ClockPart::Periods, periods.get() as f32),
            (ClockPart::PeriodSeconds, each.as_secs_f32()),
        ]),
        Overtime::Canadian(stones, each) => parts.extend([
            (ClockPart::Stones, stones.get() as f32),
            (ClockPart::PeriodMinutes, each.as_secs_f32() / MINUTE),
        ]),
        Overtime::None => {}
    }
    parts
}

pub(super) fn groups(chosen: Option<TimeControl>, words: Language) -> Vec<Vec<Control>> {
    let preset = |code: &str, label| Choice { detail: code.into(), ..Choice::new(code, label) };
    let presets = vec![
        Choice::new("none", words.clock_none()),
        preset("3m+3s", words.clock_blitz()),
        preset("10m+3x30s", words.clock_rapid()),
        preset("45m+5x1m", words.clock_slow()),
    ];
    let value = chosen.map_or("none".into(), |it| it.to_string());
    let presets =
        Control::new(Setting::Clock.into(), words.clock_presets(), value, Input::Choice(presets));

    let systems = [
        ("10m", words.clock_absolute(), words.clock_absolute_hint()),
        ("5m+10s", words.clock_fischer(), words.clock_fischer_hint()),
        ("10m+3x30s", words.clock_byoyomi(), words.clock_byoyomi_hint()),
        ("10m+25/5m", words.clock_canadian(), words.clock_canadian_hint()),
    ];
    let kind = |control: Option<TimeControl>| control.map(|it| discriminant(&it.overtime));
    let (value, hint) = match systems.iter().find(|it| kind(it.0.parse().ok()) == kind(chosen)) {
        Some((code, _, hint)) => (*code, hint.clone()),
        None => ("", String::new()),
    };
    let systems = Input::Choice(systems.map(|(code, label, _)| Choice::new(code, label)).into());
    let mut details = vec![
        Control::new(Setting::Clock.into(), words.clock_system(), value.into(), systems)
            .hinted(hint),
    ];
    for (part, number) in chosen.map(parts_of).unwrap_or_default() {
        details.push(Control::new(
            Purpose::Clock(part),
            part.label(words),
            number.to_string(),
            Input::Text,
        ));
    }
    let hint = if chosen.is_none() { words.clock_none_hint() } else { String::new() };
    vec![vec![presets.hinted(hint)], details]
}
