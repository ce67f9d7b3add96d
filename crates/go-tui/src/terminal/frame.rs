//! The whole screen: tabs, a body, buttons and the line that is typed on.

use go_app::{Confirmation, ConfirmationKind, Emphasis, Screen};
use ratatui::{
    buffer::Buffer,
    layout::{Rect, Size},
    style::{Color, Style},
};
use unicode_width::UnicodeWidthStr;

use super::{
    board, buttons,
    grid::Grid,
    lists,
    panel::{self, Sheet},
    state::{Overlay, State, Target},
};
use crate::{links, text};

const LEAST: Size = Size::new(80, 20);
/// The least and the most width of the words beside the board.
const PANEL: (u16, u16) = (36, 56);
/// The tabs, the buttons and the line.
const BARS: u16 = 3;

pub(super) fn draw(state: &mut State<'_>, buffer: &mut Buffer) {
    screen(state, buffer);
    if !state.has_color {
        for cell in &mut buffer.content {
            cell.set_fg(Color::Reset).set_bg(Color::Reset);
        }
    }
}

fn screen(state: &mut State<'_>, buffer: &mut Buffer) {
    let area = buffer.area;
    let language = state.app.language();
    state.targets.clear();
    let size = state.app.view().map(|view| view.position().board().size());
    let board = size.map_or(Rect::ZERO, |size| Grid::new(size, Rect::ZERO).area());
    let least = Size::new(
        LEAST.width.max(board.width + 2 + PANEL.0),
        LEAST.height.max(board.height + BARS),
    );
    state.fits = area.width >= least.width && area.height >= least.height;
    if !state.fits {
        let mut page = Sheet::new(area);
        let spelled = |size: Size| format!("{}×{}", size.width, size.height);
        let advice = language.terminal_too_small(&spelled(least), &spelled(area.as_size()));
        page.add(&advice, Style::new());
        if let Some(confirmation) = state.app.confirmation() {
            page.add(&question(confirmation, language), panel::ALERT);
        }
        return page.draw(area, &mut 0, "…", buffer);
    }

    tabs(state, area, buffer);
    let mut body = Rect { y: 1, height: area.height - BARS, ..area };
    if body.height > board.height.max(18) && size.is_some() {
        body.y += 1;
        body.height -= 1;
    }
    match size {
        _ if state.overlay == Some(Overlay::Links) => {
            invitation(state, Rect { y: 1, height: area.height - BARS, ..area }, buffer)
        }
        _ if state.overlay == Some(Overlay::Help) => {
            let help = match state.app.screen() {
                Screen::Replay => {
                    language.terminal_help_replay() + "\n" + &language.plain_help_study()
                }
                _ => language.terminal_help(),
            };
            for (line, row) in help.lines().zip(body.rows()) {
                buffer.set_stringn(1, row.y, line, usize::from(area.width - 1), Style::new());
            }
        }
        Some(size) => {
            let grid = Grid::new(size, Rect { width: body.width - PANEL.0 - 2, ..body });
            let x = grid.area().right() + 2;
            let page = state.app.page();
            let beside = Rect { x, width: (body.width - x).min(PANEL.1), ..body };
            let lids = panel::draw(state, &page, beside, buffer);
            board::draw(state, &page.marks, grid, lids, buffer);
        }
        None => lists::draw(state, body, buffer),
    }
    actions(state, area, buffer);
    line(state, area, buffer);
}

/// The links come first, since a low terminal may have no room for the code.
fn invitation(state: &State<'_>, area: Rect, buffer: &mut Buffer) {
    let Some(invitation) = state.app.shown_match().and_then(|open| open.invitation()) else {
        return;
    };
    let wording = state.app.wording();
    let width = usize::from(area.width);
    let mut rows = area.rows();
    for line in links::lines(invitation, wording) {
        let letters: Vec<char> = line.chars().collect();
        for (part, row) in letters.chunks(width).zip(&mut rows) {
            buffer.set_string(0, row.y, String::from_iter(part), Style::new().bold());
        }
    }
    let rows: Vec<Rect> = rows.collect();
    let Some(top) = rows.first() else { return };
    let code = invitation.links().first().map(links::qr_code).filter(|it| it.len() <= rows.len());
    let ink = Style::new().fg(Color::Indexed(231)).bg(Color::Indexed(16));
    let mut left = 0;
    for (line, row) in code.iter().flatten().zip(&rows) {
        left = buffer.set_stringn(0, row.y, line, width, ink).0 + 2;
    }
    let words = Rect::new(left, top.y + 1, area.width.saturating_sub(left), rows.len() as u16 - 1);
    let notice = wording.invitation(invitation);
    let mut page = Sheet::new(words);
    page.add(&notice.title, Style::new().bold());
    page.add(&notice.body, Style::new());
    page.gap();
    page.add(&state.app.language().terminal_links_advice(), Style::new());
    page.draw(words, &mut 0, "…", buffer);
}

