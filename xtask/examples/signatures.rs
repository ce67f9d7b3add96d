//! Checks the types in public signatures, which cargo-semver-checks does not look at. Every
//! released signature must still be there, and none may name a type of another project.
//!
//! `cargo xtask api` runs this with two folders of rustdoc's JSON: the release's, then our own.

use std::{
    collections::{BTreeMap, BTreeSet},
    env, fs,
    path::Path,
    sync::LazyLock,
};

use anyhow::{Result, bail, ensure};
use regex_lite::{Captures, Regex};
use serde_json::Value;

/// All that `go-render` had in 0.1.0, whose JSON is not made because it would take a build of Bevy.
const FIRST_RENDER_API: &str = "pub fn go_render::run(go_app::App)";

/// Whether `library` may name the types of `other`, and so tie its users to one version of them.
fn may_name(library: &str, other: &str) -> bool {
    match (library, other) {
        (_, "std" | "core" | "alloc") => true,
        ("go_core", "serde" | "serde_core") => true,
        // Bevy's vectors are defined in glam.
        ("go_render", _) if other.starts_with("bevy") || other == "glam" => true,
        _ => other.starts_with("go_"),
    }
}

fn main() -> Result<()> {
    let folders: Vec<_> = env::args_os().skip(1).collect();
    let [released, current] = &folders[..] else { bail!("name two folders of rustdoc's JSON") };
    let released = Api::read(Path::new(released))?;
    let current = Api::read(Path::new(current))?;

    let kept: BTreeSet<String> = current.lines.iter().map(|line| current.plain(line)).collect();
    let promised = released.lines.iter().map(String::as_str).chain([FIRST_RENDER_API]);
    let lost = promised.map(|line| current.plain(line)).filter(|line| !kept.contains(line));
    let mut faults: Vec<String> =
        lost.filter(|line| is_signature(line)).map(|line| format!("lost: {line}")).collect();
    faults.extend(current.foreign.iter().map(|line| format!("another project's type: {line}")));
    ensure!(faults.is_empty(), "the public API breaks its promises:\n{}", faults.join("\n"));
    println!("Every released signature is still there.");
    Ok(())
}

/// The public API of all the libraries on one side.
#[derive(Default)]
struct Api {
    /// One for each item, such as `pub fn go_core::Point::x(self) -> u8`.
    lines: Vec<String>,
    /// The lines and re-exports that name a crate which they may not.
    foreign: BTreeSet<String>,
    /// The new name of each renamed type, by its old one.
    renamed: BTreeMap<String, String>,
}

impl Api {
    fn read(folder: &Path) -> Result<Api> {
        let mut api = Api::default();
        for entry in fs::read_dir(folder)? {
            api.add_library(&entry?.path())?;
        }
        Ok(api)
    }

    fn add_library(&mut self, file: &Path) -> Result<()> {
        let library = file.file_stem().unwrap_or_default().to_string_lossy();
        let documentation: Value = serde_json::from_slice(&fs::read(file)?)?;
        let listing = public_api::Builder::from_rustdoc_json(file)
            .omit_blanket_impls(true)
            .omit_auto_trait_impls(true)
            .build()?;
        let lines: Vec<String> = listing.items().map(ToString::to_string).collect();

        for (old, path) in values(&documentation["index"]).filter_map(other_name) {
            let new = path.rsplit("::").next().unwrap_or(path);
            if old != new {
                self.renamed.insert(format!("{library}::{old}"), format!("{library}::{new}"));
            }
        }
        // A line does not tell which crate a re-exported item comes from.
        let export = |item: &Value| {
            let export = &item["inner"]["use"];
            let origin = documentation["paths"][export["id"].to_string()]["path"][0].as_str()?;
            Some(format!("pub use {origin}::{}", export["name"].as_str()?))
        };
        let exports: Vec<String> = values(&documentation["index"]).filter_map(export).collect();
        let forbidden: BTreeSet<&str> = values(&documentation["external_crates"])
            .filter_map(|other| other["name"].as_str())
            .filter(|other| !may_name(&library, other))
            .collect();
        let is_foreign = |line: &&String| crates_in(line).any(|other| forbidden.contains(other));
        self.foreign.extend(lines.iter().chain(&exports).filter(is_foreign).cloned());
        self.lines.extend(lines);
        Ok(())
    }

    /// `line` without what may change freely: attributes, `const`, the private module that holds
    /// a type, and the old name of a renamed one. cargo-semver-checks watches the first two.
    fn plain(&self, line: &str) -> String {
        static ATTRIBUTE: LazyLock<Regex> = LazyLock::new(|| Regex::new(r"#\[.*?\] ").unwrap());
        static OUR_TYPE: LazyLock<Regex> =
            LazyLock::new(|| Regex::new(r"\b(go_\w+)(?:::[a-z_]\w*)*::([A-Z]\w*)").unwrap());
        let line = ATTRIBUTE.replace_all(line, "").replace("const fn ", "fn ");
        let short_name = |found: &Captures<'_>| {
            let name = format!("{}::{}", &found[1], &found[2]);
            self.renamed.get(&name).cloned().unwrap_or(name)
        };
        OUR_TYPE.replace_all(&line, short_name).into_owned()
    }
}

fn values(object: &Value) -> impl Iterator<Item = &Value> {
    object.as_object().into_iter().flat_map(|it| it.values())
}

/// If `item` is a re-export or a deprecated alias, its name and the path that it stands for.
fn other_name(item: &Value) -> Option<(&str, &str)> {
    let export = &item["inner"]["use"];
    if export.is_object() {
        return export["name"].as_str().zip(export["source"].as_str());
    }
    let path = item["inner"]["type_alias"]["type"]["resolved_path"]["path"].as_str();
    item["name"].as_str().zip(path).filter(|_| item["deprecation"].is_object())
}

/// The first word of each path in `line`.
fn crates_in(line: &str) -> impl Iterator<Item = &str> {
    let words = line.split(|it: char| !it.is_alphanumeric() && it != '_' && it != ':');
    words.filter_map(|word| Some(word.split_once("::")?.0))
}

/// False for the lines that only tell how a type is built inside.
fn is_signature(line: &str) -> bool {
    let is_inherent_block = line.starts_with("impl") && !line.contains(" for ");
    let is_opaque_struct = line.starts_with("pub struct ") && !line.contains("(pub ");
    !is_inherent_block && !is_opaque_struct && !line.contains("StructuralPartialEq")
}

#[test]
fn a_type_may_move_or_be_renamed_but_not_be_replaced() {
    let renamed = BTreeMap::from([("go_app::Shelf".into(), "go_app::GameList".into())]);
    let api = Api { renamed, ..Api::default() };
    let released = api.plain("pub fn go_app::Shelf::at(&self, go_core::point::Point) -> u8");
    let moved = "pub const fn go_app::GameList::at(&self, go_core::board::point::Point) -> u8";
    assert_eq!(api.plain(moved), released);
    assert_ne!(api.plain(&moved.replace("u8", "u16")), released);
    assert_eq!(api.plain("#[non_exhaustive] pub enum go_app::Screen"), "pub enum go_app::Screen");
}

#[test]
fn only_the_window_may_name_bevy() {
    let line = "pub fn go_tui::draw(&mut bevy_app::app::App) -> core::option::Option<u8>";
    let forbidden = |library| crates_in(line).filter(|it| !may_name(library, it)).count();
    assert_eq!(forbidden("go_tui"), 1);
    assert_eq!(forbidden("go_render"), 0);
}
