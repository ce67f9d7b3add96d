"""Writes the committed network as `9.onnx` and `19.onnx` in a folder, for the site's benchmark."""

import sys
from pathlib import Path

import torch

from distil import COMMITTED
from network import GLOBALS, PLANES
from reading import read_network


def main(folder: Path) -> None:
    network = read_network(COMMITTED).freeze(torch.device("cpu"))
    network.forward = network.answer  # type: ignore[method-assign, assignment]
    names = ["planes", "globals"]
    for side in [9, 19]:
        torch.onnx.export(
            network,
            (torch.ones(1, side, side, PLANES), torch.zeros(1, GLOBALS)),
            folder / f"{side}.onnx",
            input_names=names,
            dynamic_axes={name: [0] for name in names},
            dynamo=False,
        )


if __name__ == "__main__":
    main(Path(sys.argv[1]))
