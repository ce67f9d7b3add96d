//! A learner's progress, and the class for the host.

use go_app::{App, Report};

use crate::{
    messages::Messages,
    page::{Button, Chart, Effect, Figures, Notice, Page, Tone},
};

/// The host's page. Its file is made here, so that no request has to name one.
pub(crate) fn class(app: &App) -> Page {
    let save = Effect::Save { name: "class.csv".into(), text: app.class_csv() };
    let offers = vec![vec![Button::new(app.language().web_download_csv(), save)]];
    Page { offers, ..app.report().map(|it| page(it, app)).unwrap_or_default() }
}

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
        figures: Some(Figures { chart, tables: report.tables.into_iter().map(rows).collect() }),
        ..page
    }
}
