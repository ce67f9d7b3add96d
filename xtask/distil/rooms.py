"""Makes samples: `go-trainer` plays, a small network picks most moves, the teacher labels."""

import itertools
import subprocess
import time
from collections import deque
from dataclasses import dataclass
from functools import partial
from io import BufferedReader, BufferedWriter
from pathlib import Path
from typing import cast

import torch

from network import GLOBALS, LEAD, LEAD_SCALE, Network, legal_logits
from replay import Replay
from samples import Samples

SEATS_A_LABEL = 4
PIPE = 1 << 20


@dataclass
class Sources:
    teacher: Network
    mover: Network
    worker: Path
    games: Path
    device: torch.device
    # For each frame, the positions that a room labels at a turn.
    labels: dict[int, int]


class Room:
    """The games of one worker."""

    def __init__(self, sources: Sources, frame: int, share: str, seed: int) -> None:
        self.sources, self.frame = sources, frame
        seats = sources.labels[frame] * SEATS_A_LABEL
        words = [sources.worker, "positions", frame, seats, seed, share, sources.games]
        self.worker = subprocess.Popen(
            [str(it) for it in words], stdin=subprocess.PIPE, stdout=subprocess.PIPE, pipesize=PIPE
        )
        self.from_worker = cast(BufferedReader, self.worker.stdout)
        self.to_worker = cast(BufferedWriter, self.worker.stdin)
        on_card = sources.device.type == "cuda"
        length = frame * frame + GLOBALS + 2
        self.questions = torch.empty(seats, length, dtype=torch.int32, pin_memory=on_card)
        self.answers = torch.empty(seats, 2, pin_memory=on_card)
        self.replays: dict[bool, Replay] = {}
        self.samples: list[Samples] = []

    def answer(self, with_labels: bool) -> None:
        questions = self.questions.to(self.sources.device, non_blocking=True)
        points, floats, kind = questions.split([self.frame**2, GLOBALS + 1, 1], 1)
        globals_, power = floats.contiguous().view(torch.float32).split([GLOBALS, 1], 1)
        points = points.contiguous()
        count = self.sources.labels[self.frame] if with_labels else 0
        answers = [self.sources.mover(points[count:], globals_[count:])]
        if with_labels:
            labels = self.sources.teacher(points[:count], globals_[:count])
            answers.insert(0, labels)
            self.latest = Samples(
                points[:count],
                globals_[:count],
                kind[:count, 0],
                labels.policy.half(),
                labels.ownership.half(),
                *labels[2:],
            )
        logits = legal_logits(torch.cat([it.policy for it in answers]) * power, points)
        moves = (logits - torch.empty_like(logits).exponential_().log()).argmax(1)
        leads = LEAD_SCALE * torch.cat([it.score[:, LEAD] for it in answers]).nan_to_num()
        self.answers.copy_(torch.stack([moves.float(), leads], 1), non_blocking=True)

    def start_turn(self, with_labels: bool) -> None:
        """Queues the card's work, and does not wait for it."""
        if self.from_worker.readinto(self.questions.numpy()) != self.questions.nbytes:
            raise RuntimeError("go-trainer has stopped")
        if with_labels not in self.replays:
            self.replays[with_labels] = Replay(partial(self.answer, with_labels))
        self.running = self.replays[with_labels]
        self.running.start()
        if with_labels:
            with self.running.in_order():
                self.samples.append(Samples(*(it.clone() for it in self.latest)))

    def finish_turn(self) -> None:
        self.running.wait()
        self.to_worker.write(self.answers.numpy())
        self.to_worker.flush()

    def close(self) -> list[Samples]:
        self.running.wait()
        self.worker.kill()
        self.worker.communicate()
        samples, self.samples = self.samples, []
        return samples


def open_rooms(sources: Sources, share: str, seed: int, each: int) -> list[Room]:
    """With several for each frame, the processor plays in some while the card works for others."""
    frames = enumerate([*sources.labels] * each)
    return [Room(sources, frame, share, 100 * seed + index) for index, frame in frames]


@torch.no_grad()
def label(rooms: list[Room], seconds: float, every: int = 1) -> dict[int, Samples]:
    """Plays for so long, with labels at one turn in `every`, and closes the rooms."""
    running: deque[Room] = deque()
    for turn in itertools.count():
        for room in rooms:
            room.start_turn(with_labels=turn % every == 0)
            running.append(room)
            if len(running) > len(rooms) // 3:
                running.popleft().finish_turn()
        if turn == 0:
            end = time.monotonic() + seconds
        if time.monotonic() > end:
            break
    parts: dict[int, list[Samples]] = {}
    for room in rooms:
        parts.setdefault(room.frame, []).extend(room.close())
    return {frame: only_finite(Samples.join(it)) for frame, it in parts.items()}


def only_finite(samples: Samples) -> Samples:
    """Half precision can overflow."""
    is_sound = torch.stack([it.isfinite().all(1) for it in samples[3:]]).all(0)
    return samples if is_sound.all() else samples.select(is_sound)
