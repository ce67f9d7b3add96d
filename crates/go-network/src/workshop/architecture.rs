//! The student's layers. Building them also gives the file that holds them, in version 8.

use fastrand::Rng;

use super::{
    graph::{Graph, Node, NodeId, TensorId},
    tensor::{Role, Tensor},
};
use crate::{
    inputs::{GLOBALS, PLANES},
    planes::{Pooling, padded},
};

/// Pooled channels, and those of each head.
const SMALL: usize = 32;
const VALUE_HIDDEN: usize = 64;

/// How large a student is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Shape {
    /// Residual blocks of two convolutions each.
    pub blocks: usize,
    /// Channels of the trunk. They are rounded up to a multiple of 16, and to at least 48.
    pub channels: usize,
}

/// A piece of the file, after the network's name.
pub(super) enum Part {
    Words(String),
    Weights(TensorId),
    Constants(Vec<f32>),
}

pub(super) struct Outputs {
    pub(super) points: NodeId,
    pub(super) pass: NodeId,
    pub(super) outcome: NodeId,
    pub(super) score: NodeId,
    pub(super) ownership: NodeId,
}

pub(super) fn build(shape: Shape, rng: Rng) -> (Graph, Outputs, Vec<Part>) {
    let graph = Graph { nodes: Vec::new(), tensors: Vec::new() };
    let mut builder = Builder { graph, parts: Vec::new(), rng };
    let trunk = builder.trunk(shape.blocks, padded(shape.channels).max(SMALL + 16));
    let [points, pass] = builder.policy_head(trunk);
    let [outcome, score, ownership] = builder.value_head(trunk);
    (builder.graph, Outputs { points, pass, outcome, score, ownership }, builder.parts)
}

#[derive(Clone, Copy)]
struct Layer {
    node: NodeId,
    channels: usize,
}

struct Builder {
    graph: Graph,
    parts: Vec<Part>,
    rng: Rng,
}

impl Builder {
    fn trunk(&mut self, blocks: usize, channels: usize) -> Layer {
        let pooled = SMALL.min(channels / 48 * 16);
        let regular = channels - pooled;
        self.words(format!("8 {PLANES} {GLOBALS} trunk {blocks} {channels} {channels}"));
        self.words(format!("{regular} {pooled} {pooled}"));
        let points = self.node(Node::Points, PLANES);
        let points = self.convolution(points, 3, channels, 2.0);
        let globals = self.node(Node::Globals, GLOBALS);
        let globals = self.matrix(globals, channels, 1.0);
        let mut trunk = self.add(points, globals);
        for block in 0..blocks {
            let is_pooling = block % 3 == 1;
            self.words(if is_pooling { "gpool_block" } else { "ordinary_block" });
            self.name();
            // Each block adds about as much variance as the first layer gave, and this undoes that.
            let input = self.norm(trunk, (block as f32 + 1.0).powf(-0.5));
            let mut inner =
                self.convolution(input, 3, if is_pooling { regular } else { channels }, 1.0);
            if is_pooling {
                inner = self.global_bias(inner, input, 3, pooled).0;
            }
            let inner = self.norm(inner, 1.0);
            let residue = self.convolution(inner, 3, channels, 1.0);
            trunk = self.add(trunk, residue);
        }
        self.norm(trunk, (blocks as f32 + 1.0).powf(-0.5))
    }

    /// Returns the biased layer and the pooled one.
    fn global_bias(
        &mut self,
        biased: Layer,
        input: Layer,
        side: usize,
        width: usize,
    ) -> (Layer, Layer) {
        let channels = self.convolution(input, side, width, 1.0);
        let channels = self.norm(channels, 1.0);
        let pooled = self.pool(channels, Pooling::WithLargest);
        let bias = self.matrix(pooled, biased.channels, 0.2);
        (self.add(biased, bias), pooled)
    }

    fn policy_head(&mut self, trunk: Layer) -> [NodeId; 2] {
        self.name();
        let inner = self.convolution(trunk, 1, SMALL, 1.0);
        let (inner, pooled) = self.global_bias(inner, trunk, 1, SMALL);
        let inner = self.norm(inner, 1.0);
        [self.convolution(inner, 1, 1, 0.3).node, self.matrix(pooled, 1, 0.1).node]
    }

