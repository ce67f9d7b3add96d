//! The release binary's window, seen from outside, on a virtual display.

use std::{
    env,
    fs::{self, File},
    io::{Read, Seek, SeekFrom},
    path::Path,
    process::{Command, Stdio},
    thread::sleep,
    time::{Duration, Instant},
};

use anyhow::{Context, Result, ensure};

use crate::{
    figure::{Figure, Target},
    process::{self, Running},
};

const STARTS: usize = 5;
const IDLE: Duration = Duration::from_secs(10);

struct Cost {
    first_frame: f64,
    idle: f64,
    memory: f64,
    binary: f64,
}

pub(crate) fn measure() -> Result<Vec<Figure>> {
    let screen = env::var_os("WEIQI_SCREEN").context("run this as `cargo xtask bench window`")?;
    let ours = cost(&process::program("weiqi")?, &["play", "--size", "19"], screen.as_ref())?;
    let blank = cost(&process::program("blank-window")?, &[], screen.as_ref())?;
    let figure = |what, unit, part: fn(&Cost) -> f64, limit| Figure {
        what,
        unit,
        ours: part(&ours),
        baseline: ("a blank Bevy window", part(&blank)),
        target: Target::AtMost(limit),
    };
    Ok(vec![
        figure("The idle window", "% of a core", |cost| cost.idle, 3.0),
        figure("The window's peak memory", "MB", |cost| cost.memory, 300.0),
        figure("The first frame", "s", |cost| cost.first_frame, 1.0),
        figure("The release binary", "MB", |cost| cost.binary, 75.0),
    ])
}

fn cost(program: &Path, arguments: &[&str], screen: &Path) -> Result<Cost> {
    let home = tempfile::tempdir()?;
    let start = || -> Result<(Running, f64)> {
        wait_for(screen, false)?;
        let started = Instant::now();
        let running = Running(
            Command::new(program)
                .args(arguments)
                .env("WEIQI_HOME", home.path())
                .stderr(Stdio::null())
                .spawn()?,
        );
        wait_for(screen, true)?;
        Ok((running, started.elapsed().as_secs_f64()))
    };
    let mut first_frames = (0..STARTS).map(|_| Ok(start()?.1)).collect::<Result<Vec<_>>>()?;
    println!("{}: first frames after {first_frames:.2?} s", program.display());
    first_frames.sort_by(f64::total_cmp);

    let (running, _) = start()?;
    sleep(Duration::from_secs(3));
    Ok(Cost {
        first_frame: first_frames[STARTS / 2],
        idle: process::percent_of_core(running.0.id(), IDLE)?,
        memory: process::peak_megabytes(running.0.id())?,
        binary: fs::metadata(program)?.len() as f64 / 1e6,
    })
}

/// Waits until the middle of the screen does, or does not, have the colour of wood on it.
fn wait_for(screen: &Path, is_drawn: bool) -> Result<()> {
    let mut file = File::open(screen)?;
    let started = Instant::now();
    let mut strip = vec![0; 1 << 16];
    loop {
        file.seek(SeekFrom::End(-(file.metadata()?.len() as i64 / 8 * 4)))?;
        file.read_exact(&mut strip)?;
        if strip.chunks(4).any(|pixel| pixel[2] > 180 && pixel[0] < 150) == is_drawn {
            return Ok(());
        }
        ensure!(
            started.elapsed() < Duration::from_secs(60),
            "the screen did not change in a minute"
        );
        sleep(Duration::from_millis(5));
    }
}
