//! The button or field that the keyboard has reached.

use bevy::{
    input_focus::{
        FocusCause, InputFocus, InputFocusVisible,
        tab_navigation::{TabGroup, TabIndex, TabNavigationPlugin},
    },
    prelude::*,
    ui::UiSystems,
    ui_widgets::ScrollIntoView,
};

use super::{buttons::ButtonAction, theme::Theme};
use crate::intent::Field;

pub(super) fn plugin(app: &mut App) {
    if !app.is_plugin_added::<TabNavigationPlugin>() {
        app.add_plugins(TabNavigationPlugin);
    }
    app.add_systems(
        PostUpdate,
        (keep_focus_in_reach, outline_focus).chain().after(UiSystems::Layout),
    );
}

/// If the focused button is gone or lies behind a dialog, the nearest one in reach takes over.
fn keep_focus_in_reach(
    mut commands: Commands,
    (mut focus, mut is_visible): (ResMut<InputFocus>, ResMut<InputFocusVisible>),
    stops: Query<(Entity, &TabIndex, &UiGlobalTransform, Has<ButtonAction>)>,
    groups: Query<&TabGroup>,
    parents: Query<&ChildOf>,
    mut last_place: Local<Option<Vec2>>,
) {
    let has_dialog = groups.iter().any(|group| group.modal);
    let is_in_reach =
        |entity| !has_dialog || groups.iter_many(parents.iter_ancestors(entity)).any(|it| it.modal);
    match focus.get().and_then(|entity| stops.get(entity).ok()) {
        // A click leaves no focus on a button, or Enter would press it again.
        Some((.., true)) if !is_visible.0 => focus.clear(),
        Some((entity, _, place, is_button)) if is_in_reach(entity) => {
            if focus.is_changed() && is_visible.0 {
                commands.trigger(ScrollIntoView { entity });
            }
            *last_place = is_button.then_some(place.translation);
        }
        behind => {
            if behind.is_some() {
                focus.clear();
            }
            let (Some(place), true) = (last_place.take(), is_visible.0) else { return };
            let buttons = stops
                .iter()
                .filter(|&(it, index, _, is_button)| is_button && index.0 >= 0 && is_in_reach(it));
            match buttons.min_by_key(|(_, _, other, _)| other.translation.distance(place) as u32) {
                Some((entity, ..)) => focus.set(entity, FocusCause::Navigated),
                None => is_visible.0 = false,
            }
        }
    }
}

fn outline_focus(
    focus: Res<InputFocus>,
    theme: Res<Theme>,
    buttons: Query<(Entity, &mut Outline), With<ButtonAction>>,
    fields: Query<(Entity, &mut BorderColor), With<Field>>,
) {
    for (entity, outline) in buttons {
        let color = if focus.get() == Some(entity) { theme.note } else { Color::NONE };
        outline.map_unchanged(|it| &mut it.color).set_if_neq(color);
    }
    for (entity, mut border) in fields {
        let color = if focus.get() == Some(entity) { theme.accent } else { theme.divider };
        border.set_if_neq(BorderColor::all(color));
    }
}
