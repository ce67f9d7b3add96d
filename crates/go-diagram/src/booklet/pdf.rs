//! Writes pages as a PDF. usvg finds the fonts and shapes the text, as it does for a PNG, and
//! krilla embeds them.

use std::{collections::HashMap, ops::ControlFlow};

use krilla::{
    Document,
    color::rgb,
    geom::{PathBuilder, Point, Transform},
    metadata::Metadata,
    num::NormalizedF32,
    page::PageSettings,
    paint::{Fill, LineCap, Stroke},
    surface::Surface,
    text::{Font, GlyphId, KrillaGlyph, Tag},
};
use resvg::{
    tiny_skia::PathSegment,
    usvg::{self, Node, Tree, layout::PositionedGlyph},
};

use super::pages::{PAPER, Page, Type};
use crate::{
    DiagramError, Ink, Progress, raster,
    svg::{Anchor, Svg},
};

/// Each face that has been used, by the length of its file, its index there, and its weight.
type Fonts = HashMap<(usize, u32, u32), Option<Font>>;

pub(super) fn write(
    pages: &[Page],
    title: &str,
    mut report: impl FnMut(Progress) -> ControlFlow<()>,
) -> Result<Vec<u8>, DiagramError> {
    let mut document = Document::new();
    document
        .set_metadata(Metadata::new().title(go_words::printable(title)).creator("Weiqi".into()));
    let mut fonts = Fonts::new();
    for (done, content) in pages.iter().enumerate() {
        if report(Progress { done, total: pages.len() }).is_break() {
            return Err(DiagramError::Cancelled);
        }
        let mut page = document
            .start_page_with(PageSettings::from_wh(PAPER[0], PAPER[1]).expect("A4 is a size"));
        let mut surface = page.surface();
        let mut draw = |svg: &str, [x, y]: [f32; 2], scale: f32| {
            let tree = raster::parse(svg);
            surface.push_transform(&Transform::from_row(scale, 0.0, 0.0, scale, x, y));
            Painter { surface: &mut surface, tree: &tree, fonts: &mut fonts }.group(tree.root());
            surface.pop();
        };
        for picture in &content.pictures {
            draw(&picture.svg, picture.place, picture.scale);
        }
        draw(&texts(content), [0.0; 2], 1.0);
    }
    document.finish().map_err(|_| DiagramError::Font)
}

fn texts(page: &Page) -> String {
    let mut svg = Svg::new(PAPER, Ink::BlackAndWhite);
    for line in &page.texts {
        let size = line.style.size();
        svg.element(format_args!(
            r#"<g font-weight="{}">"#,
            if line.style == Type::Body { 400 } else { 600 }
        ));
        svg.text(
            &line.text,
            [line.place[0], line.place[1] + size / 2.0],
            Anchor::Start,
            size,
            "#000",
        );
        svg.element(format_args!("</g>"));
    }
    svg.finish()
}

/// Draws what a black and white picture is made of: groups, plain colours, paths and text.
struct Painter<'a, 'b> {
    surface: &'a mut Surface<'b>,
    tree: &'a Tree,
    fonts: &'a mut Fonts,
}

impl Painter<'_, '_> {
    fn group(&mut self, group: &usvg::Group) {
        let it = group.transform();
        self.surface.push_transform(&Transform::from_row(it.sx, it.ky, it.kx, it.sy, it.tx, it.ty));
        self.surface
            .push_opacity(NormalizedF32::new(group.opacity().get()).unwrap_or(NormalizedF32::ONE));
        for node in group.children() {
            match node {
                Node::Group(inner) => self.group(inner),
                Node::Path(path) => self.path(path),
                Node::Text(text) => text.layouted().iter().for_each(|span| self.span(span)),
                Node::Image(_) => {}
            }
        }
        self.surface.pop();
        self.surface.pop();
    }

    fn path(&mut self, path: &usvg::Path) {
        let mut builder = PathBuilder::new();
        for segment in path.data().segments() {
            match segment {
                PathSegment::MoveTo(to) => builder.move_to(to.x, to.y),
                PathSegment::LineTo(to) => builder.line_to(to.x, to.y),
                PathSegment::QuadTo(a, to) => builder.quad_to(a.x, a.y, to.x, to.y),
                PathSegment::CubicTo(a, b, to) => builder.cubic_to(a.x, a.y, b.x, b.y, to.x, to.y),
                PathSegment::Close => builder.close(),
            }
        }
        self.surface.set_fill(path.fill().map(fill));
        self.surface.set_stroke(path.stroke().map(|stroke| Stroke {
            paint: color(stroke.paint()).into(),
            width: stroke.width().get(),
            line_cap: LineCap::Square,
            ..Stroke::default()
        }));
        builder.finish().inspect(|outline| self.surface.draw_path(outline));
    }

    fn span(&mut self, span: &usvg::layout::Span) {
        self.surface.set_fill(span.fill.as_ref().map(fill));
        self.surface.set_stroke(None);
        let weight =
            span.variations.iter().find(|it| &it.tag == b"wght").map_or(400.0, |it| it.value);
        for run in span.positioned_glyphs.chunk_by(|a, b| a.font == b.font) {
            let Some(face) = self.tree.font(run[0].font) else { continue };
            let load = || {
                Font::new_variable(
                    face.data.clone().into(),
                    face.index,
                    &[(Tag::new(b"wght"), weight)],
                )
            };
            let key = (face.as_bytes().len(), face.index, weight as u32);
            if let Some(font) = self.fonts.entry(key).or_insert_with(load).clone() {
                self.run(run, font);
            }
        }
    }

    /// Draws glyphs of one font together, with their letters, so that they can be searched and copied.
    fn run(&mut self, run: &[PositionedGlyph], font: Font) {
        let size = run[0].font_size();
        let start = run[0].transform();
        let mut text = String::new();
        let mut letters = 0..0;
        let mut glyphs = Vec::new();
        for (index, glyph) in run.iter().enumerate() {
            // The later glyphs of a cluster share its letters.
            if !glyph.text.is_empty() {
                letters = text.len()..text.len() + glyph.text.len();
                text += &glyph.text;
            }
            let place = glyph.transform();
            let advance = run.get(index + 1).map_or(0.0, |next| next.transform().tx - place.tx);
            let rise = start.ty - place.ty;
            glyphs.push(KrillaGlyph::new(
                GlyphId::new(glyph.id.0),
                advance / size,
                0.0,
                rise / size,
                0.0,
                letters.clone(),
                None,
            ));
        }
        self.surface.draw_glyphs(
            Point::from_xy(start.tx, start.ty),
            &glyphs,
            font,
            &text,
            size,
            false,
        );
    }
}

fn fill(fill: &usvg::Fill) -> Fill {
    Fill { paint: color(fill.paint()).into(), ..Fill::default() }
}

fn color(paint: &usvg::Paint) -> rgb::Color {
    match paint {
        usvg::Paint::Color(it) => rgb::Color::new(it.red, it.green, it.blue),
        _ => rgb::Color::black(),
    }
}
