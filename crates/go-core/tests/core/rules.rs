use go_core::{
    Action, Color, Game, Handicap, IllegalMove, MoveNumber, Placement, Position, Rules, Size,
    Terms, TermsError,
};

use crate::{action, point, points};

const KO: &str = ". O X . . .
                  . O X . O .
                  . O X O O .
                  . X O . O .";

fn game(board: &str, to_move: Color, rules: Rules, moves: &str) -> Game {
    played(Game::new(Position::new(board.parse().unwrap(), to_move), rules), moves)
}

fn on_nine(rules: Rules, moves: &str) -> Game {
    played(Game::new(Position::empty(Size::SMALL), rules), moves)
}

fn played(mut game: Game, moves: &str) -> Game {
    for word in moves.split_whitespace() {
        game.play(action(word)).unwrap_or_else(|refusal| panic!("{refusal}"));
    }
    game
}

#[test]
fn three_in_a_row_have_eight_liberties_and_the_eighth_captures() {
    let mut game = on_nine(Rules::Basic, "d5 pass e5 pass f5");
    for (filled, word) in "c5 d6 e6 f6 d4 e4 f4".split(' ').enumerate() {
        let board = game.position().board();
        assert_eq!(board.liberties(&board.chain(point("e5"))).len(), 8 - filled as u32);
        game = played(game, &format!("{word} pass"));
    }
    assert_eq!(game.play(action("g5")), Ok(points("d5 e5 f5")));
    assert_eq!(game.position().captures(Color::White), 3);
}

#[test]
fn a_shared_liberty_counts_once() {
    let board: go_core::Board = "X X .\nX . .\n. . .".parse().unwrap();
    assert_eq!(board.liberties(&board.chain(point("a3"))), points("a1 b2 c3"));
}

#[test]
fn a_refusal_says_why_and_where() {
    let game = game("X . O\nX O .\nO . .", Color::Black, Rules::Basic, "");
    let size = Size::new(3, 3).unwrap();
    for (word, refusal) in [
        ("d1", IllegalMove::OffBoard { point: point("d1"), size }),
        ("a3", IllegalMove::Occupied { point: point("a3") }),
        ("b3", IllegalMove::Suicide { point: point("b3"), chain: points("a2 a3 b3") }),
    ] {
        assert_eq!(game.check(action(word)), Err(refusal));
    }
}

#[test]
fn captures_are_resolved_before_suicide() {
    let mut game = game(". O X\nO X .\nX . .", Color::Black, Rules::Basic, "");
    assert_eq!(game.play(action("a3")), Ok(points("a2 b3")));
}

#[test]
fn a_ko_may_not_be_retaken_at_once() {
    for rules in [Rules::Basic, Rules::Chinese] {
        let mut game = game(KO, Color::Black, rules, "");
        assert_eq!(game.play(action("d1")), Ok(points("c1")));
        assert_eq!(
            game.play(action("c1")),
            Err(IllegalMove::Ko { point: point("c1"), target: points("d1") })
        );
        assert_eq!(played(game.clone(), "pass").play(action("c1")), Ok(points("")));
        assert_eq!(played(game, "f4 d4").play(action("c1")), Ok(points("d1")));
    }
}

#[test]
fn extending_instead_of_taking_the_ko_loses_the_corner() {
    assert_eq!(game(KO, Color::Black, Rules::Basic, "a1").play(action("a2")), Ok(points("a1 b1")));
}

#[test]
fn two_passes_lift_a_ko_under_basic_rules_only() {
    assert!(game(KO, Color::Black, Rules::Basic, "d1 pass pass").check(action("c1")).is_ok());
    assert_eq!(
        game(KO, Color::Black, Rules::Chinese, "d1 pass pass").check(action("c1")),
        Err(IllegalMove::Superko { point: point("c1"), repeats: MoveNumber::START })
    );
}

#[test]
fn sending_two_and_returning_one_is_superko() {
    let moves = "b1 a2 c2 b2 d1 j9 a1 c1";
    assert!(on_nine(Rules::Basic, moves).check(action("b1")).is_ok());
    assert_eq!(
        on_nine(Rules::Chinese, moves).check(action("b1")),
        Err(IllegalMove::Superko { point: point("b1"), repeats: MoveNumber(6) })
    );
}

#[test]
fn legal_moves_leave_out_a_ko_and_a_superko() {
    let allows_c1 = |game: Game| game.legal_moves().any(|legal| legal == action("c1"));
    assert!(!allows_c1(game(KO, Color::Black, Rules::Basic, "d1")));
    assert!(allows_c1(game(KO, Color::Black, Rules::Basic, "d1 pass pass")));
    assert!(!allows_c1(game(KO, Color::Black, Rules::Chinese, "d1 pass pass")));
}

#[test]
fn legal_moves_are_those_that_check_accepts_with_the_pass_last() {
    let size = Size::new(4, 3).unwrap();
    let mut rng = fastrand::Rng::with_seed(1);
    for rules in [Rules::Basic, Rules::Chinese, Rules::Capture] {
        let mut game = Game::new(Position::empty(size), rules);
        for _ in 0..300 {
            let stones = go_core::PointSet::all(size).iter().map(Action::Place);
            let accepted: Vec<Action> =
                stones.chain([Action::Pass]).filter(|&it| game.check(it).is_ok()).collect();
            assert_eq!(game.legal_moves().collect::<Vec<_>>(), accepted);
            game.play(accepted[rng.usize(..accepted.len())]).unwrap();
        }
    }
}

