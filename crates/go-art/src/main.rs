//! Draws Weiqi's sprites into the folder that it is given. `cargo xtask assets` runs it.
//!
//! Each sprite is a function from a place to a colour, so the same code always gives the same art.

mod canvas;
mod noise;
mod stones;
mod wood;

use std::{env, path::PathBuf};

use anyhow::Context;

use crate::canvas::{Paint, Rgb, draw, edge};

fn main() -> anyhow::Result<()> {
    let folder = PathBuf::from(env::args_os().nth(1).context("name the folder to draw into")?);
    draw(&folder.join("wood.png"), 1024, wood::board)?;
    draw(&folder.join("lid.png"), 256, wood::lid)?;
    draw(&folder.join("black-stone.png"), 256, stones::slate)?;
    for cut in 1..=3 {
        draw(&folder.join(format!("white-stone-{cut}.png")), 256, |x, y| stones::shell(x, y, cut))?;
    }
    draw(&folder.join("shadow.png"), 128, stones::shadow)?;
    draw(&folder.join("arrow.png"), 64, arrow)
}

fn arrow(x: f32, y: f32) -> Paint {
    let outside = (-0.8 - x).max((y.abs() - (0.9 - x) * 0.55) * 0.88);
    Paint { color: Rgb::hex(0xffffff), alpha: edge(0.02, -0.02, outside) }
}
