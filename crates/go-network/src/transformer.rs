//! The blocks of a transformer: attention between all points, and a layer that works on each alone.

use faer::{Accum, MatMut, MatRef, Par, linalg::matmul::matmul};
use pulp::{Arch, Simd, WithSimd};

use crate::{
    convolution::Convolution,
    file::{NetworkError, NetworkFile, Result, expect_channels},
    norm::{Activation, Norm, exp},
    planes::{Planes, Workspace, padded},
    rotation::Rotation,
};

/// The scores of this many points against all the others fit in the processor's caches.
const QUERIES_AT_ONCE: usize = 96;

pub(crate) struct Attention {
    norm: Norm,
    heads: usize,
    /// Several heads may share one set of keys and values.
    key_heads: usize,
    queries: Convolution,
    keys: Convolution,
    values: Convolution,
    output: Convolution,
    rotation: Option<Rotation>,
}

impl Attention {
    pub(crate) fn read(file: &mut NetworkFile, channels: usize) -> Result<Attention> {
        file.skip(1)?;
        let (heads, key_heads) = (file.dimension()?, file.dimension()?);
        let (key_len, value_len) = (file.dimension()?, file.dimension()?);
        let (is_rotated, is_learned) = (file.flag()?, file.flag()?);
        expect_channels(heads % key_heads, 0)?;
        let norm = Norm::read_plain_rms(file, channels)?;
        let mut projection = |inputs, outputs| Convolution::read_matrix(file, inputs, outputs);
        let queries = projection(channels, heads * key_len)?;
        let keys = projection(channels, key_heads * key_len)?;
        let values = projection(channels, key_heads * value_len)?;
        let output = projection(heads * value_len, channels)?;
        let rotation = match (is_rotated, is_learned) {
            (false, _) => None,
            (true, false) => Some(Rotation::read_fixed(file, key_len)?),
            (true, true) => Some(Rotation::read_learned(file, key_heads, key_len)?),
        };
        Ok(Attention { norm, heads, key_heads, queries, keys, values, output, rotation })
    }

    pub(crate) fn add_to(&self, trunk: &mut Planes, workspace: &mut Workspace) {
        let input = self.norm.run(trunk, workspace);
        let [mut queries, mut keys, values] =
            [&self.queries, &self.keys, &self.values].map(|it| it.run(&input, workspace));
        if let Some(rotation) = &self.rotation {
            rotation.turn(&mut queries, workspace.size);
            rotation.turn(&mut keys, workspace.size);
        }
        let mut gathered = workspace.zeros(values.channels / self.key_heads * self.heads);
        let area = trunk.area;
        for board in 0..workspace.boards {
            for head in 0..self.heads {
                let shared = head * self.key_heads / self.heads;
                let queries = part_of(&queries, board, head, self.heads);
                let keys = part_of(&keys, board, shared, self.key_heads);
                let values = part_of(&values, board, shared, self.key_heads);
                let (stride, points) = (gathered.stride(), workspace.boards * area);
                let output = MatMut::from_column_major_slice_mut(&mut gathered, stride, points)
                    .submatrix_mut(head * values.nrows(), board * area, values.nrows(), area);
                attend(
                    [queries, keys, values],
                    output,
                    workspace.scratch(padded(area) * QUERIES_AT_ONCE),
                );
            }
        }
        self.output.add_to(trunk, &gathered, workspace);
        for planes in [input, queries, keys, values, gathered] {
            workspace.recycle(planes);
        }
    }
}

/// One head's channels on one board, with a column for each point.
fn part_of(planes: &Planes, board: usize, head: usize, heads: usize) -> MatRef<'_, f32> {
    let len = planes.channels / heads;
    MatRef::from_column_major_slice(planes, planes.stride(), planes.len() / planes.stride())
        .submatrix(head * len, board * planes.area, len, planes.area)
}

