//! What is heard of a game, in any front end that can make a sound.

use std::time::Duration;

use go_assets::sounds;
use go_core::{Outcome, Victory};
use go_motion::Occasion;
use go_session::{Event, Phase, Refusal, View};

/// At the usual speed, when a stone meets the board.
const LANDING: Duration = Duration::from_millis(110);
/// The last seconds of a clock, which tick.
const COUNTDOWN: u64 = 5;

/// One of the game's sounds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sound {
    /// A stone is put down.
    Stone,
    /// One stone falls into a lid.
    CaptureOne,
    /// A few do.
    CaptureFew,
    /// Many do.
    CaptureMany,
    /// A move is refused.
    Refusal,
    /// One of a clock's last seconds passes.
    Tick,
    /// Time is short, or has run out.
    Bell,
    /// A problem is solved.
    Solved,
    /// A game is won, or a lesson finished.
    Fanfare,
    /// A game ends in any other way.
    Closing,
}

impl Sound {
    /// All of them.
    pub const ALL: [Sound; 10] = {
        use Sound::*;
        [Stone, CaptureOne, CaptureFew, CaptureMany, Refusal, Tick, Bell, Solved, Fanfare, Closing]
    };

    /// The name of its file.
    pub fn name(self) -> &'static str {
        match self {
            Sound::Stone => "stone.wav",
            Sound::CaptureOne => "capture-one.wav",
            Sound::CaptureFew => "capture-few.wav",
            Sound::CaptureMany => "capture-many.wav",
            Sound::Refusal => "refusal.wav",
            Sound::Tick => "tick.wav",
            Sound::Bell => "bell.wav",
            Sound::Solved => "solved.wav",
            Sound::Fanfare => "fanfare.wav",
            Sound::Closing => "closing.wav",
        }
    }

    /// The sounds that an event makes.
    pub fn of(event: &Event) -> Vec<Sound> {
        match event {
            Event::Played(step) if step.play.action.point().is_some() => {
                match step.captured.len() {
                    0 => vec![Sound::Stone],
                    1 => vec![Sound::Stone, Sound::CaptureOne],
                    2..=5 => vec![Sound::Stone, Sound::CaptureFew],
                    _ => vec![Sound::Stone, Sound::CaptureMany],
                }
            }
            Event::HandicapPlaced(_) => vec![Sound::Stone],
            Event::Refused(Refusal::Illegal(_)) => vec![Sound::Refusal],
            Event::TimeShort(_) | Event::Ended(Outcome::Win(_, Victory::Time)) => vec![Sound::Bell],
            _ => Vec::new(),
        }
    }

    /// The sound of an announcement.
    pub fn marking(occasion: Occasion) -> Sound {
        match occasion {
            Occasion::Solved => Sound::Solved,
            Occasion::Ended => Sound::Closing,
            _ => Sound::Fanfare,
        }
    }

    /// The seconds that the person to move has left, once each of them ticks.
    pub fn countdown(view: &View<'_>) -> Option<u64> {
        if view.phase() != Phase::Playing || view.is_paused() {
            return None;
        }
        let clock = view.clocks()?[view.position().to_move()];
        Some(clock.seconds_shown()).filter(|&seconds| clock.is_short() && seconds <= COUNTDOWN)
    }

    /// Its usual WAV file.
    pub fn file(self) -> &'static [u8] {
        match self {
            Sound::Stone => sounds::STONE,
            Sound::CaptureOne => sounds::CAPTURE_ONE,
            Sound::CaptureFew => sounds::CAPTURE_FEW,
            Sound::CaptureMany => sounds::CAPTURE_MANY,
            Sound::Refusal => sounds::REFUSAL,
            Sound::Tick => sounds::TICK,
            Sound::Bell => sounds::BELL,
            Sound::Solved => sounds::SOLVED,
            Sound::Fanfare => sounds::FANFARE,
            Sound::Closing => sounds::CLOSING,
        }
    }

    /// How long after its event it is heard, if the first captured stone takes `to_lid` to get there.
    pub fn delay(self, to_lid: Option<Duration>) -> Duration {
        match self {
            Sound::Stone => LANDING,
            Sound::CaptureOne | Sound::CaptureFew | Sound::CaptureMany => {
                to_lid.unwrap_or(Duration::from_secs(1))
            }
            Sound::Refusal | Sound::Tick | Sound::Bell => Duration::ZERO,
            Sound::Solved | Sound::Fanfare | Sound::Closing => 2 * LANDING,
        }
    }
}
