//! The newest samples, from which each step's batches are drawn.

use std::collections::{HashMap, VecDeque};

use fastrand::Rng;
use go_core::Size;
use go_network::workshop::{Sample, Symmetry};

/// About 2 GB of them.
const CAPACITY: usize = 500_000;

#[derive(Default)]
pub(crate) struct Window {
    /// Each sample's size, the oldest first.
    sizes: VecDeque<Size>,
    samples: HashMap<Size, VecDeque<Sample>>,
}

impl Window {
    pub(crate) fn add(&mut self, sample: Sample) {
        self.sizes.push_back(sample.size());
        self.samples.entry(sample.size()).or_default().push_back(sample);
        if self.sizes.len() > CAPACITY
            && let Some(oldest) = self.sizes.pop_front()
        {
            self.samples.entry(oldest).or_default().pop_front();
        }
    }

    /// A size, as likely as it is among the samples. There must be some.
    pub(crate) fn draw_size(&self, rng: &mut Rng) -> Size {
        self.sizes[rng.usize(..self.sizes.len())]
    }

    pub(crate) fn draw(&self, size: Size, count: usize, rng: &mut Rng) -> Vec<Sample> {
        let samples = &self.samples[&size];
        // One symmetry for all keeps rectangles the same way up.
        let symmetry = Symmetry::random(rng);
        (0..count).map(|_| samples[rng.usize(..samples.len())].turned(symmetry)).collect()
    }
}
