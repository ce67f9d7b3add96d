//! Recordings written, cut, damaged and read back.

use std::time::Duration;

use go_core::*;
use go_replay::{Journal, ReadError, Recording};
use proptest::{prelude::*, test_runner::RngSeed};

/// A recording in the making, with the record and the length after each edit.
struct Writer {
    timeline: Timeline,
    journal: Journal,
    bytes: Vec<u8>,
    states: Vec<(usize, Record)>,
}

impl Writer {
    fn new(size: &str) -> Writer {
        let mut terms = Terms::default();
        terms.size = size.parse().unwrap();
        terms.rules = Rules::Chinese;
        terms.handicap = Handicap(2);
        terms.names = ByColor { black: "Ёлкин".into(), white: "柯洁".into() };
        let timeline = Timeline::new(terms.record().unwrap());
        let (journal, bytes) = Journal::start(&timeline);
        Writer { states: vec![(bytes.len(), timeline.record().clone())], timeline, journal, bytes }
    }

    fn edit(&mut self, edit: Edit) {
        self.timeline.apply(edit.clone()).unwrap();
        let start = self.bytes.len();
        self.journal.append(&edit, &self.timeline, &mut self.bytes);
        // The edit's own frame; a snapshot may follow it.
        self.states
            .push((start + usize::from(self.bytes[start]) + 6, self.timeline.record().clone()));
    }

    fn play_at_random(&mut self, moves: usize) -> Game {
        let mut rng = fastrand::Rng::with_seed(3);
        let mut game = Game::from_record(self.timeline.record());
        while game.moves().len() < moves {
            let point = rng.choice(game.position().board().vacant().iter().collect::<Vec<_>>());
            if game.play(point.map_or(Action::Pass, Action::Place)).is_ok() {
                self.edit(Edit::Add(self.timeline.record().newest(), game.moves().next_back()));
            }
        }
        game
    }
}

fn points(names: &str) -> PointSet {
    names.split(' ').map(|name| name.parse::<Point>().unwrap()).collect()
}

/// A game with a tree and notes. `samples/version-1.weiqi` holds these edits, so they may not change.
fn sample() -> Writer {
    let mut writer = Writer::new("9");
    for index in 0..40 {
        let color = if index % 2 == 0 { Color::White } else { Color::Black };
        let action = Point::new(index % 9, index * 4 / 9 % 9)
            .filter(|_| index != 20)
            .map_or(Action::Pass, Action::Place);
        writer.edit(Edit::Add(NodeId(index.into()), Some(Move { color, action })));
    }
    let mut setup = Setup::default();
    setup.put(points("a9 b9"), Some(Color::White));
    setup.put(points("c3"), None);
    setup.set_to_move(Some(Color::Black));
    let symbols = [
        Symbol::Circle,
        Symbol::Square,
        Symbol::Triangle,
        Symbol::Cross,
        Symbol::Label("ко".into()),
    ];
    let marks = symbols
        .into_iter()
        .zip(points("a1 b1 c1 d1 e1").iter())
        .map(|(symbol, point)| Mark { symbol, point });
    for edit in [
        Edit::Remove(NodeId(40)),
        Edit::Add(NodeId(3), None),
        Edit::Annotate(NodeId(41), Note::Setup(Box::new(setup))),
        Edit::Annotate(NodeId(2), Note::Comment("Two lines,\nwith ] and \\.".into())),
        Edit::Annotate(NodeId(2), Note::Marks(marks.collect())),
        Edit::Annotate(
            NodeId(5),
            Note::Properties(vec![Property { name: "GB".into(), values: vec!["2".into()] }]),
        ),
        Edit::Annotate(
            NodeId(39),
            Note::Territory(Some(Box::new(ByColor {
                black: points("a2"),
                white: points("j8 j9"),
            }))),
        ),
        Edit::Describe(Detail::Text(Field::Date, "2026-12-25".into())),
        Edit::Describe(Detail::Outcome(Some("W+12.5".parse().unwrap()))),
    ] {
        writer.edit(edit);
    }
    writer
}

fn assert_same(read: &Timeline, record: &Record) {
    assert_eq!(read.record(), record);
    let replayed = Timeline::new(record.clone());
    for id in [record.newest(), Line::main(record).end()] {
        assert_eq!(read.position(id), replayed.position(id));
    }
}

#[test]
fn the_frozen_sample_of_version_1_opens_whole() {
    let recording = Recording::read(include_bytes!("samples/version-1.weiqi")).unwrap();
    assert_eq!(recording.damage, None);
    assert_same(&recording.timeline, sample().timeline.record());
}

