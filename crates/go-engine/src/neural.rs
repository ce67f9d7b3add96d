//! Plays and judges by a PUCT search over a network.

mod cache;
mod estimate;
mod node;
mod search;
mod tree;

use std::{cmp::Reverse, sync::Arc, time::Duration};

use fastrand::Rng;
use go_core::{
    Action, ByColor, Cancellation, Candidate, Chance, Color, Game, Judgement, Position, Reply,
    Request, Rules, Score, Size,
};
use go_network::{Evaluator, Inputs, Network, Symmetry};

use self::{
    cache::Cache,
    estimate::{Estimate, Utility},
    node::Node,
    search::Search,
    tree::Tree,
};
use crate::{
    Rank, Settings,
    board::Board,
    endgame,
    habits::{
        self,
        cues::{Insight, Scene},
    },
    limits::{Limits, Purpose},
    manner::Habit,
    owners::{Owners, sign},
};

/// Points times a network's bytes, for a batch of a search and for the views of one position. The
/// first takes about a hundredth of a second.
const BATCH_WORK: u64 = 7_000_000_000;
const VIEWS_WORK: u64 = 4 * BATCH_WORK;
/// Weaker ranks play every game to its end, as their opponents like to.
const WEAKEST_TO_RESIGN: Rank = Rank::kyu(9);
/// Enough for a rank that plays by habit to see that a stone is still needed.
const BRIEF_SEARCH: u32 = 12;

/// The moves that are played to see whether a group really lives.
const PLAYED_OUT: usize = 12;
/// Until one point in so many has a stone, a habit gives way to the network's policy. People know how
/// to take empty corners, and the games that habits were fitted to have few of those.
const OPENING_SHARE: u32 = 45;
const MOST_CANDIDATES: usize = 12;
/// With less time than this, looking at the root from every side would leave little for the search.
const LEISURE: Duration = Duration::from_millis(300);

pub(crate) struct NeuralEngine {
    settings: Settings,
    rng: Rng,
    network: Arc<Network>,
    evaluators: Vec<Evaluator>,
    cache: Cache,
    tree: Option<Tree>,
    pub(crate) visits: u32,
}

impl NeuralEngine {
    pub(crate) fn new(network: Arc<Network>, settings: &Settings) -> NeuralEngine {
        let evaluators = (0..settings.threads.get()).map(|_| Evaluator::default()).collect();
        let rng = Rng::with_seed(settings.seed);
        let settings = settings.clone();
        NeuralEngine {
            settings,
            rng,
            network,
            evaluators,
            cache: Cache::default(),
            tree: None,
            visits: 0,
        }
    }

    pub(crate) fn choose_by_search(&mut self, request: &Request) -> Reply {
        let draw = self.rng.u64(..);
        let tree = self.search(request, Purpose::Playing, self.settings.playouts);
        let best = tree.opening_move(&mut Rng::with_seed(draw)).unwrap_or_else(|| tree.best());
        match (best.action, best.value()) {
            (Action::Place(_), Some(value)) if tree.is_hopeless(value) => Reply::Resign,
            (action, _) => Reply::Act(action),
        }
    }

    /// Whether the game is over is left to a search.
    pub(crate) fn choose_by_habit(&mut self, request: &Request, habit: Habit) -> Reply {
        let board = Board::of(&request.game);
        let (tree, insight) = self.glance(request, &board);
        let sensible = tree.sensible_moves();
        let mut moves = habit.chances(&Scene::new(&board, Some(insight)));
        if request.game.position().board().occupied().len() * OPENING_SHARE
            < board.size().area().into()
        {
            moves = tree.estimate.points().collect();
        }
        moves.retain(|it| it.0.point().is_some_and(|point| sensible.contains(point)));
        // The network's estimate is for two strong players, and an amateur's opponent may still slip.
        let is_far_behind = sign(board.turn.mover) * tree.estimate.value.lead
            < -f32::from(board.size().area()) / 5.0;
        if self.settings.rank >= WEAKEST_TO_RESIGN
            && is_far_behind
            && tree.is_hopeless(tree.estimate.value)
        {
            return Reply::Resign;
        }
        let reads = self.rng.f32() < habit.reading;
        Reply::Act(match habits::draw(&mut moves, 1.0, &mut self.rng) {
            Some(vertex) if !reads => vertex.action(),
            _ => self.search(request, Purpose::Playing, Some(BRIEF_SEARCH)).best().action,
        })
    }

    /// What one evaluation shows.
    pub(crate) fn glance(&mut self, request: &Request, board: &Board) -> (Tree, Insight) {
        let estimate = self.estimate(&request.game, endgame::komi(&request.details), 1);

        let insight = Insight::new(
            board,
            estimate.points(),
            estimate::owners(board.size(), &[(&estimate, 1.0)]),
        );
        self.visits = 0;
        (Tree::new(request, Arc::new(estimate), None), insight)
    }

