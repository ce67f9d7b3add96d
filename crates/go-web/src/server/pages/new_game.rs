//! The form for a new game, and the game that it describes once it is filled in.

use go_app::{Language, Lineup, Purpose, Seat, Setting, Settings, Wording};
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
    let submit =
        Button::new(words.web_start(), Effect::Send(Request::NewGame { fields: Fields::new() }));
    Form {
        title: words.tab_new_game(),
        body: String::new(),
        fields: fields(words).into(),
        submit: Some(submit.suggested()),
    }
}

/// A lobby keeps no settings, so each field is a list of all that the controller's form offers at first.
fn fields(words: Language) -> [Field; ASKED.len()] {
    let usual = usual_settings();
    let forms = go_app::Form::new_game(&usual, &[Seat::Friend], None, words);
    ASKED.map(|setting| {
        let value = usual.get(setting);
        let mut choices: Vec<[String; 2]> = Vec::new();
        let controls = forms.iter().flat_map(|form| &form.groups).flatten();
        for choice in controls
            .filter(|it| it.purpose == Purpose::Setting(setting))
            .flat_map(|it| it.choices())
        {
            if choices.iter().all(|it| it[0] != choice.value) {
                let is_first = setting == Setting::Opponent && choice.value == value;
                choices.insert(
                    if is_first { 0 } else { choices.len() },
                    [choice.value.clone(), choice.in_full()],
                );
            }
        }
        if setting == Setting::Komi {
            choices.insert(0, [value.clone(), words.web_usual_komi()]);
        }
        Field {
            name: setting.key(),
            label: Wording::new(words).setting(setting),
            value,
            choices,
            ..Field::default()
        }
    })
}

/// The terms, the players and the visitor's side. Only values that the form offers are taken, so
/// no visitor can name an outside engine.
pub(crate) fn game_of_form(
    answers: &Fields,
    words: Language,
) -> Result<(Terms, Lineup, Color), String> {
    let mut settings = usual_settings();
    for (setting, field) in ASKED.into_iter().zip(fields(words)) {
        let Some(value) = answers.get(field.name) else { continue };
        if field.choices.iter().all(|it| it[0] != *value) || settings.set(setting, value).is_err() {
            return Err(words.web_bad_choice(&field.label));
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

pub(super) fn even_game(game: go_app::EvenGame, terms: &Terms) -> Effect {
    let choices = [
        (Setting::Opponent, Seat::at(game.opponent).to_string()),
        (Setting::Handicap, game.handicap.to_string()),
        (Setting::Size, terms.size.width().to_string()),
        (Setting::Rules, terms.rules.to_string()),
    ];
    opening(game.side, &choices)
}
