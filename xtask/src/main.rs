//! Builds, runs, tests, measures and packs Weiqi: `cargo xtask`.

mod display;
mod dist;
mod packages;
mod page;
mod python;
mod release;
mod shell;
mod site;
mod tools;

use std::{
    env, fs,
    path::PathBuf,
    process::{Command, ExitCode},
};

use anyhow::{Result, bail};

use crate::{
    display::VirtualDisplay,
    release::{Checkout, Mode},
    shell::{cargo, run, target_folder, workspace},
};

const HELP: &str = "\
cargo xtask play [ARGUMENTS]      build Weiqi and open it; the arguments are those of `weiqi`
cargo xtask site [--open]         build the static site in target/site, and perhaps serve it here
cargo xtask test [FILTER]         run every test, the window's and the page's too; `page` is a filter
cargo xtask snapshots [--accept]  compare the text and picture snapshots, or renew them
cargo xtask example NAME          run front-end, opponent, capture-effect, board or sparks
cargo xtask lint                  check the frozen samples, formatting, lints and documentation
cargo xtask check                 do that, and then lint each crate alone
cargo xtask assets                make the sprites and sounds again
cargo xtask packages              install what a build with sound needs, and no more
cargo xtask distil OPTIONS        teach a network to answer as a larger one does; see --help
cargo xtask distil --test         try that at toy size; it installs PyTorch
cargo xtask habits GAMES WEIGHTS  fit how the ranks choose their moves to people's games
cargo xtask endings OPTIONS       make finished games with their dead stones marked; see --help
cargo xtask counts ENDINGS        say how many of those the engine counts exactly
cargo xtask groups OPTIONS        say how often it is right about their groups; see --help
cargo xtask ladder OPTIONS        play matches between the ranks; see --help
cargo xtask hints OPTIONS         have KataGo check the reasons that hints give; see --help
cargo xtask reasons OPTIONS       do the same for those that reviews give; see --help
cargo xtask mine OPTIONS          find problems in games, and prove them; see --help
cargo xtask audit OPTIONS         have KataGo check those problems; see --help
cargo xtask weigh OPTIONS         prove or weigh the steps of lessons; see --help
cargo xtask oracle NETWORK [POSITIONS]
                                  compare our evaluations with those of the KataGo that KATAGO names
cargo xtask bench [NAME]          measure the figures, and hold each against its target
cargo xtask dist                  make the packages in target/dist, and try the archive
cargo xtask dist site             make only target/site, with its licences, for publishing
cargo xtask release VERSION [--dry-run]
                                  check everything, set the version, commit and tag";

/// The tasks that `go-trainer` does.
const TRAINERS: [&str; 10] = [
    "habits", "endings", "counts", "groups", "ladder", "hints", "reasons", "mine", "audit", "weigh",
];

/// Naming an example makes `cargo doc` choose the features that clippy has already checked Bevy with.
const WITH_TEST_FEATURES: &str = "--example=opponent";

/// It is built alone, since its libraries would turn on features of Bevy's.
const WITHOUT_PACKER: &str = "--exclude=go-packer";

/// Every command turns sound on, so that they share one build.
const SOUND: &str = "--features=weiqi/sound";

fn main() -> ExitCode {
    let words: Vec<String> = env::args().skip(1).collect();
    let done = match words.iter().map(String::as_str).collect::<Vec<_>>()[..] {
        ["play", ref arguments @ ..] => {
            let mut weiqi = Command::new(target_folder().join("debug/weiqi"));
            return open(["--bin", "weiqi"], weiqi.args(arguments)).unwrap_or_else(report);
        }
        ["example", name] => {
            let mut example = Command::new(target_folder().join("debug/examples").join(name));
            // Their games are kept apart from the developer's own.
            example.env("WEIQI_HOME", target_folder().join("examples-home"));
            return open(["--example", name], &mut example).unwrap_or_else(report);
        }
        ["lint"] => lint(),
        ["check"] => check(),
        ["site"] => site::build(),
        ["site", "--open"] => site::build().and_then(|()| site::serve()),
        ["test"] => test_everything(),
        ["test", "page"] => {
            test(&["--test", "cli"], &["serving"], Snapshots::Compare).and_then(|()| page::test())
        }
        ["test", ref filter @ ..] => test(&[], filter, Snapshots::Compare),
        ["snapshots"] => test(&["--tests"], &["snapshot"], Snapshots::Compare),
        ["snapshots", "--accept"] => test(&["--tests"], &["snapshot"], Snapshots::Accept),
        ["assets"] => run(&mut cargo(&["run", "--package", "go-art", "--", "assets"])),
        ["packages"] => packages::ensure(packages::SOUND),
        ["distil", ref options @ ..] => trainer().and_then(|it| python::distil(&it, options)),
        ["oracle", network, ref positions @ ..] if positions.len() < 2 => {
            oracle(network, positions)
        }
        [task, ref options @ ..] if TRAINERS.contains(&task) => {
            // It runs in the folder that xtask was started from, since its options name files.
            trainer().and_then(|it| run(Command::new(it).arg(task).args(options)))
        }
        ["bench"] => bench(None),
        ["bench", name] => bench(Some(name)),
        ["dist"] => dist::dist(),
        ["dist", "site"] => dist::licensed_site(),
        ["release", version] => release(version, Mode::Real),
        ["release", version, "--dry-run"] | ["release", "--dry-run", version] => {
            release(version, Mode::DryRun)
        }
        [] | ["help" | "--help" | "-h"] => return usage(ExitCode::SUCCESS),
        _ => return usage(ExitCode::from(2)),
    };
    done.map_or_else(report, |()| ExitCode::SUCCESS)
}

