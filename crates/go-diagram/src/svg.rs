//! The shapes that pictures are made of, as SVG.

use std::fmt::{Arguments, Write};

use go_core::Color;
use go_motion::Disc;
use go_words::printable;

use crate::Ink;

/// The definitions of the coloured pieces. Each is centred on the origin, 100 units across.
const COLORED: &str = r##"<defs>
<radialGradient id="slate" cx=".34" cy=".3" r=".75"><stop stop-color="#6c6f78"/><stop offset=".32" stop-color="#2b2d33"/><stop offset="1" stop-color="#0b0c0e"/></radialGradient>
<radialGradient id="shell" cx=".36" cy=".3" r=".8"><stop stop-color="#fff"/><stop offset=".55" stop-color="#f1eee6"/><stop offset="1" stop-color="#b9b5aa"/></radialGradient>
<radialGradient id="dusk"><stop offset=".6" stop-color="#241300" stop-opacity=".6"/><stop offset="1" stop-color="#241300" stop-opacity="0"/></radialGradient>
<radialGradient id="bowl" cx=".56" cy=".58" r=".6"><stop stop-color="#a56a34"/><stop offset="1" stop-color="#6f4220"/></radialGradient>
<circle id="black" r="50" fill="url(#slate)"/>
<circle id="white" r="50" fill="url(#shell)"/>
<circle id="shadow" r="50" fill="url(#dusk)"/>
<circle id="lid" r="47" fill="url(#bowl)" stroke="#bd8349" stroke-width="5"/>
</defs>
"##;
const PLAIN: &str = r##"<defs>
<circle id="black" r="50"/>
<circle id="white" r="48" fill="#fff" stroke="#000" stroke-width="4"/>
<g id="shadow"/>
<circle id="lid" r="48" fill="#fff" stroke="#000" stroke-width="2"/>
</defs>
"##;

/// A colour, as SVG writes it.
pub(crate) type Paint = &'static str;

pub(crate) struct Palette {
    pub(crate) paper: Paint,
    pub(crate) words: Paint,
    pub(crate) quiet_words: Paint,
    pub(crate) wood: Paint,
    pub(crate) lines: Paint,
    pub(crate) alarm: Paint,
}

impl Ink {
    pub(crate) fn palette(self) -> Palette {
        match self {
            Ink::Color => Palette {
                paper: "#282a31",
                words: "#f2efe6",
                quiet_words: "#b9b8b1",
                wood: "#e4bb72",
                lines: "#35240e",
                alarm: "#e0402e",
            },
            Ink::BlackAndWhite => Palette {
                paper: "#fff",
                words: "#000",
                quiet_words: "#000",
                wood: "#fff",
                lines: "#000",
                alarm: "#888",
            },
        }
    }
}

/// Plain black or white, for marks that must show on a stone of the other colour.
pub(crate) fn paint_of(color: Color) -> Paint {
    if color == Color::Black { "#000" } else { "#fff" }
}

/// Something that is defined once in a picture, and used at any size.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Piece {
    Stone(Color),
    Shadow,
    Lid,
}

#[derive(Clone, Copy)]
pub(crate) enum Anchor {
    Start,
    Middle,
    End,
}

pub(crate) struct Svg {
    text: String,
    pub(crate) size: [f32; 2],
}

impl Svg {
    pub(crate) fn new([width, height]: [f32; 2], ink: Ink) -> Svg {
        let mut svg = Svg { text: String::new(), size: [width, height] };
        svg.element(format_args!(
            r#"<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" width="{width}" height="{height}" viewBox="0 0 {width} {height}" font-family="Inter, sans-serif" font-weight="600">"#
        ));
        svg.text += if ink == Ink::Color { COLORED } else { PLAIN };
        svg
    }

    pub(crate) fn finish(self) -> String {
        self.text + "</svg>\n"
    }

    /// Appends `markup` without escaping it, so it must hold no text from a game.
    pub(crate) fn element(&mut self, markup: Arguments<'_>) {
        writeln!(self.text, "{markup}").expect("a string takes any text");
    }

