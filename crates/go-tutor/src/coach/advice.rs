use go_core::{Color, Point, PointSet};
use go_words::Language;

use crate::{Cause, Claim, Reason};

/// More neutral points than this are counted, not listed.
const LONGEST_LIST: u32 = 4;

/// One thing that a [`Coach`](crate::Coach) says, with what to mark on the board.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Advice {
    pub(super) topic: Topic,
    /// The player that the advice is for.
    pub(super) pupil: Color,
    pub(super) stones: PointSet,
    pub(super) points: PointSet,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Topic {
    /// The pupil's stones are in atari, and may or may not be able to escape.
    Atari(Escape),
    SelfAtari(Point),
    FilledEye,
    /// The pupil ran with stones that will be caught. A long enough chase is called a ladder.
    Chased {
        is_ladder: bool,
    },
    FirstLine,
    EarlyPass,
    OpenBorder,
    NeutralLeft,
    Hint(Merit),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Escape {
    Unsaid,
    ByCapturing(Point),
    None,
}

/// Why a hinted move is good.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Merit {
    Captures,
    /// It avoids what would be wrong with a pass.
    Avoids(Cause),
    FillsNeutral,
    /// Nothing is proved but that it is this many points better than a pass.
    IsWorth(u32),
    DidBest,
    Pass,
}

impl Advice {
    /// The stones that the advice is about.
    pub fn stones(&self) -> PointSet {
        self.stones
    }

    /// The other points that the advice is about, such as a last liberty or a hinted move.
    pub fn points(&self) -> PointSet {
        self.points
    }

    /// Whether its [stones](Advice::stones) are rather an area.
    pub fn is_about_area(&self) -> bool {
        matches!(self.topic, Topic::Hint(Merit::Avoids(cause)) if cause.is_about_area())
    }

    /// Whether the advice is a hint that was asked for.
    pub fn is_hint(&self) -> bool {
        matches!(self.topic, Topic::Hint(_))
    }

    /// What would be wrong with a pass, if a hint says so.
    pub fn reason(&self) -> Option<Reason> {
        let cause = match self.topic {
            Topic::Hint(Merit::Captures) => Cause::Capture,
            Topic::Hint(Merit::Avoids(cause)) => cause,
            _ => return None,
        };
        Some(Reason { cause, points: self.stones })
    }

    /// What a hint's reason says, if it gives one.
    pub fn claim(&self) -> Option<Claim> {
        match self.topic {
            Topic::Hint(Merit::Captures) => Some(Claim::Takes(self.stones)),
            Topic::Hint(Merit::Avoids(cause)) => {
                Some(Reason { cause, points: self.stones }.claim())
            }
            Topic::Hint(Merit::FillsNeutral) => Some(Claim::Neutral),
            _ => None,
        }
    }

    /// Whether the advice is about the person's last move, which they may want to take back.
    pub fn offers_undo(&self) -> bool {
        !matches!(self.topic, Topic::Hint(_) | Topic::Atari(_))
    }

    /// The headline, with no full stop.
    pub fn title(&self, language: Language) -> String {
        let stones = self.stones.len();
        match self.topic {
            Topic::Atari(_) => language.coach_atari(stones),
            Topic::SelfAtari(point) => language.coach_self_atari(point, stones),
            Topic::FilledEye => language.coach_filled_eye(self.points),
            Topic::Chased { is_ladder: true } => language.coach_ladder(),
            Topic::Chased { is_ladder: false } => language.coach_chased(),
            Topic::FirstLine => language.coach_first_line(),
            Topic::EarlyPass => language.coach_early_pass(),
            Topic::OpenBorder => language.coach_open_border(),
            Topic::NeutralLeft => language.coach_neutral_left(),
            Topic::Hint(Merit::Pass) => language.hint_pass(),
            Topic::Hint(_) => language.hint_at(self.points),
        }
    }

    /// The explanation.
    pub fn body(&self, language: Language) -> String {
        let stones = self.stones.len();
        let points = self.points;
        let color = self.pupil.opponent();
        match self.topic {
            Topic::Atari(escape) => {
                let danger = language.coach_atari_reason(stones, points, color);
                match escape {
                    Escape::Unsaid => danger,
                    Escape::ByCapturing(point) => {
                        format!("{danger} {}", language.coach_capture_instead(point))
                    }
                    Escape::None => format!("{danger} {}", language.coach_no_escape()),
                }
            }
            Topic::SelfAtari(_) => language.coach_self_atari_reason(stones, points, color),
            Topic::FilledEye => language.coach_filled_eye_reason(color),
            Topic::Chased { .. } => language.coach_chased_reason(color),
            Topic::FirstLine => language.coach_first_line_reason(),
            Topic::EarlyPass => language.coach_early_pass_reason(),
            Topic::OpenBorder => language.coach_open_border_reason(points),
            Topic::NeutralLeft if points.len() > LONGEST_LIST => {
                language.coach_many_neutral(points.len())
            }
            Topic::NeutralLeft => language.coach_neutral_reason(points.len(), points),
            Topic::Hint(Merit::Captures) => language.hint_captures(stones),
            Topic::Hint(Merit::Avoids(cause)) => {
                Reason { cause, points: self.stones }.as_merit(self.pupil, language)
            }
            Topic::Hint(Merit::FillsNeutral) => language.hint_neutral(),
            Topic::Hint(Merit::IsWorth(points)) => language.hint_worth(points),
            Topic::Hint(Merit::DidBest) => language.hint_did_best(),
            Topic::Hint(Merit::Pass) => language.hint_pass_reason(),
        }
    }
}
