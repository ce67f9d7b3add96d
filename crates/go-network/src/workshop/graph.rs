//! A network as a list of steps that can be run forwards for its outputs, and backwards for the
//! gradients of its weights.

use faer::{Accum, MatMut, MatRef, Par, linalg::matmul::matmul};
use pulp::Arch;

use super::{Sample, shift::Shift, tensor::Tensor};
use crate::{
    inputs::{GLOBALS, PLANES},
    planes::{Planes, Pooling, Workspace},
    winograd,
};

#[derive(Clone, Copy, PartialEq)]
pub(super) struct NodeId(pub(super) usize);

#[derive(Clone, Copy)]
pub(super) struct TensorId(pub(super) usize);

/// A step that reads only earlier ones. Numbers for a whole board are planes of one point.
#[derive(Clone, Copy)]
pub(super) enum Node {
    Points,
    Globals,
    Convolve {
        input: NodeId,
        kernel: TensorId,
    },
    /// Scales and shifts each channel, and lets nothing below the floor through.
    Shift {
        input: NodeId,
        scales: Option<TensorId>,
        biases: TensorId,
        floor: f32,
    },
    /// The addend has as many points as the input, or one.
    Add {
        input: NodeId,
        addend: NodeId,
    },
    Pool {
        input: NodeId,
        pooling: Pooling,
    },
}

pub(super) struct Graph {
    pub(super) nodes: Vec<Node>,
    pub(super) tensors: Vec<Tensor>,
}

impl Graph {
    /// Each node's values.
    pub(super) fn forward(&self, batch: &[Sample], workspace: &mut Workspace) -> Vec<Planes> {
        let mut values: Vec<Planes> = Vec::new();
        for node in &self.nodes {
            values.push(match *node {
                Node::Points => {
                    let mut planes = workspace.zeros(usize::from(workspace.size.area()), PLANES);
                    let sets = batch.iter().flat_map(|sample| &sample.inputs.points);
                    for (point, set) in planes.points_mut().zip(sets) {
                        set.indices().for_each(|plane| point[plane] = 1.0);
                    }
                    planes
                }
                Node::Globals => {
                    let mut planes = workspace.zeros(1, GLOBALS);
                    for (board, sample) in planes.points_mut().zip(batch) {
                        board[..GLOBALS].copy_from_slice(&sample.inputs.globals);
                    }
                    planes
                }
                Node::Convolve { input, kernel } => {
                    self.tensors[kernel.0].forward().run(&values[input.0], workspace)
                }
                Node::Shift { input, scales, biases, floor } => {
                    let input = &values[input.0];
                    let mut output = workspace.planes_of(input.area, input.channels);
                    let biases = &self.tensors[biases.0].values;
                    let scales = &self.scales(scales, biases.len());
                    Shift { scales, biases, floor }.forward(input, &mut output);
                    output
                }
                Node::Add { input, addend } => {
                    let mut output = workspace.copy(&values[input.0]);
                    match &values[addend.0] {
                        addend if addend.area == output.area => add(&mut output, addend),
                        biases => output.add_biases(biases),
                    }
                    output
                }
                Node::Pool { input, pooling } => {
                    let pooled = values[input.0].pool(pooling);
                    let mut output = workspace.planes_of(1, pooled.len() / batch.len());
                    output.copy_from_slice(&pooled);
                    output
                }
            });
        }
        values
    }

    fn scales(&self, scales: Option<TensorId>, len: usize) -> Vec<f32> {
        scales.map_or_else(|| vec![1.0; len], |scales| self.tensors[scales.0].values.clone())
    }

    /// Takes the gradients of the output nodes, and adds those of the tensors to `sums`.
    pub(super) fn backward(
        &self,
        mut values: Vec<Planes>,
        outputs: Vec<(NodeId, Planes)>,
        sums: &mut [Vec<f32>],
        workspace: &mut Workspace,
    ) {
        let mut gradients = Gradients(self.nodes.iter().map(|_| None).collect());
        outputs.into_iter().for_each(|(node, gradient)| gradients.add(node, gradient, workspace));
        while let Some(output) = values.pop() {
            if let Some(gradient) = gradients.0.pop().flatten() {
                let step = BackwardStep { graph: self, values: &values, output: &output, sums };
                step.run(gradient, &mut gradients, workspace);
            }
            workspace.recycle(output);
        }
    }
}

struct Gradients(Vec<Option<Planes>>);

