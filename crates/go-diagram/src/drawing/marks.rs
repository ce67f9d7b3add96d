//! What is drawn over the stones: numbers, marks, labels, lines and the count.

use go_core::{Color, Drawing, Symbol};
use go_motion::Disc;
use go_words::{shortened, width_in_ems};

use crate::{
    Ink,
    figure::Figure,
    layout::Layout,
    svg::{Anchor, Paint, Svg, paint_of},
};

pub(super) fn draw(svg: &mut Svg, layout: &Layout, figure: &Figure<'_>, ink: Ink) {
    let territory =
        figure.count.iter().flat_map(|count| Color::BOTH.map(|it| (it, count.territory()[it])));
    for (owner, points) in territory {
        for point in points.iter().filter(|&point| layout.visible.contains(point)) {
            let [x, y] = layout.cell_of(point).center;
            let half = layout.cell * 0.17;
            let square = |half: f32| [x - half, y - half, 2.0 * half, 2.0 * half];
            if ink == Ink::BlackAndWhite {
                svg.block(square(half + 1.3), 2.0, paint_of(Color::Black));
            }
            svg.block(square(half), 1.5, paint_of(owner));
        }
    }
    draw_lines_and_dimming(svg, layout, &figure.drawing, ink);
    for &(point, number) in &figure.numbers {
        label(svg, &number.to_string(), layout.cell_of(point), figure.board.get(point));
    }
    let marks = figure.marks.iter().map(|mark| (mark.point, &mark.symbol));
    for (point, symbol) in marks.chain(figure.ringed.map(|point| (point, &Symbol::Circle))) {
        let cell = layout.cell_of(point);
        let stone = figure.board.get(point);
        let at = |right: f32, down: f32| {
            [cell.center[0] + right * cell.diameter, cell.center[1] + down * cell.diameter]
        };
        let width = cell.diameter * 0.06;
        let paint = paint_on(stone);
        if stone.is_none() {
            svg.dot(Disc { diameter: cell.diameter * 0.7, ..cell }, ink.palette().wood);
        }
        const R: f32 = 0.2;
        match symbol {
            Symbol::Label(text) => label(svg, text, cell, stone),
            Symbol::Square => {
                svg.strokes(&[[at(-R, -R), at(R, -R), at(R, R), at(-R, R)]], width, paint)
            }
            Symbol::Triangle => {
                svg.strokes(&[[at(0.0, -0.27), at(0.24, 0.15), at(-0.24, 0.15)]], width, paint)
            }
            Symbol::Cross => {
                svg.strokes(&[[at(-R, -R), at(R, R)], [at(R, -R), at(-R, R)]], width, paint)
            }
            Symbol::Circle => {
                svg.ring(Disc { diameter: cell.diameter * 0.52, ..cell }, width, paint)
            }
        }
    }
}

fn draw_lines_and_dimming(svg: &mut Svg, layout: &Layout, drawing: &Drawing, ink: Ink) {
    for point in drawing.dimmed.iter().filter(|&point| layout.visible.contains(point)) {
        svg.veil(layout.cell_of(point).center, layout.cell, ink.palette().wood);
    }
    for line in &drawing.lines {
        if layout.visible.contains(line.from) && layout.visible.contains(line.to) {
            let segments = line.segments(|point| layout.cell_of(point).center, layout.cell);
            // The pale edge shows it on black stones.
            svg.strokes(&segments, layout.cell * 0.13, paint_of(Color::White));
            svg.strokes(&segments, layout.cell * 0.07, paint_of(Color::Black));
        }
    }
}

pub(super) fn label(svg: &mut Svg, text: &str, place: Disc, stone: Option<Color>) {
    let text = shortened(text, 3.2);
    let size = place.diameter * (0.78 / width_in_ems(&text)).min(0.54);
    svg.text(&text, place.center, Anchor::Middle, size, paint_on(stone));
}

fn paint_on(stone: Option<Color>) -> Paint {
    paint_of(stone.map_or(Color::Black, Color::opponent))
}
