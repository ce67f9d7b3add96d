//! Recordings on a real file system.

use std::{fs, path::Path};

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
    MainLine::of(GameFile::open(path, GameNumber::FIRST).unwrap().timeline.record()).last_move().0
}

#[test]
fn a_recording_has_one_writer_and_any_number_of_readers() {
    let (folder, mut timeline) = (tempfile::tempdir().unwrap(), new_game());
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
    let (folder, mut timeline) = (tempfile::tempdir().unwrap(), new_game());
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
    let (folder, mut timeline) = (tempfile::tempdir().unwrap(), new_game());
    let obstacle = folder.path().join("games");
    fs::write(&obstacle, "not a folder").unwrap();
    let mut file = Library::at(folder.path()).record(&timeline);
    assert!(pass(&mut file, &mut timeline).is_err());

    fs::remove_file(obstacle).unwrap();
    pass(&mut file, &mut timeline).unwrap();
    assert_eq!(moves(file.path()), 2);
}

#[test]
fn the_last_unfinished_game_may_be_outside_and_is_never_a_finished_or_broken_one() {
    let folder = tempfile::tempdir().unwrap();
    let (library, outside) =
        (Library::at(folder.path().join("home")), folder.path().join("mine.weiqi"));
    assert_eq!(library.last_unfinished(), None);
    RecordingFile::create(&outside, &new_game()).unwrap().flush().unwrap();
    library.remember(&outside);

    let (mut timeline, mut finished) = (new_game(), library.record(&new_game()));
    edit(&mut finished, &mut timeline, Edit::Describe(Detail::Outcome(Some(Outcome::Draw))))
        .unwrap();
    let broken = library.record(&new_game());
    assert_ne!(broken.path(), finished.path());

    library.remember(finished.path());
    assert_eq!(library.recordings().len(), 3);
    assert_eq!(library.last_unfinished(), Some(outside));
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
