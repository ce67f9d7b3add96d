//! Progress on a real file system.

use std::fs;

use go_library::*;

/// Format 1, frozen.
const SAMPLE: &str = include_str!("samples/learner-1.json");

#[test]
fn the_first_format_opens_whole_and_keeps_what_it_does_not_know() {
    let folder = tempfile::tempdir().unwrap();
    let library = Library::at(folder.path());
    let path = folder.path().join("learners/learner-аня_20_к.json");
    fs::create_dir(path.parent().unwrap()).unwrap();
    fs::write(&path, SAMPLE).unwrap();
    assert_eq!(library.learners(), ["Аня К"]);
    let learner = library.learner("аня к").unwrap();
    assert_eq!(
        (learner.done.len(), learner.missed.first().unwrap().as_str()),
        (2, "ladders/long-ladder")
    );
    library.update_learner("АНЯ К", |_| {}).unwrap();
    assert_eq!(fs::read_to_string(&path).unwrap(), SAMPLE);
}

#[test]
fn any_name_has_a_file_of_its_own_inside_the_folder() {
    let folder = tempfile::tempdir().unwrap();
    let library = Library::at(folder.path());
    let long = "ж".repeat(500);
    let names = ["", "-", "a.b", "a_b", "a b", "../../x", "CON", "\u{1b}c\n!", &long];
    for name in names {
        library.update_learner(name, |it| it.done.extend([name.into()])).unwrap();
    }
    assert!(names.iter().all(|&name| library.learner(name).unwrap().done.iter().eq([name])));
    assert_eq!(fs::read_dir(folder.path().join("learners")).unwrap().count(), names.len());
}
