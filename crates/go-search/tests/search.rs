//! Holds the search against a plain scan of every position of every game.

use std::collections::{BTreeMap, BTreeSet};

use fastrand::Rng;
use go_core::{
    Action, Color, Detail, Game, Move, MoveNumber, NodeId, Point, PointSet, Position, Record, Size,
};
use go_search::{Hit, Index, Search};

/// Any point may be played, so that there are captures, suicides and passes. White wins the odd games.
fn game(rng: &mut Rng, size: Size, number: usize) -> Record {
    let mut record = Record::new(size);
    record.describe(Detail::Outcome(Some(["B+R", "W+R"][number % 2].parse().unwrap())));
    let (mut node, mut position) = (NodeId::ROOT, Position::empty(size));
    for _ in 0..rng.usize(..60) {
        let point = rng.choice(position.board().vacant().iter().collect::<Vec<_>>());
        let action = point.filter(|_| rng.u8(..10) > 0).map_or(Action::Pass, Action::Place);
        let play = Move { color: position.to_move(), action };
        position.force(play);
        node = record.add(node, Some(play)).unwrap();
    }
    record
}

/// Each way to lay a board of `from` on one of `to`, with or without swapped colours.
fn layings(from: Size, to: Size) -> Vec<(BTreeMap<Point, Point>, bool)> {
    let (mut width, mut height) = (from.width(), from.height());
    let mut map: BTreeMap<_, _> = PointSet::all(from).iter().map(|it| (it, it)).collect();
    let mut all = Vec::new();
    for step in 0..8 {
        for it in map.values_mut() {
            *it = match step {
                4 => Point::new(it.row(), it.column()),
                _ => Point::new(it.row(), width - 1 - it.column()),
            }
            .unwrap();
        }
        (width, height) = (height, width);
        if Size::new(width, height) == Ok(to) {
            all.extend([(map.clone(), false), (map.clone(), true)]);
        }
    }
    all
}

fn scan(
    games: &[Record],
    sought: &Position,
    region: PointSet,
) -> (Vec<Hit>, BTreeMap<String, [usize; 2]>) {
    let size = sought.board().size();
    let tint = |color: Color, swaps| if swaps { !color } else { color };
    let has = |position: &Position, (map, swaps): &(BTreeMap<Point, Point>, bool)| {
        region.iter().all(|it| {
            position.board().get(map[&it]) == sought.board().get(it).map(|it| tint(it, *swaps))
        })
    };
    let mut own = layings(size, size);
    own.retain(|it| has(sought, it) && region.iter().all(|point| region.contains(it.0[&point])));
    let (mut hits, mut next) = (Vec::new(), BTreeMap::<String, [usize; 2]>::new());
    for (number, record) in games.iter().enumerate() {
        let game = Game::from_record(record);
        let layings = layings(size, record.size());
        let mut played = BTreeMap::<String, bool>::new();
        let mut times = BTreeSet::new();
        for (time, position) in game.positions().enumerate() {
            for (map, swaps) in layings.iter().filter(|it| has(position, it)) {
                times.insert(time);
                let Some(play) = game.moves().nth(time) else { continue };
                let Some(point) = region.iter().find(|it| Some(map[it]) == play.action.point())
                else {
                    continue;
                };
                let forms =
                    own.iter().map(|it| (tint(tint(play.color, *swaps), it.1), it.0[&point]));
                let (color, point) =
                    forms.max_by_key(|it| (it.0 == sought.to_move(), it.1)).unwrap();
                let name = Move { color, action: Action::Place(point) }.to_string();
                played.entry(name).or_insert(play.color == Color::BOTH[number % 2]);
            }
        }
        hits.extend(times.first().map(|&it| Hit { game: number, after: MoveNumber(it) }));
        for (name, won) in played {
            let [games, wins] = next.entry(name).or_default();
            *games += 1;
            *wins += usize::from(won);
        }
    }
    (hits, next)
}

#[test]
fn a_search_finds_what_a_plain_scan_does() {
    let mut rng = Rng::with_seed(1);
    let sizes =
        [(4, 4), (3, 5), (5, 3), (5, 5)].map(|(width, height)| Size::new(width, height).unwrap());
    let games: Vec<_> = (0..60).map(|it| game(&mut rng, sizes[it / 2 % 4], it)).collect();
    let mut index = Index::default();
    games.iter().for_each(|it| index.add(it));
    let mut found_in_others = 0;
    for _ in 0..120 {
        let game = Game::from_record(rng.choice(&games).unwrap());
        let sought = game.positions().nth(rng.usize(..=game.moves().len())).unwrap();
        let all = PointSet::all(sought.board().size());
        let points: Vec<_> = all.iter().collect();
        let mut point = || *rng.choice(&points).unwrap();
        let region = PointSet::rectangle(point(), point());
        for region in [region, all] {
            let mut search = Search::new(sought, region);
            let hits = search.scan(&index);
            let next = search
                .continuations()
                .into_iter()
                .map(|it| (it.play.to_string(), [it.games, it.won]));
            found_in_others += hits.len() - 1;
            assert_eq!(
                (hits, next.collect()),
                scan(&games, sought, region),
                "{region:?} of\n{}",
                sought.board()
            );
        }
    }
    assert!(found_in_others > 1000);
}

#[test]
fn a_gap_keeps_the_numbers_and_a_region_with_no_points_is_found_nowhere() {
    let mut index = Index::default();
    index.add_gap();
    index.add(&Record::new(Size::SMALL));
    let hits = |region| Search::new(&Position::empty(Size::SMALL), region).scan(&index);
    assert_eq!(hits(PointSet::all(Size::SMALL)), [Hit { game: 1, after: MoveNumber::START }]);
    assert_eq!(hits(PointSet::EMPTY), []);
}

#[test]
fn a_damaged_index_gives_no_more_games_than_it_has_room_for() {
    let mut rng = Rng::with_seed(2);
    let mut index = Index::default();
    (0..5).for_each(|it| index.add(&game(&mut rng, Size::SMALL, it)));
    for _ in 0..500 {
        let mut bytes = index.as_bytes()[..rng.usize(1..index.as_bytes().len())].to_vec();
        let (length, place) = (bytes.len(), rng.usize(..bytes.len()));
        bytes[place] = rng.u8(..);
        let mut search = Search::new(&Position::empty(Size::SMALL), PointSet::all(Size::SMALL));
        assert!(search.scan(&Index::from_bytes(bytes)).len() <= length / 7);
    }
}
