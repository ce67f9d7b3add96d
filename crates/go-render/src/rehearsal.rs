//! The real window, driven one seek a frame and timed, for `cargo xtask bench`.

use std::{
    sync::mpsc::{self, Sender},
    time::{Duration, Instant},
};

use bevy::{prelude::*, winit::WinitSettings};
use go_session::Seek;

use crate::{
    Step,
    intent::Intent,
    model::{Model, Watch},
};

/// What one frame cost.
#[derive(Clone, Copy, Debug)]
pub struct Frame {
    /// This crate's systems, with the changes to entities that they asked for.
    pub ours: Duration,
    /// From its start to that of the next.
    pub whole: Duration,
    /// The UI nodes that there were.
    pub nodes: usize,
}

#[derive(Resource)]
struct Script {
    seeks: std::vec::IntoIter<Seek>,
    start: Instant,
    ours: Duration,
    frames: Sender<Frame>,
}

/// Opens the window on `app`'s replay, with move numbers shown, and closes it after the last seek.
pub fn rehearse(app: go_app::App, seeks: Vec<Seek>) -> Vec<Frame> {
    let (frames, timed) = mpsc::channel();
    let mut window = crate::window(app);
    window.world_mut().resource_mut::<Model>().act(Intent::Watch(Watch::Numbers));
    window
        .insert_resource(WinitSettings::continuous())
        .insert_resource(Script {
            seeks: seeks.into_iter(),
            start: Instant::now(),
            ours: Duration::ZERO,
            frames,
        })
        .add_systems(Update, (begin.before(Step::Measure), end.after(Step::Draw)))
        .run();
    timed.try_iter().collect()
}

fn begin(
    mut script: ResMut<Script>,
    nodes: Query<(), With<Node>>,
    mut intents: MessageWriter<Intent>,
) {
    let frame = Frame { ours: script.ours, whole: script.start.elapsed(), nodes: nodes.count() };
    script.frames.send(frame).ok();
    intents.write(script.seeks.next().map_or(Intent::Close, Intent::Seek));
    script.start = Instant::now();
}

fn end(mut script: ResMut<Script>) {
    script.ours = script.start.elapsed();
}
