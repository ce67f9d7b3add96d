//! The last layers, which read the moves and the result from the trunk.

use crate::{
    convolution::Convolution,
    file::{NetworkError, NetworkFile, Result, Version, expect_channels},
    linear::Linear,
    norm::{Activation, Norm},
    planes::{Planes, Pooling, Workspace},
    trunk::GlobalBias,
};

struct HiddenLayer {
    linear: Linear,
    activation: Activation,
}

impl HiddenLayer {
    fn read(file: &mut NetworkFile, inputs: usize) -> Result<HiddenLayer> {
        let linear = Linear::read_with_biases(file, inputs)?;
        Ok(HiddenLayer { linear, activation: Activation::read(file)? })
    }

    fn run(&self, input: &[f32]) -> Vec<f32> {
        self.linear
            .run(input)
            .into_iter()
            .map(|value| self.activation.apply(pulp::Scalar::new(), value))
            .collect()
    }
}

pub(crate) struct PolicyHead {
    convolution: Convolution,
    bias: GlobalBias,
    norm: Norm,
    points: Convolution,
    before_pass: Option<HiddenLayer>,
    pass: Linear,
}

impl PolicyHead {
    pub(crate) fn read(file: &mut NetworkFile, channels: usize) -> Result<PolicyHead> {
        file.skip(1)?;
        if file.version >= Version::HEAD_OPTIONS {
            // The number of policies, which the last layer repeats.
            file.skip(1)?;
            file.expect_no_options(3)?;
        }
        let convolution = Convolution::read(file, channels)?;
        let bias = GlobalBias::read(file, channels, convolution.outputs())?;
        let norm = Norm::read(file, convolution.outputs())?;
        let points = Convolution::read(file, convolution.outputs())?;
        let is_deep = file.version >= Version::DEEP_PASS_HEAD;
        let before_pass =
            is_deep.then(|| HiddenLayer::read(file, bias.pooled_len())).transpose()?;
        let inputs = before_pass.as_ref().map_or(bias.pooled_len(), |layer| layer.linear.outputs);
        let pass = Linear::read(file, inputs)?;
        Ok(PolicyHead { convolution, bias, norm, points, before_pass, pass })
    }

    /// For each board, a logit for each point and then one for the pass. Newer networks give
    /// several policies, of which the first is the plain one.
    pub(crate) fn run(&self, trunk: &Planes, workspace: &mut Workspace) -> Vec<Vec<f32>> {
        let mut inner = self.convolution.run(trunk, workspace);
        let mut pooled = self.bias.add_to(&mut inner, trunk, workspace);
        let inner = self.norm.consume(inner, workspace);
        let points = self.points.run(&inner, workspace);
        if let Some(layer) = &self.before_pass {
            pooled = layer.run(&pooled);
        }
        let passes = self.pass.run(&pooled).into_iter().step_by(self.pass.outputs).enumerate();
        let logits =
            passes.map(|(board, pass)| points.first_channel(board).chain([pass]).collect());
        let logits = logits.collect();
        workspace.recycle(points);
        workspace.recycle(inner);
        logits
    }
}

pub(crate) struct ValueHead {
    convolution: Convolution,
    norm: Norm,
    hidden: HiddenLayer,
    outcome: Linear,
    score: Linear,
    ownership: Convolution,
}

/// What the value head says of one board, for the player to move and before any scaling.
pub(crate) struct RawValue {
    /// The logits of a win, a loss and no result.
    pub(crate) outcome: [f32; 3],
    pub(crate) lead: f32,
    pub(crate) ownership: Vec<f32>,
}

/// The lead's place among the outputs about the score, after the mean and the deviation.
const LEAD: usize = 2;

impl ValueHead {
    pub(crate) fn read(file: &mut NetworkFile, channels: usize) -> Result<ValueHead> {
        file.skip(1)?;
        if file.version >= Version::HEAD_OPTIONS {
            file.expect_no_options(3)?;
        }
        let convolution = Convolution::read(file, channels)?;
        let norm = Norm::read(file, convolution.outputs())?;
        let hidden = HiddenLayer::read(file, Pooling::NUMBERS_PER_CHANNEL * convolution.outputs())?;
        let outcome = Linear::read_with_biases(file, hidden.linear.outputs)?;
        expect_channels(outcome.outputs, 3)?;
        let score = Linear::read_with_biases(file, hidden.linear.outputs)?;
        if score.outputs <= LEAD {
            return Err(NetworkError::Damaged("it gives no lead"));
        }
        let ownership = Convolution::read(file, convolution.outputs())?;
        Ok(ValueHead { convolution, norm, hidden, outcome, score, ownership })
    }

    pub(crate) fn run(&self, trunk: &Planes, workspace: &mut Workspace) -> Vec<RawValue> {
        let inner = self.norm.consume(self.convolution.run(trunk, workspace), workspace);
        let hidden = self.hidden.run(&inner.pool(Pooling::MeansOnly));
        let outcomes = self.outcome.run(&hidden);
        let scores = self.score.run(&hidden);
        let ownership = self.ownership.run(&inner, workspace);
        let values = outcomes.as_chunks().0.iter().enumerate().map(|(board, &outcome)| RawValue {
            outcome,
            lead: scores[board * self.score.outputs + LEAD],
            ownership: ownership.first_channel(board).collect(),
        });
        let values = values.collect();
        workspace.recycle(ownership);
        workspace.recycle(inner);
        values
    }
}
