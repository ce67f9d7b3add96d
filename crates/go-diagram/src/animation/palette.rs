//! Reduces a picture to the 255 colours of a GIF.

use color_quant::NeuQuant;
use resvg::tiny_skia::Pixmap;

/// The index that leaves a pixel as it was in the frame before.
pub(super) const UNCHANGED: u8 = 255;

pub(super) struct Palette {
    colors: NeuQuant,
    /// A cache of the nearest palette index, keyed by six bits of each colour channel.
    nearest: Vec<u8>,
}

impl Palette {
    pub(super) fn of(sample: &Pixmap) -> Palette {
        let colors = NeuQuant::new(3, UNCHANGED.into(), sample.data());
        Palette { colors, nearest: vec![UNCHANGED; 1 << 18] }
    }

    pub(super) fn table(&self) -> Vec<u8> {
        [self.colors.color_map_rgb(), vec![0; 3]].concat()
    }

    pub(super) fn index_of(&mut self, rgba: &[u8]) -> u8 {
        let key = rgba[..3].iter().fold(0, |key, &part| key << 6 | usize::from(part >> 2));
        if self.nearest[key] == UNCHANGED {
            let [red, green, blue] = [0, 1, 2].map(|part| rgba[part] & !3 | 2);
            self.nearest[key] = self.colors.index_of(&[red, green, blue, u8::MAX]) as u8;
        }
        self.nearest[key]
    }
}
