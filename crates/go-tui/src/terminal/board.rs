//! The game on the board: its stones in motion, the count, marks and advice.

use std::f32::consts::FRAC_PI_4;

use go_app::{Aid, BoardMark, Sign, UserAction};
use go_core::{ByColor, Color as Side, Stroke, Symbol};
use go_motion::{Pose, Spot};
use go_session::{Phase, View};
use ratatui::{
    buffer::Buffer,
    layout::{Position, Rect},
    style::Color,
};
use unicode_width::UnicodeWidthChar;

use super::{
    grid::Grid,
    painter::{Painter, ink, wood},
    state::{State, Target},
};

/// A stone at rest that is smaller than this is a prisoner, put back to fill territory.
const PRISONER_SCALE: f32 = 0.7;
const ALARM: Color = Color::Indexed(167);
/// Blue, since green could not be told from the alarm by everyone.
const GOOD: Color = Color::Indexed(75);
const LIT: Color = Color::Indexed(227);
const NOTE: Color = Color::Indexed(25);
/// By direction, from the right and against the clock.
const ARROWS: [char; 8] = ['→', '↗', '↑', '↖', '←', '↙', '↓', '↘'];
const LINES: [char; 4] = ['━', '╱', '┃', '╲'];

/// Draws the game on the screen. Captured stones fly to `lids`.
pub(super) fn draw(
    state: &mut State<'_>,
    marks: &[BoardMark],
    grid: Grid,
    lids: ByColor<Position>,
    buffer: &mut Buffer,
) {
    let Some(view) = state.app.view() else { return };
    let mut painter = Painter { buffer, has_color: state.has_color };
    let settings = state.app.settings();
    painter.goban(grid, wood(state.app.board_theme()), settings.shows_coordinates);
    let poses = state.scene.poses();
    let (resting, flying): (Vec<Pose>, Vec<Pose>) =
        poses.into_iter().partition(|it| it.progress == 0.0);
    let (prisoners, resting): (Vec<Pose>, Vec<Pose>) =
        resting.into_iter().partition(|it| it.scale < PRISONER_SCALE && it.lift == 0.0);
    for pose in resting.into_iter().filter(|it| it.opacity > 0.4) {
        if let Spot::Board(point) = pose.from {
            painter.stone(grid.cell(point), pose.color);
            if pose.alarm > 0.3 {
                painter.highlight(grid.cell(point), ALARM);
            }
        }
    }

    count(&mut painter, grid, &view, state);
    for pose in prisoners {
        if let (Spot::Board(point), Some(_)) = (pose.from, view.count()) {
            painter.sided(grid.cell(point), pose.color, '•', ['x', 'o']);
        }
    }
    strokes(&mut painter, grid, &view);
    for it in marks {
        mark(&mut painter, grid, &view, it);
    }
    liberties(&mut painter, grid, state);
    let last_move = view.last_step().and_then(|it| it.play.action.point());
    if let (Some(point), None) = (last_move, view.count()) {
        painter.bracket(grid.cell(point), ['(', ')'], ink(Side::Black));
    }
    let chosen = state.line.trim().parse().ok().or(state.app.cursor());
    if let Some(point) = chosen.filter(|&it| grid.size.contains(it)) {
        painter.bracket(grid.cell(point), ['[', ']'], NOTE);
    }
    for pose in flying {
        let cell = |spot| match spot {
            Spot::Board(point) => grid.cell(point),
            Spot::Lid { captor, .. } => lids[captor],
        };
        let between = |a: u16, b: u16| {
            (f32::from(a) + (f32::from(b) - f32::from(a)) * pose.progress).round() as u16
        };
        let [from, to] = [pose.from, pose.to].map(cell);
        let at = Position::new(between(from.x, to.x), between(from.y, to.y));
        painter.fill(Rect::new(at.x, at.y, 1, 1), wood(state.app.board_theme()));
        painter.stone(at, pose.color);
    }
    super::celebration::draw(&state.scene, grid, &mut painter);
    for point in grid.size.rows().flatten() {
        let at = grid.cell(point);
        let area = Rect::new(at.x + 1 - grid.step, at.y, 2 * grid.step, grid.step);
        state.targets.push((area, Target::Action(UserAction::Click(point))));
    }
}

