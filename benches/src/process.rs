//! Processes of a benchmark's own, and what Linux says of them.

use std::{env, ffi::OsStr, fs, process::Command};

use anyhow::{Context, Result, ensure};

/// Linux counts a process's time in hundredths of a second.
const TICKS_PER_SECOND: f64 = 100.0;

/// Runs this program again for the job that `variable` names, and returns what it printed.
pub(crate) fn report_of(variable: &str, value: impl AsRef<OsStr>) -> Result<String> {
    let output = Command::new(env::current_exe()?).env(variable, value).output()?;
    ensure!(
        output.status.success(),
        "{variable} failed: {}",
        String::from_utf8_lossy(&output.stderr)
    );
    Ok(String::from_utf8(output.stdout)?)
}

pub(crate) fn peak_megabytes(id: u32) -> Result<f64> {
    let status = fs::read_to_string(format!("/proc/{id}/status"))?;
    let peak = status
        .lines()
        .find_map(|line| line.strip_prefix("VmHWM:"))
        .context("no peak memory is given")?;
    Ok(peak.trim_end_matches("kB").trim().parse::<f64>()? * 1024.0 / 1e6)
}

pub(crate) fn processor_seconds(id: u32) -> Result<f64> {
    let stat = fs::read_to_string(format!("/proc/{id}/stat"))?;
    let fields = stat.rsplit(')').next().unwrap_or_default().split_whitespace();
    fields.skip(11).take(2).map(|ticks| Ok(ticks.parse::<f64>()? / TICKS_PER_SECOND)).sum()
}
