use std::{
    fmt,
    sync::{Arc, LazyLock},
};

use fastrand::Rng;
use go_core::{BoxError, Candidate, Judge, Judgement, Player, PointSet, Reply, Request, Rules};
use go_network::Network;

use crate::{
    Rank, Settings, first_capture, gentle, life_and_death::Fates, manner::Habit,
    neural::NeuralEngine,
};

/// It is unpacked by the first engine that needs it, so that no program waits for it at its start.
static OWN_NETWORK: LazyLock<Arc<Network>> = LazyLock::new(|| {
    Arc::new(Network::read(go_assets::NETWORK).expect("the embedded network is tested"))
});

/// The built-in player and judge. It never fails, and keeps its tree from one move to the next.
pub struct Engine {
    settings: Settings,
    rng: Rng,
    neural: Option<NeuralEngine>,
}

impl Engine {
    /// Creates an engine with Weiqi's own network, and no search tree yet.
    pub fn new(settings: Settings) -> Engine {
        Engine { rng: Rng::with_seed(settings.seed), settings, neural: None }
    }

    /// Uses `network` in place of Weiqi's own.
    pub fn with_network(self, network: Arc<Network>) -> Engine {
        Engine { neural: Some(NeuralEngine::new(network, &self.settings)), ..self }
    }

    /// Uses Weiqi's own network with nothing rounded. That is slower, and the same on any processor.
    pub fn exact(self) -> Engine {
        let network =
            Network::read_exact(go_assets::NETWORK).expect("the embedded network is tested");
        self.with_network(Arc::new(network))
    }

    /// How many playouts the last search made. Each is one evaluation by the network.
    pub fn playouts(&self) -> u32 {
        self.neural.as_ref().map_or(0, |it| it.visits)
    }

    pub(crate) fn neural(&mut self) -> &mut NeuralEngine {
        let own = || NeuralEngine::new(Arc::clone(&OWN_NETWORK), &self.settings);
        self.neural.get_or_insert_with(own)
    }

    /// Both answers of a count, for the work of one. A cancelled request gets neither.
    pub fn dead_and_unsettled(&mut self, request: &Request) -> (PointSet, PointSet) {
        let stones = request.game.position().board();
        let Some(owners) = self.neural().owners_by_first_mover(stones, &request.cancellation)
        else {
            return Default::default();
        };
        let Fates { dead, unsettled } = Fates::of(stones, &owners);
        (dead, unsettled)
    }
}

impl Player for Engine {
    fn choose(&mut self, request: &Request) -> Result<Reply, BoxError> {
        let rank = self.settings.rank;
        if request.game.rules() == Rules::Capture {
            return Ok(Reply::Act(
                first_capture::choose(&request.game, rank, &mut self.rng).action(),
            ));
        }
        let Some(habit) = Habit::of(rank, request.game.position().board().size()) else {
            return Ok(self.neural().choose_by_search(request));
        };
        let is_merciful = self.rng.f32() < habit.mercy;
        if is_merciful || habit.insight == 0.0 {
            return Ok(Reply::Act(gentle::choose(request, habit, is_merciful, &mut self.rng)));
        }
        Ok(self.neural().choose_by_habit(request, habit))
    }
}

impl Judge for Engine {
    fn judge(&mut self, request: &Request) -> Result<Judgement, BoxError> {
        let mut judgement = self.neural().judge(request);
        if request.game.rules() == Rules::Capture {
            // A network knows nothing of this game's goal.
            let best = first_capture::choose(&request.game, Rank::STRONGEST, &mut self.rng);
            judgement.candidates = vec![Candidate::new(vec![best.action()], judgement.lead, 1)];
        }
        Ok(judgement)
    }

    fn dead_stones(&mut self, request: &Request) -> Result<PointSet, BoxError> {
        Ok(self.dead_and_unsettled(request).0)
    }

    fn unsettled_stones(&mut self, request: &Request) -> Result<PointSet, BoxError> {
        Ok(self.dead_and_unsettled(request).1)
    }
}

impl fmt::Debug for Engine {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Engine").field("settings", &self.settings).finish_non_exhaustive()
    }
}
