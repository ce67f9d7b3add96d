//! Recordings on a real file system.

use std::{fs, ops::ControlFlow, path::Path};

use go_core::*;
use go_library::*;

fn new_game() -> Timeline {
    Timeline::new(Terms::default().record().unwrap())
}

fn edit(file: &mut RecordingFile, timeline: &mut Timeline, edit: Edit) -> std::io::Result<()> {
    timeline.apply(edit.clone()).unwrap();
    file.append(&edit, timeline);
    file.flush()
}

fn pass(file: &mut RecordingFile, timeline: &mut Timeline) -> std::io::Result<()> {
    let play = Move { color: Color::Black, action: Action::Pass };
    edit(file, timeline, Edit::Add(timeline.record().newest(), Some(play)))
}

fn moves(path: &Path) -> usize {
    Line::main(GameFile::open(path, GameNumber::FIRST).unwrap().timeline.record()).last_move().0
}

fn listed(library: &Library) -> Vec<Listing> {
    let mut all = Vec::new();
    library.list(|some| {
        all.extend(some);
        ControlFlow::Continue(())
    });
    all
}

#[test]
fn a_recording_has_one_writer_and_any_number_of_readers() {
    let folder = tempfile::tempdir().unwrap();
    let mut timeline = new_game();
    let path = folder.path().join("game.weiqi");
    let mut file = RecordingFile::create(&path, &timeline).unwrap();
    pass(&mut file, &mut timeline).unwrap();

    assert_eq!(moves(&path), 1);
    assert!(matches!(RecordingFile::create(&path, &timeline).unwrap_err().cause, Cause::Exists));
    assert!(matches!(RecordingFile::resume(&path).unwrap_err().cause, Cause::InUse));
    drop(file);
    assert_eq!(RecordingFile::resume(&path).unwrap().1.timeline.record(), timeline.record());
}

#[test]
fn resuming_after_damage_keeps_a_copy_of_every_byte() {
    let folder = tempfile::tempdir().unwrap();
    let mut timeline = new_game();
    let path = folder.path().join("game.weiqi");
    let mut file = RecordingFile::create(&path, &timeline).unwrap();
    (0..5).for_each(|_| pass(&mut file, &mut timeline).unwrap());
    drop(file);
    let mut bytes = fs::read(&path).unwrap();
    *bytes.iter_mut().nth_back(18).unwrap() ^= 1;
    fs::write(&path, &bytes).unwrap();

    let (mut file, mut game) = RecordingFile::resume(&path).unwrap();
    let [Warning::Damaged { last_move: MoveNumber(2), .. }, Warning::BackedUp(copy)] =
        &game.warnings[..]
    else {
        panic!("{:?}", game.warnings)
    };
    assert_eq!(fs::read(copy).unwrap(), bytes);
    pass(&mut file, &mut game.timeline).unwrap();
    assert_eq!(
        (moves(&path), GameFile::open(&path, GameNumber::FIRST).unwrap().warnings),
        (3, vec![])
    );
}

#[test]
fn a_recording_catches_up_once_it_can_be_written() {
    let folder = tempfile::tempdir().unwrap();
    let mut timeline = new_game();
    let obstacle = folder.path().join("games");
    fs::write(&obstacle, "not a folder").unwrap();
    let mut file = Library::at(folder.path()).record(&timeline);
    assert!(pass(&mut file, &mut timeline).is_err());

    fs::remove_file(obstacle).unwrap();
    pass(&mut file, &mut timeline).unwrap();
    assert_eq!(moves(file.path()), 2);
}

#[test]
fn the_last_unfinished_game_may_be_outside_and_is_never_a_study_or_a_finished_or_broken_one() {
    let folder = tempfile::tempdir().unwrap();
    let library = Library::at(folder.path().join("home"));
    let outside = folder.path().join("mine.weiqi");
    assert_eq!(library.unfinished(9).count(), 0);
    RecordingFile::create(&outside, &new_game()).unwrap().flush().unwrap();
    library.remember(&outside);

    let mut timeline = new_game();
    let mut finished = library.record(&new_game());
    edit(&mut finished, &mut timeline, Edit::Describe(Detail::Outcome(Some(Outcome::Draw))))
        .unwrap();
    let broken = library.record(&new_game());
    assert_ne!(broken.path(), finished.path());
    fs::write(broken.path(), "torn").unwrap();

    library.remember(finished.path());
    library.remember(&outside);
    library.record_study(&new_game(), None).flush().unwrap();
    assert_eq!(listed(&library).len(), 4);
    assert_eq!(library.unfinished(9).map(|it| it.path).collect::<Vec<_>>(), [outside]);
}

