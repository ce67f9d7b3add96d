//! Fights whose outcome is in every book.

use go_core::*;
use go_engine::Fight;

/// Who wins the fight over the chain on B2, with Black to move and with White.
fn winners(rows: &str) -> [Option<Color>; 2] {
    let rows = ["........."; 9].into_iter().chain(rows.split(' ')).skip(rows.split(' ').count());
    let board: Board = rows.map(|row| format!("{row:.<9}\n")).collect::<String>().parse().unwrap();
    let mut fight = Fight::over(&board, "b2".parse().unwrap()).unwrap();
    Color::BOTH
        .map(|first| fight.winner(&Game::new(Position::new(board.clone(), first), Rules::Basic)))
}

#[test]
fn eye_shapes_live_and_die_as_they_should() {
    let black = Some(Color::Black);
    let white = Some(Color::White);
    for (name, rows, expected) in [
        ("two in a row", "XXXXXX XOOOOX XO..OX", [black, black]),
        ("three in a row", "XXXXXXX XOOOOOX XO...OX", [black, white]),
        ("four in a row", "XXXXXXXX XOOOOOOX XO....OX", [white, white]),
        ("four in a square", "XXXXXX XOOOOX XO..OX XO..OX", [black, black]),
        ("a seki", "XXXXXXX OOOOOOX .XXX.OX", [white, white]),
        ("a ko for the second eye", "XXXXX OOO.X .O.OX", [None, white]),
    ] {
        assert_eq!(winners(rows), expected, "{name}");
    }
}

#[test]
fn in_the_open_a_stone_is_caught_by_a_ladder_or_a_net_or_gets_away() {
    let black = Some(Color::Black);
    let white = Some(Color::White);
    assert_eq!(winners(".X XO. X.X"), [black, white]);
    assert_eq!(winners("..O. XO.. .X"), [white, white]);
}

#[test]
fn to_connect_to_a_weak_stone_on_the_open_board_is_no_escape() {
    assert_eq!(winners("XXXXXO XOOOXOO X...O"), [Some(Color::Black), Some(Color::White)]);
}
