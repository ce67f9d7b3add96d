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
    /// In the count, says what becomes of the chain on a point.
    Mark(Point, Fate),
    /// In the count, agrees to it for both players, which ends the game.
    AcceptCount,
    /// Leaves the count to play on. The player who passed first moves.
    Resume,
    /// Stops the clocks, or starts them again, which a move also does.
    Pause(bool),
}

/// What becomes of a chain in the count.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fate {
    /// It stays and counts for its owner.
    Alive,
    /// It leaves the board.
    Dead,
}
