//! The screens that are lists: the games, the course, and the two forms.

use go_app::{App, Rank, Screen, Seat, Setting, UserAction};
use go_tutor::Course;
use ratatui::{buffer::Buffer, layout::Rect, style::Style};
use unicode_width::UnicodeWidthStr;

use super::{
    grid::Grid,
    painter::{Painter, wood},
    panel::Page,
    state::{State, Target},
};
use crate::{contents, table};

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

/// The rows after the course's hold the homework, and then the problems that were missed.
pub(super) fn lesson_name(app: &App, row: usize) -> String {
    let lesson = Course::built_in().lessons().iter().chain(app.homework()).nth(row);
    lesson.map_or("missed", |it| it.name()).into()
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

fn length(state: &State<'_>) -> usize {
    let course = Course::built_in;
    match state.app.screen() {
        Screen::Games => state.app.game_list().found(),
        Screen::Course => {
            course().lessons().len()
                + state.app.homework().len()
                + usize::from(course().missed(state.app.current_learner().progress()).is_some())
        }
        screen => form(screen).len(),
    }
}

pub(super) fn draw(state: &mut State<'_>, area: Rect, buffer: &mut Buffer) {
    match state.app.screen() {
        _ if let Some(report) = state.app.report() => {
            let mut page = Page::new(area, state.has_color);
            page.add(&report.title, Style::new().bold());
            report.lines.iter().for_each(|it| page.add(it, Style::new()));
            page.table(table::figures(&report));
            page.draw(area, &mut state.scroll, &state.app.language().terminal_more(), buffer);
        }
        _ if state.app.is_preparing_practice() => {
            buffer.set_string(1, area.y + 1, state.app.wording().preparing_practice(), Style::new())
        }
        Screen::Games => games(state, area, buffer),
        Screen::Course => course(state, area, buffer),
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

fn course(state: &mut State<'_>, area: Rect, buffer: &mut Buffer) {
    let language = state.app.language();
    let progress = state.app.current_learner().progress();
    let missed = Course::built_in()
        .missed(progress)
        .map(|it| format!("    {} ({})", it.title(language), it.step_count()));
    let lines: Vec<_> = contents(progress, state.app.homework(), language)
        .lines()
        .map(String::from)
        .chain(missed)
        .collect();
    rows(state, area, 1, buffer, |_, index| vec![lines[index].clone()]);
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
    let mut page = Page::new(rest, state.has_color);
    if state.app.screen() == Screen::Settings {
        page.add(&language.terminal_settings_advice(), Style::new());
        page.add(&state.app.library().settings_path().to_string_lossy(), Style::new());
        state.app.settings_troubles().iter().for_each(|it| page.add(it, page.alert()));
    } else {
        page.add(&language.terminal_new_game_advice(), Style::new());
    }
    page.draw(rest, &mut 0, "…", buffer);
}
