use go_core::{
    Board, ByColor, Clock, Color, Count, Details, Drawing, Game, IllegalMove, Line, Mark, Move,
    MoveNumber, NodeId, Outcome, Point, PointSet, Position, Record, Request, Rules, Timeline,
    Victory,
};

use crate::{Command, Fate, Proposal, Refusal, SaveFailure};

/// Everything that a front end shows of a match or a replay.
#[derive(Clone, Copy, Debug)]
pub struct View<'a> {
    pub(crate) timeline: &'a Timeline,
    pub(crate) details: &'a Details,
    pub(crate) line: &'a Line,
    pub(crate) node: NodeId,
    pub(crate) number: MoveNumber,
    pub(crate) position: &'a Position,
    /// In a match, the game that leads to the position.
    pub(crate) game: Option<&'a Game>,
    pub(crate) phase: Phase,
    pub(crate) count: Option<&'a Count>,
    pub(crate) can_undo: bool,
    pub(crate) save_failure: Option<&'a SaveFailure>,
    pub(crate) clocks: Option<ByColor<Clock>>,
    pub(crate) is_paused: bool,
    pub(crate) proposal: Option<(Color, Proposal)>,
    pub(crate) moves_to_undo: usize,
    pub(crate) objection: PointSet,
    pub(crate) unsettled: PointSet,
    pub(crate) provable: PointSet,
    pub(crate) being_proved: PointSet,
    pub(crate) may_resume: bool,
    pub(crate) has_lifted_dead: bool,
}

/// What a session is waiting for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    /// Black has this many handicap stones left to place.
    PlacingHandicap(u32),
    /// A person is to move.
    Playing,
    /// A person is to move, and may accept a draw instead; where territory is counted, no result.
    DrawOffered,
    /// The computer is to move.
    Thinking,
    /// Both players have passed, and the judge is finding the dead stones.
    Judging,
    /// The players are to agree on the dead stones.
    Counting,
    /// The game has ended, or a replay shows its end.
    Over(Outcome),
    /// A replay shows a position that has no result.
    Replaying,
}

/// A move that was played, with its number and its captures.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct PlayedMove {
    /// The move's number.
    pub number: MoveNumber,
    /// The player and their action.
    pub play: Move,
    /// The stones that it captured.
    pub captured: PointSet,
}