    fn value_head(&mut self, trunk: Layer) -> [NodeId; 3] {
        self.name();
        let inner = self.convolution(trunk, 1, SMALL, 1.0);
        let inner = self.norm(inner, 1.0);
        let pooled = self.pool(inner, Pooling::MeansOnly);
        let hidden = self.matrix(pooled, VALUE_HIDDEN, 1.0);
        let hidden = self.biases(hidden, 0.0);
        self.name();
        let [outcome, score] = [3, 4].map(|outputs| {
            let layer = self.matrix(hidden, outputs, 0.1);
            self.biases(layer, f32::MIN).node
        });
        [outcome, score, self.convolution(inner, 1, 1, 0.2).node]
    }

    fn words(&mut self, words: impl Into<String>) {
        self.parts.push(Part::Words(words.into()));
    }

    fn name(&mut self) {
        self.words(format!("part{}", self.parts.len()));
    }

    fn node(&mut self, node: Node, channels: usize) -> Layer {
        self.graph.nodes.push(node);
        Layer { node: NodeId(self.graph.nodes.len() - 1), channels }
    }

    fn tensor(&mut self, mut tensor: Tensor, mut value: impl FnMut(&mut Rng) -> f32) -> TensorId {
        tensor.fill(std::iter::repeat_with(|| value(&mut self.rng)));
        let id = TensorId(self.graph.tensors.len());
        self.graph.tensors.push(tensor);
        self.parts.push(Part::Weights(id));
        id
    }

    fn convolution(&mut self, input: Layer, side: usize, outputs: usize, gain: f32) -> Layer {
        self.name();
        self.words(format!("{side} {side} {} {outputs} 1 1", input.channels));
        self.kernel(input, side, outputs, gain)
    }

    fn matrix(&mut self, input: Layer, outputs: usize, gain: f32) -> Layer {
        self.name();
        self.words(format!("{} {outputs}", input.channels));
        self.kernel(input, 1, outputs, gain)
    }

    /// With a gain of 1, the outputs vary as much as the inputs did before their ReLU.
    fn kernel(&mut self, input: Layer, side: usize, outputs: usize, gain: f32) -> Layer {
        let role = match (input.channels, outputs) {
            (PLANES | GLOBALS, _) => Role::Input,
            (_, outputs) if padded(outputs) != outputs => Role::Output,
            _ => Role::Hidden,
        };
        let bound = gain * (6.0 / (side * side * input.channels) as f32).sqrt();
        let tensor = Tensor::new(role, side, input.channels, outputs);
        let kernel = self.tensor(tensor, |rng| bound * (2.0 * rng.f32() - 1.0));
        self.node(Node::Convolve { input: input.node, kernel }, outputs)
    }

    fn channel_weights(&mut self, channels: usize, value: f32) -> TensorId {
        self.tensor(Tensor::new(Role::Channels, 1, 1, channels), |_| value)
    }

    /// No statistics of a batch are used: the file's means are 0, and its variances 1.
    fn norm(&mut self, input: Layer, scale: f32) -> Layer {
        let channels = input.channels;
        self.name();
        self.words(format!("{channels} 1e-20 1 1"));
        self.parts.extend([0.0, 1.0].map(|value| Part::Constants(vec![value; channels])));
        let scales = Some(self.channel_weights(channels, scale));
        let biases = self.channel_weights(channels, 0.0);
        self.name();
        self.node(Node::Shift { input: input.node, scales, biases, floor: 0.0 }, channels)
    }

    fn biases(&mut self, input: Layer, floor: f32) -> Layer {
        self.name();
        self.words(input.channels.to_string());
        let biases = self.channel_weights(input.channels, 0.0);
        self.node(Node::Shift { input: input.node, scales: None, biases, floor }, input.channels)
    }

    fn add(&mut self, input: Layer, addend: Layer) -> Layer {
        self.node(Node::Add { input: input.node, addend: addend.node }, input.channels)
    }

    fn pool(&mut self, input: Layer, pooling: Pooling) -> Layer {
        let channels = Pooling::NUMBERS_PER_CHANNEL * input.channels;
        self.node(Node::Pool { input: input.node, pooling }, channels)
    }
}
