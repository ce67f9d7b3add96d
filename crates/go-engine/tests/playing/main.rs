//! The engine as a player and as a judge, with fixed playouts on one thread.

mod with_network;

use std::num::NonZeroUsize;

use go_core::*;
use go_engine::{Engine, Level, Settings};

fn engine(level: Level, seed: u64) -> Engine {
    let mut settings = Settings::at(level);
    settings.time = None;
    settings.threads = NonZeroUsize::MIN;
    settings.seed = seed;
    settings.playouts = settings.playouts.or(Some(400));
    Engine::new(settings)
}

fn position(rows: &str, to_move: Color) -> Request {
    let board = rows.replace(' ', "\n").parse().unwrap();
    Request::new(Game::new(Position::new(board, to_move), Rules::Basic), Details::default())
}

fn points(names: &str) -> PointSet {
    names.split_whitespace().map(|name| name.parse::<Point>().unwrap()).collect()
}

/// Plays until two passes or a resignation.
fn play_out(mut game: Game, players: &mut ByColor<Engine>) -> (Game, bool) {
    while game.trailing_passes() < 2 {
        assert!(game.moves().len() < 6 * usize::from(game.start().board().size().area()) + 20);
        let request = Request::new(game.clone(), Details::default());
        match players[game.position().to_move()].choose(&request).unwrap() {
            Reply::Act(action) => assert!(game.is_new(action) && game.play(action).is_ok()),
            _ => return (game, true),
        }
    }
    (game, false)
}

#[test]
fn every_level_finishes_any_board_with_closed_borders_and_the_lower_ones_never_resign() {
    for (seed, size) in ["2", "3x2", "5", "7", "9", "13x3"].into_iter().enumerate() {
        for &level in &Level::ALL[..4] {
            let mut players =
                ByColor { black: engine(level, seed as u64), white: engine(Level::Three, 9) };
            let (game, has_resigned) = play_out(
                Game::new(Position::empty(size.parse().unwrap()), Rules::Basic),
                &mut players,
            );
            assert!(!has_resigned || level == Level::Four);
            let dead =
                players.black.dead_stones(&Request::new(game.clone(), Details::default())).unwrap();
            let board = game.position().board();
            let is_counted = !has_resigned && seed > 1;
            let count = Count::new(board, dead, &Details::default());
            assert!(
                !is_counted || (count.open_regions() | count.unfilled()).is_empty(),
                "level {level}:\n{board}"
            );
        }
    }
}

#[test]
fn a_seed_repeats_a_game() {
    let moves = |seed| {
        let mut players =
            ByColor { black: engine(Level::Three, seed), white: engine(Level::One, seed) };
        play_out(Game::new(Position::empty("7".parse().unwrap()), Rules::Chinese), &mut players)
            .0
            .moves()
            .collect::<Vec<_>>()
    };
    assert!(moves(1) == moves(1) && moves(1) != moves(2));
}

const SETTLED: &str = "..XO.. ..XO.. O.XO.. ..XO.X ..XO.. ..XO.. ..XO..";

#[test]
fn a_settled_board_is_passed_and_a_disputed_one_is_cleared() {
    for &level in Level::ALL {
        let mut request = position(SETTLED, Color::White);
        assert_eq!(
            engine(level, 1).choose(&request).unwrap(),
            Reply::Act(Action::Pass),
            "level {level}"
        );
        request.captures_dead_stones = true;
        let mut player = engine(level, 1);
        while let Reply::Act(action @ Action::Place(_)) = player.choose(&request).unwrap() {
            request.game.play(action).and_then(|_| request.game.play(Action::Pass)).unwrap();
        }
        assert_eq!(request.game.position().captures(Color::White), 1, "level {level}");
    }
}

#[test]
fn a_neutral_point_that_needs_a_move_first_gets_it() {
    for (color, first) in [(Color::Black, "e1"), (Color::White, "g3")] {
        let request = position("..XXO.. ..XOO.. ..XO... ..XOOO. ...XOX. ...XXOO .....X.", color);
        let reply = engine(Level::Two, 1).choose(&request).unwrap();
        assert_eq!(reply, Reply::Act(Action::Place(first.parse().unwrap())));
    }
}

#[test]
fn full_strength_kills_at_the_vital_point_and_sees_that_it_has() {
    let rows =
        "....XO... ....XO... ....XO... ....XO... ....XO... XXXXXO... OOOOXO... ...OXO... OOOOXO...";
    let judgement = engine(Level::Five, 1).judge(&position(rows, Color::Black)).unwrap();
    assert_eq!(judgement.candidates[0].action(), Action::Place("b2".parse().unwrap()));
    let blacks = judgement
        .ownership
        .iter()
        .filter(|&(_, owner, share)| owner == Color::Black && share > 0.5);
    assert!((points("a3 d1") - blacks.map(|it| it.0).collect::<PointSet>()).is_empty());
    assert!(judgement.lead > Score::ZERO);
}