impl Gradients {
    fn add(&mut self, node: NodeId, gradient: Planes, workspace: &mut Workspace) {
        match &mut self.0[node.0] {
            Some(sum) => {
                add(sum, &gradient);
                workspace.recycle(gradient);
            }
            empty => *empty = Some(gradient),
        }
    }
}

/// The step back through the node that comes after all of `values`.
struct BackwardStep<'a> {
    graph: &'a Graph,
    values: &'a [Planes],
    output: &'a Planes,
    sums: &'a mut [Vec<f32>],
}

impl BackwardStep<'_> {
    fn run(self, mut gradient: Planes, gradients: &mut Gradients, workspace: &mut Workspace) {
        let BackwardStep { graph, values, output, sums } = self;
        match graph.nodes[values.len()] {
            Node::Points | Node::Globals => workspace.recycle(gradient),
            Node::Convolve { input, kernel } => {
                let tensor = &graph.tensors[kernel.0];
                let sums = &mut sums[kernel.0];
                match tensor.side {
                    3 => winograd::gradient::add(sums, &values[input.0], &gradient, workspace),
                    _ => add_pointwise_gradient(sums, &values[input.0], &gradient),
                }
                if !matches!(graph.nodes[input.0], Node::Points | Node::Globals) {
                    gradients.add(input, tensor.backward().run(&gradient, workspace), workspace);
                }
                workspace.recycle(gradient);
            }
            Node::Shift { input, scales, biases, floor } => {
                let tensor = &graph.tensors[biases.0].values;
                let factors = &graph.scales(scales, tensor.len());
                let shift = Shift { scales: factors, biases: tensor, floor };
                let [to_scales, to_biases] = shift.backward(&values[input.0], &mut gradient);
                add(&mut sums[biases.0], &to_biases);
                scales.into_iter().for_each(|scales| add(&mut sums[scales.0], &to_scales));
                gradients.add(input, gradient, workspace);
            }
            Node::Add { input, addend } => {
                let share = if values[addend.0].area == gradient.area {
                    workspace.copy(&gradient)
                } else {
                    let mut totals = workspace.zeros(1, gradient.channels);
                    for (total, board) in totals.points_mut().zip(gradient.boards()) {
                        board.chunks_exact(total.len()).for_each(|point| add(total, point));
                    }
                    totals
                };
                gradients.add(addend, share, workspace);
                gradients.add(input, gradient, workspace);
            }
            Node::Pool { input, pooling } => {
                let spread = unpool(&values[input.0], output, &gradient, pooling, workspace);
                gradients.add(input, spread, workspace);
                workspace.recycle(gradient);
            }
        }
    }
}

pub(super) fn add(sums: &mut [f32], addends: &[f32]) {
    Arch::new().dispatch(
        #[inline(always)]
        || sums.iter_mut().zip(addends).for_each(|(sum, addend)| *sum += addend),
    );
}

fn add_pointwise_gradient(sums: &mut [f32], input: &Planes, gradient: &Planes) {
    let points = input.len() / input.stride();
    matmul(
        MatMut::from_column_major_slice_mut(sums, gradient.stride(), input.stride()),
        Accum::Add,
        MatRef::from_column_major_slice(gradient, gradient.stride(), points),
        MatRef::from_row_major_slice(input, points, input.stride()),
        1.0,
        Par::Seq,
    );
}

fn unpool(
    input: &Planes,
    pooled: &Planes,
    gradient: &Planes,
    pooling: Pooling,
    workspace: &mut Workspace,
) -> Planes {
    let channels = input.channels;
    let [plain, by_side, by_area] = input.mean_factors();
    let mut spread = workspace.planes(channels);
    let boards = spread.chunks_exact_mut(input.area * channels).zip(input.boards());
    for ((spread, input), (pooled, gradient)) in boards.zip(pooled.points().zip(gradient.points()))
    {
        for channel in 0..channels {
            let third = gradient[2 * channels + channel];
            let mut share = gradient[channel] * plain + gradient[channels + channel] * by_side;
            let mut largest = None;
            match pooling {
                Pooling::MeansOnly => share += third * by_area,
                Pooling::WithLargest => {
                    let mut values = input[channel..].iter().step_by(channels);
                    largest = values.position(|&value| value == pooled[2 * channels + channel]);
                }
            }
            spread[channel..].iter_mut().step_by(channels).for_each(|slot| *slot = share);
            largest.into_iter().for_each(|point| spread[point * channels + channel] += third);
        }
    }
    spread
}
