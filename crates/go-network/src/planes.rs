//! The values that pass between layers, and the memory that holds them.

use std::{
    iter,
    ops::{Deref, DerefMut},
};

use aligned_vec::AVec;
use go_core::Size;

/// The numbers in the widest vector register. Channels are padded to a multiple of it with zeros.
pub(crate) const LANES: usize = 16;

pub(crate) fn padded(channels: usize) -> usize {
    channels.next_multiple_of(LANES)
}

/// Channels for every point of a batch of boards: board by board, then row by row from the top.
#[derive(Debug)]
pub(crate) struct Planes {
    buffer: AVec<f32>,
    len: usize,
    pub(crate) channels: usize,
    /// The points of one board.
    pub(crate) area: usize,
}

impl Planes {
    /// How far apart two points are.
    pub(crate) fn stride(&self) -> usize {
        padded(self.channels)
    }

    pub(crate) fn points(&self) -> impl Iterator<Item = &[f32]> {
        self.chunks_exact(self.stride())
    }

    pub(crate) fn points_mut(&mut self) -> impl Iterator<Item = &mut [f32]> {
        let stride = self.stride();
        self.chunks_exact_mut(stride)
    }

    pub(crate) fn boards(&self) -> impl Iterator<Item = &[f32]> {
        self.chunks_exact(self.area * self.stride())
    }

    /// One board's values of the first channel.
    pub(crate) fn first_channel(&self, board: usize) -> impl Iterator<Item = f32> {
        self.points().skip(board * self.area).take(self.area).map(|point| point[0])
    }

    /// Adds each board's own bias to all its points.
    pub(crate) fn add_biases(&mut self, biases: &[f32]) {
        let area = self.area;
        let biases = biases.chunks_exact(self.channels).flat_map(|bias| iter::repeat_n(bias, area));
        for (point, bias) in self.points_mut().zip(biases) {
            point.iter_mut().zip(bias).for_each(|(value, bias)| *value += bias);
        }
    }

    /// What a channel's sum is multiplied by to give its mean, and two means that grow with the board.
    pub(crate) fn mean_factors(&self) -> [f32; 3] {
        let area = self.area as f32;
        let side = (area.sqrt() - 14.0) / 10.0;
        [1.0, side, side * side - 0.1].map(|factor| factor / area)
    }

    /// Sums each board up in three numbers a channel, which also tell the network the board's size.
    pub(crate) fn pool(&self, pooling: Pooling) -> Vec<f32> {
        let [plain, by_side, by_area] = self.mean_factors();
        let mut pooled = Vec::new();
        for board in self.boards() {
            let mut sums = vec![0.0; self.channels];
            let mut largest = vec![f32::MIN; self.channels];
            for point in board.chunks_exact(self.stride()) {
                for ((sum, largest), &value) in sums.iter_mut().zip(&mut largest).zip(point) {
                    *sum += value;
                    *largest = if value > *largest { value } else { *largest };
                }
            }
            let means = |factor: f32| sums.iter().map(move |sum| sum * factor);
            pooled.extend(means(plain).chain(means(by_side)));
            match pooling {
                Pooling::WithLargest => pooled.extend(largest),
                Pooling::MeansOnly => pooled.extend(means(by_area)),
            }
        }
        pooled
    }
}

#[derive(Clone, Copy)]
pub(crate) enum Pooling {
    WithLargest,
    MeansOnly,
}

impl Pooling {
    pub(crate) const NUMBERS_PER_CHANNEL: usize = 3;
}

impl Deref for Planes {
    type Target = [f32];

    fn deref(&self) -> &[f32] {
        &self.buffer[..self.len]
    }
}

impl DerefMut for Planes {
    fn deref_mut(&mut self) -> &mut [f32] {
        &mut self.buffer[..self.len]
    }
}

/// Memory that is used again, so that no layer waits for fresh pages.
pub(crate) struct Buffers {
    planes: Vec<AVec<f32>>,
    scratch: AVec<f32>,
}

impl Default for Buffers {
    fn default() -> Buffers {
        Buffers { planes: Vec::new(), scratch: AVec::new(0) }
    }
}

/// A batch's shape, and the memory to run it in.
pub(crate) struct Workspace<'a> {
    pub(crate) size: Size,
    pub(crate) boards: usize,
    pub(crate) spare: &'a mut Buffers,
}

impl Workspace<'_> {
    /// Planes that still hold whatever they were last used for.
    pub(crate) fn planes(&mut self, channels: usize) -> Planes {
        let area = usize::from(self.size.area());
        let len = self.boards * area * padded(channels);
        let mut buffer = self.spare.planes.pop().unwrap_or_else(|| AVec::new(0));
        buffer.resize(len.max(buffer.len()), 0.0);
        Planes { buffer, len, channels, area }
    }

    pub(crate) fn zeros(&mut self, channels: usize) -> Planes {
        let mut planes = self.planes(channels);
        planes.fill(0.0);
        planes
    }

    /// Room that one layer needs only while it runs.
    pub(crate) fn scratch(&mut self, len: usize) -> &mut [f32] {
        let scratch = &mut self.spare.scratch;
        scratch.resize(len.max(scratch.len()), 0.0);
        &mut scratch[..len]
    }

    pub(crate) fn recycle(&mut self, planes: Planes) {
        self.spare.planes.push(planes.buffer);
    }
}
