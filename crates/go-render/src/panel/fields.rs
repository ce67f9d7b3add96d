//! Text fields, kept in step with the model.

use std::time::Duration;

use bevy::{
    input_focus::{InputFocus, tab_navigation::TabIndex},
    prelude::*,
    text::{EditableText, FontWeight, TextCursorStyle, TextEdit},
};

use super::widgets::{Ui, row};
use crate::{Step, model::Model, palette, typed::Field};

const LONGEST_NAME: usize = 40;
const LONGEST_QUERY: usize = 100;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (read_fields.in_set(Step::Listen), (write_fields, outline_focus).in_set(Step::Draw)),
    );
}

pub(super) fn add(ui: &mut Ui<'_, '_, '_>, field: Field, model: &Model, extra: impl Bundle) {
    let is_comment = field == Field::Comment;
    let editor = EditableText {
        max_characters: match field {
            Field::Name(_) | Field::Learner | Field::OwnName => Some(LONGEST_NAME),
            Field::Search => Some(LONGEST_QUERY),
            _ => None,
        },
        // A blinking cursor would keep the window awake.
        cursor_blink_period: Duration::from_secs(1 << 30),
        allow_newlines: is_comment,
        visible_lines: Some(if is_comment { 2.0 } else { 1.0 }),
        ..EditableText::new(&model.typed[field])
    };
    let cursor = TextCursorStyle {
        color: palette::accent(),
        selection_color: palette::rule(),
        unfocused_selection_color: Color::NONE,
        selected_text_color: None,
    };
    let node = Node {
        flex_grow: 1.0,
        min_width: px(0),
        padding: UiRect::axes(px(12), px(8)),
        border: ui.border(1.0),
        border_radius: BorderRadius::all(px(9)),
        ..row(0.0)
    };
    let layout = TextLayout::linebreak(if is_comment {
        LineBreak::WordOrCharacter
    } else {
        LineBreak::NoWrap
    });
    let text = (ui.art.font(15.0, FontWeight::NORMAL), TextColor(palette::text()), layout);
    ui.add((
        field,
        editor,
        cursor,
        text,
        node,
        BackgroundColor(palette::well()),
        TabIndex(0),
        extra,
    ));
}

fn read_fields(
    fields: Query<(&Field, &EditableText), Changed<EditableText>>,
    mut model: ResMut<Model>,
) {
    for (&field, editor) in &fields {
        if editor.value() != &model.typed[field] {
            model.take_typing(field, editor.value().to_string());
        }
    }
}

fn write_fields(mut fields: Query<(&Field, &mut EditableText)>, model: Res<Model>) {
    for (&field, mut editor) in &mut fields {
        if model.is_changed() && editor.value() != &model.typed[field] {
            editor.editor_mut().set_text(&model.typed[field]);
            editor.queue_edit(TextEdit::TextEnd(false));
        }
    }
}

fn outline_focus(
    focus: Res<InputFocus>,
    mut fields: Query<(Entity, &mut BorderColor), With<Field>>,
) {
    for (entity, mut border) in &mut fields {
        border.set_if_neq(BorderColor::all(if focus.get() == Some(entity) {
            palette::accent()
        } else {
            palette::rule()
        }));
    }
}
