use std::{f32::consts::TAU, fmt::Debug, time::Duration};

use crate::{ease, pose::noise};

/// Something to announce on the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Occasion {
    /// The person has won a game.
    Won,
    /// A game has ended in any other way.
    Ended,
    /// They have solved a problem, or a step of a lesson.
    Solved,
    /// They have finished a lesson, or a set of problems.
    Finished,
    /// They have reached a rank for the first time.
    Promoted,
}

/// How an [`Occasion`] is marked: how its words come and go, and what flies around them.
pub trait Celebration: Debug + Send + Sync {
    /// How long it lasts.
    fn duration(&self, occasion: Occasion) -> Duration;

    /// Its pose after `elapsed`, which is at most its duration. Each pose of one occasion must have
    /// the same sparks in the same order.
    fn flourish(&self, occasion: Occasion, elapsed: Duration) -> Flourish;
}

/// One moment of a [`Celebration`]. The default has the words at rest, and nothing else.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Flourish {
    /// The opacity of the words, from 0 to 1.
    pub opacity: f32,
    /// Their size, as a fraction of the usual.
    pub scale: f32,
    /// What is in the air.
    pub sparks: Vec<Spark>,
}

/// A small disc. Lengths are in widths of the board.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Spark {
    /// How far right and down it is from the move that is celebrated, or from the board's middle.
    pub offset: [f32; 2],
    /// Its diameter.
    pub diameter: f32,
    /// From 0 to 1.
    pub opacity: f32,
    /// Its red, green and blue.
    pub color: [u8; 3],
}

/// The words spring up, and bursts of colour fall past them. A loss has only the words.
#[derive(Clone, Copy, Debug, Default)]
pub struct Confetti;

const COLORS: [[u8; 3]; 5] =
    [[255, 214, 64], [240, 84, 110], [64, 160, 255], [255, 255, 255], [60, 200, 150]];
const ENTRANCE: Duration = Duration::from_millis(320);
const EXIT: Duration = Duration::from_millis(350);
const BURSTS_APART: Duration = Duration::from_millis(380);
const SPARKS_A_BURST: u32 = 22;

impl Default for Flourish {
    fn default() -> Flourish {
        Flourish { opacity: 1.0, scale: 1.0, sparks: Vec::new() }
    }
}

impl Celebration for Confetti {
    fn duration(&self, occasion: Occasion) -> Duration {
        Duration::from_millis(match occasion {
            Occasion::Solved => 1300,
            Occasion::Finished => 2800,
            Occasion::Won | Occasion::Ended | Occasion::Promoted => 4000,
        })
    }

    fn flourish(&self, occasion: Occasion, elapsed: Duration) -> Flourish {
        let (bursts, reach, life) = match occasion {
            Occasion::Ended => (0, 0.0, 0),
            Occasion::Solved => (1, 0.15, 900),
            Occasion::Finished => (2, 0.32, 1900),
            Occasion::Won => (4, 0.34, 2300),
            Occasion::Promoted => (5, 0.34, 2300),
        };
        let spark = |index: u32| {
            let burst = index / SPARKS_A_BURST;
            let age = elapsed.saturating_sub(BURSTS_APART * burst);
            spark(index, burst, reach, ease::share(age, Duration::from_millis(life)))
        };
        let entered = ease::share(elapsed, ENTRANCE);
        let spring = if occasion == Occasion::Ended { 0.0 } else { 0.22 * ease::hump(entered) };
        Flourish {
            opacity: ease::out(entered)
                * ease::share(self.duration(occasion).saturating_sub(elapsed), EXIT),
            scale: 0.7 + 0.3 * ease::out(entered) + spring,
            sparks: (0..bursts * SPARKS_A_BURST).map(spark).collect(),
        }
    }
}

/// The first burst is in the middle, and the others on each side in turn. `age` goes from 0 to 1.
fn spark(index: u32, burst: u32, reach: f32, age: f32) -> Spark {
    let [x, y] = match burst {
        0 => [0.0, 0.0],
        _ => [if burst % 2 == 1 { -0.2 } else { 0.2 }, 0.06 * burst as f32 - 0.26],
    };
    let (sin, cos) = (TAU * (index as f32 + 0.4 * noise(index)) / SPARKS_A_BURST as f32).sin_cos();
    let way = reach * (0.65 + 0.3 * noise(!index)) * ease::out(age);
    Spark {
        offset: [x + way * cos, y + way * sin + 0.5 * reach * age * age],
        diameter: 0.016 + 0.003 * (index % 3) as f32,
        opacity: (age * 20.0).min(1.0) * (1.0 - age.powi(4)),
        color: COLORS[index as usize % COLORS.len()],
    }
}

#[test]
fn every_occasion_starts_and_ends_unseen_and_keeps_its_sparks() {
    use Occasion::*;
    for occasion in [Won, Ended, Solved, Finished, Promoted] {
        let [first, middle, last] = [0.0, 0.5, 1.0]
            .map(|share| Confetti.flourish(occasion, Confetti.duration(occasion).mul_f32(share)));
        for edge in [first, last] {
            assert!(edge.opacity < 0.001 && edge.sparks.iter().all(|it| it.opacity == 0.0));
            assert_eq!(edge.sparks.len(), middle.sparks.len());
        }
        assert_eq!((middle.opacity, middle.scale), (1.0, 1.0));
        assert_eq!(middle.sparks.iter().any(|it| it.opacity > 0.5), occasion != Ended);
    }
}
