//! Builds the static site, with whichever toolchain has a standard library for WebAssembly.

use std::{
    env,
    path::{Path, PathBuf},
    process::Command,
};

use anyhow::{Context, Result};

use crate::shell::{cargo, command, empty_folder, output, run, target_folder};

pub(crate) const TARGET: &str = "wasm32-unknown-unknown";
/// The oldest version, from the pinned one on, of which conda-forge has that library.
const SPARE_VERSION: &str = "1.96.0";

pub(crate) fn folder() -> PathBuf {
    target_folder().join("site")
}

pub(crate) fn build() -> Result<()> {
    run(&mut cargo_for_wasm(&["build", "--profile=site", "--package=go-site", "--bins"])?)?;
    empty_folder(&folder())?;
    let modules = target_folder().join("wasm").join(TARGET).join("site");
    run(packer().arg("pack").arg(modules).arg(folder()))
}

pub(crate) fn serve() -> Result<()> {
    run(packer().arg("serve").arg(folder()))
}

/// Only `go-network` has code that no other target compiles.
pub(crate) fn lint() -> Result<()> {
    run(cargo_for_wasm(&["clippy", "--package=go-network"])?.args(["--", "--deny", "warnings"]))
}

fn packer() -> Command {
    let quick = ["miniz_oxide", "sha2", "zopfli"]
        .map(|it| format!("--config=profile.dev.package.{it}.opt-level=3"));
    let mut packer = cargo(&["run", "--locked", "--package=go-packer"]);
    packer.args(quick).arg("--");
    packer
}

/// It has a target folder of its own, since it may be another version of Cargo.
fn cargo_for_wasm(arguments: &[&str]) -> Result<Command> {
    let mut cargo = match spare_toolchain()? {
        None => cargo(arguments),
        Some(programs) => {
            let mut cargo = command(programs.join("cargo"), arguments);
            let path = env::var_os("PATH").unwrap_or_default();
            cargo.env(
                "PATH",
                env::join_paths([programs].into_iter().chain(env::split_paths(&path)))?,
            );
            cargo.env_remove("CARGO");
            cargo
        }
    };
    cargo
        .args(["--locked", "--target", TARGET])
        .env("CARGO_TARGET_DIR", target_folder().join("wasm"));
    Ok(cargo)
}

/// Where its programs are, unless the pinned toolchain has the target or can be given it.
fn spare_toolchain() -> Result<Option<PathBuf>> {
    let library = output(&mut command("rustc", &["--print=target-libdir", "--target", TARGET]))?;
    if Path::new(library.trim()).exists() {
        return Ok(None);
    }
    let spare = target_folder().join(format!("tools/rust-{SPARE_VERSION}"));
    let installed = spare.join("installed");
    if !installed.exists() {
        if run(&mut command("rustup", &["target", "add", TARGET])).is_ok() {
            return Ok(None);
        }
        eprintln!(
            "xtask: installing Rust {SPARE_VERSION} in {}, for the site alone",
            spare.display()
        );
        let packages =
            ["rust", &format!("rust-std-{TARGET}")].map(|it| format!("{it}={SPARE_VERSION}"));
        let mut create =
            command("micromamba", &["create", "--yes", "--quiet", "--channel=conda-forge"]);
        run(create.arg("--prefix").arg(&spare).args(packages)).with_context(|| {
            format!("the site needs Rust's {TARGET} target: run `rustup target add {TARGET}`, or install micromamba")
        })?;
        std::fs::write(installed, "")?;
    }
    Ok(Some(spare.join("bin")))
}
