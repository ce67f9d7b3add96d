use std::{error::Error, fmt};

use crate::{
    Action, Board, Color, Move, MoveNumber, NodeId, Point, PointSet, Position, Record, Rules,
    Setup, Size, rules::KoRule,
};

/// A game in which every move is checked: a position with the history that the ko rules need.
#[derive(Clone, Debug)]
pub struct Game {
    rules: Rules,
    start: Position,
    turns: Vec<Turn>,
    /// Holds every point that has had a stone. A stone anywhere else cannot repeat a position,
    /// so most moves need no search of the history.
    ever_occupied: PointSet,
}

#[derive(Clone, Debug)]
struct Turn {
    play: Move,
    after: Position,
}

/// Why a stone may not be played, and where to look.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum IllegalMove {
    /// The board has no such point.
    OffBoard {
        /// Where the stone was to go.
        point: Point,
        /// The size of the board.
        size: Size,
    },
    /// There is a stone on the point.
    Occupied {
        /// Where the stone was to go.
        point: Point,
    },
    /// The stone's chain would have no liberty, and it captures nothing.
    Suicide {
        /// Where the stone was to go.
        point: Point,
        /// The chain that the stone would be part of.
        chain: PointSet,
    },
    /// The move would bring back the position of two moves before.
    Ko {
        /// Where the stone was to go.
        point: Point,
        /// The stone that the move would capture.
        target: PointSet,
    },
    /// The move would bring back an older position, under rules that forbid that.
    Superko {
        /// Where the stone was to go.
        point: Point,
        /// The move after which that position first occurred.
        repeats: MoveNumber,
    },
}

impl fmt::Display for IllegalMove {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} ", self.point())?;
        match self {
            IllegalMove::OffBoard { size, .. } => {
                write!(f, "is off the board, which runs from A1 to {}", size.last_point())
            }
            IllegalMove::Occupied { .. } => f.write_str("is occupied"),
            IllegalMove::Suicide { .. } => f.write_str("would leave its own chain with no liberty"),
            IllegalMove::Ko { .. } => f.write_str("would retake the ko at once"),
            IllegalMove::Superko { repeats, .. } => {
                write!(f, "would bring back the position after move {repeats}")
            }
        }
    }
}

impl Error for IllegalMove {}

impl IllegalMove {
    /// Where the stone was to go.
    pub fn point(&self) -> Point {
        match *self {
            IllegalMove::OffBoard { point, .. }
            | IllegalMove::Occupied { point }
            | IllegalMove::Suicide { point, .. }
            | IllegalMove::Ko { point, .. }
            | IllegalMove::Superko { point, .. } => point,
        }
    }
}

impl Game {
    /// A game that starts from `start`.
    pub fn new(start: Position, rules: Rules) -> Game {
        Game { rules, ever_occupied: start.board().occupied(), start, turns: Vec::new() }
    }

    /// The game at the end of a record's main line. The recorded moves are not checked.
    pub fn from_record(record: &Record) -> Game {
        Game::at(record, record.main_nodes().last().unwrap_or(NodeId::ROOT))
    }

    /// The game at any node of a record. The recorded moves are not checked.
    ///
    /// # Panics
    ///
    /// If the record never had such a node.
    pub fn at(record: &Record, last: NodeId) -> Game {
        let mut game =
            Game::new(record.start(), record.details_through(last).rules().unwrap_or_default());
        for id in record.ancestry(last).collect::<Vec<_>>().into_iter().rev().skip(1) {
            let node = &record[id];
            let mut after = game.position().clone();
            node.apply_to(&mut after);
            game.ever_occupied |= after.board().occupied();
            match (node.play(), game.turns.last_mut()) {
                (Some(play), _) => game.turns.push(Turn { play, after }),
                (None, Some(turn)) => turn.after = after,
                (None, None) => game.start = after,
            }
        }
        game
    }

    /// The rules that this game follows.
    pub fn rules(&self) -> Rules {
        self.rules
    }

    /// The position before the first move.
    pub fn start(&self) -> &Position {
        &self.start
    }

    /// The position now.
    pub fn position(&self) -> &Position {
        self.turns.last().map_or(&self.start, |turn| &turn.after)
    }

    /// The position before the first move, and after each one.
    pub fn positions(&self) -> impl DoubleEndedIterator<Item = &Position> {
        [&self.start].into_iter().chain(self.turns.iter().map(|turn| &turn.after))
    }

    /// The moves so far.
    pub fn moves(&self) -> impl DoubleEndedIterator<Item = Move> + ExactSizeIterator {
        self.turns.iter().map(|turn| turn.play)
    }

    /// Makes a move for the player whose turn it is, and returns the stones that it captures.
    /// A pass is always legal.
    ///
    /// # Errors
    ///
    /// If the rules forbid the move. The game is then unchanged.
    pub fn play(&mut self, action: Action) -> Result<PointSet, IllegalMove> {
        let (turn, captured) = self.try_turn(action)?;
        self.ever_occupied.extend(action.point());
        self.turns.push(turn);
        Ok(captured)
    }

    /// Makes a move as a record has it, whoever's turn it is and whatever the rules say, as
    /// [`Position::force`] does. Returns the stones that it captures.
    pub fn force(&mut self, play: Move) -> PointSet {
        let mut after = self.position().clone();
        let captured = after.force(play);
        self.ever_occupied.extend(play.action.point());
        self.turns.push(Turn { play, after });
        captured
    }

