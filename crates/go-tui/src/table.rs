//! Figures as text, in columns that line up whatever their script.

use go_app::{RankGraph, Report};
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

/// A learner's progress or a class's, with its graph and tables.
pub fn report(report: &Report) -> String {
    let words = [&report.title].into_iter().chain(&report.lines).cloned();
    words.chain(figures(report)).map(|line| line + "\n").collect()
}

/// The graph and the tables, each after an empty line.
pub(crate) fn figures(report: &Report) -> Vec<String> {
    let tables = report.tables.iter().map(|table| {
        let rows: Vec<&[String]> = [&table.head]
            .into_iter()
            .chain(table.rows.iter().map(|it| &it.cells))
            .map(Vec::as_slice)
            .collect();
        let width = |column: usize| rows.iter().map(|it| it[column].width()).max().unwrap_or(0);
        let cell = |(column, text): (usize, &String)| {
            if column == 0 { left(text, width(0)) } else { right(text, width(column) + 3) }
        };
        rows.iter().map(|row| row.iter().enumerate().map(cell).collect()).collect()
    });
    let parts = report.graph.iter().map(graph).chain(tables);
    parts.flat_map(|lines: Vec<String>| [String::new()].into_iter().chain(lines)).collect()
}

fn graph(graph: &RankGraph) -> Vec<String> {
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
