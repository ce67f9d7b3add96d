//! The notices of every crate that is built into the program.

use std::{
    collections::{BTreeMap, BTreeSet},
    fmt::Write,
    fs,
    path::{Path, PathBuf},
};

use anyhow::{Result, ensure};
use serde::Deserialize;

use crate::program::{Target, cargo};

/// The licences that ask a binary only for their notice. MPL also asks where the source is.
const ACCEPTED: [&str; 14] = [
    "0BSD",
    "Apache-2.0",
    "BSD-2-Clause",
    "BSD-3-Clause",
    "BSL-1.0",
    "CC0-1.0",
    "ISC",
    "MIT",
    "MIT-0",
    "MPL-2.0",
    "OFL-1.1",
    "Unicode-3.0",
    "Unlicense",
    "Zlib",
];
const NOTICE_WORDS: [&str; 6] = ["LICENSE", "LICENCE", "COPYING", "COPYRIGHT", "NOTICE", "OFL"];
const HEADING: &str = "\
Weiqi is built with the crates below. The source of each is published under its name and version in
Rust's public registry. The numbers in brackets are those of its notices, which follow the list. A crate
that comes with no notice is under the standard text of its licence, which is among the others'.
";

#[derive(Deserialize)]
struct Metadata {
    packages: Vec<Package>,
}

#[derive(Deserialize)]
struct Package {
    name: String,
    version: String,
    license: Option<String>,
    /// None for our own.
    source: Option<String>,
    manifest_path: PathBuf,
}

pub(crate) fn of_dependencies(target: &Target) -> Result<String> {
    // Metadata alone would name what the whole workspace uses.
    let tree = cargo(&[
        "tree",
        "--package=weiqi",
        "--features=sound",
        "--edges=normal,no-proc-macro",
        "--prefix=none",
    ])?;
    let linked: BTreeSet<_> = tree.lines().map(|line| line.trim_end_matches(" (*)")).collect();
    let platform = format!("--filter-platform={target}");
    let Metadata { mut packages } = serde_json::from_str(&cargo(&[
        "metadata",
        "--format-version=1",
        "--all-features",
        &platform,
    ])?)?;
    packages.retain(|it| {
        it.source.is_some() && linked.contains(&*format!("{} v{}", it.name, it.version))
    });
    page(&packages)
}

fn page(packages: &[Package]) -> Result<String> {
    let mut list = String::new();
    let mut texts = String::new();
    let mut numbers = BTreeMap::new();
    for Package { name, version, license, manifest_path, .. } in packages {
        let license = license.as_deref().unwrap_or("no licence");
        ensure!(
            is_accepted(license),
            "{name} {version} is under {license}, which Weiqi does not ship"
        );
        write!(list, "{name} {version}: {license}")?;
        for notice in notices(manifest_path.parent().unwrap_or(manifest_path))? {
            let next = numbers.len() + 1;
            let number =
                *numbers.entry(notice.split_whitespace().collect::<String>()).or_insert(next);
            if number == next {
                write!(
                    texts,
                    "\n{:=<80}\n\n{}\n",
                    format!("[{number}] "),
                    notice.trim_matches(['\r', '\n'])
                )?;
            }
            write!(list, " [{number}]")?;
        }
        list.push('\n');
    }
    Ok(format!("{HEADING}\n{list}{texts}"))
}

/// Whether each part of an SPDX expression's `AND` offers an accepted licence.
fn is_accepted(expression: &str) -> bool {
    expression
        .split(" AND ")
        .all(|part| part.split([' ', '/', '(', ')']).any(|id| ACCEPTED.contains(&id)))
}

/// Those of a crate, and of whatever it carries in its folders.
fn notices(root: &Path) -> Result<Vec<String>> {
    let mut folders = vec![root.to_owned()];
    let mut found = BTreeSet::new();
    while let Some(folder) = folders.pop() {
        for entry in fs::read_dir(folder)? {
            let path = entry?.path();
            let name = path.strip_prefix(root)?.to_string_lossy().to_uppercase();
            let is_notice = name
                .split(['/', '\\', '-', '_', '.'])
                .any(|word| NOTICE_WORDS.contains(&word.trim_end_matches('S')));
            if path.is_dir() && !["TESTS", "EXAMPLES", "BENCHES"].contains(&name.as_str()) {
                folders.push(path);
            } else if is_notice && !name.ends_with(".RS") {
                found.insert(path);
            }
        }
    }
    found.iter().map(|path| Ok(String::from_utf8_lossy(&fs::read(path)?).into_owned())).collect()
}

#[test]
fn a_shared_notice_is_given_once_and_a_licence_that_asks_for_more_is_refused() {
    let folder = tempfile::tempdir().unwrap();
    let package = |name: &str, license: &str, files: &[(&str, &str)]| {
        let root = folder.path().join(name);
        fs::create_dir_all(root.join("fonts")).unwrap();
        files.iter().for_each(|(file, text)| fs::write(root.join(file), text).unwrap());
        Package {
            name: name.into(),
            version: "1".into(),
            license: Some(license.into()),
            source: None,
            manifest_path: root.join("Cargo.toml"),
        }
    };
    let text = page(&[
        package("a", "MIT/GPL-2.0", &[("LICENSE-MIT", "Be kind."), ("overflow.txt", "No.")]),
        package(
            "b",
            "(MIT OR Zlib) AND OFL-1.1",
            &[("COPYING", "Be\r\nkind."), ("fonts/OFL.txt", "A font.")],
        ),
    ])
    .unwrap();
    assert!(
        text.contains("a 1: MIT/GPL-2.0 [1]\nb 1: (MIT OR Zlib) AND OFL-1.1 [1] [2]\n"),
        "{text}"
    );
    assert_eq!(text.matches("kind.").count(), 1);
    let refusal = page(&[package("c", "MIT AND GPL-3.0", &[])]).unwrap_err();
    assert!(refusal.to_string().starts_with("c 1 is under MIT AND GPL-3.0"));
}
