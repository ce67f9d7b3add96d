//! Shortcuts. A key goes by its Latin letter, or by its place on the keyboard if it has none, so
//! they work on a Russian layout as on any other.

use bevy::{
    input::keyboard::{Key, KeyboardInput},
    prelude::*,
};
use go_app::Screen;
use go_session::{Command, Phase, Seek};

use crate::{intent::Intent, model::Model};

const LETTERS: [(char, KeyCode); 6] = [
    ('n', KeyCode::KeyN),
    ('p', KeyCode::KeyP),
    ('q', KeyCode::KeyQ),
    ('r', KeyCode::KeyR),
    ('u', KeyCode::KeyU),
    ('z', KeyCode::KeyZ),
];

#[derive(Default)]
pub(super) struct Modifiers {
    /// Ctrl, or Command on a Mac.
    control: bool,
}

impl Modifiers {
    pub(super) fn follow(&mut self, key: &KeyboardInput) {
        if matches!(key.logical_key, Key::Control | Key::Super) {
            self.control = key.state.is_pressed();
        }
    }
}

fn letter(logical: &Key, place: KeyCode) -> Option<char> {
    match logical {
        Key::Character(text) if text.chars().all(|it| it.is_ascii_graphic()) => {
            text.to_ascii_lowercase().chars().next()
        }
        _ => LETTERS.iter().find(|&&(_, code)| code == place).map(|&(letter, _)| letter),
    }
}

pub(super) fn intent(
    key: &KeyboardInput,
    held: &Modifiers,
    is_typing: bool,
    model: &Model,
) -> Option<Intent> {
    let (screen, is_asking) = (model.app.screen(), model.question.is_some());
    Some(match (&key.logical_key, letter(&key.logical_key, key.key_code), held.control) {
        (Key::ArrowLeft, ..) if screen == Screen::Replay && !is_asking => Intent::Seek(Seek::Back),
        (Key::ArrowRight, ..) if screen == Screen::Replay && !is_asking => Intent::Seek(Seek::Next),
        (Key::Home, ..) if screen == Screen::Replay && !is_asking => Intent::Seek(Seek::Start),
        (Key::End, ..) if screen == Screen::Replay && !is_asking => Intent::Seek(Seek::End),
        // A held key would pass for both players, or answer the question that it had raised.
        _ if key.repeat => return None,
        (_, Some('q'), true) => Intent::Close,
        (Key::Enter, ..) if is_asking => Intent::Confirm,
        (Key::Escape, ..) if is_asking => Intent::Cancel,
        _ if is_asking => return None,
        (Key::Enter, ..) if screen == Screen::NewGame => Intent::Start,
        (Key::Enter, ..)
            if model.app.view().is_some_and(|view| view.phase() == Phase::Counting) =>
        {
            Intent::Send(Command::AcceptCount)
        }
        (Key::Escape, ..) => Intent::Open(Screen::Play),
        _ if is_typing => return None,
        (_, Some('p'), false) => Intent::Send(Command::Pass),
        (_, Some('u'), false) | (_, Some('z'), true) => Intent::Send(Command::Undo),
        (_, Some('n'), _) => Intent::Open(Screen::NewGame),
        (_, Some('r'), false) => Intent::Open(Screen::Replay),
        _ => return None,
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_letter_is_its_own_on_a_latin_layout_and_its_place_on_a_russian_one() {
        let typed = |text: &str, place| letter(&Key::Character(text.into()), place);
        assert_eq!(typed("з", KeyCode::KeyP), Some('p'));
        assert_eq!(typed("Z", KeyCode::KeyY), Some('z'));
        assert_eq!(typed("ж", KeyCode::Semicolon), None);
    }
}
