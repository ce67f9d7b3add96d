//! How near a network is to the teacher, on positions that nothing is taught on.

use std::{collections::HashMap, fmt::Write};

use go_core::{Record, Size};
use go_network::{Evaluation, Evaluator, Inputs, Network};

use crate::self_play::SelfPlay;

const BATCHES: usize = 1500;
/// Lessons never get this seed.
const SEED: u64 = 0;
/// A lead that is off by more points than this has misread a fight.
const FAR_OFF: f32 = 5.0;

pub(crate) struct Exam {
    inputs: Vec<Inputs>,
    answers: Vec<Evaluation>,
}

#[derive(Default)]
struct Totals {
    positions: f32,
    same_move: f32,
    divergence: f32,
    lead: f32,
    far_off: f32,
    win_rate: f32,
    ownership: f32,
}

impl Exam {
    pub(crate) fn set(teacher: &Network, held_out: &[Record]) -> Exam {
        let mut play = SelfPlay::new(teacher, held_out, SEED);
        let (inputs, answers) = (0..BATCHES).flat_map(|_| play.label()).unzip();
        Exam { inputs, answers }
    }

    /// A line for 9×9 and one for 19×19, with mean errors.
    pub(crate) fn report(&self, network: &Network) -> String {
        let evaluations = Evaluator::default().evaluate(network, &self.inputs);
        let mut totals: HashMap<usize, Totals> = HashMap::new();
        for (given, wanted) in evaluations.iter().zip(&self.answers) {
            totals.entry(wanted.ownership().count()).or_default().add(given, wanted);
        }
        let mut report = String::new();
        for size in [Size::SMALL, Size::FULL] {
            let Some(totals) = totals.get(&size.area().into()) else { continue };
            let mean = |total: f32| total / totals.positions;
            _ = writeln!(
                report,
                "  {size}: same move {:.1}%, policy divergence {:.3}, lead {:.2}, far off {:.1}%, win rate {:.3}, ownership {:.3}",
                100.0 * mean(totals.same_move),
                mean(totals.divergence),
                mean(totals.lead),
                100.0 * mean(totals.far_off),
                mean(totals.win_rate),
                mean(totals.ownership),
            );
        }
        report
    }
}

impl Totals {
    fn add(&mut self, given: &Evaluation, wanted: &Evaluation) {
        let best = |it: &Evaluation| it.policy().max_by(|a, b| a.1.total_cmp(&b.1)).map(|it| it.0);
        let chances = given.policy().zip(wanted.policy());
        let terms = chances
            .map(|((_, ours), (_, theirs))| theirs * ((theirs + 1e-20) / (ours + 1e-20)).ln());
        let errors = given.ownership().zip(wanted.ownership()).map(|(a, b)| (a.1 - b.1).abs());
        self.positions += 1.0;
        self.same_move += f32::from(best(given) == best(wanted));
        self.divergence += terms.sum::<f32>();
        let lead_error = (given.lead() - wanted.lead()).abs();
        self.lead += lead_error;
        self.far_off += f32::from(lead_error > FAR_OFF);
        self.win_rate += (given.win_rate() - wanted.win_rate()).abs();
        self.ownership += errors.sum::<f32>() / wanted.ownership().count() as f32;
    }
}
