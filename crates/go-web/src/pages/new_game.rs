//! The form for a new game, and the game that it describes once it is filled in.

use go_app::{Language, Level, Lineup, Rank, Seat, Setting, Settings, Wording};
use go_core::{Color, Rules, Terms};

use crate::{
    page::{Button, Effect, Field, Form},
    request::{Fields, Request},
};

const ASKED: [Setting; 7] = [
    Setting::Opponent,
    Setting::Size,
    Setting::Side,
    Setting::Clock,
    Setting::Rules,
    Setting::Handicap,
    Setting::Komi,
];

pub(super) fn form(words: Language) -> Form {
    let wording = Wording::new(words);
    let usual = usual_settings();
    let field = |setting: Setting| {
        let choice = |value: String| match value.parse() {
            Ok(Seat::Friend) => [value, words.form_person()],
            _ if value == usual.get(Setting::Komi) => [value, words.web_usual_komi()],
            _ => [value.clone(), wording.choice(setting, &value)],
        };
        Field {
            name: setting.key(),
            label: wording.setting(setting),
            value: usual.get(setting),
            choices: choices(setting).into_iter().map(choice).collect(),
        }
    };
    let submit =
        Button::new(words.web_start(), Effect::Send(Request::NewGame { fields: Fields::new() }));
    Form {
        title: words.tab_new_game(),
        body: String::new(),
        fields: ASKED.map(field).into(),
        submit: submit.suggested(),
    }
}

/// The terms, the players and the visitor's side. Only values that the form offers are taken, so
/// no visitor can name an outside engine.
pub(crate) fn game_of_form(
    fields: &Fields,
    words: Language,
) -> Result<(Terms, Lineup, Color), String> {
    let mut settings = usual_settings();
    for setting in ASKED {
        let Some(value) = fields.get(setting.key()) else { continue };
        if !choices(setting).contains(value) || settings.set(setting, value).is_err() {
            return Err(words.web_bad_choice(&Wording::new(words).setting(setting)));
        }
    }
    let mut lineup = Lineup::against(settings.opponent, settings.side);
    lineup.seats[settings.side] = Seat::Friend;
    settings.terms.fit_handicap();
    Ok((settings.terms, lineup, settings.side))
}

fn usual_settings() -> Settings {
    let mut settings = Settings::default();
    settings.opponent = Seat::Friend;
    settings.terms.rules = Rules::Chinese;
    settings
}

fn choices(setting: Setting) -> Vec<String> {
    if setting != Setting::Opponent {
        return setting.choices().into_iter().map(String::from).collect();
    }
    let levels = Level::ALL.iter().copied().map(Seat::Level);
    [Seat::Friend]
        .into_iter()
        .chain(levels)
        .chain(Rank::all().map(Seat::Rank))
        .map(|it| it.to_string())
        .collect()
}

/// Asks for a game as the form would, with the usual value in each field that is not named.
pub(super) fn opening(side: Color, choices: &[(Setting, String)]) -> Effect {
    let mut fields: Fields =
        choices.iter().map(|(setting, value)| (setting.key().into(), value.clone())).collect();
    fields.insert(
        Setting::Side.key().into(),
        if side == Color::Black { "black" } else { "white" }.into(),
    );
    Effect::Send(Request::NewGame { fields })
}
