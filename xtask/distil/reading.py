"""Reads a network in versions 8 to 16 of KataGo's binary format, packed or not."""

import gzip
import math
import re
from pathlib import Path

import numpy as np
import torch
from torch import Tensor

from network import Block, Convolution, Dense, GlobalBias, Network, Norm, PolicyHead, ValueHead

WORD = re.compile(rb"\s*(@BIN@|\S+)")


def read_network(path: Path) -> Network:
    data = path.read_bytes()
    return Reader(gzip.decompress(data) if path.suffix == ".gz" else data).network()


class Reader:
    def __init__(self, data: bytes) -> None:
        self.data, self.at = data, 0
        self.version = int(self.words(2)[1])

    def words(self, count: int) -> list[str]:
        words = []
        for _ in range(count):
            match = WORD.match(self.data, self.at)
            if match is None:
                raise ValueError("the network is cut short")
            words.append(match[1].decode())
            self.at = match.end()
        return words

    def numbers(self, count: int) -> list[int]:
        """The sizes that follow a layer's name."""
        return [int(word) for word in self.words(1 + count)[1:]]

    def weights(self, *shape: int) -> Tensor:
        if self.words(1) != ["@BIN@"]:
            raise ValueError("the network's weights are not binary")
        values = np.frombuffer(self.data, "<f4", math.prod(shape), self.at)
        self.at += values.nbytes
        return torch.tensor(values).view(shape)

    def kernel(self) -> Tensor:
        return self.weights(*self.numbers(6)[:4]).permute(3, 0, 1, 2)

    def matrix(self) -> Tensor:
        return self.weights(*self.numbers(2)).T

    def biases(self) -> Tensor:
        return self.weights(*self.numbers(1))

    def is_mish(self) -> bool:
        if self.version < 11:
            self.words(1)
            return False
        return {"ACTIVATION_RELU": False, "ACTIVATION_MISH": True}[self.words(2)[1]]

    def norm(self) -> Norm:
        _, count, epsilon, has_scale, has_bias = self.words(5)
        channels = int(count)
        mean, variance = self.weights(channels), self.weights(channels)
        scale = self.weights(channels) if has_scale == "1" else torch.ones(channels)
        bias = self.weights(channels) if has_bias == "1" else torch.zeros(channels)
        scale = scale / (variance + float(epsilon)).sqrt()
        return Norm(scale, bias - mean * scale, self.is_mish())

    def pooling_convolution(self) -> tuple[Convolution, GlobalBias]:
        """The file's two convolutions of the same input are run as one."""
        convolution = Convolution(torch.cat([self.kernel(), self.kernel()]))
        return convolution, GlobalBias(self.norm(), Dense(self.matrix()))

    def block(self) -> Block:
        kind, _ = self.words(2)
        count = int(self.words(1)[0]) if kind == "nested_bottleneck_block" else 0
        norm = self.norm()
        is_pooling = kind == "gpool_block"
        first, bias = (
            self.pooling_convolution() if is_pooling else (Convolution(self.kernel()), None)
        )
        nested = [self.block() for _ in range(count)]
        return Block(norm, first, bias, nested, self.norm(), Convolution(self.kernel()))

    def policy_head(self) -> PolicyHead:
        """Of several policies, only the first and plain one is kept."""
        self.words(1)
        first, bias = self.pooling_convolution()
        norm, points = self.norm(), Convolution(self.kernel()[:1])
        hidden = [Dense(self.matrix(), self.biases(), self.is_mish())] if self.version >= 15 else []
        return PolicyHead(first, bias, norm, points, [*hidden, Dense(self.matrix()[:1])])

    def value_head(self) -> ValueHead:
        self.words(1)
        first, norm = Convolution(self.kernel()), self.norm()
        hidden = Dense(self.matrix(), self.biases(), self.is_mish())
        outcome, score = Dense(self.matrix(), self.biases()), Dense(self.matrix(), self.biases())
        return ValueHead(first, norm, hidden, outcome, score, Convolution(self.kernel()))

    def network(self) -> Network:
        self.words(2 + 7 * (self.version >= 13) + 8 * (self.version >= 15))
        count = self.numbers(12 if self.version >= 15 else 6)[0]
        stem, stem_globals = Convolution(self.kernel()), Dense(self.matrix())
        blocks = [self.block() for _ in range(count)]
        return Network(
            stem, stem_globals, blocks, self.norm(), self.policy_head(), self.value_head()
        )
