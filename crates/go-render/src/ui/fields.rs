//! Text fields, and what has been typed in them.

use std::{ops::Index, path::PathBuf, time::Duration};

use bevy::{
    input_focus::{AutoFocus, tab_navigation::TabIndex},
    platform::collections::HashMap,
    prelude::*,
    text::{EditableText, TextCursorStyle, TextEdit},
};

use go_app::{Control, Purpose, Setting};

use super::{
    theme::{Paint, Theme},
    widget::{Kind, Type, Widget, column, line, row},
};
use crate::{
    controller::{Controller, Described, Follow, WeiqiSystems, describe},
    intent::{BeforeIntent, Field, Intent},
};

const LONGEST_NAME: usize = 40;
const LONGEST_QUERY: usize = 100;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Fields>()
        .add_systems(
            Update,
            (
                read_editors.in_set(WeiqiSystems::Input),
                follow_controls.after(describe).in_set(Follow),
                write_editors.in_set(WeiqiSystems::Draw),
            ),
        )
        .add_observer(|intent: On<BeforeIntent>, mut fields: ResMut<Fields>| {
            if let Intent::Fill(field, text) = &**intent {
                fields.set(field.clone(), text);
            }
        });
}

/// The text of each field, whether or not it is on the screen.
#[derive(Resource, Default)]
pub(crate) struct Fields(HashMap<Field, String>);

impl Field {
    /// Screen readers call it `name`.
    pub(crate) fn editor(self, name: impl Into<String>, takes_focus: bool) -> Widget {
        let frame =
            row(0.0).growing().padded(12.0, 8.0).rounded(9.0).with(|it| it.min_width = px(0));
        let kind = Kind::Field { field: self, name: name.into(), takes_focus };
        Widget { kind, ..frame.filled(Paint::Field).bordered(1.0, Paint::Divider) }
    }

    /// The same, under its name.
    pub(crate) fn labelled(self, name: String, takes_focus: bool) -> Widget {
        column(2.0).sharing().child(line(Type::SMALL, &name)).child(self.editor(name, takes_focus))
    }
}

impl Fields {
    pub(crate) fn set(&mut self, field: Field, text: impl ToString) {
        self.0.insert(field, text.to_string());
    }

    /// The path, with `~` and the quotes that a file manager adds understood.
    pub(crate) fn path(&self) -> PathBuf {
        go_app::typed_path(&self[Field::Path])
    }
}

impl Index<Field> for Fields {
    type Output = str;

    fn index(&self, field: Field) -> &str {
        self.0.get(&field).map_or("", String::as_str)
    }
}

pub(super) fn insert_editor(
    entity: &mut EntityCommands,
    field: Field,
    text: &str,
    takes_focus: bool,
) {
    let is_comment = field == Field::Comment;
    let editor = EditableText {
        max_characters: match field {
            Field::Of(Purpose::Setting(Setting::Engines)) => None,
            Field::Of(_) => Some(LONGEST_NAME),
            Field::Search => Some(LONGEST_QUERY),
            Field::Chat => Some(go_app::Invitation::LONGEST_REMARK),
            _ => None,
        },
        // A blinking cursor would keep the window awake.
        cursor_blink_period: Duration::from_secs(1 << 30),
        allow_newlines: is_comment,
        visible_lines: Some(if is_comment { 2.0 } else { 1.0 }),
        ..EditableText::new(text)
    };
    let breaks = if is_comment { LineBreak::WordOrCharacter } else { LineBreak::NoWrap };
    entity
        .insert((field, editor, TextLayout::linebreak(breaks), TabIndex(0)))
        .insert_if(AutoFocus, || takes_focus);
}

pub(super) fn colors(theme: &Theme) -> impl Bundle {
    let cursor = TextCursorStyle {
        color: theme.accent,
        selection_color: theme.divider,
        unfocused_selection_color: Color::NONE,
        selected_text_color: None,
    };
    (cursor, TextColor(theme.text))
}

fn read_editors(
    editors: Query<(&Field, &EditableText), Changed<EditableText>>,
    mut fields: ResMut<Fields>,
    mut intents: MessageWriter<Intent>,
) {
    for (field, editor) in editors {
        if editor.value() != &fields[field.clone()] {
            fields.set(field.clone(), editor.value());
            intents.write(Intent::Fill(field.clone(), editor.value().to_string()));
        }
    }
}

/// A control's field takes each new value, unless that is what its own text means.
fn follow_controls(
    app: Res<Controller>,
    page: Res<Described>,
    mut fields: ResMut<Fields>,
    mut shown: Local<Vec<Control>>,
) {
    if !page.is_changed() {
        return;
    }
    let typed: Vec<Control> =
        page.controls().filter(|it| it.choices().is_empty()).cloned().collect();
    for control in typed.iter().filter(|it| !shown.contains(it)) {
        let field = Field::Of(control.purpose.clone());
        if app.meaning_of(control.action(&fields[field.clone()]))
            != app.meaning_of(control.action(&control.value))
        {
            fields.set(field, &control.value);
        }
    }
    *shown = typed;
}

fn write_editors(editors: Query<(&Field, &mut EditableText)>, fields: Res<Fields>) {
    for (field, mut editor) in editors {
        let text = &fields[field.clone()];
        if fields.is_changed() && editor.value() != text {
            editor.editor_mut().set_text(text);
            editor.queue_edit(TextEdit::TextEnd(false));
        }
    }
}
