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
    render::{Render, RenderApp, RenderSystems, render_resource::PipelineCache},
    time::{TimeSystems, TimeUpdateStrategy},
    window::{RequestRedraw, WindowEvent},
    winit::{EventLoopProxyWrapper, UpdateMode, WinitSettings, WinitUserEvent},
};
use go_session::Wake;

use crate::prelude::*;

/// A slower frame slows the motion down, rather than skip part of it.
const LONGEST_STEP: Duration = Duration::from_millis(80);
/// Layout, text and picking each take a frame to catch up with a change.
const SETTLING_FRAMES: u8 = 3;

pub(super) fn plugin(app: &mut App) {
    let asleep = UpdateMode::reactive_low_power(Duration::MAX);
    let compiling = Compiling(Arc::new(AtomicBool::new(true)));
    app.insert_resource(WinitSettings { focused_mode: asleep, unfocused_mode: asleep })
        .insert_resource(Time::<Virtual>::from_max_delta(LONGEST_STEP))
        .insert_resource(compiling.clone())
        .add_systems(Startup, connect_wake_ups)
        .add_systems(First, read_clock.before(TimeSystems))
        .add_systems(PostUpdate, (stay_awake, set_alarm));
    app.sub_app_mut(RenderApp)
        .insert_resource(compiling)
        .add_systems(Render, watch_pipelines.in_set(RenderSystems::Cleanup));
}

/// Whether the renderer is still waiting for shaders, and so has left something undrawn.
#[derive(Resource, Clone)]
struct Compiling(Arc<AtomicBool>);

/// Tells a thread the next deadline, at which it wakes the window.
#[derive(Resource)]
struct Alarm(Sender<Option<Instant>>);

/// Bevy takes the time from the end of the last frame, so a sleep would count a frame late and
/// cut into the motion that woke the window.
fn read_clock(mut strategy: ResMut<TimeUpdateStrategy>) {
    if !matches!(*strategy, TimeUpdateStrategy::ManualDuration(_)) {
        *strategy = TimeUpdateStrategy::ManualInstant(Instant::now());
    }
}

fn connect_wake_ups(
    mut commands: Commands,
    proxy: Res<EventLoopProxyWrapper>,
    app: Res<Controller>,
) {
    let proxy = (**proxy).clone();
    let wake = Wake::new(move || proxy.send_event(WinitUserEvent::WakeUp).unwrap_or(()));
    app.on_wake(wake.clone());

    let (alarm, deadlines) = mpsc::channel::<Option<Instant>>();
    commands.insert_resource(Alarm(alarm));
    thread::spawn(move || {
        let mut deadline: Option<Instant> = None;
        loop {
            let wait =
                deadline.map_or(Duration::MAX, |at| at.saturating_duration_since(Instant::now()));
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

fn set_alarm(
    alarm: Res<Alarm>,
    app: Res<Controller>,
    reminder: Res<Reminder>,
    mut set_for: Local<Option<Instant>>,
) {
    let deadline = app.deadline().into_iter().chain(reminder.0).min();
    if std::mem::replace(&mut *set_for, deadline) != deadline {
        alarm.0.send(deadline).ok();
    }
}

fn watch_pipelines(pipelines: Res<PipelineCache>, compiling: Res<Compiling>) {
    let is_ready =
        pipelines.pipelines().next().is_some() && pipelines.waiting_pipelines().next().is_none();
    compiling.0.store(!is_ready, Ordering::Relaxed);
}

fn stay_awake(
    (app, layout, compiling): (Res<Controller>, Res<Layout>, Res<Compiling>),
    mut input: MessageReader<WindowEvent>,
    mut redraws: MessageWriter<RequestRedraw>,
    mut frames_left: Local<u8>,
) {
    use WindowEvent::{KeyboardInput, MouseButtonInput, MouseWheel};
    let presses = input
        .read()
        .filter(|it| matches!(it, KeyboardInput(_) | MouseButtonInput(_) | MouseWheel(_)));
    let has_changed = presses.count() > 0 || app.is_changed() || layout.is_changed();
    if has_changed || compiling.0.load(Ordering::Relaxed) {
        *frames_left = SETTLING_FRAMES;
    }
    redraws.write_batch((*frames_left > 0).then_some(RequestRedraw));
    *frames_left = frames_left.saturating_sub(1);
}
