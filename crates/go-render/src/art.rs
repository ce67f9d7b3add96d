//! The embedded sprites and typeface.

use std::io::Cursor;

use bevy::{
    asset::RenderAssetUsages,
    prelude::*,
    render::render_resource::{Extent3d, TextureDimension, TextureFormat},
    text::FontWeight,
};
use go_app::Wood;
use go_assets::sprites;

use crate::{Step, model::Model};

pub(crate) fn plugin(app: &mut App) {
    app.init_resource::<Art>().add_systems(Update, change_wood.in_set(Step::Draw));
}

fn wood_of(wood: Wood) -> Image {
    decode(match wood {
        Wood::Maple => sprites::MAPLE,
        Wood::Cherry => sprites::CHERRY,
        _ => sprites::WOOD,
    })
}

fn change_wood(model: Res<Model>, mut art: ResMut<Art>, mut images: ResMut<Assets<Image>>) {
    let wanted = model.app.settings().wood;
    if art.kind != wanted && images.insert(&art.wood, wood_of(wanted)).is_ok() {
        art.kind = wanted;
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Picture {
    Wood,
    Lid,
    Shadow,
    Arrow,
    Triangle,
    Cross,
    Slope,
    Slate,
    /// Any number picks one of the cuts.
    Shell(u8),
}

impl Picture {
    pub(crate) fn stone(color: go_core::Color, cut: u8) -> Picture {
        match color {
            go_core::Color::Black => Picture::Slate,
            go_core::Color::White => Picture::Shell(cut % sprites::WHITE_STONES.len() as u8),
        }
    }
}

#[derive(Resource)]
pub(crate) struct Art {
    wood: Handle<Image>,
    kind: Wood,
    wood_size: Vec2,
    lid: Handle<Image>,
    shadow: Handle<Image>,
    arrow: Handle<Image>,
    triangle: Handle<Image>,
    cross: Handle<Image>,
    slope: Handle<Image>,
    slate: Handle<Image>,
    shells: Vec<Handle<Image>>,
    font: Handle<Font>,
}

impl Art {
    pub(crate) fn image(&self, picture: Picture) -> ImageNode {
        let handle = match picture {
            Picture::Wood => &self.wood,
            Picture::Lid => &self.lid,
            Picture::Shadow => &self.shadow,
            Picture::Arrow => &self.arrow,
            Picture::Triangle => &self.triangle,
            Picture::Cross => &self.cross,
            Picture::Slope => &self.slope,
            Picture::Slate => &self.slate,
            Picture::Shell(cut) => &self.shells[usize::from(cut) % self.shells.len()],
        };
        ImageNode::new(handle.clone()).with_mode(NodeImageMode::Stretch)
    }

    pub(crate) fn wood_size(&self) -> Vec2 {
        self.wood_size
    }

    pub(crate) fn font(&self, size: f32, weight: FontWeight) -> TextFont {
        TextFont {
            font: self.font.clone().into(),
            font_size: FontSize::Px(size),
            weight,
            ..default()
        }
    }
}

impl FromWorld for Art {
    fn from_world(world: &mut World) -> Art {
        let font = Font::from_bytes(damascene_fonts_inter::INTER_VARIABLE.to_vec());
        let font = world.resource_mut::<Assets<Font>>().add(font);
        let kind = world.resource::<Model>().app.settings().wood;
        let mut images = world.resource_mut::<Assets<Image>>();
        let wood = wood_of(kind);
        let mut sprite = |png| images.add(with_mipmaps(decode(png)));
        Art {
            lid: sprite(sprites::LID),
            shadow: sprite(sprites::SHADOW),
            arrow: sprite(sprites::ARROW),
            triangle: sprite(sprites::TRIANGLE),
            cross: sprite(sprites::CROSS),
            slope: sprite(sprites::SLOPE),
            slate: sprite(sprites::BLACK_STONE),
            shells: sprites::WHITE_STONES.iter().map(|png| sprite(png)).collect(),
            kind,
            wood_size: wood.size_f32(),
            wood: images.add(wood),
            font,
        }
    }
}

pub(crate) fn decode(png: &[u8]) -> Image {
    let mut reader = png::Decoder::new(Cursor::new(png)).read_info().expect("our pictures are PNG");
    let (width, height) = reader.info().size();
    let mut pixels = vec![0; width as usize * height as usize * 4];
    reader.next_frame(&mut pixels).expect("our pictures are 8-bit RGBA");
    image_of(width, height, pixels)
}

pub(crate) fn image_of(width: u32, height: u32, pixels: Vec<u8>) -> Image {
    let size = Extent3d { width, height, depth_or_array_layers: 1 };
    Image::new(
        size,
        TextureDimension::D2,
        pixels,
        TextureFormat::Rgba8UnormSrgb,
        RenderAssetUsages::RENDER_WORLD,
    )
}

/// Without smaller copies, a stone drawn at a seventh of its size has a ragged edge.
/// The sprite's side must be a power of two.
fn with_mipmaps(mut image: Image) -> Image {
    let mut side = image.width() as usize;
    let mut start = 0;
    let pixels = image.data.get_or_insert_default();
    while side > 1 {
        let row = side * 4;
        let next = pixels.len();
        side /= 2;
        for index in 0..side * side * 4 {
            let corner = start + index / (side * 4) * 2 * row + index / 4 % side * 8 + index % 4;
            let sum = pixels[corner] as u16
                + pixels[corner + 4] as u16
                + pixels[corner + row] as u16
                + pixels[corner + row + 4] as u16;
            pixels.push(((sum + 2) / 4) as u8);
        }
        start = next;
        image.texture_descriptor.mip_level_count += 1;
    }
    image
}
