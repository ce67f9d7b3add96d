//! The clock's page: a few presets, and a number field for each part of a time control.

use go_core::{Overtime, TimeControl};

use super::section;
use crate::prelude::*;

const MINUTE: f32 = 60.0;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(read_numbers).add_systems(
        Update,
        write_numbers
            .run_if(resource_changed::<Controller>)
            .after(WeiqiSystems::Act)
            .before(WeiqiSystems::Draw),
    );
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum ClockPart {
    MainMinutes,
    IncrementSeconds,
    Periods,
    PeriodSeconds,
    Stones,
    PeriodMinutes,
}

/// The parts that a time control has, each with its number.
fn parts_of(control: TimeControl) -> Vec<(ClockPart, f32)> {
    let mut parts = vec![(ClockPart::MainMinutes, control.main.as_secs_f32() / MINUTE)];
    match control.overtime {
        Overtime::Fischer(increment) => {
            parts.push((ClockPart::IncrementSeconds, increment.as_secs_f32()))
        }
        Overtime::ByoYomi(periods, each) => parts.extend([
            (ClockPart::Periods, periods.get() as f32),
            (ClockPart::PeriodSeconds, each.as_secs_f32()),
        ]),
        Overtime::Canadian(stones, each) => parts.extend([
            (ClockPart::Stones, stones.get() as f32),
            (ClockPart::PeriodMinutes, each.as_secs_f32() / MINUTE),
        ]),
        _ => {}
    }
    parts
}

/// The time control of the same kind as `control` that the fields describe, if they describe one.
fn typed(control: TimeControl, fields: &Fields) -> Option<TimeControl> {
    let mut code = String::new();
    for (part, _) in parts_of(control) {
        let number: f32 = fields[Field::Clock(part)].trim().replace(',', ".").parse().ok()?;
        code += &match part {
            ClockPart::MainMinutes => format!("{}s", (number * MINUTE).round()),
            ClockPart::IncrementSeconds => format!("+{number}s"),
            ClockPart::Periods => format!("+{number}x"),
            ClockPart::PeriodSeconds => format!("{number}s"),
            ClockPart::Stones => format!("+{number}/"),
            ClockPart::PeriodMinutes => format!("{}s", (number * MINUTE).round()),
        };
    }
    code.parse().ok()
}

fn read_numbers(intent: On<Intent>, mut actions: Actions, fields: Res<Fields>) {
    if let (Intent::Fill(Field::Clock(_), _), Some(control)) =
        (intent.event(), actions.app.settings().terms.time_control)
    {
        match typed(control, &fields) {
            Some(control) => actions.act(UserAction::Set(Setting::Clock, control.to_string())),
            None => actions.status.trouble = Some(actions.app.language().clock_bad_number()),
        }
    }
}

/// The fields follow a clock that was chosen in any other way than by typing in them.
fn write_numbers(
    app: Res<Controller>,
    mut fields: ResMut<Fields>,
    mut shown: Local<Option<(TimeControl, Screen)>>,
) {
    let Some(control) = app.settings().terms.time_control else { return *shown = None };
    if shown.replace((control, app.screen())) != Some((control, app.screen()))
        && typed(control, &fields) != Some(control)
    {
        parts_of(control)
            .into_iter()
            .for_each(|(part, number)| fields.set(Field::Clock(part), number));
    }
}

pub(super) fn sections(app: &Controller) -> Vec<Widget> {
    let words = app.language();
    let chosen = app.settings().terms.time_control;
    let set =
        |label, code: &str| TextButton::new(label, UserAction::Set(Setting::Clock, code.into()));
    let presets = [
        (words.clock_none(), ""),
        (words.clock_blitz(), "3m+3s"),
        (words.clock_rapid(), "10m+3x30s"),
        (words.clock_slow(), "45m+5x1m"),
    ];
    let presets = presets.map(|(label, code)| set(label, code).on(code.parse().ok() == chosen));
    let presets = section(words.clock_presets()).child(TextButton::large_row(presets));
    let Some(control) = chosen else {
        return vec![presets.child(text(Type::QUIET, words.clock_none_hint()))];
    };

    let kind = |control: TimeControl| std::mem::discriminant(&control.overtime);
    let systems = [
        (words.clock_absolute(), "10m", words.clock_absolute_hint()),
        (words.clock_fischer(), "5m+10s", words.clock_fischer_hint()),
        (words.clock_byoyomi(), "10m+3x30s", words.clock_byoyomi_hint()),
        (words.clock_canadian(), "10m+25/5m", words.clock_canadian_hint()),
    ];
    let is_chosen = |code: &str| code.parse().is_ok_and(|it| kind(it) == kind(control));
    let hint = systems
        .iter()
        .find(|(_, code, _)| is_chosen(code))
        .map(|(.., hint)| text(Type::QUIET, hint));
    let field = |(part, _)| {
        let name = match part {
            ClockPart::MainMinutes => words.clock_main(),
            ClockPart::IncrementSeconds => words.clock_increment(),
            ClockPart::Periods => words.clock_periods(),
            ClockPart::PeriodSeconds => words.clock_period_seconds(),
            ClockPart::Stones => words.clock_stones(),
            ClockPart::PeriodMinutes => words.clock_period_minutes(),
        };
        let label = text(Type::BODY, &name).sharing();
        row(GAP)
            .child(label)
            .child(row(0.0).width(110.0).child(Field::Clock(part).editor(name, false)))
    };
    let details = section(words.clock_system())
        .child(TextButton::small_row(
            systems.map(|(label, code, _)| set(label, code).on(is_chosen(code))),
        ))
        .child(column(0.0).with(|node| node.min_height = px(42)).child(hint))
        .child(parts_of(control).into_iter().map(field));
    vec![presets, details]
}

#[cfg(test)]
mod tests {
    use super::*;

    fn filled_with(control: TimeControl) -> Fields {
        let mut fields = Fields::default();
        parts_of(control)
            .into_iter()
            .for_each(|(part, number)| fields.set(Field::Clock(part), number));
        fields
    }

    #[test]
    fn every_kind_of_clock_comes_back_from_its_fields() {
        for code in ["10m", "1m40s", "5m+10s", "0s+3x30s", "1h+25/5m"] {
            let control = code.parse().unwrap();
            assert_eq!(typed(control, &filled_with(control)), Some(control), "{code}");
        }
    }

    #[test]
    fn only_a_number_that_makes_a_clock_is_taken() {
        let control = "10m".parse().unwrap();
        for (text, code) in [
            (" 1,5 ", "90s"),
            ("", ""),
            ("0", ""),
            ("-3", ""),
            ("inf", ""),
            ("1e30", ""),
            ("soon", ""),
        ] {
            let mut fields = filled_with(control);
            fields.set(Field::Clock(ClockPart::MainMinutes), text);
            assert_eq!(typed(control, &fields), code.parse().ok(), "{text}");
        }
    }
}
