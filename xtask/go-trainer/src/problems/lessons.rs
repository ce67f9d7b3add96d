//! Completes the steps of a lesson: the reader writes a fight's lines, and a large network weighs the
//! moves of a step that has no goal.

use std::{fs, path::PathBuf};

use anyhow::{Context, Result};
use go_core::{Action, Field, Game, NodeId, Note, Record, Score};
use go_tutor::{Choice, losses_of};

use super::{lines::Reading, scenes::Scene, sieve::Sieve};
use crate::{games, parallel, read_network};

/// The large network weighs so many of the moves that seem best to ours, besides those in the file.
const RIVALS: usize = 8;
/// A move that loses this share of what a pass does is left unlisted, and so is called senseless.
const SENSELESS: f32 = 0.75;
/// A loss of less than so many points for each line of the board is taken for none.
const NOISE: f32 = 0.06;

#[derive(clap::Args)]
pub(crate) struct Weighing {
    /// The network that has the last word; the larger the better
    #[arg(long)]
    judge: PathBuf,
    /// The lessons, which are rewritten. What has been completed before is left as it is
    files: Vec<PathBuf>,
}

pub(crate) fn weigh(options: &Weighing) -> Result<()> {
    let own = go_network::Network::read(go_assets::NETWORK)?;
    let large = read_network(&options.judge)?;
    for path in &options.files {
        let steps = games::read(path)?;
        let complete = |index: usize| {
            let mut step = steps[index].clone();
            let name = step.details().text(Field::Title).unwrap_or_default().to_owned();
            let (mut sieve, mut judge) = (Sieve::new(&own), Sieve::new(&large));
            if step[NodeId::ROOT].property("XG").is_some() && step.newest() == NodeId::ROOT {
                write_lines(&mut step, &mut sieve)
                    .with_context(|| format!("{name} has no clear answer"))?;
            }
            for node in unweighed(&step) {
                let report = weigh_node(&mut step, node, &mut sieve, &mut judge);
                println!(
                    "{name}: {}",
                    report.with_context(|| format!("{name} has an illegal move"))?
                );
            }
            Ok(go_formats::write_sgf(&step))
        };
        let sgf: Result<String> = parallel::map(steps.len(), complete).into_iter().collect();
        fs::write(path, sgf?).with_context(|| format!("cannot write {}", path.display()))?;
    }
    Ok(())
}

fn write_lines(step: &mut Record, sieve: &mut Sieve<'_>) -> Option<()> {
    let scene = Scene::of_step(step)?;
    sieve.even_out(&scene.game());
    Reading::of(&scene)?.write_lines(step, sieve)
}

/// The nodes that ask to be weighed, by an `XL` with nothing in it.
fn unweighed(step: &Record) -> Vec<NodeId> {
    let asks = |&id: &NodeId| step[id].property("XL").is_some_and(|it| it.concat().is_empty());
    (0..=step.newest().0).map(NodeId).filter(asks).collect()
}

/// Notes what each move loses against the first that follows a node, and says how the best ones compare.
fn weigh_node(
    step: &mut Record,
    node: NodeId,
    sieve: &mut Sieve<'_>,
    judge: &mut Sieve<'_>,
) -> Option<String> {
    let written: Vec<_> = step.children(node).filter_map(|it| step[it].play()).collect();
    let mut game = Game::at(step, node);
    game.set_to_move(written.first()?.color);
    let written: Vec<Action> = written.iter().map(|it| it.action).collect();
    sieve.even_out(&game);
    judge.komi = sieve.komi;
    let mut all = weighed(&game, game.legal_moves(), written[0], sieve)?;
    let rivals = all.iter().take(RIVALS).map(|it| it.action).filter(|it| !written.contains(it));
    let close = weighed(&game, written.iter().copied().chain(rivals), written[0], judge)?;
    let report: Vec<String> = close.iter().map(|it| format!("{} {}", it.action, it.loss)).collect();

    let most = f64::from(all.iter().find(|it| it.action == Action::Pass)?.loss) as f32 * SENSELESS;
    all.retain(|it| close.iter().all(|other| other.action != it.action));
    all.retain(|it| (f64::from(it.loss) as f32) < most);
    // A glance at a move that is far from the best says little of its answer.
    all.iter_mut().for_each(|it| it.reply = Action::Pass);
    all.extend(close.into_iter().filter(|it| !written.contains(&it.action)));
    let noise = NOISE * f32::from(step.size().width());
    for choice in all.iter_mut().filter(|it| (f64::from(it.loss) as f32) < noise) {
        choice.loss = Score::ZERO;
    }
    let note: Note = step[node].with_property("XL", losses_of(&all).values);
    step.annotate(node, note).ok()?;
    Some(format!("{written:?} among {}", report.join(", ")))
}

/// What each move loses against `answer` at a glance, the least first.
fn weighed(
    game: &Game,
    moves: impl Iterator<Item = Action>,
    answer: Action,
    sieve: &mut Sieve<'_>,
) -> Option<Vec<Choice>> {
    let (lead, _) = sieve.glance(game, answer)?;
    let mut choices = Vec::new();
    for action in moves {
        let (left, reply) = sieve.glance(game, action)?;
        let loss = Score::from_hundredths((10.0 * (lead - left)).round() as i32 * 10);
        choices.push(Choice { action, loss, reply });
    }
    choices.sort_by_key(|it| it.loss);
    Some(choices)
}
