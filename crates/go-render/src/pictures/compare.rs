//! Holds pictures against the accepted ones.

use std::{
    env,
    fs::{self, File},
    io::{BufWriter, Cursor},
    path::{Path, PathBuf},
};

use bevy::{prelude::*, render::render_resource::TextureFormat};

/// Versions of Mesa round colours differently. A pixel has changed if a channel moves by more.
const CHANNEL_TOLERANCE: u8 = 24;
/// A small white stone that moves by one point changes about a thousand.
const PIXEL_TOLERANCE: usize = 100;

#[derive(PartialEq)]
pub(super) struct Photo {
    pub(super) size: UVec2,
    pixels: Vec<[u8; 3]>,
}

impl Photo {
    pub(super) fn of(image: &Image) -> Photo {
        let is_reversed = matches!(
            image.texture_descriptor.format,
            TextureFormat::Bgra8UnormSrgb | TextureFormat::Bgra8Unorm
        );
        let (pixels, _) = image.data.as_ref().unwrap().as_chunks();
        let pixels =
            pixels.iter().map(|&[a, b, c, _]| if is_reversed { [c, b, a] } else { [a, b, c] });
        Photo { size: image.size(), pixels: pixels.collect() }
    }

    pub(super) fn is_blank(&self) -> bool {
        self.pixels.iter().all(|pixel| *pixel == self.pixels[0])
    }

    fn load(path: &Path) -> Option<Photo> {
        let mut reader = png::Decoder::new(Cursor::new(fs::read(path).ok()?)).read_info().ok()?;
        let size = UVec2::from(reader.info().size());
        let mut pixels = vec![[0; 3]; size.element_product() as usize];
        reader.next_frame(pixels.as_flattened_mut()).ok()?;
        Some(Photo { size, pixels })
    }

    fn save(&self, path: &Path) {
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        let mut encoder = png::Encoder::new(
            BufWriter::new(File::create(path).unwrap()),
            self.size.x,
            self.size.y,
        );
        encoder.set_color(png::ColorType::Rgb);
        encoder.write_header().unwrap().write_image_data(self.pixels.as_flattened()).unwrap();
    }
}

/// The square at the left of a wide window, without the panel.
pub(super) fn board_part(photo: &Photo) -> Photo {
    let rows =
        photo.pixels.chunks(photo.size.x as usize).flat_map(|row| &row[..photo.size.y as usize]);
    Photo { size: UVec2::splat(photo.size.y), pixels: rows.copied().collect() }
}

/// If two pictures differ by more than the tolerance: the new one, dimmed, with the changes in red.
pub(super) fn difference(old: &Photo, new: &Photo) -> Option<Photo> {
    const CHANGED: [u8; 3] = [255, 0, 0];
    let mark = |(index, pixel): (usize, &[u8; 3])| {
        let is_close =
            |old: &[u8; 3]| (0..3).all(|part| old[part].abs_diff(pixel[part]) <= CHANNEL_TOLERANCE);
        if old.size == new.size && is_close(&old.pixels[index]) {
            [pixel[1] / 3; 3]
        } else {
            CHANGED
        }
    };
    let pixels: Vec<_> = new.pixels.iter().enumerate().map(mark).collect();
    (pixels.iter().filter(|&&pixel| pixel == CHANGED).count() > PIXEL_TOLERANCE)
        .then_some(Photo { size: new.size, pixels })
}

/// Fails if the picture differs from the accepted one of this name.
pub(super) fn assert_matches(name: &str, photo: &Photo) {
    let accepted = PathBuf::from(format!("pictures/{name}.png"));
    let nothing = || Photo { size: UVec2::ZERO, pixels: Vec::new() };
    let Some(changes) = difference(&Photo::load(&accepted).unwrap_or_else(nothing), photo) else {
        return;
    };
    // The same switch as for insta's text snapshots.
    if env::var("INSTA_UPDATE").is_ok_and(|update| update == "always") {
        return photo.save(&accepted);
    }
    let folder = env::var_os("WEIQI_PICTURES").map_or_else(env::temp_dir, PathBuf::from);
    let new = folder.join(format!("{name}.new.png"));
    let marked = folder.join(format!("{name}.difference.png"));
    photo.save(&new);
    changes.save(&marked);
    panic!(
        "{name} has changed: see {} and {}
If that is right, run `cargo xtask snapshots --accept`.",
        new.display(),
        marked.display()
    );
}