fn tabs(state: &mut State<'_>, area: Rect, buffer: &mut Buffer) {
    let mut x = 0;
    for (tab, key) in state.app.tabs().into_iter().zip(2..) {
        let style = match (tab.emphasis, tab.is_enabled) {
            (Emphasis::On, _) => Style::new().reversed(),
            (_, true) => Style::new(),
            (_, false) => Style::new().dim(),
        };
        let (end, _) =
            buffer.set_stringn(x, 0, format!(" F{key} {} ", tab.label), usize::MAX, style);
        state.targets.push((Rect::new(x, 0, end - x, 1), Target::Action(tab.action)));
        x = end;
    }
    let help = format!("? {}", state.app.language().keys_title());
    if let Some(left) = area.width.checked_sub(help.width() as u16).filter(|&left| left > x) {
        buffer.set_string(left, 0, help, Style::new());
        state.targets.push((Rect::new(left, 0, area.width - left, 1), Target::Help));
    }
}

fn actions(state: &mut State<'_>, area: Rect, buffer: &mut Buffer) {
    let mut x = 0;
    let y = area.height - 2;
    for (index, (label, action)) in buttons::buttons(state.app).into_iter().enumerate() {
        let style = match (state.button == Some(index), &action) {
            (true, _) => Style::new().reversed(),
            (_, Some(_)) => Style::new().bold(),
            (_, None) => Style::new().dim(),
        };
        let (end, _) = buffer.set_stringn(x, y, format!("[{label}]"), usize::MAX, style);
        let place = Rect::new(x, y, end.saturating_sub(x), 1);
        state.targets.extend(action.map(|action| (place, Target::Action(action))));
        x = end + 1;
    }
}

fn question(confirmation: &Confirmation, language: go_app::Language) -> String {
    match confirmation.kind {
        ConfirmationKind::LooseEnds => language.terminal_loose_ends_question(),
        ConfirmationKind::Unsaved => language.terminal_unsaved_question(),
        _ => language.terminal_question(&confirmation.title),
    }
}

/// A long message grows upwards, over whatever is there.
fn line(state: &mut State<'_>, area: Rect, buffer: &mut Buffer) {
    let language = state.app.language();
    let width = usize::from(area.width);
    let question = state.app.confirmation().map(|it| question(it, language));
    let Some(message) = question.as_ref().or(state.message.as_ref()) else {
        let hidden = state.line.chars().count().saturating_sub(width / 2);
        let typed: String = state.line.chars().skip(hidden).collect();
        let y = area.height - 1;
        let (end, _) = buffer.set_stringn(0, y, format!("> {typed}"), width, Style::new().bold());
        buffer.set_stringn(end, y, " ", 1, Style::new().reversed());
        let is_over = state.app.view().is_some_and(|it| it.details().outcome().is_some());
        let advice = match state.app.screen() {
            _ if !typed.is_empty() => return,
            Screen::Play if is_over => return,
            Screen::Lesson if let Some(next) = buttons::suggested(state.app) => {
                format!("Enter: {}", next.label)
            }
            Screen::Play | Screen::Lesson => language.terminal_type_point(),
            Screen::Replay => language.terminal_type_replay(),
            Screen::Games => language.terminal_type_search(),
            Screen::NewGame if let Some(start) = buttons::suggested(state.app) => {
                format!("{} Enter: {}", language.terminal_type_form(), start.label)
            }
            _ if lists::control(state).is_some() => language.terminal_type_form(),
            _ => language.terminal_type_list(),
        };
        return buffer.set_string(end + 2, y, advice, Style::new().dim());
    };
    for (line, y) in text::wrapped(message, 70).lines().rev().zip((1..area.height).rev()) {
        buffer.set_stringn(0, y, format!(" {line:width$}"), width, Style::reset().reversed());
    }
}
