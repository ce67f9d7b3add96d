//! Lays diagrams and text out on pages. A diagram stands at the left, and text flows beside it and
//! then under it. Lengths are in points.

use go_words::{printable, width_in_ems};

use crate::{Booklet, DiagramError, svg::Svg};

pub(super) const PAPER: [f32; 2] = [595.3, 841.9];
const MARGIN: f32 = 42.0;
const GAP: f32 = 8.0;
const BOTTOM: f32 = PAPER[1] - MARGIN;
/// A diagram in the units of its SVG is never enlarged by more than this, however small its board.
const LARGEST_SCALE: f32 = 0.48;
const LEADING: f32 = 1.4;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Type {
    Title,
    Heading,
    Label,
    Body,
}

impl Type {
    pub(super) fn size(self) -> f32 {
        match self {
            Type::Title => 17.0,
            Type::Heading => 12.0,
            Type::Label | Type::Body => 9.5,
        }
    }
}

/// One line of text, by its top left corner.
pub(super) struct Text {
    pub(super) text: String,
    pub(super) place: [f32; 2],
    pub(super) style: Type,
}

pub(super) struct Picture {
    pub(super) svg: String,
    pub(super) place: [f32; 2],
    pub(super) scale: f32,
}

#[derive(Default)]
pub(super) struct Page {
    pub(super) texts: Vec<Text>,
    pub(super) pictures: Vec<Picture>,
}

#[derive(Default)]
pub(super) struct Pages {
    full: Vec<Page>,
    page: Page,
    /// How far below the top margin the next line goes.
    depth: f32,
    /// How far the last diagram reaches from the left margin, and from the top one.
    diagram: [f32; 2],
}

impl Pages {
    /// Puts a diagram under all that there is, at most `width` wide. The next text starts beside it.
    pub(super) fn float(&mut self, svg: Svg, width: f32) -> Result<(), DiagramError> {
        let scale = (width / svg.size[0]).min(LARGEST_SCALE).min((BOTTOM - MARGIN) / svg.size[1]);
        let [width, height] = svg.size.map(|it| it * scale);
        self.depth = self.depth.max(self.diagram[1]) + GAP;
        self.make_room(height)?;
        self.page.pictures.push(Picture {
            svg: svg.finish(),
            place: [MARGIN - GAP, MARGIN + self.depth],
            scale,
        });
        self.diagram = [width - GAP / 2.0, self.depth + height];
        self.depth += 2.0 * GAP;
        Ok(())
    }

    /// Writes paragraphs, each broken into lines.
    pub(super) fn write(&mut self, paragraphs: &str, style: Type) -> Result<(), DiagramError> {
        let height = style.size() * LEADING;
        if style == Type::Label && !paragraphs.is_empty() {
            self.depth += GAP / 2.0;
            // A label is no use on the last line of a page.
            self.make_room(2.0 * height)?;
        }
        for paragraph in paragraphs.lines().map(printable) {
            let mut rest = paragraph.trim();
            self.depth += if rest.is_empty() { height / 2.0 } else { 0.0 };
            while !rest.is_empty() {
                self.make_room(height)?;
                let indent = if self.depth < self.diagram[1] { self.diagram[0] } else { 0.0 };
                let (line, more) = rest
                    .split_at(line_end(rest, (PAPER[0] - 2.0 * MARGIN - indent) / style.size()));
                self.page.texts.push(Text {
                    text: line.trim_end().into(),
                    place: [MARGIN + indent, MARGIN + self.depth],
                    style,
                });
                self.depth += height;
                rest = more.trim_start();
            }
        }
        Ok(())
    }

    /// Puts one or two diagrams in a row under all that there is, each with words over it.
    pub(super) fn side_by_side(&mut self, cells: Vec<(Svg, String)>) -> Result<(), DiagramError> {
        /// Three rows fit under a title, with three lines of words each.
        const DIAGRAM_HEIGHT: f32 = 186.0;
        const MOST_LINES: usize = 30;
        let width = (PAPER[0] - 2.0 * MARGIN) / 2.0;
        let leading = Type::Body.size() * LEADING;
        let lines_of = |words: &str| {
            let words = printable(words);
            let mut rest = words.trim();
            let line = || {
                let (line, more) = rest.split_at(line_end(rest, (width - GAP) / Type::Body.size()));
                rest = more.trim_start();
                (!line.is_empty()).then(|| line.trim_end().to_owned())
            };
            std::iter::from_fn(line).take(MOST_LINES).collect::<Vec<_>>()
        };
        let lines: Vec<_> = cells.iter().map(|(_, words)| lines_of(words)).collect();
        let words_height = leading * lines.iter().map(Vec::len).max().unwrap_or(0) as f32;
        self.depth += GAP;
        self.make_room(words_height + DIAGRAM_HEIGHT)?;
        let top = MARGIN + self.depth;
        for (((svg, _), lines), left) in cells.into_iter().zip(lines).zip([MARGIN, MARGIN + width])
        {
            for (index, text) in lines.into_iter().enumerate() {
                let place = [left, top + leading * index as f32];
                self.page.texts.push(Text { text, place, style: Type::Body });
            }
            let scale = (width / svg.size[0]).min(DIAGRAM_HEIGHT / svg.size[1]).min(LARGEST_SCALE);
            self.page.pictures.push(Picture {
                svg: svg.finish(),
                place: [left - GAP, top + words_height],
                scale,
            });
        }
        self.depth += words_height + DIAGRAM_HEIGHT;
        Ok(())
    }

    /// Starts a new page.
    pub(super) fn turn(&mut self) -> Result<(), DiagramError> {
        self.make_room(PAPER[1])
    }

    /// The pages, each with its number at the foot.
    pub(super) fn finish(mut self) -> Vec<Page> {
        self.full.push(self.page);
        let count = self.full.len();
        for (page, number) in self.full.iter_mut().zip(1..).filter(|_| count > 1) {
            let place = [PAPER[0] / 2.0 - 12.0, BOTTOM + GAP];
            page.texts.push(Text { text: format!("{number} / {count}"), place, style: Type::Body });
        }
        self.full
    }

    fn make_room(&mut self, height: f32) -> Result<(), DiagramError> {
        if MARGIN + self.depth + height > BOTTOM {
            self.full.push(std::mem::take(&mut self.page));
            self.depth = 0.0;
            self.diagram = [0.0; 2];
        }
        (self.full.len() < Booklet::MAX_PAGES).then_some(()).ok_or(DiagramError::TooManyPages)
    }
}

/// Where the first line of `text` ends, if it may be `ems` wide. A word that is wider is broken.
fn line_end(text: &str, ems: f32) -> usize {
    // Even letters with no width must end a line at some time.
    const MOST_LETTERS: usize = 400;
    let mut room = ems;
    let overflows = |&(index, (_, letter)): &(usize, (usize, char))| {
        room -= width_in_ems(letter.encode_utf8(&mut [0; 4]));
        index > 0 && room < 0.0 || index == MOST_LETTERS
    };
    let Some((_, (end, letter))) = text.char_indices().enumerate().find(overflows) else {
        return text.len();
    };
    let breaks = unicode_linebreak::linebreaks(&text[..end + letter.len_utf8()]).map(|(at, _)| at);
    if letter == ' ' { end } else { breaks.take_while(|&at| at <= end).last().unwrap_or(end) }
}
