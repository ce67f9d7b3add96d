//! A graph of ranks, and tables.

use go_app::{RankGraph, Row, Table};

use crate::{board::square, prelude::*};

const GRAPH_HEIGHT: f32 = 220.0;
const AXIS_WIDTH: f32 = 40.0;
/// The line between two games is drawn as dots this far apart.
const DOT_GAP: f32 = 2.0;

pub(super) fn graph(graph: &RankGraph, width: f32) -> Widget {
    let size = Vec2::new(width - AXIS_WIDTH - 6.0, GRAPH_HEIGHT);
    let steps = (graph.heights.len() - 1).max(1) as f32;
    let place = |(index, height): (usize, &f32)| {
        Vec2::new(AXIS_WIDTH + size.x * index as f32 / steps, size.y * (1.0 - height))
    };
    let points: Vec<Vec2> = graph.heights.iter().enumerate().map(place).collect();
    let dot =
        |center, side: f32| row(0.0).at(square(center, side)).rounded(side).filled(Paint::Accent);
    let lines = points.windows(2).flat_map(|ends| {
        let dots = (ends[0].distance(ends[1]) / DOT_GAP) as usize;
        (1..dots).map(move |it| dot(ends[0].lerp(ends[1], it as f32 / dots as f32), 3.0))
    });
    let tick = |(height, rank): &(f32, String)| {
        let y = size.y * (1.0 - height);
        let label = row(0.0)
            .at(Rect::new(0.0, y - 9.0, AXIS_WIDTH, y + 9.0))
            .child(line(Type::SMALL, rank));
        [label, row(0.0).at(Rect::new(AXIS_WIDTH, y, width, y + 1.5)).filled(Paint::Divider)]
    };
    let plot = block(width, GRAPH_HEIGHT)
        .child(graph.ticks.iter().flat_map(tick))
        .child(lines)
        .child(points.iter().map(|&it| dot(it, 8.0)));
    card(16.0)
        .child(text(Type::CAPTION, &graph.caption))
        .child(plot)
        .with(|node| node.padding.bottom = px(24))
}

pub(super) fn table(table: &Table, width: f32) -> Widget {
    let figure_width = (0.62 * width / (table.head.len() - 1) as f32).min(150.0);
    // A shared width is first measured as none, which makes the page seem tall enough to scroll.
    let name_width = width - figure_width * (table.head.len() - 1) as f32;
    let cells = |cells: &[String], style: Type| {
        let figures = cells[1..]
            .iter()
            .map(|it| column(0.0).width(figure_width).child(text(style.centered(), it)));
        let name = column(0.0).width(name_width).child(text(style, shortened(&cells[0], 36.0)));
        row(0.0).padded(6.0, 6.0).rounded(8.0).child(name).child(figures)
    };
    let of_row = |Row { cells: texts, action, .. }: &Row| match action {
        Some(action) => cells(texts, Type::BODY.painted(Paint::Accent))
            .pressable(&texts[0], Intent::Act(action.clone())),
        None => cells(texts, Type::BODY),
    };
    card(0.0)
        .padded(14.0, 10.0)
        .child(cells(&table.head, Type::CAPTION.sized(13.0)))
        .child(row(0.0).height(1.0).filled(Paint::Divider))
        .child(table.rows.iter().map(of_row))
        .child(
            table
                .offer
                .clone()
                .map(|it| row(0.0).padded(6.0, 6.0).child(TextButton::from(it).compact())),
        )
}
