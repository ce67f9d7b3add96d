//! Each sound is a function from a time in seconds to a level from -1 to 1.

use std::{f32::consts::TAU, path::Path};

use hound::{SampleFormat::Int, WavSpec, WavWriter};

use crate::noise::noise;

const RATE: u32 = 44_100;

/// The sound of a strike: tones, each with its pitch in hertz, level and decay time, and a tick.
fn struck(time: f32, tones: &[(f32, f32, f32)], tick: f32) -> f32 {
    if time < 0.0 {
        return 0.0;
    }
    let ring = |&(pitch, level, life): &(f32, f32, f32)| {
        level * (TAU * pitch * time).sin() * (-time / life).exp()
    };
    tones.iter().map(ring).sum::<f32>()
        + tick * noise(time * 9000.0, 0.0, 1) * (-time / 0.002).exp()
}

/// A hard stone on a thick board.
pub(crate) fn stone(time: f32) -> f32 {
    struck(
        time,
        &[(310.0, 0.25, 0.03), (760.0, 0.3, 0.018), (1650.0, 0.22, 0.011), (3300.0, 0.12, 0.005)],
        0.35,
    )
}

/// The sound of `stones` stones falling into a lid, each sooner and softer than the last.
pub(crate) fn rattle(time: f32, stones: u32) -> f32 {
    let fall = |index: u32| {
        let order = index as f32;
        let chance = noise(index as f32 * 1.7 + 0.3, 0.5, 2);
        let pitch = 2500.0 * (1.0 + 0.25 * chance);
        let tones = [(520.0, 0.12, 0.02), (pitch, 0.24, 0.012), (pitch * 1.9, 0.12, 0.006)];
        let start = 0.085 * order.powf(0.8) * (1.0 + 0.1 * chance);
        (struck(time - start, &tones, 0.2) + 0.4 * struck(time - start - 0.035, &tones, 0.1))
            / (1.0 + 0.06 * order)
    };
    (0..stones).map(fall).sum()
}

/// Two dull knocks, falling.
pub(crate) fn refusal(time: f32) -> f32 {
    struck(time, &[(196.0, 0.45, 0.04), (392.0, 0.12, 0.03)], 0.0)
        + struck(time - 0.11, &[(155.0, 0.45, 0.05), (310.0, 0.12, 0.03)], 0.0)
}

pub(crate) fn tick(time: f32) -> f32 {
    struck(time, &[(1320.0, 0.35, 0.03)], 0.0)
}

pub(crate) fn bell(time: f32) -> f32 {
    struck(time, &[(660.0, 0.35, 0.22), (1326.0, 0.16, 0.14), (1990.0, 0.08, 0.07)], 0.0)
}

/// Soft bars of a xylophone, struck `gap` seconds apart. A note is in semitones above the high C.
pub(crate) fn tune(time: f32, notes: &[f32], gap: f32, life: f32) -> f32 {
    let note = |(index, semitones): (usize, &f32)| {
        let pitch = 523.25 * (semitones / 12.0).exp2();
        let tones =
            [(pitch, 0.24, life), (2.0 * pitch, 0.05, life / 2.0), (4.0 * pitch, 0.04, 0.03)];
        struck(time - gap * index as f32, &tones, 0.0)
    };
    notes.iter().enumerate().map(note).sum()
}

/// Writes a WAV file of one channel of 16 bits, with a header of 44 bytes.
pub(crate) fn record(path: &Path, seconds: f32, sound: impl Fn(f32) -> f32) -> hound::Result<()> {
    let spec = WavSpec { channels: 1, sample_rate: RATE, bits_per_sample: 16, sample_format: Int };
    let mut writer = WavWriter::create(path, spec)?;
    for index in 0..(seconds * RATE as f32) as u32 {
        let time = index as f32 / RATE as f32;
        let level = sound(time).clamp(-1.0, 1.0) * ((seconds - time) * 50.0).min(1.0);
        writer.write_sample((level * f32::from(i16::MAX)) as i16)?;
    }
    writer.finalize()
}
