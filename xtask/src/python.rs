//! Checks and runs the network's trainer. Only these need Python, and only running it needs PyTorch.

use std::{
    fs,
    path::{Path, PathBuf},
    process::Command,
};

use anyhow::Result;

use crate::{
    packages,
    shell::{command, run, target_folder, workspace},
};

fn folder() -> PathBuf {
    workspace().join("xtask/distil")
}

/// The Python of an environment that has what a file of requirements lists, as it now stands.
fn environment(requirements: &str) -> Result<PathBuf> {
    let list = folder().join(requirements).with_extension("txt");
    let root = target_folder().join("tools").join(requirements);
    let python = root.join(if cfg!(windows) { "Scripts/python.exe" } else { "bin/python" });
    let (wanted, installed) = (fs::read(&list)?, root.join("installed.txt"));
    if !python.exists() || !fs::read(&installed).is_ok_and(|it| it == wanted) {
        packages::ensure(packages::PYTHON)?;
        eprintln!("xtask: installing {} in {}", list.display(), root.display());
        let system = if cfg!(windows) { "python" } else { "python3" };
        run(command(system, &["-m", "venv", "--clear"]).arg(&root))?;
        run(command(&python, &["-m", "pip", "install", "--quiet", "--requirement"]).arg(list))?;
        fs::write(installed, wanted)?;
    }
    Ok(python)
}

/// It leaves no caches among the sources.
fn module(python: &Path, arguments: &[&str]) -> Command {
    let mut module = command(python, &["-B", "-m"]);
    module.args(arguments).current_dir(folder());
    module.env("RUFF_NO_CACHE", "true").env("MYPY_CACHE_DIR", target_folder().join("tools/mypy"));
    module
}

/// Runs ruff on all the code, and mypy on all but the tests.
pub(crate) fn lint() -> Result<()> {
    let python = environment("requirements-lint")?;
    run(&mut module(&python, &["ruff", "format", "--check"]))?;
    run(&mut module(&python, &["ruff", "check"]))?;
    run(&mut module(&python, &["mypy", "."]))
}

/// `trainer` is the program that plays the games.
pub(crate) fn distil(trainer: &Path, options: &[&str]) -> Result<()> {
    let python = environment("requirements")?;
    if options == ["--test"] {
        return run(module(&python, &["unittest"]).env("GO_TRAINER", trainer));
    }
    let mut distil = Command::new(python);
    run(distil.arg("-B").arg(folder().join("distil.py")).arg("--worker").arg(trainer).args(options))
}
