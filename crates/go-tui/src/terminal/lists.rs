//! The screens that are lists: the games, the course, and the two forms.

use go_app::{App, Block, Rank, Screen, Seat, Setting, UserAction};

use ratatui::{buffer::Buffer, layout::Rect, style::Style};
use unicode_width::UnicodeWidthStr;

use super::{
    grid::Grid,
    painter::{Painter, wood},
    panel::Sheet,
    state::{State, Target},
};
use crate::blocks::{self, Choice, Line};

const LABELS: usize = 20;
/// The least that a list of games needs beside a board.
const LIST_WIDTH: u16 = 36;

/// The rows of a screen that is a form.
fn form(screen: Screen) -> &'static [Setting] {
    use Setting::*;
    match screen {
        Screen::NewGame | Screen::Home => {
            &[Opponent, Side, Size, Rules, Komi, Handicap, Placement, Clock]
        }
        Screen::Settings => &[
            Language,
            Name,
            Wood,
            Coordinates,
            Animation,
            Engines,
            Network,
            Theme,
            TextSize,
            Volume,
            ConfirmMoves,
        ],
        _ => &[],
    }
}

/// The setting in the selected row, if the screen is a form.
pub(super) fn setting(state: &State<'_>) -> Option<Setting> {
    form(state.app.screen()).get(state.row).copied()
}

pub(super) fn choices(app: &App, setting: Setting) -> Vec<String> {
    let added = app.added_opponents().map(|name| Seat::Added(name.into()));
    let outside = app.settings().engines.iter().cloned().map(Seat::Outside);
    let friend = app.can_invite().then_some(Seat::Friend);
    let ranks = Rank::all().step_by(3).map(Seat::Rank);
    let seats = friend
        .into_iter()
        .chain(added)
        .chain(outside)
        .chain(ranks)
        .filter(|_| setting == Setting::Opponent);
    setting.choices().into_iter().map(String::from).chain(seats.map(|it| it.to_string())).collect()
}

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
    match (state.app.screen(), form(state.app.screen())) {
        (Screen::Games, _) => state.app.game_list().found(),
        (_, []) => page_choices(state.app).len(),
        (_, settings) => settings.len(),
    }
}

/// Whether the screen has rows to choose from.
pub(super) fn has_rows(state: &State<'_>) -> bool {
    state.app.view().is_none() && length(state) > 0
}

pub(super) fn draw(state: &mut State<'_>, area: Rect, buffer: &mut Buffer) {
    match state.app.screen() {
        Screen::Games => games(state, area, buffer),
        screen if form(screen).is_empty() => described(state, area, buffer),
        _ => settings(state, area, buffer),
    }
}

/// Draws the page that has the selected row. `lines` gives those of one row, `height` of them.
fn rows(
    state: &mut State<'_>,
    area: Rect,
    height: u16,
    buffer: &mut Buffer,
    lines: impl Fn(&State<'_>, usize) -> Vec<String>,
) {
    let fitting = usize::from(area.height / height).max(1);
    let first = selected(state) / fitting * fitting;
    for (index, y) in
        (first..length(state).min(first + fitting)).zip((area.y..).step_by(height.into()))
    {
        let place = Rect { y, height, ..area };
        let is_selected = index == selected(state);
        for ((line, row), number) in lines(state, index).iter().zip(place.rows()).zip(0..) {
            let (sign, style) = if is_selected && number == 0 {
                ("▸", Style::new().bold())
            } else {
                (" ", Style::new())
            };
            buffer.set_stringn(row.x, row.y, format!("{sign} {line}"), row.width.into(), style);
        }
        state.targets.push((place, Target::Row(index)));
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
        let grid = Grid::new(
            summary.board.size(),
            Rect { x: area.right().saturating_sub(width), width, ..area },
        );
        if area.width >= LIST_WIDTH + width && area.height >= grid.area().height {
            let mut painter = Painter { buffer, has_color: state.has_color };
            painter.goban(grid, wood(state.app.settings().wood), false);
            painter.stones(grid, &summary.board);
            area.width -= width + 1;
        }
    }
    buffer.set_stringn(area.x, area.y, heading, area.width.into(), Style::new().bold());
    rows(
        state,
        Rect { y: area.y + 1, height: area.height - 1, ..area },
        4,
        buffer,
        |state, index| {
            let summary =
                state.app.game_list().get(index).map(|it| state.app.wording().summary(it));
            summary.map_or(Vec::new(), |it| vec![it.title, it.facts, it.status])
        },
    );
}

/// A page with no board. Its field comes last, so that typing starts as a command.
fn lines(app: &App) -> Vec<Line> {
    let page = app.page();
    let mut blocks: Vec<&Block> = page.blocks().collect();
    blocks.sort_by_key(|block| matches!(block, Block::Entry(_)));
    blocks::lines(blocks, app.language())
}

/// What can be chosen on such a page, in order.
pub(super) fn page_choices(app: &App) -> Vec<Choice> {
    lines(app).into_iter().filter_map(|line| line.choice).collect()
}

fn described(state: &mut State<'_>, area: Rect, buffer: &mut Buffer) {
    let indented = Rect { x: area.x + 2, width: area.width - 2, ..area };
    let mut sheet = Sheet::new(indented, state.has_color);
    let mut choices = Vec::new();
    for line in lines(state.app) {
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

fn settings(state: &mut State<'_>, area: Rect, buffer: &mut Buffer) {
    let form = form(state.app.screen());
    let language = state.app.language();
    let list = Rect { y: area.y + 1, height: form.len() as u16, ..area };
    rows(state, list, 1, buffer, |state, index| {
        let setting = form[index];
        let wording = state.app.wording();
        let label = wording.setting(setting);
        let value = wording.choice(setting, &state.app.settings().get(setting));
        let value = if setting.choices().is_empty() {
            format!("  {value}")
        } else {
            format!("‹ {value} ›")
        };
        vec![format!("{label}{:1$}{value}", "", LABELS.saturating_sub(label.width()))]
    });
    let rest = Rect {
        y: list.bottom() + 1,
        height: area.bottom().saturating_sub(list.bottom() + 1),
        ..area
    };
    let mut page = Sheet::new(rest, state.has_color);
    if state.app.screen() == Screen::Settings {
        page.add(&language.terminal_settings_advice(), Style::new());
        page.add(&state.app.library().settings_path().to_string_lossy(), Style::new());
        state.app.settings_troubles().iter().for_each(|it| page.add(it, page.alert()));
    } else {
        page.add(&language.terminal_new_game_advice(), Style::new());
    }
    page.draw(rest, &mut 0, "…", buffer);
}