    /// Checks a move without making it.
    ///
    /// # Errors
    ///
    /// If the rules forbid the move.
    pub fn check(&self, action: Action) -> Result<(), IllegalMove> {
        self.try_turn(action).map(drop)
    }

    /// Every move that [`Game::check`] accepts for the player whose turn it is: the stones, column
    /// by column from A1, and then the pass, which is always legal.
    ///
    /// ```
    /// use go_core::{Action, Color, Game, Position, Rules};
    ///
    /// // White's only empty points are Black's two eyes.
    /// let game = Game::new(Position::new(".X\nX.".parse()?, Color::White), Rules::Basic);
    /// assert_eq!(game.legal_moves().collect::<Vec<_>>(), [Action::Pass]);
    /// # Ok::<(), go_core::ParseBoardError>(())
    /// ```
    pub fn legal_moves(&self) -> impl Iterator<Item = Action> {
        let stones = self.position().board().vacant().iter().map(Action::Place);
        stones.filter(move |&action| self.check(action).is_ok()).chain([Action::Pass])
    }

    /// Whether a move is legal and makes a position that has not occurred before, whatever the
    /// rules. A pass always counts as new.
    pub fn is_new(&self, action: Action) -> bool {
        let Some(point) = action.point() else { return true };
        self.try_turn(action).is_ok_and(|(turn, _)| {
            !self.may_repeat(point, &turn.after)
                || self.occurrences(turn.after.board()).next().is_none()
        })
    }

    /// Gives the turn to one player, out of order if need be.
    pub fn set_to_move(&mut self, color: Color) {
        let mut setup = Setup::default();
        setup.set_to_move(Some(color));
        self.turns.last_mut().map_or(&mut self.start, |turn| &mut turn.after).arrange(&setup);
    }

    /// Takes back the last move and returns it. The ko rules forget its position too.
    pub fn undo(&mut self) -> Option<Move> {
        self.turns.pop().map(|turn| turn.play)
    }

    /// How many passes in a row the game ends with.
    pub fn trailing_passes(&self) -> usize {
        self.moves().rev().take_while(|play| play.action == Action::Pass).count()
    }

    /// Whether the last stone made a position for the third time or more, as in a triple ko.
    /// Only the simple ko rule allows that, and the players may then agree to stop.
    pub fn is_in_cycle(&self) -> bool {
        self.trailing_passes() == 0 && self.occurrences(self.position().board()).nth(2).is_some()
    }

    /// Under [`Rules::Capture`], who has won by the last move.
    pub fn first_captor(&self) -> Option<Color> {
        let color = self.moves().next_back()?.color;
        let before = self.positions().nth_back(1)?;
        let has_captured = self.position().captures(color) > before.captures(color);
        (self.rules == Rules::Capture && has_captured).then_some(color)
    }

    fn try_turn(&self, action: Action) -> Result<(Turn, PointSet), IllegalMove> {
        let mut after = self.position().clone();
        let play = Move { color: after.to_move(), action };
        let Action::Place(point) = action else {
            after.advance(play);
            return Ok((Turn { play, after }, PointSet::EMPTY));
        };
        let size = after.board().size();
        if !size.contains(point) {
            return Err(IllegalMove::OffBoard { point, size });
        }
        if after.board().get(point).is_some() {
            return Err(IllegalMove::Occupied { point });
        }
        let (captured, suicide) = after.advance(play);
        match suicide {
            Some(chain) if self.rules.allows_suicide() => after.give_up(play.color, &chain),
            Some(chain) => return Err(IllegalMove::Suicide { point, chain }),
            None => {}
        }
        if self.may_repeat(point, &after) {
            let before_last_move = self.positions().nth_back(1).map(Position::board);
            if suicide.is_none() && before_last_move == Some(after.board()) {
                return Err(IllegalMove::Ko { point, target: captured });
            }
            let repeats = match self.rules.ko_rule() {
                KoRule::Simple => None,
                KoRule::Positional => self.occurrences(after.board()).next(),
                KoRule::Situational => self.first_situation_like(&after),
            };
            if let Some(repeats) = repeats {
                return Err(IllegalMove::Superko { point, repeats });
            }
        }
        Ok((Turn { play, after }, captured))
    }

    /// A stone that stays on a point which never had one makes a new position.
    fn may_repeat(&self, point: Point, after: &Position) -> bool {
        self.ever_occupied.contains(point) || after.board().get(point).is_none()
    }

    /// The first move after which the board was the same, with the same player to move.
    fn first_situation_like(&self, now: &Position) -> Option<MoveNumber> {
        self.positions()
            .position(|it| it.to_move() == now.to_move() && it.board() == now.board())
            .map(MoveNumber)
    }

    /// The moves after which `board` arose. A pass leaves the board as it is, and does not count.
    fn occurrences(&self, board: &Board) -> impl Iterator<Item = MoveNumber> {
        let at_start = (self.start.board() == board).then_some(MoveNumber::START);
        let later = self.turns.iter().zip(1..).filter(move |(turn, _)| {
            turn.play.action != Action::Pass && turn.after.board() == board
        });
        at_start.into_iter().chain(later.map(|(_, number)| MoveNumber(number)))
    }
}
