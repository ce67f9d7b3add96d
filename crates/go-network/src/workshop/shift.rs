//! The step that scales and shifts each channel, and lets nothing below a floor through.

use pulp::{Arch, Simd, WithSimd};

#[derive(Clone, Copy)]
pub(super) struct Shift<'a> {
    pub(super) scales: &'a [f32],
    pub(super) biases: &'a [f32],
    pub(super) floor: f32,
}

impl Shift<'_> {
    pub(super) fn forward(self, input: &[f32], output: &mut [f32]) {
        Arch::new().dispatch(Forward { shift: self, input, output });
    }

    /// Turns the gradient of the output into that of the input, and returns those of the scales
    /// and the biases.
    pub(super) fn backward(self, input: &[f32], gradient: &mut [f32]) -> [Vec<f32>; 2] {
        Arch::new().dispatch(Backward { shift: self, input, gradient })
    }
}

struct Forward<'a> {
    shift: Shift<'a>,
    input: &'a [f32],
    output: &'a mut [f32],
}

impl WithSimd for Forward<'_> {
    type Output = ();

    #[inline(always)]
    fn with_simd<S: Simd>(self, simd: S) {
        let [scales, biases, input] =
            [self.shift.scales, self.shift.biases, self.input].map(|it| S::as_simd_f32s(it).0);
        let floor = simd.splat_f32s(self.shift.floor);
        let outputs = S::as_mut_simd_f32s(self.output).0.chunks_exact_mut(scales.len());
        for (output, input) in outputs.zip(input.chunks_exact(scales.len())) {
            for vector in 0..scales.len() {
                let shifted = simd.mul_add_e_f32s(input[vector], scales[vector], biases[vector]);
                output[vector] = simd.max_f32s(shifted, floor);
            }
        }
    }
}

struct Backward<'a> {
    shift: Shift<'a>,
    input: &'a [f32],
    gradient: &'a mut [f32],
}

impl WithSimd for Backward<'_> {
    type Output = [Vec<f32>; 2];

    #[inline(always)]
    fn with_simd<S: Simd>(self, simd: S) -> [Vec<f32>; 2] {
        let mut sums = [(); 2].map(|()| vec![0.0; self.shift.scales.len()]);
        let [to_scales, to_biases] = sums.each_mut().map(|it| S::as_mut_simd_f32s(it).0);
        let [scales, biases, input] =
            [self.shift.scales, self.shift.biases, self.input].map(|it| S::as_simd_f32s(it).0);
        let [floor, zero] = [simd.splat_f32s(self.shift.floor), simd.splat_f32s(0.0)];
        let gradients = S::as_mut_simd_f32s(self.gradient).0.chunks_exact_mut(scales.len());
        for (gradient, input) in gradients.zip(input.chunks_exact(scales.len())) {
            for vector in 0..scales.len() {
                let shifted = simd.mul_add_e_f32s(input[vector], scales[vector], biases[vector]);
                let is_open = simd.greater_than_f32s(shifted, floor);
                let slope = simd.select_f32s(is_open, gradient[vector], zero);
                to_biases[vector] = simd.add_f32s(to_biases[vector], slope);
                to_scales[vector] = simd.mul_add_e_f32s(slope, input[vector], to_scales[vector]);
                gradient[vector] = simd.mul_f32s(slope, scales[vector]);
            }
        }
        sums
    }
}
