//! How far the student's answers are from the teacher's, and which way would bring them nearer.

use super::{Sample, architecture::Outputs, graph::NodeId};
use crate::{
    evaluation::softmax,
    heads::LEAD,
    network::USUAL_LEAD_SCALE,
    planes::{Planes, Workspace},
};

/// Temperatures at which the policies are compared, with their weights. The higher one makes the
/// student rank the moves that the teacher would seldom play, which a search also meets.
const POLICY_WEIGHTS: [(f32, f32); 2] = [(1.0, 1.0), (3.0, 2.0)];
const OUTCOME_WEIGHT: f32 = 2.0;
/// For each point that the lead is off by.
const LEAD_WEIGHT: f32 = 0.18;
/// An error of fewer points than this counts by its square, so that the last steps are small.
const CLOSE_LEAD: f32 = 2.0;
const OWNERSHIP_WEIGHT: f32 = 5.0;
/// The output for the expected score, which is taught the lead too since KataGo's search uses it.
const SCORE: usize = 0;

/// The sum of the batch's losses, and its gradient at each output.
pub(super) fn measure(
    batch: &[Sample],
    values: &[Planes],
    outputs: &Outputs,
    workspace: &mut Workspace,
) -> (f32, Vec<(NodeId, Planes)>) {
    let nodes = [outputs.points, outputs.pass, outputs.outcome, outputs.score, outputs.ownership];
    let [points, pass, outcome, score, ownership] = nodes.map(|node| &values[node.0]);
    let mut gradients =
        nodes.map(|node| workspace.zeros(values[node.0].area, values[node.0].channels));
    let [to_points, to_pass, to_outcome, to_score, to_ownership] = &mut gradients;
    let stride = points.stride();
    let area = points.area;
    let mut loss = 0.0;
    for (board, sample) in batch.iter().enumerate() {
        let logits: Vec<f32> =
            points.first_channel(board).chain(pass.first_channel(board)).collect();
        let slots = to_points[board * area * stride..].iter_mut().step_by(stride).take(area);
        let slots = slots.chain([&mut to_pass[board * stride]]);
        loss += policy_loss(&logits, &sample.policy, slots);

        let wanted = [sample.win_rate, 1.0 - sample.win_rate, 0.0];
        let (divergence, slopes) = divergence(&outcome[board * stride..][..3], &wanted);
        loss += OUTCOME_WEIGHT * divergence;
        for (slot, slope) in to_outcome[board * stride..].iter_mut().zip(slopes) {
            *slot = OUTCOME_WEIGHT * slope;
        }

        for (output, weight) in [(LEAD, LEAD_WEIGHT), (SCORE, LEAD_WEIGHT / 10.0)] {
            let error = score[board * stride + output] * USUAL_LEAD_SCALE - sample.lead;
            let distance = error.hypot(CLOSE_LEAD);
            loss += weight * (distance - CLOSE_LEAD);
            to_score[board * stride + output] = weight * USUAL_LEAD_SCALE * error / distance;
        }

        let slots = to_ownership[board * area * stride..].iter_mut().step_by(stride);
        for ((slot, logit), wanted) in
            slots.zip(ownership.first_channel(board)).zip(&sample.ownership)
        {
            // This is the cross-entropy of the two owners, whose slope is the plain error.
            let weight = OWNERSHIP_WEIGHT / area as f32;
            loss += weight * (logit.abs() + (-2.0 * logit.abs()).exp().ln_1p() - wanted * logit);
            *slot = weight * (logit.tanh() - wanted);
        }
    }
    (loss, nodes.into_iter().zip(gradients).collect())
}

fn policy_loss<'a>(
    logits: &[f32],
    chances: &[Option<f32>],
    slots: impl Iterator<Item = &'a mut f32>,
) -> f32 {
    let mut legal: Vec<(&mut f32, f32, f32)> = (slots.zip(logits).zip(chances))
        .filter_map(|((slot, &logit), &chance)| Some((slot, logit, chance?.max(1e-30).ln())))
        .collect();
    let losses = POLICY_WEIGHTS.map(|(temperature, weight)| {
        let (logits, mut wanted): (Vec<f32>, Vec<f32>) = legal
            .iter()
            .map(|(_, ours, theirs)| (ours / temperature, theirs / temperature))
            .unzip();
        softmax(&mut wanted);
        let (divergence, slopes) = divergence(&logits, &wanted);
        for ((slot, ..), slope) in legal.iter_mut().zip(slopes) {
            **slot += weight * slope / temperature;
        }
        weight * divergence
    });
    losses.iter().sum()
}

/// The Kullback–Leibler divergence, and its slope along each logit.
fn divergence(logits: &[f32], wanted: &[f32]) -> (f32, Vec<f32>) {
    let mut chances = logits.to_vec();
    softmax(&mut chances);
    let pairs = chances.iter().zip(wanted);
    let terms =
        pairs.clone().map(|(ours, theirs)| theirs * ((theirs + 1e-20) / (ours + 1e-20)).ln());
    // Slopes too small to matter would become denormal numbers further back, which are slow.
    let slopes =
        pairs.map(|(ours, theirs)| ours - theirs).map(|it| if it.abs() < 1e-9 { 0.0 } else { it });
    (terms.sum(), slopes.collect())
}
