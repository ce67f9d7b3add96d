"""The layers that KataGo's format can hold. Planes are laid out as board, row, column, channel."""

from typing import NamedTuple

import torch
import torch.nn.functional as F
from torch import Tensor, nn

PLANES = 22
GLOBALS = 19
LEGAL_BIT = 22
LEAD = 2
LEAD_SCALE = 20.0


class Answers(NamedTuple):
    """What a network says of some positions, for the player to move and before any scaling."""

    policy: Tensor  # A logit for each point of the frame, and one for the pass.
    ownership: Tensor  # Before tanh.
    outcome: Tensor  # Logits of a win, a loss and no result.
    score: Tensor  # The mean, its deviation, the lead, and up to three measures of doubt.


class Boards:
    """Which points of each frame are on the board, and how that is pooled."""

    def __init__(self, mask: Tensor) -> None:
        self.mask = mask
        self.area = mask.sum((1, 2))
        self.side = (self.area.sqrt() - 14) / 10

    def pool(self, planes: Tensor, with_largest: bool) -> Tensor:
        mean = planes.sum((1, 2), dtype=torch.float32) / self.area
        if with_largest:
            last = (planes + (self.mask - 1).to(planes.dtype)).flatten(1, 2).max(1).values.float()
        else:
            last = mean * (self.side * self.side - 0.1)
        return torch.cat([mean, mean * self.side, last], 1)


class Convolution(nn.Module):
    def __init__(self, weight: Tensor) -> None:
        """`weight` is laid out as output, row, column, input."""
        super().__init__()
        self.weight = nn.Parameter(weight.contiguous())

    def forward(self, planes: Tensor) -> Tensor:
        weight = self.weight.to(planes.dtype)
        if weight.shape[1] == 1:
            return F.linear(planes, weight.flatten(1))
        if planes.shape[3] > weight.shape[3]:
            weight = F.pad(weight, (0, planes.shape[3] - weight.shape[3]))
        planes = F.conv2d(
            planes.permute(0, 3, 1, 2), weight.permute(0, 3, 1, 2), padding=weight.shape[1] // 2
        )
        return planes.permute(0, 2, 3, 1)


class Dense(nn.Module):
    """A layer for a whole board. `is_mish` is None if no activation follows."""

    def __init__(
        self, weight: Tensor, bias: Tensor | None = None, is_mish: bool | None = None
    ) -> None:
        super().__init__()
        self.weight = nn.Parameter(weight.contiguous())
        self.bias = None if bias is None else nn.Parameter(bias)
        self.is_mish = is_mish

    def forward(self, values: Tensor) -> Tensor:
        values = F.linear(values, self.weight, self.bias)
        return values if self.is_mish is None else (F.mish if self.is_mish else F.relu)(values)


class Norm(nn.Module):
    """A scale, a bias and an activation. No statistics of a batch are used."""

    def __init__(self, scale: Tensor, bias: Tensor, is_mish: bool) -> None:
        super().__init__()
        self.scale, self.bias, self.is_mish = nn.Parameter(scale), nn.Parameter(bias), is_mish

    def forward(
        self, planes: Tensor, addend: Tensor | None, boards: Boards
    ) -> tuple[Tensor, Tensor]:
        """The sum of `planes` and `addend`, and that sum activated."""
        if planes.is_cuda:
            # Triton exists only where there can be a card.
            from fused import Fused

            addend = None if addend is None else addend.contiguous()
            both: tuple[Tensor, Tensor] = Fused.apply(
                planes.contiguous(), addend, self.scale, self.bias, boards.mask, self.is_mish
            )
            return both
        total = planes if addend is None else planes + addend
        activation = F.mish if self.is_mish else F.relu
        return total, activation(total * self.scale + self.bias) * boards.mask


class GlobalBias(nn.Module):
    """Pools the last channels over the board, and biases the others with them."""

    def __init__(self, norm: Norm, dense: Dense) -> None:
        super().__init__()
        self.norm, self.dense = norm, dense

    def forward(self, planes: Tensor, boards: Boards) -> tuple[Tensor, Tensor]:
        biased, pooled = planes.split([len(self.dense.weight), len(self.norm.scale)], 3)
        pooled = boards.pool(self.norm(pooled, None, boards)[1], with_largest=True)
        return biased + self.dense(pooled).to(planes.dtype)[:, None, None], pooled


