use go_core::Point;

/// What a person asks of a [`Match`](crate::Match).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Command {
    /// Puts down a stone: a move, or a freely placed handicap stone.
    Place(Point),
    /// Passes. Two passes in a row open the count.
    Pass,
    /// Takes back the last move; against the computer, back to the person's last turn.
    Undo,
    /// Gives up, for the player whose turn it is; against the computer, for the person.
    Resign,
    /// Accepts the draw that a cycle offers.
    AcceptDraw,
    /// During the count, marks the chain on a point as alive or dead.
    Mark(Point, Fate),
    /// Accepts the count for both players, which ends the game.
    AcceptCount,
    /// Leaves the count to play on. The player who passed first moves.
    Resume,
    /// Stops the clocks (`true`) or restarts them (`false`). A move also restarts them.
    Pause(bool),
}

/// Whether a chain is alive or dead in the count.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fate {
    /// The chain stays on the board and counts for its owner.
    Alive,
    /// The chain is removed before counting.
    Dead,
}
