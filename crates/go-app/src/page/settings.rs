//! The form of the settings.

use go_words::{Language, printable, shortened};

use super::{Block, Choice, Control, Form, Input};
use crate::{Setting, Settings, UserAction, Wording, offer::offer};

const LOOK_AND_FEEL: [Setting; 9] = [
    Setting::Language,
    Setting::Name,
    Setting::Theme,
    Setting::Wood,
    Setting::Coordinates,
    Setting::Animation,
    Setting::Volume,
    Setting::TextSize,
    Setting::ConfirmMoves,
];

/// `network` is the name of the one in use, unless that is Weiqi's own.
pub(crate) fn settings(settings: &Settings, network: Option<String>, words: Language) -> Block {
    let of = |setting| control(setting, settings, words);
    let network = Control {
        value: network.unwrap_or(settings.get(Setting::Network)),
        input: Input::Choice(vec![Choice::new("", words.network_own())]),
        ..of(Setting::Network).hinted(words.network_advice())
    };
    let forget = |command: &String| {
        let label = format!("{}: {}", words.engine_remove(), shortened(&printable(command), 26.0));
        offer(label, UserAction::ForgetEngine(command.clone()))
    };
    let line = Input::Line(words.engine_add(), settings.engines.iter().map(forget).collect());
    let engines =
        Control::new(Setting::Engines.into(), words.engines_heading(), String::new(), line);
    Form::single(vec![LOOK_AND_FEEL.map(of).into(), vec![network], vec![engines]])
}

pub(crate) fn settings_in_browser(settings: &Settings, words: Language) -> Block {
    let applying = LOOK_AND_FEEL.into_iter().filter(|&it| it != Setting::ConfirmMoves);
    Form::single(vec![applying.map(|setting| control(setting, settings, words)).collect()])
}

pub(super) fn control(setting: Setting, settings: &Settings, words: Language) -> Control {
    let wording = Wording::new(words);
    let choice = |value| Choice::new(value, wording.choice(setting, value));
    let choices: Vec<Choice> = setting.choices().into_iter().map(choice).collect();
    let input = if choices.is_empty() { Input::Text } else { Input::Choice(choices) };
    Control::new(setting.into(), wording.setting(setting), settings.get(setting), input)
}
