//! The board. In colour it has wood of its own, so it looks the same on any terminal; without, it is
//! in letters.

use go_app::{Screen, Wood};
use go_core::{ByColor, Color as Side, Point, PointSet, Size, Symbol};
use go_motion::{Pose, Spot};
use go_session::{Phase, View};
use go_tutor::Aid;
use ratatui::{
    buffer::Buffer,
    layout::{Position, Rect},
    style::{Color, Modifier, Style},
};
use unicode_width::UnicodeWidthChar;

use super::{deed::Deed, state::State};

/// The row numbers, and a cell beside them.
const MARGIN: u16 = 3;
const LINE: Color = Color::Indexed(94);
const ALARM: Color = Color::Indexed(167);
const GOOD: Color = Color::Indexed(71);
const NOTE: Color = Color::Indexed(25);

/// Where each point goes.
#[derive(Clone, Copy)]
pub(super) struct Grid {
    size: Size,
    corner: Position,
    /// The rows from one line to the next. Across, there are twice as many cells.
    step: u16,
}

impl Grid {
    /// The roomy one if it fits `room`.
    pub(super) fn new(size: Size, room: Rect) -> Grid {
        let roomy = Grid { size, corner: room.as_position(), step: 2 };
        if room.union(roomy.area()) == room { roomy } else { Grid { step: 1, ..roomy } }
    }

    pub(super) fn area(self) -> Rect {
        let span = |lines: u8| u16::from(lines - 1) * self.step;
        Rect::new(
            self.corner.x,
            self.corner.y,
            MARGIN + 2 * span(self.size.width()) + 2,
            span(self.size.height()) + 2,
        )
    }

    fn cell(self, point: Point) -> Position {
        let down = u16::from(self.size.height() - 1 - point.row());
        Position::new(
            self.corner.x + MARGIN + u16::from(point.column()) * 2 * self.step,
            self.corner.y + down * self.step,
        )
    }

    fn crossing(self, point: Point) -> char {
        let place = |line: u8, lines: u8| usize::from(line > 0) + usize::from(line + 1 == lines);
        let (across, up) =
            (place(point.column(), self.size.width()), place(point.row(), self.size.height()));
        match (self.step, self.size.star_points().contains(point)) {
            (1, true) => '+',
            (1, false) => '·',
            (_, true) => '╋',
            (_, false) => [['└', '┴', '┘'], ['├', '┼', '┤'], ['┌', '┬', '┐']][up][across],
        }
    }
}

/// Draws in colour, or else in letters.
pub(super) struct Pen<'a> {
    pub(super) buffer: &'a mut Buffer,
    pub(super) has_color: bool,
}

pub(super) fn wood(wood: Wood) -> Color {
    Color::Indexed(match wood {
        Wood::Maple => 180,
        Wood::Cherry => 173,
        _ => 179,
    })
}

fn ink(side: Side) -> Color {
    Color::Indexed(if side == Side::Black { 16 } else { 231 })
}

