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

/// As much of `text` as fits in `width` cells.
pub(crate) fn cut(text: &str, width: usize) -> String {
    let mut text = text.to_owned();
    while text.width() > width {
        text.pop();
    }
    text
}

/// The head, and then each row with as much of its note as `width` has room for.
pub(crate) fn rows(table: &Table, width: usize) -> Vec<String> {
    let mut rows = vec![(&table.head, "")];
    rows.extend(table.rows.iter().map(|it| (&it.cells, it.note.as_str())));
    let mut widths: Vec<usize> = (0..table.head.len())
        .map(|column| rows.iter().map(|it| it.0[column].width()).max().unwrap_or(0))
        .collect();
    // The first heading gives way before any figure does.
    let names = table.rows.iter().map(|it| it.cells[0].width()).max().unwrap_or(0);
    let figures: usize = widths[1..].iter().map(|it| it + 1).sum();
    widths[0] = widths[0].min(width.saturating_sub(figures)).max(names);
    let gap = (width.saturating_sub(widths.iter().sum()) / (widths.len() - 1)).clamp(1, 3);
    let line = |&(cells, note): &(&Vec<String>, &str)| {
        let mut line = left(&cut(&cells[0], widths[0]), widths[0]);
        for (cell, width) in cells.iter().zip(&widths).skip(1) {
            line += &right(cell, width + gap);
        }
        for word in note.split_whitespace() {
            if line.width() + word.width() >= width {
                break;
            }
            line += &format!(" {word}");
        }
        line
    };
    rows.iter().map(line).collect()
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

#[test]
fn a_long_first_heading_pushes_no_figure_out() {
    let head = ["Потеря очков за ход", "Начало", "Середина", "Конец"].map(String::from).into();
    let cells = ["Чёрные", "5,2", "1,0", "0,4"].map(String::from).into();
    let row = go_app::Row { cells, action: None, stone: None, note: String::new() };
    let lines = rows(&Table { head, rows: vec![row], offer: None }, 37);
    assert!(lines.iter().all(|line| line.width() == 37) && lines[1].ends_with("0,4"), "{lines:?}");
}
