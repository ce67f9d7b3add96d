//! The wood, the lines, the star points and the coordinates.

use go_core::Point;
use go_motion::Disc;

use crate::{
    Ink,
    sheet::{RIM, Sheet},
    svg::{Anchor, Svg},
};

const COORDINATE_SIZE: f32 = 14.0;

pub(super) fn draw(svg: &mut Svg, sheet: &Sheet, ink: Ink) {
    let window = &sheet.window;
    let palette = ink.palette();
    if ink == Ink::Color {
        svg.block(sheet.wood, 10.0, palette.wood);
        grain(svg, sheet.wood);
    }

    // Where the board goes on, so do its lines.
    let beyond = |line: u8, edge: u8| if line == edge { 0.0 } else { sheet.cell * 0.4 };
    let (&west, &east) = (window.columns.start(), window.columns.end());
    let &south = window.rows.start();
    let &north = window.rows.end();
    let last = window.size.last_point();
    let left = sheet.x(west) - beyond(west, 0);
    let right = sheet.x(east) + beyond(east, last.column());
    let top = sheet.y(north) - beyond(north, last.row());
    let bottom = sheet.y(south) + beyond(south, 0);
    let upright = window.columns.clone().map(|column| {
        (
            column == 0 || column == last.column(),
            [[sheet.x(column), top], [sheet.x(column), bottom]],
        )
    });
    let level = window
        .rows
        .clone()
        .map(|row| (row == 0 || row == last.row(), [[left, sheet.y(row)], [right, sheet.y(row)]]));
    let lines: Vec<_> = upright.chain(level).collect();
    for (are_edges, width) in [(false, 1.3), (true, 2.7)] {
        let runs: Vec<_> = lines.iter().filter(|it| it.0 == are_edges).map(|it| it.1).collect();
        svg.strokes(&runs, width, palette.lines);
    }
    for point in window.size.star_points().iter().filter(|&point| window.contains(point)) {
        svg.dot(Disc { diameter: 6.0 + sheet.cell / 20.0, ..sheet.cell_of(point) }, palette.lines);
    }

    let inset = RIM / 2.0 + 1.0;
    let letters = window.columns.clone().filter_map(|column| Point::new(column, 0));
    let letters = letters
        .map(|it| (it.column_letter().to_string(), [sheet.x(it.column()), sheet.foot() - inset]));
    let numbers = window
        .rows
        .clone()
        .map(|row| ((row + 1).to_string(), [sheet.wood[0] + inset, sheet.y(row)]));
    for (text, place) in letters.chain(numbers) {
        svg.text(&text, place, Anchor::Middle, COORDINATE_SIZE, palette.lines);
    }
}

/// Faint stripes whose widths and gaps never quite repeat.
fn grain(svg: &mut Svg, [left, top, width, height]: [f32; 4]) {
    const GOLDEN: f32 = 0.618_034;
    for (paint, start) in [("#a8691c", 1u16), ("#fff0c0", 401)] {
        let stripe = |index: u16| {
            let x = left + 10.0 + (f32::from(index) * GOLDEN).fract() * (width - 28.0);
            let breadth = 1.0 + 7.0 * (f32::from(index).sqrt() * 9.0).fract().powi(3);
            format!("M{x:.0} {top}h{breadth:.0}v{height}h-{breadth:.0}z")
        };
        let path: String = (start..).take(width as usize / 14).map(stripe).collect();
        svg.element(format_args!(r#"<path d="{path}" fill="{paint}" fill-opacity=".07"/>"#));
    }
}
