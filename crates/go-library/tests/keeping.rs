//! Files that something else changes while they are being kept.

use std::{fs, path::Path, thread};

use go_core::*;
use go_library::*;

struct Live {
    timeline: Timeline,
    file: RecordingFile,
}

impl Live {
    fn at(path: &Path) -> Live {
        let timeline = Timeline::new(Record::new(Size::SMALL));
        Live { file: RecordingFile::create(path, &timeline).unwrap(), timeline }
    }

    fn play(&mut self, point: &str) {
        let action = Action::Place(point.parse().unwrap());
        let newest = self.timeline.record().newest();
        let edit = Edit::Add(newest, Some(Move { color: Color::Black, action }));
        self.timeline.apply(edit.clone()).unwrap();
        self.file.append(&edit, &self.timeline);
        self.file.flush().unwrap();
        // Until the sync is over, older versions of Windows put off deleting the file.
        if cfg!(windows) {
            thread::sleep(std::time::Duration::from_millis(300));
        }
    }
}

fn moves_in(path: &Path) -> u32 {
    GameFile::open(path, GameNumber::FIRST).unwrap().timeline.record().newest().0
}

#[test]
fn a_recording_gets_every_move_whatever_becomes_of_its_file() {
    let mishaps: [fn(&Path); 5] = [
        |path| fs::remove_file(path).unwrap(),
        |path| fs::rename(path, path.with_extension("moved")).unwrap(),
        |path| fs::write(path, "").unwrap(),
        |path| fs::remove_dir_all(path.parent().unwrap()).unwrap_or(()),
        |path| {
            fs::copy(path, path.with_extension("copy")).unwrap();
            fs::remove_file(path).unwrap();
            fs::rename(path.with_extension("copy"), path).unwrap();
        },
    ];
    for mishap in mishaps {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("games/g.weiqi");
        let mut live = Live::at(&path);
        live.play("d4");
        mishap(&path);
        live.play("e5");
        assert_eq!(moves_in(&path), 2);
        mishap(&path);
        drop(live);
        assert_eq!(moves_in(&path), 2);
    }
}

#[test]
fn another_game_that_takes_the_name_is_kept_beside_it() {
    let folder = tempfile::tempdir().unwrap();
    let [path, other] = ["g.weiqi", "other.weiqi"].map(|name| folder.path().join(name));
    Live::at(&other).play("a1");
    let mut live = Live::at(&path);
    live.play("d4");
    fs::remove_file(&path).unwrap();
    fs::rename(other, &path).unwrap();
    live.play("e5");
    assert_eq!((moves_in(&path), moves_in(&path.with_extension("conflict-1.weiqi"))), (2, 1));
    assert!(matches!(RecordingFile::resume(&path), Err(FileError { cause: Cause::InUse, .. })));
    drop(live);
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 2, "a lock is left behind");
}

#[test]
fn two_programs_that_change_one_file_lose_none_of_each_others_changes() {
    let folder = tempfile::tempdir().unwrap();
    #[derive(Default, serde::Serialize, serde::Deserialize)]
    struct NoMore {}
    type Record = LearnerRecord<NoMore>;
    let ann = LearnerId::first_for("Ann");
    let change = |program: u8| {
        for step in 0..15 {
            let name = format!("step-{program}-{step}");
            let (library, key) = (Library::at(folder.path()), name.clone());
            assert!(library.change_settings(Writer::default(), move |it| it.set(
                &key,
                &["on".into()],
                ""
            )));
            let solve = move |it: &mut Record| it.done.extend([name.clone()]);
            assert!(library.change_learner(&ann, Writer::default(), solve));
        }
    };
    thread::scope(|scope| {
        scope.spawn(|| change(1));
        change(2);
    });
    let library = Library::at(folder.path());
    let learner: Record = library.learner(&ann).unwrap().unwrap();
    assert_eq!((learner.done.len(), library.settings_file().unwrap().lines().count()), (30, 30));
}

#[cfg(unix)]
#[test]
fn overwriting_a_link_replaces_its_target() {
    let folder = tempfile::tempdir().unwrap();
    let [input, target, link] =
        ["in.sgf", "target.sgf", "link.sgf"].map(|it| folder.path().join(it));
    fs::write(&input, "(;SZ[9];B[aa])").unwrap();
    fs::write(&target, "(;SZ[9])").unwrap();
    std::os::unix::fs::symlink("target.sgf", &link).unwrap();
    let mut conversion = Conversion::new(&input, &link);
    conversion.overwrites = true;
    conversion.run(|_, _| {}).unwrap();
    assert!(link.is_symlink() && moves_in(&target) == 1);
}
