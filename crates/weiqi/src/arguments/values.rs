//! Readers of the flags' values. Each error says what is allowed.

use std::str::FromStr;

use go_app::GameNumber;
use go_core::{Handicap, MoveNumber, Point, PointSet, Rules, Score, Size, TermsError};
use go_diagram::{Corner, Crop};
use go_words::Language;

use crate::{console, front_end::FrontEnd, messages::Messages};

/// Who plays a side.
#[derive(Clone, Copy)]
pub(super) enum Player {
    Human,
}

fn one_of<T: Copy>(text: &str, choices: &[(&str, T)]) -> Result<T, String> {
    let chosen = choices.iter().find(|(name, _)| name.eq_ignore_ascii_case(text));
    chosen.map(|&(_, value)| value).ok_or_else(|| {
        console::language()
            .expected_one_of(&choices.iter().map(|&(name, _)| name).collect::<Vec<_>>().join(", "))
    })
}

pub(super) fn language(text: &str) -> Result<Language, String> {
    let choices: Vec<_> =
        Language::ALL.iter().map(|&language| (language.tag(), language)).collect();
    one_of(text, &choices)
}

pub(crate) fn front_end(text: &str) -> Result<FrontEnd, String> {
    one_of(
        text,
        &[
            ("window", FrontEnd::Window),
            ("terminal", FrontEnd::Terminal),
            ("plain", FrontEnd::Plain),
        ],
    )
}

pub(super) fn rules(text: &str) -> Result<Rules, String> {
    one_of(text, &[("basic", Rules::Basic), ("chinese", Rules::Chinese)])
}

pub(super) fn player(text: &str) -> Result<Player, String> {
    one_of(text, &[("human", Player::Human)])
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
    text.parse().map(GameNumber).map_err(|_| console::language().expected_whole_number(1))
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
