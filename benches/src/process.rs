//! Processes of a benchmark's own, and what Linux says of them.

use std::{
    env,
    ffi::OsStr,
    fs,
    path::{Path, PathBuf},
    process::{Child, Command},
    thread,
    time::Duration,
};

use anyhow::{Context, Result, ensure};

/// Linux counts a process's time in hundredths of a second.
const TICKS_PER_SECOND: f64 = 100.0;

/// A process that is ended when this is dropped.
pub(crate) struct Running(pub(crate) Child);

impl Drop for Running {
    fn drop(&mut self) {
        self.0.kill().and_then(|()| self.0.wait()).ok();
    }
}

/// A program that was built for the benchmarks.
pub(crate) fn program(name: &str) -> Result<PathBuf> {
    let folder = env::var_os("WEIQI_PROGRAMS").context("run this as `cargo xtask bench`")?;
    Ok(Path::new(&folder).join(name))
}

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

/// The share of a core, in percent, that a process takes while this one waits for `time`.
pub(crate) fn percent_of_core(id: u32, time: Duration) -> Result<f64> {
    let before = processor_seconds(id)?;
    thread::sleep(time);
    Ok(100.0 * (processor_seconds(id)? - before) / time.as_secs_f64())
}

fn processor_seconds(id: u32) -> Result<f64> {
    let stat = fs::read_to_string(format!("/proc/{id}/stat"))?;
    let fields = stat.rsplit(')').next().unwrap_or_default().split_whitespace();
    fields.skip(11).take(2).map(|ticks| Ok(ticks.parse::<f64>()? / TICKS_PER_SECOND)).sum()
}
