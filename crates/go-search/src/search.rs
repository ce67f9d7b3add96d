//! Goes through each game once, keeping count of how many points differ from the pattern under each
//! symmetry. It leaves the game as soon as stones that are never captured have spoiled them all.

use std::{cmp::Reverse, collections::BTreeMap};

use go_core::{Action, Color, Move, MoveNumber, Point, PointSet, Position, Size};

use crate::{Index, change::Change, index::Indexed, symmetry::Symmetry};

/// A number for each symmetry.
type Counts = [i16; Symmetry::COUNT];
/// A bit for each.
type Mask = u16;

/// A search for the stones in one region of a position, and what it has found so far.
#[derive(Debug)]
pub struct Search {
    position: Position,
    /// For the position's board, and for the same on its side if that is another.
    tables: Vec<Table>,
    /// Those under which the region looks as it did, and so makes several moves the same.
    own_symmetries: Vec<Symmetry>,
    tally: BTreeMap<(Point, bool), Continuation>,
}

/// A game that had the position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Hit {
    /// Its place in its [`Index`], from 0.
    pub game: usize,
    /// The first move after which it did.
    pub after: MoveNumber,
}

/// A move that was the next in the region.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Continuation {
    /// The move, as it would be in the position that is searched for.
    pub play: Move,
    /// How many games had it.
    pub games: usize,
    /// How many of those its player won.
    pub won: usize,
}

/// What each stone does to the pattern on boards of one size.
#[derive(Debug)]
struct Table {
    size: Size,
    symmetries: Vec<Symmetry>,
    differences_at_start: Counts,
    stones: Box<[Effect; Change::STONES]>,
}

#[derive(Clone, Copy, Debug, Default)]
struct Effect {
    differences: Counts,
    /// Where it lies in the region, and where it should not.
    is_inside: Mask,
    is_wrong: Mask,
}

impl Search {
    /// A search that has found nothing yet. A region with no points is found nowhere.
    pub fn new(position: &Position, region: PointSet) -> Search {
        let board = position.board();
        let region = region & PointSet::all(board.size());
        let mut sizes: Vec<Size> = Vec::new();
        for size in Symmetry::all().map(|it| it.size(board.size())) {
            if !sizes.contains(&size) && !region.is_empty() {
                sizes.push(size);
            }
        }
        let changes_nothing = |symmetry: &Symmetry| {
            symmetry.size(board.size()) == board.size()
                && region.iter().all(|point| {
                    let image = symmetry.point(point, board.size());
                    region.contains(image)
                        && board.get(image) == board.get(point).map(|it| symmetry.color(it))
                })
        };
        Search {
            position: position.clone(),
            tables: sizes.into_iter().map(|it| Table::new(position, region, it)).collect(),
            own_symmetries: Symmetry::all().filter(changes_nothing).collect(),
            tally: BTreeMap::new(),
        }
    }

    /// Finds the games of an index that had the position, and adds what they played next to the
    /// [continuations](Search::continuations).
    pub fn scan(&mut self, index: &Index) -> Vec<Hit> {
        let mut hits = Vec::new();
        let mut followers = Vec::new();
        let mut played = Vec::new();
        for (number, game) in index.games().enumerate() {
            let Some(table) = self.tables.iter().find(|it| Some(it.size) == game.size) else {
                continue;
            };
            let Some(after) = table.walk(&game, &mut followers) else { continue };
            hits.push(Hit { game: number, after });
            for (symmetry, change) in followers.drain(..) {
                let Some(point) = change.point() else { continue };
                let back = symmetry.inverse();
                let play =
                    self.usual_form(back.color(change.color()), back.point(point, table.size));
                played.push((play, game.winner == Some(change.color())));
            }
            // A game counts once for a move, however many corners had it, and for whoever played it first.
            played.sort_by_key(|&((color, point), _)| (point, color == Color::Black));
            played.dedup_by_key(|it| it.0);
            for ((color, point), won) in played.drain(..) {
                let play = Move { color, action: Action::Place(point) };
                let none = Continuation { play, games: 0, won: 0 };
                let sum = self.tally.entry((point, color == Color::Black)).or_insert(none);
                sum.games += 1;
                sum.won += usize::from(won);
            }
        }
        hits
    }

    /// What was played next, the commonest first.
    pub fn continuations(&self) -> Vec<Continuation> {
        let mut all: Vec<Continuation> = self.tally.values().copied().collect();
        all.sort_by_key(|it| Reverse((it.games, it.won)));
        all
    }

    /// Of the moves that are the same as this, the one of the side to move that is furthest to the upper right.
    fn usual_form(&self, color: Color, point: Point) -> (Color, Point) {
        let size = self.position.board().size();
        let forms = self.own_symmetries.iter().map(|it| (it.color(color), it.point(point, size)));
        let order = |it: &(Color, Point)| (it.0 == self.position.to_move(), it.1);
        forms.max_by_key(order).unwrap_or((color, point))
    }
}

impl Table {
    fn new(position: &Position, region: PointSet, size: Size) -> Table {
        let board = position.board();
        let symmetries: Vec<_> =
            Symmetry::all().filter(|it| it.size(board.size()) == size).collect();
        let mut stones = Box::new([Effect::default(); Change::STONES]);
        // A count that no symmetry uses never falls to zero.
        let mut differences_at_start = [1; Symmetry::COUNT];
        for (lane, symmetry) in symmetries.iter().enumerate() {
            differences_at_start[lane] = (board.occupied() & region).len() as i16;
            for (point, color) in region.iter().flat_map(|it| Color::BOTH.map(|color| (it, color)))
            {
                let image = symmetry.point(point, board.size());
                let effect =
                    &mut stones[Change::putting(symmetry.color(color), Some(image)).stone()];
                let is_wanted = board.get(point) == Some(color);
                effect.differences[lane] =
                    i16::from(board.get(point).is_none()) - i16::from(is_wanted);
                effect.is_inside |= 1 << lane;
                effect.is_wrong |= Mask::from(!is_wanted) << lane;
            }
        }
        Table { size, symmetries, differences_at_start, stones }
    }

    /// When the game first had the position. Each move that followed it in the region goes into `followers`.
    fn walk(
        &self,
        game: &Indexed<'_>,
        followers: &mut Vec<(Symmetry, Change)>,
    ) -> Option<MoveNumber> {
        let mut differences = self.differences_at_start;
        let mut is_possible = Mask::MAX >> (Symmetry::COUNT - self.symmetries.len());
        let mut first = None;
        let mut moves = MoveNumber::START;
        for change in game.changes() {
            let effect = &self.stones[change.stone()];
            let matters = first.is_none() || effect.is_inside != 0;
            if change.is_move() && matters && differences.contains(&0) {
                first.get_or_insert(moves);
                for (lane, &symmetry) in self.symmetries.iter().enumerate() {
                    if differences[lane] == 0 && effect.is_inside & (1 << lane) != 0 {
                        followers.push((symmetry, change));
                    }
                }
            }
            moves.0 += usize::from(change.is_move());
            let sign = if change.takes() { -1 } else { 1 };
            for (count, difference) in differences.iter_mut().zip(effect.differences) {
                *count = count.wrapping_add(sign * difference);
            }
            if change.lasts() {
                is_possible &= !effect.is_wrong;
                if is_possible == 0 {
                    return first;
                }
            }
        }
        first.or(differences.contains(&0).then_some(moves))
    }
}
