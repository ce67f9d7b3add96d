//! Turns the window's events into intents, in the order in which they came.

mod editing;
mod keys;

use bevy::{
    input::{
        ButtonState,
        keyboard::Key,
        mouse::{MouseScrollUnit, MouseWheel},
        touch::TouchPhase,
    },
    input_focus::{InputFocus, InputFocusVisible},
    prelude::*,
    text::EditableText,
    window::WindowEvent,
};
use go_app::Screen;
use go_core::Point;
use go_session::Seek;

use crate::{
    Step,
    intent::Intent,
    layout::Layout,
    model::{Browse, Model},
};

/// How far a touchpad scrolls for one notch of a wheel.
const PIXELS_A_NOTCH: f32 = 50.0;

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

pub(crate) fn notches(unit: MouseScrollUnit, x: f32, y: f32) -> Vec2 {
    -Vec2::new(x, y) / if unit == MouseScrollUnit::Line { 1.0 } else { PIXELS_A_NOTCH }
}

/// The part of a notch that the wheel has turned.
#[derive(Default)]
struct Wheel(f32);

impl Wheel {
    fn turn(&mut self, wheel: &MouseWheel, screen: Screen) -> Vec<Intent> {
        self.0 += notches(wheel.unit, wheel.x, wheel.y).y;
        let whole = self.0 as isize;
        self.0 = self.0.fract();
        let intent = match screen {
            Screen::Replay => Intent::Seek(if whole > 0 { Seek::Next } else { Seek::Back }),
            Screen::Games => Intent::Browse(Browse::Scroll(whole.signum())),
            _ => return Vec::new(),
        };
        vec![intent; whole.unsigned_abs().min(100)]
    }
}

fn listen(
    (mut model, layout, window): (ResMut<Model>, Res<Layout>, Single<&Window>),
    (mut focus, mut is_visible): (ResMut<InputFocus>, ResMut<InputFocusVisible>),
    (mut fields, buttons): (Query<&mut EditableText>, Query<(), With<Intent>>),
    mut pointer: ResMut<Pointer>,
    (mut held, mut wheel): (Local<keys::Modifiers>, Local<Wheel>),
    mut events: MessageReader<WindowEvent>,
    mut intents: MessageWriter<Intent>,
) {
    let mut field = focus.get().and_then(|entity| fields.get_mut(entity).ok());
    let screen = model.app.screen();
    let is_asking = model.question.is_some();
    let has_board = !is_asking && model.has_board();
    let is_on_button = focus.get().is_some_and(|it| buttons.contains(it));
    let click =
        |pixel: Option<Vec2>| layout.grid.point_at(pixel?).filter(|_| has_board).map(Intent::Click);
    let mut dropped = Vec::new();
    let mut typing = editing::Typing::default();
    for event in events.read() {
        let is_on_table = pointer.0.is_some_and(|pixel| layout.table.contains(pixel / layout.unit));
        match event {
            WindowEvent::CursorMoved(moved) => {
                pointer.0 = Some(moved.position * window.scale_factor());
                if model.aim.is_some() && !model.app.settings().confirms_moves {
                    model.aim = None;
                }
            }
            WindowEvent::CursorLeft(_) => pointer.0 = None,
            WindowEvent::KeyboardInput(key) => {
                held.follow(key);
                if let Some(field) = &field {
                    typing.follow(key, &held, field);
                }
            }
            WindowEvent::KeyboardFocusLost(_) => *held = default(),
            WindowEvent::MouseWheel(turn) if is_on_table && !is_asking => {
                intents.write_batch(wheel.turn(turn, screen));
            }
            WindowEvent::FileDragAndDrop(FileDragAndDrop::DroppedFile { path_buf, .. }) => {
                dropped.push(path_buf.clone())
            }
            _ => {}
        }
        intents.write_batch(match event {
            WindowEvent::MouseButtonInput(input)
                if input.button == MouseButton::Left && input.state == ButtonState::Pressed =>
            {
                is_visible.0 = false;
                click(pointer.0)
            }
            WindowEvent::TouchInput(touch) if touch.phase == TouchPhase::Ended => {
                click(Some(touch.position * window.scale_factor()))
            }
            WindowEvent::KeyboardInput(key) if key.state == ButtonState::Pressed => {
                let intent = keys::intent(key, &held, field.is_some(), &model);
                match key.logical_key {
                    // The button itself takes these.
                    Key::Enter | Key::Space if is_on_button => None,
                    Key::Escape
                        if !is_asking
                            && (is_on_button
                                || field.is_some()
                                    && screen != Screen::Games
                                    && screen != Screen::Replay) =>
                    {
                        focus.clear();
                        is_visible.0 = false;
                        None
                    }
                    _ => {
                        is_visible.0 &= !matches!(intent, Some(Intent::Aim(..)));
                        intent
                    }
                }
            }
            WindowEvent::WindowCloseRequested(_) => Some(Intent::Close),
            _ => None,
        });
    }
    if let Some(field) = &mut field {
        typing.correct(field.bypass_change_detection());
    }
    if !dropped.is_empty() {
        intents.write(Intent::OpenFiles(dropped));
    }
}
