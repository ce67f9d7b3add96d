//! Seeded games to measure with.

use go_core::{Action, Game, Point, Position, Record, Rules, Size, Terms};

/// A legal 19×19 game. Most moves answer the one before nearby, so that chains meet and are captured.
pub(crate) fn game(seed: u64, moves: usize) -> Game {
    let mut rng = fastrand::Rng::with_seed(seed);
    let mut game = Game::new(Position::empty(Size::FULL), Rules::Chinese);
    let mut last = Size::FULL.last_point();
    while game.moves().len() < moves {
        let mut attempt = |_| {
            let reach = if rng.u8(..10) == 0 { 18 } else { 2 };
            let mut near = |line: u8| rng.u8(line.saturating_sub(reach)..=(line + reach).min(18));
            let point = Point::new(near(last.column()), near(last.row()))?;
            game.play(Action::Place(point)).ok().map(|_| point)
        };
        match (0..1000).find_map(&mut attempt) {
            Some(point) => last = point,
            None => assert!(game.play(Action::Pass).is_ok()),
        }
    }
    game
}

pub(crate) fn record(game: &Game) -> Record {
    let mut terms = Terms::default();
    terms.size = Size::FULL;
    terms.rules = game.rules();
    (terms.names.black, terms.names.white) =
        ("Player with black".into(), "Player with white".into());
    let mut record = terms.record().expect("these are ordinary terms");
    for play in game.moves() {
        record.add(record.newest(), Some(play)).expect("the move is on the board");
    }
    record
}
