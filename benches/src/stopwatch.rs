use std::{fs, time::Duration};

use anyhow::{Context, Result};
use criterion::Criterion;
use tempfile::TempDir;

/// Criterion, with its estimates read back.
pub(crate) struct Stopwatch {
    criterion: Criterion,
    reports: TempDir,
}

impl Stopwatch {
    pub(crate) fn new() -> Result<Stopwatch> {
        let reports = tempfile::tempdir()?;
        let criterion = Criterion::default()
            .output_directory(reports.path())
            .sample_size(10)
            .warm_up_time(Duration::from_secs(1));
        Ok(Stopwatch { criterion, reports })
    }

    /// The median time of `work`, in seconds, dropping its result included.
    pub(crate) fn time<T>(&mut self, name: &str, mut work: impl FnMut() -> T) -> Result<f64> {
        self.criterion.bench_function(name, |bencher| bencher.iter(&mut work));
        let estimates = fs::read(self.reports.path().join(name).join("new/estimates.json"))?;
        let estimates: serde_json::Value = serde_json::from_slice(&estimates)?;
        Ok(estimates["median"]["point_estimate"].as_f64().context("criterion gave no median")?
            / 1e9)
    }
}
