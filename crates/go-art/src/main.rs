//! Draws Weiqi's sprites into the folder that it is given. `cargo xtask assets` runs it.
//!
//! Each sprite is a function from a place to a colour, so the same code always gives the same art.

mod canvas;
mod noise;
mod signs;
mod stones;
mod wood;

use std::{env, path::PathBuf};

use anyhow::Context;

use crate::canvas::draw;

fn main() -> anyhow::Result<()> {
    let folder = PathBuf::from(env::args_os().nth(1).context("name the folder to draw into")?);
    draw(&folder.join("wood.png"), 1024, wood::board)?;
    draw(&folder.join("lid.png"), 256, wood::lid)?;
    draw(&folder.join("black-stone.png"), 256, stones::slate)?;
    for cut in 1..=3 {
        draw(&folder.join(format!("white-stone-{cut}.png")), 256, |x, y| stones::shell(x, y, cut))?;
    }
    draw(&folder.join("shadow.png"), 128, stones::shadow)?;
    draw(&folder.join("arrow.png"), 64, signs::arrow)?;
    draw(&folder.join("triangle.png"), 128, signs::triangle)?;
    draw(&folder.join("cross.png"), 128, signs::cross)?;
    draw(&folder.join("slope.png"), 128, signs::slope)
}
