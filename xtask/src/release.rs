//! Making a release: a commit that sets the version, and a tag on it. Nothing is pushed.

use std::{fs, path::PathBuf};

use anyhow::{Context, Result, ensure};
use semver::Version;

use crate::shell::{cargo, command, output, run};

/// A release may add to these, and never change one.
const SAMPLES: &str = ":(glob)crates/*/tests/samples/**";

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Mode {
    Real,
    DryRun,
}

/// A version that people already use, and that the working tree must stay compatible with.
pub(crate) struct Release {
    pub(crate) commit: String,
    pub(crate) version: Version,
}

/// A git checkout of the workspace.
pub(crate) struct Checkout(pub(crate) PathBuf);

impl Checkout {
    /// Releases `version` if `check` passes.
    pub(crate) fn release(
        &self,
        version: &str,
        mode: Mode,
        check: impl FnOnce() -> Result<()>,
    ) -> Result<()> {
        let new: Version =
            version.parse().ok().filter(|it: &Version| it.build.is_empty()).with_context(|| {
                format!("`{version}` is no version, such as 1.2.0 or 1.2.0-rc.1")
            })?;
        let manifest = fs::read_to_string(self.0.join("Cargo.toml"))?;
        let old = version_in(&manifest)?;
        let tag = format!("v{new}");
        ensure!(
            self.git(&["branch", "--show-current"])?.trim() == "main",
            "releases are made from main"
        );
        let changes = self.git(&["status", "--short"])?;
        ensure!(changes.is_empty(), "commit these first:\n{changes}");
        let last = self.last_release()?;
        ensure!(new > last.version, "{} has been released already", last.version);
        self.check_samples(&last)?;
        check()?;
        if mode == Mode::DryRun {
            println!(
                "All checks pass. Without --dry-run, the version would be {new}, with the tag {tag}."
            );
            return Ok(());
        }

        let title = format!("Release {new}");
        if new != old {
            self.commit(&with_version(&manifest, &old, &new), &title).inspect_err(|_| {
                self.git(&["checkout", "HEAD", "--", "Cargo.toml", "Cargo.lock"]).ok();
            })?;
        }
        self.git(&["tag", "--annotate", "--message", &title, &tag])?;
        println!("Tagged {tag}. To publish it: git push origin main {tag}");
        Ok(())
    }

    /// The commit that `Cargo.toml` names, or the highest `v*` tag that has been made since.
    pub(crate) fn last_release(&self) -> Result<Release> {
        let manifest = fs::read_to_string(self.0.join("Cargo.toml"))?;
        let named = value_in(&manifest, "commit")?;
        self.git(&["cat-file", "-e", named]).with_context(|| {
            format!("this clone lacks the released commit {named}: run `git fetch --unshallow`")
        })?;
        let tags = self.git(&["tag", "--list", "v*", "--contains", named])?;
        let highest = tags.lines().filter_map(|tag| tag[1..].parse::<Version>().ok()).max();
        let revision = highest.map_or_else(|| named.to_owned(), |version| format!("v{version}"));
        let commit = self.git(&["rev-list", "--max-count=1", &revision])?.trim().to_owned();
        let version = version_in(&self.git(&["show", &format!("{commit}:Cargo.toml")])?)?;
        Ok(Release { commit, version })
    }

    pub(crate) fn check_samples(&self, release: &Release) -> Result<()> {
        let diff = ["diff", "--name-only", "--no-renames", "--diff-filter=DM"];
        let changed = self.git(&[&diff[..], &[release.commit.as_str(), "--", SAMPLES]].concat())?;
        ensure!(changed.is_empty(), "{} froze these samples:\n{changed}", release.version);
        Ok(())
    }

    fn commit(&self, manifest: &str, title: &str) -> Result<()> {
        fs::write(self.0.join("Cargo.toml"), manifest)?;
        run(cargo(&["update", "--workspace", "--quiet"]).current_dir(&self.0))?;
        self.git(&["commit", "--all", "--message", title]).map(drop)
    }

    fn git(&self, arguments: &[&str]) -> Result<String> {
        output(command("git", arguments).current_dir(&self.0))
    }
}

/// The string on the first line of `manifest` that sets `key`.
fn value_in<'a>(manifest: &'a str, key: &str) -> Result<&'a str> {
    let value = manifest.lines().find_map(|line| line.strip_prefix(key)?.strip_prefix(" = "));
    Ok(value.with_context(|| format!("Cargo.toml has no {key}"))?.trim_matches('"'))
}

fn version_in(manifest: &str) -> Result<Version> {
    Ok(value_in(manifest, "version")?.parse()?)
}

/// Changes the workspace's own version, and what its crates ask of each other.
fn with_version(manifest: &str, old: &Version, new: &Version) -> String {
    let change = |line: &str| match line.starts_with("version = ") || line.contains("{ path = ") {
        true => line.replace(&format!("{old}\""), &format!("{new}\"")),
        false => line.to_owned(),
    };
    manifest.split_inclusive('\n').map(change).collect()
}

#[cfg(test)]
mod tests;
