//! Turns the window's events into intents, in the order in which they came.

mod keys;

use bevy::{
    input::{ButtonState, touch::TouchPhase},
    input_focus::InputFocus,
    prelude::*,
    text::EditableText,
    window::WindowEvent,
};
use go_core::Point;

use crate::{Step, intent::Intent, layout::Layout, model::Model};

pub(crate) fn plugin(app: &mut App) {
    app.init_resource::<Pointer>().add_systems(Update, listen.in_set(Step::Listen));
}

/// Where the mouse is, in physical pixels.
#[derive(Resource, Default)]
pub(crate) struct Pointer(pub(crate) Option<Vec2>);

impl Pointer {
    pub(crate) fn point(&self, layout: &Layout) -> Option<Point> {
        layout.grid.point_at(self.0?)
    }
}

fn listen(
    (model, layout, window): (Res<Model>, Res<Layout>, Single<&Window>),
    (focus, fields): (Res<InputFocus>, Query<(), With<EditableText>>),
    mut pointer: ResMut<Pointer>,
    mut held: Local<keys::Modifiers>,
    mut events: MessageReader<WindowEvent>,
    mut intents: MessageWriter<Intent>,
) {
    let is_typing = focus.get().is_some_and(|entity| fields.contains(entity));
    let click = |pixel: Option<Vec2>| {
        layout.grid.point_at(pixel?).filter(|_| model.question.is_none()).map(Intent::Click)
    };
    for event in events.read() {
        match event {
            WindowEvent::CursorMoved(moved) => {
                pointer.0 = Some(moved.position * window.scale_factor())
            }
            WindowEvent::CursorLeft(_) => pointer.0 = None,
            WindowEvent::KeyboardInput(key) => held.follow(key),
            WindowEvent::KeyboardFocusLost(_) => *held = default(),
            _ => {}
        }
        intents.write_batch(match event {
            WindowEvent::MouseButtonInput(input)
                if input.button == MouseButton::Left && input.state == ButtonState::Pressed =>
            {
                click(pointer.0)
            }
            WindowEvent::TouchInput(touch) if touch.phase == TouchPhase::Ended => {
                click(Some(touch.position * window.scale_factor()))
            }
            WindowEvent::KeyboardInput(key) if key.state == ButtonState::Pressed => {
                keys::intent(key, &held, is_typing, &model)
            }
            WindowEvent::WindowCloseRequested(_) => Some(Intent::Close),
            _ => None,
        });
    }
}
