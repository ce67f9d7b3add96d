//! The form of the settings.

use go_words::{Language, printable, shortened};

use super::{Block, Choice, Control, Form, Input};
use crate::{BoardTheme, Library, Setting, Settings, UserAction, Wording, offer::offer};

const LOOK_AND_FEEL: [Setting; 9] = [
    Setting::Language,
    Setting::Name,
    Setting::Theme,
    Setting::Board,
    Setting::Coordinates,
    Setting::Animation,
    Setting::Volume,
    Setting::TextSize,
    Setting::ConfirmMoves,
];

/// `network` is the name of the one in use, unless that is Weiqi's own.
pub(crate) fn settings(
    settings: &Settings,
    network: Option<String>,
    library: &Library,
    words: Language,
) -> Block {
    let of = |setting| of_look(setting, settings, library, words);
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

pub(crate) fn settings_in_browser(
    settings: &Settings,
    library: &Library,
    words: Language,
) -> Block {
    let applying = LOOK_AND_FEEL.into_iter().filter(|&it| it != Setting::ConfirmMoves);
    Form::single(vec![applying.map(|setting| of_look(setting, settings, library, words)).collect()])
}

/// There may be any number of themes, so they are stepped through.
fn of_look(setting: Setting, settings: &Settings, library: &Library, words: Language) -> Control {
    let control = control(setting, settings, words);
    if setting != Setting::Board {
        return control;
    }
    let names = BoardTheme::names(library);
    let place = names.iter().position(|it| it.eq_ignore_ascii_case(&settings.board)).unwrap_or(0);
    let choices = names.iter().map(|it| Choice::new(it, Wording::new(words).choice(setting, it)));
    Control {
        value: names[place].clone(),
        input: Input::Scale(choices.collect(), place),
        ..control
    }
}

pub(super) fn control(setting: Setting, settings: &Settings, words: Language) -> Control {
    let wording = Wording::new(words);
    let choice = |value| Choice::new(value, wording.choice(setting, value));
    let choices: Vec<Choice> = setting.choices().into_iter().map(choice).collect();
    let input = if choices.is_empty() { Input::Text } else { Input::Choice(choices) };
    Control::new(setting.into(), wording.setting(setting), settings.get(setting), input)
}
