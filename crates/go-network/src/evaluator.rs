use std::fmt;

use crate::{
    Evaluation, Inputs, Network,
    planes::{Buffers, Workspace},
};

/// The working memory for running networks on one thread. Keeping it saves time.
#[derive(Default)]
pub struct Evaluator {
    spare: Buffers,
}

impl Evaluator {
    /// Evaluates each position, in order. Neighbours of one size are run together.
    pub fn evaluate(&mut self, network: &Network, positions: &[Inputs]) -> Vec<Evaluation> {
        // More points at once than this no longer fit in the processor's caches.
        const POINTS_AT_ONCE: usize = 1500;
        let alike = positions.chunk_by(|first, second| first.size == second.size);
        let batches = alike.flat_map(|run| run.chunks(POINTS_AT_ONCE / run[0].points.len()));
        let evaluations = batches.flat_map(|batch| {
            let spare = &mut self.spare;
            network.run(batch, &mut Workspace { size: batch[0].size, boards: batch.len(), spare })
        });
        evaluations.collect()
    }
}

impl fmt::Debug for Evaluator {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Evaluator").finish_non_exhaustive()
    }
}
