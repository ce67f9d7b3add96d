//! Where games start.

use fastrand::Rng;
use go_core::{Board, Color, Game, Handicap, PointSet, Position, Record, Rules, Size};

use super::untidy;

/// Where a game starts, who plays it, and how long it goes on.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Opening {
    /// A few moves from anywhere in a recorded game.
    Excerpt,
    /// The first part of a fairly careful game, while the winner is in doubt.
    Fight,
    /// From the end of a recorded game, which is often a resignation, until both pass.
    Ending,
    /// A whole game, with a handicap now and then.
    Whole,
    /// A whole game in which one player or both are beginners.
    Beginners,
}

impl Opening {
    /// What a seat plays from now on, and whether it does so on boards of odd sizes.
    pub(super) fn draw(frame: u8, rng: &mut Rng) -> (Opening, bool) {
        match (frame, rng.u8(..100)) {
            (19, 0..16) => (Opening::Excerpt, false),
            (19, 16..27) => (Opening::Ending, false),
            (19, 27..58) | (13, 0..34) | (9, 0..54) => (Opening::Fight, false),
            (19, 58..80) | (13, 34..66) | (9, 54..76) => (Opening::Whole, false),
            (19, 80..97) | (13, 66..87) | (9, 76..94) => (Opening::Beginners, false),
            _ => ([Opening::Fight, Opening::Whole, Opening::Beginners][rng.usize(..3)], true),
        }
    }

    pub(super) fn start(self, size: Size, records: &[Record], rng: &mut Rng) -> (Game, Handicap) {
        use Rules::{Aga, Basic, Chinese, Japanese, NewZealand};
        let rules = [Chinese, Chinese, Chinese, Japanese, Japanese, Japanese, Basic, Basic];
        let rules = [&rules[..], &[Aga, NewZealand]].concat()[rng.usize(..10)];
        let record = rng.choice(records).filter(|it| it.start().board().size() == size);
        if let (Opening::Excerpt | Opening::Ending, Some(record)) = (self, record) {
            let recorded = Game::from_record(record);
            let moves = recorded.moves().len();
            let moves = if self == Opening::Ending { moves } else { rng.usize(..=moves) };
            let strays = [0.0, 0.0, 0.0, 0.0, 0.02, 0.06][rng.usize(..6)];
            let game = untidy::with_stray_stones(&recorded, moves, rules, strays, rng);
            return (game, Handicap(recorded.start().board().occupied().len() as u16));
        }
        let odds = if self == Opening::Fight { 16 } else { 3 };
        let most = size.area() / if rng.u8(..3) == 0 { 9 } else { 20 };
        let stones = if rng.u8(..odds) == 0 { rng.u16(2..=9).min(most) } else { 0 };
        if stones < 2 {
            return (Game::new(Position::empty(size), rules), Handicap::NONE);
        }
        (Game::new(handicap_start(size, Handicap(stones), rng), rules), Handicap(stones))
    }

    pub(super) fn length(self, size: Size, rng: &mut Rng) -> u16 {
        match self {
            Opening::Excerpt => rng.u16(1..10),
            Opening::Fight => rng.u16(size.area() / 4..=size.area() * 2 / 3) + 4,
            Opening::Ending | Opening::Whole | Opening::Beginners => 2 * size.area(),
        }
    }
}

fn handicap_start(size: Size, handicap: Handicap, rng: &mut Rng) -> Position {
    let fixed = handicap.fixed_points(size).filter(|_| rng.u8(..6) > 0);
    let stones = fixed.unwrap_or_else(|| {
        let points = rng.choose_multiple(PointSet::all(size).iter(), handicap.stones().into());
        points.into_iter().collect()
    });
    let mut board = Board::empty(size);
    stones.iter().for_each(|point| board.set(point, Some(Color::Black)));
    Position::new(board, Color::White)
}
