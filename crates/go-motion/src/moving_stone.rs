use std::time::Duration;

use go_core::{Color, Point};

use crate::{CaptureEffect, Pose, Rank, Spot, ease};

const DROP: Duration = Duration::from_millis(260);
const TAKE_AWAY: Duration = Duration::from_millis(180);
const RETURN: Duration = Duration::from_millis(520);

/// One stone in motion.
#[derive(Clone, Copy, Debug)]
pub(crate) struct MovingStone {
    pub(crate) color: Color,
    pub(crate) point: Point,
    pub(crate) motion: Motion,
    pub(crate) since: Duration,
}

#[derive(Clone, Copy, Debug)]
pub(crate) enum Motion {
    /// Falls onto its point and settles.
    Dropped,
    /// Lifts off its point and fades.
    TakenAway,
    /// Goes from its point to a lid.
    Captured { lid: Spot, rank: Rank },
    /// Comes back from a lid to its point.
    Freed { lid: Spot, rank: Rank },
}

impl MovingStone {
    /// Where the stone will rest. Until it does, it is not drawn there.
    pub(crate) fn destination(&self) -> Option<Spot> {
        match self.motion {
            Motion::Dropped | Motion::Freed { .. } => Some(Spot::Board(self.point)),
            Motion::Captured { lid, .. } => Some(lid),
            Motion::TakenAway => None,
        }
    }

    pub(crate) fn end(&self, effect: &dyn CaptureEffect) -> Duration {
        self.since
            + match self.motion {
                Motion::Dropped => DROP,
                Motion::TakenAway => TAKE_AWAY,
                Motion::Captured { rank, .. } => effect.duration(rank),
                Motion::Freed { rank, .. } => return_delay(rank) + RETURN,
            }
    }

    pub(crate) fn pose(&self, now: Duration, effect: &dyn CaptureEffect) -> Pose {
        let elapsed = now.saturating_sub(self.since);
        let rest = Pose::resting(self.color, Spot::Board(self.point));
        match self.motion {
            Motion::Dropped => {
                const LANDING: f32 = 0.5;
                let t = ease::share(elapsed, DROP);
                let fall = (t / LANDING).min(1.0);
                let bounce = ((t - LANDING) / (1.0 - LANDING)).max(0.0);
                let lift = 0.8 * (1.0 - fall * fall) + 0.09 * ease::hump(bounce);
                Pose { lift, opacity: (0.5 + fall).min(1.0), ..rest }
            }
            Motion::TakenAway => {
                let t = ease::share(elapsed, TAKE_AWAY);
                Pose { lift: 0.7 * ease::out(t), opacity: 1.0 - t, ..rest }
            }
            Motion::Captured { lid, rank } => {
                let flight = effect.flight(rank, elapsed);
                Pose {
                    to: lid,
                    progress: flight.progress,
                    lift: flight.lift,
                    sway: flight.sway,
                    alarm: flight.alarm,
                    opacity: flight.opacity,
                    scale: flight.scale,
                    ..rest
                }
            }
            Motion::Freed { lid, rank } => {
                let t = ease::share(elapsed.saturating_sub(return_delay(rank)), RETURN);
                Pose { to: lid, progress: 1.0 - ease::in_and_out(t), lift: ease::hump(t), ..rest }
            }
        }
    }
}

fn return_delay(rank: Rank) -> Duration {
    rank.delay(Duration::from_millis(60), Duration::from_millis(400))
}
