//! The button that Tab has reached: its outline, and keeping it when its card is built anew.

use bevy::{
    input_focus::{
        FocusCause, InputFocus, InputFocusVisible,
        tab_navigation::{TabGroup, TabIndex},
    },
    prelude::*,
    ui::UiSystems,
    ui_widgets::ScrollIntoView,
};

use crate::{intent::Intent, model::Model, palette};

pub(crate) fn plugin(app: &mut App) {
    app.add_systems(PostUpdate, (keep_focus, outline_focus).chain().after(UiSystems::Layout));
}

/// What a button did, and where it was.
type Memory = Option<(Intent, Vec2)>;

fn keep_focus(
    mut commands: Commands,
    (mut focus, mut is_visible, model): (ResMut<InputFocus>, ResMut<InputFocusVisible>, Res<Model>),
    stops: Query<(Entity, Option<&Intent>, &UiGlobalTransform), With<TabIndex>>,
    (groups, parents): (Query<&TabGroup>, Query<&ChildOf>),
    mut memory: Local<Memory>,
) {
    let is_in_reach = |entity| {
        model.question.is_none()
            || parents.iter_ancestors(entity).any(|it| groups.get(it).is_ok_and(|it| it.modal))
    };
    let focused = focus.get().and_then(|entity| stops.get(entity).ok());
    // A click leaves no focus on a button, or Enter would press it again.
    if focused.is_some_and(|it| it.1.is_some()) && !is_visible.0 {
        return focus.clear();
    }
    match focused.filter(|it| is_in_reach(it.0)) {
        Some((entity, intent, place)) => {
            let now = intent.map(|it| (it.clone(), place.translation));
            if focus.is_changed() && is_visible.0 {
                commands.trigger(ScrollIntoView { entity });
            }
            *memory = now;
        }
        None => {
            // Tab has gone behind a dialog, or the button is gone.
            let behind = focused.filter(|_| is_visible.0).map(|_| (Intent::Cancel, Vec2::ZERO));
            let Some((intent, place)) = memory.take().filter(|_| is_visible.0).or(behind) else {
                return;
            };
            let buttons = stops.iter().filter(|it| it.1.is_some() && is_in_reach(it.0));
            let rank = |it: &(_, Option<&Intent>, &UiGlobalTransform)| {
                (it.1 != Some(&intent), it.2.translation.distance(place) as u32)
            };
            match buttons.min_by_key(rank) {
                Some((entity, intent, place)) => {
                    focus.set(entity, FocusCause::Navigated);
                    *memory = intent.map(|it| (it.clone(), place.translation));
                }
                None => is_visible.0 = false,
            }
        }
    }
}

fn outline_focus(focus: Res<InputFocus>, mut buttons: Query<(Entity, &mut Outline), With<Intent>>) {
    for (entity, outline) in &mut buttons {
        let color = if focus.get() == Some(entity) { palette::note() } else { Color::NONE };
        outline.map_unchanged(|it| &mut it.color).set_if_neq(color);
    }
}