fn count(painter: &mut Painter<'_>, grid: Grid, view: &View<'_>, state: &State<'_>) {
    let Some(count) = view.count() else { return };
    for filled in state.scene.filled().filter(|it| !it.is_stone) {
        painter.sided(grid.cell(filled.point), filled.owner, '▪', ['b', 'w']);
    }
    for point in view.faint_stones().iter() {
        if let Some(side) = view.position().board().get(point) {
            painter.sided(grid.cell(point), side, '×', ['x', 'o']);
        }
    }
    if view.phase() == Phase::Counting {
        for point in (count.unfilled() | count.open_borders()).iter() {
            painter.put(grid.cell(point), '?', Color::Indexed(124));
        }
    }
}

/// A file's arrows and lines.
fn strokes(painter: &mut Painter<'_>, grid: Grid, view: &View<'_>) {
    for Stroke { from, to, is_arrow } in view.drawing().lines {
        let [across, up] = [(from.column(), to.column()), (from.row(), to.row())]
            .map(|(a, b)| f32::from(b) - f32::from(a));
        let direction = ((up.atan2(across) / FRAC_PI_4).round() as isize).rem_euclid(8) as usize;
        let sign = if is_arrow { ARROWS[direction] } else { LINES[direction % 4] };
        let steps = across.abs().max(up.abs());
        for step in 0..=steps as u8 {
            let along = |start: u8, length: f32| {
                (f32::from(start) + length * f32::from(step) / steps).round() as u8
            };
            let point = grid.size.point(along(from.column(), across), along(from.row(), up));
            if let Some(point) = point.filter(|&it| view.position().board().get(it).is_none()) {
                painter.put(grid.cell(point), sign, NOTE);
            }
        }
    }
}

fn mark(painter: &mut Painter<'_>, grid: Grid, view: &View<'_>, mark: &BoardMark) {
    let at = grid.cell(mark.point);
    let stone = view.position().board().get(mark.point);
    let (letter, color) = match (&mark.sign, stone) {
        (Sign::Written(symbol), None) => return painter.put(at, letters(symbol).1, NOTE),
        (Sign::Written(symbol), Some(side)) if painter.has_color => {
            return painter.put(at, letters(symbol).0, ink(side));
        }
        (Sign::Written(_), Some(_)) => return painter.highlight(at, NOTE),
        (&Sign::Owned(owner, _), None) => return painter.sided(at, owner, '▪', ['b', 'w']),
        (Sign::Owned(..), Some(side)) => return painter.sided(at, side, '×', ['x', 'o']),
        (Sign::Named, _) => return painter.highlight(at, LIT),
        (Sign::Shaded, _) => return painter.highlight(at, NOTE),
        (Sign::Dimmed, _) => return painter.dim(at),
        (Sign::Graded(_), _) => return,
        (&Sign::Variation(_, index), _) => {
            return painter.put(at, char::from_digit(index as u32 + 1, 10).unwrap_or('+'), NOTE);
        }
        (Sign::Candidate(it), _) => {
            return painter.put(at, if it.loss.is_none() { '*' } else { '+' }, NOTE);
        }
        (Sign::Refused, _) => ('×', ALARM),
        (Sign::Better, _) => return painter.highlight(at, GOOD),
        (Sign::Danger | Sign::Disputed, _) => ('!', ALARM),
        (Sign::Good, _) => ('+', GOOD),
        (Sign::Hint, _) => ('*', GOOD),
    };
    if stone.is_none() {
        painter.put(at, letter, ink(Side::Black));
    }
    painter.highlight(at, color);
}

/// A symbol on a stone, and alone.
fn letters(symbol: &Symbol) -> (char, char) {
    match symbol {
        Symbol::Triangle => ('▲', '△'),
        Symbol::Square => ('■', '□'),
        Symbol::Cross => ('×', '×'),
        Symbol::Circle => ('◉', '○'),
        Symbol::Label(text) => {
            let fits = |&letter: &char| letter.width() == Some(1) && go_words::is_printable(letter);
            let first = text.chars().next().filter(fits).unwrap_or('#');
            (first, first)
        }
    }
}

/// Those of the chain at the cursor.
fn liberties(painter: &mut Painter<'_>, grid: Grid, state: &State<'_>) {
    let Some((open, cursor)) = state.app.shown_match().zip(state.app.cursor()) else { return };
    if open.view().count().is_some() || !open.coach().coaching().has(Aid::Liberties) {
        return;
    }
    let board = state.scene.position().board();
    for point in board.liberties(&board.chain(cursor)).iter() {
        painter.put(grid.cell(point), '∘', ink(Side::Black));
        painter.highlight(grid.cell(point), Color::Indexed(110));
    }
}