#[test]
fn what_is_no_game_is_named_and_left_alone() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("file");
    let cause = |path: &Path| RecordingFile::resume(path).unwrap_err().cause.to_string();
    assert_eq!(cause(folder.path()), "this is a folder");
    for (bytes, expected) in
        [("", "the file is empty"), ("Dear Ann", "this is not a Weiqi recording")]
    {
        fs::write(&path, bytes).unwrap();
        assert_eq!(cause(&path), expected);
        assert_eq!(fs::read_to_string(&path).unwrap(), bytes);
    }
    fs::File::create(&path).unwrap().set_len((256 << 20) + 1).unwrap();
    assert_eq!(cause(&path), "the file is larger than 256 MB");
}

#[test]
fn a_damaged_file_is_listed_with_its_cause_and_hides_no_other() {
    let folder = tempfile::tempdir().unwrap();
    let mut timeline = new_game();
    let library = Library::at(folder.path());
    let mut file = library.record(&timeline);
    (0..3).for_each(|_| pass(&mut file, &mut timeline).unwrap());
    let bytes = fs::read(file.path()).unwrap();
    fs::write(file.path().with_file_name("cut.weiqi"), &bytes[..bytes.len() - 1]).unwrap();
    fs::write(file.path().with_file_name("junk.weiqi"), "junk").unwrap();
    fs::create_dir(file.path().with_file_name("folder.weiqi")).unwrap();

    let describe = |listing: Listing| match listing.summary {
        Ok(summary) => format!("{} moves, damaged: {}", summary.moves, summary.is_damaged),
        Err(cause) => cause.to_string(),
    };
    let mut lines: Vec<_> = listed(&library).into_iter().map(describe).collect();
    lines.sort();
    assert_eq!(
        lines,
        ["2 moves, damaged: true", "3 moves, damaged: false", "this is not a Weiqi recording"]
    );
}

#[test]
fn only_an_idle_recording_of_the_library_is_deleted_and_it_can_come_back() {
    let folder = tempfile::tempdir().unwrap();
    let library = Library::at(folder.path());
    let outside = folder.path().join("mine.weiqi");
    fs::write(&outside, "mine").unwrap();
    assert!(library.delete(&outside).is_err() && outside.exists());

    let mut file = library.record(&new_game());
    file.flush().unwrap();
    let path = file.path().to_owned();
    let bytes = fs::read(file.path()).unwrap();
    assert!(matches!(library.delete(&path).unwrap_err().cause, Cause::InUse));
    drop(file);
    let first = library.delete(&path).unwrap();
    assert!(listed(&library).is_empty());

    fs::write(&path, "another of the same name").unwrap();
    assert!(matches!(first.restore().unwrap_err().cause, Cause::Exists));
    library.delete(&path).unwrap();
    first.restore().unwrap();
    assert_eq!(fs::read(&path).unwrap(), bytes);
}

#[test]
fn a_folder_lists_each_game_of_each_game_file_under_it() {
    let folder = tempfile::tempdir().unwrap();
    fs::create_dir_all(folder.path().join("inner/.hidden")).unwrap();
    for (name, text) in [
        ("two.SGF", "(;SZ[9];B[aa])(;SZ[99])(;SZ[9];B[aa];W[bb])"),
        ("inner/one.sgf", "(;SZ[9])"),
        ("inner/.hidden/one.sgf", "(;SZ[9])"),
        ("notes.txt", "(;SZ[9])"),
    ] {
        fs::write(folder.path().join(name), text).unwrap();
    }
    let mut found = Vec::new();
    list_files(&[folder.path().to_owned()], |some| {
        found.extend(
            some.into_iter().map(|it| (it.game.0.get(), it.summary.ok().map(|it| it.moves.0))),
        );
        ControlFlow::Continue(())
    });
    assert_eq!(found, [(1, Some(0)), (1, Some(1)), (2, None), (3, Some(2))]);
}

#[test]
fn saving_over_one_game_keeps_the_others_and_never_a_newer_file() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("all.sgf");
    let second = GameNumber(2.try_into().unwrap());
    fs::write(&path, "(;PB[First])(;PB[Second])(;PB[Third])").unwrap();
    let mut original = Original::at(&path, second);
    original.replace(&new_game()).unwrap();
    original.replace(&new_game()).unwrap();
    let text = fs::read_to_string(&path).unwrap();
    assert!(text.contains("First") && !text.contains("Second") && text.contains("Third"));
    assert_eq!(GameFile::open(&path, second).unwrap().timeline.record(), new_game().record());

    fs::write(&path, "(;PB[Newer])(;B[aa]").unwrap();
    assert!(matches!(original.replace(&new_game()).unwrap_err().cause, Cause::Changed));
    let copy = Original::at(&path, GameNumber::FIRST).replace(&new_game()).unwrap();
    assert_eq!(fs::read_to_string(copy.unwrap()).unwrap(), "(;PB[Newer])(;B[aa]");
}
