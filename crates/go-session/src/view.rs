use go_core::{
    Board, Count, Details, IllegalMove, MainLine, Move, MoveNumber, NodeId, Outcome, Point,
    PointSet, Position, Timeline,
};

use crate::{Command, Fate, Refusal, SaveFailure};

/// Everything that a front end shows of a match or a replay.
#[derive(Clone, Copy, Debug)]
pub struct View<'a> {
    pub(crate) timeline: &'a Timeline,
    pub(crate) line: &'a MainLine,
    pub(crate) number: MoveNumber,
    pub(crate) position: &'a Position,
    pub(crate) phase: Phase,
    pub(crate) count: Option<&'a Count>,
    pub(crate) can_undo: bool,
    pub(crate) save_failure: Option<&'a SaveFailure>,
}

/// What a session is waiting for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Phase {
    /// Black has this many handicap stones left to place.
    PlacingHandicap(u32),
    /// A person's move.
    Playing,
    /// A person's move, or their acceptance of a draw.
    DrawOffered,
    /// The computer's move.
    Thinking,
    /// The players' agreement on the dead stones.
    Counting,
    /// Nothing: the game has ended, or a replay shows its end.
    Over(Outcome),
    /// A replay's next step.
    Replaying,
}

/// One move, with what it did.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Step {
    /// Its number.
    pub number: MoveNumber,
    /// Who did what.
    pub play: Move,
    /// The stones that it captured.
    pub captured: PointSet,
}

impl<'a> View<'a> {
    /// The names, the terms and the result.
    pub fn details(&self) -> &'a Details {
        self.timeline.record().details()
    }

    /// The position to show.
    pub fn position(&self) -> &'a Position {
        self.position
    }

    /// What the session is waiting for.
    pub fn phase(&self) -> Phase {
        self.phase
    }

    /// The move after which the position stands.
    pub fn number(&self) -> MoveNumber {
        self.number
    }

    /// The last move of the game so far. Only a replay shows an earlier one.
    pub fn last_number(&self) -> MoveNumber {
        self.line.last_move()
    }

    /// Any move of the game.
    pub fn step(&self, number: MoveNumber) -> Option<Step> {
        let node = &self.timeline.record()[self.line.node_of(number)?];
        let captured = node.apply_to(&mut self.timeline.position(node.parent()?));
        Some(Step { number, play: node.play()?, captured })
    }

    /// The move that led to the position.
    pub fn last_step(&self) -> Option<Step> {
        self.step(self.number)
    }

    /// The comment on the position, which may be empty.
    pub fn comment(&self) -> &'a str {
        let record = self.timeline.record();
        let own = record[self.line.node_of(self.number).unwrap_or(NodeId::ROOT)].comment();
        if own.is_empty() { record[self.line.node_after(self.number)].comment() } else { own }
    }

    /// The count that is open, or that ended the game.
    pub fn count(&self) -> Option<&'a Count> {
        self.count
    }

    /// The count of this position, if the chains on the points of `dead` were dead.
    ///
    /// # Errors
    ///
    /// If one of the points has no stone.
    pub fn count_without(&self, dead: PointSet) -> Result<Count, Refusal> {
        let board = self.position.board();
        let chains = dead.iter().try_fold(PointSet::EMPTY, |chains, point| {
            Ok::<_, Refusal>(chains | chain_at(board, point)?)
        })?;
        Ok(Count::new(board, chains, self.details()))
    }

    /// Whether [`Command::Undo`] would take something back.
    pub fn can_undo(&self) -> bool {
        self.can_undo
    }

    /// Why the match is not saved, if it is not.
    pub fn save_failure(&self) -> Option<&'a SaveFailure> {
        self.save_failure
    }

    /// What a click on `point` asks for now, if anything. The rules may still refuse it.
    pub fn command_at(&self, point: Point) -> Option<Command> {
        match (self.phase, self.count) {
            (Phase::PlacingHandicap(_) | Phase::Playing | Phase::DrawOffered, _) => {
                Some(Command::Place(point))
            }
            (Phase::Counting, Some(count)) if self.position.board().get(point).is_some() => {
                Some(Command::Mark(
                    point,
                    if count.dead().contains(point) { Fate::Alive } else { Fate::Dead },
                ))
            }
            _ => None,
        }
    }
}

pub(crate) fn chain_at(board: &Board, point: Point) -> Result<PointSet, Refusal> {
    match board.get(point) {
        Some(_) => Ok(board.chain(point)),
        None if board.size().contains(point) => Err(Refusal::NoStone(point)),
        None => Err(IllegalMove::OffBoard { point, size: board.size() }.into()),
    }
}

/// The count that the players agreed on at the end of the main line, if they did.
pub(crate) fn agreed_count(timeline: &Timeline, line: &MainLine) -> Option<Count> {
    let (record, position) = (timeline.record(), timeline.position(line.end()));
    let dead = record[line.end()].dead_stones(position.board())?;
    Some(Count::new(position.board(), dead, record.details()))
}
