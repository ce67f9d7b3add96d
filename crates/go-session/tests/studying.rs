//! Looking through variations, and changing them.

use std::time::{Duration, Instant};

use go_core::*;
use go_session::*;

fn point(name: &str) -> Point {
    name.parse().unwrap()
}

fn empty() -> Replay {
    Replay::new(Timeline::new(Record::new(Size::SMALL)))
}

fn study(replay: &mut Replay, study: Study) -> Event {
    replay.study(study, Instant::now()).pop().unwrap()
}

/// A point is a move, and `<` a step back.
fn explore(replay: &mut Replay, words: &str) {
    for word in words.split(' ') {
        match word {
            "<" => replay.seek(Seek::Back),
            _ => study(replay, Study::Play(Action::Place(point(word)))),
        };
    }
}

fn drawn(replay: &Replay) -> Vec<String> {
    let tree = replay.tree();
    let record = replay.timeline().record();
    let cell = |column, row| match tree.within(column, row..row + 1) {
        [tree_node] => {
            record[tree_node.node].play().map_or("--".into(), |it| it.to_string()[2..].to_owned())
        }
        _ => "  ".into(),
    };
    let row = |row| (0..tree.extent().column).map(|it| cell(it, row)).collect::<Vec<_>>().join(" ");
    (0..tree.extent().row).map(|it| row(it).trim_end().to_owned()).collect()
}

#[test]
fn a_move_that_is_new_branches_off_and_a_known_one_is_followed() {
    let mut replay = empty();
    explore(&mut replay, "a1 b2 c3 d4 < e5 < < < f6 g7 h8 < < < b2 c3");
    assert_eq!(drawn(&replay), ["-- A1 B2 C3 D4", "            E5", "      F6 G7 H8"]);
    assert_eq!(replay.view().continuations().count(), 2);

    replay.seek(Seek::Below);
    assert_eq!(replay.view().last_step().unwrap().play.to_string(), "B G7");
    assert_eq!(replay.view().step(MoveNumber(4)).unwrap().play.to_string(), "W H8");
    replay.seek(Seek::Start);
    replay.seek(Seek::End);
    replay.seek(Seek::Above);
    assert_eq!(replay.view().last_step().unwrap().play.to_string(), "W E5");
}

#[test]
fn a_variation_obeys_the_rules_of_its_own_line() {
    let mut replay = empty();
    explore(&mut replay, "j9 < b1 c1 c2 d2 c3 e1 g7 e3 d1");
    assert_eq!(replay.captures(), [MoveNumber(9)]);
    let refused = study(&mut replay, Study::Play(Action::Place(point("c1"))));
    assert!(matches!(refused, Event::Refused(Refusal::Illegal(IllegalMove::Ko { .. }))));
    assert!(matches!(replay.seek(Seek::Back), Event::Undone(step) if step.captured.len() == 1));
}

#[test]
fn what_is_tried_after_the_end_leaves_a_finished_game_as_it_was() {
    let mut replay = empty();
    explore(&mut replay, "a1 b2");
    study(&mut replay, Study::Describe(vec![Detail::Outcome(Some(Outcome::Draw))]));
    for tried in ["c3", "d4", "c3"] {
        replay.seek(Seek::Node(NodeId(2)));
        assert_eq!(replay.view().phase(), Phase::Over(Outcome::Draw));
        explore(&mut replay, tried);
        assert_eq!(
            (replay.view().phase(), replay.view().number()),
            (Phase::Replaying, MoveNumber(3))
        );
    }
    assert_eq!(drawn(&replay), ["-- A1 B2", "      B2 C3", "         D4"]);
}

#[test]
fn a_deleted_main_line_comes_back_as_the_main_line() {
    let mut replay = empty();
    explore(&mut replay, "a1 b2 c3 < < d4 < b2");
    let before = replay.timeline().record().clone();
    assert_eq!(study(&mut replay, Study::Delete), Event::Deleted(2));
    assert_eq!(drawn(&replay), ["-- A1 D4"]);
    study(&mut replay, Study::Undo);
    assert_eq!((replay.timeline().record(), replay.view().node()), (&before, NodeId(2)));
    replay.seek(Seek::Start);
    assert_eq!(study(&mut replay, Study::Delete), Event::Refused(Refusal::NothingToDelete));
}

#[test]
fn stones_are_set_up_in_place_until_something_has_been_played() {
    let mut replay = empty();
    for (name, color) in [("a1", Color::Black), ("b1", Color::White), ("a1", Color::Black)] {
        study(&mut replay, Study::Stone(point(name), color));
    }
    study(&mut replay, Study::Turn(Color::White));
    assert!(replay.timeline().record()[NodeId::ROOT].setup().unwrap().cleared().is_empty());
    explore(&mut replay, "c3");
    study(&mut replay, Study::Stone(point("b1"), Color::White));
    study(&mut replay, Study::Stone(point("c3"), Color::Black));
    assert_eq!(drawn(&replay), ["-- C3 --"]);
    let board = replay.view().position().board();
    assert_eq!(
        (board.occupied(), board.get(point("c3"))),
        (point("c3").into(), Some(Color::Black))
    );
    assert_eq!(replay.view().numbered_stones(), []);
    replay.seek(Seek::Back);
    assert_eq!(replay.view().numbered_stones(), [(point("c3"), MoveNumber(1))]);
    assert_eq!(replay.view().position().board().stones(Color::White).len(), 2);
}

