//! What every published crate must have.

use std::{env, fs, path::PathBuf};

/// The folder of each published crate.
fn published() -> Vec<PathBuf> {
    let workspace = env::current_dir().unwrap().join("..");
    let crates = fs::read_dir(workspace.join("crates")).unwrap().map(|it| it.unwrap().path());

    crates.chain([workspace.join("assets")]).collect()
}

#[test]
fn each_published_crate_has_both_licences() {
    let folders = published();
    for licence in ["LICENSE-APACHE", "LICENSE-MIT"] {
        let text = fs::read(format!("../{licence}")).unwrap();
        for file in folders.iter().map(|folder| folder.join(licence)) {
            assert!(fs::read(&file).is_ok_and(|it| it == text), "{file:?} is missing or differs");
        }
    }
}

#[test]
fn the_docs_of_each_published_library_open_with_an_example() {
    for folder in published() {
        let Ok(source) = fs::read_to_string(folder.join("src/lib.rs")) else { continue };
        let mut docs: String =
            source.split_inclusive('\n').filter_map(|line| line.strip_prefix("//! ")).collect();
        if source.contains(r#"#![doc = include_str!("../README.md")]"#) {
            docs += &fs::read_to_string(folder.join("README.md")).unwrap();
        }
        // Every second fence closes a block.
        let mut tags = docs.lines().filter_map(|line| line.strip_prefix("```")).step_by(2);
        let is_compiled = |tag| ["", "rust", "no_run", "rust,no_run"].contains(&tag);
        assert!(tags.any(is_compiled), "{folder:?} has no example");
    }
}

/// With `panic = "abort"`, a `Player` that panics would end the released program. Tests always
/// unwind, so only the manifest can show that.
#[test]
fn no_profile_aborts_on_a_panic() {
    assert!(!include_str!("../../Cargo.toml").lines().any(|line| line.starts_with("panic")));
}
