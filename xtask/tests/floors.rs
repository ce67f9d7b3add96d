//! Holds the workspace to the floors of `docs/dev/architecture.md`.

use std::{collections::BTreeMap, env, fs, path::Path, process::Command};

use serde_json::Value;

/// Heavy crates, and the only members that may know them.
const FENCES: [(&str, &[&str]); 5] = [
    ("axum", &["go-web", "go-packer"]),
    ("ratatui", &["go-tui"]),
    ("bevy", &["go-render", "go-benches"]),
    ("bincode", &["go-replay", "go-site"]),
    ("fluent-bundle", &["go-words"]),
];

fn metadata() -> Value {
    let cargo = env::var_os("CARGO").unwrap_or_else(|| "cargo".into());
    let output = Command::new(cargo)
        .args(["metadata", "--no-deps", "--format-version", "1"])
        .output()
        .unwrap();
    serde_json::from_slice(&output.stdout).unwrap()
}

/// Each member with all that it depends on, for tests too.
fn members(metadata: &Value) -> BTreeMap<&str, Vec<&str>> {
    fn name(package: &Value) -> &str {
        package["name"].as_str().unwrap()
    }
    let packages = metadata["packages"].as_array().unwrap().iter();
    packages
        .map(|package| {
            (name(package), package["dependencies"].as_array().unwrap().iter().map(name).collect())
        })
        .collect()
}

/// Reads table rows such as "| 0 | `go-core` | …".
fn documented_floors(page: &str) -> BTreeMap<&str, u8> {
    let rows = page.lines().filter_map(|line| {
        let mut cells = line.split('|').skip(1).map(str::trim);
        let floor = cells.next()?.parse().ok()?;
        Some((cells.next()?.trim_matches('`'), floor))
    });
    rows.collect()
}

#[test]
fn dependencies_point_down() {
    let metadata = metadata();
    let page = fs::read_to_string(
        Path::new(metadata["workspace_root"].as_str().unwrap()).join("docs/dev/architecture.md"),
    )
    .unwrap();
    let members = members(&metadata);
    let floors = documented_floors(&page);
    assert!(members.keys().eq(floors.keys()), "the page lists {floors:?}");
    for (member, dependencies) in &members {
        for dependency in dependencies.iter().filter(|dependency| members.contains_key(*dependency))
        {
            assert!(floors[dependency] < floors[member], "{member} may not depend on {dependency}");
        }
    }
}

#[test]
fn heavy_crates_stay_behind_their_fences() {
    let metadata = metadata();
    for (member, dependencies) in members(&metadata) {
        for (heavy, allowed) in FENCES {
            assert!(
                !dependencies.contains(&heavy) || allowed.contains(&member),
                "{member} may not depend on {heavy}"
            );
        }
    }
}
