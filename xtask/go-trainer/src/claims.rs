//! Holds what reasons claim against KataGo's ownership.

use std::collections::BTreeMap;

use anyhow::Result;
use go_core::{Action, Request};
use go_tutor::Claim;

use crate::katago::{self, FirstMove, Query, Verdict};

/// A neutral point is worth two against a pass, and KataGo's lead may be a point out.
const MOST_FOR_NEUTRAL: f32 = 3.0;
/// A hold is clearly better if it differs by this much, of the two that a change of hands makes.
const CLEARLY: f32 = 0.2;
/// In points. It is less than the smallest loss that a review on 19×19 names.
const HARDLY: f32 = 4.0;

/// A claim about two moves in one position.
pub(crate) struct Case {
    pub(crate) request: Request,
    pub(crate) better: Action,
    pub(crate) worse: Action,
    pub(crate) kind: &'static str,
    pub(crate) claim: Claim,
}

/// Prints the false claims and a tally of each kind, and gives the number of true ones.
pub(crate) fn verify(katago: &katago::Options, cases: &[Case]) -> Result<usize> {
    let queries = cases.iter().flat_map(|Case { request, better, worse, .. }| {
        [better, worse].map(|&action| Query {
            game: request.game.clone(),
            komi: request.details.komi().unwrap_or_default(),
            first_move: FirstMove::Only(action),
        })
    });
    let verdicts = katago::analyse(katago, queries.collect())?;
    let mut tally = BTreeMap::<&str, [usize; 2]>::new();
    for (case, futures) in cases.iter().zip(verdicts.as_chunks().0) {
        let holds = case.holds(futures);
        let [held, made] = tally.entry(case.kind).or_default();
        *held += usize::from(holds);
        *made += 1;
        if !holds {
            let Case { request, better, worse, kind, claim } = case;
            let (board, mover) =
                (request.game.position().board(), request.game.position().to_move());
            println!("{board}\n{mover:?} at {better}, not {worse}: {kind}, {claim:?}\n");
        }
    }
    for (kind, [held, made]) in &tally {
        println!("{kind}: {held} of {made}");
    }
    Ok(tally.values().map(|it| it[0]).sum())
}

impl Case {
    fn holds(&self, [better, worse]: &[Verdict; 2]) -> bool {
        let mover = self.request.game.position().to_move();
        match self.claim {
            Claim::Takes(points) => better.hold(points, mover) > 0.0,
            Claim::Turns(points) => {
                better.hold(points, mover) > 0.0 && worse.hold(points, mover) < 0.0
            }
            Claim::Gains(points) => {
                better.hold(points, mover) - worse.hold(points, mover) >= CLEARLY
            }
            Claim::Loses(points) => worse.hold(points, mover) < 0.0,
            Claim::Stays(points) => {
                let gain = worse.hold(points, mover) - better.hold(points, mover);
                gain * (points.len() as f32) < HARDLY
            }
            Claim::Neutral => (better.lead - worse.lead).abs() <= MOST_FOR_NEUTRAL,
        }
    }
}
