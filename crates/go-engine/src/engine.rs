use std::{fmt, sync::Arc};

use fastrand::Rng;
use futures_lite::future::block_on;
use go_core::{
    BoxError, Candidate, Fates, Judge, Judgement, Later, Player, PointSet, Reply, Request, Rules,
};
use go_network::Network;

use crate::{
    Rank, Remote, Settings, first_capture, gentle, life_and_death,
    manner::Habit,
    neural::{NeuralEngine, Source},
};

/// The built-in player and judge. It fails only if a [`Remote`] does, and keeps its tree from one move to the next.
pub struct Engine {
    settings: Settings,
    rng: Rng,
    pub(crate) neural: NeuralEngine,
}

impl Engine {
    /// Creates an engine with Weiqi's own network, and no search tree yet.
    pub fn new(settings: Settings) -> Engine {
        let neural = NeuralEngine::new(Source::Own, &settings);
        Engine { rng: Rng::with_seed(settings.seed), settings, neural }
    }

    /// Uses `network` in place of Weiqi's own.
    pub fn with_network(self, network: Arc<Network>) -> Engine {
        Engine { neural: NeuralEngine::new(Source::Chosen(network), &self.settings), ..self }
    }

    /// Has its positions evaluated elsewhere. Each of its [threads](Settings::threads) is then a batch under way there.
    pub fn with_remote(self, remote: Arc<dyn Remote>) -> Engine {
        Engine { neural: NeuralEngine::new(Source::Remote(remote), &self.settings), ..self }
    }

    /// Uses Weiqi's own network with nothing rounded. That is slower, and the same on any processor.
    pub fn exact(self) -> Engine {
        let network =
            Network::read_exact(go_assets::NETWORK).expect("the embedded network is tested");
        self.with_network(Arc::new(network))
    }

    /// How many playouts the last search made. Each is one evaluation by the network.
    pub fn playouts(&self) -> u32 {
        self.neural.visits
    }

    async fn reply(&mut self, request: &Request) -> Result<Reply, BoxError> {
        let rank = self.settings.rank;
        if request.game.rules() == Rules::Capture {
            return Ok(Reply::Act(
                first_capture::choose(&request.game, rank, &mut self.rng).action(),
            ));
        }
        let Some(habit) = Habit::of(rank, request.game.position().board().size()) else {
            return self.neural.choose_by_search(request).await;
        };
        let is_merciful = self.rng.f32() < habit.mercy;
        if is_merciful || habit.insight == 0.0 {
            return Ok(Reply::Act(gentle::choose(request, habit, is_merciful, &mut self.rng)));
        }
        self.neural.choose_by_habit(request, habit).await
    }
}

impl Player for Engine {
    fn choose(&mut self, request: &Request) -> Result<Reply, BoxError> {
        block_on(self.reply(request))
    }

    fn choose_later<'a>(&'a mut self, request: &'a Request) -> Later<'a, Reply> {
        Box::pin(self.reply(request))
    }
}

impl Judge for Engine {
    fn judge(&mut self, request: &Request) -> Result<Judgement, BoxError> {
        block_on(self.judge_later(request))
    }

    fn dead_stones(&mut self, request: &Request) -> Result<PointSet, BoxError> {
        Ok(block_on(self.fates(request))?.dead)
    }

    fn judge_later<'a>(&'a mut self, request: &'a Request) -> Later<'a, Judgement> {
        Box::pin(async {
            let mut judgement = self.neural.judge(request).await?;
            if request.game.rules() == Rules::Capture {
                // A network knows nothing of this game's goal.
                let best = first_capture::choose(&request.game, Rank::STRONGEST, &mut self.rng);
                judgement.candidates = vec![Candidate::new(vec![best.action()], judgement.lead, 1)];
            }
            Ok(judgement)
        })
    }

    /// A cancelled request finds every stone alive.
    fn fates<'a>(&'a mut self, request: &'a Request) -> Later<'a, Fates> {
        Box::pin(async {
            let stones = request.game.position().board();
            let owners = self.neural.owners_by_first_mover(stones, &request.cancellation).await?;
            Ok(owners.map_or(Fates::default(), |it| life_and_death::fates(stones, &it)))
        })
    }
}

impl fmt::Debug for Engine {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Engine").field("settings", &self.settings).finish_non_exhaustive()
    }
}
