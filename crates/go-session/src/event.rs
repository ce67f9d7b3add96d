use go_core::{Color, IllegalMove, MoveNumber, Outcome, Point, PointSet};

use crate::{Fate, PlayedMove, Proposal, SaveFailure};

/// Something that happened in a session. By the time that a front end sees it, it is in the
/// recording, or an [`Event::SaveFailed`] has come before it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Event {
    /// A move was made, or a replay went one move on.
    Played(PlayedMove),
    /// A move was taken back, or a replay went one move back.
    Undone(PlayedMove),
    /// The undo that came just before took back the moves from the first of these to the second.
    UndoneTogether(MoveNumber, MoveNumber),
    /// A replay went to the position after this move.
    Jumped(MoveNumber),
    /// A replay's record was changed, other than by a move or a deletion.
    Edited,
    /// A branch of this many nodes was deleted from a replay's record.
    Deleted(usize),
    /// A replay's move was replaced, inserted or taken out, and the later ones were kept.
    #[non_exhaustive]
    Corrected {
        /// The first later move that now captures other stones than it did.
        changed_capture: Option<MoveNumber>,
        /// The first later move that now lands on a stone, or has no liberty.
        broken_move: Option<MoveNumber>,
    },
    /// Black placed a handicap stone.
    HandicapPlaced(Point),
    /// Black took a handicap stone back.
    HandicapRemoved(Point),
    /// A command was refused, and changed nothing.
    Refused(Refusal),
    /// The same position has come about for the third time.
    DrawOffered,
    /// Both players have passed.
    CountOpened,
    /// A chain was marked in the count.
    Marked(PointSet, Fate),
    /// The players left the count to play on.
    Resumed,
    /// The players left the count to prove the fate of these stones.
    ProofBegun(PointSet),
    /// A proof is over, and the count is open again.
    Proved {
        /// The stones in dispute that were captured.
        dead: PointSet,
        /// Those that were not.
        alive: PointSet,
    },
    /// A person's time has become short on this move.
    TimeShort(Color),
    /// The clocks were stopped, or started again.
    Paused(bool),
    /// The game is over.
    Ended(Outcome),
    /// The recording has fallen behind. Play goes on, and saving is tried again.
    SaveFailed(SaveFailure),
    /// The recording has caught up after a failure.
    Saved,
    /// The computer player of this side gave no legal move. People now play that side.
    PlayerFailed(Color, PlayerFailure),
    /// This side has proposed something, which waits for the other.
    Proposed(Color, Proposal),
    /// This side has declined a proposal, or withdrawn its own.
    Declined(Color, Proposal),
    /// The count has changed since one side accepted it.
    AcceptanceWithdrawn,
    /// Both sides want to play again.
    RematchAgreed,
}

/// Why a computer player made no move.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum PlayerFailure {
    /// The player returned an error with this message.
    #[error("{0}")]
    Error(String),
    /// The player chose a move that was refused.
    #[error(transparent)]
    Refused(Refusal),
}

/// Why a command changed nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Refusal {
    /// The rules forbid the move.
    #[error(transparent)]
    Illegal(#[from] IllegalMove),
    /// The computer is to move.
    #[error("it is not your turn")]
    NotYourTurn,
    /// There is no move to take back.
    #[error("there is no move to take back")]
    NothingToUndo,
    /// No change has been taken back that could be made again.
    #[error("there is nothing to redo")]
    NothingToRedo,
    /// The root node cannot be deleted.
    #[error("the start of a game cannot be deleted")]
    NothingToDelete,
    /// The node that was to be corrected has no move.
    #[error("there is no move here")]
    NoMoveHere,
    /// There is no variation that this one could change places with.
    #[error("this variation cannot move that way")]
    NoVariation,
    /// Black has handicap stones left to place.
    #[error("the handicap stones come first")]
    HandicapFirst,
    /// A move was tried during the count.
    #[error("the count is open")]
    Counting,
    /// A counting command was given during play.
    #[error("the count opens after two passes")]
    NotCounting,
    /// The computer does not agree with the fate that these stones have been given.
    #[error("the computer disputes {0}")]
    Disputed(PointSet),
    /// Play was to go on under territory rules, with no open border and no unsettled chain.
    #[error("nothing is open, so a doubt is settled by a proof")]
    NothingOpen,
    /// A proof was asked for with no stones in dispute.
    #[error("no stones are in dispute")]
    NothingToProve,
    /// An empty point was marked dead or alive.
    #[error("there is no stone on {0}")]
    NoStone(Point),
    /// A draw was accepted that is not on offer.
    #[error("no draw is on offer")]
    NoDrawOffered,
    /// A game with no clock cannot be paused.
    #[error("the game has no clock")]
    NoClock,
    /// The game has ended.
    #[error("the game is over")]
    Over,
    /// The record has reached its size limit.
    #[error("the record is full")]
    RecordFull,
    /// A replay was asked for a move that it does not have.
    #[error("the moves run from 0 to {last}")]
    NoSuchMove {
        /// The last move that there is.
        last: MoveNumber,
    },
    /// An answer was given to something that the other side does not propose.
    #[error("there is nothing to answer")]
    NothingProposed,
    /// A rematch was proposed before the end.
    #[error("the game is not over")]
    NotOver,
    /// A watcher tried to take part.
    #[error("only the players can do that")]
    NotAPlayer,
    /// The command was meant for a position that has since changed.
    #[error("the position has changed")]
    Outdated,
}