/// Gives each point the mean of all points' values, weighted by how well their keys fit its query.
fn attend(
    [queries, keys, values]: [MatRef<'_, f32>; 3],
    mut output: MatMut<'_, f32>,
    scratch: &mut [f32],
) {
    let area = keys.ncols();
    let scale = (keys.nrows() as f32).sqrt().recip();
    for first in (0..area).step_by(QUERIES_AT_ONCE) {
        let count = QUERIES_AT_ONCE.min(area - first);
        let scores = &mut scratch[..padded(area) * count];
        let matrix =
            MatMut::from_column_major_slice_mut(scores, padded(area), count).subrows_mut(0, area);
        matmul(
            matrix,
            Accum::Replace,
            keys.transpose(),
            queries.subcols(first, count),
            scale,
            Par::Seq,
        );
        Arch::new().dispatch(Softmax { scores, area });
        let weights = MatRef::from_column_major_slice(scores, padded(area), count).subrows(0, area);
        matmul(
            output.as_mut().subcols_mut(first, count),
            Accum::Replace,
            values,
            weights,
            1.0,
            Par::Seq,
        );
    }
}

/// Turns each padded column of scores into weights that add up to 1.
struct Softmax<'a> {
    scores: &'a mut [f32],
    area: usize,
}

impl WithSimd for Softmax<'_> {
    type Output = ();

    #[inline(always)]
    fn with_simd<S: Simd>(self, simd: S) {
        for column in self.scores.chunks_exact_mut(padded(self.area)) {
            column[self.area..].fill(f32::MIN);
            let vectors = S::as_simd_f32s(column).0.iter();
            let largest = simd.reduce_max_f32s(
                vectors.fold(simd.splat_f32s(f32::MIN), |most, &it| simd.max_f32s(most, it)),
            );
            let scores = S::as_mut_simd_f32s(column).0;
            let mut sum = simd.splat_f32s(0.0);
            for score in &mut *scores {
                *score = exp(simd, simd.sub_f32s(*score, simd.splat_f32s(largest)));
                sum = simd.add_f32s(sum, *score);
            }
            let share = simd.splat_f32s(simd.reduce_sum_f32s(sum).recip());
            for weight in scores {
                *weight = simd.mul_f32s(*weight, share);
            }
        }
    }
}

pub(crate) struct FeedForward {
    norm: Norm,
    first: Convolution,
    gate: Convolution,
    second: Convolution,
}

impl FeedForward {
    pub(crate) fn read(file: &mut NetworkFile, channels: usize) -> Result<FeedForward> {
        file.skip(1)?;
        file.expect_dimension(channels)?;
        let inner = file.dimension()?;
        if !file.flag()? {
            return Err(NetworkError::Unsupported("a feed-forward block with no gate"));
        }
        Ok(FeedForward {
            norm: Norm::read_plain_rms(file, channels)?,
            first: Convolution::read_matrix(file, channels, inner)?,
            gate: Convolution::read_matrix(file, channels, inner)?,
            second: Convolution::read_matrix(file, inner, channels)?,
        })
    }

    pub(crate) fn add_to(&self, trunk: &mut Planes, workspace: &mut Workspace) {
        let input = self.norm.run(trunk, workspace);
        let mut inner = self.first.run(&input, workspace);
        let gate = self.gate.run(&input, workspace);
        Arch::new().dispatch(Gate { values: &mut inner, gate: &gate });
        self.second.add_to(trunk, &inner, workspace);
        for planes in [input, inner, gate] {
            workspace.recycle(planes);
        }
    }
}

struct Gate<'a> {
    values: &'a mut [f32],
    gate: &'a [f32],
}

impl WithSimd for Gate<'_> {
    type Output = ();

    #[inline(always)]
    fn with_simd<S: Simd>(self, simd: S) {
        let values = S::as_mut_simd_f32s(self.values).0;
        for (value, &gate) in values.iter_mut().zip(S::as_simd_f32s(self.gate).0) {
            *value = simd.mul_f32s(Activation::Silu.apply(simd, *value), gate);
        }
    }
}
