//! The blocks of the controller's [`Page`] as lines of text.

use go_app::{
    Arrangement, Block, Control, Form, Input, Notice, Page, ReviewSummary, Shelf, Standing, Tile,
    Tone, UserAction,
};
use go_words::Language;
use unicode_width::UnicodeWidthStr;

use crate::table::{self, left};

/// A form's labels take this many cells at least.
const LABELS: usize = 20;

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
    /// The arrows change its answer, and what is typed next is one.
    Answer(Box<Control>),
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
    // A field beside a page, such as a pupil's name, has a command of its own.
    let blocks =
        page.panel.iter().filter(|block| !matches!(block, Block::Form(_))).chain(&page.main);
    lines(blocks, 79, language).into_iter().map(|line| line.text + "\n").collect()
}

/// The course's contents as text to print, with the name by which each lesson is opened.
pub fn contents(contents: &Block, language: Language) -> String {
    let lines = lines_of(contents, 79, language);
    let name = |line: &Line| match &line.choice {
        Some(Choice::Act(UserAction::OpenLesson(name))) => go_words::printable(name),
        _ => String::new(),
    };
    let width = lines.iter().map(|it| name(it).width()).max().unwrap_or(0);
    let row = |line: &Line| match line.look {
        Look::Row => format!("  {}  {}\n", left(&name(line), width), line.text.trim_end()),
        _ => format!("{}\n", line.text),
    };
    lines.iter().map(row).collect()
}

/// An empty line parts each block from the next.
pub(crate) fn lines<'a>(
    blocks: impl IntoIterator<Item = &'a Block>,
    width: usize,
    language: Language,
) -> Vec<Line> {
    let mut all = Vec::new();
    for block in blocks {
        let mut lines = lines_of(block, width, language);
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

fn lines_of(block: &Block, width: usize, language: Language) -> Vec<Line> {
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
            lines.extend(task.earlier.iter().map(|it| Line::new(it, Look::Words)));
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
        Block::Tiles(all) if all.iter().all(|it| it.arrangement == Arrangement::Grid) => {
            lines = all.iter().flat_map(|it| grid(it, width)).collect()
        }
        Block::Tiles(all) => lines = shelves(all, language),
        Block::Table(figures) => {
            let mut actions = vec![figures.offer.as_ref().map(|it| &it.action)];
            actions.extend(figures.rows.iter().map(|it| it.action.as_ref()));
            for (text, action) in table::rows(figures, width).into_iter().zip(actions) {
                lines.push(Line::new(text, Look::Row).choosing(action));
            }
        }
        Block::Graph(graph) => {
            lines.extend(table::graph(graph).into_iter().map(|it| Line::new(it, Look::Row)))
        }
        Block::Form(forms) => lines = controls(forms),
        Block::Commentary(said) => {
            lines = notice(&said.notice);
            lines.push(Line::new(&said.verdict, Look::Heading));
            lines.push(Line::new(&said.comment, Look::Words));
        }
        Block::Review(summary) => lines = review(summary, width),
    }
    lines
}

fn controls(forms: &[Form]) -> Vec<Line> {
    let all = || forms.iter().flat_map(|form| &form.groups).flatten();
    let is_short = |it: &&Control| !matches!(it.input, Input::Line(..));
    let width = all().filter(is_short).map(|it| it.label.width()).fold(LABELS, usize::max);
    let mut lines = Vec::new();
    for form in forms {
        lines.push(Line::new(&form.title, Look::Heading));
        for control in form.groups.iter().flatten() {
            let answer = match control.input {
                Input::Choice(_) | Input::Scale(..) => format!("‹ {} ›", control.shown()),
                Input::Text | Input::Line(..) => format!("[{}]", left(&control.shown(), 12)),
            };
            let row = Line::new(format!("{} {answer}", left(&control.label, width)), Look::Row);
            lines.push(Line { choice: Some(Choice::Answer(Box::new(control.clone()))), ..row });
            if let Input::Line(_, shortcuts) = &control.input {
                lines.extend(shortcuts.iter().map(|it| {
                    Line::new(format!("  {}", it.label), Look::Row).choosing(Some(&it.action))
                }));
            }
        }
    }
    lines
}

/// A row of bars with a pointer to the move on the board, and the costliest moves.
fn review(summary: &ReviewSummary, width: usize) -> Vec<Line> {
    let mut lines = vec![Line::new(crate::review::bars(summary, width), Look::Row)];
    if let Some(number) = summary.shown {
        let column = number.0 / summary.positions.div_ceil(width);
        lines.push(Line::new(" ".repeat(column) + "^", Look::Row));
    }
    lines.push(Line::new(&summary.state, Look::Heading));
    lines.extend(summary.costliest.iter().map(|it| Line::new(&it.offer.label, Look::Words)));
    lines.push(Line::new(&summary.judge, Look::Words));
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
                .map_or(tile.offer.detail.lines().next().unwrap_or_default().into(), |it| {
                    format!("{}  {}", progress(it, &tile.standings, language), tile.offer.detail)
                });
            let text = format!("{}  {detail}", left(&tile.offer.label, width));
            lines.push(Line::new(text, Look::Row).choosing(Some(&tile.offer.action)));
        }
    }
    lines
}

/// Its heading opens the first problem, and says what to type for any other.
fn grid(shelf: &Shelf, width: usize) -> Vec<Line> {
    let first = shelf.tiles.first().map(|it| &it.offer.action);
    let heading = match first {
        Some(UserAction::PickProblem(set, number)) => {
            format!("{}  (problem {set} {number})", shelf.title)
        }
        _ => shelf.title.clone(),
    };
    let cell = |tile: &Tile| {
        let sign = match tile.standings[..] {
            [Standing::Done] => '●',
            [Standing::Missed] => '○',
            _ => ' ',
        };
        format!("{:>4}{sign}", tile.offer.label)
    };
    let rows = shelf
        .tiles
        .chunks((width / 5).max(1))
        .map(|it| Line::new(it.iter().map(cell).collect::<String>(), Look::Row));
    [Line::new(heading, Look::Heading).choosing(first)].into_iter().chain(rows).collect()
}

/// As in "3/4  1 to repeat".
fn progress([solved, steps]: [usize; 2], standings: &[Standing], language: Language) -> String {
    let state = match standings.iter().filter(|&&it| it == Standing::Missed).count() {
        0 if solved == steps => language.plain_lesson_done(),
        0 => String::new(),
        missed => language.plain_lesson_missed(missed),
    };
    format!("{:>7}  {state}", format!("{solved}/{steps}"))
}
