//! Criterion, with its estimates read back.

use std::{fs, time::Duration};

use anyhow::{Context, Result};
use criterion::Criterion;

/// The median time of `work`, in seconds, dropping its result included.
pub(crate) fn time<T>(name: &str, mut work: impl FnMut() -> T) -> Result<f64> {
    let reports = tempfile::tempdir()?;
    Criterion::default()
        .output_directory(reports.path())
        .sample_size(10)
        .warm_up_time(Duration::from_secs(1))
        .bench_function(name, |bencher| bencher.iter(&mut work));
    let estimates = fs::read(reports.path().join(name).join("new/estimates.json"))?;
    let estimates: serde_json::Value = serde_json::from_slice(&estimates)?;
    Ok(estimates["median"]["point_estimate"].as_f64().context("criterion gave no median")? / 1e9)
}