#[test]
fn a_point_has_one_mark_and_labels_take_the_first_free_name() {
    let mut replay = empty();
    let triangle = |name| Study::Mark(Mark { symbol: Symbol::Triangle, point: point(name) });
    let letter = |name| Study::Letter(point(name));
    for change in [letter("a1"), letter("b1"), triangle("a1"), letter("c1"), triangle("d1")] {
        study(&mut replay, change);
    }
    study(&mut replay, triangle("d1"));
    study(&mut replay, Study::Number(point("e1")));
    let marks = replay.view().marks().iter().map(|it| format!("{} {:?}", it.point, it.symbol));
    assert_eq!(
        marks.collect::<Vec<_>>(),
        ["A1 Triangle", "E1 Label(\"1\")", "C1 Label(\"A\")", "B1 Label(\"B\")"]
    );
}

#[test]
fn a_comment_saved_as_it_is_typed_is_taken_back_as_one() {
    let mut replay = empty();
    study(&mut replay, Study::Comment("G".into()));
    for text in ["Good", "Good", "Good move"] {
        study(&mut replay, Study::CommentFurther(text.into()));
    }
    study(&mut replay, Study::Comment(String::new()));
    study(&mut replay, Study::Undo);
    assert_eq!(replay.view().comment(), "Good move");
    study(&mut replay, Study::Undo);
    assert_eq!((replay.view().comment(), replay.view().can_undo()), ("", false));
    study(&mut replay, Study::Redo);
    assert_eq!(replay.view().comment(), "Good move");
}

#[test]
fn autoplay_keeps_its_pace_lingers_on_a_capture_and_stops_at_the_end() {
    let mut replay = empty();
    let start = Instant::now();
    explore(&mut replay, "a2 a1 b1 e5");
    replay.set_speed(Speed::Double);
    replay.play(start);
    assert_eq!((replay.view().number(), replay.poll(start)), (MoveNumber(0), vec![]));
    let mut times = Vec::new();
    while let Some(due) = replay.deadline() {
        assert!(matches!(replay.poll(due)[..], [Event::Played(_)]));
        times.push(due - start);
    }
    assert_eq!(times, [500, 1000, 1500, 2500].map(Duration::from_millis));
}

#[test]
fn any_run_of_changes_keeps_the_tree_untangled_and_can_be_undone_and_redone() {
    for seed in 0..40 {
        let mut rng = fastrand::Rng::with_seed(seed);
        let mut replay = empty();
        for _ in 0..150 {
            let place = Size::SMALL.point(rng.u8(..4), rng.u8(..4)).unwrap();
            let change = match rng.u8(..28) {
                0 => Study::Delete,
                1 => Study::Stone(place, Color::White),
                2 => Study::Letter(place),
                3 => Study::Describe(vec![Detail::Outcome(rng.bool().then_some(Outcome::Draw))]),
                4 => Study::Undo,
                20 => Study::Replace(Action::Place(place)),
                21 => Study::Insert(Action::Place(place)),
                22 => Study::RemoveMove,
                23 => Study::Promote,
                24 => Study::MoveUp,
                25 => Study::MoveDown,
                26 => Study::Transform(Transform::RotateRight),
                27 => Study::Transform(Transform::SwapColors),
                5..10 => {
                    replay.seek(Seek::Node(NodeId(rng.u32(..60))));
                    continue;
                }
                _ => Study::Play(Action::Place(place)),
            };
            study(&mut replay, change);
            let view = replay.view();
            let record = replay.timeline().record();
            assert!(record.contains(view.node()), "seed {seed}");
            assert_eq!(view.position(), Game::at(record, view.node()).position(), "seed {seed}");
        }
        assert_untangled(&replay);

        let picture = drawn(&replay);
        let mut changes = 0;
        while replay.view().can_undo() {
            study(&mut replay, Study::Undo);
            changes += 1;
        }
        assert_eq!(
            (drawn(&replay), replay.view().position()),
            (drawn(&empty()), empty().view().position())
        );
        (0..changes).for_each(|_| assert_eq!(study(&mut replay, Study::Redo), Event::Edited));
        assert_eq!(drawn(&replay), picture, "seed {seed}");
    }
}

