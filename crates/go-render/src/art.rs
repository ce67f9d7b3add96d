//! The pictures and the typeface, each made into an asset when it is first drawn.

use bevy::{
    asset::RenderAssetUsages,
    ecs::system::SystemParam,
    image::{CompressedImageFormats, ImageSampler, ImageType},
    platform::collections::HashMap,
    prelude::*,
    render::render_resource::{Extent3d, TextureDimension, TextureFormat, TextureUsages},
    text::FontWeight,
};
use go_app::BoardTheme;
use go_assets::sprites;
use go_core::Color as Side;

/// The radius of the board's corners, as a share of its longer side.
pub(crate) const WOOD_CORNER: f32 = 0.0135;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Picture {
    /// A board with round corners. Each side is in percent of the longer one.
    Wood(UVec2),
    /// A white rectangle with round corners and a clear margin of one pixel. An outline of 0 fills it.
    Mask {
        size: UVec2,
        radius: u32,
        outline: u32,
    },
    BlackStone,
    /// The number picks one of the shell grains.
    WhiteStone(usize),
    Shadow,
    Lid,
    Arrow,
    Triangle,
    Cross,
    Slope,
}

impl Picture {
    pub(crate) fn stone(color: Side, grain: usize) -> Picture {
        match color {
            Side::Black => Picture::BlackStone,
            Side::White => Picture::WhiteStone(grain % sprites::WHITE_STONES.len()),
        }
    }

    /// The file that a theme may have for it, and the side that that is scaled to.
    fn in_theme(self) -> Option<(&'static str, u32)> {
        match self {
            Picture::Wood(_) => Some(("board.png", 1024)),
            Picture::BlackStone => Some(("black.png", 256)),
            Picture::WhiteStone(_) => Some(("white.png", 256)),
            Picture::Lid => Some(("lid.png", 256)),
            _ => None,
        }
    }

    fn image(self, theme: &BoardTheme) -> Image {
        let usual = match self {
            Picture::Wood(_) => sprites::WOOD,
            Picture::Mask { size, radius, outline } => return mask(size, radius, outline),
            Picture::BlackStone => sprites::BLACK_STONE,
            Picture::WhiteStone(grain) => sprites::WHITE_STONES[grain],
            Picture::Shadow => sprites::SHADOW,
            Picture::Lid => sprites::LID,
            Picture::Arrow => sprites::ARROW,
            Picture::Triangle => sprites::TRIANGLE,
            Picture::Cross => sprites::CROSS,
            Picture::Slope => sprites::SLOPE,
        };
        let own = self.in_theme().and_then(|(file, side)| scaled(theme.file(file)?, side));
        let image = own.unwrap_or_else(|| decode(usual));
        let mut image = if let Picture::Wood(percent) = self {
            board_of(&image, percent)
        } else {
            with_mipmaps(image)
        };
        // Bevy notices that a picture is replaced only if the main world has kept the old one.
        if self.in_theme().is_some() {
            image.asset_usage = RenderAssetUsages::all();
        }
        image
    }
}

/// How every board looks. It can be changed at any time. In the whole game it follows the settings.
#[derive(Resource, Clone, Debug, Default, PartialEq, Deref)]
pub struct BoardLook(pub BoardTheme);

impl BoardLook {
    /// A file of its theme that cannot be decoded, for which the usual picture is drawn.
    pub(crate) fn broken_file(&self) -> Option<&str> {
        let is_broken = |png| image::load_from_memory(png).is_err();
        self.files().find(|it| it.ends_with(".png") && self.file(it).is_some_and(is_broken))
    }
}

/// The pictures keep their handles, so all that shows them changes too.
pub(crate) fn redraw_for_theme(mut art: Art) {
    for (picture, handle) in &art.cache.pictures {
        if picture.in_theme().is_some() {
            art.images.insert(handle, picture.image(&art.look)).ok();
        }
    }
}

fn scaled(png: &[u8], side: u32) -> Option<Image> {
    let mut picture = image::load_from_memory(png).ok()?;
    if (picture.width(), picture.height()) != (side, side) {
        picture = picture.resize_exact(side, side, image::imageops::FilterType::Triangle);
    }
    Some(image_of(UVec2::splat(side), picture.into_rgba8().into_raw()))
}

/// Bevy is built here without a font of its own, and other people's text would be invisible.
pub(crate) fn set_default_font(mut art: Art) {
    if !art.fonts.contains(AssetId::default()) {
        art.fonts.insert(AssetId::default(), typeface()).ok();
        art.cache.font = Some(default());
    }
}

fn typeface() -> Font {
    Font::from_bytes(damascene_fonts_inter::INTER_VARIABLE.into())
}

#[derive(Resource, Default)]
pub(crate) struct ArtCache {
    pictures: HashMap<Picture, Handle<Image>>,
    font: Option<Handle<Font>>,
}

#[derive(SystemParam)]
pub(crate) struct Art<'w> {
    cache: ResMut<'w, ArtCache>,
    look: Res<'w, BoardLook>,
    images: ResMut<'w, Assets<Image>>,
    fonts: ResMut<'w, Assets<Font>>,
}

