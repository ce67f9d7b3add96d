use std::{
    fmt,
    sync::{Arc, LazyLock},
};

use go_core::{BoxError, Game, Judge, Judgement, Player, PointSet, Reply, Request, Rules};
use go_network::Network;

use crate::{Level, Settings, life_and_death, neural::NeuralEngine, playout_engine::PlayoutEngine};

/// Networks are taught on no board with more lines.
const LONGEST_SIDE: u8 = 19;

/// It is unpacked by the first engine that thinks, so that no program waits for it at its start.
static OWN_NETWORK: LazyLock<Arc<Network>> = LazyLock::new(|| {
    Arc::new(Network::read(go_assets::NETWORK).expect("the embedded network is tested"))
});

/// The built-in player and judge. It never fails, and keeps its tree from one move to the next.
pub struct Engine {
    settings: Settings,
    by_playouts: PlayoutEngine,
    by_network: Option<NeuralEngine>,
    playouts: u32,
}

impl Engine {
    /// Creates an engine with no search tree yet. Level 5 searches with Weiqi's own network, and
    /// every level counts with it.
    pub fn new(settings: Settings) -> Engine {
        let by_playouts = PlayoutEngine::new(settings.clone());
        Engine { settings, by_playouts, by_network: None, playouts: 0 }
    }

    /// Uses `network` in place of Weiqi's own.
    pub fn with_network(self, network: Arc<Network>) -> Engine {
        Engine { by_network: Some(NeuralEngine::new(network, &self.settings)), ..self }
    }

    /// Whether a network can judge this game. Boards of over 19 lines and Capture Go are left to
    /// playouts.
    pub fn suits_a_network(game: &Game) -> bool {
        let size = game.position().board().size();
        game.rules() != Rules::Capture && size.width().max(size.height()) <= LONGEST_SIDE
    }

    /// How many playouts the last search made. With a network, each is one evaluation.
    pub fn playouts(&self) -> u32 {
        self.playouts
    }

    fn by_network(&mut self) -> &mut NeuralEngine {
        let own = || NeuralEngine::new(Arc::clone(&OWN_NETWORK), &self.settings);
        self.by_network.get_or_insert_with(own)
    }

    fn search<T>(
        &mut self,
        request: &Request,
        by_network: fn(&mut NeuralEngine, &Request) -> T,
        by_playouts: fn(&mut PlayoutEngine, &Request) -> T,
    ) -> T {
        let answer;
        let uses_network = self.settings.level == Level::Five || self.settings.rank.is_some();
        if uses_network && Engine::suits_a_network(&request.game) {
            answer = by_network(self.by_network(), request);
            self.playouts = self.by_network().visits;
        } else {
            answer = by_playouts(&mut self.by_playouts, request);
            self.playouts = self.by_playouts.playouts;
        }
        answer
    }
}

impl Player for Engine {
    fn choose(&mut self, request: &Request) -> Result<Reply, BoxError> {
        Ok(self.search(request, NeuralEngine::choose, PlayoutEngine::choose))
    }
}

impl Judge for Engine {
    fn judge(&mut self, request: &Request) -> Result<Judgement, BoxError> {
        Ok(self.search(request, NeuralEngine::judge, PlayoutEngine::judge))
    }

    fn dead_stones(&mut self, request: &Request) -> Result<PointSet, BoxError> {
        let stones = request.game.position().board();
        let is_wanted = || !request.cancellation.is_cancelled();
        let mut owners = life_and_death::owners_by_playouts(stones);
        if is_wanted() && Engine::suits_a_network(&request.game) {
            let by_network = self.by_network().final_owners(stones);
            owners = life_and_death::blended(stones, &owners, &by_network);
        }
        Ok(match is_wanted() {
            true => life_and_death::dead_stones(stones, &owners),
            false => life_and_death::dead_unread(stones, &owners),
        })
    }

    fn unsettled_stones(&mut self, request: &Request) -> Result<PointSet, BoxError> {
        if !Engine::suits_a_network(&request.game) {
            return Ok(PointSet::EMPTY);
        }
        Ok(self.by_network().unsettled_stones(request.game.position().board()))
    }
}

impl fmt::Debug for Engine {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Engine").field("settings", &self.settings).finish_non_exhaustive()
    }
}