#[test]
fn the_dead_stones_of_awkward_endings() {
    for (rows, dead) in [
        (SETTLED, "a5 f4"),
        // A seki without eyes, and one with an eye each.
        ("......... ......... XXXXXXXX. OOOOOOXX. .XXX.OX..", ""),
        ("..XO..O.. ..XO..O.. ..XO..O.. ..XO..O.. XXXOOOO.. OOOXXXO.. .O.X.XO..", ""),
        // One eye is not enough, however large.
        ("....... XXXXX.. OOOOX.. .X.OX.. OOOOX..", "a1 b1 c1 d1 d2 a3 b3 c3 d3"),
        // A large eye that can be filled up to a dead shape, with liberties outside it.
        (
            ".....XO.. .....XO.. .....XO.. .....XO.. XXXX.XO.. OOOX.XO.. X.OX.XO.. XXOX.XO.. X.O..XO..",
            "a4 b4 c4 c3 c2 c1",
        ),
        // The second eye is still to be made, on the open edge.
        ("........... ........... .XXXXXXXXX. .XXXXOOOXX. .XOOOO.OX.. .....OOOX..", ""),
        // An eye that looks false only because of stones that are dead.
        ("....... OOOOO.. XXXXO.. .OOXO.. X.XXO.. .XXOO.. XXOO...", "b4 c4"),
    ] {
        let found = engine(Level::Five, 1).dead_stones(&position(rows, Color::Black)).unwrap();
        assert_eq!(found, points(dead), "\n{}", rows.replace(' ', "\n"));
    }
}

#[test]
fn a_search_with_no_limit_ends_when_it_is_cancelled() {
    let mut settings = Settings::at(Level::Five);
    settings.time = None;
    let request = position(SETTLED, Color::Black);
    request.cancellation.cancel();
    assert!(Engine::new(settings).choose(&request).is_ok());
}

/// Someone who has just learned the rules: captures and runs from atari when they can, otherwise
/// plays at random next to their own stones, and passes when the opponent does.
fn novice(game: &Game, rng: &mut fastrand::Rng) -> Action {
    let board = game.position().board();
    let color = game.position().to_move();
    let liberties = |board: &Board, point| board.liberties(&board.chain(point)).len();
    let own = Count::new(board, PointSet::EMPTY, &Details::default()).surrounded(color);
    let appeal = |point: Point| {
        let mut after = game.clone();
        let captured =
            after.play(Action::Place(point)).ok().filter(|_| game.is_new(Action::Place(point)))?;
        let friends = || board.size().neighbors(point).filter(|&it| board.get(it) == Some(color));
        let is_filling = own.contains(point) && game.moves().len() > 2;
        match liberties(after.position().board(), point) {
            _ if !captured.is_empty() => Some(3),
            left if left < 2 || is_filling => None,
            _ if friends().any(|it| liberties(board, it) == 1) => Some(2),
            _ => Some(u8::from(friends().count() == 1)),
        }
    };
    let rated =
        board.vacant().iter().filter_map(|point| Some((appeal(point)?, rng.u32(..), point)));
    rated
        .max()
        .filter(|_| game.trailing_passes() == 0)
        .map_or(Action::Pass, |it| Action::Place(it.2))
}

#[test]
fn level_one_mostly_loses_to_a_novice_and_level_two_does_not() {
    let wins = |level| {
        let is_won = |&seed: &u64| {
            let mut engine = engine(level, seed);
            let mut rng = fastrand::Rng::with_seed(seed);
            let mut request = Request::new(
                Game::new(Position::empty(Size::SMALL), Rules::Basic),
                Details::default(),
            );
            while request.game.trailing_passes() < 2 {
                let action = match request.game.position().to_move() {
                    Color::Black => novice(&request.game, &mut rng),
                    Color::White => match engine.choose(&request).unwrap() {
                        Reply::Act(action) => action,
                        _ => unreachable!("these levels never resign"),
                    },
                };
                request.game.play(action).unwrap();
            }
            let dead = engine.dead_stones(&request).unwrap();
            matches!(
                Count::new(request.game.position().board(), dead, &request.details).outcome(),
                Outcome::Win(Color::Black, _)
            )
        };
        (0..12).filter(is_won).count()
    };
    let against_one = wins(Level::One);
    let against_two = wins(Level::Two);
    assert!(
        against_one >= 9 && against_two <= 3,
        "the novice won {against_one} and {against_two} of 12"
    );
}

#[test]
fn in_capture_go_each_level_takes_a_capture_and_the_top_one_beats_the_first() {
    let mut request = position(".X... XO... .X... ..... .....", Color::Black);
    request.game = Game::new(request.game.position().clone(), Rules::Capture);
    for &level in Level::ALL {
        assert_eq!(
            engine(level, 1).choose(&request).unwrap(),
            Reply::Act(Action::Place("c4".parse().unwrap()))
        );
    }
    let winner = |seed| {
        let mut players =
            ByColor { black: engine(Level::One, seed), white: engine(Level::Five, seed) };
        let mut request = Request::new(
            Game::new(Position::empty(Size::SMALL), Rules::Capture),
            Details::default(),
        );
        while request.game.first_captor().is_none() && request.game.trailing_passes() < 2 {
            let reply = players[request.game.position().to_move()].choose(&request).unwrap();
            let Reply::Act(action) = reply else { panic!("it resigned") };
            request.game.play(action).unwrap();
        }
        request.game.first_captor()
    };
    assert_eq!([1, 2, 3, 4].map(winner), [Some(Color::White); 4]);
}
