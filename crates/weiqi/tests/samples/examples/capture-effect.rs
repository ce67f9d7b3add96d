//! A capture effect in which stones swell and pop like bubbles, and then appear in the lid.
//!
//! An effect only says how a stone is at each moment. The window, the terminal and exported GIFs all
//! draw that. Play B1 to see it.

use std::{
    error::Error,
    time::{Duration, Instant},
};

use go_app::{App, Language, Library, Lineup};
use go_core::Terms;
use go_motion::{CaptureEffect, Flight, Rank};
use go_session::Command;

const SWELL: Duration = Duration::from_millis(700);
const APPEAR: Duration = Duration::from_millis(250);

#[derive(Debug)]
struct Pop;

/// Stones pop in turn, from the capturing move outward.
fn wait(rank: Rank) -> Duration {
    Duration::from_millis(300) + rank.delay(Duration::from_millis(150), Duration::from_secs(1))
}

impl CaptureEffect for Pop {
    fn duration(&self, rank: Rank) -> Duration {
        wait(rank) + SWELL + APPEAR
    }

    fn flight(&self, rank: Rank, elapsed: Duration) -> Flight {
        let (mut flight, elapsed) = (Flight::default(), elapsed.saturating_sub(wait(rank)));
        match elapsed.checked_sub(SWELL) {
            None => {
                let swell = elapsed.div_duration_f32(SWELL);
                flight.scale = 1.0 + 0.6 * swell;
                flight.opacity = 1.0 - swell.powi(3);
                flight.alarm = 1.0 - swell;
            }
            Some(since) => {
                flight.progress = 1.0;
                flight.scale = since.div_duration_f32(APPEAR);
            }
        }
        flight
    }
}

fn main() -> Result<(), Box<dyn Error>> {
    let mut app = App::new(Library::of_user(), Language::of_system());
    app.set_capture_effect(Pop);
    app.start(&Terms::default(), &Lineup::default(), None)?;
    for point in ["b2", "a1", "b3", "a2", "a4", "a3"] {
        app.send(Command::Place(point.parse()?), Instant::now());
    }
    go_render::run(app);
    Ok(())
}
