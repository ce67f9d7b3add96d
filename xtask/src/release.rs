//! Making a release: a commit that sets the version, and a tag on it. Nothing is pushed.

use std::{collections::BTreeSet, fs, path::PathBuf, process::Command};

use anyhow::{Context, Result, ensure};
use semver::Version;

use crate::shell::{cargo, run, workspace};

const API: &str = "xtask/tests/api";
/// A release may add to these, and never change one.
const SAMPLES: &str = ":(glob)crates/*/tests/samples/*";

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Mode {
    Real,
    DryRun,
}

pub(crate) fn release(version: &str, mode: Mode, check: impl FnOnce() -> Result<()>) -> Result<()> {
    Checkout(workspace()).release(version, mode, check)
}

struct Checkout(PathBuf);

impl Checkout {
    fn release(&self, version: &str, mode: Mode, check: impl FnOnce() -> Result<()>) -> Result<()> {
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
        let tags = self.git(&["tag", "--list", "v*"])?;
        if let Some(last) = tags.lines().filter_map(|tag| tag[1..].parse::<Version>().ok()).max() {
            ensure!(new > last, "{last} has been released already");
            self.check_promises(&format!("v{last}"))?;
        }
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

    /// Every line of the last release's API must still be there, and every sample as it was.
    fn check_promises(&self, tag: &str) -> Result<()> {
        let changed = self.git(&[
            "diff",
            "--name-only",
            "--no-renames",
            "--diff-filter=DM",
            tag,
            "--",
            SAMPLES,
        ])?;
        ensure!(changed.is_empty(), "{tag} froze these samples:\n{changed}");
        for file in self
            .git(&["ls-tree", "-r", "--name-only", tag, API])?
            .lines()
            .filter(|it| it.ends_with(".snap"))
        {
            let before = self.git(&["show", &format!("{tag}:{file}")])?;
            let now = fs::read_to_string(self.0.join(file)).unwrap_or_default();
            // The first lines are insta's.
            let items = |text| {
                str::lines(str::rsplit(text, "---\n").next().unwrap_or(text))
                    .collect::<BTreeSet<_>>()
            };
            let lost: Vec<_> = items(&before).difference(&items(&now)).copied().collect();
            ensure!(
                lost.is_empty(),
                "{tag} promised what {file} no longer has:\n{}",
                lost.join("\n")
            );
        }
        Ok(())
    }

    fn commit(&self, manifest: &str, title: &str) -> Result<()> {
        fs::write(self.0.join("Cargo.toml"), manifest)?;
        let mut update = cargo(&["update", "--workspace", "--quiet"]);
        update.current_dir(&self.0);
        run(update)?;
        self.git(&["commit", "--all", "--message", title]).map(drop)
    }

    fn git(&self, arguments: &[&str]) -> Result<String> {
        let output = Command::new("git")
            .current_dir(&self.0)
            .args(arguments)
            .output()
            .context("cannot start git")?;
        ensure!(
            output.status.success(),
            "`git {}` failed: {}",
            arguments.join(" "),
            String::from_utf8_lossy(&output.stderr)
        );
        Ok(String::from_utf8(output.stdout)?)
    }
}

fn version_in(manifest: &str) -> Result<Version> {
    let version = manifest.lines().find_map(|line| line.strip_prefix("version = "));
    Ok(version.context("Cargo.toml has no version")?.trim_matches('"').parse()?)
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
