//! The root of a search: which moves it looks at, and which of them is then played.

use std::sync::Arc;

use fastrand::Rng;
use go_core::{Action, Focus, Game, PointSet, Request, Score};

use super::{
    estimate::{self, Estimate, Value},
    node::Node,
};
use crate::{board::Board, endgame, owners::sign, vertex::Vertex};

/// How much better than every worthwhile move another must be, to be played instead: in points, or
/// in the chance of winning. Less than that is only the network's noise.
const NEEDED_POINTS: f32 = 1.5;
const NEEDED_CHANCE: f32 = 0.08;
/// To go on with a finished game, or to end one that is not, takes more.
const NEEDED_CHANCE_AT_THE_END: f32 = 0.3;
/// A stone on a finished board must raise its player's hold on some point by this much. A hopeless
/// invasion, or a guard against one, gains a trace on each of many, which is enough to tip a level score.
const NEEDED_HOLD: f32 = 0.7;
/// A move with this prior may be what keeps settled ground so.
const TEMPTING: f32 = 0.1;
/// The most that variety in the opening may cost, in the chance of winning and in points.
const OPENING_CHANCE: f32 = 0.015;
const OPENING_POINTS: f32 = 0.5;

/// The chance of winning under which the engine gives up, and the points that it must be behind.
const HOPELESS: f32 = 0.04;
const FAR_BEHIND: f32 = 8.0;

/// A searched position.
pub(crate) struct Tree {
    pub(super) game: Game,
    pub(super) komi: Score,
    pub(super) focus: Option<Focus>,
    /// Of the root, with all its moves.
    pub(super) estimate: Arc<Estimate>,
    /// If there is none, the game is over and only a pass is worthwhile.
    worthwhile: PointSet,
    /// Both have passed, and play goes on only to capture the dead stones.
    is_clearing: bool,
    pub(super) root: Node,
}

fn is_worthwhile(action: Action, worthwhile: PointSet) -> bool {
    action.point().map_or(worthwhile.is_empty(), |point| worthwhile.contains(point))
}

impl Tree {
    /// `old` must [lead to](Tree::leads_to) the request's game, on the same terms.
    pub(super) fn new(request: &Request, estimate: Arc<Estimate>, old: Option<Tree>) -> Tree {
        let game = &request.game;
        let stones = game.position().board();
        let owners = estimate::owners(stones.size(), &[(&estimate, 1.0)]);
        let is_open = endgame::worthwhile(request, &Board::of(game), &owners);
        let mut moves = estimate.moves.to_vec();
        moves.retain(|&(action, _)| game.is_new(action));
        let area = request.focus.map(Focus::area);
        moves.retain(|it| it.0.point().zip(area).is_none_or(|(point, area)| area.contains(point)));
        let points = moves.iter().filter_map(|(action, _)| action.point());
        let worthwhile: PointSet =
            points.filter(|&it| area.is_some() || is_open[Vertex::of(it)]).collect();

        // One worthwhile move is always searched, however unlikely, to compare the rest with.
        let likeliest = moves[0].1;
        if let Some((_, prior)) = moves.iter_mut().find(|it| is_worthwhile(it.0, worthwhile)) {
            *prior = prior.max(likeliest / 2.0);
        }
        // In a seki, a pass can be better than any move that looks worthwhile.
        let must_play =
            request.captures_dead_stones || matches!(request.focus, Some(Focus::FirstMove(_)));
        let may_pass = worthwhile.is_empty() || !must_play;
        moves.retain(|&(action, _)| action != Action::Pass || may_pass);
        let total: f32 = moves.iter().map(|it| it.1).sum();
        moves.iter_mut().for_each(|(_, prior)| *prior /= total);

        let known = old.and_then(|old| old.into_node_of(game));
        let root = known.unwrap_or(Node::new(Action::Pass, 1.0));
        let root = root.into_root(Arc::clone(&estimate), &moves);
        Tree {
            game: game.clone(),
            komi: endgame::komi(&request.details),
            focus: request.focus,
            estimate,
            worthwhile,
            is_clearing: request.captures_dead_stones,
            root,
        }
    }

