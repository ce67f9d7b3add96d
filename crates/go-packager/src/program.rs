//! Asking other programs.

use std::{env, fmt, process::Command};

use anyhow::{Context, Result, ensure};

/// What `command` prints, if it succeeds.
pub(crate) fn output(command: &mut Command) -> Result<String> {
    let output = command.output().with_context(|| format!("cannot start {command:?}"))?;
    ensure!(
        output.status.success(),
        "{command:?} failed: {}",
        String::from_utf8_lossy(&output.stderr)
    );
    Ok(String::from_utf8(output.stdout)?)
}

pub(crate) fn cargo(arguments: &[&str]) -> Result<String> {
    output(Command::new(env::var_os("CARGO").unwrap_or_else(|| "cargo".into())).args(arguments))
}

/// A target triple, such as `x86_64-unknown-linux-gnu`.
pub(crate) struct Target(String);

impl Target {
    pub(crate) fn of_host() -> Result<Target> {
        let version = cargo(&["--version", "--verbose"])?;
        let host = version.lines().find_map(|line| line.strip_prefix("host: "));
        Ok(Target(host.context("Cargo does not say what its host is")?.to_owned()))
    }

    pub(crate) fn is_linux(&self) -> bool {
        self.0.contains("-linux-")
    }

    pub(crate) fn debian_architecture(&self) -> Option<&'static str> {
        match self.0.as_str() {
            "x86_64-unknown-linux-gnu" => Some("amd64"),
            "aarch64-unknown-linux-gnu" => Some("arm64"),
            _ => None,
        }
    }
}

impl fmt::Display for Target {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}