impl Art<'_> {
    pub(crate) fn image(&mut self, picture: Picture) -> Handle<Image> {
        let pictures = &mut self.cache.pictures;
        if let Picture::Wood(..) = picture {
            // Each takes megabytes. A sprite that still shows an old one keeps it alive.
            pictures.retain(|old, _| *old == picture || !matches!(old, Picture::Wood(..)));
        }
        pictures
            .entry(picture)
            .or_insert_with(|| self.images.add(picture.image(&self.look)))
            .clone()
    }

    pub(crate) fn bitmap(&mut self, bitmap: go_diagram::Bitmap) -> Handle<Image> {
        self.images.add(image_of(UVec2::new(bitmap.width, bitmap.height), bitmap.rgba))
    }

    pub(crate) fn font(&mut self, size: f32, weight: FontWeight) -> TextFont {
        let font = self.cache.font.get_or_insert_with(|| self.fonts.add(typeface())).clone().into();
        TextFont { font, font_size: FontSize::Px(size), weight, ..default() }
    }

    /// Masks are exact to the pixel, so a board of another size needs new ones.
    pub(crate) fn forget_masks(&mut self) {
        self.cache.pictures.retain(|picture, _| !matches!(picture, Picture::Mask { .. }));
    }
}

pub(crate) fn decode(png: &[u8]) -> Image {
    let usage = RenderAssetUsages::RENDER_WORLD;
    let formats = CompressedImageFormats::NONE;
    Image::from_buffer(
        png,
        ImageType::Extension("png"),
        formats,
        true,
        ImageSampler::Default,
        usage,
    )
    .expect("the embedded pictures are PNG")
}

pub(crate) fn image_of(size: UVec2, pixels: Vec<u8>) -> Image {
    let size = Extent3d { width: size.x, height: size.y, depth_or_array_layers: 1 };
    let format = TextureFormat::Rgba8UnormSrgb;
    Image::new(size, TextureDimension::D2, pixels, format, RenderAssetUsages::RENDER_WORLD)
}

/// How far the middle of a pixel lies inside a rectangle with round corners that starts at 0.
fn depth(pixel: Vec2, size: Vec2, radius: f32) -> f32 {
    let radius = radius.min(size.min_element() / 2.0);
    let beyond = (pixel + 0.5 - size / 2.0).abs() - size / 2.0 + radius;
    radius - beyond.max(Vec2::ZERO).length() - beyond.max_element().min(0.0)
}

fn coverage(depth: f32) -> u8 {
    (255.0 * (depth + 0.5)) as u8
}

fn mask(size: UVec2, radius: u32, outline: u32) -> Image {
    let whole = size + 2;
    let pixel = |index: u32| {
        let place = UVec2::new(index % whole.x, index / whole.x).as_vec2() - 1.0;
        let depth = depth(place, size.as_vec2(), radius as f32);
        let depth = if outline == 0 { depth } else { depth.min(outline as f32 - depth) };
        [255, 255, 255, coverage(depth)]
    };
    image_of(whole, (0..whole.element_product()).flat_map(pixel).collect())
}

fn board_of(plank: &Image, percent: UVec2) -> Image {
    let size = (plank.size() * percent / 100).max(UVec2::ONE);
    let rows = plank.data.iter().flat_map(|data| data.chunks(4 * plank.width() as usize));
    let rows: Vec<_> = rows.take(size.y as usize).map(|row| &row[..4 * size.x as usize]).collect();
    let mut pixels = rows.concat();
    let radius = WOOD_CORNER * size.max_element() as f32;
    let near_ends =
        |side: u32| (0..side).filter(move |it| *it.min(&(side - 1 - it)) < radius as u32);
    for y in near_ends(size.y) {
        for x in near_ends(size.x) {
            let depth = depth(UVec2::new(x, y).as_vec2(), size.as_vec2(), radius);
            pixels[4 * (y * size.x + x) as usize + 3] = coverage(depth);
        }
    }
    image_of(size, pixels)
}

/// Without smaller copies, a stone drawn at a seventh of its size has a ragged edge.
/// The sprite's side must be a power of two.
fn with_mipmaps(mut image: Image) -> Image {
    // Bevy would put a replacement into the old texture if it could, and leave the smaller copies as they were.
    image.texture_descriptor.usage = TextureUsages::TEXTURE_BINDING;
    let mut side = image.width() as usize;
    let mut start = 0;
    let pixels = image.data.get_or_insert_default();
    while side > 1 {
        let row = side * 4;
        let next = pixels.len();
        side /= 2;
        for index in 0..side * side * 4 {
            let corner = start + index / (side * 4) * 2 * row + index / 4 % side * 8 + index % 4;
            let above = u16::from(pixels[corner]) + u16::from(pixels[corner + 4]);
            let below = u16::from(pixels[corner + row]) + u16::from(pixels[corner + row + 4]);
            pixels.push(((above + below + 2) / 4) as u8);
        }
        start = next;
        image.texture_descriptor.mip_level_count += 1;
    }
    image
}
