//! Packs Weiqi for its users, and tries the archive. The files that only packages need are in
//! `xtask/package`.

use std::{
    env::consts::EXE_SUFFIX,
    fmt::Write,
    fs,
    path::{Path, PathBuf},
};

use anyhow::{Context, Result, ensure};
use serde_json::Value;
use sha2::{Digest, Sha256};

use crate::{
    SOUND, packages,
    shell::{cargo, command, empty_folder, output, run, target_folder, workspace},
    site, tools,
};

const VERSION: &str = env!("CARGO_PKG_VERSION");
const LARGEST_ARCHIVE: u64 = 40_000_000;

/// What the program prints about itself, and where that goes under `share`.
const PRINTED: [(&str, &str); 6] = [
    ("completions bash --lang en", "bash-completion/completions/weiqi"),
    ("completions fish --lang en", "fish/vendor_completions.d/weiqi.fish"),
    ("completions powershell --lang en", "weiqi/completions.ps1"),
    ("completions zsh --lang en", "zsh/site-functions/_weiqi"),
    ("manual --lang en", "man/man1/weiqi.1"),
    ("manual --lang ru", "man/ru/man1/weiqi.1"),
];
const DOCUMENTS: [(&str, &str); 4] = [
    ("README.md", "doc/weiqi/README.md"),
    ("CHANGELOG.md", "doc/weiqi/CHANGELOG.md"),
    ("LICENSE-APACHE", "doc/weiqi/LICENSE-APACHE"),
    ("LICENSE-MIT", "doc/weiqi/LICENSE-MIT"),
];
const LINUX_DESKTOP: [(&str, &str); 4] = [
    ("xtask/package/weiqi.desktop", "applications/weiqi.desktop"),
    ("xtask/package/weiqi.xml", "mime/packages/weiqi.xml"),
    ("assets/sprites/icon-48.png", "icons/hicolor/48x48/apps/weiqi.png"),
    ("assets/sprites/icon-256.png", "icons/hicolor/256x256/apps/weiqi.png"),
];

pub(crate) fn dist() -> Result<()> {
    packages::ensure(packages::SOUND)?;
    run(&mut cargo(&["build", "--locked", "--release", "--package", "weiqi", SOUND]))?;
    let host = output(&mut command("rustc", &["--print=host-tuple"]))?;
    let name = format!("weiqi-{VERSION}-{}", host.trim());
    let dist = target_folder().join("dist");
    // cargo-deb can find generated files only under `release`.
    let staging = target_folder().join("release/package");
    empty_folder(&dist)?;
    empty_folder(&staging)?;
    gather(&staging.join(&name), host.trim())?;

    let archive = pack(&format!("release/package/{name}"), &name)?;
    let size = fs::metadata(&archive)?.len();
    ensure!(size <= LARGEST_ARCHIVE, "the archive has {size} bytes, over {LARGEST_ARCHIVE}");

    // Only Debian's own database can say which packages the program's libraries come from.
    if Path::new("/etc/debian_version").exists() {
        fs::rename(staging.join(&name), staging.join("usr"))?;
        make_deb(&staging.join("usr/share"), &dist)?;
    }

    // The site is the same whatever builds it, so a release needs it from one system.
    if cfg!(target_os = "linux") {
        licensed_site()?;
        pack("site", &format!("weiqi-{VERSION}-site"))?;
    }

    let mut checksums = String::new();
    for entry in fs::read_dir(&dist)? {
        let entry = entry?;
        let bytes = fs::read(entry.path())?;
        writeln!(checksums, "{:x}  {}", Sha256::digest(&bytes), entry.file_name().display())?;
        println!("{} ({:.1} MB)", entry.path().display(), bytes.len() as f64 / 1e6);
    }
    fs::write(dist.join(format!("{name}.sha256")), checksums)?;
    play_unpacked(&archive, &name)
}

/// Builds the site, and puts in it the licences that whoever publishes it must pass on.
pub(crate) fn licensed_site() -> Result<()> {
    site::build()?;
    for licence in ["LICENSE-APACHE", "LICENSE-MIT"] {
        copy(licence, site::folder().join(licence))?;
    }
    list_licences("go-site", &["--target", site::TARGET], &site::folder())
}

/// Makes an archive in `dist` of a folder of the target folder.
fn pack(folder: &str, name: &str) -> Result<PathBuf> {
    // The paths are relative because some builds of tar take `C:` for the name of a machine.
    let archive = format!("dist/{name}.tar.gz");
    let mut tar = command("tar", &["-czf", &archive]);
    if cfg!(target_os = "linux") {
        tar.args(["--sort=name", "--owner=root:0", "--group=root:0", "--mode=u=rwX,go=rX"]);
    }
    let (parent, folder) = folder.rsplit_once('/').unwrap_or((".", folder));
    run(tar.args(["-C", parent, folder]).current_dir(target_folder()))?;
    Ok(target_folder().join(archive))
}

