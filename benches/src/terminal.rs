//! The terminal front end of the release binary, in tmux, beside a shell that only prints.

use std::{
    fs,
    path::Path,
    process::Command,
    thread::sleep,
    time::{Duration, Instant},
};

use anyhow::{Context, Result, ensure};

use crate::{
    figure::{Figure, Target},
    process,
};

const IDLE: Duration = Duration::from_secs(5);

struct Tmux<'a>(&'a Path);

impl Tmux<'_> {
    fn say(&self, words: &[&str]) -> Result<String> {
        let mut tmux = Command::new("tmux");
        tmux.env("WEIQI_HOME", self.0)
            .args(["-u", "-f", "/dev/null", "-S"])
            .arg(self.0.join("socket"));
        Ok(String::from_utf8(tmux.args(words).output().context("cannot run tmux")?.stdout)?)
    }

    /// The milliseconds until a program has drawn "F7", and its process.
    fn start(&self, program: &[&str]) -> Result<(f64, u32)> {
        let started = Instant::now();
        let id = self.say(&[&["new-window", "-P", "-F", "#{pane_pid}"], program].concat())?;
        while !self.say(&["capture-pane", "-p"])?.contains("F7") {
            ensure!(started.elapsed() < IDLE, "{program:?} drew nothing");
        }
        Ok((started.elapsed().as_secs_f64() * 1e3, id.trim().parse()?))
    }
}

impl Drop for Tmux<'_> {
    fn drop(&mut self) {
        self.say(&["kill-server"]).ok();
    }
}

pub(crate) fn measure() -> Result<Vec<Figure>> {
    let home = tempfile::tempdir()?;
    let weiqi = fs::canonicalize(process::program("weiqi")?)?.display().to_string();
    let tmux = Tmux(home.path());
    tmux.say(&["new-session", "-d", "-x", "80", "-y", "24", "cat"])?;
    let measure = |program: &[&str]| {
        let mut starts = (0..9).map(|_| tmux.start(program)).collect::<Result<Vec<_>>>()?;
        let process = starts[8].1;
        tmux.say(&["send-keys", "a2", "Enter", "a1", "Enter", "b1", "Enter"])?;
        sleep(Duration::from_secs(3));
        let idle = process::percent_of_core(process, IDLE)?;
        starts.sort_by(|a, b| a.0.total_cmp(&b.0));
        Ok::<_, anyhow::Error>([starts[4].0, process::peak_megabytes(process)?, idle])
    };
    let ours = measure(&[&weiqi, "play", "--ui", "terminal", "--size", "19", "--white", "human"])?;
    let shell = measure(&["sh", "-c", "echo F7; while read line; do :; done"])?;
    let figures = [
        ("The terminal's start", "ms", 50.0),
        ("Its memory", "MB", 30.0),
        ("Its idle time", "%", 0.0),
    ];
    let figure = |((what, unit, most), (ours, shell))| Figure {
        what,
        unit,
        ours,
        baseline: ("a shell", shell),
        target: Target::AtMost(most),
    };
    Ok(figures.into_iter().zip(ours.into_iter().zip(shell)).map(figure).collect())
}
