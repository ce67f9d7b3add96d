//! Normalisation, and the activation that follows it.

use std::f32::consts::LOG2_E;

use pulp::{Arch, Simd, WithSimd};

use crate::{
    file::{NetworkError, NetworkFile, Result, Version},
    planes::{LANES, Planes, Workspace, padded},
};

#[derive(Clone, Copy)]
pub(crate) enum Activation {
    Identity,
    Relu,
    Mish,
    Silu,
}

impl Activation {
    pub(crate) fn read(file: &mut NetworkFile) -> Result<Activation> {
        file.skip(1)?;
        if file.version < Version::NAMED_ACTIVATIONS {
            return Ok(Activation::Relu);
        }
        match file.word()? {
            "ACTIVATION_IDENTITY" => Ok(Activation::Identity),
            "ACTIVATION_RELU" => Ok(Activation::Relu),
            "ACTIVATION_MISH" => Ok(Activation::Mish),
            "ACTIVATION_SILU" => Ok(Activation::Silu),
            _ => Err(NetworkError::Unsupported("an unknown activation")),
        }
    }

    #[inline(always)]
    pub(crate) fn apply<S: Simd>(self, simd: S, value: S::f32s) -> S::f32s {
        let one = simd.splat_f32s(1.0);
        let two = simd.splat_f32s(2.0);
        match self {
            Activation::Identity => value,
            Activation::Relu => simd.max_f32s(value, simd.splat_f32s(0.0)),
            Activation::Silu => {
                simd.div_f32s(value, simd.add_f32s(one, exp(simd, simd.neg_f32s(value))))
            }
            Activation::Mish => {
                // This equals x·tanh(ln(1 + eˣ)), with one exponential.
                let power = exp(simd, value);
                let product = simd.mul_f32s(power, simd.add_f32s(power, two));
                simd.mul_f32s(value, simd.div_f32s(product, simd.add_f32s(product, two)))
            }
        }
    }
}

/// Adding this leaves the nearest whole number in the lowest bits.
pub(crate) const ROUNDER: f32 = 12_582_912.0;

/// The standard library's exponential is a call for each number. This one is held between e⁻⁴⁰ and
/// e⁴⁰, so that its square is a normal number too, since subnormal ones are slow.
#[inline(always)]
pub(crate) fn exp<S: Simd>(simd: S, value: S::f32s) -> S::f32s {
    /// The polynomial that is nearest to 2ˣ between −½ and ½, from its highest term.
    const TERMS: [f32; 6] =
        [0.001_327_647, 0.009_675_541, 0.055_507_13, 0.240_221_2, 0.693_146_97, 1.000_000_1];
    let value = simd.min_f32s(simd.max_f32s(value, simd.splat_f32s(-40.0)), simd.splat_f32s(40.0));
    let shifted = simd.mul_add_e_f32s(value, simd.splat_f32s(LOG2_E), simd.splat_f32s(ROUNDER));
    let rest = simd.mul_add_e_f32s(
        value,
        simd.splat_f32s(LOG2_E),
        simd.sub_f32s(simd.splat_f32s(ROUNDER), shifted),
    );
    let mut mantissa = simd.splat_f32s(TERMS[0]);
    for term in &TERMS[1..] {
        mantissa = simd.mul_add_e_f32s(mantissa, rest, simd.splat_f32s(*term));
    }
    let exponent =
        simd.wrapping_dyn_shl_u32s(simd.transmute_u32s_f32s(shifted), simd.splat_u32s(23));
    simd.transmute_f32s_u32s(simd.add_u32s(simd.transmute_u32s_f32s(mantissa), exponent))
}

pub(crate) struct Norm {
    channels: usize,
    scales: Vec<f32>,
    biases: Vec<f32>,
    activation: Activation,
    /// A batch norm has none, since its spread is part of its scales.
    spread: Option<Spread>,
}

/// The root of the mean square that an RMS norm divides by.
#[derive(Clone, Copy)]
struct Spread {
    is_of_whole_board: bool,
    epsilon: f32,
}

impl Norm {
    pub(crate) fn read(file: &mut NetworkFile, channels: usize) -> Result<Norm> {
        file.skip(1)?;
        file.expect_dimension(channels)?;
        let epsilon: f32 = file.number()?;
        let has_scale = file.number::<u8>()? != 0;
        let has_bias = file.number::<u8>()? != 0;
        let means = file.weights(channels)?;
        let variances = file.weights(channels)?;
        let mut scales = if has_scale { file.weights(channels)? } else { vec![1.0; channels] };
        let mut biases = if has_bias { file.weights(channels)? } else { vec![0.0; channels] };
        for channel in 0..channels {
            scales[channel] /= (variances[channel] + epsilon).sqrt();
            biases[channel] -= means[channel] * scales[channel];
        }
        if !scales.iter().all(|scale| scale.is_finite()) {
            return Err(NetworkError::Damaged("a variance is not positive"));
        }
        Ok(Norm::new(scales, biases, Activation::read(file)?, None))
    }

