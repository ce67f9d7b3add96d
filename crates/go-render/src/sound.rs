//! What is heard.

#[cfg(any(feature = "sound", not(target_os = "linux")))]
mod speaker;

use std::time::Duration;

use bevy::prelude::*;
use go_assets::sounds;
use go_core::{Outcome, Victory};
use go_session::{Event, Refusal};

use crate::{Step, model::Model};

/// At the usual speed, when a stone meets the board.
const LANDING: Duration = Duration::from_millis(110);

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Sound {
    Stone,
    /// Of so many stones.
    Capture(u32),
    Refusal,
    Tick,
    Bell,
}

impl Sound {
    pub(crate) fn of(event: &Event) -> Vec<Sound> {
        match event {
            Event::Played(step) if !step.captured.is_empty() => {
                vec![Sound::Stone, Sound::Capture(step.captured.len())]
            }
            Event::Played(step) if step.play.action.point().is_some() => vec![Sound::Stone],
            Event::HandicapPlaced(_) => vec![Sound::Stone],
            Event::Refused(Refusal::Illegal(_)) => vec![Sound::Refusal],
            Event::TimeShort(_) | Event::Ended(Outcome::Win(_, Victory::Time)) => vec![Sound::Bell],
            _ => Vec::new(),
        }
    }

    fn file_and_delay(self, to_lid: Duration) -> (&'static [u8], Duration) {
        match self {
            Sound::Stone => (sounds::STONE, LANDING),
            Sound::Capture(..=1) => (sounds::CAPTURE_ONE, to_lid),
            Sound::Capture(2..=5) => (sounds::CAPTURE_FEW, to_lid),
            Sound::Capture(_) => (sounds::CAPTURE_MANY, to_lid),
            Sound::Refusal => (sounds::REFUSAL, Duration::ZERO),
            Sound::Tick => (sounds::TICK, Duration::ZERO),
            Sound::Bell => (sounds::BELL, Duration::ZERO),
        }
    }
}

/// Whether this build can make any sound.
pub(crate) const IS_BUILT: bool = cfg!(any(feature = "sound", not(target_os = "linux")));

#[cfg(not(any(feature = "sound", not(target_os = "linux"))))]
mod speaker {
    #[derive(Default)]
    pub(super) struct Speaker;

    impl Speaker {
        pub(super) fn play(&mut self, _: &'static [u8], _: f32, _: std::time::Duration) {}
    }
}

pub(crate) fn plugin(app: &mut App) {
    app.add_systems(Update, play_sounds.in_set(Step::Draw));
}

fn play_sounds(mut model: ResMut<Model>, mut speaker: Local<speaker::Speaker>) {
    let mut sounds = std::mem::take(&mut model.bypass_change_detection().sounds);
    // A burst of moves in one frame is one stone, not a bang.
    sounds.dedup();
    let settings = model.app.settings();
    let to_lid = model.scene.time_to_lid().unwrap_or(Duration::from_secs(1));
    // Loudness is heard roughly as the root of the level.
    let level = (f32::from(settings.volume) / 100.0).powi(2);
    for (file, delay) in
        sounds.into_iter().take(4).filter(|_| level > 0.0).map(|it| it.file_and_delay(to_lid))
    {
        speaker.play(
            file,
            level,
            settings.animation.rate().map_or(delay / 8, |rate| delay.div_f32(rate)),
        );
    }
}
