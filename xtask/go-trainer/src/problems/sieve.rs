//! Our network's view of a position, to pass over problems that the reader proves but that mislead.

use go_core::{
    Action, Color, Detail, Details, Focus, Game, Judge, Judgement, Point, PointSet, Request, Rules,
    Score,
};
use go_engine::{Engine, Rank, Settings};
use go_network::{Evaluation, Evaluator, Inputs, Network};

use crate::ladder;

const PLAYOUTS: u32 = 24;

pub(super) struct Sieve<'a> {
    network: &'a Network,
    evaluator: Evaluator,
    pub(super) engine: Engine,
    pub(super) komi: Score,
}

/// What one side can expect.
#[derive(Clone, Copy)]
pub(super) struct Outlook {
    pub(super) lead: f32,
    /// How surely it gets the stones in question, from -1 to 1.
    pub(super) hold: f32,
}

impl<'a> Sieve<'a> {
    pub(super) fn new(network: &'a Network) -> Sieve<'a> {
        let mut settings = Settings::ranked(Rank::STRONGEST.stronger_by(-1));
        settings.playouts = Some(PLAYOUTS);
        let engine = ladder::engine(settings, 0);
        Sieve { network, evaluator: Evaluator::default(), engine, komi: Score::from_hundredths(50) }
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
        favorites_in(&self.look(game))
    }

    /// The lead that a move leaves its player, and the likeliest answer to it.
    pub(super) fn glance(&mut self, game: &Game, action: Action) -> Option<(f32, Action)> {
        let look = self.look(&after(game, action)?);
        let (reply, _) = look.policy().max_by(|a, b| a.1.total_cmp(&b.1))?;
        Some((sign(game.position().to_move()) * look.lead(), reply))
    }

    /// What the side to move gets by a move, at a glance.
    pub(super) fn outlook(
        &mut self,
        game: &Game,
        action: Action,
        stones: PointSet,
    ) -> Option<Outlook> {
        let look = self.look(&after(game, action)?);
        let blacks: f32 = look.ownership().filter(|it| stones.contains(it.0)).map(|it| it.1).sum();
        let sign = sign(game.position().to_move());
        Some(Outlook { lead: sign * look.lead(), hold: sign * blacks / stones.len() as f32 })
    }

    /// What the side to move gets by the best of some moves, after a search.
    pub(super) fn searched(
        &mut self,
        game: &Game,
        moves: PointSet,
        stones: PointSet,
    ) -> Option<Outlook> {
        let side = game.position().to_move();
        let judgement = self.judge(game, Some(Focus::FirstMove(moves)))?;
        let lead = f64::from(judgement.lead.for_side(side)) as f32;
        Some(Outlook { lead, hold: judgement.ownership.hold(stones, side) })
    }

    pub(super) fn judge(&mut self, game: &Game, focus: Option<Focus>) -> Option<Judgement> {
        let mut request = self.request(game);
        request.focus = focus;
        self.engine.judge(&request).ok()
    }

    pub(super) fn request(&self, game: &Game) -> Request {
        let mut details = Details::default();
        details.set(Detail::Rules(Some(Rules::Chinese)));
        details.set(Detail::Komi(Some(self.komi)));
        Request::new(game.clone(), details)
    }
}

pub(super) fn favorites_in(look: &Evaluation) -> Vec<(Point, f32)> {
    let mut moves: Vec<_> = look.policy().filter_map(|it| Some((it.0.point()?, it.1))).collect();
    moves.sort_by(|a, b| b.1.total_cmp(&a.1));
    moves
}

pub(super) fn after(game: &Game, action: Action) -> Option<Game> {
    let mut game = game.clone();
    game.play(action).ok().map(|_| game)
}

/// 1 for Black, and -1 for White.
pub(super) fn sign(color: Color) -> f32 {
    if color == Color::Black { 1.0 } else { -1.0 }
}
