//! What is heard.

#[cfg(any(feature = "sound", not(target_os = "linux")))]
mod speaker;

use std::time::Duration;

use go_assets::sounds;
use go_core::{Outcome, Victory};
use go_session::{Event, Refusal};

use super::{Scene, Updated};
use crate::prelude::*;

/// At the usual speed, when a stone meets the board.
const LANDING: Duration = Duration::from_millis(110);
/// The last seconds of a clock, which tick.
const COUNTDOWN: u64 = 5;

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

pub(super) fn plugin(app: &mut App) {
    app.add_message::<Sound>()
        .add_systems(Update, (count_down, play_sounds).chain().in_set(WeiqiSystems::Draw))
        .add_observer(|update: On<Updated>, mut sounds: MessageWriter<Sound>| {
            sounds.write_batch(update.events.iter().flat_map(Sound::of));
        })
        .add_observer(|intent: On<Intent>, mut sounds: MessageWriter<Sound>| {
            if let Intent::Act(UserAction::Set(Setting::Volume, _)) = intent.event() {
                sounds.write(Sound::Stone);
            }
        });
}

#[derive(Message, Clone, Copy, Debug, PartialEq)]
pub(crate) enum Sound {
    Stone,
    /// The capture of this many stones.
    Capture(u32),
    Refusal,
    Tick,
    Bell,
}

impl Sound {
    fn of(event: &Event) -> Vec<Sound> {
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

fn count_down(
    app: Res<Controller>,
    mut sounds: MessageWriter<Sound>,
    mut shown: Local<Option<u64>>,
) {
    let view = app.view().filter(|it| it.phase() == Phase::Playing && !it.is_paused());
    let clock = view.and_then(|it| Some(it.clocks()?[it.position().to_move()]));
    let seconds = clock.filter(|it| it.is_short()).map(|it| it.seconds_shown());
    if std::mem::replace(&mut *shown, seconds) != seconds
        && seconds.is_some_and(|it| it <= COUNTDOWN)
    {
        sounds.write(Sound::Tick);
    }
}

fn play_sounds(
    app: Res<Controller>,
    scene: Res<Scene>,
    mut sounds: MessageReader<Sound>,
    mut speaker: Local<speaker::Speaker>,
) {
    let mut sounds: Vec<_> = sounds.read().collect();
    // A burst of moves in one frame should sound like one stone, not a bang.
    sounds.dedup();
    let settings = app.settings();
    // Loudness is heard roughly as the root of the level.
    let level = (f32::from(settings.volume) / 100.0).powi(2);
    for sound in sounds.into_iter().take(4).filter(|_| level > 0.0) {
        let (file, delay) =
            sound.file_and_delay(scene.time_to_lid().unwrap_or(Duration::from_secs(1)));
        speaker.play(
            file,
            level,
            settings.animation.rate().map_or(delay / 8, |rate| delay.div_f32(rate)),
        );
    }
}
