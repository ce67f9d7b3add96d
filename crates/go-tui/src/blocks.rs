//! The blocks of the controller's [`Page`] as lines of text.

use go_app::{Block, Notice, Page, Shelf, Standing, Tone, UserAction};
use go_words::Language;
use unicode_width::UnicodeWidthStr;

use crate::table::{self, left};

pub(crate) struct Line {
    pub(crate) text: String,
    pub(crate) look: Look,
    pub(crate) choice: Option<Choice>,
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Look {
    Words,
    Heading,
    Alert,
    /// It keeps its spaces, and is never broken.
    Row,
}

/// What choosing a line does.
#[derive(Clone, PartialEq)]
pub(crate) enum Choice {
    Act(UserAction),
    /// What is typed next goes to the page's entry.
    Type,
}

impl Line {
    fn new(text: impl Into<String>, look: Look) -> Line {
        Line { text: text.into(), look, choice: None }
    }

    fn choosing(self, action: Option<&UserAction>) -> Line {
        Line { choice: action.cloned().map(Choice::Act), ..self }
    }
}

/// A screen with no board, such as a learner's progress, as text to print.
pub fn page(page: &Page, language: Language) -> String {
    let blocks = page.blocks().filter(|block| !matches!(block, Block::Entry(_)));
    lines(blocks, language).into_iter().map(|line| line.text + "\n").collect()
}

/// An empty line parts each block from the next.
pub(crate) fn lines<'a>(
    blocks: impl IntoIterator<Item = &'a Block>,
    language: Language,
) -> Vec<Line> {
    let mut all = Vec::new();
    for block in blocks {
        let mut lines = lines_of(block, language);
        lines.retain(|line| line.look == Look::Row || !line.text.is_empty());
        if !all.is_empty() && !lines.is_empty() {
            all.push(Line::new("", Look::Row));
        }
        all.extend(lines);
    }
    all
}

pub(crate) fn notice(notice: &Notice) -> Vec<Line> {
    match (notice.tone, notice.title.as_str()) {
        (Tone::Alert, "") => vec![Line::new(&notice.body, Look::Alert)],
        (Tone::Alert, title) => {
            vec![Line::new(format!("! {title}"), Look::Alert), Line::new(&notice.body, Look::Words)]
        }
        (_, title) => vec![Line::new(title, Look::Heading), Line::new(&notice.body, Look::Words)],
    }
}

fn lines_of(block: &Block, language: Language) -> Vec<Line> {
    let mut lines = Vec::new();
    match block {
        Block::Heading(title, paragraphs) => {
            lines.push(Line::new(title, Look::Heading));
            lines.extend(paragraphs.iter().map(|it| Line::new(it, Look::Words)));
        }
        Block::Notice(told, _) => lines = notice(told),
        Block::Steps(steps) => {
            lines =
                vec![Line::new(&steps.caption, Look::Words), Line::new(&steps.title, Look::Heading)]
        }
        Block::Task(task) => {
            lines.push(Line::new(&task.task, Look::Words));
            if !task.task.is_empty() && !task.verdict.body.is_empty() {
                lines.push(Line::new("", Look::Row));
            }
            lines.extend(notice(&task.verdict));
            lines.push(Line::new(&task.score, Look::Words));
        }
        Block::Count { verdict, notes } => {
            lines = vec![Line::new(verdict, Look::Heading), Line::new(notes, Look::Words)]
        }
        Block::Tiles(all) => lines = shelves(all, language),
        Block::Table(figures) => {
            let of_head = figures.offer.as_ref().map(|it| &it.action);
            let actions =
                [of_head].into_iter().chain(figures.rows.iter().map(|it| it.action.as_ref()));
            lines.extend(
                table::rows(figures)
                    .into_iter()
                    .zip(actions)
                    .map(|(text, action)| Line::new(text, Look::Row).choosing(action)),
            );
        }
        Block::Graph(graph) => {
            lines.extend(table::graph(graph).into_iter().map(|it| Line::new(it, Look::Row)))
        }
        Block::Entry(entry) => {
            let field =
                Line::new(format!("{} [{}]", entry.label, left(&entry.value, 12)), Look::Row);
            lines = vec![
                Line { choice: Some(Choice::Type), ..field },
                Line::new(&entry.advice, Look::Words),
            ];
            lines.extend(
                entry
                    .shortcuts
                    .iter()
                    .map(|it| Line::new(&it.label, Look::Row).choosing(Some(&it.action))),
            );
        }
    }
    lines
}

fn shelves(shelves: &[Shelf], language: Language) -> Vec<Line> {
    let width =
        shelves.iter().flat_map(|it| &it.tiles).map(|it| it.offer.label.width()).max().unwrap_or(0);
    let mut lines = Vec::new();
    for shelf in shelves {
        lines.push(Line::new(&shelf.title, Look::Heading));
        if shelf.tiles.is_empty() {
            lines.push(Line::new(&shelf.empty, Look::Words));
        }
        for tile in &shelf.tiles {
            let detail = tile
                .progress
                .map_or(tile.offer.detail.clone(), |it| progress(it, &tile.standings, language));
            let text = format!("{}  {detail}", left(&tile.offer.label, width));
            lines.push(Line::new(text, Look::Row).choosing(Some(&tile.offer.action)));
        }
    }
    lines
}

/// As in "3/4  1 to repeat".
pub(crate) fn progress(
    [solved, steps]: [usize; 2],
    standings: &[Standing],
    language: Language,
) -> String {
    let state = match standings.iter().filter(|&&it| it == Standing::Missed).count() {
        0 if solved == steps => language.plain_lesson_done(),
        0 => String::new(),
        missed => language.plain_lesson_missed(missed),
    };
    format!("{:>7}  {state}", format!("{solved}/{steps}"))
}
