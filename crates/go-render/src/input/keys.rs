//! Shortcuts. A key goes by its Latin letter, or by its place on the keyboard if it has none, so
//! they work on a Russian layout as on any other.

use bevy::{
    input::keyboard::{Key, KeyboardInput},
    prelude::*,
};
use go_app::Screen;
use go_core::Action;
use go_session::{Command, Seek, Study};
use go_tutor::LessonCommand;

use crate::{
    desktop::Errand,
    intent::Intent,
    model::{Adjust, Browse, Coached, Learn, Model, Question, Reviewing, Stroke, Watch},
};

const LETTERS: [(char, KeyCode); 21] = [
    (',', KeyCode::Comma),
    ('a', KeyCode::KeyA),
    ('c', KeyCode::KeyC),
    ('e', KeyCode::KeyE),
    ('g', KeyCode::KeyG),
    ('h', KeyCode::KeyH),
    ('i', KeyCode::KeyI),
    ('l', KeyCode::KeyL),
    ('m', KeyCode::KeyM),
    ('n', KeyCode::KeyN),
    ('o', KeyCode::KeyO),
    ('p', KeyCode::KeyP),
    ('q', KeyCode::KeyQ),
    ('r', KeyCode::KeyR),
    ('s', KeyCode::KeyS),
    ('t', KeyCode::KeyT),
    ('u', KeyCode::KeyU),
    ('v', KeyCode::KeyV),
    ('x', KeyCode::KeyX),
    ('y', KeyCode::KeyY),
    ('z', KeyCode::KeyZ),
];
/// How many moves Page Up and Page Down go.
const LEAP: isize = 10;

#[derive(Default)]
pub(super) struct Modifiers {
    /// Ctrl, or Command on a Mac.
    pub(super) control: bool,
    pub(super) shift: bool,
}

impl Modifiers {
    pub(super) fn follow(&mut self, key: &KeyboardInput) {
        match key.logical_key {
            Key::Control | Key::Super => self.control = key.state.is_pressed(),
            Key::Shift => self.shift = key.state.is_pressed(),
            _ => {}
        }
    }
}

pub(super) fn letter(logical: &Key, place: KeyCode) -> Option<char> {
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
    let screen = model.app.screen();
    let is_asking = model.question.is_some();
    let is_commenting = model.studying.draft.is_some();
    let movement = match screen {
        Screen::Replay if !is_asking && !is_typing && held.shift => aim(&key.logical_key),
        Screen::Play | Screen::Lesson | Screen::NewGame if !is_asking && !is_typing => {
            aim(&key.logical_key)
        }
        Screen::Replay if !is_asking && !is_typing => seek(&key.logical_key).map(Intent::Seek),
        Screen::Games if !is_asking => step(&key.logical_key, model).map(Intent::Browse),
        _ => None,
    };
    // Any other held key would pass for both players, or answer the question that it had raised.
    if movement.is_some() || key.repeat {
        return movement;
    }
    let letter = letter(&key.logical_key, key.key_code);
    Some(match (&key.logical_key, letter, held.control) {
        (_, Some('q'), true) => Intent::Close,
        (Key::F11, ..) => Intent::Run(Errand::Fullscreen),
        (Key::Enter, ..) if is_asking => Intent::Confirm,
        (Key::Escape, ..) if is_asking => Intent::Cancel,
        _ if is_asking => return None,
        (Key::F1, ..) => Intent::Ask(Question::Keys),
        (Key::Enter, ..) if screen == Screen::Settings => Intent::Adjust(Adjust::AddEngine),
        (Key::Enter | Key::Space, ..) if !is_typing && model.has_board() => {
            Intent::Strike(if key.logical_key == Key::Enter {
                Stroke::Enter
            } else {
                Stroke::Space
            })
        }
        (Key::Escape, ..) | (Key::Enter, _, true) if is_commenting => Intent::Watch(Watch::Comment),
        (Key::Enter, ..) if screen == Screen::NewGame => Intent::Start,
        (Key::Enter, ..) if screen == Screen::Course && is_typing => Intent::Learn(Learn::As(None)),
        (Key::Enter, ..) if screen == Screen::Course => Intent::Learn(Learn::Continue),
        (Key::Escape, ..) if screen == Screen::Lesson => Intent::Open(Screen::Course),
        (Key::Enter, ..) if screen == Screen::Games => Intent::Browse(Browse::Replay),
        (Key::Escape, ..) if screen == Screen::Games && !model.app.shelf().query().is_empty() => {
            Intent::Browse(Browse::ClearSearch)
        }
        (Key::Escape, ..) => Intent::Open(Screen::Play),
        (_, Some('o'), true) => Intent::Run(Errand::ChooseFiles),
        (_, Some('z'), true) if screen == Screen::Games => Intent::Browse(Browse::Undelete),
        (_, Some('v'), true) if screen == Screen::Games || !is_typing => Intent::Run(Errand::Paste),
        _ if is_typing => return None,
        (_, Some('c'), true) => Intent::Run(Errand::Copy),
        (_, Some('?'), false) => Intent::Ask(Question::Keys),
        (_, Some(','), true) => Intent::Open(Screen::Settings),
        (_, Some('o'), false) => Intent::Ownership,
        (_, Some('n'), _) => Intent::Open(Screen::NewGame),
        (_, Some('g'), _) => Intent::Open(Screen::Games),
        (_, Some('l'), false) => Intent::Learn(Learn::Visit),
        (_, Some('r'), false) if screen == Screen::Play => Intent::ReplayMatch,
        (_, Some('r'), false) => Intent::Open(Screen::Replay),
        _ if screen == Screen::Lesson => return learning(&key.logical_key, letter),
        _ if screen == Screen::Replay => return studying(&key.logical_key, letter, held, model),
        (_, Some('t'), false) => Intent::Send(Command::Pause(!model.app.view()?.is_paused())),
        (_, Some('h'), false) => Intent::Coach(Coached::Hint),
        (_, Some('p'), false) => Intent::Send(Command::Pass),
        (_, Some('u'), false) | (_, Some('z'), true) => Intent::Send(Command::Undo),
        _ => return None,
    })
}

