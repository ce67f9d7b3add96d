//! The newest samples, from which each step's batches are drawn.

use std::collections::{HashMap, VecDeque};

use fastrand::Rng;
use go_core::Size;
use go_network::{Symmetry, workshop::Sample};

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

    /// There must be some samples. Those of a small board are cheap to label and soon learned by
    /// heart, so more of them are made, and each is drawn less often.
    pub(crate) fn draw_size(&self, rng: &mut Rng) -> Size {
        loop {
            let size = self.sizes[rng.usize(..self.sizes.len())];
            if rng.f32() < (f32::from(size.area()) / f32::from(Size::FULL.area())).sqrt() {
                return size;
            }
        }
    }

    pub(crate) fn draw(&self, size: Size, count: usize, rng: &mut Rng) -> Vec<Sample> {
        let samples = &self.samples[&size];
        let one = |_| samples[rng.usize(..samples.len())].turned(Symmetry::all()[rng.usize(..8)]);
        (0..count).map(one).collect()
    }
}
