//! Plays and judges by a PUCT search over a network.

mod cache;
mod estimate;
mod node;
mod search;
mod source;
mod tree;

use std::{cmp::Reverse, sync::Arc, time::Duration};

use fastrand::Rng;
use go_core::{
    Action, BoxError, ByColor, Cancellation, Candidate, Chance, Color, Focus, Game, Judgement,
    Position, Reply, Request, Rules, Score, Size,
};
use go_network::{Evaluation, Evaluator, Inputs, Symmetry};

pub use self::source::Remote;
pub(crate) use self::source::Source;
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

type Result<T> = std::result::Result<T, BoxError>;

pub(crate) struct NeuralEngine {
    settings: Settings,
    rng: Rng,
    source: Source,
    evaluators: Vec<Evaluator>,
    cache: Cache,
    tree: Option<Tree>,
    pub(crate) visits: u32,
}

impl NeuralEngine {
    pub(crate) fn new(source: Source, settings: &Settings) -> NeuralEngine {
        let evaluators = (0..settings.threads.get()).map(|_| Evaluator::default()).collect();
        let rng = Rng::with_seed(settings.seed);
        let settings = settings.clone();
        NeuralEngine {
            settings,
            rng,
            source,
            evaluators,
            cache: Cache::default(),
            tree: None,
            visits: 0,
        }
    }

    pub(crate) async fn choose_by_search(&mut self, request: &Request) -> Result<Reply> {
        let draw = self.rng.u64(..);
        let tree = self.search(request, Purpose::Playing, self.settings.playouts).await?;
        let best = tree.opening_move(&mut Rng::with_seed(draw)).unwrap_or_else(|| tree.best());
        Ok(match (best.action, best.value()) {
            (Action::Place(_), Some(value)) if tree.is_hopeless(value) => Reply::Resign,
            (action, _) => Reply::Act(action),
        })
    }

    /// Whether the game is over is left to a search.
    pub(crate) async fn choose_by_habit(
        &mut self,
        request: &Request,
        habit: Habit,
    ) -> Result<Reply> {
        let board = Board::of(&request.game);
        let (tree, insight) = self.glance(request, &board).await?;
        let stones = request.game.position().board().occupied().len();
        let mut moves = if stones * OPENING_SHARE < board.size().area().into() {
            tree.estimate.points().collect()
        } else {
            habit.chances(&Scene::new(&board, Some(insight)))
        };
        let sensible = tree.sensible_moves();
        moves.retain(|it| it.0.point().is_some_and(|point| sensible.contains(point)));
        // The network's estimate is for two strong players, and an amateur's opponent may still slip.
        let is_far_behind = sign(board.turn.mover) * tree.estimate.value.lead
            < -f32::from(board.size().area()) / 5.0;
        if self.settings.rank >= WEAKEST_TO_RESIGN
            && is_far_behind
            && tree.is_hopeless(tree.estimate.value)
        {
            return Ok(Reply::Resign);
        }
        let reads = self.rng.f32() < habit.reading;
        Ok(Reply::Act(match habits::draw(&mut moves, 1.0, &mut self.rng) {
            Some(vertex) if !reads => vertex.action(),
            _ => {
                self.tree = Some(tree);
                self.search(request, Purpose::Playing, Some(BRIEF_SEARCH)).await?.best().action
            }
        }))
    }

    /// What one evaluation shows.
    pub(crate) async fn glance(
        &mut self,
        request: &Request,
        board: &Board,
    ) -> Result<(Tree, Insight)> {
        let estimate = self.estimate(&request.game, endgame::komi(&request.details), 1).await?;
        let insight = Insight::new(
            board,
            estimate.points(),
            estimate::owners(board.size(), &[(&estimate, 1.0)]),
        );
        self.visits = 0;
        Ok((Tree::new(request, Arc::new(estimate), None), insight))
    }

    pub(crate) async fn judge(&mut self, request: &Request) -> Result<Judgement> {
        let tree = self.search(request, Purpose::Judging, self.settings.playouts).await?;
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
        Ok(Judgement::new(candidates[0].lead, owners.ownership(), candidates))
    }

