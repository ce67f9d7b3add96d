use go_core::Point;

/// What a person asks of a [`Match`](crate::Match).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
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
    /// Accepts the count for both players, which ends the game. The computer accepts only the dead
    /// stones that it agrees with.
    AcceptCount,
    /// Leaves the count to play on. The player who passed first moves. Under territory rules it
    /// takes an open border, an unsettled chain or [both players](Proposal::Resume), and if one
    /// side asks for it, the other moves first.
    Resume,
    /// Under territory rules, plays out the chains that are in dispute. That decides only which of
    /// them are dead, and the position is then counted as it stood.
    Prove,
    /// Stops the clocks (`true`) or restarts them (`false`). A move also restarts them.
    Pause(bool),
    /// Agrees to what the other side has proposed, if it is this.
    Agree(Proposal),
    /// Declines what the other side has proposed, or withdraws one's own proposal.
    Decline,
    /// Proposes another game, once this one is over.
    Rematch,
}

/// What one side may ask for, and the other must agree to. See [`Match::send_from`](crate::Match::send_from).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Proposal {
    /// To take back the asker's last move, and any reply to it.
    Undo,
    /// To stop the clocks.
    Pause,
    /// To end a cycle with a draw, or with no result.
    Draw,
    /// To end the game with the count as it stands.
    Count,
    /// To play again.
    Rematch,
    /// To leave a count by territory and play on, although nothing is open.
    Resume,
}

/// Whether a chain is alive or dead in the count.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fate {
    /// The chain stays on the board and counts for its owner.
    Alive,
    /// The chain is removed before counting.
    Dead,
}