class Block(nn.Module):
    """Two convolutions, with nothing, a global bias or further blocks between them."""

    def __init__(
        self,
        first_norm: Norm,
        first: Convolution,
        bias: GlobalBias | None,
        nested: list["Block"],
        second_norm: Norm,
        second: Convolution,
    ) -> None:
        super().__init__()
        self.first_norm, self.first, self.bias = first_norm, first, bias
        self.nested, self.second_norm, self.second = nn.ModuleList(nested), second_norm, second

    def forward(
        self, trunk: Tensor, residue: Tensor | None, boards: Boards
    ) -> tuple[Tensor, Tensor]:
        """A block's result is added to the trunk by the next norm, which saves a pass."""
        trunk, inner = self.first_norm(trunk, residue, boards)
        inner, residue = self.first(inner), None
        if self.bias is not None:
            inner, _ = self.bias(inner, boards)
        for block in self.nested:
            inner, residue = block(inner, residue, boards)
        return trunk, self.second(self.second_norm(inner, residue, boards)[1])


class PolicyHead(nn.Module):
    def __init__(
        self,
        first: Convolution,
        bias: GlobalBias,
        norm: Norm,
        points: Convolution,
        passing: list[Dense],
    ) -> None:
        super().__init__()
        self.first, self.bias, self.norm, self.points = first, bias, norm, points
        self.passing = nn.Sequential(*passing)

    def forward(self, trunk: Tensor, boards: Boards) -> Tensor:
        inner, pooled = self.bias(self.first(trunk), boards)
        points = self.points(self.norm(inner, None, boards)[1].float())
        return torch.cat([points.flatten(1), self.passing(pooled)], 1)


class ValueHead(nn.Module):
    def __init__(
        self,
        first: Convolution,
        norm: Norm,
        hidden: Dense,
        outcome: Dense,
        score: Dense,
        ownership: Convolution,
    ) -> None:
        super().__init__()
        self.first, self.norm, self.hidden = first, norm, hidden
        self.outcome, self.score, self.ownership = outcome, score, ownership

    def forward(self, trunk: Tensor, boards: Boards) -> tuple[Tensor, Tensor, Tensor]:
        inner = self.norm(self.first(trunk), None, boards)[1].float()
        hidden = self.hidden(boards.pool(inner, with_largest=False))
        return self.ownership(inner).flatten(1), self.outcome(hidden), self.score(hidden)


class Network(nn.Module):
    def __init__(
        self,
        stem: Convolution,
        stem_globals: Dense,
        blocks: list[Block],
        norm: Norm,
        policy: PolicyHead,
        value: ValueHead,
    ) -> None:
        super().__init__()
        self.stem, self.stem_globals, self.blocks = stem, stem_globals, nn.ModuleList(blocks)
        self.norm, self.policy, self.value = norm, policy, value
        self.precision = torch.float32

    def forward(self, points: Tensor, globals_: Tensor) -> Answers:
        """`points` has a word for each point of a square frame, with a bit for each plane."""
        side = round(points.shape[1] ** 0.5)
        # The card wants a multiple of eight channels. The two more meet weights of zero.
        bits = torch.arange(24, dtype=torch.int32, device=points.device)
        planes = (points.view(-1, side, side, 1) >> bits) & 1
        return self.answer(planes, globals_)

    def answer(self, planes: Tensor, globals_: Tensor) -> Answers:
        boards = Boards(planes[..., :1].float().contiguous())
        trunk, residue = self.stem(planes.to(self.precision)), None
        trunk = trunk + self.stem_globals(globals_).to(self.precision)[:, None, None]
        for block in self.blocks:
            trunk, residue = block(trunk, residue, boards)
        _, trunk = self.norm(trunk, residue, boards)
        return Answers(self.policy(trunk, boards), *self.value(trunk, boards))

    def freeze(self, device: torch.device) -> "Network":
        """Readies it for answering only, in half precision on a card."""
        self.to(device).requires_grad_(False)
        if device.type == "cuda":
            self.precision = torch.float16
            for layer in [self.stem, *self.blocks.modules()]:
                if isinstance(layer, Convolution):
                    layer.half()
        return self


def legal_logits(policy: Tensor, points: Tensor) -> Tensor:
    """The policy with no chance left for illegal moves."""
    is_legal = F.pad((points >> LEGAL_BIT) & 1, (0, 1), value=1).bool()
    return torch.where(is_legal, policy.float(), -1e4)
