//! The form for the next game.

use std::ops::RangeInclusive;

use go_core::{Color, Handicap, Placement, Score, Size, Terms};
use go_engine::{Level, Rank};
use go_words::{Language, printable, shortened};

use super::{Choice, Control, Form, Input, clock, settings::control};
use crate::{Purpose, Seat, Setting, Settings, Wording};

/// The scales of komi and of handicap reach this far, and one step past any value that is chosen.
const USUAL_KOMI_IN_HALVES: i32 = 15;
const USUAL_HANDICAP: u16 = 9;

impl Form {
    /// The pages on which the next game is chosen. `others` can play besides the built-in engine, and
    /// `rank` is the learner's, if it is known.
    pub fn new_game(
        settings: &Settings,
        others: &[Seat],
        rank: Option<Rank>,
        words: Language,
    ) -> Vec<Form> {
        let mut terms = settings.terms.clone();
        terms.fit_handicap();
        let of = |setting| control(setting, settings, words);
        let sides = Color::BOTH.map(|side| Choice {
            stone: Some(side),
            ..Choice::new(crate::settings::side_word(side), words.side(side))
        });
        let mut opponents = vec![
            opponent(&settings.opponent, others, words),
            opponents_rank(&settings.opponent, words),
        ];
        if settings.opponent == Seat::Person {
            let name = settings.terms.names[!settings.side].clone();
            opponents.push(Control::new(
                Purpose::OpponentName,
                words.form_their_name(),
                name,
                Input::Text,
            ));
        }
        let players = vec![
            opponents,
            vec![
                of(Setting::Name),
                own_rank(rank, words),
                Control { input: Input::Choice(sides.into()), ..of(Setting::Side) },
            ],
            vec![of(Setting::Size)],
        ];

        let mut placement = of(Setting::Placement);
        if terms.handicap.fixed_points(terms.size).is_none() {
            placement.value = crate::settings::placement_word(Placement::Free);
            placement.input = Input::Choice(vec![Choice::new(
                &placement.value,
                words.setting_value(&placement.value),
            )]);
        }
        let lines = Size::MIN_SIDE.into()..=Size::MAX_SIDE.into();
        let rules = vec![
            vec![of(Setting::Rules).hinted(words.form_rules_hint(terms.rules.name()))],
            vec![komi(&terms, words), handicap(&terms, words), placement],
            vec![
                numbers(
                    Purpose::Width,
                    words.form_width(),
                    lines.clone(),
                    terms.size.width().into(),
                ),
                numbers(Purpose::Height, words.form_height(), lines, terms.size.height().into()),
            ],
        ];
        vec![
            Form { title: words.form_players(), groups: players },
            Form { title: words.form_rules(), groups: rules },
            Form { title: words.form_clock(), groups: clock::groups(terms.time_control, words) },
        ]
    }
}

fn opponent(chosen: &Seat, others: &[Seat], words: Language) -> Control {
    let mut choices = Vec::new();
    for &level in Level::ALL {
        let title = Choice::new(Seat::Level(level), words.level_title(level.number().into()));
        choices.push(Choice { detail: Wording::new(words).rank(level.rank()), ..title });
    }
    for seat in others {
        let label = match seat {
            Seat::Added(name) | Seat::Outside(name) => shortened(&printable(name), 12.0),
            Seat::Friend if others.contains(&Seat::Person) => words.form_friend(),
            _ => words.form_person(),
        };
        choices.push(Choice::new(seat, label));
    }
    let hint = match chosen {
        Seat::Level(level) => words.form_level(level.number().into()),
        Seat::Rank(_) => words.form_rank_advice(),
        Seat::Friend => words.form_friend_advice(),
        Seat::Added(name) | Seat::Outside(name) => printable(name),
        Seat::Person => words.next_game_together(),
    };
    let label = Wording::new(words).setting(Setting::Opponent);
    Control::new(Setting::Opponent.into(), label, chosen.to_string(), Input::Choice(choices))
        .hinted(hint)
}

/// A rank that a level names is that level.
fn opponents_rank(chosen: &Seat, words: Language) -> Control {
    let choice = |rank| Choice::new(Seat::at(rank), Wording::new(words).rank(rank));
    let input = Input::Scale(
        Rank::all().map(choice).collect(),
        chosen.rank().map_or(0, Rank::steps).into(),
    );
    let value = chosen.rank().map_or(chosen.clone(), Seat::at).to_string();
    Control::new(Setting::Opponent.into(), words.class_rank(), value, input)
}

/// `known` is the learner's estimate, if they have one.
pub(crate) fn own_rank(known: Option<Rank>, words: Language) -> Control {
    let choice = |rank| Choice::new(rank, Wording::new(words).rank(rank));
    let input =
        Input::Scale(Rank::all().map(choice).collect(), known.map_or(0, Rank::steps).into());
    Control::new(
        Purpose::OwnRank,
        words.form_own_rank(),
        known.map(|it| it.to_string()).unwrap_or_default(),
        input,
    )
}

fn komi(terms: &Terms, words: Language) -> Control {
    let komi = terms.effective_komi();
    let (halves, most) = (komi.hundredths() / 50, Terms::MAX_KOMI.hundredths() / 50);
    let first = if halves > 0 { 0 } else { (halves - 1).max(-most) };
    let last = (halves + 1).clamp(USUAL_KOMI_IN_HALVES, most);
    let values = (first..=last).map(|it| Score::from_hundredths(50 * it));
    let choices = values.map(|it| Choice::new(it, words.number(it))).collect();
    let input = Input::Scale(choices, (halves - first) as usize);
    Control::new(Setting::Komi.into(), words.form_komi(), komi.to_string(), input)
}

fn handicap(terms: &Terms, words: Language) -> Control {
    let Handicap(stones) = terms.handicap;
    let most = USUAL_HANDICAP.max(stones + 1).min(Handicap::largest(terms.size, Placement::Free).0);
    numbers(Setting::Handicap.into(), words.form_handicap(), 0..=most, stones)
}

fn numbers(purpose: Purpose, label: String, range: RangeInclusive<u16>, value: u16) -> Control {
    let place = usize::from(value - range.start());
    let choices = range.map(|it| Choice::new(it, it.to_string())).collect();
    Control::new(purpose, label, value.to_string(), Input::Scale(choices, place))
}
