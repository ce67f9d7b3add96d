//! Makes Weiqi's sprites and sounds, in the `assets` folder that it is given. `cargo xtask assets` runs it.
//!
//! Each sprite is a function from a place to a colour, so the same code always gives the same art.

mod canvas;
mod icon;
mod noise;
mod signs;
mod sounds;
mod stones;
mod themes;
mod wood;

use std::{env, path::PathBuf};

use anyhow::Context;

use crate::canvas::draw;

fn main() -> anyhow::Result<()> {
    let assets = PathBuf::from(env::args_os().nth(1).context("name the folder of the assets")?);
    let folder = assets.join("sounds");
    sounds::record(&folder.join("stone.wav"), 0.16, sounds::stone)?;
    for (name, stones, seconds) in [("one", 1, 0.16), ("few", 3, 0.32), ("many", 10, 0.66)] {
        sounds::record(&folder.join(format!("capture-{name}.wav")), seconds, |time| {
            sounds::rattle(time, stones)
        })?;
    }
    sounds::record(&folder.join("refusal.wav"), 0.32, sounds::refusal)?;
    sounds::record(&folder.join("tick.wav"), 0.15, sounds::tick)?;
    sounds::record(&folder.join("bell.wav"), 0.9, sounds::bell)?;
    let tunes: [(&str, f32, &[f32], f32, f32); 3] = [
        ("solved", 0.5, &[7.0, 12.0], 0.09, 0.11),
        ("fanfare", 1.3, &[0.0, 4.0, 7.0, 12.0, 7.0, 12.0, 16.0], 0.1, 0.18),
        ("closing", 1.0, &[-5.0, -3.0, 0.0], 0.18, 0.2),
    ];
    for (name, seconds, notes, gap, life) in tunes {
        let path = folder.join(name).with_extension("wav");
        sounds::record(&path, seconds, |time| sounds::tune(time, notes, gap, life))?;
    }

    let themed = |file: &str| assets.join("themes").join(file);
    draw(&themed("maple/board.png"), 1024, wood::maple)?;
    draw(&themed("cherry/board.png"), 1024, wood::cherry)?;
    draw(&themed("seaside/board.png"), 1024, themes::sand)?;
    draw(&themed("seaside/black.png"), 256, themes::sea_glass)?;
    draw(&themed("seaside/white.png"), 256, themes::pearl)?;
    draw(&themed("seaside/lid.png"), 256, themes::scallop)?;
    sounds::record(&themed("seaside/stone.wav"), 0.16, themes::drop)?;
    draw(&themed("contrast/board.png"), 16, themes::flat(0xa8e6ff))?;
    draw(&themed("contrast/black.png"), 256, themes::outlined(0))?;
    draw(&themed("contrast/white.png"), 256, themes::outlined(0xffffff))?;
    draw(&themed("contrast/lid.png"), 256, themes::outlined(0xa8e6ff))?;

    let folder = assets.join("sprites");
    draw(&folder.join("wood.png"), 1024, wood::kaya)?;

    draw(&folder.join("lid.png"), 256, wood::lid)?;
    draw(&folder.join("black-stone.png"), 256, stones::slate)?;
    for cut in 1..=3 {
        draw(&folder.join(format!("white-stone-{cut}.png")), 256, |x, y| stones::shell(x, y, cut))?;
    }
    draw(&folder.join("shadow.png"), 128, stones::shadow)?;
    for side in [48, 256] {
        draw(&folder.join(format!("icon-{side}.png")), side, |x, y| {
            icon::icon(x, y, 2.0 / side as f32)
        })?;
    }
    draw(&folder.join("arrow.png"), 64, signs::arrow)?;
    draw(&folder.join("triangle.png"), 128, signs::triangle)?;
    draw(&folder.join("cross.png"), 128, signs::cross)?;
    draw(&folder.join("slope.png"), 128, signs::slope)
}
