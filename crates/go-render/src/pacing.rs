//! When frames are drawn: while something moves, and otherwise only on input or a wake-up.

use std::{
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering},
        mpsc::{self, RecvTimeoutError, Sender},
    },
    thread,
    time::{Duration, Instant},
};

use bevy::{
    prelude::*,
    render::{Render, RenderApp, RenderSystems, render_resource::PipelineCache},
    window::{RequestRedraw, WindowEvent},
    winit::{EventLoopProxyWrapper, UpdateMode, WinitSettings, WinitUserEvent},
};
use go_session::Wake;

use crate::{Step, layout::Layout, model::Model};

/// A slower frame slows the motion down, rather than skip part of it.
const LONGEST_STEP: Duration = Duration::from_millis(80);
/// Layout, text and picking each take a frame to catch up with a change.
const SETTLING_FRAMES: u8 = 3;

pub(crate) fn plugin(app: &mut App) {
    let asleep = UpdateMode::reactive_low_power(Duration::MAX);
    let compiling = Compiling(Arc::new(AtomicBool::new(true)));
    app.insert_resource(WinitSettings { focused_mode: asleep, unfocused_mode: asleep })
        .insert_resource(compiling.clone())
        .init_resource::<Ticking>()
        .add_systems(Startup, connect_wake_ups)
        .add_systems(Update, tick.run_if(resource_exists::<Ticking>).in_set(Step::Measure))
        .add_systems(Update, (stay_awake, set_alarm).in_set(Step::Draw));
    app.sub_app_mut(RenderApp)
        .insert_resource(compiling)
        .add_systems(Render, watch_pipelines.in_set(RenderSystems::Cleanup));
}

/// When the scene last advanced. Without this resource, it is moved by hand.
#[derive(Resource, Default)]
pub(crate) struct Ticking(Option<Instant>);

/// Whether the renderer is still waiting for shaders, and so has left something undrawn.
#[derive(Resource, Clone)]
struct Compiling(Arc<AtomicBool>);

/// Tells a thread the next deadline, at which it wakes the window.
#[derive(Resource)]
struct Alarm(Sender<Option<Instant>>);

fn connect_wake_ups(mut commands: Commands, proxy: Res<EventLoopProxyWrapper>, model: Res<Model>) {
    let proxy = (**proxy).clone();
    let wake = Wake::new(move || proxy.send_event(WinitUserEvent::WakeUp).unwrap_or(()));
    model.app.on_wake(wake.clone());

    let (alarm, deadlines) = mpsc::channel::<Option<Instant>>();
    commands.insert_resource(Alarm(alarm));
    thread::spawn(move || {
        let mut deadline = None;
        loop {
            let wait = deadline
                .map_or(Duration::MAX, |at: Instant| at.saturating_duration_since(Instant::now()));
            deadline = match deadlines.recv_timeout(wait) {
                Ok(next) => next,
                Err(RecvTimeoutError::Timeout) => {
                    wake.call();
                    None
                }
                Err(RecvTimeoutError::Disconnected) => return,
            };
        }
    });
}

fn set_alarm(alarm: Res<Alarm>, model: Res<Model>, mut set_for: Local<Option<Instant>>) {
    if *set_for != model.deadline() {
        *set_for = model.deadline();
        alarm.0.send(*set_for).ok();
    }
}

fn tick(mut ticking: ResMut<Ticking>, mut model: ResMut<Model>) {
    let now = Instant::now();
    let step = ticking.0.replace(now).map_or(Duration::ZERO, |last| (now - last).min(LONGEST_STEP));
    model.bypass_change_detection().advance(step);
}

fn watch_pipelines(pipelines: Res<PipelineCache>, compiling: Res<Compiling>) {
    let is_ready =
        pipelines.pipelines().next().is_some() && pipelines.waiting_pipelines().next().is_none();
    compiling.0.store(!is_ready, Ordering::Relaxed);
}

fn stay_awake(
    (model, layout, compiling): (Res<Model>, Res<Layout>, Res<Compiling>),
    mut input: MessageReader<WindowEvent>,
    mut redraws: MessageWriter<RequestRedraw>,
    mut frames_left: Local<u8>,
) {
    let is_pressed = |event: &&WindowEvent| {
        matches!(
            event,
            WindowEvent::KeyboardInput(_)
                | WindowEvent::MouseButtonInput(_)
                | WindowEvent::MouseWheel(_)
        )
    };
    let has_changed =
        input.read().filter(is_pressed).count() > 0 || model.is_changed() || layout.is_changed();
    if has_changed || compiling.0.load(Ordering::Relaxed) {
        *frames_left = SETTLING_FRAMES;
    }
    if *frames_left > 0 || model.scene.is_moving() {
        *frames_left = frames_left.saturating_sub(1);
        redraws.write(RequestRedraw);
    }
}
