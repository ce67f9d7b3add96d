//! Progress on a real file system.

use std::fs;

use go_library::*;

#[derive(Default, serde::Serialize, serde::Deserialize)]
struct NoMore {}
type Record = LearnerRecord<NoMore>;

/// Format 1, frozen.
const SAMPLE: &str = include_str!("samples/learner-1.json");

#[test]
fn the_first_format_opens_whole_and_keeps_what_it_does_not_know() {
    let folder = tempfile::tempdir().unwrap();
    let library = Library::at(folder.path());
    let path = folder.path().join("learners/learner-аня_20_к.json");
    fs::create_dir(path.parent().unwrap()).unwrap();
    fs::write(&path, SAMPLE).unwrap();
    let id = library.learner_named("аня к");
    assert_eq!(library.learner_names(), [(id.clone(), "Аня К".into())]);
    let learner: Record = library.learner(&id).unwrap().unwrap();
    assert_eq!(
        (learner.done.len(), learner.missed.first().unwrap().as_str()),
        (2, "ladders/long-ladder")
    );
    assert!(library.change_learner(&id, Writer::default(), |_: &mut Record| {}));
    assert_eq!(fs::read_to_string(&path).unwrap(), SAMPLE);
}

#[test]
fn any_name_has_a_file_of_its_own_inside_the_folder() {
    let folder = tempfile::tempdir().unwrap();
    let library = Library::at(folder.path());
    let long = "ж".repeat(500);
    let names = ["", "-", "a.b", "a_b", "a b", "../../x", "CON", "\u{1b}c\n!", &long];
    for name in names {
        let own = name.to_owned();
        let change =
            move |it: &mut Record| (it.name, it.done) = (own.clone(), [own.clone()].into());
        assert!(library.change_learner(&library.learner_named(name), Writer::default(), change));
    }
    for name in names {
        let learner: Record = library.learner(&library.learner_named(name)).unwrap().unwrap();
        assert!(learner.done.iter().eq([name]));
    }
    assert_eq!(fs::read_dir(folder.path().join("learners")).unwrap().count(), names.len());
}

#[test]
fn reading_leaves_a_damaged_file_alone_and_writing_sets_it_aside() {
    let folder = tempfile::tempdir().unwrap();
    let library = Library::at(folder.path());
    let id = LearnerId::first_for("Ann");
    fs::create_dir(folder.path().join("learners")).unwrap();
    fs::write(library.learner_path(&id), "{,}").unwrap();
    let read = library.learner::<NoMore>(&library.learner_named("Ann"));
    assert!(matches!(read, Err(FileError { cause: Cause::Damaged(_), .. })));
    assert!(library.learners_set_aside().is_empty());

    assert!(library.change_learner(&id, Writer::default(), |_: &mut Record| {}));
    let aside = library.learner_set_aside(&id).unwrap();
    assert_eq!(
        (fs::read(&aside).unwrap(), library.learners_set_aside()),
        (b"{,}".into(), vec![aside])
    );
}

#[test]
fn a_change_that_cannot_be_written_is_read_back_reported_and_written_later() {
    let folder = tempfile::tempdir().unwrap();
    let home = folder.path().join("home");
    fs::write(&home, "in the way").unwrap();
    let (library, id) = (Library::at(&home), LearnerId::first_for("Ann"));
    for step in ["a", "b"] {
        let change = move |it: &mut Record| it.done.extend([step.into()]);
        assert!(!library.change_learner(&id, Writer::default(), change));
    }
    let done = |library: &Library| library.learner::<NoMore>(&id).unwrap().unwrap().done.len();
    assert_eq!((done(&library), library.club().outbox().failures().len()), (2, 1));

    fs::remove_file(&home).unwrap();
    assert!(library.outbox().retry_if_due(library.outbox().retry_at().unwrap()));
    assert_eq!((done(&Library::at(&home)), library.outbox().retry_at()), (2, None));
    assert!(library.outbox().failures().is_empty());
}

#[test]
fn a_learner_past_the_limit_is_refused_with_the_reason() {
    let folder = tempfile::tempdir().unwrap();
    let library = Library::at(folder.path());
    fs::create_dir(folder.path().join("learners")).unwrap();
    for number in 0..Library::MOST_LEARNERS {
        fs::write(library.learner_path(&LearnerId::first_for(&number.to_string())), "{}").unwrap();
    }
    let save = |name| {
        library.change_learner(&LearnerId::first_for(name), Writer::default(), |_: &mut Record| {})
    };
    assert!(save("7") && !save("Ann"));
    assert!(matches!(library.outbox().failures()[0].cause, Cause::TooManyLearners));
}
