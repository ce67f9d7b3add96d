use go_core::{Action, Color, Point, Size};

use crate::{Inputs, heads::RawValue};

/// What a network thinks of a position, without any search.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Evaluation {
    size: Size,
    policy: Vec<(Action, f32)>,
    win_rate: f32,
    lead: f32,
    ownership: Vec<f32>,
}

impl Evaluation {
    pub(crate) fn new(inputs: &Inputs, logits: &[f32], value: RawValue, lead_scale: f32) -> Self {
        let logits = inputs.symmetry.turn_back(logits, inputs.size);
        let ownership = inputs.symmetry.turn_back(&value.ownership, inputs.size);
        let actions = inputs.size.rows().flatten().map(Action::Place).chain([Action::Pass]);
        let is_playable =
            |action: Action| action.point().is_none_or(|it| inputs.legal.contains(it));
        let (actions, mut chances): (Vec<Action>, Vec<f32>) =
            actions.zip(logits).filter(|&(action, _)| is_playable(action)).unzip();
        softmax(&mut chances);

        let [win, loss, no_result] = value.outcome;
        let mut outcome = [win, loss, if inputs.may_cycle { no_result } else { f32::MIN }];
        softmax(&mut outcome);
        let [win, loss, no_result] = outcome;
        let sign = if inputs.to_move == Color::Black { 1.0 } else { -1.0 };
        Evaluation {
            size: inputs.size,
            policy: actions.into_iter().zip(chances).collect(),
            win_rate: (1.0 + sign * (win - loss)) / 2.0,
            lead: sign * value.lead * lead_scale * (1.0 - no_result),
            ownership: ownership.into_iter().map(|share| sign * share.tanh()).collect(),
        }
    }

    /// The legal moves, each with the chance that it is the one to play. The chances add up to 1.
    /// A lone stone's suicide changes nothing, and is left out even where the rules allow it.
    pub fn policy(&self) -> impl ExactSizeIterator<Item = (Action, f32)> {
        self.policy.iter().copied()
    }

    /// Black's chance of winning, from 0 to 1. A game with no result counts as half a win.
    pub fn win_rate(&self) -> f32 {
        self.win_rate
    }

    /// The points by which Black is ahead, komi included.
    pub fn lead(&self) -> f32 {
        self.lead
    }

    /// Each point, row by row from the top, with a value from -1 (surely White's) to 1 (Black's).
    pub fn ownership(&self) -> impl Iterator<Item = (Point, f32)> {
        self.size.rows().flatten().zip(self.ownership.iter().copied())
    }
}

pub(crate) fn softmax(logits: &mut [f32]) {
    let largest = logits.iter().copied().fold(f32::MIN, f32::max);
    logits.iter_mut().for_each(|logit| *logit = (*logit - largest).exp());
    let sum: f32 = logits.iter().sum();
    logits.iter_mut().for_each(|weight| *weight /= sum);
}
