//! Positions on 9×9 that may hold a problem: corners of real games, and groups cut out of them.

use anyhow::Result;
use fastrand::Rng;
use go_core::{Board, ByColor, Color, Game, Player, Point, PointSet, Size};
use go_engine::{Rank, Settings};

use crate::ladder;

const SIDE: u8 = 9;
/// A fuller board is hard to take in.
const MOST_STONES: u32 = 44;
const LARGEST_GROUP: u32 = 24;
const MOST_SPACE: u32 = 10;

/// A stone, and the board that it is on.
pub(super) type Scene = (Board, Point);

/// A game between two ranks that leave each other chances.
pub(super) fn self_play(rng: &mut Rng) -> Result<Game> {
    let rank = Rank::kyu(25).stronger_by(rng.i8(6..20));
    let player =
        |_| Box::new(ladder::engine(Settings::ranked(rank), rng.u64(..))) as Box<dyn Player>;
    Ok(ladder::play(Size::SMALL, ByColor::from_fn(player))?.request.game)
}

/// The points, and those beside them or at their corners.
pub(super) fn around(points: PointSet, size: Size) -> PointSet {
    let square = |it: Point| {
        let corner = |shift: i8| {
            let line = |line: u8, lines: u8| line.saturating_add_signed(shift).min(lines - 1);
            size.point(line(it.column(), size.width()), line(it.row(), size.height()))
        };
        Some(PointSet::rectangle(corner(-1)?, corner(1)?))
    };
    points.iter().filter_map(square).fold(PointSet::EMPTY, |all, it| all | it)
}

/// The corner that a stone is in, unless the stone is near where that is cut off.
pub(super) fn corner(board: &Board, stone: Point) -> Option<Scene> {
    let start = |line: u8, lines: u8| match line {
        _ if lines == SIDE || line < SIDE - 3 => Some(0),
        _ => (line + SIDE - 3 >= lines).then(|| lines - SIDE),
    };
    let size = board.size();
    let origin = [start(stone.column(), size.width())?, start(stone.row(), size.height())?];
    cut_out(board, origin, stone).filter(|it| it.0.occupied().len() <= MOST_STONES)
}

/// A stone's group with a solid wall around it and nothing else, if it is nearly shut in already.
pub(super) fn walled_in(board: &Board, stone: Point) -> Option<Scene> {
    let size = board.size();
    let defender = board.get(stone)?;
    let [own, theirs] = [defender, !defender].map(|it| board.stones(it));
    let vacant = board.vacant();
    let gaps = theirs.touching(&vacant) - own.touching(&vacant);
    let inside = PointSet::from(stone).grown_within(&(own | (vacant - gaps)));
    let is_inner = |it: &PointSet| (it.touching(&PointSet::all(size)) - *it - inside).is_empty();
    let inside = (theirs | gaps).regions().filter(is_inner).fold(inside, |all, it| all | it);
    if inside.len() > LARGEST_GROUP || !(4..=MOST_SPACE).contains(&(inside & vacant).len()) {
        return None;
    }
    let whole = around(inside, size);
    let mut bare = Board::empty(size);
    for point in whole.iter() {
        bare.set(point, if inside.contains(point) { board.get(point) } else { Some(!defender) });
    }
    let start = |line: fn(Point) -> u8, lines: u8| {
        let (low, high) = (whole.iter().map(line).min()?, whole.iter().map(line).max()?);
        let spare = (SIDE - 1).checked_sub(high - low).filter(|&it| it > 0 || lines == SIDE)?;
        Some(low.saturating_sub(spare.div_ceil(2)).min(lines - SIDE))
    };
    cut_out(&bare, [start(Point::column, size.width())?, start(Point::row, size.height())?], stone)
}

fn cut_out(board: &Board, [left, bottom]: [u8; 2], stone: Point) -> Option<Scene> {
    let mut small = Board::empty(Size::SMALL);
    for point in PointSet::all(Size::SMALL).iter() {
        small.set(
            point,
            board.get(board.size().point(point.column() + left, point.row() + bottom)?),
        );
    }
    let breathes = |color| small.stones(color).regions().all(|it| !small.liberties(&it).is_empty());
    let stone = Size::SMALL.point(stone.column() - left, stone.row() - bottom)?;
    Color::BOTH.into_iter().all(breathes).then_some((small, stone))
}

pub(super) fn with_colors_swapped(board: &Board) -> Board {
    let mut swapped = board.clone();
    board.occupied().iter().for_each(|it| swapped.set(it, board.get(it).map(Color::opponent)));
    swapped
}