/// Fills `root` with what a package holds, laid out as under `/usr`.
fn gather(root: &Path, host: &str) -> Result<()> {
    let program = target_folder().join(format!("release/weiqi{EXE_SUFFIX}"));
    copy(&program, root.join(format!("bin/weiqi{EXE_SUFFIX}")))?;
    let share = root.join("share");
    for (line, path) in PRINTED {
        let text = output(command(&program, &[]).args(line.split(' ')))?;
        fs::write(with_folder(share.join(path))?, text)?;
    }
    let desktop = LINUX_DESKTOP.into_iter().filter(|_| cfg!(target_os = "linux"));
    for (source, path) in desktop.chain(DOCUMENTS) {
        copy(source, share.join(path))?;
    }
    copy("docs", share.join("doc/weiqi/docs"))?;
    // The guide shows some of the window's snapshots, which are too many to pack whole.
    for page in fs::read_dir(workspace().join("docs/guide"))? {
        let text = fs::read_to_string(page?.path())?;
        for link in text.split("](../../").skip(1).filter_map(|it| it.split(')').next()) {
            if link.ends_with(".png") {
                copy(link, share.join("doc/weiqi").join(link))?;
            }
        }
    }

    list_licences("weiqi", &["--features=sound", "--target", host], &share.join("doc/weiqi"))
}

fn list_licences(package: &str, build: &[&str], folder: &Path) -> Result<()> {
    // With every crate fetched first, `--frozen` can keep cargo-about away from the network.
    run(&mut cargo(&["fetch", "--locked"]))?;
    let mut about = command(tools::ABOUT.program()?, &["generate", "--frozen", "--fail"]);
    about.args(build).arg("--config=xtask/package/about.toml");
    about.arg("--manifest-path").arg(workspace().join(format!("crates/{package}/Cargo.toml")));
    about.arg("--output-file").arg(folder.join("THIRD-PARTY-LICENSES"));
    run(about.arg("xtask/package/about.hbs"))
}

/// Rearranges `share` as Debian wants it, and runs cargo-deb, whose settings are in `weiqi`'s manifest.
fn make_deb(share: &Path, dist: &Path) -> Result<()> {
    packages::ensure(packages::DPKG)?;
    // In Debian `~` sorts before the release, as `-` does in Cargo.
    let version = VERSION.replace('-', "~");
    let changelog = include_str!("../package/changelog").replace("VERSION", &version);
    fs::write(share.join("doc/weiqi/changelog"), changelog)?;
    fs::rename(share.join("zsh/site-functions"), share.join("zsh/vendor-completions"))?;
    run(command("gzip", &["-9nr", "man", "doc/weiqi/changelog"]).current_dir(share))?;
    let mut deb = command(tools::DEB.program()?, &["--package=weiqi", "--no-build", "--no-strip"]);
    run(deb.args(["--deb-version", &version, "--output"]).arg(dist))
}

/// Uses the archive as its first user would, far from the checkout and with an empty home folder:
/// two levels play a game, which is then read back through SGF.
fn play_unpacked(archive: &Path, name: &str) -> Result<()> {
    let home = tempfile::tempdir()?;
    run(command("tar", &["-xzf", "-"]).stdin(fs::File::open(archive)?).current_dir(&home))?;
    let weiqi = |line: &str| {
        let mut weiqi = command(home.path().join(format!("{name}/bin/weiqi{EXE_SUFFIX}")), &[]);
        weiqi.current_dir(&home).env("WEIQI_HOME", home.path().join("home"));
        output(weiqi.args(line.split(' ')))
    };
    let version = weiqi("--version")?;
    ensure!(version.trim() == format!("weiqi {VERSION}"), "the archive holds {version}");
    weiqi("play --ui plain --black level2 --white level1 --seed 1 --record game.weiqi")?;
    weiqi("convert game.weiqi game.sgf")?;
    let game: Value = serde_json::from_str(&weiqi("show --json game.weiqi")?)?;
    let converted: Value = serde_json::from_str(&weiqi("show --json game.sgf")?)?;
    let result = game["result"].as_str().context("the game has no result")?;
    ensure!(
        game["board"] == converted["board"] && game["result"] == converted["result"],
        "the game changed on its way to SGF"
    );
    println!("Unpacked elsewhere, it played a game: {result} after {} moves", game["moves"]);
    Ok(())
}

/// Copies a file. A relative `source` starts at the top of the workspace.
fn copy(source: impl AsRef<Path>, destination: PathBuf) -> Result<()> {
    let source = workspace().join(source);
    if source.is_dir() {
        for entry in fs::read_dir(&source)? {
            let entry = entry?;
            copy(entry.path(), destination.join(entry.file_name()))?;
        }
        return Ok(());
    }
    fs::copy(&source, with_folder(destination)?)
        .with_context(|| format!("cannot copy {}", source.display()))?;
    Ok(())
}

/// Creates the folder that `file` is to be written in.
fn with_folder(file: PathBuf) -> Result<PathBuf> {
    fs::create_dir_all(file.parent().context("a file needs a folder")?)?;
    Ok(file)
}
