//! A learner's progress, and the class for the host.

use go_app::{App, Report};

use crate::page::{Chart, Figures, Notice, Page, Tone};

pub(super) fn page(report: Report, app: &App) -> Page {
    let page = Page::titled(&report.title, app.language());
    let chart =
        report.graph.map(|it| Chart { caption: it.caption, heights: it.heights, ticks: it.ticks });
    let rows = |table: go_app::Table| {
        [table.head].into_iter().chain(table.rows.into_iter().map(|it| it.cells)).collect()
    };
    Page {
        notices: vec![Notice {
            tone: Tone::Calm,
            title: report.title,
            body: report.lines.join("\n"),
        }],
        figures: Some(Figures {
            chart,
            tables: report.tables.into_iter().filter(|it| !it.rows.is_empty()).map(rows).collect(),
        }),
        ..page
    }
}
