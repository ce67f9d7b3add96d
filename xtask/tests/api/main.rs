//! Each library's public API, a promise a line. `cargo xtask release` refuses to lose one.
//!
//! `unreachable_pub` is denied, so whatever says `pub` in the source is public, and the source can be read
//! without being built. What a compiler adds by itself, such as `Send`, is not seen here.

mod listing;

use std::{fs, path::PathBuf};

use listing::Listing;

/// Each published crate's name and folder.
fn published() -> Vec<(String, PathBuf)> {
    let workspace = std::env::current_dir().unwrap().join("..");
    let crates = fs::read_dir(workspace.join("crates")).unwrap().map(Result::unwrap);
    let crates = crates.map(|it| (it.file_name().into_string().unwrap(), it.path()));
    let is_published = |(_, folder): &(String, PathBuf)| {
        !fs::read_to_string(folder.join("Cargo.toml")).unwrap().contains("publish = false")
    };
    crates.chain([("go-assets".into(), workspace.join("assets"))]).filter(is_published).collect()
}

fn libraries() -> impl Iterator<Item = (String, PathBuf)> {
    published()
        .into_iter()
        .map(|(name, folder)| (name, folder.join("src/lib.rs")))
        .filter(|it| it.1.exists())
}

#[test]
fn public_api_snapshot() {
    for (name, root) in libraries() {
        insta::with_settings!({ snapshot_path => ".", prepend_module_to_snapshot => false, omit_expression => true }, {
            insta::assert_snapshot!(name, Listing::of(&root).lines.into_iter().collect::<Vec<_>>().join("\n"));
        });
    }
}

#[test]
fn no_public_signature_names_a_type_of_another_project() {
    for (name, root) in libraries() {
        assert_eq!(Listing::of(&root).foreign, [] as [String; 0], "in {name}");
    }
}

#[test]
fn a_listing_has_what_is_public_and_notices_foreign_types() {
    let folder = tempfile::tempdir().unwrap();
    let root = folder.path().join("lib.rs");
    fs::write(&root, "mod a; #[doc(hidden)] pub mod b; pub use a::Open; pub use go_core::Point;")
        .unwrap();
    let source = "
        use bevy::{math::Vec2, Image};
        #[derive(Clone)] pub struct Open { pub at: Vec2, image: Image }
        impl Open { pub fn get(mut self, n: u8) -> u8 { n } fn private() {} #[doc(hidden)] pub fn plumbing() {} }
        pub(crate) struct Shut;
        impl Default for Shut {}
        pub enum Side { Left, Right(u8) }";
    fs::write(folder.path().join("a.rs"), source).unwrap();
    let listing = Listing::of(&root);
    assert_eq!(listing.foreign, ["bevy::Vec2"]);
    assert_eq!(
        listing.lines.into_iter().collect::<Vec<_>>(),
        [
            "Open: Clone",
            "Open: field at: Vec2",
            "Open: fn get(self, u8) -> u8",
            "Open: struct",
            "Point: use go_core",
            "Side: Left",
            "Side: Right(u8)",
            "Side: enum",
            "Side: only Left, Right",
        ]
    );
}

#[test]
fn each_published_crate_has_its_licences_and_its_docs_open_with_an_example() {
    let crates = published();
    for (name, folder) in &crates {
        for licence in ["LICENSE-APACHE", "LICENSE-MIT"] {
            assert!(
                fs::read(folder.join(licence)).ok()
                    == Some(fs::read(crates[0].1.join(licence)).unwrap()),
                "{name}'s {licence}"
            );
        }
    }
    for (name, root) in libraries() {
        let source = fs::read_to_string(root).unwrap();
        assert_eq!(
            source.lines().find(|line| line.starts_with("//! ```")),
            Some("//! ```"),
            "in {name}"
        );
    }
}
