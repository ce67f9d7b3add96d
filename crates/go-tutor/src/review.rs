mod grading;
mod looks;
mod stored;
mod turning;

use std::collections::BTreeMap;

use go_core::{
    Action, Color, Details, Game, Judgement, Line, Move, MoveNumber, NodeId, Record, Request, Score,
};

pub(crate) use self::grading::mean;
use self::looks::{Look, Looks};
pub use self::{
    grading::{Grade, Mistake, Stage},
    turning::Extent,
};
use crate::{Reason, reason::Future};

/// How a game stood after each move of one line, as far as that has been judged.
#[derive(Clone, Debug)]
pub struct Review {
    /// A copy of the reviewed line, without variations.
    record: Record,
    own_line: Line,
    /// The reviewed line, in the record that it came from.
    line: Line,
    /// The position that it starts from.
    first: MoveNumber,
    /// The judgements so far, from that one on.
    judgements: Vec<Judgement>,
    /// Of the mistakes that have one.
    reasons: BTreeMap<MoveNumber, Reason>,
    /// Only a thorough review looks at a position more than once.
    looks: Option<Looks>,
}

impl Review {
    /// The most moves of a line that are reviewed.
    pub const MAX_MOVES: MoveNumber = MoveNumber(1000);
    /// A search has seldom looked well at what lies beyond this many moves.
    const LONGEST_LINE: usize = 10;

    /// A review with nothing judged yet.
    pub fn new(record: &Record, line: &Line) -> Review {
        let record = record.up_to(line.node_after(Review::MAX_MOVES));
        Review {
            own_line: Line::main(&record),
            record,
            line: line.clone(),
            first: MoveNumber::START,
            judgements: Vec::new(),
            reasons: BTreeMap::new(),
            looks: None,
        }
    }

    /// A review of nothing but the move of one node.
    pub fn of_move(record: &Record, node: NodeId) -> Review {
        let line = Line::through(record, node);
        let number = line.number_at(node).unwrap_or_default();
        Review { first: number.previous(), ..Review::new(record, &line).up_to(number) }
    }

    /// Ends the review at this move, if its line goes further, and starts it afresh.
    pub fn up_to(mut self, last: MoveNumber) -> Review {
        self.record = self.record.up_to(self.own_line.node_after(last));
        self.own_line = Line::main(&self.record);
        self.judgements.clear();
        self.reasons.clear();
        Review { looks: self.looks.map(|_| Looks::default()), ..self }
    }

    /// Has the review look again, more deeply, before and after each costly move. It then blames
    /// only the moves that still seem costly.
    pub fn thorough(self) -> Review {
        Review { looks: Some(Looks::default()), ..self }
    }

    /// Has it take a fifth of the time of a [thorough](Review::thorough) one, and look again at
    /// only one side's moves.
    pub fn brief(self, side: Color) -> Review {
        Review { looks: Some(Looks::brief(side)), ..self }
    }

    /// The same review, of a record that has the same moves in this line.
    pub fn moved_to(self, line: &Line) -> Review {
        Review { line: line.clone(), ..self }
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

    /// Whether every position has been judged, and none needs a second look.
    pub fn is_complete(&self) -> bool {
        self.next_look().is_none()
    }

    /// The position that is to be judged next, with its share of the time.
    pub fn next_request(&self) -> Option<Request> {
        let (number, look) = self.next_look()?;
        let mut request = Request::new(self.game_after(number), self.record.details().clone());
        request.time_limit = Some(self.time_for(look));
        Some(request)
    }

    /// Adds the judgement of the position that [`Review::next_request`] gave.
    pub fn add(&mut self, judgement: Judgement) {
        let Some((number, look)) = self.next_look() else { return };
        let time = self.time_for(look);
        match look {
            Look::First => self.judgements.push(judgement),
            _ => self.judgements[number.0 - self.first.0] = judgement,
        }
        self.looks.iter_mut().for_each(|looks| looks.note_answer(number, look, time));
        for changed in [number, number.next()] {
            match self.find_reason(changed) {
                Some(reason) => self.reasons.insert(changed, reason),
                None => self.reasons.remove(&changed),
            };
        }
    }

    /// Why a move lost what it did, if that is proved.
    pub fn reason(&self, number: MoveNumber) -> Option<&Reason> {
        self.reasons.get(&number)
    }

    /// The play that the judge expects after a move, which for a mistake is its punishment.
    pub fn line_after(&self, number: MoveNumber) -> &[Action] {
        let best = self.judgement(number).and_then(|it| it.candidates.first());
        best.map_or(&[], |it| &it.line[..it.line.len().min(Review::LONGEST_LINE)])
    }

    /// What the judge made of the position after a move.
    pub fn judgement(&self, number: MoveNumber) -> Option<&Judgement> {
        self.judgements.get(number.0.checked_sub(self.first.0)?)
    }

    /// Black's lead at the start, and after each move that has been judged.
    pub fn leads(&self) -> impl ExactSizeIterator<Item = Score> {
        self.judgements.iter().map(|judgement| judgement.lead)
    }

    fn find_reason(&self, number: MoveNumber) -> Option<Reason> {
        let slip = self.slip(number).filter(|_| self.is_sure_of(number))?;
        Reason::between(
            &self.game_after(number.previous()),
            Future(slip.better, self.judgement(number.previous())?),
            Future(slip.play.action, self.judgement(number)?),
        )
    }

    /// The game as it stood after a move, with the side to move that did move next.
    pub fn game_after(&self, number: MoveNumber) -> Game {
        let mut game = Game::at(&self.record, self.own_line.node_after(number));
        if let Some(color) = self.mover_after(number) {
            game.set_to_move(color);
        }
        game
    }

    fn play(&self, number: MoveNumber) -> Option<Move> {
        self.record[self.own_line.node_of(number)?].play()
    }
}
