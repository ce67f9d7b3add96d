use go_core::*;
use go_formats::{Collection, write_sgf};
use proptest::{
    collection::vec,
    option,
    prelude::*,
    sample::{Index, select},
    test_runner::RngSeed,
};

use crate::{game, servers};

/// Text that is rich in whatever could be taken for SGF.
fn text() -> impl Strategy<Value = String> {
    let pieces = [
        "]", "[", "\\", ":", ";", "(", ")", "\n", "\r", "\t", " ", "\0", "\u{1b}$B", "\u{feff}",
        "B[aa", ";W[", "PB[", "CA[GBK]", "(;GM[1]", "\\u0041", "\\HS", "a", "表", "Ё",
    ];
    vec(prop_oneof![4 => select(pieces.to_vec()).prop_map(String::from), 1 => any::<char>().prop_map(String::from)], 0..7).prop_map(|it| it.concat())
}

fn point(size: Size) -> impl Strategy<Value = Point> + Clone {
    (0..size.width(), 0..size.height()).prop_map(|(column, row)| Point::new(column, row).unwrap())
}

fn color() -> impl Strategy<Value = Color> {
    select(Color::BOTH.to_vec())
}

fn note(size: Size) -> impl Strategy<Value = Note> {
    let points = move || vec(point(size), 0..4).prop_map(PointSet::from_iter);
    let symbol = prop_oneof![
        select(vec![Symbol::Circle, Symbol::Square, Symbol::Triangle, Symbol::Cross]),
        text().prop_map(Symbol::Label)
    ];
    let escaped = text().prop_map(|text| {
        text.replace('\r', "").replace('\\', "\\\\").replace(']', "\\]").replace('[', "\\[")
    });
    prop_oneof![
        text().prop_map(Note::Comment),
        vec((symbol, point(size)).prop_map(|(symbol, point)| Mark { symbol, point }), 0..4)
            .prop_map(Note::Marks),
        (points(), points())
            .prop_map(|(black, white)| Note::Territory(Some(Box::new(ByColor { black, white })))),
        (select(vec!["GC", "XX", "PRIVATE"]), vec(escaped, 1..3)).prop_map(|(name, values)| {
            Note::Properties(vec![Property { name: name.into(), values }])
        }),
        (points(), option::of(color()), option::of(color())).prop_map(
            |(points, stone, to_move)| {
                let mut setup = Setup::default();
                setup.put(points, stone);
                setup.set_to_move(to_move);
                Note::Setup(Box::new(setup))
            }
        ),
    ]
}

fn detail() -> impl Strategy<Value = Detail> {
    let fields = vec![
        Field::Name(Color::Black),
        Field::Rank(Color::White),
        Field::Date,
        Field::Event,
        Field::Place,
        Field::Title,
        Field::Result,
    ];
    prop_oneof![
        4 => (select(fields), text()).prop_map(|(field, text)| Detail::Text(field, text)),
        1 => (-70_000..70_000).prop_map(|komi| Detail::Komi(Some(Score::from_hundredths(komi)))),
        1 => (0..4u16).prop_map(|stones| Detail::Handicap(Handicap(stones))),
        1 => select(vec![Rules::Basic, Rules::Chinese]).prop_map(|rules| Detail::Rules(Some(rules))),
        1 => select(vec!["B+0.75", "W+R", "B+T", "W+F", "B+", "Draw", "Void", "?"]).prop_map(|text| Detail::Outcome(text.parse().ok())),
    ]
}

