//! Uses an archive as its first user would: far from the checkout, in an empty home folder.

use std::{env::consts::EXE_SUFFIX, fs::File, path::Path, process::Command};

use anyhow::{Result, ensure};
use serde::Deserialize;

use crate::{VERSION, program::output};

#[derive(Deserialize)]
struct Game {
    moves: u32,
    result: String,
    board: Vec<String>,
}

/// Has two levels play a game, and reads it back through SGF. Returns how it went.
pub(crate) fn play(archive: &Path, stem: &str) -> Result<String> {
    let home = tempfile::tempdir()?;
    tar::Archive::new(flate2::read::GzDecoder::new(File::open(archive)?)).unpack(&home)?;
    let weiqi = |line: &str| {
        let mut command = Command::new(home.path().join(format!("{stem}/bin/weiqi{EXE_SUFFIX}")));
        output(
            command
                .args(line.split(' '))
                .current_dir(&home)
                .env("WEIQI_HOME", home.path().join("home")),
        )
    };
    let version = weiqi("--version")?;
    ensure!(version.trim() == format!("weiqi {VERSION}"), "the archive holds {version}");
    weiqi("play --ui plain --black level2 --white level1 --seed 1 --record game.weiqi")?;
    weiqi("convert game.weiqi game.sgf")?;
    let show =
        |file| anyhow::Ok(serde_json::from_str::<Game>(&weiqi(&format!("show --json {file}"))?)?);
    let copy = show("game.sgf")?;
    let game = show("game.weiqi")?;
    ensure!(
        game.board == copy.board && game.result == copy.result,
        "the game changed on its way to SGF"
    );
    Ok(format!("{} after {} moves", game.result, game.moves))
}
