//! Replays the file that it is given in the real window, and prints what each frame cost: the
//! milliseconds of the game's own systems, those of the whole frame, and the things drawn.
//!
//! With `scrub` it seeks in every frame, with move numbers shown. With `capture` it plays the last
//! move again and again, and with `rest` it stays on that move.

use std::{env, error::Error, path::PathBuf, time::Instant};

use bevy::{
    input::{
        ButtonState,
        keyboard::{Key, KeyboardInput},
    },
    prelude::*,
    window::WindowEvent,
    winit::WinitSettings,
};
use go_app::{GameNumber, Library, Opened, UserAction};
use go_core::{MoveNumber, NodeId};
use go_render::{Act, BoardSystems, WeiqiPlugin};
use go_session::Seek;

const FRAMES: usize = 330;
/// Frames in which shaders compile and glyphs are first drawn.
const WARM_UP: usize = 30;
/// A capture is still in flight after this many frames.
const FLIGHT: usize = 20;

#[derive(Resource)]
struct Script {
    seeks: Vec<Option<Seek>>,
    frame: usize,
    start: Instant,
    ours: f64,
}

fn main() -> Result<(), Box<dyn Error>> {
    let path = PathBuf::from(env::args_os().nth(1).ok_or("name a game")?);
    let mode = env::args().nth(2).ok_or("say scrub, capture or rest")?;
    let opened = Opened::read(&path, GameNumber::FIRST, Seek::End)?;
    let moves = opened.replay.view().last_number().0;
    let nodes = opened.replay.timeline().record().newest().0;
    let seek = |frame: usize| match mode.as_str() {
        // To and fro, four moves a frame: the whole track in under two seconds.
        "scrub" if nodes as usize == moves => {
            Some(Seek::To(MoveNumber((frame * 4 % (2 * moves)).abs_diff(moves))))
        }
        "scrub" => Some(Seek::Node(NodeId(frame as u32 * 7919 % nodes))),
        "capture" => [Seek::Back, Seek::Next].get(frame % FLIGHT).copied(),
        _ => None,
    };
    let seeks = (0..FRAMES).map(seek).collect();
    let mut game = go_app::App::new(Library::at(path.with_file_name("home")), Default::default());
    game.replay(opened);
    App::new()
        .add_plugins(WeiqiPlugin::new(game))
        .insert_resource(WinitSettings::continuous())
        .insert_resource(Script { seeks, frame: 0, start: Instant::now(), ours: 0.0 })
        .add_systems(Startup, show_numbers.run_if(move || mode == "scrub"))
        .add_systems(Update, begin_frame.before(BoardSystems::Input))
        .add_systems(SpawnScene, |mut script: ResMut<Script>| {
            script.ours = milliseconds(script.start)
        })
        .run();
    Ok(())
}

fn milliseconds(since: Instant) -> f64 {
    since.elapsed().as_secs_f64() * 1e3
}

fn show_numbers(window: Single<Entity, With<Window>>, mut events: MessageWriter<WindowEvent>) {
    events.write(WindowEvent::KeyboardInput(KeyboardInput {
        key_code: KeyCode::KeyM,
        logical_key: Key::Character("m".into()),
        state: ButtonState::Pressed,
        text: None,
        repeat: false,
        window: *window,
    }));
}

fn begin_frame(
    mut script: ResMut<Script>,
    drawn: Query<(), With<Visibility>>,
    mut acts: MessageWriter<Act>,
) {
    if script.frame > WARM_UP {
        println!("{} {} {}", script.ours, milliseconds(script.start), drawn.count());
    }
    let action = script
        .seeks
        .get(script.frame)
        .map_or(Some(UserAction::Quit), |it| it.map(UserAction::Seek));
    acts.write_batch(action.map(Act));
    script.frame += 1;
    script.start = Instant::now();
}