fn usage(status: ExitCode) -> ExitCode {
    println!("{HELP}");
    status
}

fn report(error: anyhow::Error) -> ExitCode {
    eprintln!("xtask: {error:#}");
    ExitCode::FAILURE
}

/// Builds one target and runs it, in the folder that xtask was started from.
fn open(target: [&str; 2], program: &mut Command) -> Result<ExitCode> {
    packages::ensure(packages::WINDOW.iter().chain(packages::SOUND))?;
    // Naming a test makes Cargo choose the features that the tests use, so Bevy is built once.
    run(&mut cargo(&[
        "build",
        "--workspace",
        WITHOUT_PACKER,
        SOUND,
        target[0],
        target[1],
        "--test",
        "cli",
    ]))?;
    let status = program.status()?;
    Ok(status.code().map_or(ExitCode::FAILURE, |code| ExitCode::from(code as u8)))
}

#[derive(PartialEq)]
enum Snapshots {
    Compare,
    Accept,
}

/// Tests that need a display are marked as ignored, so that a bare `cargo test` names them.
fn test(targets: &[&str], filter: &[&str], snapshots: Snapshots) -> Result<()> {
    let mut tests = cargo(&["test", "--workspace", WITHOUT_PACKER, SOUND, "--no-fail-fast"]);
    // Windows cannot build this program anew while it runs.
    tests.args(cfg!(windows).then_some("--exclude=xtask"));
    tests.args(targets).arg("--").args(filter);
    tests.env("INSTA_UPDATE", if snapshots == Snapshots::Accept { "always" } else { "no" });
    tests.env("WEIQI_PICTURES", target_folder().join("pictures"));
    if !cfg!(target_os = "linux") {
        eprintln!(
            "xtask: the window's tests need Xvfb, which is for Linux; they are listed as ignored"
        );
        return run(&mut tests);
    }
    packages::ensure([packages::SOUND, packages::GNU_GO, packages::TMUX].into_iter().flatten())?;
    let display = VirtualDisplay::start()?;
    display.show(tests.arg("--include-ignored"));
    run(&mut tests)
}

fn test_everything() -> Result<()> {
    let of_crates = test(&[], &[], Snapshots::Compare);
    if !cfg!(target_os = "linux") {
        eprintln!("xtask: the page's tests look for Chromium as Linux has it, and are left out");
        return of_crates;
    }
    page::test().and(of_crates)
}

fn clippy(targets: &[&str]) -> Result<()> {
    run(cargo(&["clippy", "--locked"]).args(targets).args(["--", "--deny", "warnings"]))
}

fn lint() -> Result<()> {
    packages::ensure(packages::SOUND)?;
    let checkout = Checkout(workspace());
    checkout.check_samples(&checkout.last_release()?)?;
    run(&mut cargo(&["fmt", "--all", "--check"]))?;
    page::lint()?;
    python::lint()?;
    site::lint()?;
    clippy(&["--workspace", WITHOUT_PACKER, "--all-targets", "--all-features"])?;
    clippy(&["--package", "weiqi", "--no-default-features"])?;
    clippy(&["--package", "go-packer"])?;
    let mut doc =
        cargo(&["doc", "--locked", "--workspace", WITHOUT_PACKER, "--all-features", "--no-deps"]);
    doc.args(["--lib", "--bins", WITH_TEST_FEATURES]);
    run(doc.env("RUSTDOCFLAGS", "--deny warnings"))
}

fn check() -> Result<()> {
    lint()?;
    // In a build of the whole workspace, a crate may rely on a feature that only another turns on.
    for folder in fs::read_dir(workspace().join("crates"))? {
        clippy(&["--package", &folder?.file_name().to_string_lossy(), "--no-default-features"])?;
    }
    Ok(())
}

fn release(version: &str, mode: Mode) -> Result<()> {
    Checkout(workspace()).release(version, mode, || {
        check()?;
        test_everything()
    })
}

/// Builds `go-trainer`, and says where it is.
fn trainer() -> Result<PathBuf> {
    run(&mut cargo(&["build", "--release", "--package=go-trainer"]))?;
    Ok(target_folder().join("release/go-trainer"))
}

fn oracle(network: &str, positions: &[&str]) -> Result<()> {
    let mut oracle = cargo(&["run", "--release", "--package=go-network", "--example=oracle", "--"]);
    run(oracle.arg(std::path::absolute(network)?).args(positions))
}

fn bench(name: Option<&str>) -> Result<()> {
    let mut benchmarks = cargo(&["bench", "--package", "go-benches", "--bench", "figures", "--"]);
    benchmarks.args(name).env("WEIQI_PROGRAMS", target_folder().join("release"));
    for variable in ["WEIQI_COLLECTION", "WEIQI_NETWORK"] {
        if let Some(file) = env::var_os(variable) {
            // Cargo runs a benchmark in its own folder.
            benchmarks.env(variable, std::path::absolute(file)?);
        }
    }
    if name.is_some_and(|name| !["serving", "terminal", "scrubbing", "window"].contains(&name)) {
        return run(&mut benchmarks);
    }
    if !cfg!(target_os = "linux") {
        bail!(
            "`serving`, `terminal`, `scrubbing` and `window` are for Linux; name another benchmark"
        );
    }
    packages::ensure(packages::SOUND.iter().chain(packages::TMUX))?;
    let display = VirtualDisplay::start()?;
    let programs = ["--bins", "-pweiqi", "-pgo-benches", "--features=go-benches/window", SOUND];
    run(cargo(&["build", "--release"]).args(programs))?;
    display.show(benchmarks.env("WEIQI_SCREEN", display.screen_file()));
    run(&mut benchmarks)
}
