//! Shortcuts. A key goes by its Latin letter, or by its place on the keyboard if it has none, so
//! they work on a Russian layout as on any other.

use bevy::input::keyboard::{Key, KeyboardInput};
use go_app::{LessonCommand, Question, Tool};
use go_session::Speed;

use crate::{prelude::*, screens::games_in_sight};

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
        _ if place == KeyCode::Comma => Some(','),
        // The places of the letters are named `KeyA` to `KeyZ`.
        _ => format!("{place:?}").strip_prefix("Key")?.to_ascii_lowercase().parse().ok(),
    }
}

/// What decides the meaning of a key.
pub(super) struct Context<'a> {
    pub(super) app: &'a Controller,
    pub(super) layout: &'a Layout,
    pub(super) is_asking: bool,
    pub(super) is_typing: bool,
    pub(super) field: Option<Field>,
}

impl Context<'_> {
    pub(super) fn intent(&self, key: &KeyboardInput, held: &Modifiers) -> Option<Intent> {
        let screen = self.app.screen();
        let movement = match screen {
            _ if self.is_asking => None,
            Screen::Games => self.step_in_list(&key.logical_key),
            _ if self.is_typing || screen == Screen::Settings || screen.replaces_board() => None,
            Screen::Replay if !held.shift => seek(&key.logical_key).map(Intent::Act),
            _ => move_cursor(&key.logical_key).map(Intent::Act),
        };
        // Any other held key would pass for both players, or answer the question that it had raised.
        if movement.is_some() || key.repeat {
            return movement;
        }
        let letter = letter(&key.logical_key, key.key_code);
        let open = |screen| UserAction::Open(screen).into();
        Some(match (&key.logical_key, letter, held.control) {
            (_, Some('q'), true) => UserAction::Quit.into(),
            (Key::F11, ..) => Intent::Desktop(DesktopRequest::Fullscreen),
            (Key::Escape, ..)
                if self.is_asking
                    || self.app.shown_replay().is_some_and(|it| it.is_interrupted()) =>
            {
                UserAction::Cancel.into()
            }
            (Key::Escape, ..) | (Key::Enter, _, true) if self.field == Some(Field::Comment) => {
                Intent::Replay(ReplayIntent::ToggleComment)
            }
            (Key::Enter, ..) => match &self.field {
                Some(Field::Comment) => return None,
                Some(field @ (Field::Of(_) | Field::Chat)) => Intent::Submit(field.clone()),
                _ => Intent::Enter,
            },
            _ if self.is_asking => return None,
            (Key::F1, ..) => Intent::Ask(Dialog::Keys),
            (Key::Escape, ..) => match screen {
                Screen::Lesson | Screen::Problems | Screen::Progress | Screen::Class => {
                    open(Screen::Course)
                }
                Screen::Survey => open(Screen::Games),
                Screen::Games if !self.app.game_list().query().is_empty() => {
                    Intent::Fill(Field::Search, String::new())
                }
                _ => {
                    open(if self.app.can_open(Screen::Play) { Screen::Play } else { Screen::Home })
                }
            },
            (_, Some('o'), true) => Intent::Desktop(DesktopRequest::ChooseFiles),
            (_, Some('z'), true) if screen == Screen::Games => UserAction::Undelete.into(),
            (_, Some('v'), true) if screen == Screen::Games || !self.is_typing => {
                Intent::Desktop(DesktopRequest::Paste)
            }
            _ if self.is_typing => return None,
            (Key::Space, ..) if screen == Screen::Replay => UserAction::ToggleAutoplay.into(),
            (Key::Space, ..) => Intent::Space,
            (_, Some('c'), true) => Intent::Desktop(DesktopRequest::Copy),
            (_, Some('?'), false) => Intent::Ask(Dialog::Keys),
            (_, Some(','), true) => open(Screen::Settings),
            (_, Some('n'), _) => open(Screen::NewGame),
            (_, Some('g'), _) => open(Screen::Games),
            (_, Some('l'), false)
                if screen != Screen::Lesson && self.app.can_open(Screen::Lesson) =>
            {
                open(Screen::Lesson)
            }
            (_, Some('l'), false) => open(Screen::Course),
            (_, Some('r'), false) if screen == Screen::Play => UserAction::ReplayMatch.into(),
            (_, Some('r'), false) => open(Screen::Replay),
            (_, Some('o'), false) => UserAction::ToggleOwnership.into(),
            (_, Some('z'), true) if held.shift => UserAction::Study(Study::Redo).into(),
            (_, Some('u'), false) | (_, Some('z'), true) => {
                UserAction::Command(Command::Undo).into()
            }
            (_, Some('p'), false) => UserAction::Command(Command::Pass).into(),
            _ if screen == Screen::Replay => return self.in_replay(&key.logical_key, letter, held),
            (_, Some('h'), false) if self.app.view().is_some() => UserAction::Hint.into(),
            (_, Some('t'), false) => {
                UserAction::Command(Command::Pause(!self.app.view()?.is_paused())).into()
            }
            (Key::PageDown, ..) => UserAction::Lesson(LessonCommand::Next).into(),
            (Key::PageUp, ..) => UserAction::Lesson(LessonCommand::Back).into(),
            _ => return None,
        })
    }

    /// While there are words to search for, Home and End are theirs.
    fn step_in_list(&self, key: &Key) -> Option<Intent> {
        let page = games_in_sight(self.layout) as isize;
        Some(Intent::Games(GamesIntent::Step(match key {
            Key::ArrowUp => -1,
            Key::ArrowDown => 1,
            Key::PageUp => -page,
            Key::PageDown => page,
            _ if !self.app.game_list().query().is_empty() => return None,
            Key::Home => isize::MIN,
            Key::End => isize::MAX,
            _ => return None,
        })))
    }

    fn in_replay(&self, key: &Key, letter: Option<char>, held: &Modifiers) -> Option<Intent> {
        let open = self.app.shown_replay()?;
        let speed = open.replay().speed();
        Some(match (key, letter, held.control) {
            (Key::Delete, ..) => UserAction::Study(Study::Delete).into(),
            (_, Some('+' | '='), false) if Speed::ALL.last() != Some(&speed) => {
                UserAction::ChangeSpeed(1).into()
            }
            (_, Some('-'), false) if Speed::ALL[0] != speed => UserAction::ChangeSpeed(-1).into(),
            (_, Some('c'), false) => Intent::Replay(ReplayIntent::ToggleComment),
            (_, Some('m'), false) => Intent::Replay(ReplayIntent::ToggleNumbers),
            (_, Some('t'), false) => Intent::Replay(ReplayIntent::ToggleTools),
            (_, Some('i'), false) => Intent::Ask(Dialog::Details),
            (_, Some('x'), false) => Intent::Ask(Dialog::Correct),
            (_, Some('y'), true) => UserAction::Study(Study::Redo).into(),
            (_, Some('s'), true) if open.can_save_over() => UserAction::SaveOver.into(),
            (_, Some('s'), true) => Intent::Export(ExportIntent::OpenForSgf),
            (_, Some('e'), _) => Intent::Ask(Dialog::Export),
            (_, Some('q'), false) => Intent::Ask(Dialog::Questions),
            (_, Some('j'), false) => UserAction::Ask(Question::PreviousMistake).into(),
            (_, Some('k'), false) => UserAction::Ask(Question::NextMistake).into(),
            (_, Some('w'), false) => UserAction::Ask(Question::Why).into(),
            (_, Some('d'), false) => UserAction::SelectTool(Tool::Group).into(),
            (_, Some('a'), false) => UserAction::ToggleReview.into(),
            (_, Some('v'), false) => UserAction::ToggleAnalysis.into(),
            _ => return None,
        })
    }
}

fn move_cursor(key: &Key) -> Option<UserAction> {
    Some(match key {
        Key::ArrowLeft => UserAction::MoveCursor(-1, 0),
        Key::ArrowRight => UserAction::MoveCursor(1, 0),
        Key::ArrowUp => UserAction::MoveCursor(0, 1),
        Key::ArrowDown => UserAction::MoveCursor(0, -1),
        _ => return None,
    })
}

fn seek(key: &Key) -> Option<UserAction> {
    Some(UserAction::Seek(match key {
        Key::ArrowLeft => Seek::Back,
        Key::ArrowRight => Seek::Next,
        Key::ArrowUp => Seek::Above,
        Key::ArrowDown => Seek::Below,
        Key::PageUp => Seek::By(-LEAP),
        Key::PageDown => Seek::By(LEAP),
        Key::Home => Seek::Start,
        Key::End => Seek::End,
        _ => return None,
    }))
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
