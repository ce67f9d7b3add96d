use go_core::*;

use crate::{action, points};

const FINISHED: &str = ". X X X O O O . O
                        X X . X X O O O O
                        X X X X O O . O O
                        X X . X X O O O O
                        X X X X X X O . O
                        . X X X X O O O O
                        O X X X O O O O .
                        . . X X X O O O X
                        X X X X X O O . .";

fn count(board: &str, dead: &str) -> Count {
    Count::new(&board.parse().unwrap(), points(dead), &Details::default())
}

fn column(count: &Count, color: Color) -> (u32, u32) {
    (count.tally(color).stones, count.tally(color).points)
}

#[test]
fn dead_stones_leave_and_each_side_counts_its_area() {
    let count = count(FINISHED, "a3 j2");
    assert_eq!((column(&count, Color::Black), column(&count, Color::White)), ((36, 7), (31, 7)));
    assert_eq!(count.outcome().to_string(), "B+5");
    assert!(count.neutral().is_empty());
}

#[test]
fn a_stone_left_alive_makes_its_surroundings_neutral() {
    let count = count(FINISHED, "a3");
    assert_eq!(count.outcome().to_string(), "B+10");
    assert_eq!(count.unfilled(), points("h1 j1 j3"));
}

#[test]
fn in_a_seki_eyes_count_and_the_shared_point_does_not() {
    let count = count(". X . O .\nX X X O O", "");
    assert_eq!((column(&count, Color::Black), column(&count, Color::White)), ((4, 1), (3, 1)));
    assert_eq!(count.neutral(), points("c2"));
    assert!(count.unfilled().is_empty() && count.open_regions().is_empty());
}

#[test]
fn a_gap_in_a_border_is_told_from_a_neutral_point() {
    let closed = count(". . X . O . .\n. . X X O . .\n. . X O O . .", "");
    assert_eq!((closed.unfilled(), closed.open_regions()), (points("d3"), points("")));
    let open = count(". . . O . . .\n. . X O . . .\n. . X O . . .", "");
    assert_eq!(
        (open.unfilled(), open.open_regions()),
        (points(""), points("a1 a2 a3 b1 b2 b3 c3"))
    );
    assert_eq!(open.open_borders(), points("c3"));
}

#[test]
fn an_empty_board_is_a_draw() {
    assert_eq!(count(". .\n. .", "").outcome().to_string(), "Draw");
}

#[test]
fn white_is_compensated_for_handicap_stones() {
    for (handicap, result) in [(2, "B+78.5"), (1, "W+0.5")] {
        let mut terms = Terms::default();
        terms.rules = Rules::Chinese;
        terms.handicap = Handicap(handicap);
        let record = terms.record().unwrap();
        let count = Count::new(record.start().board(), points(""), record.details());
        assert_eq!(count.outcome().to_string(), result);
    }
}

#[test]
fn a_record_keeps_dead_stones_even_in_a_neutral_region() {
    let board: Board = "X . O . O\nX . . . O".parse().unwrap();
    let count = Count::new(&board, points("c2"), &Details::default());
    let mut record = Record::new(board.size());
    assert_eq!(record[NodeId::ROOT].dead_stones(&board), None);
    record.annotate(NodeId::ROOT, Note::Territory(Some(Box::new(count.territory())))).unwrap();
    assert_eq!(record[NodeId::ROOT].dead_stones(&board), Some(points("c2")));
}

fn by_territory(board: &str, moves: &str, dead: &str) -> Count {
    let mut game = Game::new(Position::new(board.parse().unwrap(), Color::Black), Rules::Japanese);
    moves.split_whitespace().for_each(|word| _ = game.play(action(word)).unwrap());
    Count::under(Rules::Japanese, game.position(), points(dead), &Details::default())
}

#[test]
fn territory_is_surrounded_points_and_prisoners_so_a_needless_capture_costs() {
    let totals = |count: Count| Color::BOTH.map(|it| count.tally(it).total().to_string());
    assert_eq!(totals(by_territory(FINISHED, "", "a3 j2")), ["8", "8"]);
    assert_eq!(totals(by_territory(FINISHED, "a4 pass a2", "j2")), ["6", "8"]);
}

#[test]
fn the_eyes_of_a_seki_are_no_territory() {
    let count = by_territory(". X . O .\nX X X O O", "", "");
    assert_eq!(count.seki_eyes(), points("a2 e2"));
    assert_eq!(Color::BOTH.map(|it| count.tally(it).points), [0, 0]);
}

#[test]
fn a_neutral_point_that_was_left_unfilled_makes_no_seki() {
    let count = by_territory(". . X . O . .\n. . X X O . .\n. . X O O . .", "", "");
    assert!(count.seki_eyes().is_empty() && count.unfilled().is_empty());
    assert_eq!(Color::BOTH.map(|it| count.tally(it).points), [6, 6]);
}

#[test]
fn a_false_eye_that_must_be_filled_after_the_neutral_points_is_no_territory() {
    let board = ". . X O O . . .
                 . . X O O . . .
                 . . X O O O . .
                 X X . X . O . .";
    let count = by_territory(board, "", "");
    assert_eq!((count.forced_connections(), count.tally(Color::Black).points), (points("c1"), 6));
    assert_eq!(by_territory(board, "c1 e1", "").outcome(), count.outcome());
}
