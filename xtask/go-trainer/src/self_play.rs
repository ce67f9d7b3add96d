//! Positions for a teacher to label: from professional games, and from its own play, good and bad.

use fastrand::Rng;
use go_core::{
    Action, Board, Color, Game, Handicap, PointSet, Position, Record, Rules, Score, Size,
};
use go_network::{Evaluation, Evaluator, Inputs, Network};

use crate::untidy;

/// Games of one size that go on side by side, so that they are evaluated together.
const GAMES_AT_ONCE: usize = 8;
const CARELESSNESS: [f32; 4] = [0.02, 0.1, 0.2, 0.4];

/// Where a game starts, and how long it goes on.
#[derive(Clone, Copy)]
enum Opening {
    /// A few moves from anywhere in a recorded game.
    Excerpt,
    /// From the end of a recorded game, which is often a resignation, until both pass.
    Ending,
    /// A whole game, with a handicap now and then.
    Empty,
    /// The first half of a fairly careful game. A small board is soon settled, so that whole games
    /// have few positions in which the winner is still being decided.
    Fight,
}

struct Bout {
    opening: Opening,
    game: Game,
    /// The komi that people would give.
    usual_komi: Score,
    /// The komi that would make the last position even.
    fair_komi: f32,
    /// The chance of a move that takes little notice of the teacher.
    carelessness: f32,
    moves_left: u16,
    /// The stones when both players had passed, and how often they are still to be made untidy.
    ending: Option<(Board, u8)>,
}

struct Room {
    size: Size,
    bouts: Vec<Bout>,
}

pub(crate) struct SelfPlay<'a> {
    teacher: &'a Network,
    records: &'a [Record],
    evaluator: Evaluator,
    rng: Rng,
    /// For 19×19, 9×9, 13×13, and a size that changes.
    rooms: Vec<Room>,
}

impl<'a> SelfPlay<'a> {
    pub(crate) fn new(teacher: &'a Network, records: &'a [Record], seed: u64) -> SelfPlay<'a> {
        let rng = Rng::with_seed(seed);
        let mut play =
            SelfPlay { teacher, records, evaluator: Evaluator::default(), rng, rooms: Vec::new() };
        for size in [Size::FULL, Size::SMALL, Size::MEDIUM, Size::SMALL] {
            let room = play.room(size);
            play.rooms.push(room);
        }
        play
    }

    fn room(&mut self, size: Size) -> Room {
        let opening = |seat| match seat {
            0..5 if size == Size::FULL => Opening::Excerpt,
            5..7 if size == Size::FULL => Opening::Ending,
            0..5 if size == Size::SMALL => Opening::Fight,
            _ => Opening::Empty,
        };
        Room {
            size,
            bouts: (0..GAMES_AT_ONCE).map(|seat| self.bout(size, opening(seat))).collect(),
        }
    }

    /// Labels the positions in one room, and makes a move in each.
    pub(crate) fn label(&mut self) -> Vec<(Inputs, Evaluation)> {
        let index = match self.rng.u8(..100) {
            0..11 => 0,
            11..92 => 1,
            92..97 => 2,
            _ => 3,
        };
        let rng = &mut self.rng;
        let bouts = &mut self.rooms[index].bouts;
        let komis: Vec<Score> = bouts.iter().map(|bout| bout.komi(rng)).collect();
        let inputs: Vec<Inputs> =
            bouts.iter().zip(&komis).map(|(bout, &komi)| bout.inputs(komi, rng)).collect();
        let evaluations = self.evaluator.evaluate(self.teacher, &inputs);
        for ((bout, evaluation), komi) in bouts.iter_mut().zip(&evaluations).zip(komis) {
            bout.fair_komi = komi.hundredths() as f32 / 100.0 + evaluation.lead();
            bout.play(evaluation, rng);
        }
        self.replace_finished(index);
        inputs.into_iter().zip(evaluations).collect()
    }

    fn replace_finished(&mut self, index: usize) {
        let is_last = index == self.rooms.len() - 1;
        if is_last && self.rooms[index].bouts[0].is_over() {
            let width = self.rng.u8(4..=19);
            let height = if self.rng.bool() { width } else { self.rng.u8(4..=19) };
            self.rooms[index] = self.room(Size::new(width, height).expect("the sides are allowed"));
        }
        for seat in 0..GAMES_AT_ONCE {
            let Room { size, bouts } = &mut self.rooms[index];
            if bouts[seat].is_over() && !bouts[seat].go_on_untidily(&mut self.rng) {
                let (size, opening) = (*size, bouts[seat].opening);
                self.rooms[index].bouts[seat] = self.bout(size, opening);
            }
        }
    }

    fn bout(&mut self, size: Size, opening: Opening) -> Bout {
        use Rules::{Aga, Basic, Chinese, Japanese, NewZealand};
        let rng = &mut self.rng;
        let rules =
            [Chinese, Chinese, Chinese, Japanese, Japanese, Japanese, Basic, Aga, NewZealand];
        let rules = rules[rng.usize(..rules.len())];
        let record = &self.records[rng.usize(..self.records.len())];
        let (game, handicap) = match opening {
            Opening::Excerpt | Opening::Ending if record.start().board().size() == size => {
                let recorded = Game::from_record(record);
                let moves = recorded.moves().len();
                let moves =
                    if matches!(opening, Opening::Ending) { moves } else { rng.usize(..=moves) };
                let strays = [0.0, 0.0, 0.02, 0.06][rng.usize(..4)];
                let game = untidy::with_stray_stones(&recorded, moves, rules, strays, rng);
                (game, Handicap(recorded.start().board().occupied().len() as u16))
            }
            Opening::Fight => (Game::new(Position::empty(size), rules), Handicap(0)),
            _ => {
                let handicap = Handicap(if rng.u8(..4) == 0 {
                    rng.u16(2..=9).min(size.area() / 20)
                } else {
                    0
                });
                (Game::new(handicap_start(size, handicap, rng), rules), handicap)
            }
        };
        let usual_komi = rules.default_komi(handicap) + rules.compensation(handicap);
        let (carelessness, moves_left) = match opening {
            Opening::Excerpt => (CARELESSNESS[rng.usize(..4)], rng.u16(1..8)),
            Opening::Fight => (CARELESSNESS[rng.usize(..3)], size.area() / 2 + rng.u16(..10)),
            Opening::Ending | Opening::Empty => (CARELESSNESS[rng.usize(..4)], 2 * size.area()),
        };
        Bout {
            opening,
            game,
            usual_komi,
            fair_komi: usual_komi.hundredths() as f32 / 100.0,
            ending: None,
            carelessness,
            moves_left,
        }
    }
}

