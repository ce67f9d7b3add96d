use std::{cmp::Reverse, time::Duration};

use go_core::{
    Action, Color, Details, Game, Judgement, Line, Move, MoveNumber, NodeId, Record, Request, Score,
};

/// The time for a whole review on a small board, and the most time for any one position.
const WHOLE: Duration = Duration::from_secs(15);
const EACH: Duration = Duration::from_millis(250);
/// How many of the costliest moves are named, for each player.
const NAMED: usize = 3;

/// How a game stood after each move of one line, as far as that has been judged.
#[derive(Clone, Debug)]
pub struct Review {
    /// A copy of the reviewed line, without variations.
    record: Record,
    own_line: Line,
    /// The reviewed line, in the record that it came from.
    line: Line,
    /// The judgements so far, starting with the position before the first move.
    judgements: Vec<Judgement>,
}

/// A move that lost points.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Mistake {
    /// The move's number.
    pub number: MoveNumber,
    /// The move.
    pub play: Move,
    /// How many points the move lost.
    pub cost: Score,
    /// The move that the judge would have played.
    pub better: Action,
}

impl Review {
    /// The most moves of a line that are reviewed.
    pub const MAX_MOVES: MoveNumber = MoveNumber(1000);

    /// A review with nothing judged yet.
    pub fn new(record: &Record, line: &Line) -> Review {
        let record = record.up_to(line.node_after(Review::MAX_MOVES));
        Review { own_line: Line::main(&record), record, line: line.clone(), judgements: Vec::new() }
    }

    /// The last move that will be judged.
    pub fn last_move(&self) -> MoveNumber {
        self.own_line.last_move()
    }

    /// The line that is reviewed, in the record that it came from.
    pub fn line(&self) -> &Line {
        &self.line
    }

    /// The move number of a node of the original record, if that node is reviewed.
    pub fn number_at(&self, node: NodeId) -> Option<MoveNumber> {
        self.line.number_at(node).filter(|&number| number <= self.last_move())
    }

    /// Whether `record`, which may have been edited, still has the game that is reviewed.
    pub fn is_of(&self, record: &Record) -> bool {
        let last = self.line.node_after(self.last_move());
        let terms = |it: &Details| (it.komi(), it.handicap(), it.rules());
        let is_same =
            |(&new, &old): (&NodeId, &NodeId)| record[new].play() == self.record[old].play();
        record.contains(self.line.end())
            && record.size() == self.record.size()
            && self.line.nodes().iter().zip(self.own_line.nodes()).all(is_same)
            && terms(&record.details_through(self.line.end())) == terms(self.record.details())
            && record[last].setup() == self.record[self.own_line.end()].setup()
    }

    /// The side to move after move `number`, if the line has a next move.
    pub fn mover_after(&self, number: MoveNumber) -> Option<Color> {
        self.play(number.next()).map(|next| next.color)
    }

    /// Whether every position has been judged.
    pub fn is_complete(&self) -> bool {
        self.judgements.len() > self.last_move().0
    }

    /// The position that is to be judged next, with its share of the time.
    pub fn next_request(&self) -> Option<Request> {
        let number = Some(MoveNumber(self.judgements.len())).filter(|_| !self.is_complete())?;
        let mut game = Game::at(&self.record, self.own_line.node_after(number));
        if let Some(color) = self.mover_after(number) {
            game.set_to_move(color);
        }
        let mut request = Request::new(game, self.record.details().clone());
        let whole = WHOLE * u32::from(self.record.size().area()).div_ceil(81);
        request.time_limit = Some(EACH.min(whole / (self.last_move().0 as u32 + 1)));
        Some(request)
    }

    /// Adds the judgement of the position that [`Review::next_request`] gave.
    pub fn add(&mut self, judgement: Judgement) {
        if !self.is_complete() {
            self.judgements.push(judgement);
        }
    }

    /// What the judge made of the position after a move.
    pub fn judgement(&self, number: MoveNumber) -> Option<&Judgement> {
        self.judgements.get(number.0)
    }

    /// Black's lead at the start, and after each move that has been judged.
    pub fn leads(&self) -> impl ExactSizeIterator<Item = Score> {
        self.judgements.iter().map(|judgement| judgement.lead)
    }

    /// The mistake at a move, if it lost enough to mention and the judge knew a better move.
    pub fn mistake(&self, number: MoveNumber) -> Option<Mistake> {
        let play = self.play(number)?;
        let before = self.judgement(number.previous())?;
        let better = before.candidates.first()?.action();
        let fall = |to: Score| {
            if play.color == Color::Black { before.lead - to } else { to - before.lead }
        };
        let cost = fall(self.judgement(number)?.lead);
        // A judge that sees late what was already true would blame whichever move came between.
        // If it had looked into this move and thought as well of it, that is what has happened.
        let best_effort = before.candidates.first()?.effort;
        let was_trusted = before.candidates.iter().any(|it| {
            it.action() == play.action
                && it.effort.saturating_mul(3) >= best_effort
                && fall(it.lead) < self.noise()
        });
        let is_real = better != play.action && cost >= self.noise() && !was_trusted;
        is_real.then_some(Mistake { number, play, cost, better })
    }

    /// Each player's three costliest moves, in the order in which they were made.
    pub fn costliest(&self) -> Vec<Mistake> {
        let mut all: Vec<Mistake> =
            (1..self.judgements.len()).filter_map(|it| self.mistake(MoveNumber(it))).collect();
        all.sort_by_key(|mistake| Reverse(mistake.cost));
        let of = |color| all.iter().copied().filter(move |it| it.play.color == color).take(NAMED);
        let mut named: Vec<Mistake> = Color::BOTH.into_iter().flat_map(of).collect();
        named.sort_by_key(|mistake| mistake.number);
        named
    }

    fn play(&self, number: MoveNumber) -> Option<Move> {
        self.record[self.own_line.node_of(number)?].play()
    }

    /// The smallest loss that counts. A smaller one may be only noise in the judge's estimate.
    fn noise(&self) -> Score {
        Score::points(2 + i32::from(self.record.size().area()) / 100)
    }
}
