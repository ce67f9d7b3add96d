use std::{fmt::Debug, time::Duration};

use crate::ease;

/// How a captured stone gets from the board to its captor's lid.
pub trait CaptureEffect: Debug + Send + Sync {
    /// How long the stone takes, from the moment of the capturing move.
    fn duration(&self, rank: Rank) -> Duration;

    /// The stone's state after `elapsed`, which is less than its duration.
    fn flight(&self, rank: Rank, elapsed: Duration) -> Flight;
}

/// A stone's place among those that one move captures, nearest to that move first.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Rank {
    /// The stone's place in the order, from 0.
    pub index: u32,
    /// How many stones the move captures.
    pub among: u32,
}

impl Rank {
    /// The ranks of `among` captured stones, in order.
    pub fn all(among: u32) -> impl Iterator<Item = Rank> {
        (0..among).map(move |index| Rank { index, among })
    }

    /// How long this stone waits for those before it: `gap` for each, but `longest` at most.
    pub fn delay(self, gap: Duration, longest: Duration) -> Duration {
        gap.min(longest / self.among) * self.index
    }
}

/// The part of a [`Pose`](crate::Pose) that an effect decides. The default is at rest on the board.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Flight {
    /// How far the stone has gone, from 0 on the board to 1 in the lid.
    pub progress: f32,
    /// How high the stone is, from 0 to 1.
    pub lift: f32,
    /// How far to the right it is shaken, in cells.
    pub sway: f32,
    /// How strongly it is shown to have no liberty, from 0 to 1.
    pub alarm: f32,
    /// The stone's opacity, from 0 (invisible) to 1 (solid).
    pub opacity: f32,
    /// The stone's size, as a fraction of its usual size.
    pub scale: f32,
}

impl Default for Flight {
    fn default() -> Flight {
        Flight { progress: 0.0, lift: 0.0, sway: 0.0, alarm: 0.0, opacity: 1.0, scale: 1.0 }
    }
}

/// The chain shudders, shown to have no liberty, then lifts stone by stone and arcs to the lid.
#[derive(Clone, Copy, Debug, Default)]
pub struct ArcToLid;

impl ArcToLid {
    /// The delay that lets the capturing stone land first.
    const WAIT: Duration = Duration::from_millis(120);
    const SHUDDER: Duration = Duration::from_millis(520);
    const ARC: Duration = Duration::from_millis(700);

    fn take_off(rank: Rank) -> Duration {
        ArcToLid::WAIT
            + ArcToLid::SHUDDER
            + rank.delay(Duration::from_millis(110), Duration::from_millis(900))
    }
}

impl CaptureEffect for ArcToLid {
    fn duration(&self, rank: Rank) -> Duration {
        ArcToLid::take_off(rank) + ArcToLid::ARC
    }

    fn flight(&self, rank: Rank, elapsed: Duration) -> Flight {
        let shudder = ease::share(elapsed.saturating_sub(ArcToLid::WAIT), ArcToLid::SHUDDER);
        let arc = ease::share(elapsed.saturating_sub(ArcToLid::take_off(rank)), ArcToLid::ARC);
        Flight {
            progress: ease::in_and_out(arc),
            lift: ease::hump(arc),
            sway: 0.05 * ease::shake(shudder, 3.0),
            alarm: (shudder * 5.0).min(1.0) * (1.0 - arc * 6.0).max(0.0),
            ..Flight::default()
        }
    }
}
