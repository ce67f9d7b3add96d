//! Writes small networks with seeded weights, and every kind of layer that their version has.

use std::io::Write;

use fastrand::Rng;
use flate2::{Compression, write::GzEncoder};

#[derive(Clone, Copy)]
pub(crate) enum Numbers {
    Binary,
    Text,
}

const TRUNK: usize = 20;
const INNER: usize = 12;
const POOLED: usize = 4;

pub(crate) fn pack(bytes: &[u8]) -> Vec<u8> {
    let mut encoder = GzEncoder::new(Vec::new(), Compression::fast());
    encoder.write_all(bytes).unwrap();
    encoder.finish().unwrap()
}

/// All that comes before the first block.
fn begun(version: u32, numbers: Numbers, blocks: u32) -> Sample {
    let mut sample = Sample { bytes: Vec::new(), rng: Rng::with_seed(1), version, numbers };
    sample.words(&format!("sample {version} 22 19"));
    // The samples of version 17 end in an RMS norm, and assume suicide.
    let option = u8::from(version >= 17);
    let reserved = if version >= 15 { format!("{option} 0 0 0 0 0") } else { String::new() };
    if version >= 15 {
        sample.words(&format!("20.0 20.0 20.0 30.0 40.0 0.25 150.0 0 {option} 0 0 0 0 0 0"));
    }
    sample.words(&format!("trunk {blocks} {TRUNK} {INNER} {INNER} {POOLED} {POOLED} {reserved}"));
    sample.convolution(if version >= 15 { 3 } else { 5 }, 22, TRUNK);
    sample.matrix(19, TRUNK);
    sample
}

/// The start of a network of 6 GB, none of whose blocks is large.
pub(crate) fn towering() -> Vec<u8> {
    let mut sample = begun(15, Numbers::Binary, 60_000);
    sample.words("ordinary_block block");
    sample.layer(3, TRUNK, 4 * INNER);
    sample.layer(3, 4 * INNER, TRUNK);
    sample.bytes
}

pub(crate) fn unpacked(version: u32, numbers: Numbers) -> Vec<u8> {
    let mut sample = begun(version, numbers, 2);
    sample.words("ordinary_block block");
    sample.layer(3, TRUNK, INNER);
    sample.layer(3, INNER, TRUNK);
    if version >= 15 {
        sample.words("nested_bottleneck_block block 1");
        sample.layer(1, TRUNK, INNER);
        sample.pooling_block(INNER);
        sample.layer(1, INNER, TRUNK);
    } else {
        sample.pooling_block(TRUNK);
    }
    sample.norm(TRUNK);
    sample.heads();
    sample.bytes
}

/// A network of version 17, with each kind of attention, alone and nested.
pub(crate) fn transformer(numbers: Numbers) -> Vec<u8> {
    let mut sample = begun(17, numbers, 3);
    sample.attention(TRUNK, Some(false));
    sample.feed_forward(TRUNK);
    sample.words("nested_bottleneck_block block 3");
    sample.layer(1, TRUNK, INNER);
    sample.attention(INNER, Some(true));
    sample.feed_forward(INNER);
    sample.attention(INNER, None);
    sample.layer(1, INNER, TRUNK);
    sample.words(&format!("norm {TRUNK} 0.001 1 0"));
    sample.weights(TRUNK, 1.0, 0.3);
    sample.weights(TRUNK, 0.0, 0.3);
    sample.activation();
    sample.heads();
    sample.bytes
}

struct Sample {
    bytes: Vec<u8>,
    rng: Rng,
    version: u32,
    numbers: Numbers,
}

impl Sample {
    fn words(&mut self, words: &str) {
        words.split_whitespace().for_each(|word| writeln!(self.bytes, "{word}").unwrap());
    }

    fn weights(&mut self, count: usize, middle: f32, spread: f32) {
        let weights = (0..count).map(|_| middle + spread * (2.0 * self.rng.f32() - 1.0));
        match self.numbers {
            Numbers::Binary => {
                self.bytes.extend(b"@BIN@");
                self.bytes.extend(weights.flat_map(f32::to_le_bytes));
            }
            Numbers::Text => weights.for_each(|weight| write!(self.bytes, "{weight} ").unwrap()),
        }
        self.bytes.push(b'\n');
    }

