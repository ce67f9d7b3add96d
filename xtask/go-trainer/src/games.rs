//! The games that are learned from.

use std::{fs, path::Path};

use anyhow::{Context, Result, ensure};
use go_core::Record;
use go_formats::Collection;

/// One game in so many is kept back, to test on.
const HELD_OUT: usize = 50;

pub(crate) struct Games {
    pub(crate) lessons: Vec<Record>,
    pub(crate) tests: Vec<Record>,
}

impl Games {
    pub(crate) fn read(path: &Path) -> Result<Games> {
        let mut lessons = Vec::new();
        let mut tests = Vec::new();
        for (index, game) in read(path)?.into_iter().enumerate() {
            if index % HELD_OUT == 0 { &mut tests } else { &mut lessons }.push(game);
        }
        ensure!(!lessons.is_empty(), "{} has fewer than two games", path.display());
        Ok(Games { lessons, tests })
    }
}

/// The games of a collection, plain or xz, or those of a folder's SGF files.
pub(crate) fn read(path: &Path) -> Result<Vec<Record>> {
    let has_ending = |path: &Path, ending: &str| path.extension().is_some_and(|it| it == ending);
    let mut games = Vec::new();
    if path.is_dir() {
        let mut files: Vec<_> = fs::read_dir(path)?.flatten().map(|it| it.path()).collect();
        files.sort();
        for file in files.iter().filter(|it| has_ending(it, "sgf")) {
            games.extend(read(file)?);
        }
        return Ok(games);
    }
    let mut bytes = fs::read(path).with_context(|| format!("cannot read {}", path.display()))?;
    if has_ending(path, "xz") {
        let packed = std::mem::take(&mut bytes);
        std::io::copy(&mut lzma_rust2::XzReader::new(&packed[..], true), &mut bytes)?;
    }
    for game in Collection::read(&bytes)?.games() {
        games.push(game?.record);
    }
    Ok(games)
}
