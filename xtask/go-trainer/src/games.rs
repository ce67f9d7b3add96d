//! The collection of games that is learned from.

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
        let mut bytes =
            fs::read(path).with_context(|| format!("cannot read {}", path.display()))?;
        if path.extension().is_some_and(|extension| extension == "xz") {
            let packed = std::mem::take(&mut bytes);
            std::io::copy(&mut lzma_rust2::XzReader::new(&packed[..], true), &mut bytes)?;
        }
        let mut lessons = Vec::new();
        let mut tests = Vec::new();
        for (index, game) in Collection::read(&bytes)?.games().enumerate() {
            if index % HELD_OUT == 0 { &mut tests } else { &mut lessons }.push(game?.record);
        }
        ensure!(!lessons.is_empty(), "{} has fewer than two games", path.display());
        Ok(Games { lessons, tests })
    }
}
