//! Draws a still picture, layer by layer from the background up.

mod goban;
mod marks;

use go_core::{Color, Count, Field, PointSet};
use go_motion::{Disc, Pose, Spot};
use go_words::{shortened, width_in_ems};

use crate::{
    Diagram, Ink,
    figure::{Figure, Footnote},
    layout::{CAPTION_HEIGHT, CAPTION_WIDTH, FOOTNOTE, Layout, MARGIN},
    svg::{Anchor, Piece, Svg},
};

const DEAD_OPACITY: f32 = 0.45;
const NAME_SIZE: f32 = 20.0;
const CAPTION_SIZE: f32 = 16.0;

pub(crate) fn still(diagram: &Diagram<'_>) -> Svg {
    let figure = Figure::of(diagram);
    let details = &diagram.details();
    let ink = diagram.style.ink;
    let layout = Layout::new(
        diagram,
        !diagram.is_bare && Color::BOTH.into_iter().any(|it| details.name(it).is_some()),
    );
    let caption =
        if diagram.is_bare { String::new() } else { caption(&figure.caption, diagram.result()) };
    let has_caption = !(caption.is_empty() && occasion(diagram).is_empty());
    let footnotes = layout.foot() + if has_caption { CAPTION_HEIGHT } else { MARGIN };
    let rows = figure.footnotes.len().div_ceil(layout.footnotes_per_row()) as f32;
    let height = footnotes + rows * FOOTNOTE[1] + rows.min(1.0) * MARGIN / 2.0;

    let mut svg = background(diagram, &layout, height, 0.0);
    stones(&mut svg, &layout, &figure, ink);
    marks::draw(&mut svg, &layout, &figure, ink);
    write_caption(&mut svg, &caption, layout.foot(), ink);
    for (index, footnote) in figure.footnotes.iter().enumerate() {
        let row = index / layout.footnotes_per_row();
        let column = index % layout.footnotes_per_row();
        let place =
            [MARGIN + column as f32 * FOOTNOTE[0], footnotes + (row as f32 + 0.5) * FOOTNOTE[1]];
        write_footnote(&mut svg, footnote, place, ink);
    }
    svg
}

/// The paper, the empty board, the occasion, and the players, whose names leave `lid_room` free.
pub(crate) fn background(
    diagram: &Diagram<'_>,
    layout: &Layout,
    height: f32,
    lid_room: f32,
) -> Svg {
    let ink = diagram.style.ink;
    let details = &diagram.details();
    let mut svg = Svg::new([layout.width, height], ink);
    svg.block([0.0, 0.0, layout.width, height], 0.0, ink.palette().paper);
    goban::draw(&mut svg, layout, ink);
    for color in Color::BOTH.into_iter().filter(|_| layout.has_header) {
        let [left, middle] = layout.player(color);
        svg.piece(Piece::Stone(color), Disc { center: [left + 17.0, middle], diameter: 34.0 }, 1.0);
        let rank =
            details.text(Field::Rank(color)).map(|rank| format!(" {}", shortened(rank, 4.0)));
        let rank = rank.unwrap_or_default();
        let room = layout.width / 2.0 - 2.0 * MARGIN - 46.0 - lid_room;
        let name =
            shortened(details.name(color).unwrap_or(""), room / NAME_SIZE - width_in_ems(&rank));
        svg.text(
            &(name + &rank),
            [left + 46.0, middle],
            Anchor::Start,
            NAME_SIZE,
            ink.palette().words,
        );
    }
    let occasion =
        shortened(&occasion(diagram), (layout.width - CAPTION_WIDTH - MARGIN) / CAPTION_SIZE);
    let place = [layout.width - MARGIN, layout.foot() + CAPTION_HEIGHT / 2.0];
    svg.text(&occasion, place, Anchor::End, CAPTION_SIZE, ink.palette().quiet_words);
    svg
}

pub(crate) fn caption(moves: &str, result: Option<String>) -> String {
    joined([Some(moves), result.map(|it| shortened(&it, 8.0)).as_deref()])
}

/// Writes the caption at the left of the band that starts at `top`.
pub(crate) fn write_caption(svg: &mut Svg, text: &str, top: f32, ink: Ink) {
    let place = [MARGIN, top + CAPTION_HEIGHT / 2.0];
    svg.text(text, place, Anchor::Start, CAPTION_SIZE, ink.palette().words);
}

fn occasion(diagram: &Diagram<'_>) -> String {
    let details = diagram.details();
    let text = |field| details.text(field).filter(|_| !diagram.is_bare);
    joined([text(Field::Date), text(Field::Event).or(text(Field::Title))])
}

fn joined(parts: [Option<&str>; 2]) -> String {
    parts.into_iter().flatten().filter(|it| !it.is_empty()).collect::<Vec<_>>().join(" · ")
}

fn stones(svg: &mut Svg, layout: &Layout, figure: &Figure<'_>, ink: Ink) {
    let dead = figure.count.as_ref().map_or(PointSet::EMPTY, Count::dead);
    let mut lying = Vec::new();
    for color in Color::BOTH {
        for point in figure.board.stones(color).iter().filter(|&it| layout.visible.contains(it)) {
            let disc = Disc { diameter: layout.cell * 0.97, ..layout.cell_of(point) };
            if ink == Ink::Color && !dead.contains(point) {
                let (shadow, opacity) = Pose::resting(color, Spot::Board(point)).shadow(disc);
                svg.piece(Piece::Shadow, shadow, opacity);
            }
            lying.push((color, disc, if dead.contains(point) { DEAD_OPACITY } else { 1.0 }));
        }
    }
    for (color, disc, opacity) in lying {
        svg.piece(Piece::Stone(color), disc, opacity);
    }
}

fn write_footnote(svg: &mut Svg, footnote: &Footnote, [left, middle]: [f32; 2], ink: Ink) {
    let stone = Disc { center: [left + 16.0, middle], diameter: 32.0 };
    svg.piece(Piece::Stone(footnote.color), stone, 1.0);
    marks::label(svg, &footnote.number.to_string(), stone, Some(footnote.color));
    svg.text(
        &footnote.text,
        [left + 38.0, middle],
        Anchor::Start,
        CAPTION_SIZE,
        ink.palette().words,
    );
}
