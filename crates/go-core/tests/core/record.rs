use go_core::{
    Action, Color, Edit, EditError, Game, Line, Move, MoveNumber, NodeId, Note, Record, Setup,
    Size, Timeline,
};

use crate::{action, point, points};

fn black(word: &str) -> Option<Move> {
    Some(Move { color: Color::Black, action: action(word) })
}

fn setup(stones: &str, color: Color) -> Note {
    let mut setup = Setup::default();
    setup.put(points(stones), Some(color));
    Note::Setup(Box::new(setup))
}

#[test]
fn removing_a_child_keeps_its_siblings_in_order_and_every_id() {
    for doomed in 0..3 {
        let mut record = Record::new(Size::SMALL);
        let mut children =
            ["a1", "b1", "c1"].map(|word| record.add(NodeId::ROOT, black(word)).unwrap()).to_vec();
        let removed = children.remove(doomed);
        record.remove(removed).unwrap();
        children.push(record.add(NodeId::ROOT, black("d1")).unwrap());
        assert_eq!(record.children(NodeId::ROOT).collect::<Vec<_>>(), children);
        assert_eq!(record.remove(removed), Err(EditError::NoSuchNode(removed)));
        assert_eq!(record.newest(), NodeId(4));
    }
}

#[test]
fn removed_children_return_to_their_places_in_any_order() {
    for order in [[0, 1, 2], [0, 2, 1], [1, 0, 2], [1, 2, 0], [2, 0, 1], [2, 1, 0]] {
        let mut record = Record::new(Size::SMALL);
        let children = ["a1", "b1", "c1"].map(|it| record.add(NodeId::ROOT, black(it)).unwrap());
        let whole = record.clone();
        assert_eq!(record.restore(children[0]), Err(EditError::NoSuchNode(children[0])));
        children.iter().for_each(|&child| record.remove(child).unwrap());
        assert!(!record.contains(children[1]));
        order.into_iter().for_each(|index| record.restore(children[index]).unwrap());
        assert_eq!(record, whole);
    }
}

#[test]
fn edits_that_do_not_fit_change_nothing() {
    let mut record = Record::new(Size::SMALL);
    assert_eq!(record.add(NodeId(1), None), Err(EditError::NoSuchNode(NodeId(1))));
    assert_eq!(record.add(NodeId::ROOT, black("k1")), Err(EditError::OffBoard(point("k1"))));
    assert_eq!(
        record.annotate(NodeId::ROOT, setup("a10", Color::White)),
        Err(EditError::OffBoard(point("a10")))
    );
    assert_eq!(record.remove(NodeId::ROOT), Err(EditError::NoSuchNode(NodeId::ROOT)));
    assert_eq!(record, Record::new(Size::SMALL));
}

#[test]
fn a_record_holds_moves_that_a_game_would_refuse() {
    let mut record = Record::new(Size::new(3, 2).unwrap());
    record.annotate(NodeId::ROOT, setup("a2 b1 c2", Color::White)).unwrap();
    let suicide = record.add(NodeId::ROOT, black("a1")).unwrap();
    record.add(suicide, black("c2")).unwrap();
    let game = Game::from_record(&record);
    assert_eq!(game.position().board().to_string(), "O.X\n.O.\n");
    assert_eq!(game.position().captures(Color::White), 1);
}

#[test]
fn nodes_without_a_move_belong_to_the_move_before() {
    let mut record = Record::new(Size::SMALL);
    for play in [None, black("a1"), None, black("pass")] {
        record.add(record.newest(), play).unwrap();
    }
    let line = Line::main(&record);
    assert_eq!(line.last_move(), MoveNumber(2));
    assert_eq!([0, 1, 2, 3].map(|number| line.node_after(MoveNumber(number)).0), [1, 3, 4, 4]);
    assert_eq!(
        [0, 1, 2, 3].map(|number| line.node_of(MoveNumber(number))),
        [None, Some(NodeId(2)), Some(NodeId(4)), None]
    );
}

#[test]
fn snapshots_stay_true_and_edits_rebuild_the_record() {
    let mut rng = fastrand::Rng::with_seed(7);
    let size = Size::new(5, 5).unwrap();
    let mut timeline = Timeline::new(Record::new(size));
    for _ in 0..600 {
        let newest = timeline.record().newest();
        let any = NodeId(rng.u32(0..=newest.0));
        let spot = size.point(rng.u8(0..5), rng.u8(0..5)).unwrap();
        let color = rng.choice(Color::BOTH).unwrap();
        let play = Some(Move { color, action: Action::Place(spot) });
        let edit = match rng.u8(0..60) {
            0 => Edit::Annotate(any, setup(&spot.to_string(), color)),
            1 => Edit::Remove(any),
            2 => Edit::Add(any, play),
            _ => Edit::Add(newest, play),
        };
        timeline.apply(edit).ok();
    }
    let record = timeline.record();
    let mut positions = vec![record.start()];
    for id in (1..=record.newest().0).map(NodeId) {
        let mut position = positions[record[id].parent().unwrap().0 as usize].clone();
        assert_eq!(timeline.captured(id), record[id].apply_to(&mut position));
        assert_eq!(timeline.position(id), position);
        positions.push(position);
    }
    assert!((0..=record.newest().0).any(|id| timeline.snapshot(NodeId(id)).is_some()));

    let mut rebuilt = Record::new(size);
    record.edits().for_each(|edit| rebuilt.apply(edit).unwrap());
    assert_eq!(&rebuilt, record);
}

#[test]
fn a_very_deep_record_is_walked_copied_and_dropped_without_recursion() {
    let mut record = Record::new(Size::SMALL);
    for _ in 0..500_000 {
        record.add(record.newest(), black("pass")).unwrap();
    }
    let timeline = Timeline::new(record.clone());
    assert_eq!(Line::main(&record).last_move(), MoveNumber(500_000));
    assert_eq!(timeline.position(record.newest()).to_move(), Color::White);
}

#[test]
fn irregular_moves_are_named() {
    use go_core::Fault::{Ko, Occupied, OutOfTurn, Suicide};
    for (moves, expected) in [
        ("Bc3 Wb3", vec![(2, Ko)]),
        ("Bc3 Wpass Bpass Wb3", vec![]),
        ("Bd1 Bc1 Bpass", vec![(2, OutOfTurn), (3, OutOfTurn)]),
        ("Wa3", vec![(1, Occupied)]),
        ("Bd4", vec![(1, Suicide)]),
    ] {
        let mut record = Record::new(Size::new(4, 4).unwrap());
        let mut stones = Setup::default();
        stones.put(points("b4 a3 b2"), Some(Color::Black));
        stones.put(points("c4 b3 d3 c2"), Some(Color::White));
        record.annotate(NodeId::ROOT, Note::Setup(Box::new(stones))).unwrap();
        for word in moves.split(' ') {
            let color = if word.starts_with('B') { Color::Black } else { Color::White };
            record.add(record.newest(), Some(Move { color, action: action(&word[1..]) })).unwrap();
        }
        let found: Vec<_> = record.irregularities().map(|it| (it.number.0, it.fault)).collect();
        assert_eq!(found, expected, "{moves}");
    }
}