    /// Who gets each point if the game ends here, by who would move first. A network is quick to
    /// believe that a first move saves a group, so where it does, that is played out.
    pub(crate) async fn owners_by_first_mover(
        &mut self,
        stones: &go_core::Board,
        cancellation: &Cancellation,
    ) -> Result<Option<ByColor<Owners>>> {
        let game = |first| Game::new(Position::new(stones.clone(), first), Rules::Chinese);
        // A player who is far ahead gives groups away to be safe, so the komi makes the game even.
        let lead = self.estimate(&game(Color::Black), Score::ZERO, 2).await?.value.lead;
        let komi = Score::from_hundredths(100 * lead.floor() as i32 + 50);
        if cancellation.is_cancelled() {
            return Ok(None);
        }
        let at_a_glance = ByColor {
            black: self.owners(&game(Color::Black), komi).await?,
            white: self.owners(&game(Color::White), komi).await?,
        };
        let mut owners = at_a_glance.clone();
        for first in Color::BOTH {
            let glance = &at_a_glance[first];
            let lost_otherwise =
                stones.stones(first) & at_a_glance[first.opponent()].dead(stones, 0.0);
            let saved = lost_otherwise - glance.dead(stones, 0.0);
            if saved.is_empty() || cancellation.is_cancelled() {
                continue;
            }
            let mut game = game(first);
            while game.moves().len() < PLAYED_OUT && game.trailing_passes() < 2 {
                let (action, _) = self.estimate(&game, komi, 2).await?.moves[0];
                if game.play(action).is_err() {
                    break;
                }
            }
            let in_the_end = self.owners(&game, komi).await?;
            owners[first] = Owners::from_fn(stones.size(), |point| {
                if saved.contains(point) { &in_the_end } else { glance }.hold(point, Color::Black)
            });
        }
        Ok((!cancellation.is_cancelled()).then_some(owners))
    }

    async fn owners(&mut self, game: &Game, komi: Score) -> Result<Owners> {
        let estimate = self.estimate(game, komi, 8).await?;
        Ok(estimate::owners(game.position().board().size(), &[(&estimate, 1.0)]))
    }

    /// How many evaluations make so much work, from one to eight.
    fn evaluations_in(&self, work: u64, size: Size) -> usize {
        (work / (self.source.memory() * u64::from(size.area()))).clamp(1, 8) as usize
    }

    /// The mean over this many symmetries, or fewer if the network is slow.
    async fn estimate(&mut self, game: &Game, komi: Score, views: usize) -> Result<Estimate> {
        Ok(Estimate::mean(&self.evaluate(game, komi, views).await?, usize::MAX, None))
    }

    async fn evaluate(
        &mut self,
        game: &Game,
        komi: Score,
        views: usize,
    ) -> Result<Vec<Evaluation>> {
        let inputs = estimate::inputs_of(game, komi);
        let views = views.min(self.evaluations_in(VIEWS_WORK, game.position().board().size()));
        let symmetries = Symmetry::all().into_iter().take(views);
        let batch: Vec<Inputs> = symmetries.map(|it| inputs.clone().seen_through(it)).collect();
        self.source.evaluate(&mut self.evaluators[0], batch).await
    }

    async fn search(
        &mut self,
        request: &Request,
        purpose: Purpose,
        visits: Option<u32>,
    ) -> Result<&Tree> {
        let limits = Limits::new(visits, self.settings.time, request, purpose);
        let mut tree = self.plant(request).await?;
        let size = request.game.position().board().size();
        let expected = tree.root.value().unwrap_or_default();
        let search = Search {
            source: &self.source,
            game: &request.game,
            komi: tree.komi,
            focus: request.focus,
            seed: self.settings.seed,
            largest_batch: self.evaluations_in(BATCH_WORK, size),
            utility: match (request.focus, purpose) {
                (Some(Focus::Fight { stakes, .. }), _) => Utility::for_stakes(stakes, expected),
                (_, Purpose::Playing) => Utility::for_winning(size, expected),
                (_, Purpose::Judging) => Utility::for_points(size, expected),
            },
            limits,
        };
        self.visits = search.run(&mut tree.root, &mut self.cache, &mut self.evaluators).await?;
        Ok(self.tree.insert(tree))
    }

    /// A tree for the request, with whatever is still true of the last one.
    async fn plant(&mut self, request: &Request) -> Result<Tree> {
        let game = &request.game;
        let komi = endgame::komi(&request.details);
        let old = self
            .tree
            .take()
            .filter(|old| (old.komi, old.focus) == (komi, request.focus) && old.leads_to(game));
        let is_brief = self.settings.rank < Rank::STRONGEST
            || request.time_limit.is_some_and(|it| it < LEISURE);
        let views = if is_brief { 1 } else { 4 };
        let estimate = match &old {
            Some(old) if old.game.moves().len() == game.moves().len() => Arc::clone(&old.estimate),
            _ => {
                let evaluations = self.evaluate(game, komi, views).await?;
                Arc::new(Estimate::mean(&evaluations, usize::MAX, request.focus))
            }
        };
        Ok(Tree::new(request, estimate, old))
    }
}

/// An estimated lead, to a tenth of a point.
fn score(lead: f32) -> Score {
    Score::from_hundredths((lead * 10.0).round().clamp(-1e7, 1e7) as i32 * 10)
}
