//! Evaluations a second, beside KataGo's processor build on the same network and threads.

use std::{
    env,
    fs::{self, File},
    path::Path,
    process::Command,
    thread,
};

use anyhow::{Context, Result, ensure};
use go_core::{Game, Position, Rules, Score, Size};
use go_network::{Evaluator, Inputs, Network};

use crate::{
    figure::{Figure, Target},
    stopwatch,
};

const THREADS: usize = 2;
const KOMI: Score = Score::from_hundredths(750);
/// Positions that one thread evaluates together.
const BATCH: usize = 8;
/// These fill the batches that KataGo's two threads evaluate, so more of them make larger ones.
const KATAGOS_SEARCH_THREADS: [u8; 3] = [2, 4, 8];

pub(crate) fn measure() -> Result<Vec<Figure>> {
    let (Some(katago), Some(path)) = (env::var_os("KATAGO"), env::var_os("WEIQI_NETWORK")) else {
        println!("`network` is not measured: it needs KATAGO and WEIQI_NETWORK to name files");
        return Ok(Vec::new());
    };
    let network = Network::read(File::open(&path)?)?;
    let figure = |what, size: Size| {
        let games = positions(&network, size)?;
        let mut evaluators: [Evaluator; THREADS] = Default::default();
        let [mut ours, mut theirs] = [f64::MAX; 2];
        // The two take turns, and each keeps its best, since a shared processor's speed drifts.
        for searchers in KATAGOS_SEARCH_THREADS {
            let name = format!("network-{}-{searchers}", size.width());
            let seconds = stopwatch::time(&name, || {
                thread::scope(|scope| {
                    for evaluator in &mut evaluators {
                        scope.spawn(|| evaluate_all(evaluator, &network, &games));
                    }
                });
            })?;
            ours = ours.min(seconds / (THREADS * games.len()) as f64);
            // Enough for about a second of KataGo's time on each of its positions.
            let visits = ((0.5 / ours) as u32).max(20);
            let rate = katagos_rate(katago.as_ref(), path.as_ref(), size, searchers, visits)?;
            theirs = theirs.min(1.0 / rate);
        }
        anyhow::Ok(Figure {
            what,
            unit: "ms",
            ours: ours * 1e3,
            baseline: ("KataGo", theirs * 1e3),
            target: Target::TimesFaster(3.0),
        })
    };
    Ok(vec![
        figure("An evaluation on two threads, 9×9", Size::SMALL)?,
        figure("An evaluation on two threads, 19×19", Size::FULL)?,
    ])
}

fn evaluate_all(evaluator: &mut Evaluator, network: &Network, games: &[Game]) {
    for batch in games.chunks(BATCH) {
        let inputs: Vec<Inputs> = batch.iter().map(|game| Inputs::new(game, KOMI)).collect();
        std::hint::black_box(evaluator.evaluate(network, &inputs));
    }
}

/// Sixteen positions from all stages of a game in which the network plays its first choices.
fn positions(network: &Network, size: Size) -> Result<Vec<Game>> {
    let mut game = Game::new(Position::empty(size), Rules::Chinese);
    let mut evaluator = Evaluator::default();
    let mut games = Vec::new();
    while games.len() < 2 * BATCH {
        for _ in 0..size.area() / 24 {
            let evaluation = evaluator.evaluate(network, &[Inputs::new(&game, KOMI)]).remove(0);
            let best = evaluation.policy().max_by(|a, b| a.1.total_cmp(&b.1));
            game.play(best.context("a pass is always legal")?.0)?;
        }
        games.push(game.clone());
    }
    Ok(games)
}

/// Evaluations a second, by KataGo's own benchmark.
fn katagos_rate(
    katago: &Path,
    network: &Path,
    size: Size,
    searchers: u8,
    visits: u32,
) -> Result<f64> {
    let folder = tempfile::tempdir()?;
    let settings = folder.path().join("benchmark.cfg");
    let threads = format!("numEigenThreadsPerModel = {THREADS}");
    fs::write(&settings, format!("rules = chinese\nnumSearchThreads = 2\n{threads}\n"))?;
    let mut benchmark = Command::new(katago);
    benchmark.arg("benchmark").arg("-model").arg(network).arg("-config").arg(settings);
    benchmark.args(["-threads", &searchers.to_string(), "-visits", &visits.to_string()]);
    let ran = benchmark.args(["-boardsize", &size.width().to_string()]).output()?;
    ensure!(ran.status.success(), "{}", String::from_utf8_lossy(&ran.stderr));
    let report = String::from_utf8_lossy(&ran.stdout);
    let rest = report.split("nnEvals/s =").nth(1);
    let rate = rest.and_then(|rest| rest.split_whitespace().next()?.parse().ok());
    rate.context("KataGo's benchmark gave no rate")
}
