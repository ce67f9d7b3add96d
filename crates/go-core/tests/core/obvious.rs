//! The rules written as plainly as they can be, to hold the real board against.

use std::collections::{BTreeMap, BTreeSet};

use go_core::{
    Action, Color, Count, Details, Game, IllegalMove, Point, PointSet, Position, Rules, Size,
};
use proptest::{prelude::*, test_runner::RngSeed};

type Stones = BTreeMap<(i32, i32), Color>;

struct Obvious {
    width: i32,
    height: i32,
    superko: bool,
    history: Vec<Stones>,
}

impl Obvious {
    fn stones(&self) -> &Stones {
        self.history.last().unwrap()
    }

    /// The like points joined to `start`, and what borders them.
    fn spread(
        &self,
        stones: &Stones,
        start: (i32, i32),
    ) -> (BTreeSet<(i32, i32)>, BTreeSet<Option<Color>>) {
        let mut found = BTreeSet::from([start]);
        let mut border = BTreeSet::new();
        let mut open = vec![start];
        while let Some((x, y)) = open.pop() {
            for next in [(x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)] {
                if !(0..self.width).contains(&next.0) || !(0..self.height).contains(&next.1) {
                    continue;
                }
                if stones.get(&next) != stones.get(&start) {
                    border.insert(stones.get(&next).copied());
                } else if found.insert(next) {
                    open.push(next);
                }
            }
        }
        (found, border)
    }

    fn play(&mut self, at: Option<(i32, i32)>) -> Result<(), &'static str> {
        let color = if self.history.len() % 2 == 1 { Color::Black } else { Color::White };
        let mut stones = self.stones().clone();
        if let Some(at) = at {
            if stones.insert(at, color).is_some() {
                return Err("occupied");
            }
            let before = stones.clone();
            stones.retain(|&stone, owner| {
                *owner == color || self.spread(&before, stone).1.contains(&None)
            });
            if !self.spread(&stones, at).1.contains(&None) {
                return Err("suicide");
            }
            if self.history.iter().rev().nth(1) == Some(&stones) {
                return Err("ko");
            }
            if self.superko && self.history.contains(&stones) {
                return Err("superko");
            }
        }
        self.history.push(stones);
        Ok(())
    }

    fn area(&self, color: Color) -> u32 {
        let owns = |&at: &(i32, i32)| match self.stones().get(&at) {
            Some(&stone) => stone == color,
            None => self.spread(self.stones(), at).1 == BTreeSet::from([Some(color)]),
        };
        (0..self.width).flat_map(|x| (0..self.height).map(move |y| (x, y))).filter(owns).count()
            as u32
    }
}

fn cause(refusal: IllegalMove) -> &'static str {
    match refusal {
        IllegalMove::Occupied { .. } => "occupied",
        IllegalMove::Suicide { .. } => "suicide",
        IllegalMove::Ko { .. } => "ko",
        IllegalMove::Superko { .. } => "superko",
        _ => "other",
    }
}

fn sides() -> impl Strategy<Value = (u8, u8)> {
    prop_oneof![6 => (2..=4u8, 2..=4u8), 2 => (5..=9u8, 2..=7u8), 1 => Just((25, 2)), 1 => Just((2, 25)), 1 => Just((25, 25))]
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 200, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn the_board_agrees_with_the_obvious_one(
        (width, height) in sides(),
        superko: bool,
        attempts in prop::collection::vec((any::<u8>(), any::<u8>(), 0..25), 0..200),
    ) {
        let size = Size::new(width, height).unwrap();
        let mut game = Game::new(Position::empty(size), if superko { Rules::Chinese } else { Rules::Basic });
        let mut obvious = Obvious { width: width.into(), height: height.into(), superko, history: vec![Stones::new()] };
        let pair = |point: Point| (i32::from(point.column()), i32::from(point.row()));
        for (column, row, kind) in attempts {
            let action = match kind {
                0 if game.undo().is_some() => {
                    obvious.history.pop();
                    continue;
                }
                0 | 1 => Action::Pass,
                _ => Action::Place(size.point(column % width, row % height).unwrap()),
            };
            prop_assert_eq!(game.play(action).map(drop).map_err(cause), obvious.play(action.point().map(pair)));
            let board = game.position().board();
            let stones: Stones = board.occupied().iter().map(|point| (pair(point), board.get(point).unwrap())).collect();
            prop_assert_eq!(&stones, obvious.stones());
        }
        if size.area() < 100 {
            let count = Count::new(game.position().board(), PointSet::EMPTY, &Details::default());
            for color in Color::BOTH {
                prop_assert_eq!(count.tally(color).stones + count.tally(color).points, obvious.area(color));
            }
        }
    }
}