    pub(crate) fn block(&mut self, [x, y, width, height]: [f32; 4], radius: f32, fill: Paint) {
        self.element(format_args!(
            r#"<rect x="{x:.1}" y="{y:.1}" width="{width:.1}" height="{height:.1}" rx="{radius:.1}" fill="{fill}"/>"#
        ));
    }

    /// A square that lets what is under it show faintly.
    pub(crate) fn veil(&mut self, [x, y]: [f32; 2], side: f32, fill: Paint) {
        let (x, y) = (x - side / 2.0, y - side / 2.0);
        self.element(format_args!(
            r#"<rect x="{x:.1}" y="{y:.1}" width="{side:.1}" height="{side:.1}" fill="{fill}" opacity="0.62" shape-rendering="crispEdges"/>"#
        ));
    }

    pub(crate) fn dot(&mut self, Disc { center: [x, y], diameter }: Disc, fill: Paint) {
        let radius = diameter / 2.0;
        self.element(format_args!(
            r#"<circle cx="{x:.1}" cy="{y:.1}" r="{radius:.1}" fill="{fill}"/>"#
        ));
    }

    pub(crate) fn ring(
        &mut self,
        Disc { center: [x, y], diameter }: Disc,
        width: f32,
        paint: Paint,
    ) {
        let radius = (diameter - width) / 2.0;
        self.element(format_args!(
            r#"<circle cx="{x:.1}" cy="{y:.1}" r="{radius:.1}" fill="none" stroke="{paint}" stroke-width="{width:.1}"/>"#
        ));
    }

    /// Draws each run of corners as one stroke.
    pub(crate) fn strokes<const N: usize>(
        &mut self,
        runs: &[[[f32; 2]; N]],
        width: f32,
        paint: Paint,
    ) {
        let run = |run: &[[f32; 2]; N]| {
            let corners = run.map(|[x, y]| format!("{x:.1} {y:.1}")).join(" ");
            format!("M{corners}{}", if N > 2 { "z" } else { "" })
        };
        let path: String = runs.iter().map(run).collect();
        self.element(format_args!(
            r#"<path d="{path}" fill="none" stroke="{paint}" stroke-width="{width:.1}" stroke-linecap="square"/>"#
        ));
    }

    pub(crate) fn piece(
        &mut self,
        piece: Piece,
        Disc { center: [x, y], diameter }: Disc,
        opacity: f32,
    ) {
        let name = match piece {
            Piece::Stone(Color::Black) => "black",
            Piece::Stone(Color::White) => "white",
            Piece::Shadow => "shadow",
            Piece::Lid => "lid",
        };
        let scale = diameter / 100.0;
        let faded =
            if opacity < 1.0 { format!(r#" opacity="{opacity:.2}""#) } else { String::new() };
        self.element(format_args!(
            r##"<use xlink:href="#{name}" transform="translate({x:.1} {y:.1}) scale({scale:.3})"{faded}/>"##
        ));
    }

    /// Writes one line of text, escaped, with its capitals centred on `y`.
    pub(crate) fn text(
        &mut self,
        text: &str,
        [x, y]: [f32; 2],
        anchor: Anchor,
        size: f32,
        fill: Paint,
    ) {
        if text.is_empty() {
            return;
        }
        let anchor = match anchor {
            Anchor::Start => "start",
            Anchor::Middle => "middle",
            Anchor::End => "end",
        };
        // XML cannot hold U+FFFE or U+FFFF, even escaped.
        let text = printable(text)
            .replace('&', "&amp;")
            .replace('<', "&lt;")
            .replace('>', "&gt;")
            .replace(['\u{fffe}', '\u{ffff}'], "\u{fffd}");
        let baseline = y + size * 0.36;
        self.element(format_args!(
            r#"<text x="{x:.1}" y="{baseline:.1}" font-size="{size:.1}" text-anchor="{anchor}" fill="{fill}">{text}</text>"#
        ));
    }
}
