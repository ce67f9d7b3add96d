//! The residual blocks, where nearly all of the work is.

use crate::{
    convolution::Convolution,
    file::{NetworkError, NetworkFile, Result, expect_channels},
    linear::Linear,
    norm::Norm,
    planes::{Planes, Pooling, Workspace},
    transformer::{Attention, FeedForward},
};

/// Channels that are pooled over the whole board, and so bias another layer at every point.
pub(crate) struct GlobalBias {
    convolution: Convolution,
    norm: Norm,
    linear: Linear,
}

impl GlobalBias {
    pub(crate) fn read(file: &mut NetworkFile, inputs: usize, biased: usize) -> Result<GlobalBias> {
        let convolution = Convolution::read(file, inputs)?;
        let norm = Norm::read(file, convolution.outputs())?;
        let linear = Linear::read(file, Pooling::NUMBERS_PER_CHANNEL * convolution.outputs())?;
        expect_channels(linear.outputs, biased)?;
        Ok(GlobalBias { convolution, norm, linear })
    }

    /// How many numbers `add_to` returns for each board.
    pub(crate) fn pooled_len(&self) -> usize {
        Pooling::NUMBERS_PER_CHANNEL * self.convolution.outputs()
    }

    /// Returns the pooled channels that the bias was made from.
    pub(crate) fn add_to(
        &self,
        biased: &mut Planes,
        input: &Planes,
        workspace: &mut Workspace,
    ) -> Vec<f32> {
        let channels = self.norm.consume(self.convolution.run(input, workspace), workspace);
        let pooled = channels.pool(Pooling::WithLargest);
        workspace.recycle(channels);
        biased.add_biases(&self.linear.run(&pooled));
        pooled
    }
}

/// Something whose result is added to the trunk.
pub(crate) enum Block {
    Convolutions(Box<Convolutions>),
    Attention(Box<Attention>),
    FeedForward(Box<FeedForward>),
}

pub(crate) struct Convolutions {
    first_norm: Norm,
    first: Convolution,
    middle: Middle,
    second_norm: Norm,
    second: Convolution,
}

/// What lies between a block's two convolutions.
enum Middle {
    Nothing,
    GlobalBias(GlobalBias),
    Bottleneck(Vec<Block>),
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Depth {
    Trunk,
    Bottleneck,
}

enum Kind {
    Ordinary,
    Pooling,
    Bottleneck,
}

impl Block {
    pub(crate) fn read(file: &mut NetworkFile, channels: usize, depth: Depth) -> Result<Block> {
        let kind = match file.word()? {
            "ordinary_block" => Kind::Ordinary,
            "gpool_block" => Kind::Pooling,
            "nested_bottleneck_block" if depth == Depth::Trunk => Kind::Bottleneck,
            "transformer_attention_block" => {
                return Ok(Block::Attention(Box::new(Attention::read(file, channels)?)));
            }
            "transformer_ffn_block" => {
                return Ok(Block::FeedForward(Box::new(FeedForward::read(file, channels)?)));
            }
            _ => return Err(NetworkError::Unsupported("an unknown kind of block")),
        };
        Ok(Block::Convolutions(Box::new(Convolutions::read(file, channels, kind)?)))
    }

    pub(crate) fn add_to(&self, trunk: &mut Planes, workspace: &mut Workspace) {
        match self {
            Block::Convolutions(block) => block.add_to(trunk, workspace),
            Block::Attention(block) => block.add_to(trunk, workspace),
            Block::FeedForward(block) => block.add_to(trunk, workspace),
        }
    }
}

impl Convolutions {
    fn read(file: &mut NetworkFile, channels: usize, kind: Kind) -> Result<Convolutions> {
        file.skip(1)?;
        let nested = if matches!(kind, Kind::Bottleneck) { file.dimension()? } else { 0 };
        let first_norm = Norm::read(file, channels)?;
        let first = Convolution::read(file, channels)?;
        let inner = first.outputs();
        let middle = match kind {
            Kind::Ordinary => Middle::Nothing,
            Kind::Pooling => Middle::GlobalBias(GlobalBias::read(file, channels, inner)?),
            Kind::Bottleneck => {
                let blocks = (0..nested).map(|_| Block::read(file, inner, Depth::Bottleneck));
                Middle::Bottleneck(blocks.collect::<Result<_>>()?)
            }
        };
        let second_norm = Norm::read(file, inner)?;
        let second = Convolution::read(file, inner)?;
        expect_channels(second.outputs(), channels)?;
        Ok(Convolutions { first_norm, first, middle, second_norm, second })
    }

    fn add_to(&self, trunk: &mut Planes, workspace: &mut Workspace) {
        let input = self.first_norm.run(trunk, workspace);
        let mut inner = self.first.run(&input, workspace);
        if let Middle::GlobalBias(bias) = &self.middle {
            bias.add_to(&mut inner, &input, workspace);
        }
        workspace.recycle(input);
        if let Middle::Bottleneck(blocks) = &self.middle {
            blocks.iter().for_each(|block| block.add_to(&mut inner, workspace));
        }
        let inner = self.second_norm.consume(inner, workspace);
        self.second.add_to(trunk, &inner, workspace);
        workspace.recycle(inner);
    }
}
