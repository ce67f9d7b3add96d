//! Figures as text, in columns that line up whatever their script.

use go_app::{RankGraph, Table};
use unicode_width::UnicodeWidthStr;

const GRAPH_ROWS: usize = 8;

/// `text` with spaces after it, to fill `width` cells of a terminal.
pub(crate) fn left(text: &str, width: usize) -> String {
    format!("{text}{}", " ".repeat(width.saturating_sub(text.width())))
}

/// The same with spaces before it.
pub(crate) fn right(text: &str, width: usize) -> String {
    format!("{}{text}", " ".repeat(width.saturating_sub(text.width())))
}

/// The head, and then each row.
pub(crate) fn rows(table: &Table) -> Vec<String> {
    let rows: Vec<&Vec<String>> =
        [&table.head].into_iter().chain(table.rows.iter().map(|it| &it.cells)).collect();
    let widths: Vec<usize> = (0..table.head.len())
        .map(|column| rows.iter().map(|it| it[column].width()).max().unwrap_or(0))
        .collect();
    let cell = |(column, text): (usize, &String)| {
        if column == 0 { left(text, widths[0]) } else { right(text, widths[column] + 3) }
    };
    rows.iter().map(|row| row.iter().enumerate().map(cell).collect()).collect()
}

pub(crate) fn graph(graph: &RankGraph) -> Vec<String> {
    let row_of = |height: f32| ((height * GRAPH_ROWS as f32) as usize).min(GRAPH_ROWS - 1);
    let width = (60 / graph.heights.len()).clamp(1, 4);
    let line = |row| {
        let tick = graph.ticks.iter().find(|it| row_of(it.0) == row).map_or("", |it| &it.1);
        let marks =
            graph.heights.iter().map(|&it| right(if row_of(it) == row { "*" } else { "" }, width));
        format!("{tick:>4} |{}", marks.collect::<String>().trim_end())
    };
    [graph.caption.clone()].into_iter().chain((0..GRAPH_ROWS).rev().map(line)).collect()
}
