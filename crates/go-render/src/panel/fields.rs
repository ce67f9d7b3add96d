//! Text fields, kept in step with the model.

use std::time::Duration;

use bevy::{
    input_focus::{InputFocus, tab_navigation::TabIndex},
    prelude::*,
    text::{EditableText, FontWeight, TextCursorStyle},
};

use super::widgets::{Ui, row};
use crate::{Step, model::Model, palette};

const LONGEST_NAME: usize = 40;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, (read_fields.in_set(Step::Listen), outline_focus.in_set(Step::Draw)));
}

/// Which text of the model a field edits.
#[derive(Component, Clone, Copy, PartialEq)]
pub(super) enum Field {
    Name(go_core::Color),
    SavePath,
}

impl Field {
    pub(super) fn add_to(self, ui: &mut Ui<'_, '_, '_>, model: &Model, extra: impl Bundle) {
        let (text, max_characters) = match self {
            Field::Name(color) => (&model.terms.names[color], Some(LONGEST_NAME)),
            Field::SavePath => (&model.save_path, None),
        };
        // A blinking cursor would keep the window awake.
        let editor = EditableText {
            max_characters,
            cursor_blink_period: Duration::from_secs(1 << 30),
            ..EditableText::new(text)
        };
        let cursor = TextCursorStyle {
            color: palette::ACCENT,
            selection_color: palette::RULE,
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
        let text = (
            ui.art.font(15.0, FontWeight::NORMAL),
            TextColor(palette::TEXT),
            TextLayout::no_wrap(),
        );
        ui.add((
            self,
            editor,
            cursor,
            text,
            node,
            BackgroundColor(palette::WELL),
            TabIndex(0),
            extra,
        ));
    }
}

fn read_fields(
    fields: Query<(&Field, &EditableText), Changed<EditableText>>,
    mut model: ResMut<Model>,
) {
    // No card shows these texts, so nothing need be redrawn.
    let model = model.bypass_change_detection();
    for (field, editor) in &fields {
        *match *field {
            Field::Name(color) => &mut model.terms.names[color],
            Field::SavePath => &mut model.save_path,
        } = editor.value().to_string();
    }
}

fn outline_focus(
    focus: Res<InputFocus>,
    mut fields: Query<(Entity, &mut BorderColor), With<Field>>,
) {
    for (entity, mut border) in &mut fields {
        border.set_if_neq(BorderColor::all(if focus.get() == Some(entity) {
            palette::ACCENT
        } else {
            palette::RULE
        }));
    }
}
