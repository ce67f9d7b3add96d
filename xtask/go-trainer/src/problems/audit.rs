//! KataGo's own opinion of each problem, by its own search of the whole board.

use std::path::PathBuf;

use anyhow::Result;
use fastrand::Rng;
use go_core::{Action, Game, NodeId, PointSet};

use super::{
    shelf::{Problem, Shelf},
    sieve::sign,
    themes::Theme,
};
use crate::katago::{self, FirstMove, Query, Verdict};

/// In points.
const MARGIN: f32 = 2.0;

#[derive(clap::Args)]
pub(crate) struct Audit {
    #[command(flatten)]
    katago: katago::Options,
    /// Check only so many problems, drawn at random
    #[arg(long, default_value_t = usize::MAX, hide_default_value = true)]
    sample: usize,
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// Take those that KataGo disputes out of their files
    #[arg(long)]
    drop: bool,
    /// The folder that `mine` has filled
    folder: PathBuf,
}

pub(crate) fn audit(options: &Audit) -> Result<()> {
    let mut shelf = Shelf::read(&options.folder)?;
    let size = options.sample.min(shelf.problems.len());
    let sample = Rng::with_seed(options.seed).choose_multiple(&shelf.problems, size);
    let verdicts =
        katago::analyse(&options.katago, sample.iter().flat_map(|it| queries(it)).collect())?;
    let mut disputed = Vec::new();
    for (problem, [right, wrong]) in sample.iter().zip(verdicts.as_chunks().0) {
        if let Some(objection) = objection(problem, right, wrong) {
            println!("{} {}: {objection}", problem.theme.file(), problem.name());
            disputed.push(problem.name());
        }
    }
    println!("KataGo agrees with {} of {size}", size - disputed.len());
    if options.drop {
        shelf.problems.retain(|it| !disputed.contains(&it.name()));
        shelf.write(&options.folder)?;
    }
    Ok(())
}

fn objection(problem: &Problem, right: &Verdict, wrong: &Verdict) -> Option<String> {
    let game = Game::at(&problem.record, problem.asked_at());
    let learner = game.position().to_move();
    let gain = sign(learner) * (right.lead - wrong.lead);
    let marked = problem.record[NodeId::ROOT].marks().iter();
    let Some(key) =
        marked.map(|it| game.position().board().chain(it.point)).max_by_key(PointSet::len)
    else {
        return (gain < MARGIN).then(|| format!("the answer gains {gain:.1}"));
    };
    let [with, without] = [right, wrong].map(|it| it.hold(key, learner));
    let works = if problem.theme == Theme::Ko { gain >= MARGIN } else { with > 0.0 };
    (!works || without >= 0.0)
        .then(|| format!("the answer gains {gain:.1}, and holds {with:.2} against {without:.2}"))
}

/// What follows the first answer, and what follows KataGo's best move that is no answer.
fn queries(problem: &Problem) -> [Query; 2] {
    let answers: Vec<Action> = problem.answers().into_iter().map(Action::Place).collect();
    [FirstMove::Only(answers[0]), FirstMove::NoneOf(answers)].map(|first_move| Query {
        game: Game::at(&problem.record, problem.asked_at()),
        komi: problem.record.details().komi().unwrap_or_default(),
        first_move,
    })
}
