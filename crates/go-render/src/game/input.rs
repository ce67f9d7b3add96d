//! Turns the window's events into intents.

mod editing;
mod keys;

use bevy::{
    input::keyboard::Key,
    input_focus::{InputFocus, InputFocusVisible},
    text::EditableText,
    ui_widgets::Button,
    window::WindowEvent,
};

use crate::{PointClicked, board::HoveredPoint, prelude::*, ui::notches};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, (read_pointer, read_keys).chain().in_set(WeiqiSystems::Input))
        .add_observer(press_space);
}

fn read_pointer(
    mut actions: Actions,
    board: Single<(Entity, &HoveredPoint), With<GameBoard>>,
    mut is_focus_visible: ResMut<InputFocusVisible>,
    mut clicks: MessageReader<PointClicked>,
    mut events: MessageReader<WindowEvent>,
    mut intents: MessageWriter<Intent>,
    mut wheel: Local<f32>,
) {
    let (board, hovered) = *board;
    let is_asking = actions.dialog.is_asking(&actions.app);
    for click in clicks.read().filter(|click| click.board == board && !is_asking) {
        intents.write(UserAction::Click(click.point).into());
    }
    let mut dropped = Vec::new();
    for event in events.read() {
        match event {
            // The mouse takes over from the arrow keys, unless the cursor waits for a second touch.
            WindowEvent::CursorMoved(_)
                if !actions.app.settings().confirms_moves && actions.app.cursor().is_some() =>
            {
                actions.act(UserAction::SetCursor(None));
            }
            WindowEvent::MouseButtonInput(_) => is_focus_visible.0 = false,
            WindowEvent::MouseWheel(turn)
                if hovered.0.is_some() && actions.app.screen() == Screen::Replay =>
            {
                *wheel += notches(turn.unit, turn.x, turn.y).y;
                let seek = UserAction::Seek(if *wheel > 0.0 { Seek::Next } else { Seek::Back });
                intents.write_batch(vec![seek.into(); wheel.abs().min(100.0) as usize]);
                *wheel = wheel.fract();
            }
            WindowEvent::FileDragAndDrop(FileDragAndDrop::DroppedFile { path_buf, .. }) => {
                dropped.push(path_buf.clone())
            }
            WindowEvent::WindowCloseRequested(_) => _ = intents.write(UserAction::Quit.into()),
            _ => {}
        }
    }
    if !dropped.is_empty() {
        intents.write(UserAction::OpenFiles(dropped).into());
    }
}

fn read_keys(
    (app, dialog, layout): (Res<Controller>, Res<OpenDialog>, Res<Layout>),
    (mut focus, mut is_focus_visible): (ResMut<InputFocus>, ResMut<InputFocusVisible>),
    mut editors: Query<(Option<&Field>, &mut EditableText)>,
    buttons: Query<(), With<Button>>,
    mut events: MessageReader<WindowEvent>,
    mut intents: MessageWriter<Intent>,
    mut held: Local<keys::Modifiers>,
) {
    let (field, mut editor) = focus.get().and_then(|it| editors.get_mut(it).ok()).unzip();
    let is_on_button = focus.get().is_some_and(|it| buttons.contains(it));
    let context = keys::Context {
        app: &app,
        layout: &layout,
        is_asking: dialog.is_asking(&app),
        is_typing: editor.is_some(),
        field: field.flatten().cloned(),
    };
    let mut typing = editing::Typing::default();
    for event in events.read() {
        if let WindowEvent::KeyboardFocusLost(_) = event {
            *held = default();
        }
        let WindowEvent::KeyboardInput(key) = event else { continue };
        held.follow(key);
        if let Some(editor) = &editor {
            typing.follow(key, &held, editor);
        }
        let keeps_focus =
            context.is_asking || matches!(context.field, Some(Field::Search | Field::Comment));
        match key.logical_key {
            _ if !key.state.is_pressed() => {}
            // The button itself takes these.
            Key::Enter | Key::Space if is_on_button => {}
            Key::Escape if (is_on_button || context.is_typing) && !keeps_focus => {
                focus.clear();
                is_focus_visible.0 = false;
            }
            _ => {
                let intent = context.intent(key, &held);
                is_focus_visible.0 &=
                    !matches!(intent, Some(Intent::Act(UserAction::MoveCursor(..))));
                intents.write_batch(intent);
            }
        }
    }
    if let Some(editor) = &mut editor {
        typing.correct(editor.bypass_change_detection());
    }
}

/// In the count, where Enter accepts it, the space bar changes the chain at the cursor.
fn press_space(intent: On<Intent>, mut actions: Actions) {
    if *intent == Intent::Space {
        let is_counting = actions.app.view().is_some_and(|view| view.phase() == Phase::Counting);
        match actions.app.cursor() {
            Some(point) if is_counting => actions.act(UserAction::Click(point)),
            _ if is_counting => {}
            _ => actions.act(UserAction::Proceed),
        }
    }
}
