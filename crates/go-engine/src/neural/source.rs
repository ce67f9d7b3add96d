//! Where evaluations come from.

use std::{
    num::NonZeroUsize,
    sync::{Arc, LazyLock},
};

use go_core::{BoxError, Later};
use go_network::{Evaluation, Evaluator, Inputs, Network};

/// It is unpacked by the first engine that needs it, so that no program waits for it at its start.
static OWN_NETWORK: LazyLock<Network> =
    LazyLock::new(|| Network::read(go_assets::NETWORK).expect("the embedded network is tested"));
/// About its [memory](Network::memory), which must be known where it is not at hand.
const OWN_MEMORY: u64 = 9_000_000;

/// Runs Weiqi's own network somewhere else, as a browser's workers do.
pub trait Remote: Send + Sync {
    /// How many batches it can work on at once.
    fn workers(&self) -> NonZeroUsize;

    /// Evaluates each position, in order.
    fn evaluate(&self, positions: Vec<Inputs>) -> Later<'_, Vec<Evaluation>>;
}

#[derive(Clone, Default)]
pub(crate) enum Source {
    #[default]
    Own,
    Chosen(Arc<Network>),
    Remote(Arc<dyn Remote>),
}

impl Source {
    pub(super) fn memory(&self) -> u64 {
        if let Source::Chosen(network) = self { network.memory() } else { OWN_MEMORY }
    }

    pub(super) async fn evaluate(
        &self,
        evaluator: &mut Evaluator,
        positions: Vec<Inputs>,
    ) -> Result<Vec<Evaluation>, BoxError> {
        match self {
            _ if positions.is_empty() => Ok(Vec::new()),
            Source::Remote(remote) => remote.evaluate(positions).await,
            // This keeps the weights, and the code that runs them, out of a browser's first download.
            _ if cfg!(target_family = "wasm") => Err("there is no network here".into()),
            Source::Own => Ok(evaluator.evaluate(&OWN_NETWORK, &positions)),
            Source::Chosen(network) => Ok(evaluator.evaluate(network, &positions)),
        }
    }
}

#[test]
fn the_own_network_is_about_as_large_as_batches_take_it_to_be() {
    assert!(
        OWN_NETWORK.memory().abs_diff(OWN_MEMORY) < OWN_MEMORY / 50,
        "{}",
        OWN_NETWORK.memory()
    );
}
