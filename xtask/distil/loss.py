"""How far the student's answers are from the teacher's."""

import torch
import torch.nn.functional as F
from torch import Tensor

from network import LEAD, LEAD_SCALE, Answers, legal_logits
from samples import Samples

# Temperatures at which the policies are compared, with their weights. The higher one makes the
# student rank the moves that the teacher would seldom play, which a search also meets.
POLICY_WEIGHTS = [(1.0, 1.0), (3.0, 2.0)]
OUTCOME_WEIGHT = 2.0
OWNERSHIP_WEIGHT = 5.0
# For each point that the lead is off by. An error under CLOSE_LEAD counts by its square.
LEAD_WEIGHT = 0.08
CLOSE_LEAD = 2.0
# For the other outputs about the score, which only KataGo's search reads.
SCORE_WEIGHT = 0.03
# The teacher's doubts go through a softplus, so that all below this mean the same.
NO_DOUBT = -12.0
PARTS = ["policy", "soft policy", "outcome", "lead", "ownership", "score"]


def divergence(logits: Tensor, wanted: Tensor) -> Tensor:
    wanted = wanted.log_softmax(1)
    return (wanted.exp() * (wanted - logits.log_softmax(1))).sum()


def losses(given: Answers, wanted: Samples) -> Tensor:
    """Each of PARTS, weighted and summed over the batch."""
    ours, theirs = (legal_logits(it, wanted.points) for it in [given.policy, wanted.policy])
    policies = [weight * divergence(ours / heat, theirs / heat) for heat, weight in POLICY_WEIGHTS]
    outcome = divergence(given.outcome, wanted.outcome)
    error = LEAD_SCALE * (given.score - wanted.score)[:, LEAD]
    lead = ((error * error + CLOSE_LEAD**2).sqrt() - CLOSE_LEAD).sum()
    # The cross-entropy of the two owners, less the teacher's own. Its slope is the plain error.
    logits = 2 * wanted.ownership.float()
    owners = (
        F.softplus(2 * given.ownership)
        - F.softplus(logits)
        - logits.sigmoid() * (2 * given.ownership - logits)
    ) / 2
    on_board = (wanted.points & 1).float()
    ownership = (owners * on_board / on_board.sum(1, keepdim=True)).sum()
    score = F.smooth_l1_loss(
        given.score, wanted.score.clamp(min=NO_DOUBT), reduction="sum", beta=0.5
    )
    return torch.stack(
        [
            *policies,
            OUTCOME_WEIGHT * outcome,
            LEAD_WEIGHT * lead,
            OWNERSHIP_WEIGHT * ownership,
            SCORE_WEIGHT * score,
        ]
    )
