//! The Cargo tools that xtask runs, and installs when they are missing.

use std::{env::consts::EXE_SUFFIX, path::PathBuf};

use anyhow::Result;

use crate::shell::{cargo, command, output, run, target_folder};

pub(crate) struct Tool {
    name: &'static str,
    version: &'static str,
    install_flags: &'static [&'static str],
}

pub(crate) const ABOUT: Tool = Tool {
    name: "cargo-about",
    version: "0.9.3",
    // `spdx` compares every file with every known licence, which is too slow unoptimised.
    install_flags: &["--features=cli", "--config=profile.dev.package.spdx.opt-level=3"],
};

pub(crate) const DEB: Tool = Tool { name: "cargo-deb", version: "3.8.0", install_flags: &[] };

impl Tool {
    /// The program, in the pinned version. If the one on the path is another, ours is installed in
    /// the target folder, so that the developer's own is left alone.
    pub(crate) fn program(&self) -> Result<PathBuf> {
        let root = target_folder().join("tools");
        let ours = root.join(format!("bin/{}{EXE_SUFFIX}", self.name));
        for program in [PathBuf::from(self.name), ours.clone()] {
            let version = output(&mut command(&program, &["--version"])).unwrap_or_default();
            if version.split_whitespace().last() == Some(self.version) {
                return Ok(program);
            }
        }
        let pinned = format!("{}@{}", self.name, self.version);
        eprintln!("xtask: installing {pinned} in {}", root.display());
        let mut install = cargo(&["install", "--locked", "--debug", &pinned]);
        install.arg("--config=profile.dev.debug=false").args(self.install_flags);
        run(install.arg("--root").arg(&root).env("CARGO_TARGET_DIR", root.join("build")))?;
        Ok(ours)
    }
}