fn handicap_start(size: Size, handicap: Handicap, rng: &mut Rng) -> Position {
    if handicap.stones() < 2 {
        return Position::empty(size);
    }
    let scattered = || {
        let points = rng.choose_multiple(PointSet::all(size).iter(), handicap.stones().into());
        points.into_iter().collect()
    };
    let mut board = Board::empty(size);
    let stones: PointSet = handicap.fixed_points(size).unwrap_or_else(scattered);
    stones.iter().for_each(|point| board.set(point, Some(Color::Black)));
    Position::new(board, Color::White)
}

impl Bout {
    fn is_over(&self) -> bool {
        self.moves_left == 0 || self.game.trailing_passes() >= 2 || self.game.is_in_cycle()
    }

    /// Plays a few moves from the game's end made untidy, unless that has been done often
    /// enough. Games alone have too few sekis and large eyes to learn them from.
    fn go_on_untidily(&mut self, rng: &mut Rng) -> bool {
        if self.ending.is_none() && self.game.trailing_passes() >= 2 {
            let board = self.game.position().board();
            self.ending = Some((board.clone(), board.size().width() - 2));
        }
        let Some((board, left @ 1..)) = &mut self.ending else { return false };
        *left -= 1;
        let position =
            Position::new(untidy::ending(board.clone(), rng), Color::BOTH[rng.usize(..2)]);
        self.game = Game::new(position, self.game.rules());
        self.moves_left = rng.u16(1..6);
        true
    }

    /// Most games are lopsided, and teach little about winning unless the komi makes them close.
    fn komi(&self, rng: &mut Rng) -> Score {
        if rng.u8(..5) < 2 {
            return self.usual_komi;
        }
        let limit = f32::from(self.game.position().board().size().area()) / 3.0;
        let komi = self.fair_komi.clamp(-limit, limit) + 6.0 * (rng.f32() - rng.f32());
        Score::from_hundredths(50 * (2.0 * komi).round() as i32)
    }

    /// A set-up position and a count are judged with no moves before them.
    fn inputs(&self, komi: Score, rng: &mut Rng) -> Inputs {
        match rng.u8(..12) {
            0 => Inputs::new(&Game::new(self.game.position().clone(), self.game.rules()), komi),
            _ => Inputs::new(&self.game, komi),
        }
    }

    fn play(&mut self, evaluation: &Evaluation, rng: &mut Rng) {
        self.moves_left -= 1;
        // A position with no history may have offered a move that a ko forbids.
        if self.game.play(draw_move(evaluation, self.carelessness, rng)).is_err() {
            self.moves_left = self.moves_left.saturating_sub(1);
        }
    }
}

/// A move as likely as the network thinks it, but with this chance one that takes little notice of that.
pub(crate) fn draw_move(evaluation: &Evaluation, carelessness: f32, rng: &mut Rng) -> Action {
    let power = if rng.f32() < carelessness { 0.5 * rng.f32() } else { 1.0 };
    let weight = |(_, chance): (Action, f32)| chance.powf(power);
    let mut left = rng.f32() * evaluation.policy().map(weight).sum::<f32>();
    let chosen = evaluation.policy().find(|&choice| {
        left -= weight(choice);
        left <= 0.0
    });
    chosen.map_or(Action::Pass, |(action, _)| action)
}