#[test]
fn not_gives_the_opponent() {
    assert_eq!(!Color::Black, Color::White);
    assert_eq!(!Color::White, Color::Black);
}

#[test]
fn an_undone_move_leaves_the_ko_history() {
    let mut game = game(KO, Color::Black, Rules::Chinese, "d1");
    assert_eq!(game.undo().unwrap().to_string(), "B D1");
    assert_eq!(game.play(action("d1")), Ok(points("c1")));
}

#[test]
fn a_cycle_is_a_position_made_for_the_third_time() {
    let cycle = "a1 c1 b1 pass";
    let mut game = on_nine(Rules::Basic, &format!("b1 a2 c2 b2 d1 j9 {cycle}"));
    assert!(!game.is_in_cycle(), "a pass repeats nothing");
    game = played(game, "a1 c1");
    assert!(!game.is_in_cycle());
    assert!(played(game, "b1").is_in_cycle());
}

#[test]
fn fixed_handicaps_follow_the_go_text_protocol() {
    for (size, handicap, expected) in [
        ("19", 1, Some("")),
        ("19", 2, Some("d4 q16")),
        ("19", 3, Some("d4 q16 d16")),
        ("19", 5, Some("d4 q16 d16 q4 k10")),
        ("19", 6, Some("d4 q16 d16 q4 d10 q10")),
        ("19", 7, Some("d4 q16 d16 q4 d10 q10 k10")),
        ("19", 8, Some("d4 q16 d16 q4 d10 q10 k4 k16")),
        ("19", 9, Some("d4 q16 d16 q4 d10 q10 k4 k16 k10")),
        ("19", 10, None),
        ("13", 2, Some("d4 k10")),
        ("12", 4, Some("c3 k10 c10 k3")),
        ("12", 5, None),
        ("9", 5, Some("c3 g7 c7 g3 e5")),
        ("7", 4, Some("c3 e5 c5 e3")),
        ("7", 5, None),
        ("6", 2, None),
        ("9x13", 2, None),
    ] {
        assert_eq!(
            Handicap(handicap).fixed_points(size.parse().unwrap()),
            expected.map(points),
            "{handicap} on {size}"
        );
    }
}

#[test]
fn terms_decide_komi_and_the_first_move() {
    for (rules, handicap, komi, first) in [
        (Rules::Basic, 0, "0", Color::Black),
        (Rules::Basic, 3, "0", Color::White),
        (Rules::Chinese, 0, "7.5", Color::Black),
        (Rules::Chinese, 1, "0.5", Color::Black),
        (Rules::Chinese, 2, "0.5", Color::White),
    ] {
        let mut terms = Terms::default();
        terms.rules = rules;
        terms.handicap = Handicap(handicap);
        let record = terms.record().unwrap();
        assert_eq!(record.details().komi().unwrap().to_string(), komi);
        assert_eq!(record.start().to_move(), first);
        assert_eq!(Terms::of(&record), terms);
    }
}

#[test]
fn terms_out_of_range_are_refused() {
    let mut terms = Terms::default();
    for komi in ["150.5", "-151", "6.25"] {
        terms.komi = Some(komi.parse().unwrap());
        assert_eq!(terms.record(), Err(TermsError::Komi));
    }
    terms.komi = None;
    terms.handicap = Handicap(10);
    assert_eq!(terms.record().unwrap_err().to_string(), "the handicap on 9×9 runs from 0 to 9");
    terms.placement = Placement::Free;
    assert!(terms.record().is_ok());
    terms.handicap = Handicap(81);
    assert_eq!(terms.record().unwrap_err().to_string(), "the handicap on 9×9 runs from 0 to 80");
}

#[test]
fn situational_superko_also_asks_whose_turn_it_was() {
    for rules in [Rules::Aga, Rules::NewZealand] {
        assert!(on_nine(rules, "b1 a2 c2 b2 d1 j9 a1 c1").check(action("b1")).is_ok());
        assert_eq!(
            game(KO, Color::Black, rules, "d1 pass pass").check(action("c1")),
            Err(IllegalMove::Superko { point: point("c1"), repeats: MoveNumber::START })
        );
    }
    assert!(game(KO, Color::Black, Rules::Japanese, "d1 pass pass").check(action("c1")).is_ok());
}

#[test]
fn only_new_zealand_rules_let_a_chain_fill_its_last_liberty() {
    for &rules in Rules::ALL {
        let mut game = game("X . O\nX O .\nO . .", Color::Black, rules, "");
        assert_eq!(game.play(action("b3")).is_ok(), rules == Rules::NewZealand, "{rules}");
        let lost = if rules == Rules::NewZealand { 3 } else { 0 };
        assert_eq!(game.position().captures(Color::White), lost);
        game.undo();
        assert_eq!(game.position().board().stones(Color::Black), points("a2 a3"));
    }
}

#[test]
fn each_set_of_rules_has_its_name_its_komi_and_its_compensation() {
    let row = |rules: &Rules| {
        assert_eq!(rules.name().parse(), Ok(*rules));
        let komi = rules.default_komi(Handicap::NONE);
        format!("{rules} {komi} {}", rules.compensation(Handicap(4)))
    };
    assert_eq!(
        Rules::ALL.iter().map(row).collect::<Vec<_>>().join(", "),
        "basic 0 4, chinese 7.5 4, japanese 6.5 0, korean 6.5 0, aga 7.5 3, new-zealand 7 0, capture 0 4"
    );
}
