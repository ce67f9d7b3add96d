//! Learns the weights of the playouts' patterns.

use std::{fs, path::Path};

use anyhow::{Context, Result};
use go_engine::workshop::{predict, train};
use indicatif::ProgressBar;

use crate::games::Games;

pub(crate) fn learn(games: &Games, weights: &Path) -> Result<()> {
    let Games { lessons, tests } = games;
    let bar = ProgressBar::new(lessons.len() as u64);
    let file = train(lessons, |done| bar.set_position(done as u64));
    bar.finish_and_clear();
    fs::write(weights, &file).with_context(|| format!("cannot write {}", weights.display()))?;

    let prediction = predict(&file, tests);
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