#[test]
fn documented_example_snapshot() {
    let mut timeline = Timeline::new(Terms::default().record().unwrap());
    let (mut journal, mut bytes) = Journal::start(&timeline);
    let edit = Edit::Add(
        NodeId::ROOT,
        Some(Move { color: Color::Black, action: Action::Place("D5".parse().unwrap()) }),
    );
    timeline.apply(edit.clone()).unwrap();
    journal.append(&edit, &timeline, &mut bytes);
    insta::assert_snapshot!(
        bytes.iter().map(|byte| format!("{byte:02x}")).collect::<Vec<_>>().join(" ")
    );
}

#[test]
fn a_record_written_at_once_reads_back_with_its_ids() {
    let timeline = sample().timeline;
    assert_same(
        &Recording::read(&Journal::start(&timeline).1).unwrap().timeline,
        timeline.record(),
    );
}

/// The kinds and codes that [`sample`] lacks. `samples/version-1-codes.weiqi` holds these edits.
fn sample_of_codes() -> Writer {
    let mut writer = Writer::new("13");
    let results = ["B+0.5", "W+R", "B+T", "W+F", "B+", "Draw", "Void", "?"]
        .map(|text| Detail::Outcome(text.parse().ok()));
    let clocks = ["10m", "5m+10s", "10m+3x30s", "10m+25/5m"]
        .map(|text| Detail::TimeControl(text.parse().ok()));
    let rules = [Some(Rules::Basic), Some(Rules::Capture), None].map(Detail::Rules);
    let sides = Color::BOTH.into_iter().flat_map(|color| [Field::Rank(color), Field::Seat(color)]);
    let fields = sides.chain([Field::Event, Field::Place, Field::Title, Field::Result]);
    let texts =
        fields.zip(1..).map(|(field, number)| Detail::Text(field, format!("text {number}")));
    for detail in
        results.into_iter().chain(clocks).chain(rules).chain(texts).chain([Detail::Komi(None)])
    {
        writer.edit(Edit::Describe(detail));
    }
    let left = TimeLeft { time: Duration::from_millis(299_500), count: 24.try_into().ok() };
    for edit in [
        Edit::Add(NodeId::ROOT, Some(Move { color: Color::White, action: Action::Pass })),
        Edit::Annotate(
            NodeId(1),
            Note::Timing(Some(Timing::new(Duration::from_millis(600_500), left))),
        ),
        Edit::Remove(NodeId(1)),
        Edit::Restore(NodeId(1)),
    ] {
        writer.edit(edit);
    }
    writer
}

#[test]
fn every_code_of_version_1_is_read_as_it_was_written() {
    assert_frozen(sample_of_codes(), include_bytes!("samples/version-1-codes.weiqi"));
}

#[test]
fn the_codes_of_other_rules_and_of_corrections_are_read_as_they_were_written() {
    let mut writer = Writer::new("13");
    let mut details = Details::default();
    details.set(Detail::Komi("6.5".parse().ok()));
    details.set(Detail::Text(Field::Name(Color::White), "Bo".into()));
    let play = Move { color: Color::Black, action: Action::Place("c2".parse().unwrap()) };
    let rules = [Rules::Japanese, Rules::Korean, Rules::Aga, Rules::NewZealand];
    let transforms = {
        use Transform::*;
        [RotateRight, Mirror, Flip, SwapColors, RotateLeft]
    };
    let edits = [
        Edit::Describe(Detail::Text(Field::Rules, "Ing".into())),
        Edit::Add(NodeId::ROOT, Some(play)),
        Edit::Annotate(NodeId(1), Note::Details(Some(Box::new(details)))),
        Edit::Annotate(NodeId(1), Note::Details(None)),
    ];
    let rules = rules.map(|it| Edit::Describe(Detail::Rules(Some(it))));
    edits.into_iter().chain(rules).chain(transforms.map(Edit::Transform)).for_each(|it| {
        writer.edit(it);
    });
    assert_frozen(writer, include_bytes!("samples/version-1-corrections.weiqi"));
}

/// Both what is written today and the frozen bytes lead through the writer's states.
fn assert_frozen(Writer { bytes, states, .. }: Writer, frozen: &[u8]) {
    for bytes in [&bytes[..], frozen] {
        let prefixes =
            (0..=bytes.len()).filter_map(|length| Recording::read(&bytes[..length]).ok());
        let whole =
            prefixes.filter(|it| it.damage.is_none()).map(|it| it.timeline.record().clone());
        assert!(whole.eq(states.iter().map(|it| it.1.clone())));
    }
}

