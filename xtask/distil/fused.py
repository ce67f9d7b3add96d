"""A residual sum, a scale and bias, an activation and the board's mask, in one pass on a card."""

from typing import Any

import torch
import triton
import triton.language as tl
from torch import Tensor

TILE = 2048
# The backward pass sums over several tiles in each program, and fetches some ahead.
BACKWARD_TILE = 1024
TILES_A_PROGRAM = 8
STAGES = 3


@triton.jit
def _curve(z: tl.tensor, MISH: tl.constexpr) -> tuple[tl.tensor, tl.tensor]:
    """The activation and its slope. Mish is z·tanh(ln(1 + e^z)), here with one exponential."""
    if MISH:
        power = tl.exp(tl.minimum(z, 20.0))
        product = power * (power + 2.0)
        inverse = 1.0 / (product + 2.0)
        gate = product * inverse
        slope = gate + 4.0 * z * (power * inverse) * ((power + 1.0) * inverse)
    else:
        gate = tl.where(z > 0.0, 1.0, 0.0)
        slope = gate
    return z * gate, slope


@triton.jit
def _forward(
    values: tl.tensor,
    addend: tl.tensor,
    scale: tl.tensor,
    bias: tl.tensor,
    mask: tl.tensor,
    total: tl.tensor,
    output: tl.tensor,
    count: tl.tensor,
    CHANNELS: tl.constexpr,
    ROWS: tl.constexpr,
    COLUMNS: tl.constexpr,
    MISH: tl.constexpr,
) -> None:
    columns = tl.program_id(0) * COLUMNS + tl.arange(0, COLUMNS)[None, :]
    rows = tl.program_id(1) * ROWS + tl.arange(0, ROWS)[:, None]
    inside = rows < count
    at = rows * CHANNELS + columns
    x = tl.load(values + at, inside).to(tl.float32)
    if addend is not None:
        x += tl.load(addend + at, inside).to(tl.float32)
        tl.store(total + at, x, inside)
    y, _ = _curve(x * tl.load(scale + columns) + tl.load(bias + columns), MISH)
    tl.store(output + at, y * tl.load(mask + rows, inside), inside)


@triton.jit
def _backward(
    total: tl.tensor,
    to_total: tl.tensor,
    to_output: tl.tensor,
    scale: tl.tensor,
    bias: tl.tensor,
    mask: tl.tensor,
    to_values: tl.tensor,
    to_channels: tl.tensor,
    count: tl.tensor,
    CHANNELS: tl.constexpr,
    ROWS: tl.constexpr,
    COLUMNS: tl.constexpr,
    MISH: tl.constexpr,
    TILES: tl.constexpr,
    AHEAD: tl.constexpr,
) -> None:
    channels = tl.program_id(0) * COLUMNS + tl.arange(0, COLUMNS)
    scales = tl.load(scale + channels)[None, :]
    biases = tl.load(bias + channels)[None, :]
    to_scale = tl.zeros((ROWS, COLUMNS), tl.float32)
    to_bias = tl.zeros((ROWS, COLUMNS), tl.float32)
    for tile in tl.range(TILES, num_stages=AHEAD):
        rows = (tl.program_id(1) * TILES + tile) * ROWS + tl.arange(0, ROWS)[:, None]
        inside = rows < count
        at = rows * CHANNELS + channels[None, :]
        x = tl.load(total + at, inside, 0.0).to(tl.float32)
        _, slope = _curve(x * scales + biases, MISH)
        gradient = tl.load(to_output + at, inside, 0.0).to(tl.float32)
        gradient *= slope * tl.load(mask + rows, inside, 0.0)
        to_scale += gradient * x
        to_bias += gradient
        gradient *= scales
        if to_total is not None:
            gradient += tl.load(to_total + at, inside, 0.0).to(tl.float32)
        tl.store(to_values + at, gradient, inside)
    tl.atomic_add(to_channels + channels, tl.sum(to_scale, 0), sem="relaxed")
    tl.atomic_add(to_channels + CHANNELS + channels, tl.sum(to_bias, 0), sem="relaxed")


def _tiling(values: Tensor, tile: int) -> tuple[int, int, int, int]:
    """The count of points and of channels, and the rows and columns of a tile."""
    channels = values.shape[-1]
    columns = min(channels & -channels, 256)
    return values.numel() // channels, channels, tile // columns, columns


class Fused(torch.autograd.Function):
    @staticmethod
    def forward(
        ctx: Any,
        values: Tensor,
        addend: Tensor | None,
        scale: Tensor,
        bias: Tensor,
        mask: Tensor,
        is_mish: bool,
    ) -> tuple[Tensor, Tensor]:
        count, channels, rows, columns = _tiling(values, TILE)
        total = values.view_as(values) if addend is None else torch.empty_like(values)
        output = torch.empty_like(values)
        _forward[channels // columns, triton.cdiv(count, rows)](
            values,
            addend,
            scale,
            bias,
            mask,
            total,
            output,
            count,
            channels,
            rows,
            columns,
            is_mish,
        )
        ctx.save_for_backward(total, scale, bias, mask)
        ctx.set_materialize_grads(False)
        ctx.is_mish, ctx.has_addend = is_mish, addend is not None
        return total, output

    @staticmethod
    def backward(ctx: Any, to_total: Tensor | None, to_output: Tensor) -> tuple[Tensor | None, ...]:
        total, scale, bias, mask = ctx.saved_tensors
        count, channels, rows, columns = _tiling(total, BACKWARD_TILE)
        to_total = None if to_total is None else to_total.contiguous()
        to_values, to_channels = torch.empty_like(total), scale.new_zeros(2, channels)
        _backward[channels // columns, triton.cdiv(count, rows * TILES_A_PROGRAM)](
            total,
            to_total,
            to_output.contiguous(),
            scale,
            bias,
            mask,
            to_values,
            to_channels,
            count,
            channels,
            rows,
            columns,
            ctx.is_mish,
            TILES_A_PROGRAM,
            STAGES,
        )
        return to_values, to_values if ctx.has_addend else None, *to_channels, None, None