    pub(crate) fn judge(&mut self, request: &Request) -> Judgement {
        let tree = self.search(request, Purpose::Judging, self.settings.playouts);
        let best = tree.best().action;
        let mut tried: Vec<&Node> =
            tree.root.children.iter().filter(|it| it.visits > 0 || it.action == best).collect();
        tried.sort_by_key(|it| (it.action != best, Reverse(it.visits)));
        let candidate = |node: &Node| {
            let value = node.value().unwrap_or(tree.estimate.value);
            let mut candidate = Candidate::new(node.line(), score(value.lead), node.visits);
            candidate.win_rate = Some(Chance::new(value.win_rate));
            let unsearched = tree.estimate.moves.iter().find(|it| it.0 == node.action);
            candidate.prior = unsearched.map(|&(_, chance)| Chance::new(chance));
            candidate
        };
        let candidates: Vec<_> = tried.into_iter().take(MOST_CANDIDATES).map(candidate).collect();
        let owners = tree.root.owners(request.game.position().board().size());
        Judgement::new(candidates[0].lead, owners.ownership(), candidates)
    }

    /// Who gets each point if the game ends here, by who would move first. A network is quick to
    /// believe that a first move saves a group, so where it does, that is played out.
    pub(crate) fn owners_by_first_mover(
        &mut self,
        stones: &go_core::Board,
        cancellation: &Cancellation,
    ) -> Option<ByColor<Owners>> {
        let game = |first| Game::new(Position::new(stones.clone(), first), Rules::Chinese);
        // A player who is far ahead gives groups away to be safe, so the komi makes the game even.
        let lead = self.estimate(&game(Color::Black), Score::ZERO, 2).value.lead;
        let komi = Score::from_hundredths(100 * lead.floor() as i32 + 50);
        if cancellation.is_cancelled() {
            return None;
        }
        let at_a_glance = ByColor::from_fn(|first| self.owners(&game(first), komi));
        let owners = ByColor::from_fn(|first| {
            let glance = &at_a_glance[first];
            let lost_otherwise =
                stones.stones(first) & at_a_glance[first.opponent()].dead(stones, 0.0);
            let saved = lost_otherwise - glance.dead(stones, 0.0);
            if saved.is_empty() || cancellation.is_cancelled() {
                return glance.clone();
            }
            let mut game = game(first);
            while game.moves().len() < PLAYED_OUT && game.trailing_passes() < 2 {
                _ = game.play(self.estimate(&game, komi, 2).moves[0].0);
            }
            let in_the_end = self.owners(&game, komi);
            Owners::from_fn(stones.size(), |point| {
                if saved.contains(point) { &in_the_end } else { glance }.hold(point, Color::Black)
            })
        });
        (!cancellation.is_cancelled()).then_some(owners)
    }

    fn owners(&mut self, game: &Game, komi: Score) -> Owners {
        estimate::owners(game.position().board().size(), &[(&self.estimate(game, komi, 8), 1.0)])
    }

    /// How many evaluations make so much work, from one to eight.
    fn evaluations_in(&self, work: u64, size: Size) -> usize {
        (work / (self.network.memory() * u64::from(size.area()))).clamp(1, 8) as usize
    }

    /// The mean over this many symmetries, or fewer if the network is slow.
    fn estimate(&mut self, game: &Game, komi: Score, views: usize) -> Estimate {
        let inputs = estimate::inputs_of(game, komi);
        let views = views.min(self.evaluations_in(VIEWS_WORK, game.position().board().size()));
        let symmetries = Symmetry::all().into_iter().take(views);
        let batch: Vec<Inputs> = symmetries.map(|it| inputs.clone().seen_through(it)).collect();
        Estimate::mean(&self.evaluators[0].evaluate(&self.network, &batch), usize::MAX)
    }

    fn search(&mut self, request: &Request, purpose: Purpose, visits: Option<u32>) -> &Tree {
        let limits = Limits::new(visits, self.settings.time, request, purpose);
        let mut tree = self.plant(request);
        let size = request.game.position().board().size();
        let expected = tree.root.value().unwrap_or_default();
        let search = Search {
            network: &self.network,
            game: &request.game,
            komi: tree.komi,
            seed: self.settings.seed,
            largest_batch: self.evaluations_in(BATCH_WORK, size),
            utility: match purpose {
                Purpose::Playing => Utility::for_winning(size, expected),
                Purpose::Judging => Utility::for_points(size, expected),
            },
            limits,
        };
        self.visits = search.run(&mut tree.root, &mut self.cache, &mut self.evaluators);
        self.tree.insert(tree)
    }

    /// A tree for the request, with whatever is still true of the last one.
    fn plant(&mut self, request: &Request) -> Tree {
        let game = &request.game;
        let komi = endgame::komi(&request.details);
        let old = self.tree.take().filter(|old| old.komi == komi && old.leads_to(game));
        let is_brief = self.settings.rank < Rank::STRONGEST
            || request.time_limit.is_some_and(|it| it < LEISURE);
        let views = if is_brief { 1 } else { 4 };
        let estimate = match &old {
            Some(old) if old.game.moves().len() == game.moves().len() => Arc::clone(&old.estimate),
            _ => Arc::new(self.estimate(game, komi, views)),
        };
        Tree::new(request, estimate, old)
    }
}

/// An estimated lead, to a tenth of a point.
fn score(lead: f32) -> Score {
    Score::from_hundredths((lead * 10.0).round().clamp(-1e7, 1e7) as i32 * 10)
}
