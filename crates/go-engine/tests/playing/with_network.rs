//! The search over a network, with the one that is trained here.

use super::*;

fn neural(playouts: u32, threads: usize, seed: u64) -> Engine {
    let mut settings = Settings::at(Level::Five);
    settings.time = None;
    settings.playouts = Some(playouts);
    settings.threads = threads.try_into().unwrap();
    settings.seed = seed;
    Engine::new(settings)
}

fn empty(size: &str, rules: Rules) -> Game {
    Game::new(Position::empty(size.parse().unwrap()), rules)
}

#[test]
fn it_finishes_any_board_under_any_rules_and_a_seed_repeats_the_game() {
    use Rules::*;
    let moves = |size, rules| {
        let mut players = ByColor { black: neural(16, 1, 1), white: neural(16, 1, 2) };
        play_out(empty(size, rules), &mut players).0.moves().collect::<Vec<_>>()
    };
    for (size, rules) in
        [("2", Basic), ("3x2", NewZealand), ("5", Japanese), ("11x4", Aga), ("7", Chinese)]
    {
        assert_eq!(moves(size, rules), moves(size, rules), "{size}, {rules}");
    }
}

#[test]
fn it_beats_level_three_with_as_many_playouts() {
    for seed in 1..=3 {
        let mut players = ByColor { black: engine(Level::Three, seed), white: neural(60, 1, seed) };
        let (game, has_resigned) = play_out(empty("9", Rules::Chinese), &mut players);
        let request = Request::new(game, Details::default());
        let dead = players.black.dead_stones(&request).unwrap();
        let outcome = Count::of(request.game.position(), dead, &request.details).outcome();
        assert!(!has_resigned && matches!(outcome, Outcome::Win(Color::White, _)), "{outcome}");
    }
}

#[test]
fn it_passes_on_a_settled_board_and_finds_its_dead_stones() {
    for color in Color::BOTH {
        let request = position(SETTLED, color);
        assert_eq!(neural(100, 1, 1).dead_stones(&request).unwrap(), points("a5 f4"));
        assert_eq!(neural(100, 1, 1).choose(&request).unwrap(), Reply::Act(Action::Pass));
    }
}

#[test]
fn it_neither_fills_its_eye_in_a_seki_nor_its_territory() {
    let rows =
        "....XO... ....XO... ....XO... ....XO... ....XO... ....XO... XXXXXOOOO OOOOXXXXX ..OO.X..X";
    for color in Color::BOTH {
        let board = rows.replace(' ', "\n").parse().unwrap();
        let game = Game::new(Position::new(board, color), Rules::Japanese);
        let reply = neural(200, 1, 1).choose(&Request::new(game, Details::default())).unwrap();
        assert_eq!(reply, Reply::Act(Action::Pass), "{color:?}");
    }
}

#[test]
fn a_group_that_spans_the_board_with_one_eye_is_dead() {
    let [empty, black, white] = [".", "X", "O"].map(|it| it.repeat(19));
    let eyed = format!(".{}", "O".repeat(18));
    let rows = [&empty, &empty, &empty, &black, &white, &eyed].map(String::as_str).join(" ");
    let request = position(&rows, Color::White);
    let stones = request.game.position().board().stones(Color::White);
    assert_eq!(neural(1, 1, 1).dead_stones(&request).unwrap(), stones);
}

#[test]
fn the_tree_grows_while_the_position_stays_and_is_kept_after_a_move() {
    let visits = |it: &Judgement| it.candidates.iter().map(|it| it.effort).sum::<u32>();
    for threads in [1, 3] {
        let mut engine = neural(100, threads, 1);
        let mut request = Request::new(empty("9", Rules::Chinese), Details::default());
        let first = engine.judge(&request).unwrap();
        let second = engine.judge(&request).unwrap();
        assert_eq!(engine.playouts(), 100);
        assert!(visits(&first) <= 100 && visits(&second) > 150, "{second:?}");

        request.game.play(second.candidates[0].action()).unwrap();
        request.cancellation.cancel();
        let kept = engine.judge(&request).unwrap();
        assert!(engine.playouts() == 0 && kept.candidates[0].effort > 0);

        // Other terms make another game.
        request.details.set(Detail::Komi(Some(Score::points(30))));
        let anew = engine.judge(&request).unwrap();
        assert_eq!(visits(&anew), 0);
        assert!(anew.lead < kept.lead - Score::points(10), "{anew:?}");
    }
}

#[test]
fn a_board_of_over_nineteen_lines_has_an_opponent_and_a_count() {
    let mut players = ByColor { black: neural(30, 1, 1), white: engine(Level::Two, 2) };
    let game = empty("21x3", Rules::Chinese);
    assert!(play_out(game, &mut players).0.moves().len() > 20);
    let rows = SETTLED.to_owned() + &" ..XO..".repeat(14);
    let dead = players.black.dead_stones(&position(&rows, Color::Black)).unwrap();
    assert_eq!(dead, points("a19 f18"));
}

#[test]
fn on_a_level_score_it_neither_invades_nor_guards_a_settled_board() {
    for (seed, color) in (2..10).zip(Color::BOTH.into_iter().cycle()) {
        let reply = neural(150, 1, seed).choose(&position(SETTLED, color)).unwrap();
        assert_eq!(reply, Reply::Act(Action::Pass), "seed {seed}");
    }
}

#[test]
fn groups_that_live_by_moving_first_are_unsettled_and_not_dead_however_many_there_are() {
    let rows =
        "...OX.XO. OOOOX.XO. XXXXXXXO. .....XXO. .....XOO. .....XXO. XXXXXXXO. OOOOX.XO. ...OX.XO.";
    let request = position(rows, Color::Black);
    let board = request.game.position().board();
    let [upper, lower] = ["a8", "a2"].map(|it| board.chain(it.parse().unwrap()));
    let mut engine = neural(1, 1, 1);
    assert_eq!(engine.dead_stones(&request).unwrap(), PointSet::EMPTY);
    assert_eq!(
        futures_lite::future::block_on(engine.fates(&request)).unwrap().unsettled,
        upper | lower
    );
}

#[test]
fn a_kyu_rank_beats_one_that_is_nine_below_it() {
    let ranked = |kyu, seed| {
        let mut settings = Settings::ranked(go_engine::Rank::kyu(kyu));
        settings.seed = seed;
        Engine::new(settings)
    };
    for kyu in [15, 6] {
        let is_won = |&seed: &u64| {
            let mut players = ByColor { black: ranked(kyu, seed), white: ranked(kyu + 9, seed) };
            let request = Request::new(
                play_out(empty("9", Rules::Basic), &mut players).0,
                Details::default(),
            );
            neural(1, 1, 1).judge(&request).unwrap().lead > Score::points(7)
        };
        assert!((0..6).filter(is_won).count() >= 4, "{kyu} kyu");
    }
}

#[test]
fn a_kyu_rank_takes_an_empty_corner_first() {
    for seed in 0..8 {
        let Ok(Reply::Act(Action::Place(point))) = engine(Level::Three, seed)
            .choose(&Request::new(empty("19", Rules::Chinese), Details::default()))
        else {
            panic!("it did not play");
        };
        assert!(
            [point.column(), point.row()].iter().all(|it| (4..=7).contains(&it.abs_diff(9))),
            "{point}"
        );
    }
}
