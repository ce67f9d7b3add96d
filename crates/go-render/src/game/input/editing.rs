//! Keys in a text field, for the frames in which the field gets them wrong by itself.
//!
//! It judges every key of a frame by the modifiers that are held at the frame's end, so a quick
//! Ctrl+V types a `v`. It also drops Shift+Space, and knows its shortcuts on Latin layouts only.

use bevy::{
    input::keyboard::{Key, KeyboardInput},
    text::{EditableText, TextEdit},
};

use super::keys::{Modifiers, letter};

/// One frame's keys.
#[derive(Default)]
pub(super) struct Typing {
    edits: Vec<TextEdit>,
    is_misread: bool,
    /// Whether a key was a shortcut of the window's, such as Ctrl+O, of which the field gets nothing.
    has_shortcut: bool,
}

impl Typing {
    /// `held` is as it stood when the key came.
    pub(super) fn follow(&mut self, key: &KeyboardInput, held: &Modifiers, field: &EditableText) {
        self.is_misread |= match &key.logical_key {
            Key::Control | Key::Super | Key::Shift => true,
            Key::Space => held.shift,
            Key::Character(text) => held.control && !text.is_ascii(),
            _ => false,
        };
        self.has_shortcut |= held.control && matches!(key.logical_key, Key::Character(_));
        if key.state.is_pressed() {
            self.edits.extend(edit(key, held, field.allow_newlines));
        }
    }

    pub(super) fn correct(self, field: &mut EditableText) {
        if self.is_misread && (self.has_shortcut || !self.edits.is_empty()) && !field.is_composing()
        {
            field.pending_edits = self.edits;
        }
    }
}

fn edit(key: &KeyboardInput, held: &Modifiers, has_lines: bool) -> Option<TextEdit> {
    let selects = held.shift;
    Some(match (&key.logical_key, held.control) {
        (Key::Character(_), true) => match letter(&key.logical_key, key.key_code)? {
            'a' => TextEdit::SelectAll,
            'c' => TextEdit::Copy,
            'v' => TextEdit::Paste,
            'x' => TextEdit::Cut,
            _ => return None,
        },
        (Key::Character(_) | Key::Space, false) => TextEdit::Insert(key.text.clone()?),
        (Key::Enter, false) if has_lines => TextEdit::Insert("\n".into()),
        (Key::Backspace, false) => TextEdit::Backspace,
        (Key::Backspace, true) => TextEdit::BackspaceWord,
        (Key::Delete, false) => TextEdit::Delete,
        (Key::Delete, true) => TextEdit::DeleteWord,
        (Key::ArrowLeft, false) => TextEdit::Left(selects),
        (Key::ArrowLeft, true) => TextEdit::WordLeft(selects),
        (Key::ArrowRight, false) => TextEdit::Right(selects),
        (Key::ArrowRight, true) => TextEdit::WordRight(selects),
        (Key::ArrowUp, _) => TextEdit::Up(selects),
        (Key::ArrowDown, _) => TextEdit::Down(selects),
        (Key::Home, false) => TextEdit::LineStart(selects),
        (Key::Home, true) => TextEdit::TextStart(selects),
        (Key::End, false) => TextEdit::LineEnd(selects),
        (Key::End, true) => TextEdit::TextEnd(selects),
        _ => return None,
    })
}