fn record() -> impl Strategy<Value = Record> {
    (2..=25u8, 2..=25u8).prop_flat_map(|(width, height)| {
        let size = Size::new(width, height).unwrap();
        let play = (color(), option::of(point(size))).prop_map(|(color, point)| Move {
            color,
            action: point.map_or(Action::Pass, Action::Place),
        });
        let parts = (
            vec(detail(), 0..5),
            vec((any::<Index>(), option::of(play)), 0..8),
            vec((any::<Index>(), note(size)), 0..8),
        );
        parts.prop_map(move |(details, nodes, notes)| {
            let mut record = Record::new(size);
            let pick = |index: Index, record: &Record| {
                NodeId(index.index(record.newest().0 as usize + 1) as u32)
            };
            details.into_iter().for_each(|detail| record.describe(detail));
            for (parent, play) in nodes {
                record.add(pick(parent, &record), play).unwrap();
            }
            for (index, note) in notes {
                let id = pick(index, &record);
                // SGF keeps a set-up and a move in separate nodes.
                if !matches!(note, Note::Setup(_)) || record[id].play().is_none() {
                    record.annotate(id, note).unwrap();
                }
            }
            record
        })
    })
}

/// Everything but the ids, which follow the order of a file.
fn outline(record: &Record) -> Vec<String> {
    let mut lines = vec![format!("{:?}", (record.size(), record.details()))];
    let mut stack = vec![NodeId::ROOT];
    while let Some(id) = stack.pop() {
        let node = &record[id];
        let children = record.children(id).collect::<Vec<_>>();
        lines.push(format!(
            "{:?}",
            (
                children.len(),
                node.play(),
                node.setup(),
                node.comment(),
                node.marks(),
                node.territory(),
                node.properties()
            )
        ));
        stack.extend(children);
    }
    lines
}

fn sample() -> impl Strategy<Value = Vec<u8>> {
    let sgf = "(;GM[1]CA[GBK]SZ[9]HA[2]KM[6目半]RE[黑胜2又3/4子]AP[foxwq]AB[aa:bb]C[a [1k]: \\u00e9\\\n];W[cc]LB[dd:x](;B[]TB[ee])(;B[ff]))(;Black[aa])";
    let texts = select(vec![sgf, servers::GIB, servers::NGF, servers::OLD_NGF, servers::UGF]);
    (texts, any::<bool>()).prop_map(|(text, is_old)| {
        if is_old { encoding_rs::GBK.encode(text).0.into_owned() } else { text.into() }
    })
}

fn config(cases: u32) -> ProptestConfig {
    ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    }
}

proptest! {
    #![proptest_config(config(2000))]

    #[test]
    fn writing_then_reading_gives_the_same_record(record in record()) {
        let text = write_sgf(&record);
        let read = game(&text);
        prop_assert_eq!(outline(&read.record), outline(&record), "{}", text);
        // A result that is only words is written as those, which are not understood again.
        let is_worded = record.details().outcome().is_none() && record.details().result().is_some();
        prop_assert!(read.warnings.len() <= usize::from(is_worded), "{:?}", read.warnings);
    }

    #[test]
    fn another_reader_finds_the_same_tree_in_what_we_write(record in record()) {
        let games = sgf_parse::go::parse(&write_sgf(&record)).unwrap();
        let mut ours = vec![NodeId::ROOT];
        let mut theirs = vec![&games[0]];
        while let Some((id, node)) = ours.pop().zip(theirs.pop()) {
            prop_assert_eq!(record[id].play().is_some(), node.get_move().is_some());
            prop_assert_eq!(record.children(id).count(), node.children().count());
            ours.extend(record.children(id));
            theirs.extend(node.children());
        }
    }

    #[test]
    fn no_change_to_a_file_panics_and_whatever_opens_can_be_written(
        mut bytes in sample(),
        changes in vec((any::<Index>(), 0..6usize, vec(prop_oneof![any::<u8>(), select(b"[]();\\:,\n\r09AZaz".to_vec())], 0..3)), 1..5),
    ) {
        for (index, removed, inserted) in changes {
            let at = index.index(bytes.len());
            bytes.splice(at..(at + removed).min(bytes.len()), inserted);
        }
        let Ok(collection) = Collection::read(&bytes) else { return Ok(()) };
        prop_assert_eq!(collection.games().count(), collection.games().map(drop).collect::<Vec<()>>().len());
        for read in collection.games().flatten() {
            let again = game(write_sgf(&read.record)).record;
            prop_assert_eq!(again.newest(), read.record.newest());
        }
    }
}
