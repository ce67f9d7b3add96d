//! What a replay or a lesson draws on its stones and points: move numbers, marks, and where variations go.

use go_app::{BoardMark, Sign};
use go_core::Symbol;
use go_words::width_in_ems;

use super::Subject;
use crate::{
    board::{Shape, square},
    prelude::*,
};

fn is_marked(marks: &[BoardMark], point: Point) -> bool {
    marks.iter().any(|mark| mark.point == point && matches!(mark.sign, Sign::Written(_)))
}

/// Whether something is drawn on the stone at `point`.
pub(super) fn covers(subject: &Subject, point: Point) -> bool {
    subject.shows_numbers || is_marked(subject.marks, point)
}

fn fitted(center: Vec2, cell: f32, text: String, color: Color) -> Shape {
    Shape::word(center, &text, cell * (0.76 / width_in_ems(&text)).min(0.5), color)
}

pub(super) fn numbers(subject: &Subject, shapes: &mut Vec<Shape>) {
    let (Some(view), true) = (subject.app.view(), subject.shows_numbers) else { return };
    let centers = subject.stone_centers();
    // The oldest come first, so that a step leaves most of the list as it was.
    for (point, number) in view.numbered_stones().into_iter().rev() {
        if let Some(color) = view.position().board().get(point)
            && let Some(&center) = centers.get(&point)
            && !is_marked(subject.marks, point)
        {
            let ink = match (number == view.number(), color) {
                (true, Side::Black) => ink::GLINT,
                (true, Side::White) => ink::REFUSAL,
                (false, _) => ink::of(!color),
            };
            shapes.push(fitted(center, subject.grid.cell, number.to_string(), ink));
        }
    }
}

pub(super) fn marks(subject: &Subject, shapes: &mut Vec<Shape>) {
    let &Subject { app, marks, goban, grid, .. } = subject;
    let board = goban.position().board();

    let centers = if marks.is_empty() { default() } else { subject.stone_centers() };
    for mark in marks {
        if let Sign::Variation(color, index) = mark.sign {
            let (center, side) =
                (grid.center(mark.point), grid.cell * if index == 0 { 0.52 } else { 0.4 });
            shapes.push(Shape::disc(center, side + 2.0 * grid.stroke(0.08), ink::VARIATION));
            shapes.push(Shape::image(Picture::stone(color, 0), square(center, side)));
        }
        let Sign::Written(symbol) = &mark.sign else { continue };
        let stone = board.get(mark.point).zip(centers.get(&mark.point).copied());
        let center = stone.map_or(grid.center(mark.point), |(_, center)| center);
        let color = match stone {
            Some((color, _)) => ink::of(!color),
            // In black, a lesson's circle would pass for the ring on the last move.
            None if app.screen() == Screen::Lesson && *symbol == Symbol::Circle => ink::VARIATION,
            None => ink::of(Side::Black),
        };
        if stone.is_none() {
            shapes.push(Shape::disc(center, grid.cell * 0.66, ink::rgb(app.board_theme().board)));
        }
        let stamp =
            |picture| Shape::Image { picture, area: square(center, grid.cell * 0.72), color };
        shapes.push(match symbol {
            Symbol::Label(text) => {
                fitted(center, grid.cell, printable(&shortened(text, 3.2)), color)
            }
            Symbol::Triangle => stamp(Picture::Triangle),
            Symbol::Cross => stamp(Picture::Cross),
            Symbol::Square => {
                Shape::outline(square(center, grid.cell * 0.48), 0.0, grid.stroke(0.06), color)
            }
            _ => Shape::ring(center, grid.cell * 0.56, grid.stroke(0.06), color),
        });
    }
}
