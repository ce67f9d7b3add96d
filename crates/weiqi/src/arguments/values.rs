//! Readers of the flags' values. Each error says what is allowed.

use std::{num::NonZeroUsize, str::FromStr, time::Duration};

use clap::ValueEnum;
use go_app::{GameNumber, Level, Rank, Seat};
use go_core::{Handicap, MoveNumber, Point, PointSet, Rules, Score, Size, TermsError, TimeControl};
use go_diagram::{Corner, Crop};
use go_words::Language;

use crate::console;

fn one_of<T: Copy>(text: &str, choices: &[(impl AsRef<str>, T)]) -> Result<T, String> {
    let names: Vec<&str> = choices.iter().map(|(name, _)| name.as_ref()).collect();
    let chosen = names.iter().position(|name| name.eq_ignore_ascii_case(text));
    Ok(choices[chosen.ok_or_else(|| console::language().expected_one_of(&names.join(", ")))?].1)
}

pub(super) fn language(text: &str) -> Result<Language, String> {
    let choices: Vec<_> = Language::all().map(|language| (language.tag(), language)).collect();
    one_of(text, &choices)
}

/// One of the values that clap knows the names of, with a complaint in the person's language.
pub(crate) fn named<T: ValueEnum + Copy>(text: &str) -> Result<T, String> {
    let named = |it: &T| Some((it.to_possible_value()?.get_name().to_owned(), *it));
    one_of(text, &T::value_variants().iter().filter_map(named).collect::<Vec<_>>())
}

pub(super) fn rules(text: &str) -> Result<Rules, String> {
    one_of(text, &Rules::ALL.iter().map(|&rules| (rules.name(), rules)).collect::<Vec<_>>())
}

pub(super) fn switch(text: &str) -> Result<bool, String> {
    one_of(text, &[("on", true), ("off", false)])
}

pub(super) fn clock(text: &str) -> Result<TimeControl, String> {
    text.parse().map_err(|_| console::language().expected_clock())
}

pub(super) fn player(text: &str) -> Result<Seat, String> {
    text.parse().map_err(|_| {
        console::language().expected_one_of(
            "human, friend, level1, level2, level3, level4, level5, 30k…1k, 1d…9d, gtp:COMMAND",
        )
    })
}

pub(super) fn address(text: &str) -> Result<std::net::IpAddr, String> {
    let text = if text.eq_ignore_ascii_case("localhost") { "127.0.0.1" } else { text };
    text.trim_matches(['[', ']']).parse().map_err(|_| console::language().expected_address())
}

pub(super) fn port(text: &str) -> Result<u16, String> {
    text.parse().map_err(|_| console::language().expected_port())
}

pub(super) fn public_url(text: &str) -> Result<go_web::PublicUrl, String> {
    text.parse().map_err(|_| console::language().expected_url())
}

pub(super) fn judge(text: &str) -> Result<Seat, String> {
    let outside = text.parse().ok().filter(|seat| matches!(seat, Seat::Outside(_)));
    outside.ok_or_else(|| console::language().expected_one_of("gtp:COMMAND"))
}

pub(super) fn level(text: &str) -> Result<Level, String> {
    text.trim_start_matches("level")
        .parse()
        .map_err(|_| console::language().expected_one_of("1, 2, 3, 4, 5"))
}

pub(super) fn rank(text: &str) -> Result<Rank, String> {
    text.parse().map_err(|_| console::language().expected_one_of("30k…1k, 1d…9d"))
}

pub(super) fn seconds(text: &str) -> Result<Duration, String> {
    let seconds = text.parse().ok().and_then(|it| Duration::try_from_secs_f64(it).ok());
    seconds.filter(|it| !it.is_zero()).ok_or_else(|| console::language().expected_seconds())
}

pub(super) fn at_least_one<T: FromStr>(text: &str) -> Result<T, String> {
    text.parse().map_err(|_| console::language().expected_whole_number(1))
}

pub(super) fn threads(text: &str) -> Result<NonZeroUsize, String> {
    const MOST: usize = 256;
    let threads = text.parse().ok().filter(|it: &NonZeroUsize| it.get() <= MOST);
    threads.ok_or_else(|| console::language().expected_threads(MOST))
}

pub(super) fn size(text: &str) -> Result<Size, String> {
    text.parse().map_err(|_| {
        console::language().expected_size(Size::MIN_SIDE.into(), Size::MAX_SIDE.into())
    })
}

pub(super) fn komi(text: &str) -> Result<Score, String> {
    text.parse().map_err(|_| console::wording().error(&TermsError::Komi.into()))
}

pub(super) fn handicap(text: &str) -> Result<Handicap, String> {
    text.parse().map(Handicap).map_err(|_| console::language().expected_handicap())
}

pub(super) fn whole_number<T: FromStr>(text: &str) -> Result<T, String> {
    text.parse().map_err(|_| console::language().expected_whole_number(0))
}

pub(super) fn move_number(text: &str) -> Result<MoveNumber, String> {
    whole_number(text).map(MoveNumber)
}

pub(super) fn game_number(text: &str) -> Result<GameNumber, String> {
    at_least_one(text).map(GameNumber)
}

pub(super) fn dead(text: &str) -> Result<PointSet, String> {
    let names = text
        .split([',', ' '])
        .filter(|name| !name.is_empty() && !text.eq_ignore_ascii_case("none"));
    names
        .map(str::parse::<Point>)
        .collect::<Result<_, _>>()
        .map_err(|_| console::language().expected_points())
}

pub(super) fn moves(text: &str) -> Result<(MoveNumber, MoveNumber), String> {
    let (first, last) = text.split_once(['-', '–']).unwrap_or((text, text));
    let range = move_number(first.trim()).ok().zip(move_number(last.trim()).ok());
    range
        .filter(|&(first, last)| MoveNumber::START < first && first <= last)
        .ok_or_else(|| console::language().expected_moves())
}

pub(super) fn crop(text: &str) -> Result<Crop, String> {
    let named = [
        ("auto", Crop::Fit),
        ("top-left", Crop::Corner(Corner::TopLeft)),
        ("top-right", Crop::Corner(Corner::TopRight)),
        ("bottom-left", Crop::Corner(Corner::BottomLeft)),
        ("bottom-right", Crop::Corner(Corner::BottomRight)),
    ];
    let between = || {
        let (a, b) = text.split_once(['-', ':'])?;
        Some(Crop::Between(a.parse().ok()?, b.parse().ok()?))
    };
    one_of(text, &named).ok().or_else(between).ok_or_else(|| console::language().expected_crop())
}
