//! KataGo's own opinion of each problem, by its own search.

use std::{fs, path::PathBuf};

use anyhow::{Context, Result};
use go_core::{Action, Color, Detail, Field, Game, NodeId, PointSet, Record};
use go_formats::Collection;

use crate::katago::{self, FirstMove, Query};

/// In points.
const WHOLE_BOARD_MARGIN: f32 = 2.0;

#[derive(clap::Args)]
pub(crate) struct Audit {
    #[command(flatten)]
    katago: katago::Options,
    /// Check only one problem in so many
    #[arg(long, default_value_t = 1)]
    every: usize,
    /// Take those that KataGo disputes out of their files
    #[arg(long)]
    drop: bool,
    files: Vec<PathBuf>,
}

pub(crate) fn audit(options: &Audit) -> Result<()> {
    let (mut agreed, mut checked) = (0, 0);
    for path in &options.files {
        let bytes = fs::read(path).with_context(|| format!("cannot read {}", path.display()))?;
        let records: Result<Vec<_>, _> =
            Collection::read(&bytes)?.games().map(|it| it.map(|it| it.record)).collect();
        let mut records = records?;
        let title = records[0].details().text(Field::Event).unwrap_or_default().to_owned();
        let sample: Vec<&Record> = records.iter().step_by(options.every).collect();
        let verdicts =
            katago::analyse(&options.katago, sample.iter().flat_map(|it| queries(it)).collect())?;
        let mut disputed = Vec::new();
        for (record, [right, wrong]) in sample.iter().zip(verdicts.as_chunks().0) {
            let marked: PointSet = record[NodeId::ROOT].marks().iter().map(|it| it.point).collect();
            let start = record.start();
            let key = marked.iter().map(|it| start.board().chain(it)).max_by_key(PointSet::len);
            let agrees = match key {
                Some(stones) => {
                    right.hold(stones, Color::Black) > 0.0 && wrong.hold(stones, Color::Black) < 0.0
                }
                None => right.lead - wrong.lead >= WHOLE_BOARD_MARGIN,
            };
            disputed
                .extend((!agrees).then(|| record.details().text(Field::Title).map(str::to_owned)));
        }
        println!(
            "{}: {} of {}; disputed: {:?}",
            path.display(),
            sample.len() - disputed.len(),
            sample.len(),
            disputed.iter().flatten().collect::<Vec<_>>()
        );
        agreed += sample.len() - disputed.len();
        checked += sample.len();
        if options.drop {
            records.retain(|it| {
                !disputed.contains(&it.details().text(Field::Title).map(str::to_owned))
            });
            records
                .iter_mut()
                .take(1)
                .for_each(|it| it.describe(Detail::Text(Field::Event, title.clone())));
            super::write_file(
                path,
                &records.iter().map(go_formats::write_sgf).collect::<String>(),
            )?;
        }
    }
    println!("KataGo agrees with {agreed} of {checked}");
    Ok(())
}

/// What follows the first answer, and what follows KataGo's best move that is no answer.
fn queries(record: &Record) -> [Query; 2] {
    let is_learners = |&id: &NodeId| record[id].play().is_some_and(|it| it.color == Color::Black);
    let first = record.main_nodes().find(is_learners).and_then(|it| record[it].parent());
    let asked_at = first.unwrap_or(NodeId::ROOT);
    let answers: Vec<Action> =
        record.children(asked_at).filter_map(|it| Some(record[it].play()?.action)).collect();
    // Around a walled-in group the board is empty, and worth more than the group.
    let is_group = ["goal_kill", "goal_live"].contains(&record[NodeId::ROOT].comment());
    let outside = record.start().board().vacant().regions().filter(|it| is_group && it.len() > 9);
    let out_of_play = outside.fold(PointSet::EMPTY, |all, it| all | it);
    [FirstMove::Only(answers[0]), FirstMove::NoneOf(answers)].map(|first_move| Query {
        game: Game::at(record, asked_at),
        komi: record.details().komi().unwrap_or_default(),
        first_move,
        out_of_play,
    })
}
