"""How near a network is to the teacher, on positions that nothing is taught on."""

import torch
from torch import Tensor

from network import LEAD, LEAD_SCALE, Answers, Network, legal_logits
from samples import Samples

BATCH = 1152
# A lead that is off by more points than this has misread a fight.
FAR_OFF = 5.0
# The kinds of position, as `go-trainer positions` numbers them, in the parts of the exam.
KINDS = {"all": [0, 1, 2, 3, 4, 5], "careful": [0, 1], "beginners": [4], "untidy": [5]}
SUPERKO = 6
HEADING = (
    "| Board | Positions | Count | Network | Same first choice | Policy divergence | Lead "
    "| Over 5 off | Win rate | Ownership |\n" + "|---" * 10 + "|"
)


def verdicts(answers: Answers | Samples, positions: Samples) -> tuple[Tensor, ...]:
    """The policy, lead, win rate and ownership, as Weiqi reads them from the outputs."""
    outcome = answers.outcome.clone()
    outcome[:, 2] -= 1e4 * positions.globals[:, SUPERKO]
    win, loss, no_result = outcome.softmax(1).T
    return (
        legal_logits(answers.policy, positions.points).log_softmax(1),
        LEAD_SCALE * answers.score[:, LEAD] * (1 - no_result),
        (1 + win - loss) / 2,
        answers.ownership.float().tanh(),
    )


@torch.no_grad()
def errors(network: Network, samples: Samples) -> Tensor:
    """A row for each position, and a column for each measure of the heading."""
    rows = []
    for start in range(0, len(samples.points), BATCH):
        batch = samples.select(slice(start, start + BATCH))
        ours = verdicts(network(batch.points, batch.globals), batch)
        theirs = verdicts(batch, batch)
        policy, lead, win_rate, ownership = (a - b for a, b in zip(ours, theirs))
        on_board = batch.points & 1
        rows.append(
            torch.stack(
                [
                    (ours[0].argmax(1) == theirs[0].argmax(1)).float(),
                    -(theirs[0].exp() * policy).sum(1),
                    lead.abs(),
                    (lead.abs() > FAR_OFF).float(),
                    win_rate.abs(),
                    (ownership.abs() * on_board).sum(1) / on_board.sum(1),
                ],
                1,
            )
        )
    return torch.cat(rows)


def report(networks: dict[str, Network], exam: dict[int, Samples], parts: list[str]) -> str:
    """A table of mean errors. Boards that do not fill their frames come last, as one."""
    frames = sorted(exam)
    kinds = torch.cat([exam[frame].kind for frame in frames])
    sides = torch.cat([frame * (exam[frame].points & 1).amin(1) for frame in frames])
    results = {
        name: torch.cat([errors(network, exam[frame]) for frame in frames])
        for name, network in networks.items()
    }
    lines = [HEADING]
    for part in parts:
        for side in [*frames, 0]:
            chosen = (sides == side) & torch.isin(kinds, kinds.new_tensor(KINDS[part]))
            for name, result in results.items():
                same, divergence, lead, far, win_rate, ownership = result[chosen].mean(0).tolist()
                lines.append(
                    f"| {f'{side}×{side}' if side else 'other'} | {part} "
                    f"| {int(chosen.sum())} | {name} | {same:.1%} | {divergence:.3f} "
                    f"| {lead:.2f} | {far:.1%} | {win_rate:.1%} | {ownership:.4f} |"
                )
    return "\n".join(lines)
