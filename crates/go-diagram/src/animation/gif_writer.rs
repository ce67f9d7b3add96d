//! Encodes frames as a GIF, each holding only the pixels that differ from the one before.

use std::{borrow::Cow, time::Duration};

use gif::{DisposalMethod, Encoder, Frame, Repeat};
use resvg::tiny_skia::Pixmap;

use super::{
    compositor::Patch,
    palette::{Palette, UNCHANGED},
};

const IN_MEMORY: &str = "a frame within the picture encodes into memory";

pub(super) struct GifWriter {
    encoder: Encoder<Vec<u8>>,
    palette: Palette,
    width: usize,
    /// The palette index that a viewer shows at each pixel after the frames so far.
    seen: Vec<u8>,
}

impl GifWriter {
    /// Starts a GIF of the size of `picture`.
    pub(super) fn new(picture: &Pixmap, palette: Palette) -> GifWriter {
        let width = picture.width() as u16;
        let height = picture.height() as u16;
        let mut encoder =
            Encoder::new(Vec::new(), width, height, &palette.table()).expect(IN_MEMORY);
        encoder.set_repeat(Repeat::Infinite).expect(IN_MEMORY);
        GifWriter {
            encoder,
            palette,
            width: width.into(),
            seen: vec![UNCHANGED; picture.pixels().len()],
        }
    }

    pub(super) fn add(&mut self, patches: Vec<Patch>, length: Duration) {
        let mut changes = Vec::new();
        for Patch { area, pixels } in patches {
            let rows = pixels.data().chunks(area.width() as usize * 4).zip(area.y() as usize..);
            for (row, y) in rows {
                for (rgba, x) in row.chunks(4).zip(area.x() as usize..) {
                    let index = self.palette.index_of(rgba);
                    if std::mem::replace(&mut self.seen[y * self.width + x], index) != index {
                        changes.push((x, y, index));
                    }
                }
            }
        }
        let span = |part: fn(&(usize, usize, u8)) -> usize| {
            let low = changes.iter().map(part).min().unwrap_or(0);
            (low, changes.iter().map(part).max().unwrap_or(0) - low + 1)
        };
        let (left, width) = span(|it| it.0);
        let (top, height) = span(|it| it.1);
        let mut buffer = vec![UNCHANGED; width * height];
        for &(x, y, index) in &changes {
            buffer[(y - top) * width + x - left] = index;
        }
        let frame = Frame {
            delay: (length.as_millis() / 10) as u16,
            dispose: DisposalMethod::Keep,
            transparent: Some(UNCHANGED),
            left: left as u16,
            top: top as u16,
            width: width as u16,
            height: height as u16,
            buffer: Cow::Owned(buffer),
            ..Frame::default()
        };
        self.encoder.write_frame(&frame).expect(IN_MEMORY);
    }

    pub(super) fn finish(self) -> Vec<u8> {
        self.encoder.into_inner().expect(IN_MEMORY)
    }
}
