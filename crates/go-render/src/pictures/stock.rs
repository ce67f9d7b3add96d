//! A library with one of everything in it, the same on every run.

use std::{
    fs::{self, File},
    path::Path,
    time::{Duration, SystemTime},
};

use go_core::{Action, Color, Detail, Field, Game, Position, Record, Rules, Size, Timeline};
use go_library::Format;

pub(super) fn fill(home: &Path) {
    let games = [
        ("games", "9", "Ann", "Boris", ""),
        ("games", "19", "Честь имею представиться, очень длинное имя", "Борис", "W+2.5"),
        ("studies", "19", "Ann", "<script>", "B+R"),
        ("games", "13", "", "", "Draw"),
        ("games", "9x13", "Boris", "Ann", "B+T"),
    ];
    for (index, (folder, size, black, white, result)) in
        games.into_iter().cycle().take(14).enumerate()
    {
        let mut record = played(size.parse().unwrap(), index as u64);
        let date = format!("2026-03-{}", 28 - index);
        for (field, text) in [
            (Field::Name(Color::Black), black),
            (Field::Name(Color::White), white),
            (Field::Date, &date),
        ] {
            record.describe(Detail::Text(field, text.into()));
        }
        record.describe(Detail::Outcome(result.parse().ok()));
        let mut bytes = Format::Recording.encode(&Timeline::new(record));
        match index {
            6 => bytes.truncate(900),
            7 => bytes[12] ^= 1,
            _ => {}
        }
        let path = home.join(folder).join(date + ".weiqi");
        fs::create_dir_all(home.join(folder)).unwrap();
        fs::write(&path, bytes).unwrap();
        let written = SystemTime::UNIX_EPOCH + Duration::from_secs(1_800_000_000 - index as u64);
        File::options().write(true).open(path).unwrap().set_modified(written).unwrap();
    }
}

fn played(size: Size, seed: u64) -> Record {
    let mut game = Game::new(Position::empty(size), Rules::Basic);
    let mut rng = fastrand::Rng::with_seed(seed);
    for _ in 0..size.area() / 2 {
        game.play(Action::Place(
            size.point(rng.u8(..size.width()), rng.u8(..size.height())).unwrap(),
        ))
        .ok();
    }
    let mut record = Record::new(size);
    game.moves().for_each(|play| assert!(record.add(record.newest(), Some(play)).is_ok()));
    record
}