impl Pen<'_> {
    fn put(&mut self, at: Position, letter: char, color: Color) {
        if let Some(cell) = self.buffer.cell_mut(at) {
            cell.set_char(letter).set_fg(if self.has_color { color } else { Color::Reset });
        }
    }

    /// `plain` is Black's letter and White's, where there is no colour.
    fn sided(&mut self, at: Position, side: Side, colored: char, plain: [char; 2]) {
        self.put(at, if self.has_color { colored } else { plain[side as usize] }, ink(side));
    }

    pub(super) fn stone(&mut self, at: Position, side: Side) {
        self.sided(at, side, '●', ['X', 'O']);
    }

    pub(super) fn fill(&mut self, area: Rect, color: Color) {
        if self.has_color {
            self.buffer.set_style(area, Style::new().bg(color));
        }
    }

    fn highlight(&mut self, at: Position, color: Color) {
        let style = if self.has_color {
            Style::new().bg(color)
        } else {
            Style::new().add_modifier(Modifier::REVERSED)
        };
        self.buffer.set_style(Rect::new(at.x, at.y, 1, 1), style);
    }

    fn bracket(&mut self, at: Position, [left, right]: [char; 2], color: Color) {
        self.put(Position::new(at.x - 1, at.y), left, color);
        self.put(Position::new(at.x + 1, at.y), right, color);
    }

    /// The wood, the lines and the coordinates.
    pub(super) fn goban(&mut self, grid: Grid, wood: Color, has_coordinates: bool) {
        self.fill(grid.area(), wood);
        for point in grid.size.rows().flatten() {
            let at = grid.cell(point);
            self.put(at, grid.crossing(point), LINE);
            if grid.step > 1 && point.column() + 1 < grid.size.width() {
                (1..2 * grid.step).for_each(|x| self.put(Position::new(at.x + x, at.y), '─', LINE));
            }
            if grid.step > 1 && point.row() > 0 {
                self.put(Position::new(at.x, at.y + 1), '│', LINE);
            }
            if has_coordinates && point.row() == 0 {
                self.put(Position::new(at.x, at.y + 1), point.column_letter(), ink(Side::Black));
            }
            if has_coordinates && point.column() == 0 {
                let digits = (point.row() + 1).to_string();
                (grid.corner.x..)
                    .zip(digits.chars())
                    .for_each(|(x, it)| self.put(Position::new(x, at.y), it, ink(Side::Black)));
            }
        }
    }

    pub(super) fn stones(&mut self, grid: Grid, board: &go_core::Board) {
        for side in Side::BOTH {
            board.stones(side).iter().for_each(|it| self.stone(grid.cell(it), side));
        }
    }
}

/// Draws the game on the screen. Captured stones fly to `lids`.
pub(super) fn draw(
    state: &mut State<'_>,
    grid: Grid,
    lids: ByColor<Position>,
    buffer: &mut Buffer,
) {
    let Some(view) = state.app.view() else { return };
    let (mut pen, settings) = (Pen { buffer, has_color: state.has_color }, state.app.settings());
    pen.goban(grid, wood(settings.wood), settings.shows_coordinates);
    let poses = state.scene.poses();
    let (resting, flying): (Vec<Pose>, Vec<Pose>) =
        poses.into_iter().partition(|it| it.progress == 0.0);
    for pose in resting.into_iter().filter(|it| it.opacity > 0.4) {
        if let Spot::Board(point) = pose.from {
            pen.stone(grid.cell(point), pose.color);
            if pose.alarm > 0.3 {
                pen.highlight(grid.cell(point), ALARM);
            }
        }
    }
    count(&mut pen, grid, &view, state);
    notes(&mut pen, grid, &view, state);
    guidance(&mut pen, grid, state);
    if let Some(point) =
        view.last_step().and_then(|it| it.play.action.point()).filter(|_| view.count().is_none())
    {
        pen.bracket(grid.cell(point), ['(', ')'], ink(Side::Black));
    }
    if let Some(point) =
        state.line.trim().parse().ok().or(state.cursor).filter(|&it| grid.size.contains(it))
    {
        pen.bracket(grid.cell(point), ['[', ']'], NOTE);
    }
    for pose in flying {
        if let (Spot::Board(point), Spot::Lid { captor, .. }) = (pose.from, pose.to) {
            let (from, to) = (grid.cell(point), lids[captor]);
            let between = |a: u16, b: u16| {
                (f32::from(a) + (f32::from(b) - f32::from(a)) * pose.progress).round() as u16
            };
            let at = Position::new(between(from.x, to.x), between(from.y, to.y));
            pen.fill(Rect::new(at.x, at.y, 1, 1), wood(settings.wood));
            pen.stone(at, pose.color);
        }
    }
    let target = |point| {
        let at = grid.cell(point);
        (Rect::new(at.x + 1 - grid.step, at.y, 2 * grid.step, grid.step), Deed::Click(point))
    };
    state.targets.extend(grid.size.rows().flatten().map(target));
}