    fn convolution(&mut self, side: usize, inputs: usize, outputs: usize) {
        self.words(&format!("convolution {side} {side} {inputs} {outputs} 1 1"));
        let taps = side * side * inputs;
        self.weights(taps * outputs, 0.0, 2.5 / (taps as f32).sqrt());
    }

    fn matrix(&mut self, inputs: usize, outputs: usize) {
        self.words(&format!("matrix {inputs} {outputs}"));
        self.weights(inputs * outputs, 0.0, 1.0 / (inputs as f32).sqrt());
    }

    fn matrix_with_biases(&mut self, inputs: usize, outputs: usize) {
        self.matrix(inputs, outputs);
        self.words(&format!("biases {outputs}"));
        self.weights(outputs, 0.0, 0.2);
    }

    fn activation(&mut self) {
        self.words(match self.version {
            17.. => "activation ACTIVATION_SILU",
            15.. => "activation ACTIVATION_MISH",
            _ => "activation",
        });
    }

    fn plain_rms_norm(&mut self, channels: usize) {
        self.words(&format!("norm {channels} 0.001"));
        self.weights(channels, 2.0, 0.5);
    }

    /// Four heads share two sets of keys of 8 channels, and of values of 6.
    fn attention(&mut self, channels: usize, is_rotation_learned: Option<bool>) {
        let [is_rotated, is_learned] =
            [is_rotation_learned.is_some(), is_rotation_learned == Some(true)].map(u8::from);
        self.words(&format!("transformer_attention_block block 4 2 8 6 {is_rotated} {is_learned}"));
        self.plain_rms_norm(channels);
        for outputs in [4 * 8, 2 * 8, 2 * 6] {
            self.matrix(channels, outputs);
        }
        self.matrix(4 * 6, channels);
        match is_rotation_learned {
            Some(true) => {
                self.words("speeds 2 4 2");
                self.weights(2 * 4 * 2, 0.0, 1.0);
            }
            Some(false) => self.words("base 100.0"),
            None => {}
        }
    }

    fn feed_forward(&mut self, channels: usize) {
        self.words(&format!("transformer_ffn_block block {channels} 30 1"));
        self.plain_rms_norm(channels);
        self.matrix(channels, 30);
        self.matrix(channels, 30);
        self.matrix(30, channels);
    }

    fn norm(&mut self, channels: usize) {
        self.words(&format!("norm {channels} 0.001 1 1"));
        for middle in [0.0, 1.0, 1.0, 0.0] {
            self.weights(channels, middle, 0.3);
        }
        self.activation();
    }

    fn layer(&mut self, side: usize, inputs: usize, outputs: usize) {
        self.norm(inputs);
        self.convolution(side, inputs, outputs);
    }

    fn global_bias(&mut self, side: usize, inputs: usize) {
        self.convolution(side, inputs, POOLED);
        self.norm(POOLED);
        self.matrix(3 * POOLED, INNER);
    }

    fn pooling_block(&mut self, channels: usize) {
        self.words("gpool_block block");
        self.layer(3, channels, INNER);
        self.global_bias(3, channels);
        self.layer(3, INNER, channels);
    }

    fn heads(&mut self) {
        self.words(if self.version >= 17 { "policy 4 0 0 0" } else { "policy" });
        self.convolution(1, TRUNK, INNER);
        self.global_bias(1, TRUNK);
        if self.version >= 15 {
            let policies = if self.version >= 16 { 4 } else { 2 };
            self.layer(1, INNER, policies);
            self.matrix_with_biases(3 * POOLED, INNER);
            self.activation();
            self.matrix(INNER, policies);
        } else {
            self.layer(1, INNER, 1);
            self.matrix(3 * POOLED, 1);
        }
        self.words(if self.version >= 17 { "value 0 0 0" } else { "value" });
        self.convolution(1, TRUNK, INNER);
        self.norm(INNER);
        self.matrix_with_biases(3 * INNER, INNER);
        self.activation();
        self.matrix_with_biases(INNER, 3);
        self.matrix_with_biases(INNER, if self.version >= 15 { 6 } else { 4 });
        self.convolution(1, INNER, 1);
    }
}
