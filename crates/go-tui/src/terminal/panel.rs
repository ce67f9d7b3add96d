//! The words beside the board.

use go_app::{App, Block, Page, Player, Screen};
use go_core::{ByColor, Color as Side};
use go_session::View;

use go_words::printable;
use ratatui::{
    buffer::Buffer,
    layout::{Position, Rect},
    style::{Color, Modifier, Style},
};
use unicode_width::UnicodeWidthStr;

use super::{
    painter::{Painter, wood},
    state::State,
};
use crate::{
    blocks::{self, Line, Look},
    table, text,
};

/// The lines of a comment that can be scrolled through.
const LONGEST_COMMENT: usize = 2000;
const CHAT_LINES: usize = 4;
pub(super) const ALERT: Style = Style::new().fg(Color::Red).add_modifier(Modifier::BOLD);

/// Paragraphs, broken into lines of one width.
pub(super) struct Sheet {
    width: usize,
    lines: Vec<(String, Style)>,
}

impl Sheet {
    pub(super) fn new(area: Rect) -> Sheet {
        Sheet { width: area.width.into(), lines: Vec::new() }
    }

    pub(super) fn add(&mut self, words: &str, style: Style) {
        for paragraph in words.lines().take(LONGEST_COMMENT) {
            let lines = text::wrapped(&printable(paragraph), self.width.min(76));
            self.lines.extend(lines.split('\n').map(|line| (line.to_owned(), style)));
        }
    }

    pub(super) fn gap(&mut self) {
        if self.lines.last().is_some_and(|it| !it.0.is_empty()) {
            self.lines.push(Default::default());
        }
    }

    fn extend(&mut self, lines: &[Line]) {
        for line in lines {
            self.line(line);
        }
    }

    pub(super) fn line(&mut self, line: &Line) {
        match line.look {
            Look::Words => self.add(&line.text, Style::new()),
            Look::Heading => self.add(&line.text, Style::new().bold()),
            Look::Alert => self.add(&line.text, ALERT),
            Look::Row => self.lines.push((line.text.clone(), Style::new())),
        }
    }

    pub(super) fn height(&self) -> usize {
        self.lines.len()
    }

    /// Draws from line `scroll`, which is kept in range, and says at the foot if there is more.
    pub(super) fn draw(&self, area: Rect, scroll: &mut usize, more: &str, buffer: &mut Buffer) {
        let hidden = self.lines.len().saturating_sub(area.height.into());
        *scroll = hidden.min(*scroll);
        for ((line, style), row) in self.lines.iter().skip(*scroll).zip(area.rows()) {
            let is_cut = *scroll < hidden && row.bottom() == area.bottom();
            let (line, style) =
                if is_cut { (more, Style::new().reversed()) } else { (line.as_str(), *style) };
            buffer.set_stringn(row.x, row.y, line, self.width, style);
        }
    }
}

/// Returns where captured stones go.
pub(super) fn draw(
    state: &mut State<'_>,
    described: &Page,
    mut area: Rect,
    buffer: &mut Buffer,
) -> ByColor<Position> {
    let app = &*state.app;
    let lids = ByColor::from_fn(|side| Position::new(area.x + 1, area.y + 2 * side as u16));
    let Some(view) = app.view() else { return lids };
    let mut page = Sheet::new(area);
    if let Some(players) = &described.players {
        for side in Side::BOTH {
            player(state, &players[side], side, Rect { y: lids[side].y, ..area }, buffer);
        }
        area.y += 5;
        area.height = area.height.saturating_sub(5);
    }
    if let Some((path, failure)) = app.unsaved() {
        page.extend(&blocks::notice(&app.wording().save_failure(path, failure)));
        page.add(&app.language().plain_save_advice(), Style::new());
    }
    if let (Some(ownership), None) = (app.ownership(), view.count()) {
        let areas = text::likely_areas(ownership);
        page.add(&app.language().plain_areas(areas.black.len(), areas.white.len()), Style::new());
    }
    for block in &described.panel {
        page.gap();
        if let Block::Count { .. } = block {
            tally(&mut page, &view, app);
        }
        page.extend(&blocks::lines([block], page.width, app.language()));
    }
    if described.players.is_some() {
        game(&mut page, &view, app);
    }
    page.draw(area, &mut state.scroll, &app.language().terminal_more(), buffer);
    lids
}

fn player(state: &State<'_>, player: &Player, side: Side, area: Rect, buffer: &mut Buffer) {
    let app = &*state.app;
    let mut painter = Painter { buffer, has_color: state.has_color };
    painter.fill(Rect::new(area.x, area.y, 3, 1), wood(app.board_theme()));
    painter.stone(Position::new(area.x + 1, area.y), side);
    let is_due = app.side_to_act() == Some(side);
    let clock = player.clock;
    let is_short = clock.is_some_and(|it| it.is_short());
    let dial =
        clock.map_or(String::new(), |it| format!("{}{it}", if is_short { "! " } else { "" }));
    let style = if is_due { Style::new().bold() } else { Style::new() };
    let room = usize::from(area.width).saturating_sub(7 + dial.width());
    let (end, _) = buffer.set_stringn(area.x + 4, area.y, &player.name, room, style);
    buffer.set_string(end, area.y, if is_due { " ◂" } else { "" }, style);
    let dial_style = if is_short { ALERT } else { style };
    buffer.set_string(area.right().saturating_sub(dial.width() as u16), area.y, dial, dial_style);

    let room = usize::from(area.width).saturating_sub(4);
    buffer.set_stringn(area.x + 4, area.y + 1, player.facts.join(" · "), room, Style::new());
}

fn game(page: &mut Sheet, view: &View<'_>, app: &App) {
    let language = app.language();
    let wording = app.wording();
    if let Some(invitation) = app.shown_match().and_then(|open| open.invitation()) {
        page.gap();
        for line in invitation.chat().rev().take(CHAT_LINES).rev() {
            page.add(&format!("<{}> {}", line.speaker, line.text), Style::new());
        }
    }
    if let Some(game) = app.shown_match().and_then(|open| open.next_game()) {
        page.gap();
        page.add(&language.plain_next_game(&app.wording().even_game(game)), Style::new());
    }
    page.gap();
    if app.screen() == Screen::Replay {
        page.add(&language.move_of(view.number(), view.last_number()), Style::new());
        if view.continuations().nth(1).is_some() {
            let moves: Vec<_> = view
                .continuations()
                .zip(1..=9)
                .map(|(play, number)| format!("{number}: {play}"))
                .collect();
            page.add(&language.terminal_variations(&moves.join(", ")), Style::new());
        }
        page.add(&text::drawing(view, language).unwrap_or_default(), Style::new());
        page.gap();
    }
    // At the start of a replay, its commentary has them.
    if view.count().is_none()
        && (app.screen() != Screen::Replay || view.node() != go_core::NodeId::ROOT)
    {
        page.add(&wording.terms(view.position().board().size(), view.details()), Style::new());
    }
    if let Some(whose) = app.whose_game() {
        page.add(&go_words::sentences(&whose, &language.plain_change_learner()), Style::new());
    }
}

fn tally(page: &mut Sheet, view: &View<'_>, app: &App) {
    let Some(count) = view.count() else { return };
    let wording = app.wording();
    let labels = page.width.min(38).saturating_sub(14);
    page.add(&wording.count_heading(count), Style::new());
    for (label, ByColor { black, white }) in text::tally(String::new(), count, wording) {
        let label = table::left(&table::cut(&label, labels), labels);
        let line = label + &table::right(&black, 7) + &table::right(&white, 7);
        page.lines.push((line, Style::new()));
    }
}