    /// The norm inside a transformer's block, which has no bias and no activation.
    pub(crate) fn read_plain_rms(file: &mut NetworkFile, channels: usize) -> Result<Norm> {
        let spread = Spread { epsilon: read_epsilon(file, channels)?, is_of_whole_board: false };
        Ok(Norm::new(file.weights(channels)?, Vec::new(), Activation::Identity, Some(spread)))
    }

    /// The norm at the end of a transformer's trunk.
    pub(crate) fn read_rms(file: &mut NetworkFile, channels: usize) -> Result<Norm> {
        let spread =
            Spread { epsilon: read_epsilon(file, channels)?, is_of_whole_board: file.flag()? };
        file.expect_no_options(1)?;
        let (scales, biases) = (file.weights(channels)?, file.weights(channels)?);
        Ok(Norm::new(scales, biases, Activation::read(file)?, Some(spread)))
    }

    fn new(
        mut scales: Vec<f32>,
        mut biases: Vec<f32>,
        activation: Activation,
        spread: Option<Spread>,
    ) -> Norm {
        let channels = scales.len();
        scales.resize(padded(channels), 0.0);
        biases.resize(padded(channels), 0.0);
        Norm { channels, scales, biases, activation, spread }
    }

    pub(crate) fn run(&self, input: &Planes, workspace: &mut Workspace) -> Planes {
        let mut output = workspace.planes(self.channels);
        Arch::new().dispatch(Normalise { norm: self, input, output: &mut output });
        output
    }

    /// Does what `run` does, for planes that are needed no more.
    pub(crate) fn consume(&self, input: Planes, workspace: &mut Workspace) -> Planes {
        let output = self.run(&input, workspace);
        workspace.recycle(input);
        output
    }
}

fn read_epsilon(file: &mut NetworkFile, channels: usize) -> Result<f32> {
    file.skip(1)?;
    file.expect_dimension(channels)?;
    let epsilon: f32 = file.number()?;
    if !epsilon.is_finite() || epsilon <= 0.0 {
        return Err(NetworkError::Damaged("a variance is not positive"));
    }
    Ok(epsilon)
}

struct Normalise<'a> {
    norm: &'a Norm,
    input: &'a Planes,
    output: &'a mut [f32],
}

impl Normalise<'_> {
    #[inline(always)]
    fn with<S: Simd>(self, simd: S, activation: Activation) {
        let Norm { channels, scales, biases, spread, .. } = self.norm;
        let points =
            if spread.is_some_and(|it| !it.is_of_whole_board) { 1 } else { self.input.area };
        let len = points * scales.len();
        for (inputs, outputs) in self.input.chunks_exact(len).zip(self.output.chunks_exact_mut(len))
        {
            let factor = match spread {
                Some(spread) => (sum_of_squares(inputs) / (points * channels) as f32
                    + spread.epsilon)
                    .sqrt()
                    .recip(),
                None => 1.0,
            };

            let factor = simd.splat_f32s(factor);
            let [inputs, scales, biases] = [inputs, scales, biases].map(|it| S::as_simd_f32s(it).0);
            let outputs = S::as_mut_simd_f32s(outputs).0.chunks_exact_mut(scales.len());
            for (input, output) in inputs.chunks_exact(scales.len()).zip(outputs) {
                for (((output, &input), &scale), &bias) in
                    output.iter_mut().zip(input).zip(scales).zip(biases)
                {
                    let scaled = simd.mul_add_e_f32s(simd.mul_f32s(input, factor), scale, bias);
                    *output = activation.apply(simd, scaled);
                }
            }
        }
    }
}

#[inline(always)]
fn sum_of_squares(values: &[f32]) -> f32 {
    let mut sums = [0.0; LANES];
    for values in values.as_chunks::<LANES>().0 {
        for (sum, value) in sums.iter_mut().zip(values) {
            *sum += value * value;
        }
    }
    sums.iter().sum()
}

impl WithSimd for Normalise<'_> {
    type Output = ();

    #[inline(always)]
    fn with_simd<S: Simd>(self, simd: S) {
        // Each arm becomes a loop of its own, with no branch inside.
        match self.norm.activation {
            Activation::Identity => self.with(simd, Activation::Identity),
            Activation::Relu => self.with(simd, Activation::Relu),
            Activation::Mish => self.with(simd, Activation::Mish),
            Activation::Silu => self.with(simd, Activation::Silu),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn mish_agrees_with_its_definition() {
        for tenths in -1200..1200 {
            let value = f64::from(tenths) / 10.0;
            let exact = value * value.exp().ln_1p().tanh();
            let ours = f64::from(Activation::Mish.apply(pulp::Scalar::new(), value as f32));
            assert!((ours - exact).abs() <= 1e-6 * exact.abs().max(1.0), "{value}: {ours}");
        }
    }
}
