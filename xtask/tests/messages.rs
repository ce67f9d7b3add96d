//! Finds the messages that nothing says. Their methods are public, so the compiler cannot.

use std::{collections::HashSet, fs, path::Path};

fn read_all(folder: &Path, extension: &str, text: &mut String) {
    for path in fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()) {
        if path.is_dir() && !path.ends_with("node_modules") {
            read_all(&path, extension, text);
        } else if path.extension().is_some_and(|it| it == extension) {
            *text += &fs::read_to_string(path).unwrap();
        }
    }
}

#[test]
fn all_messages_are_said() {
    let (mut code, mut english) = (String::new(), String::new());
    read_all(Path::new("../crates"), "rs", &mut code);
    read_all(Path::new("go-packer"), "rs", &mut code);
    read_all(Path::new("../assets/lessons"), "sgf", &mut code);
    read_all(Path::new("../assets/problems"), "sgf", &mut code);
    read_all(Path::new("../assets/collection"), "sgf", &mut code);
    read_all(Path::new("../assets/locales/en"), "ftl", &mut english);
    let words: HashSet<&str> = code.split(|it: char| !it.is_alphanumeric() && it != '_').collect();
    let ids = english.lines().filter_map(|line| Some(line.split_once(" =")?.0));
    let is_said = |id: &str| {
        id.contains(' ') || words.contains(id) || english.contains(&format!("{{ {id} }}"))
    };
    assert_eq!(Vec::from_iter(ids.filter(|id| !is_said(id))), [""; 0]);
}
