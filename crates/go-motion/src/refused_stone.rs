use std::time::Duration;

use go_core::{Color, Point};

use crate::{Pose, Spot, ease};

const SHAKE: Duration = Duration::from_millis(480);

/// A refused stone, which shakes over its point and stays as a ghost while the reason is shown.
#[derive(Clone, Copy, Debug)]
pub struct RefusedStone {
    color: Color,
    point: Point,
    since: Duration,
}

impl RefusedStone {
    /// A stone that is refused at `now`.
    pub fn new(color: Color, point: Point, now: Duration) -> RefusedStone {
        RefusedStone { color, point, since: now }
    }

    /// Whether the pose will still change.
    pub fn is_moving(&self, now: Duration) -> bool {
        now < self.since + SHAKE
    }

    /// The stone at `now`.
    pub fn pose(&self, now: Duration) -> Pose {
        let t = ease::share(now.saturating_sub(self.since), SHAKE);
        Pose {
            sway: 0.16 * ease::shake(t, 3.0),
            opacity: 0.9 - 0.45 * t * t,
            alarm: (t * 4.0).min(1.0),
            ..Pose::resting(self.color, Spot::Board(self.point))
        }
    }
}
