//! A network's view of a position, to pass over problems that the reader proves but that mislead.

use go_core::{Action, Color, Game, Point, PointSet, Score};
use go_engine::workshop::first_impressions;
use go_network::{Evaluation, Evaluator, Inputs, Network};

pub(super) struct Sieve<'a> {
    network: &'a Network,
    evaluator: Evaluator,
    pub(super) komi: Score,
}

impl<'a> Sieve<'a> {
    pub(super) fn new(network: &'a Network) -> Sieve<'a> {
        Sieve { network, evaluator: Evaluator::default(), komi: Score::from_hundredths(50) }
    }

    /// Sets the komi that makes a game close, so that neither side gives anything away.
    pub(super) fn even_out(&mut self, game: &Game) {
        self.komi = Score::from_hundredths(50);
        self.komi = self.komi + Score::points(self.look(game).lead().round() as i32);
    }

    pub(super) fn look(&mut self, game: &Game) -> Evaluation {
        self.evaluator.evaluate(self.network, &[Inputs::new(game, self.komi)]).remove(0)
    }

    /// The points that it would most like to play, each with its chance.
    pub(super) fn favorites(&mut self, game: &Game) -> Vec<(Point, f32)> {
        let look = self.look(game);
        let mut moves: Vec<_> =
            look.policy().filter_map(|it| Some((it.0.point()?, it.1))).collect();
        moves.sort_by(|a, b| b.1.total_cmp(&a.1));
        moves
    }

    /// How surely Black gets these points, from -1 to 1.
    pub(super) fn hold(&mut self, game: &Game, points: PointSet) -> f32 {
        let look = self.look(game);
        look.ownership().filter(|it| points.contains(it.0)).map(|it| it.1).sum::<f32>()
            / points.len() as f32
    }

    /// How little a glance, and a trained eye, would expect one of these answers, in nats.
    pub(super) fn surprise(&mut self, game: &Game, answers: &[Point]) -> f32 {
        let nats = |moves: Vec<(Point, f32)>| -chance_of(answers, &moves).clamp(0.01, 1.0).ln();
        0.7 * nats(first_impressions(game)) + 0.7 * nats(self.favorites(game))
    }
}

pub(super) fn chance_of(answers: &[Point], moves: &[(Point, f32)]) -> f32 {
    moves.iter().filter(|it| answers.contains(&it.0)).map(|it| it.1).sum()
}

pub(super) fn after(game: &Game, action: Action) -> Option<Game> {
    let mut game = game.clone();
    game.play(action).ok().map(|_| game)
}

/// 1 for Black, and -1 for White.
pub(super) fn sign(color: Color) -> f32 {
    if color == Color::Black { 1.0 } else { -1.0 }
}
