mod grading;
mod looks;
mod stored;

use go_core::{
    Color, Details, Game, Judgement, Line, Move, MoveNumber, NodeId, Record, Request, Score,
};

pub use self::grading::{Grade, Mistake, Stage};
use self::looks::{Look, Looks};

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
    /// Only a thorough review looks at a position more than once.
    looks: Option<Looks>,
}

impl Review {
    /// The most moves of a line that are reviewed.
    pub const MAX_MOVES: MoveNumber = MoveNumber(1000);

    /// A review with nothing judged yet.
    pub fn new(record: &Record, line: &Line) -> Review {
        let record = record.up_to(line.node_after(Review::MAX_MOVES));
        Review {
            own_line: Line::main(&record),
            record,
            line: line.clone(),
            judgements: Vec::new(),
            looks: None,
        }
    }

    /// Ends the review at this move, if its line goes further, and starts it afresh.
    pub fn up_to(mut self, last: MoveNumber) -> Review {
        self.record = self.record.up_to(self.own_line.node_after(last));
        self.own_line = Line::main(&self.record);
        self.judgements.clear();
        Review { looks: self.looks.map(|_| Looks::default()), ..self }
    }

    /// Has the review look again, more deeply, before and after each costly move. It then blames
    /// only the moves that still seem costly.
    pub fn thorough(self) -> Review {
        Review { looks: Some(Looks::default()), ..self }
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
            _ => self.judgements[number.0] = judgement,
        }
        self.looks.iter_mut().for_each(|looks| looks.note_answer(number, look, time));
    }

    /// What the judge made of the position after a move.
    pub fn judgement(&self, number: MoveNumber) -> Option<&Judgement> {
        self.judgements.get(number.0)
    }

    /// Black's lead at the start, and after each move that has been judged.
    pub fn leads(&self) -> impl ExactSizeIterator<Item = Score> {
        self.judgements.iter().map(|judgement| judgement.lead)
    }

    fn game_after(&self, number: MoveNumber) -> Game {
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
