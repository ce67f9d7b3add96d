#![doc = include_str!("../README.md")]

/// Declares an error that holds nothing, with the format arguments of its message.
macro_rules! unit_error {
    ($(#[$doc:meta])* $Name:ident: $($message:tt)+) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        #[non_exhaustive]
        pub struct $Name;

        impl std::fmt::Display for $Name {
            fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                write!(f, $($message)+)
            }
        }

        impl std::error::Error for $Name {}
    };
}

mod board;
mod clock;
mod color;
mod count;
mod game;
mod handicap;
mod judge;
mod moves;
mod outcome;
mod player;
mod point;
mod point_set;
mod position;
mod record;
mod rules;
mod score;
mod seki;
#[cfg(feature = "serde")]
mod serde_impls;
mod size;
mod terms;
mod time_control;
mod timeline;

pub use board::{Board, ParseBoardError};
pub use clock::{Clock, TimeLeft, Timing};
pub use color::{ByColor, Color};
pub use count::{Count, Tally};
pub use game::{Game, IllegalMove};
pub use handicap::{Handicap, Placement};
pub use judge::{Candidate, Chance, Fates, Judge, Judgement, Ownership};
pub use moves::{Action, Move, MoveNumber};
pub use outcome::{Outcome, ParseOutcomeError, Victory};
pub use player::{BoxError, Cancellation, Focus, Later, Player, Reply, Request};
pub use point::{ParsePointError, Point};
pub use point_set::PointSet;
pub use position::Position;
pub use record::{
    Detail, Details, Drawing, Edit, EditError, Fault, Field, Irregularity, Line, Mark, Node,
    NodeId, Note, Property, Record, Setup, Stroke, Symbol, Transform,
};
pub use rules::{KoRule, ParseRulesError, Rules, Scoring};
pub use score::{ParseScoreError, Score};
pub use size::{Size, SizeError};
pub use terms::{Terms, TermsError};
pub use time_control::{Overtime, ParseTimeControlError, TimeControl};
pub use timeline::Timeline;
