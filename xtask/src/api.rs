//! Checks that a program written against the last release still compiles.
//!
//! cargo-semver-checks and the `signatures` example compare rustdoc's JSON of the release with
//! that of the working tree. The JSON is made here, because cargo-semver-checks would compile
//! Bevy twice more to make it.

use std::{
    env::{self, consts::EXE_SUFFIX},
    fs,
    path::{Path, PathBuf},
    process::Command,
};

use anyhow::{Context, Result, ensure};
use semver::Version;
use serde_json::{Value, json};

use crate::{
    packages,
    release::Release,
    shell::{cargo, command, empty_folder, output, run, target_folder, workspace},
    tools,
};

const JSON_FLAGS: &str = "-Zunstable-options --output-format=json --cap-lints=allow";

/// Naming an example makes `cargo doc` choose the features that clippy has already checked Bevy with.
pub(crate) const WITH_TEST_FEATURES: &str = "--example=signatures";

/// The folders of JSON that each side gets, with rustdoc's flags for them. cargo-semver-checks
/// needs to see private fields, and `signatures` must not see them.
const VIEWS: [(&str, &str); 2] =
    [("whole", "--document-private-items --document-hidden-items"), ("public", "")];

pub(crate) fn check(release: &Release) -> Result<()> {
    packages::ensure(packages::SOUND)?;
    let folder = target_folder().join("api");
    let released = folder.join("released");
    let current = folder.join("current");

    // The release has a target folder of its own, since Cargo cannot tell its crates from ours.
    let source = folder.join(&release.commit);
    fs::create_dir_all(&source)?;
    run(command("git", &["archive", &release.commit, "--output"]).arg(source.join("source.tar")))?;
    run(command("tar", &["-xf", "source.tar"]).current_dir(&source))?;
    // In 0.1.0 `go-render` has one function, which `signatures` knows. That spares a build of Bevy.
    let skipped = (release.version == Version::new(0, 1, 0)).then_some("go-render");
    let libraries = document(&source, &source.join("target"), skipped, &released)?;
    document(&workspace(), &target_folder(), None, &current)?;

    let semver_checks = tools::SEMVER_CHECKS.program()?;
    let mut broken = Vec::new();
    for library in libraries {
        eprintln!("xtask: comparing {library} with {}", release.version);
        let mut compare = command(&semver_checks, &["semver-checks", "--release-type=minor"]);
        for (flag, side) in [("--baseline-rustdoc", &released), ("--current-rustdoc", &current)] {
            let file = side.join(format!("whole/{library}.json"));
            let text = fs::read(&file).with_context(|| format!("{library} is gone"))?;
            let mut documentation: Value = serde_json::from_slice(&text)?;
            export_aliases(&mut documentation);
            fs::write(&file, documentation.to_string())?;
            compare.arg(flag).arg(file);
        }
        if !compare.status()?.success() {
            broken.push(library);
        }
    }
    let mut signatures = cargo(&["run", "--quiet", "--package=xtask", "--example=signatures"]);
    run(signatures.arg(released.join("public")).arg(current.join("public")))?;
    ensure!(broken.is_empty(), "cargo-semver-checks does not pass {}", broken.join(", "));
    Ok(())
}

/// Writes the JSON of a workspace's published libraries into `folder`, and returns their names.
fn document(
    root: &Path,
    target: &Path,
    skipped: Option<&str>,
    folder: &Path,
) -> Result<Vec<String>> {
    let metadata =
        output(cargo(&["metadata", "--no-deps", "--format-version=1"]).current_dir(root))?;
    let metadata: Value = serde_json::from_str(&metadata)?;
    let libraries: Vec<String> = elements(&metadata["packages"])
        .filter(|package| package["publish"].is_null() && package["name"].as_str() != skipped)
        .flat_map(|package| elements(&package["targets"]))
        .filter(|target| target["kind"][0] == "lib")
        .filter_map(|target| target["name"].as_str().map(str::to_owned))
        .collect();
    for (view, flags) in VIEWS {
        // Cargo looks only at the HTML to decide whether rustdoc needs to run.
        empty_folder(&target.join("doc"))?;
        // These are the features of `cargo xtask lint`, so its build of Bevy is used again.
        let mut doc = cargo(&["doc", "--locked", "--workspace", "--all-features", "--no-deps"]);
        doc.arg("--lib").args(skipped.map(|package| format!("--exclude={package}")));
        doc.args((root == workspace()).then_some(WITH_TEST_FEATURES));
        doc.env("RUSTDOCFLAGS", format!("{JSON_FLAGS} {flags}"));
        doc.env("RUSTDOC", own_program()).env("CARGO_TARGET_DIR", target);
        run(doc.current_dir(root))?;
        empty_folder(&folder.join(view))?;
        for file in libraries.iter().map(|library| format!("{library}.json")) {
            fs::rename(target.join("doc").join(&file), folder.join(view).join(&file))
                .with_context(|| format!("rustdoc did not write {file}"))?;
        }
    }
    Ok(libraries)
}

fn elements(array: &Value) -> impl Iterator<Item = &Value> {
    array.as_array().into_iter().flatten()
}

/// The path of xtask. `current_exe` no longer gives it once the tests have built xtask again.
fn own_program() -> PathBuf {
    target_folder().join(format!("debug/xtask{EXE_SUFFIX}"))
}

/// Whether Cargo has started this program in the place of rustdoc.
pub(crate) fn is_rustdoc() -> bool {
    env::var_os("RUSTDOC") == Some(own_program().into_os_string())
}

/// Runs rustdoc with unstable options allowed. Setting the variable for all of Cargo would make
/// the build scripts that watch it run again, and nearly everything would then be rebuilt.
pub(crate) fn rustdoc() -> Result<()> {
    run(Command::new("rustdoc").args(env::args_os().skip(1)).env("RUSTC_BOOTSTRAP", "1"))
}

/// Rewrites each `#[deprecated] pub type Old = New;` as `pub use New as Old;`. cargo-semver-checks
/// does not look through an alias, and would report the renamed type as missing.
fn export_aliases(documentation: &mut Value) {
    for item in documentation["index"].as_object_mut().into_iter().flat_map(|it| it.values_mut()) {
        let new = item["inner"]["type_alias"]["type"]["resolved_path"].clone();
        if new.is_object() && item["deprecation"].is_object() {
            let old = item["name"].take();
            item["inner"] = json!({
                "use": { "source": new["path"], "name": old, "id": new["id"], "is_glob": false }
            });
        }
    }
}

#[test]
fn only_a_deprecated_alias_becomes_an_export() {
    let alias = |deprecation: Value| {
        let new = json!({ "resolved_path": { "path": "New", "id": 7 } });
        json!({ "name": "Old", "deprecation": deprecation, "inner": { "type_alias": { "type": new } } })
    };
    let mut documentation = json!({ "index": { "1": alias(json!({})), "2": alias(Value::Null) } });
    export_aliases(&mut documentation);
    let export = json!({ "use": { "source": "New", "name": "Old", "id": 7, "is_glob": false } });
    assert_eq!(documentation["index"]["1"]["inner"], export);
    assert_eq!(documentation["index"]["2"], alias(Value::Null));
}
