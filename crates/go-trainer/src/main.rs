//! Learns the engine's weights from a collection of games. `cargo xtask train` runs it.

use std::{env, fs, path::PathBuf};

use anyhow::{Context, Result, bail};
use go_engine::workshop::{predict, train};
use go_formats::Collection;
use indicatif::ProgressBar;

/// One game in so many is kept back, to test on.
const HELD_OUT: usize = 50;

fn main() -> Result<()> {
    let paths: Vec<PathBuf> = env::args_os().skip(1).map(PathBuf::from).collect();
    let [games, weights] = &paths[..] else { bail!("name the games, and the file to write") };
    let mut bytes = fs::read(games).with_context(|| format!("cannot read {}", games.display()))?;
    if games.extension().is_some_and(|extension| extension == "xz") {
        let packed = std::mem::take(&mut bytes);
        lzma_rs::xz_decompress(&mut &packed[..], &mut bytes)?;
    }
    let mut lessons = Vec::new();
    let mut tests = Vec::new();
    for (index, game) in Collection::read(&bytes)?.games().enumerate() {
        if index % HELD_OUT == 0 { &mut tests } else { &mut lessons }.push(game?.record);
    }

    let bar = ProgressBar::new(lessons.len() as u64);
    let file = train(&lessons, |done| bar.set_position(done as u64));
    bar.finish_and_clear();
    fs::write(weights, &file).with_context(|| format!("cannot write {}", weights.display()))?;

    let prediction = predict(&file, &tests);
    let share = |hits: usize| 100.0 * hits as f64 / prediction.moves as f64;
    println!(
        "Learned from {} games. Of the {} moves of {} others, {:.1}% are the first guess, and {:.1}% among the first five.",
        lessons.len(),
        prediction.moves,
        tests.len(),
        share(prediction.first),
        share(prediction.among_five)
    );
    Ok(())
}
