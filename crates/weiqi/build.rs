//! Turns on the linker's ways of making the program smaller, as far as this system has them.

use std::{env, fs, path::Path, process::Command};

/// Bevy's generics make megabytes of identical functions, and of relocations.
const FLAGS: [&str; 2] = ["-Wl,--icf=all", "-Wl,-z,pack-relative-relocs"];

fn main() {
    println!("cargo::rerun-if-changed=build.rs");
    let variable = |name| env::var_os(name).unwrap_or_default();
    if variable("CARGO_CFG_TARGET_OS") != "linux" || variable("HOST") != variable("TARGET") {
        return;
    }
    let trial = Path::new(&variable("OUT_DIR")).join("trial");
    fs::write(trial.with_extension("rs"), "fn main() {}").expect("Cargo has made the folder");
    let succeeds = |command: &mut Command| command.output().is_ok_and(|it| it.status.success());
    for flag in FLAGS {
        let mut build = Command::new(variable("RUSTC"));
        build.arg(trial.with_extension("rs")).arg(format!("-Clink-arg={flag}"));
        // The linker may know a flag whose result the system's loader cannot run.
        if succeeds(build.arg("-o").arg(&trial)) && succeeds(&mut Command::new(&trial)) {
            println!("cargo::rustc-link-arg-bins={flag}");
        }
    }
}
