//! Draws the frames of an animation. Only the parts that change are drawn again.

use go_core::Color;
use go_motion::Disc;
use resvg::tiny_skia::{FilterQuality, IntRect, Pixmap, PixmapPaint, Rect, Transform};

use crate::{
    Diagram, drawing,
    layout::{CAPTION_HEIGHT, CAPTION_WIDTH, Layout},
    raster::rasterize,
    svg::{Piece, Svg, paint_of},
};

/// Pixels per unit of the layout.
const SCALE: f32 = 0.75;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum SpriteKind {
    Piece(Piece),
    /// The mark of the last move, in this colour.
    Ring(Color),
    /// The mark of a stone with no liberty.
    Alarm,
}

const SPRITE_KINDS: [SpriteKind; 6] = [
    SpriteKind::Piece(Piece::Shadow),
    SpriteKind::Piece(Piece::Stone(Color::Black)),
    SpriteKind::Piece(Piece::Stone(Color::White)),
    SpriteKind::Ring(Color::Black),
    SpriteKind::Ring(Color::White),
    SpriteKind::Alarm,
];

#[derive(Clone, Copy, PartialEq)]
pub(super) struct Sprite {
    pub(super) kind: SpriteKind,
    pub(super) disc: Disc,
    pub(super) opacity: f32,
}

impl Sprite {
    /// The sprite's square in pixels, including the clear border of its image.
    fn square(&self) -> Option<Rect> {
        let [x, y] = self.disc.center.map(|it| it * SCALE);
        let side = self.disc.diameter * SCALE * 1.2;
        Rect::from_xywh(x - side / 2.0, y - side / 2.0, side, side)
    }
}

/// New pixels for one part of the picture.
pub(super) struct Patch {
    pub(super) area: IntRect,
    pub(super) pixels: Pixmap,
}

pub(super) struct Compositor<'a> {
    diagram: &'a Diagram<'a>,
    layout: &'a Layout,
    /// Everything but the sprites.
    background: Pixmap,
    /// Each sprite's image at the size of a stone on the board, and at that of one in a lid.
    images: [[Pixmap; 2]; SPRITE_KINDS.len()],
    shown: Vec<Sprite>,
    stale: Vec<IntRect>,
}

