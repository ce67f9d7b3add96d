//! Checks and tests the browser's page. Only these need Node.

use std::{fs, path::PathBuf, process::Command};

use anyhow::Result;

use crate::{
    packages,
    shell::{command, run, target_folder, workspace},
    site,
};

fn folder() -> PathBuf {
    workspace().join("crates/go-web/page")
}

fn npm(arguments: &[&str]) -> Command {
    let mut npm = command(if cfg!(windows) { "npm.cmd" } else { "npm" }, arguments);
    npm.current_dir(folder());
    npm
}

/// Installs the tools, unless they are there as the lock file has them.
fn install() -> Result<()> {
    packages::ensure(packages::NODE)?;
    let wanted = fs::read(folder().join("package-lock.json"))?;
    let installed = folder().join("node_modules/installed-lock.json");
    if !fs::read(&installed).is_ok_and(|it| it == wanted) {
        run(&mut npm(&["ci", "--no-audit", "--no-fund", "--ignore-scripts"]))?;
        fs::write(installed, wanted)?;
    }
    Ok(())
}

/// Runs `tsc` on the page's code, and ESLint on that and its tests.
pub(crate) fn lint() -> Result<()> {
    install()?;
    run(&mut npm(&["run", "--silent", "lint"]))
}

/// Plays games in three browsers, against the program that the other tests have built.
pub(crate) fn test() -> Result<()> {
    install()?;
    packages::ensure(packages::CHROMIUM)?;
    packages::ensure(packages::OTHER_BROWSERS)?;
    site::build()?;
    let mut tests = npm(&["test", "--silent"]);
    tests.env("WEIQI_SITE", site::folder());
    tests.env("WEIQI", target_folder().join("debug/weiqi"));
    run(tests.env("WEIQI_PICTURES", target_folder().join("pictures")))
}
