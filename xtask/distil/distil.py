"""Teaches Weiqi's network: sets an exam, labels positions, and learns them."""

import argparse
import sys
import time
from pathlib import Path

import torch

import exam
from lessons import Lessons
from network import Network
from reading import read_network
from rooms import Sources, label, open_rooms
from student import new_student
from writing import write_network

# Lessons never get this seed.
EXAM_SEED = 0
# The exam takes positions from one turn in so many, or a short one would have only openings.
EXAM_STRIDE = 5
ROOMS_A_FRAME = 4
COMMITTED = Path(__file__).parents[2] / "assets" / "weights" / "network.bin.gz"
CARD_BATCHES = [576, 176, 768]
PROCESSOR_BATCHES = [16, 8, 8]
START = time.monotonic()


def parse_options(words: list[str]) -> argparse.Namespace:
    parser = argparse.ArgumentParser(prog="cargo xtask distil", description=__doc__)
    add = parser.add_argument
    add("--teacher", type=Path, required=True, help="the network whose answers are learned")
    add("--games", type=Path, required=True, help="an SGF collection of 19×19 games, plain or xz")
    add("--student", type=Path, required=True, help="the file to write; gone on from if it exists")
    add("--seed", type=int, required=True, help="above 0, and another for each run")
    add("--blocks", type=int, help="start from random weights, and not from the committed ones")
    add("--mover", type=Path, default=COMMITTED, help="a small network, for the unlabelled moves")
    add("--rivals", type=Path, nargs="*", default=[COMMITTED], help="they also sit the exam")
    add("--batches", type=int, nargs=3, help="of 9×9, 13×13 and 19×19; at least 4 each")
    add("--exam-seconds", type=float, default=20)
    add("--label-seconds", type=float, default=500)
    add("--learn-seconds", type=float, default=1000)
    add("--rate", type=float, default=0.004, help="the learning rate at the start")
    add("--last-rate", type=float, default=0.0, help="the learning rate at the end")
    add("--reports", type=int, default=8, help="how often the student is saved and examined")
    add("--worker", type=Path, required=True, help=argparse.SUPPRESS)
    options = parser.parse_args(words)
    if options.seed <= EXAM_SEED:
        parser.error("the seed must be above 0")
    if options.batches and min(options.batches) < ROOMS_A_FRAME:
        parser.error(f"a batch must be of {ROOMS_A_FRAME} or more")
    for path in [options.teacher, options.games, options.mover, *options.rivals]:
        if not path.is_file():
            parser.error(f"{path} is not a file")
    if not options.student.parent.is_dir():
        parser.error(f"{options.student.parent} is not a folder")
    return options


def first_student(options: argparse.Namespace) -> Network:
    if options.student.exists():
        return read_network(options.student)
    return new_student(options.blocks) if options.blocks else read_network(COMMITTED)


def say(text: str) -> None:
    print(f"After {time.monotonic() - START:.0f} s: {text}", flush=True)


def main(words: list[str]) -> None:
    options = parse_options(words)
    device = torch.device("cuda" if torch.cuda.is_available() else "cpu")
    torch.manual_seed(options.seed)
    torch.set_float32_matmul_precision("high")
    teacher, mover = (read_network(it).freeze(device) for it in [options.teacher, options.mover])
    usual = CARD_BATCHES if device.type == "cuda" else PROCESSOR_BATCHES
    batches = dict(zip([9, 13, 19], options.batches or usual))
    labels = {frame: batch // ROOMS_A_FRAME for frame, batch in batches.items()}
    sources = Sources(teacher, mover, options.worker.resolve(), options.games, device, labels)
    exam_rooms = open_rooms(sources, "tests", EXAM_SEED, each=1)
    lesson_rooms = open_rooms(sources, "lessons", options.seed, each=ROOMS_A_FRAME)
    questions = label(exam_rooms, options.exam_seconds, EXAM_STRIDE)
    say("the exam is set")
    samples = label(lesson_rooms, options.label_seconds)
    say(f"labelled { ({frame: len(it.points) for frame, it in samples.items()}) }")

    student = first_student(options)
    torch.backends.cudnn.benchmark = True
    lessons = Lessons(student.to(device), samples, batches)
    torch.backends.cudnn.benchmark = False
    say("learning")
    for losses in lessons.run(
        options.learn_seconds, options.rate, options.last_rate, options.reports
    ):
        student = lessons.averaged()
        write_network(student, "weiqi", options.student)
        say(f"{losses}\n{exam.report({'student': student}, questions, ['all'])}")

    paths = {"student": options.student} | {it.name.split(".")[0]: it for it in options.rivals}
    networks = {name: read_network(it).freeze(device) for name, it in paths.items()}
    say(f"done\n{exam.report(networks, questions, list(exam.KINDS))}")


if __name__ == "__main__":
    main(sys.argv[1:])