fn count(pen: &mut Pen<'_>, grid: Grid, view: &View<'_>, state: &State<'_>) {
    let Some(count) = view.count() else { return };
    for filled in state.scene.filled().filter(|it| !it.is_stone) {
        pen.sided(grid.cell(filled.point), filled.owner, '▪', ['b', 'w']);
    }
    for (point, side) in
        count.dead().iter().filter_map(|it| Some((it, view.position().board().get(it)?)))
    {
        pen.sided(grid.cell(point), side, '×', ['x', 'o']);
    }
    if view.phase() == Phase::Counting {
        (count.unfilled() | count.open_borders())
            .iter()
            .for_each(|it| pen.put(grid.cell(it), '?', Color::Indexed(124)));
    }
}

/// Marks, and where variations go.
fn notes(pen: &mut Pen<'_>, grid: Grid, view: &View<'_>, state: &State<'_>) {
    if state.app.screen() == Screen::Replay && view.continuations().nth(1).is_some() {
        for (play, digit) in view.continuations().zip('1'..='9') {
            play.action.point().into_iter().for_each(|it| pen.put(grid.cell(it), digit, NOTE));
        }
    }
    let marks =
        state.app.sitting().map_or_else(|| view.marks().to_vec(), |it| it.exercise().marks());
    for mark in marks {
        let (on_stone, alone) = match &mark.symbol {
            Symbol::Triangle => ('▲', '△'),
            Symbol::Square => ('■', '□'),
            Symbol::Cross => ('×', '×'),
            Symbol::Label(text) => {
                let first = text
                    .chars()
                    .next()
                    .filter(|&it| it.width() == Some(1) && go_words::is_printable(it));
                (first.unwrap_or('#'), first.unwrap_or('#'))
            }
            _ => ('◉', '○'),
        };
        match view.position().board().get(mark.point) {
            Some(side) if pen.has_color => pen.put(grid.cell(mark.point), on_stone, ink(side)),
            Some(_) => pen.highlight(grid.cell(mark.point), NOTE),
            None => pen.put(grid.cell(mark.point), alone, NOTE),
        }
    }
}

/// What the coach, a lesson or a refusal points at.
fn guidance(pen: &mut Pen<'_>, grid: Grid, state: &State<'_>) {
    let (scene, board) = (&state.scene, state.scene.position().board());
    let mut point_at = |points: PointSet, letter, color| {
        for point in (points & PointSet::all(grid.size)).iter() {
            if board.get(point).is_none() {
                pen.put(grid.cell(point), letter, ink(Side::Black));
            }
            pen.highlight(grid.cell(point), color);
        }
    };
    if let Some(exercise) =
        state.app.sitting().map(|it| it.exercise()).filter(|it| it.view().count().is_none())
    {
        point_at(exercise.picked(), '+', GOOD);
        point_at(exercise.hinted(), '*', GOOD);
    }
    if let Some(coach) =
        state.app.coach().filter(|_| state.app.view().is_some_and(|it| it.count().is_none()))
    {
        let chain =
            state.cursor.filter(|_| coach.coaching().has(Aid::Liberties)).map(|it| board.chain(it));
        point_at(board.liberties(&chain.unwrap_or_default()), '∘', Color::Indexed(110));
        point_at(coach.stones_in_atari() & board.occupied(), '!', ALARM);
        if let Some(advice) = coach.advice().next() {
            let (letter, color) = if advice.is_hint() { ('*', GOOD) } else { ('!', ALARM) };
            point_at(advice.stones() | advice.points(), letter, color);
        }
    }
    if let Some(illegal) = scene.refused().map(|it| it.reason) {
        let involved = match illegal {
            go_core::IllegalMove::Suicide { chain, .. } => chain,
            go_core::IllegalMove::Ko { target, .. } => target,
            _ => PointSet::EMPTY,
        };
        point_at(involved | illegal.point().into(), '×', ALARM);
    }
}
