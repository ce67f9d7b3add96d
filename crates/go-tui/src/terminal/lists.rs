//! The screens that are lists: the games, and every page that has no board.

use go_app::{App, Block, Screen, Shelf, Tile, UserAction};

use ratatui::{buffer::Buffer, layout::Rect, style::Style};

use super::{
    grid::Grid,
    painter::{Painter, wood},
    panel::Sheet,
    state::{State, Target},
};
use crate::blocks::{self, Choice, Line};

/// The rows under a form that say more about the selected control.
const HINT_HEIGHT: u16 = 4;
/// The least that a list of games needs beside a board.
const LIST_WIDTH: u16 = 36;
const GAME_HEIGHT: u16 = 4;

pub(super) fn selected(state: &State<'_>) -> usize {
    if state.app.screen() == Screen::Games { state.app.game_list().selected() } else { state.row }
}

pub(super) fn select(state: &mut State<'_>, row: usize) {
    match state.app.screen() {
        Screen::Games => state.act(UserAction::SelectGame(row)),
        _ => state.row = row.min(length(state).saturating_sub(1)),
    }
}

/// A page may have lost rows, or have given way to another on the same screen.
pub(super) fn keep_selection(state: &mut State<'_>) {
    if state.row > 0 && state.row >= length(state) {
        state.row = 0;
    }
}

fn length(state: &State<'_>) -> usize {
    match state.app.screen() {
        Screen::Games => state.app.game_list().found(),
        _ => page_choices(state.app).len(),
    }
}

/// Whether the screen has rows to choose from.
pub(super) fn has_rows(state: &State<'_>) -> bool {
    state.app.view().is_none() && length(state) > 0
}

pub(super) fn draw(state: &mut State<'_>, area: Rect, buffer: &mut Buffer) {
    match state.app.screen() {
        Screen::Games => games(state, area, buffer),
        _ => described(state, area, buffer),
    }
}

fn games(state: &mut State<'_>, mut area: Rect, buffer: &mut Buffer) {
    let games = state.app.game_list();
    let language = state.app.language();
    let heading = match (games.total(), games.is_loading()) {
        (0, false) => language.terminal_no_games(),
        (total, _) => language.terminal_found(games.found(), total),
    };
    if let Some(summary) = games.get(games.selected()).and_then(|it| it.summary.as_ref().ok()) {
        let width = Grid::new(summary.board.size(), Rect::default()).area().width;
        let corner = Rect { x: area.right().saturating_sub(width), width, ..area };
        let grid = Grid::new(summary.board.size(), corner);
        if area.width >= LIST_WIDTH + width && area.height >= grid.area().height {
            let mut painter = Painter { buffer, has_color: state.has_color };
            painter.goban(grid, wood(state.app.board_theme()), false);
            painter.stones(grid, &summary.board);
            area.width -= width + 1;
        }
    }
    buffer.set_stringn(area.x, area.y, heading, area.width.into(), Style::new().bold());
    let fitting = usize::from((area.height - 1) / GAME_HEIGHT).max(1);
    let first = games.selected() / fitting * fitting;
    for (index, y) in (first..first + fitting).zip((area.y + 1..).step_by(GAME_HEIGHT.into())) {
        let Some(listing) = games.get(index) else { break };
        let summary = state.app.wording().summary(listing);
        for (line, y) in [&summary.title, &summary.facts, &summary.status].into_iter().zip(y..) {
            buffer.set_stringn(area.x + 2, y, line, usize::from(area.width - 2), Style::new());
        }
        if index == games.selected() {
            let title = format!("▸ {}", summary.title);
            buffer.set_stringn(area.x, y, title, area.width.into(), Style::new().bold());
        }
        state.targets.push((Rect { y, height: GAME_HEIGHT, ..area }, Target::Row(index)));
    }
}

/// A page with no board. A field in its panel comes last, so that typing starts as a command.
fn lines(app: &App, width: usize) -> Vec<Line> {
    let mut page = app.page();
    if app.screen() == Screen::Home {
        let choices = Shelf::new(String::new(), page.featured.drain(..).map(Tile::from));
        page.main.push(Block::Tiles(vec![choices]));
    }
    let (fields, words): (Vec<&Block>, _) =
        page.panel.iter().partition(|it| matches!(it, Block::Form(_)));
    blocks::lines(words.into_iter().chain(&page.main).chain(fields), width, app.language())
}

/// What can be chosen on such a page, in order.
pub(super) fn page_choices(app: &App) -> Vec<Choice> {
    lines(app, 78).into_iter().filter_map(|line| line.choice).collect()
}

/// The control in the selected row, if that is one.
pub(super) fn control(state: &State<'_>) -> Option<go_app::Control> {
    match page_choices(state.app).into_iter().nth(state.row)? {
        Choice::Answer(control) => Some(*control),
        Choice::Act(_) => None,
    }
}

fn described(state: &mut State<'_>, mut area: Rect, buffer: &mut Buffer) {
    if let Some(control) = control(state) {
        area.height -= HINT_HEIGHT;
        let foot = Rect { y: area.bottom() + 1, height: HINT_HEIGHT - 1, ..area };
        let mut hint = Sheet::new(foot);
        hint.add(&control.hint, Style::new());
        hint.draw(foot, &mut 0, "…", buffer);
    }
    let indented = Rect { x: area.x + 2, width: area.width - 2, ..area };
    let mut sheet = Sheet::new(indented);
    let mut choices = Vec::new();
    for line in lines(state.app, indented.width.into()) {
        if line.choice.is_some() {
            choices.push(sheet.height());
        }
        sheet.line(&line);
    }
    // The last row may have to say that there is more.
    let room = usize::from(area.height) - 1;
    if let Some(&selected) = choices.get(state.row) {
        state.scroll = selected / room * room;
    }
    sheet.draw(indented, &mut state.scroll, &state.app.language().terminal_more(), buffer);
    for (index, line) in choices.into_iter().enumerate() {
        let Some(row) = line.checked_sub(state.scroll).and_then(|it| area.rows().nth(it)) else {
            continue;
        };
        if index == state.row {
            buffer.set_string(row.x, row.y, "▸", Style::new().bold());
        }
        state.targets.push((row, Target::Row(index)));
    }
}
