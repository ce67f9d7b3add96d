//! The wood, the lines, the star points and the coordinates.

use go_core::Point;
use go_motion::Disc;

use crate::{
    Ink,
    layout::Layout,
    svg::{Anchor, Svg},
};

pub(super) fn draw(svg: &mut Svg, layout: &Layout, ink: Ink) {
    let visible = &layout.visible;
    let palette = ink.palette();
    if ink == Ink::Color {
        svg.block(layout.wood, 10.0, palette.wood);
        grain(svg, layout.wood);
    }

    // Lines run a little past a cropped side, to show that the board goes on.
    let beyond = |line: u8, edge: u8| if line == edge { 0.0 } else { layout.cell * 0.4 };
    let &west = visible.columns.start();
    let &east = visible.columns.end();
    let &south = visible.rows.start();
    let &north = visible.rows.end();
    let last = visible.size.last_point();
    let left = layout.x(west) - beyond(west, 0);
    let right = layout.x(east) + beyond(east, last.column());
    let top = layout.y(north) - beyond(north, last.row());
    let bottom = layout.y(south) + beyond(south, 0);
    let (mut inner, mut edges) = (Vec::new(), Vec::new());
    for column in visible.columns.clone() {
        let runs = if column == 0 || column == last.column() { &mut edges } else { &mut inner };
        runs.push([[layout.x(column), top], [layout.x(column), bottom]]);
    }
    for row in visible.rows.clone() {
        let runs = if row == 0 || row == last.row() { &mut edges } else { &mut inner };
        runs.push([[left, layout.y(row)], [right, layout.y(row)]]);
    }
    svg.strokes(&inner, 1.3, palette.lines);
    svg.strokes(&edges, 2.7, palette.lines);
    for point in visible.size.star_points().iter().filter(|&point| visible.contains(point)) {
        svg.dot(
            Disc { diameter: 6.0 + layout.cell / 20.0, ..layout.cell_of(point) },
            palette.lines,
        );
    }

    let inset = layout.rim / 2.0 + 1.0;
    let mut write = |text: String, place: [f32; 2]| {
        svg.text(&text, place, Anchor::Middle, layout.coordinate_size, palette.lines);
    };
    for point in visible.columns.clone().filter_map(|column| Point::new(column, 0)) {
        write(point.column_letter().to_string(), [layout.x(point.column()), layout.foot() - inset]);
    }
    for row in visible.rows.clone() {
        write((row + 1).to_string(), [layout.wood[0] + inset, layout.y(row)]);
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