    /// The worthwhile points and any that the network is drawn to. There is none if the game may be over.
    pub(super) fn sensible_moves(&self) -> PointSet {
        let would_pass = self.estimate.moves[0].0 == Action::Pass && !self.is_clearing;
        if self.worthwhile.is_empty() || would_pass {
            return PointSet::EMPTY;
        }
        let tempting = self.root.children.iter().filter(|it| it.prior > TEMPTING);
        self.worthwhile | tempting.filter_map(|it| it.action.point()).collect()
    }

    /// Whether the mover should resign a game of this value. That is only late and far behind, so
    /// that a handicap game has time to become close.
    pub(super) fn is_hopeless(&self, Value { win_rate, lead }: Value) -> bool {
        let area = u32::from(self.game.position().board().size().area());
        let side = sign(self.game.position().to_move());
        let is_late = self.worthwhile.len() * 2 < area && self.game.moves().len() as u32 * 4 > area;
        is_late && 0.5 + side * (win_rate - 0.5) < HOPELESS && side * lead < -FAR_BEHIND
    }

    /// Whether `game` is this one, or goes on from it with the sides in turn.
    pub(super) fn leads_to(&self, game: &Game) -> bool {
        let mut replayed = self.game.clone();
        let mut later = game.moves().skip(self.game.moves().len());
        self.game.rules() == game.rules()
            && later.all(|play| replayed.play(play.action).is_ok())
            && replayed.positions().eq(game.positions())
    }

    fn into_node_of(self, game: &Game) -> Option<Node> {
        game.moves().skip(self.game.moves().len()).try_fold(self.root, |node, play| {
            node.children.into_iter().find(|child| child.action == play.action)
        })
    }

    /// On a nearly empty board, any of the moves that are about as good as the best, so that no two
    /// games are alike.
    pub(super) fn opening_move(&self, rng: &mut Rng) -> Option<&Node> {
        let board = self.game.position().board();
        let best = Some(self.best())
            .filter(|_| board.occupied().len() * 20 < board.size().area().into())?;
        let side = sign(self.game.position().to_move());
        let Value { win_rate, lead } = best.value()?;
        let is_as_good = |it: Value| {
            side * (win_rate - it.win_rate) < OPENING_CHANCE
                && side * (lead - it.lead) < OPENING_POINTS
        };
        let equals = self.root.children.iter().filter(|it| {
            3 * it.visits >= best.visits
                && is_worthwhile(it.action, self.worthwhile)
                && it.value().is_some_and(is_as_good)
        });
        rng.choice(equals.collect::<Vec<_>>())
    }

    /// The most visited of the worthwhile moves, unless the search shows another to be needed.
    pub(super) fn best(&self) -> &Node {
        let children = &self.root.children;
        let worthwhile = children.iter().filter(|it| is_worthwhile(it.action, self.worthwhile));
        let modest = Node::favorite(worthwhile).expect("a pass is worthwhile if nothing else is");
        let favorite = Node::favorite(children).unwrap_or(modest);
        if self.focus.is_some() {
            return favorite;
        }
        let side = sign(self.game.position().to_move());
        let is_finished = self.is_clearing || modest.action == Action::Pass;
        let is_about_ending = is_finished || favorite.action == Action::Pass;
        let needed_chance = if is_about_ending { NEEDED_CHANCE_AT_THE_END } else { NEEDED_CHANCE };
        let is_needed = match (favorite.value(), modest.value()) {
            (Some(better), Some(worse)) => {
                let gains = side * (better.lead - worse.lead) > NEEDED_POINTS
                    || side * (better.win_rate - worse.win_rate) > needed_chance;
                gains && (!is_finished || self.takes_a_point(favorite, modest))
            }
            // With no time to compare them, the network's choice stands, but not on when to end.
            _ => !is_about_ending,
        };
        if is_needed { favorite } else { modest }
    }

    /// Whether some point is the mover's after `better` that is not after `worse`.
    fn takes_a_point(&self, better: &Node, worse: &Node) -> bool {
        let position = self.game.position();
        let (size, mover) = (position.board().size(), position.to_move());
        let [better, worse] = [better, worse].map(|it| it.owners(size));
        let gain = |point| better.hold(point, mover) - worse.hold(point, mover);
        PointSet::all(size).iter().any(|point| gain(point) > NEEDED_HOLD)
    }
}
