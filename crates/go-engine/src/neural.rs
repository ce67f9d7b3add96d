//! Plays and judges by a PUCT search over a network.

mod cache;
mod estimate;
mod node;
mod search;
mod tree;

use std::{
    cmp::Reverse,
    sync::Arc,
    time::{Duration, Instant},
};

use fastrand::Rng;
use go_core::{
    Action, Candidate, Chance, Color, Game, Judgement, PointSet, Position, Reply, Request, Rules,
    Score, Size,
};
use go_network::{Evaluator, Inputs, Network, Symmetry};

use self::{
    cache::Cache,
    estimate::{Estimate, Utility, Value},
    node::Node,
    search::Search,
    tree::Tree,
};
use crate::{
    Settings, endgame,
    habits::Habits,
    limits::{Limits, Purpose},
    owners::Owners,
    stats::score,
};

/// A batch's points times its network's bytes. So much work takes about a fiftieth of a second.
const BATCH_WORK: u64 = 14_000_000_000;
/// Enough for a rank that does not read ahead to see that a stone is still needed.
const VISITS_TO_PASS: u32 = 12;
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

    pub(crate) fn choose(&mut self, request: &Request) -> Reply {
        if let Some(action) = self.choose_by_habit(request) {
            return Reply::Act(action);
        }
        let draw = self.rng.u64(..);
        let tree = self.search(request, Purpose::Playing);
        let best = tree.opening_move(&mut Rng::with_seed(draw)).unwrap_or_else(|| tree.best());
        let is_hopeless = best.value().is_some_and(|Value { win_rate, lead }| {
            endgame::is_hopeless(&request.game, tree.worthwhile.len() as usize, win_rate, lead)
        });
        match best.action {
            Action::Place(_) if is_hopeless => Reply::Resign,
            action => Reply::Act(action),
        }
    }

    /// The move of a rank that does not read ahead. Whether the game is over is left to a search.
    fn choose_by_habit(&mut self, request: &Request) -> Option<Action> {
        let habits = Habits::of(self.settings.rank?);
        habits.visits().is_none().then_some(())?;
        let estimate = self.estimate(&request.game, endgame::komi(&request.details), 1);
        let moves = Tree::new(request, Arc::new(estimate), None).sensible_moves();
        self.visits = 0;
        habits.choose(&request.game, &moves, &mut self.rng)
    }

    pub(crate) fn judge(&mut self, request: &Request) -> Judgement {
        let tree = self.search(request, Purpose::Judging);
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

    /// Who gets each point if the game ends here, with each side to move in turn.
    pub(crate) fn final_owners(&mut self, stones: &go_core::Board) -> Owners {
        let [black, white] = self.with_either_to_move(stones);
        estimate::owners(stones.size(), &[(&black, 0.5), (&white, 0.5)])
    }

    /// The chains that their owner holds by moving first, and loses otherwise.
    pub(crate) fn unsettled_stones(&mut self, stones: &go_core::Board) -> PointSet {
        const PLAINLY: f32 = 0.3;
        let [black, white] = self
            .with_either_to_move(stones)
            .map(|it| estimate::owners(stones.size(), &[(&it, 1.0)]));
        let of = |owner, first: &Owners, second: &Owners| {
            stones.stones(owner) & (second.dead(stones, -PLAINLY) - first.dead(stones, PLAINLY))
        };
        of(Color::Black, &black, &white) | of(Color::White, &white, &black)
    }

    fn with_either_to_move(&mut self, stones: &go_core::Board) -> [Estimate; 2] {
        let games =
            Color::BOTH.map(|it| Game::new(Position::new(stones.clone(), it), Rules::Chinese));
        // A player who is far ahead gives groups away to be safe, so the komi makes the game even.
        let lead = self.estimate(&games[0], Score::ZERO, 2).value.lead;
        let komi = Score::from_hundredths(100 * lead.floor() as i32 + 50);
        games.map(|game| self.estimate(&game, komi, 8))
    }

    fn largest_batch(&self, size: Size) -> usize {
        let work = self.network.memory() * u64::from(size.area());
        (BATCH_WORK / work).clamp(1, 8) as usize
    }

    /// The mean over this many symmetries, or as many as make one batch.
    fn estimate(&mut self, game: &Game, komi: Score, views: usize) -> Estimate {
        let inputs = estimate::inputs_of(game, komi);
        let views = views.min(self.largest_batch(game.position().board().size()));
        let symmetries = Symmetry::all().into_iter().take(views);
        let batch: Vec<Inputs> = symmetries.map(|it| inputs.clone().seen_through(it)).collect();
        Estimate::mean(&self.evaluators[0].evaluate(&self.network, &batch), usize::MAX)
    }

    fn search(&mut self, request: &Request, purpose: Purpose) -> &Tree {
        let mut limits = Limits::new(&self.settings, request, Instant::now(), purpose);
        if self.settings.rank.is_some_and(|it| Habits::of(it).visits().is_none()) {
            limits.playouts = Some(VISITS_TO_PASS);
        }
        let mut tree = self.plant(request);
        let size = request.game.position().board().size();
        let expected = tree.root.value().unwrap_or_default();
        let search = Search {
            network: &self.network,
            game: &request.game,
            komi: tree.komi,
            seed: self.settings.seed,
            largest_batch: self.largest_batch(size),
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
        let is_brief =
            self.settings.rank.is_some() || request.time_limit.is_some_and(|it| it < LEISURE);
        let views = if is_brief { 2 } else { 8 };
        let estimate = match &old {
            Some(old) if old.game.moves().len() == game.moves().len() => Arc::clone(&old.estimate),
            _ => Arc::new(self.estimate(game, komi, views)),
        };
        Tree::new(request, estimate, old)
    }
}
