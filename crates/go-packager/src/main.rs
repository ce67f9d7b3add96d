//! Packs a built `weiqi` into a folder, and tries the result. `cargo xtask dist` runs it, from the
//! top of the workspace.

mod contents;
mod deb;
mod licences;
mod program;
mod tarball;
mod trial;

use std::{env, fs, path::PathBuf};

use anyhow::{Context, Result, bail, ensure};
use sha2::{Digest, Sha256};

use crate::{contents::Contents, program::Target};

const VERSION: &str = env!("CARGO_PKG_VERSION");
const LARGEST_ARCHIVE: usize = 30_000_000;

fn main() -> Result<()> {
    let [binary, folder] = &env::args_os().skip(1).map(PathBuf::from).collect::<Vec<_>>()[..]
    else {
        bail!("name the built weiqi, and the folder for its packages");
    };
    let target = Target::of_host()?;
    let contents = Contents::gather(binary, &target)?;
    let stem = format!("weiqi-{VERSION}-{target}");
    let archive = tarball::pack(&contents.portable(&stem))?;
    ensure!(
        archive.len() <= LARGEST_ARCHIVE,
        "the archive has {} bytes, over its limit of {LARGEST_ARCHIVE}",
        archive.len()
    );
    let archive_name = format!("{stem}.tar.gz");
    let mut packages = vec![(archive_name.clone(), archive)];
    if let Some(architecture) = target.debian_architecture() {
        packages.push((deb::file_name(architecture), deb::pack(&contents, architecture)?));
    }

    fs::create_dir_all(folder)?;
    let mut sums = String::new();
    for (name, bytes) in &packages {
        let path = folder.join(name);
        fs::write(&path, bytes).with_context(|| format!("cannot write {}", path.display()))?;
        let sum: String = Sha256::digest(bytes).iter().map(|byte| format!("{byte:02x}")).collect();
        sums += &format!("{sum}  {name}\n");
        println!("{} ({:.1} MB)", path.display(), bytes.len() as f64 / 1e6);
    }
    fs::write(folder.join(format!("{stem}.sha256")), sums)?;

    let game = trial::play(&folder.join(archive_name), &stem)?;
    println!("Unpacked elsewhere, it played a game: {game}");
    Ok(())
}
