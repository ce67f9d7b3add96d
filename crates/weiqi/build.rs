//! Has the linker merge identical functions, if it can. Bevy's generics make megabytes of them.

use std::{env, path::Path, process::Command};

const MERGE: &str = "-Wl,--icf=all";

fn main() {
    println!("cargo::rerun-if-changed=build.rs");
    let variable = |name| env::var_os(name).unwrap_or_default();
    let mut trial = Command::new(variable("RUSTC"));
    trial.args(["-", "--crate-type=cdylib", &format!("-Clink-arg={MERGE}"), "--target"]);
    trial.arg(variable("TARGET")).arg("-o").arg(Path::new(&variable("OUT_DIR")).join("trial"));
    if variable("CARGO_CFG_TARGET_OS") == "linux"
        && trial.output().is_ok_and(|it| it.status.success())
    {
        println!("cargo::rustc-link-arg-bins={MERGE}");
    }
}