impl<'a> View<'a> {
    /// The names, the terms and the result, as they hold for the line that is shown.
    pub fn details(&self) -> &'a Details {
        self.details
    }

    /// The position to show.
    pub fn position(&self) -> &'a Position {
        self.position
    }

    /// The stones to draw, on the board and in the lids. They are those of the position, until an
    /// accepted count has sent the dead ones to the lids.
    pub fn stones_shown(&self) -> Position {
        match self.count {
            Some(count) if self.has_lifted_dead => count.without_dead(self.position),
            _ => self.position.clone(),
        }
    }

    /// The dead stones that are still on the board, to be drawn faint.
    pub fn faint_stones(&self) -> PointSet {
        match self.count {
            Some(count) if !self.has_lifted_dead => count.dead(),
            _ => PointSet::EMPTY,
        }
    }

    /// What the session is waiting for.
    pub fn phase(&self) -> Phase {
        self.phase
    }

    /// The number of the move that led to the position shown.
    pub fn number(&self) -> MoveNumber {
        self.number
    }

    /// The last move of the line. Only in a replay can the position shown be an earlier one.
    pub fn last_number(&self) -> MoveNumber {
        self.line.last_move()
    }

    /// The move with this number on the line that is shown, if there is one.
    pub fn step(&self, number: MoveNumber) -> Option<PlayedMove> {
        let id = self.line.node_of(number)?;
        Some(PlayedMove {
            number,
            play: self.timeline.record()[id].play()?,
            captured: self.timeline.captured(id),
        })
    }

    /// The move that led to the position.
    pub fn last_step(&self) -> Option<PlayedMove> {
        self.step(self.number)
    }

    /// The comment on the position, which may be empty.
    pub fn comment(&self) -> &'a str {
        self.timeline.record()[self.node].comment()
    }

    /// The marks and labels on the position.
    pub fn marks(&self) -> &'a [Mark] {
        self.timeline.record()[self.node].marks()
    }

    /// The arrows, lines and dimmed points on the position.
    pub fn drawing(&self) -> Drawing {
        self.timeline.record().drawing(self.node)
    }

    /// The node of the record that holds the position.
    pub fn node(&self) -> NodeId {
        self.node
    }

    /// The moves that the record has from here, the main one first.
    pub fn continuations(&self) -> impl Iterator<Item = Move> + use<'a> {
        let record = self.timeline.record();
        record.children(self.node).filter_map(|child| record[child].play())
    }

    /// Whether the position was set up rather than played, so that only words can tell whose turn it is.
    pub fn is_set_up(&self) -> bool {
        let node = &self.timeline.record()[self.node];
        node.play().is_none() && node.setup().is_some()
    }

    /// The stones on the board that the last thousand moves put there, each with its number.
    pub fn numbered_stones(&self) -> Vec<(Point, MoveNumber)> {
        let record = self.timeline.record();
        let mut unnumbered = self.position.board().occupied();
        let mut stones = Vec::new();
        let mut number = self.number;
        for node in record.ancestry(self.node).take(1000).map(|id| &record[id]) {
            if let Some(play) = node.play() {
                if let Some(point) = play.action.point().filter(|&it| unnumbered.contains(it)) {
                    stones.push((point, number));
                    unnumbered.remove(point);
                }
                number = number.previous();
            }
            if let Some(setup) = node.setup() {
                unnumbered -= setup.stones(Color::Black) | setup.stones(Color::White);
            }
        }
        stones
    }

    /// What a player or a judge would be told of the position.
    pub fn request(&self) -> Request {
        let game =
            self.game.cloned().unwrap_or_else(|| Game::at(self.timeline.record(), self.node));
        Request::new(game, self.details().clone())
    }

    /// The clocks, if the game has any: in a match as they were last polled, in a replay as they
    /// stood after the move.
    pub fn clocks(&self) -> Option<ByColor<Clock>> {
        self.clocks
    }

    /// Whether the clocks are paused.
    pub fn is_paused(&self) -> bool {
        self.is_paused
    }

    /// What one side has proposed, and the other has yet to answer.
    pub fn proposal(&self) -> Option<(Color, Proposal)> {
        self.proposal
    }

    /// How many moves a proposed undo would take back.
    pub fn moves_to_undo(&self) -> usize {
        self.moves_to_undo
    }

    /// The stones whose marks in the open count the computer does not accept.
    pub fn objection(&self) -> PointSet {
        self.objection
    }

    /// The stones that the open count takes for alive, though they die if the opponent moves first.
    pub fn unsettled(&self) -> PointSet {
        self.unsettled
    }

    /// The stones that [`Command::Prove`] would be about.
    pub fn provable(&self) -> PointSet {
        self.provable
    }

    /// The stones that the moves now being played are a proof about, captured or not.
    pub fn being_proved(&self) -> PointSet {
        self.being_proved
    }

    /// The stones on the board that are in dispute, in the count or in a proof.
    pub fn disputed_stones(&self) -> PointSet {
        (self.objection | self.being_proved) & self.position.board().occupied()
    }

    /// Whether one side could leave the open count to play on, without the other's consent.
    pub fn may_resume(&self) -> bool {
        self.may_resume
    }

    /// Whose turn it is; nobody's in the count or after the end.
    pub fn side_to_act(&self) -> Option<Color> {
        match self.phase {
            Phase::PlacingHandicap(_) => Some(Color::Black),
            Phase::Over(_) | Phase::Counting | Phase::Judging => None,
            _ => Some(self.position.to_move()),
        }
    }

    /// The count that is open, or that ended the game.
    pub fn count(&self) -> Option<&'a Count> {
        self.count
    }

    /// The count of this position by `rules`, if the chains on the points of `dead` were dead.
    ///
    /// # Errors
    ///
    /// If one of the points has no stone.
    pub fn count_under(&self, rules: Rules, dead: PointSet) -> Result<Count, Refusal> {
        let board = self.position.board();
        let chains = dead.iter().try_fold(PointSet::EMPTY, |chains, point| {
            Ok::<_, Refusal>(chains | chain_at(board, point)?)
        })?;
        Ok(Count::under(rules, self.position, chains, self.details))
    }

    /// Whether [`Command::Undo`], or [`Study::Undo`](crate::Study::Undo), would take something back.
    pub fn can_undo(&self) -> bool {
        self.can_undo
    }

    /// Why the match is not saved, if it is not.
    pub fn save_failure(&self) -> Option<&'a SaveFailure> {
        self.save_failure
    }

    /// The command that a click on `point` stands for now, if any. The rules may still refuse it.
    pub fn command_at(&self, point: Point) -> Option<Command> {
        match (self.phase, self.count) {
            (Phase::PlacingHandicap(_) | Phase::Playing | Phase::DrawOffered, _) => {
                Some(Command::Place(point))
            }
            (Phase::Counting, Some(count)) if self.position.board().get(point).is_some() => {
                let fate = if count.dead().contains(point) { Fate::Alive } else { Fate::Dead };
                Some(Command::Mark(point, fate))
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

/// The count that the players agreed on at a node, if they did. `position` is that node's.
pub(crate) fn agreed_count(record: &Record, id: NodeId, position: &Position) -> Option<Count> {
    let dead = record[id].dead_stones(position.board())?;
    Some(Count::of(position, dead, &record.details_through(id)))
}

/// Each side's clock after its last move up to a node. At the end of a game that was lost on time,
/// the loser's has run out.
pub(crate) fn recorded_clocks(record: &Record, id: NodeId) -> Option<ByColor<Clock>> {
    let control = record.details().time_control()?;
    Some(ByColor::from_fn(|color| {
        let own =
            record.ancestry(id).filter(|&it| record[it].play().is_some_and(|it| it.color == color));
        // A study's moves have no times, and may be very many.
        let timing = own.take(1000).find_map(|it| record[it].timing());
        let clock = timing.map_or(Clock::new(control), |it| Clock::new(control).set_to(it.left));
        let has_lost = record.details().outcome() == Some(Outcome::Win(!color, Victory::Time));
        if has_lost && record[id].first_child().is_none() && record.has_result_at(id) {
            return clock.after(clock.allowance());
        }
        clock
    }))
}
