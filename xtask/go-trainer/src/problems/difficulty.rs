//! A problem's difficulty is the rank of our opponents that solves it half of the time.

use go_core::{Game, NodeId, PointSet, Record};
use go_engine::{Rank, workshop::chances_of};

use super::sieve::Sieve;

const EASIEST: Rank = Rank::kyu(25);

/// A rank must find each move that the main line asks for from `node` on, and knows to look in `area`.
/// There is none if no kyu rank is good enough.
pub(super) fn of(
    record: &Record,
    mut node: NodeId,
    area: PointSet,
    sieve: &mut Sieve<'_>,
) -> Option<Rank> {
    let mut solved: Vec<(Rank, f32)> = Rank::all().map(|it| (it, 1.0)).collect();
    loop {
        let answers = record.children(node).filter_map(|it| record[it].play()?.action.point());
        let request = sieve.request(&Game::at(record, node));
        let chances = chances_of(answers.collect(), area, &mut sieve.engine, &request);
        solved = solved.iter().zip(chances).map(|(all, one)| (one.0, all.1 * one.1)).collect();
        let answer = record[node].first_child()?;
        if record[answer].property("TE").is_some() {
            return solved.into_iter().find(|it| it.0 >= EASIEST && it.1 >= 0.5).map(|it| it.0);
        }
        node = record[answer].first_child()?;
    }
}