fn aim(key: &Key) -> Option<Intent> {
    Some(match key {
        Key::ArrowLeft => Intent::Aim(-1, 0),
        Key::ArrowRight => Intent::Aim(1, 0),
        Key::ArrowUp => Intent::Aim(0, 1),
        Key::ArrowDown => Intent::Aim(0, -1),
        _ => return None,
    })
}

fn seek(key: &Key) -> Option<Seek> {
    Some(match key {
        Key::ArrowLeft => Seek::Back,
        Key::ArrowRight => Seek::Next,
        Key::ArrowUp => Seek::Above,
        Key::ArrowDown => Seek::Below,
        Key::PageUp => Seek::By(-LEAP),
        Key::PageDown => Seek::By(LEAP),
        Key::Home => Seek::Start,
        Key::End => Seek::End,
        _ => return None,
    })
}

/// While there are words to search for, the keys that move along a line are theirs.
fn step(key: &Key, model: &Model) -> Option<Browse> {
    let page = model.browsing.page;
    let row = page.x as isize;
    let all = page.element_product() as isize;
    Some(Browse::Step(match key {
        Key::ArrowUp => -row,
        Key::ArrowDown => row,
        Key::PageUp => -all,
        Key::PageDown => all,
        _ if !model.app.shelf().query().is_empty() => return None,
        Key::ArrowLeft => -1,
        Key::ArrowRight => 1,
        Key::Home => isize::MIN,
        Key::End => isize::MAX,
        _ => return None,
    }))
}

fn learning(key: &Key, letter: Option<char>) -> Option<Intent> {
    Some(Intent::Learn(Learn::LessonCommand(match (key, letter) {
        (Key::PageDown, _) => LessonCommand::Next,
        (_, Some('u' | 'z')) => LessonCommand::Retry,
        (Key::PageUp, ..) => LessonCommand::Back,
        (_, Some('h')) => LessonCommand::Hint,
        (_, Some('p')) => LessonCommand::Answer(Action::Pass),
        _ => return None,
    })))
}

fn studying(key: &Key, letter: Option<char>, held: &Modifiers, model: &Model) -> Option<Intent> {
    Some(match (key, letter, held.control) {
        (Key::Delete, ..) => Intent::Study(Study::Delete),
        (_, Some('+' | '='), false) => Intent::Watch(Watch::Hasten(1)),
        (_, Some('-'), false) => Intent::Watch(Watch::Hasten(-1)),
        (_, Some('c'), false) => Intent::Watch(Watch::Comment),
        (_, Some('m'), false) => Intent::Watch(Watch::Numbers),
        (_, Some('t'), false) => Intent::Watch(Watch::Tools),
        (_, Some('i'), false) => Intent::Ask(Question::Details),
        (_, Some('p'), false) => Intent::Study(Study::Play(Action::Pass)),
        (_, Some('y'), true) => Intent::Study(Study::Redo),
        (_, Some('z'), true) if held.shift => Intent::Study(Study::Redo),
        (_, Some('u'), false) | (_, Some('z'), true) => Intent::Study(Study::Undo),
        (_, Some('s'), true) if model.can_save_over() => Intent::Ask(Question::SaveOver),
        (_, Some('s'), true) => Intent::ExportSgf,
        (_, Some('e'), _) => Intent::Ask(Question::Export),
        (_, Some('a'), false) => Intent::Review(Reviewing::Toggle),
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
