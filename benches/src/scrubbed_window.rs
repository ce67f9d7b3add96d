//! Replays the file that it is given, seeking in every frame, and prints what each frame cost:
//! our own milliseconds, the whole frame's, and the UI nodes.

use std::{env, error::Error, path::PathBuf};

use go_app::{App, GameNumber, Opened};
use go_core::{MoveNumber, NodeId};
use go_library::Library;
use go_session::Seek;

const FRAMES: usize = 330;
/// Frames in which shaders compile and glyphs are first drawn.
const WARM_UP: usize = 30;

fn main() -> Result<(), Box<dyn Error>> {
    let path = PathBuf::from(env::args_os().nth(1).ok_or("name a game")?);
    let opened = Opened::read(&path, GameNumber::FIRST, Seek::Start)?;
    let moves = opened.replay.view().last_number().0;
    let nodes = opened.replay.timeline().record().newest().0;
    let seek = |frame: usize| match nodes as usize == moves {
        // To and fro, four moves a frame: the whole track in under two seconds.
        true => Seek::To(MoveNumber((frame * 4 % (2 * moves)).abs_diff(moves))),
        false => Seek::Node(NodeId(frame as u32 * 7919 % nodes)),
    };
    let seeks = (0..FRAMES).map(seek).collect();
    let mut app = App::new(Library::at(path.with_file_name("home")), Default::default());
    app.replay(opened);
    for frame in go_render::rehearsal::rehearse(app, seeks).into_iter().skip(WARM_UP) {
        let [ours, whole] = [frame.ours, frame.whole].map(|time| time.as_secs_f64() * 1e3);
        println!("{ours} {whole} {}", frame.nodes);
    }
    Ok(())
}
