//! Life and death, and capturing races, where every move that could matter is read.

use std::collections::HashMap;

use go_core::{Color, Point, PointSet};

use super::{Fate, Reader, best_of};
use crate::{
    board::Board,
    vertex::{Cell, Vertex},
};

/// An empty area that is larger than this is the open board.
const LARGEST_POCKET: u32 = 9;
/// The most cells that fit in a [`Key`].
const MOST_POINTS: usize = 64;

/// The area's cells, the mover, the ko point's number, and who wins kos.
type Key = (u128, Color, u32, Option<Color>);

/// The small empty areas of a board, and the stones that have no liberty outside them.
#[derive(Clone, Debug)]
pub(super) struct EnclosedArea {
    points: Vec<Vertex>,
    /// The points that only the attacker plays on.
    outside: PointSet,
    known: HashMap<Key, Fate>,
    /// What a line comes to that repeats a position.
    cycle: Fate,
}

impl EnclosedArea {
    /// The area around the chain on `stone`, or `None` if its fight reaches the open board.
    pub(super) fn around(board: &go_core::Board, stone: Point) -> Option<EnclosedArea> {
        let pockets: PointSet = board
            .vacant()
            .regions()
            .filter(|area| area.len() <= LARGEST_POCKET)
            .flat_map(|area| area.iter())
            .collect();
        let is_shut_in =
            |&stone: &Point| (board.liberties(&board.chain(stone)) - pockets).is_empty();
        let points =
            (pockets | board.occupied().iter().filter(is_shut_in).collect()) - board.chain(stone);
        let is_enclosed = is_shut_in(&stone) && !has_doubtful_way_out(board, stone, pockets);
        EnclosedArea::of(points, PointSet::EMPTY).filter(|_| is_enclosed)
    }

    pub(super) fn of(inside: PointSet, outside: PointSet) -> Option<EnclosedArea> {
        let points: Vec<_> = (inside | outside).iter().map(Vertex::of).collect();
        (points.len() <= MOST_POINTS).then(|| EnclosedArea {
            points,
            outside,
            known: HashMap::new(),
            cycle: Fate::Unread,
        })
    }

    pub(super) fn moves(&self, board: &Board) -> impl Iterator<Item = Vertex> + use<> {
        let mut moves: Vec<_> =
            self.points.iter().copied().filter(|&it| board.cell(it) == Cell::Empty).collect();
        // Captures and the middles of eye spaces decide most fights.
        moves
            .sort_by_key(|&it| (!board.is_last_liberty(it), 4 - board.ring(it).sides(Cell::Empty)));
        moves.into_iter()
    }

    /// Reads as the count needs it: a chain is safe if the attack only goes round in circles, as
    /// in a double ko.
    pub(super) fn read_with_cycles(&mut self, reader: &mut Reader, board: &Board) -> Fate {
        self.cycle = Fate::Safe;
        loop {
            // A capture is always proved. Safety may rest on a cycle through a position that was
            // later found lost, so it holds only once a reading finds no new capture.
            self.known.retain(|_, fate| matches!(fate, Fate::Caught(_)));
            let captures = self.known.len();
            let fate = self.read(reader, board, 0);
            let found = self.known.values().filter(|fate| matches!(fate, Fate::Caught(_))).count();
            if fate != Fate::Safe || found == captures {
                return fate;
            }
        }
    }

    pub(super) fn read(&mut self, reader: &mut Reader, board: &Board, depth: u16) -> Fate {
        if let Some(fate) = reader.evident(board, depth) {
            return fate;
        }
        if self.is_beyond_harm(board, reader.target) {
            return Fate::Safe;
        }
        let cells = self.points.iter().fold(0, |cells, &it| cells << 2 | board.cell(it) as u128);
        let key = (cells, board.turn.mover, board.turn.ko.number(), reader.ko_winner);
        if let Some(&fate) = self.known.get(&key) {
            return fate;
        }
        self.known.insert(key, self.cycle);
        let is_attacking = board.turn.mover != reader.defender;
        let outside = self.outside;
        let is_open =
            move |it: &Vertex| is_attacking || it.point().is_none_or(|it| !outside.contains(it));
        let moves =
            self.moves(board).filter(is_open).chain((!is_attacking).then_some(Vertex::PASS));
        let fates = moves.filter_map(|vertex| {
            reader.after(board, vertex, |reader, next| self.read(reader, next, depth + 1))
        });
        let fate = match is_attacking {
            true => best_of(fates, true),
            // A defence that cycles must not stop the search for another that lives.
            false => {
                let mut is_unread = false;
                let fate = best_of(
                    fates.filter(|&it| {
                        is_unread |= it == Fate::Unread;
                        it != Fate::Unread
                    }),
                    false,
                );
                if is_unread { fate.max(Fate::Unread) } else { fate }
            }
        };
        match fate {
            Fate::Unread => self.known.remove(&key),
            _ => self.known.insert(key, fate),
        };
        fate
    }

    /// Whether the target has a liberty on the open board, or two eyes that it alone surrounds.
    fn is_beyond_harm(&self, board: &Board, target: Vertex) -> bool {
        let liberties = board.liberties::<24>(target);
        let is_wall = |it| {
            board.cell(it) == Cell::Border
                || board.cell(it) == board.cell(target) && board.head(it) == board.head(target)
        };
        liberties.iter().any(|liberty| !self.points.contains(liberty))
            || liberties.iter().filter(|it| it.neighbors().into_iter().all(is_wall)).count() >= 2
    }
}

/// Whether a chain that is short of liberties can connect to one that has a single liberty outside
/// the pockets. To connect is then no escape, although it leads to the open board.
fn has_doubtful_way_out(board: &go_core::Board, stone: Point, pockets: PointSet) -> bool {
    let liberties = board.liberties(&board.chain(stone));
    let beside = liberties.iter().flat_map(|it| board.size().neighbors(it));
    let mut friends = beside.filter(|&it| board.get(it) == board.get(stone));
    liberties.len() <= 3
        && friends.any(|it| (board.liberties(&board.chain(it)) - pockets).len() == 1)
}
