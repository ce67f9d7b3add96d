//! One game: its komi, how carefully it is played, and its untidy endings.

use fastrand::Rng;
use go_core::{Action, Board, Color, Game, Position, Record, Score, Size};
use go_network::Inputs;

use super::{beginner, opening::Opening, untidy};

/// The kind of the positions after a game's end. The others are numbered as the openings are.
const UNTIDY: u32 = 5;

pub(super) struct Bout {
    opening: Opening,
    game: Game,
    /// The komi that people would give.
    usual_komi: Score,
    /// The komi of the last question.
    komi: Score,
    /// The komi that would make the last position even.
    fair_komi: f32,
    /// The chance of a move that takes little notice of the network.
    carelessness: f32,
    /// For Black and for White, the chance of a beginner's move.
    naivety: [f32; 2],
    moves_left: u16,
    /// The stones when both players had passed, and how often they are still to be made untidy.
    ending: Option<(Board, u8)>,
}

impl Bout {
    pub(super) fn new(opening: Opening, size: Size, records: &[Record], rng: &mut Rng) -> Bout {
        let (game, handicap) = opening.start(size, records, rng);
        let usual_komi = game.rules().default_komi(handicap) + game.rules().compensation(handicap);
        let carelessness = match opening {
            Opening::Fight if size.area() > 200 => [0.0, 0.01, 0.03, 0.1],
            Opening::Fight => [0.0, 0.03, 0.08, 0.2],
            _ => [0.02, 0.1, 0.2, 0.4],
        };
        let mut naivety = [0.0; 2];
        if opening == Opening::Beginners {
            naivety = [0.1 + 0.6 * rng.f32(), (0.9 * rng.f32() - 0.2).max(0.0)];
            rng.shuffle(&mut naivety);
        }
        Bout {
            opening,
            game,
            usual_komi,
            komi: usual_komi,
            fair_komi: points(usual_komi),
            carelessness: carelessness[rng.usize(..4)],
            naivety,
            moves_left: opening.length(size, rng),
            ending: None,
        }
    }

    pub(super) fn size(&self) -> Size {
        self.game.position().board().size()
    }

    pub(super) fn kind(&self) -> u32 {
        if self.ending.is_some() { UNTIDY } else { self.opening as u32 }
    }

    /// How likely this position is to be labelled, beside others. Short runs repeat each other less.
    pub(super) fn interest(&self) -> f32 {
        match self.opening {
            Opening::Excerpt => 2.5,
            _ if self.ending.is_some() => 1.5,
            _ if self.game.moves().len() < 4 => 0.3,
            _ => 1.0,
        }
    }

    pub(super) fn is_over(&self) -> bool {
        self.moves_left == 0 || self.game.trailing_passes() >= 2 || self.game.is_in_cycle()
    }

    /// Plays a few moves from the game's end made untidy, unless that has been done often
    /// enough. Games alone have too few sekis and large eyes to learn them from.
    pub(super) fn go_on_untidily(&mut self, rng: &mut Rng) -> bool {
        let is_first = self.ending.is_none();
        if is_first && self.game.trailing_passes() >= 2 {
            self.ending = Some((self.game.position().board().clone(), self.size().width() - 1));
        }
        let Some((board, left @ 1..)) = &mut self.ending else { return false };
        *left -= 1;
        // The first is the board just as a count would meet it.
        let board = if is_first { board.clone() } else { untidy::ending(board.clone(), rng) };
        self.game = Game::new(Position::new(board, Color::BOTH[rng.usize(..2)]), self.game.rules());
        self.moves_left = rng.u16(1..6);
        true
    }

    /// The position, and the power that its policy is raised to before a move is drawn.
    pub(super) fn ask(&mut self, rng: &mut Rng) -> (Inputs, f32) {
        self.komi = self.draw_komi(rng);
        // A set-up position and a count are judged with no moves before them.
        let inputs = match rng.u8(..12) {
            0 => {
                Inputs::new(&Game::new(self.game.position().clone(), self.game.rules()), self.komi)
            }
            _ => Inputs::new(&self.game, self.komi),
        };
        let power = match rng.f32() {
            chance if chance < self.carelessness => 0.5 * rng.f32(),
            chance if chance < 0.8 => 1.0,
            _ => 0.7,
        };
        (inputs, power)
    }

    /// Most games are lopsided, and teach little about winning unless the komi makes them close.
    fn draw_komi(&self, rng: &mut Rng) -> Score {
        let spread = match rng.u8(..25) {
            0..9 => return self.usual_komi,
            9..16 => 3.0,
            16..24 => 7.0,
            _ => 30.0,
        };
        let limit = f32::from(self.size().area()) / 3.0;
        let komi = self.fair_komi.clamp(-limit, limit) + spread * (rng.f32() - rng.f32());
        Score::from_hundredths(50 * (2.0 * komi).round() as i32)
    }

    /// Takes the network's move, and its lead for the player to move.
    pub(super) fn play(&mut self, mut action: Action, lead: f32, rng: &mut Rng) {
        let is_white = self.game.position().to_move() == Color::White;
        self.fair_komi = points(self.komi) + if is_white { -lead } else { lead };
        self.moves_left -= 1;
        if action != Action::Pass && rng.f32() < self.naivety[usize::from(is_white)] {
            action = beginner::choose(&self.game, rng).unwrap_or(action);
        }
        // A position with no history may have offered a move that a ko forbids.
        _ = self.game.play(action);
    }
}

fn points(score: Score) -> f32 {
    score.hundredths() as f32 / 100.0
}