impl<'a> Compositor<'a> {
    pub(super) fn new(diagram: &'a Diagram<'a>, layout: &'a Layout) -> Compositor<'a> {
        let lids = Color::BOTH.map(|captor| layout.lid(captor));
        let mut svg =
            drawing::background(diagram, layout, layout.foot() + CAPTION_HEIGHT, lids[0].diameter);
        lids.into_iter().for_each(|lid| svg.piece(Piece::Lid, lid, 1.0));
        let images = SPRITE_KINDS.map(|kind| {
            [layout.cell, 16.0]
                .map(|size| rasterize(&sprite_svg(kind, diagram), size * SCALE * 1.5 / 100.0))
        });
        let background = rasterize(&svg.finish(), SCALE);
        let stale =
            IntRect::from_xywh(0, 0, background.width(), background.height()).into_iter().collect();
        Compositor { diagram, layout, background, images, shown: Vec::new(), stale }
    }

    pub(super) fn picture(&self) -> &Pixmap {
        &self.background
    }

    /// A picture with every colour that will be needed, each about as often as it matters.
    pub(super) fn sample(&self) -> Pixmap {
        let mut sample = self.background.clone();
        let [left, top, width, height] = self.layout.wood;
        let across = (width / self.layout.cell) as usize;
        let diameter = self.layout.cell;
        for index in 0..across * (height / self.layout.cell) as usize {
            let center = [
                left + (index % across) as f32 * diameter,
                top + (index / across + 1) as f32 * diameter,
            ];
            let opacity = if index % 5 == 4 { 0.6 } else { 1.0 };
            let sprite = Sprite {
                kind: SPRITE_KINDS[index % SPRITE_KINDS.len()],
                disc: Disc { center, diameter },
                opacity,
            };
            self.draw(&sprite, &mut sample, (0, 0));
        }
        sample
    }

    /// Puts a new caption in the next picture.
    pub(super) fn write(&mut self, caption: &str) {
        let ink = self.diagram.style.ink;
        let band = [CAPTION_WIDTH, CAPTION_HEIGHT];
        let mut svg = Svg::new(band, ink);
        svg.block([0.0, 0.0, band[0], band[1]], 0.0, ink.palette().paper);
        drawing::write_caption(&mut svg, caption, 0.0, ink);
        let band = rasterize(&svg.finish(), SCALE);
        let top = (self.layout.foot() * SCALE) as i32;
        self.background.draw_pixmap(
            0,
            top,
            band.as_ref(),
            &PixmapPaint::default(),
            Transform::identity(),
            None,
        );
        self.stale.extend(IntRect::from_xywh(0, top, band.width(), band.height()));
    }

    /// The patches that turn the previous frame into one that shows `sprites`.
    pub(super) fn show(&mut self, sprites: Vec<Sprite>) -> Vec<Patch> {
        let gone = self.shown.iter().filter(|sprite| !sprites.contains(sprite));
        let come = sprites.iter().filter(|sprite| !self.shown.contains(sprite));
        self.stale.extend(gone.chain(come).filter_map(|sprite| sprite.square()?.round_out()));
        self.shown = sprites;
        let whole = IntRect::from_xywh(0, 0, self.background.width(), self.background.height());
        let stale = merged(std::mem::take(&mut self.stale));
        stale.into_iter().filter_map(|area| self.patch(area.intersect(&whole?)?)).collect()
    }

    fn patch(&self, area: IntRect) -> Option<Patch> {
        let mut pixels = self.background.clone_rect(area)?;
        let touches = |sprite: &&Sprite| {
            sprite.square().and_then(|it| it.intersect(&area.to_rect())).is_some()
        };
        for sprite in self.shown.iter().filter(touches) {
            self.draw(sprite, &mut pixels, (area.x(), area.y()));
        }
        Some(Patch { area, pixels })
    }

    fn draw(&self, sprite: &Sprite, onto: &mut Pixmap, (left, top): (i32, i32)) {
        let index = SPRITE_KINDS.iter().position(|&kind| kind == sprite.kind);
        let Some((square, index)) = sprite.square().zip(index) else { return };
        let image = &self.images[index][usize::from(sprite.disc.diameter < 24.0)];
        let scale = square.width() / image.width() as f32;
        let place = Transform::from_row(
            scale,
            0.0,
            0.0,
            scale,
            square.x() - left as f32,
            square.y() - top as f32,
        );
        let paint = PixmapPaint {
            opacity: sprite.opacity,
            quality: FilterQuality::Bilinear,
            ..PixmapPaint::default()
        };
        onto.draw_pixmap(0, 0, image.as_ref(), &paint, place, None);
    }
}

/// A sprite's image as SVG: a stone 100 units across, with a clear border of 10.
fn sprite_svg(kind: SpriteKind, diagram: &Diagram<'_>) -> String {
    let ink = diagram.style.ink;
    let disc = |diameter| Disc { center: [60.0, 60.0], diameter };
    let mut svg = Svg::new([120.0, 120.0], ink);
    match kind {
        SpriteKind::Piece(piece) => svg.piece(piece, disc(100.0), 1.0),
        SpriteKind::Ring(color) => svg.ring(disc(52.0), 7.0, paint_of(color)),
        SpriteKind::Alarm => svg.ring(disc(104.0), 10.0, ink.palette().alarm),
    }
    svg.finish()
}

/// Merges overlapping areas. The result covers the same pixels or more.
fn merged(areas: Vec<IntRect>) -> Vec<IntRect> {
    let mut merged: Vec<IntRect> = Vec::new();
    for area in areas {
        let pixels = |area: &IntRect| area.width() * area.height();
        let joint = |other: &IntRect| {
            let left = area.left().min(other.left());
            let top = area.top().min(other.top());
            IntRect::from_ltrb(
                left,
                top,
                area.right().max(other.right()),
                area.bottom().max(other.bottom()),
            )
            .filter(|joint| pixels(joint) <= pixels(&area) + pixels(other))
        };
        match merged.iter_mut().find_map(|other| Some((joint(other)?, other))) {
            Some((joint, other)) => *other = joint,
            None => merged.push(area),
        }
    }
    merged
}
