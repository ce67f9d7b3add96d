use super::*;

const MANIFEST: &str = "\
[workspace]
members = [\"crates/a\"]
[workspace.package]
version = \"0.1.0\"
[workspace.dependencies]
a = { path = \"crates/a\", version = \"=0.1.0\" }
font = \"=0.1.0\"
";

impl Checkout {
    fn save(&self, path: &str, text: &str) {
        let path = self.0.join(path);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, text).unwrap();
        self.git(&["add", "--all"]).unwrap();
        self.git(&["commit", "--message", "Work"]).unwrap();
    }

    fn refusal(&self, version: &str) -> String {
        self.release(version, Mode::Real, || Ok(())).unwrap_err().to_string()
    }
}

/// A small workspace, whose manifest names the commit that was released as 0.1.0.
fn released(folder: &tempfile::TempDir) -> Checkout {
    let checkout = Checkout(folder.path().to_owned());
    checkout.git(&["init", "--initial-branch=main"]).unwrap();
    for setting in [
        ["user.name", "Test"],
        ["user.email", "test@example.com"],
        ["commit.gpgSign", "false"],
        ["tag.gpgSign", "false"],
    ] {
        checkout.git(&["config", setting[0], setting[1]]).unwrap();
    }
    checkout.save("Cargo.toml", MANIFEST);
    checkout.save("Cargo.lock", "version = 4\n");
    checkout.save("crates/a/Cargo.toml", "[package]\nname = \"a\"\nversion.workspace = true\n");
    checkout.save("crates/a/src/lib.rs", "");
    checkout.save("crates/a/tests/samples/version-1", "1");
    let commit = checkout.git(&["rev-parse", "HEAD"]).unwrap();
    let named = format!("[workspace.metadata.release]\ncommit = \"{}\"\n", commit.trim());
    checkout.save("Cargo.toml", &format!("{MANIFEST}{named}"));
    checkout
}

#[test]
fn a_release_sets_the_version_and_tags_it_but_not_on_a_dry_run_or_a_failed_check() {
    let folder = tempfile::tempdir().unwrap();
    let checkout = released(&folder);
    checkout.save("crates/a/tests/samples/version-2", "2");
    let state = || checkout.git(&["describe", "--always", "--dirty"]).unwrap();
    let before = state();
    checkout.release("0.2.0", Mode::DryRun, || Ok(())).unwrap();
    checkout.release("0.2.0", Mode::Real, || anyhow::bail!("a test failed")).unwrap_err();
    assert_eq!(state(), before);

    checkout.release("0.2.0", Mode::Real, || Ok(())).unwrap();
    assert_eq!(state(), "v0.2.0\n");
    let read = |file| fs::read_to_string(checkout.0.join(file)).unwrap();
    assert!(read("Cargo.toml").starts_with(&MANIFEST.replacen("0.1.0", "0.2.0", 2)));
    assert!(read("Cargo.lock").contains("0.2.0"));
}

#[test]
fn a_release_that_is_not_new_not_committed_or_breaks_a_promise_is_refused() {
    let folder = tempfile::tempdir().unwrap();
    let checkout = released(&folder);
    assert!(checkout.refusal("two").contains("is no version"));
    assert_eq!(checkout.refusal("0.0.9"), "0.1.0 has been released already");
    assert_eq!(checkout.refusal("0.1.0"), "0.1.0 has been released already");
    checkout.save("crates/a/tests/samples/version-1", "one");
    assert!(checkout.refusal("0.2.0").ends_with("samples/version-1\n"));
    fs::write(checkout.0.join("notes"), "").unwrap();
    assert!(checkout.refusal("0.2.0").starts_with("commit these first"));
}

#[test]
fn a_later_tag_replaces_the_named_commit_which_must_be_in_the_clone() {
    let folder = tempfile::tempdir().unwrap();
    let checkout = released(&folder);
    assert_eq!(checkout.last_release().unwrap().version, Version::new(0, 1, 0));
    checkout.save("crates/a/tests/samples/version-2", "2");
    checkout.release("0.2.0", Mode::Real, || Ok(())).unwrap();
    assert_eq!(checkout.refusal("0.2.0"), "0.2.0 has been released already");
    checkout.save("crates/a/tests/samples/version-2", "two");
    assert!(checkout.refusal("0.3.0").ends_with("samples/version-2\n"));

    checkout.save("Cargo.toml", &format!("{MANIFEST}commit = \"{}\"\n", "1".repeat(40)));
    assert!(checkout.refusal("0.3.0").ends_with("run `git fetch --unshallow`"));
}
