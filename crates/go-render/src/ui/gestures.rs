//! The parts of a panel that are pointed at, dragged or scrolled, rather than pressed.

use std::fmt::Debug;

use bevy::{input::mouse::MouseScrollUnit, prelude::*, window::PrimaryWindow};

use crate::intent::{Gesture, Intent, Pad};

/// How far a touchpad scrolls for one notch of a wheel.
const PIXELS_A_NOTCH: f32 = 50.0;
/// A pointer that moves further than this between press and release has dragged, not clicked.
const SLIP: f32 = 0.01;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(report(|_: &Press, at, _| Gesture::Press(at)))
        .add_observer(report(|drag: &Drag, at, size| Gesture::Drag { at, by: drag.delta / size }))
        .add_observer(report(|it: &Scroll, _, _| Gesture::Scroll(notches(it.unit, it.x, it.y))))
        .add_observer(report(|_: &Click, at, _| Gesture::Release(at)));
}

impl Gesture {
    /// Where a pointer is held down, as near as it can be on the pad.
    pub(crate) fn held_at(self) -> Option<Vec2> {
        let (Gesture::Press(at) | Gesture::Drag { at, .. }) = self else { return None };
        Some(at.clamp(Vec2::ZERO, Vec2::ONE))
    }

    pub(crate) fn is_click(pressed: Vec2, released: Vec2) -> bool {
        (pressed.x - released.x).abs() < SLIP && (pressed.y - released.y).abs() < 10.0 * SLIP
    }
}

pub(crate) fn notches(unit: MouseScrollUnit, x: f32, y: f32) -> Vec2 {
    -Vec2::new(x, y) / if unit == MouseScrollUnit::Line { 1.0 } else { PIXELS_A_NOTCH }
}

/// An observer that sends what `read` makes of an event, its place on a pad and the pad's logical size.
fn report<E: Debug + Clone + Reflect>(
    read: fn(&E, Vec2, Vec2) -> Gesture,
) -> impl Fn(
    On<Pointer<E>>,
    Query<(&Pad, &ComputedNode, &UiGlobalTransform)>,
    Single<&Window, With<PrimaryWindow>>,
    MessageWriter<Intent>,
) {
    move |event, pads, window, mut intents| {
        let Ok((pad, node, transform)) = pads.get(event.entity) else { return };
        let size = node.size / window.scale_factor();
        let at = (event.pointer_location.position - transform.translation / window.scale_factor())
            / size
            + 0.5;
        intents.write(Intent::Gesture(*pad, read(&event.event, at, size)));
    }
}