/// Each node has a cell of its own, and the way down to it passes through no other.
fn assert_untangled(replay: &Replay) {
    let tree = replay.tree();
    let record = replay.timeline().record();
    for id in (1..=record.newest().0).map(NodeId) {
        assert_eq!(tree.cell_of(id).is_some(), record.contains(id));
        let Some(cell) = tree.cell_of(id) else { continue };
        let above = tree.cell_of(record[id].parent().unwrap()).unwrap();
        assert_eq!(tree.within(cell.column, cell.row..cell.row + 1).len(), 1);
        assert!(above.column + 1 == cell.column && above.row <= cell.row);
        assert_eq!(tree.within(above.column, above.row + 1..cell.row), []);
    }
}

/// The first move whose capture a correction has changed, and the first that it has broken.
fn warnings(event: Event) -> [Option<usize>; 2] {
    let Event::Corrected { changed_capture, broken_move, .. } = event else { panic!("{event:?}") };
    [changed_capture, broken_move].map(|number| number.map(|it| it.0))
}

fn place(name: &str) -> Action {
    Action::Place(point(name))
}

#[test]
fn a_move_is_replaced_inserted_or_taken_out_and_all_that_follows_stays() {
    for (correction, expected) in [
        (Study::Replace(place("h2")), ["-- A1 H2 C3 D4", "            E5"]),
        (Study::Insert(place("h2")), ["-- A1 B2 H2 C3 D4", "               E5"]),
        (Study::RemoveMove, ["-- A1 C3 D4", "         E5"]),
    ] {
        let mut replay = empty();
        explore(&mut replay, "a1 b2 c3 d4 < e5");
        study(&mut replay, Study::Comment("kept".into()));
        explore(&mut replay, "< <");
        assert_eq!(warnings(study(&mut replay, correction)), [None, None]);
        assert_eq!(drawn(&replay), expected);
        replay.seek(Seek::End);
        assert_eq!(replay.view().comment(), "kept");
        study(&mut replay, Study::Undo);
        assert_eq!(drawn(&replay), ["-- A1 B2 C3 D4", "            E5"]);
    }
}

#[test]
fn a_correction_warns_of_the_first_capture_that_it_changes_and_the_first_move_that_it_breaks() {
    let corrected = |name| {
        let mut replay = empty();
        explore(&mut replay, "a2 a1 b1 e5 < <");
        warnings(study(&mut replay, Study::Replace(place(name))))
    };
    assert_eq!(corrected("j9"), [Some(3), None]);
    assert_eq!(corrected("e5"), [Some(3), Some(4)]);
}

#[test]
fn a_correction_that_cannot_be_made_changes_nothing() {
    let mut replay = empty();
    explore(&mut replay, "a1 b2 c3 <");
    let before = replay.timeline().record().clone();
    for correction in [
        Study::Replace(place("a1")),
        Study::Insert(place("t19")),
        Study::Promote,
        Study::MoveUp,
        Study::MoveDown,
    ] {
        assert!(matches!(study(&mut replay, correction), Event::Refused(_)));
        assert_eq!(replay.timeline().record(), &before);
    }
}

#[test]
fn variations_change_places_and_any_can_become_the_main_line() {
    let mut replay = empty();
    explore(&mut replay, "a1 b2 < c3 < d4 e5 < f6");
    study(&mut replay, Study::Promote);
    assert_eq!(drawn(&replay), ["-- A1 D4 F6", "         E5", "      B2", "      C3"]);
    explore(&mut replay, "< < c3");
    study(&mut replay, Study::MoveUp);
    assert_eq!(drawn(&replay)[2..], ["      C3", "      B2"]);
    study(&mut replay, Study::MoveDown);
    assert_eq!(drawn(&replay)[2..], ["      B2", "      C3"]);
    assert_eq!(replay.view().last_step().unwrap().play.action, place("c3"));
}

#[test]
fn a_turned_game_keeps_its_marks_and_swapped_colours_take_names_komi_and_result_along() {
    let mut replay = Replay::new(Timeline::new(Record::new("5x3".parse().unwrap())));
    explore(&mut replay, "a1 b3");
    study(&mut replay, Study::Letter(point("e1")));
    study(&mut replay, Study::Transform(Transform::RotateRight));
    assert_eq!(replay.view().position().board().to_string().trim(), "X..\n..O\n...\n...\n...");
    assert_eq!(replay.view().marks()[0].point, point("a1"));

    let details = vec![
        Detail::Text(Field::Name(Color::Black), "Ann".into()),
        Detail::Komi("6.5".parse().ok()),
        Detail::Outcome("B+2.5".parse().ok()),
    ];
    study(&mut replay, Study::Describe(details));
    study(&mut replay, Study::Transform(Transform::SwapColors));
    let view = replay.view();
    assert_eq!(view.position().board().get(point("a5")), Some(Color::White));
    assert_eq!(Color::BOTH.map(|it| view.details().name(it)), [None, Some("Ann")]);
    assert_eq!(view.details().komi(), "-6.5".parse().ok());
    assert_eq!(view.details().outcome(), "W+2.5".parse().ok());
}
