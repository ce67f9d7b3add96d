//! Keyframes for an announcement.

use go_app::{Announcement, Sound};
use go_motion::{Celebration, Flourish, Occasion};
use serde::Serialize;

use super::board::thousandths;

const KEYFRAMES: u32 = 24;

/// It is played once, when it first appears on a screen. Numbers in keyframes are in thousandths.
#[derive(Clone, Debug, Serialize)]
pub(crate) struct Cheer {
    headline: String,
    detail: String,
    /// Whether its words are small, and at the board's edge.
    is_slight: bool,
    /// The point that the sparks start from, if that is not the middle.
    point: Option<String>,
    sound: &'static str,
    milliseconds: u32,
    /// The opacity and the scale of the words.
    keyframes: Vec<[i16; 2]>,
    /// Each one's colour, and how far right and down it is, its diameter and its opacity.
    sparks: Vec<([u8; 3], Vec<[i16; 4]>)>,
}

impl Cheer {
    pub(crate) fn of(announcement: Announcement, celebration: &dyn Celebration) -> Cheer {
        let Announcement { occasion, headline, detail, point, .. } = announcement;
        let duration = celebration.duration(occasion);
        let poses: Vec<Flourish> = (0..=KEYFRAMES)
            .map(|step| celebration.flourish(occasion, duration * step / KEYFRAMES))
            .collect();
        let mut sparks: Vec<_> = poses[0].sparks.iter().map(|it| (it.color, Vec::new())).collect();
        for pose in &poses {
            for ((_, keyframes), it) in sparks.iter_mut().zip(&pose.sparks) {
                keyframes
                    .push([it.offset[0], it.offset[1], it.diameter, it.opacity].map(thousandths));
            }
        }
        Cheer {
            headline,
            detail,
            is_slight: occasion == Occasion::Solved,
            point: point.map(|it| it.to_string()),
            sound: Sound::marking(occasion).name(),
            milliseconds: duration.as_millis() as u32,
            keyframes: poses.iter().map(|it| [it.opacity, it.scale].map(thousandths)).collect(),
            sparks,
        }
    }
}