#[test]
fn a_cut_at_any_byte_is_a_true_prefix_and_can_be_continued() {
    let Writer { bytes, states, .. } = sample();
    for length in 1..=bytes.len() {
        let Some((_, expected)) = states.iter().rfind(|(end, _)| *end <= length) else {
            assert_eq!(Recording::read(&bytes[..length]).unwrap_err(), ReadError::BrokenHeader);
            continue;
        };
        let Recording { mut timeline, mut journal, damage, .. } =
            Recording::read(&bytes[..length]).unwrap();
        assert_same(&timeline, expected);
        assert!(damage.is_none_or(|damage| damage.is_cut_short));

        let mut continued = bytes[..damage.map_or(length, |damage| damage.offset)].to_vec();
        let edit = Edit::Add(
            timeline.record().newest(),
            Some(Move { color: Color::Black, action: Action::Pass }),
        );
        timeline.apply(edit.clone()).unwrap();
        journal.append(&edit, &timeline, &mut continued);
        let resumed = Recording::read(&continued).unwrap();
        assert_eq!((resumed.timeline.record(), resumed.damage), (timeline.record(), None));
    }
}

#[test]
fn a_changed_byte_gives_a_true_prefix_with_a_warning_or_a_refusal() {
    let Writer { bytes, states, .. } = sample();
    for (index, flip) in
        (0..bytes.len()).flat_map(|index| [(index, 0x01), (index, 0x80), (index, 0xff)])
    {
        let mut damaged = bytes.clone();
        damaged[index] ^= flip;
        match Recording::read(&damaged) {
            Ok(recording) => {
                assert!(recording.damage.unwrap().offset <= index);
                assert!(states.iter().any(|(_, state)| state == recording.timeline.record()));
            }
            Err(_) => assert!(index < states[0].0),
        }
    }
}

#[test]
fn stored_snapshots_are_dropped_when_an_earlier_position_changes() {
    let mut writer = Writer::new("19");
    writer.play_at_random(70);
    let mut setup = Setup::default();
    setup.put(points("a1 t19 k10"), Some(Color::White));
    writer.edit(Edit::Annotate(NodeId(1), Note::Setup(Box::new(setup))));
    assert_same(&Recording::read(&writer.bytes).unwrap().timeline, writer.timeline.record());
}

#[test]
fn a_counted_game_of_250_moves_takes_under_4_kb() {
    let mut writer = Writer::new("19");
    let game = writer.play_at_random(250);
    let vacant = game.position().board().vacant();
    let territory = ByColor { black: vacant, white: PointSet::EMPTY };
    writer.edit(Edit::Annotate(NodeId(250), Note::Territory(Some(Box::new(territory)))));
    assert!(writer.bytes.len() <= 4000, "{} bytes", writer.bytes.len());
}

/// `bytes`, a sound recording, with one more frame that has a right checksum.
fn with_frame(bytes: &[u8], kind: u8, payload: &[u8]) -> Vec<u8> {
    let body = [&[payload.len() as u8, kind], payload].concat();
    let mut hasher =
        crc32fast::Hasher::new_with_initial(u32::from_le_bytes(*bytes.last_chunk().unwrap()));
    hasher.update(&body);
    [bytes, &body, &hasher.finalize().to_le_bytes()].concat()
}

#[test]
fn other_files_and_newer_formats_are_named_as_such() {
    let mut bytes = sample().bytes;
    assert_eq!(Recording::read(b"").unwrap_err(), ReadError::NotARecording);
    assert_eq!(Recording::read(b"(;GM[1]SZ[9])").unwrap_err(), ReadError::NotARecording);
    assert_eq!(Recording::read(&with_frame(&bytes, 100, b"new")).unwrap_err(), ReadError::Newer);
    let eighth_rules = with_frame(&bytes, 10, &[1, 7]);
    assert_eq!(Recording::read(&eighth_rules).unwrap_err(), ReadError::Newer);
    let optional = Recording::read(&with_frame(&bytes, 200, b"optional")).unwrap();
    assert_eq!((optional.damage, optional.has_skipped_frames), (None, true));
    bytes[8] = 2;
    assert_eq!(Recording::read(&bytes).unwrap_err(), ReadError::Newer);
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 2000, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn nonsense_under_a_right_checksum_never_panics(
        kind in prop_oneof![1..=17u8, Just(128)],
        payload in prop::collection::vec(prop_oneof![0..3u8, any::<u8>()], 0..8),
    ) {
        let writer = Writer::new("9");
        match Recording::read(&with_frame(&writer.bytes, kind, &payload)) {
            Ok(read) => prop_assert!(read.damage.is_none() || read.timeline.record() == writer.timeline.record()),
            Err(error) => prop_assert_eq!(error, ReadError::Newer),
        }
    }
}
