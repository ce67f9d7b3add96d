//! The picture of the moment. Only the parts that change are drawn again.

use go_core::Color;
use go_motion::Disc;
use resvg::tiny_skia::{FilterQuality, IntRect, Pixmap, PixmapPaint, Rect, Transform};

use crate::{
    Diagram, drawing,
    raster::print,
    sheet::{CAPTION_HEIGHT, CAPTION_WIDTH, Sheet},
    svg::{Piece, Svg, paint_of},
};

/// Pixels to a unit of the sheet.
const SCALE: f32 = 0.75;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Stamp {
    Piece(Piece),
    /// The mark of the last move, in this colour.
    Ring(Color),
    /// The mark of a stone with no liberty.
    Alarm,
}

const STAMPS: [Stamp; 6] = [
    Stamp::Piece(Piece::Shadow),
    Stamp::Piece(Piece::Stone(Color::Black)),
    Stamp::Piece(Piece::Stone(Color::White)),
    Stamp::Ring(Color::Black),
    Stamp::Ring(Color::White),
    Stamp::Alarm,
];

#[derive(Clone, Copy, PartialEq)]
pub(super) struct Sprite {
    pub(super) stamp: Stamp,
    pub(super) disc: Disc,
    pub(super) opacity: f32,
}

impl Sprite {
    /// In pixels, with the clear border that a stamp has.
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

pub(super) struct Screen<'a> {
    diagram: &'a Diagram<'a>,
    sheet: &'a Sheet,
    /// Everything but the sprites.
    setting: Pixmap,
    /// Each stamp at the size of a stone on the board, and at that of one in a lid.
    stamps: [[Pixmap; 2]; STAMPS.len()],
    shown: Vec<Sprite>,
    stale: Vec<IntRect>,
}

impl<'a> Screen<'a> {
    pub(super) fn new(diagram: &'a Diagram<'a>, sheet: &'a Sheet) -> Screen<'a> {
        let lids = Color::BOTH.map(|captor| sheet.lid(captor));
        let mut svg =
            drawing::setting(diagram, sheet, sheet.foot() + CAPTION_HEIGHT, lids[0].diameter);
        lids.into_iter().for_each(|lid| svg.piece(Piece::Lid, lid, 1.0));
        let stamps = STAMPS.map(|stamp| {
            [sheet.cell, 16.0].map(|size| print(&cut(stamp, diagram), size * SCALE * 1.5 / 100.0))
        });
        let setting = print(&svg.finish(), SCALE);
        let stale =
            IntRect::from_xywh(0, 0, setting.width(), setting.height()).into_iter().collect();
        Screen { diagram, sheet, setting, stamps, shown: Vec::new(), stale }
    }

    pub(super) fn picture(&self) -> &Pixmap {
        &self.setting
    }

    /// A picture with every colour that will be needed, each about as often as it matters.
    pub(super) fn sample(&self) -> Pixmap {
        let mut sample = self.setting.clone();
        let [left, top, width, height] = self.sheet.wood;
        let across = (width / self.sheet.cell) as usize;
        let diameter = self.sheet.cell;
        for index in 0..across * (height / self.sheet.cell) as usize {
            let center = [
                left + (index % across) as f32 * diameter,
                top + (index / across + 1) as f32 * diameter,
            ];
            let opacity = if index % 5 == 4 { 0.6 } else { 1.0 };
            let sprite = Sprite {
                stamp: STAMPS[index % STAMPS.len()],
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
        let band = print(&svg.finish(), SCALE);
        let top = (self.sheet.foot() * SCALE) as i32;
        self.setting.draw_pixmap(
            0,
            top,
            band.as_ref(),
            &PixmapPaint::default(),
            Transform::identity(),
            None,
        );
        self.stale.extend(IntRect::from_xywh(0, top, band.width(), band.height()));
    }

    /// What turns the last picture into one of `sprites`.
    pub(super) fn show(&mut self, sprites: Vec<Sprite>) -> Vec<Patch> {
        let gone = self.shown.iter().filter(|sprite| !sprites.contains(sprite));
        let come = sprites.iter().filter(|sprite| !self.shown.contains(sprite));
        self.stale.extend(gone.chain(come).filter_map(|sprite| sprite.square()?.round_out()));
        self.shown = sprites;
        let whole = IntRect::from_xywh(0, 0, self.setting.width(), self.setting.height());
        let stale = merged(std::mem::take(&mut self.stale));
        stale.into_iter().filter_map(|area| self.patch(area.intersect(&whole?)?)).collect()
    }

    fn patch(&self, area: IntRect) -> Option<Patch> {
        let mut pixels = self.setting.clone_rect(area)?;
        let touches = |sprite: &&Sprite| {
            sprite.square().and_then(|it| it.intersect(&area.to_rect())).is_some()
        };
        for sprite in self.shown.iter().filter(touches) {
            self.draw(sprite, &mut pixels, (area.x(), area.y()));
        }
        Some(Patch { area, pixels })
    }

    fn draw(&self, sprite: &Sprite, onto: &mut Pixmap, (left, top): (i32, i32)) {
        let index = STAMPS.iter().position(|&stamp| stamp == sprite.stamp);
        let Some((square, index)) = sprite.square().zip(index) else { return };
        let stamp = &self.stamps[index][usize::from(sprite.disc.diameter < 24.0)];
        let scale = square.width() / stamp.width() as f32;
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
        onto.draw_pixmap(0, 0, stamp.as_ref(), &paint, place, None);
    }
}

/// A stamp as SVG: a stone 100 units across, with a clear border of 10.
fn cut(stamp: Stamp, diagram: &Diagram<'_>) -> String {
    let ink = diagram.style.ink;
    let disc = |diameter| Disc { center: [60.0, 60.0], diameter };
    let mut svg = Svg::new([120.0, 120.0], ink);
    match stamp {
        Stamp::Piece(piece) => svg.piece(piece, disc(100.0), 1.0),
        Stamp::Ring(color) => svg.ring(disc(52.0), 7.0, paint_of(color)),
        Stamp::Alarm => svg.ring(disc(104.0), 10.0, ink.palette().alarm),
    }
    svg.finish()
}

/// The same pixels or more, with most overlaps gone.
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
