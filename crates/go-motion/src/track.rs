use std::time::Duration;

use crate::{Pose, Spot};

/// The longest time between two keyframes.
const STEP: Duration = Duration::from_millis(25);
/// An effect may last any time, and its keyframes still have to be sent somewhere.
const MOST_STEPS: u32 = 200;

/// One stone's whole motion, for a front end that cannot ask for each frame.
#[derive(Clone, Debug, PartialEq)]
pub struct Track {
    /// Where the stone will rest. Until the track ends, it is not drawn there.
    pub destination: Option<Spot>,
    /// How long it takes.
    pub duration: Duration,
    /// Poses at even times, from the start to the end. There are at least two.
    pub keyframes: Vec<Pose>,
}

impl Track {
    pub(crate) fn sampled(
        destination: Option<Spot>,
        duration: Duration,
        pose: impl Fn(Duration) -> Option<Pose>,
    ) -> Track {
        let steps = (duration.div_duration_f32(STEP).ceil() as u32).clamp(1, MOST_STEPS);
        // An effect is never asked about the moment at which it has ended.
        let last = duration.saturating_sub(Duration::from_micros(1));
        let keyframes = (0..=steps).filter_map(|step| pose(last * step / steps)).collect();
        Track { destination, duration, keyframes }
    }
}
