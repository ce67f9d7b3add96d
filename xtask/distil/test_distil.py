"""The whole trainer at toy size. `cargo xtask distil --test` runs it."""

import os
import subprocess
import tempfile
import unittest
from pathlib import Path

import torch

import distil
import exam
from lessons import Lessons
from reading import read_network
from rooms import Sources, label, open_rooms
from student import new_student
from writing import write_network

WORKER = Path(os.environ["GO_TRAINER"])
CPU = torch.device("cpu")


class Distil(unittest.TestCase):
    def setUp(self):
        torch.manual_seed(1)
        torch.set_num_threads(1)
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory()))
        self.games = self.folder / "games.sgf"
        self.games.write_text("(;SZ[19];B[pd];W[dp];B[pp];W[dd];B[fq];W[cn])" * 2)

    def test_the_committed_weights_are_written_as_they_were_read(self):
        network = read_network(distil.COMMITTED)
        write_network(network, "copy", self.folder / "copy.bin.gz")
        copy = read_network(self.folder / "copy.bin.gz")
        for ours, theirs in zip(network.parameters(), copy.parameters(), strict=True):
            self.assertTrue(torch.equal(ours, theirs))

    def test_a_new_student_comes_nearer_to_its_teacher(self):
        teacher = read_network(distil.COMMITTED).freeze(CPU)
        sources = Sources(teacher, teacher, WORKER, self.games, CPU, {9: 16})
        samples = label(open_rooms(sources, "lessons", 1, each=1), seconds=0)
        student = new_student(2)
        lessons = Lessons(student, samples, {9: 16})
        before = exam.errors(student, samples[9]).mean(0)
        lessons.round(0.004)
        after = exam.errors(student, samples[9]).mean(0)
        divergence, ownership = 1, 5
        self.assertLess(after[divergence], 0.8 * before[divergence])
        self.assertLess(after[ownership], before[ownership])

    def test_a_run_goes_on_from_the_committed_weights_and_the_engine_reads_the_result(self):
        student = self.folder / "student.bin.gz"
        files = {"teacher": distil.COMMITTED, "games": self.games, "student": student}
        words = [f"--{name}={path}" for name, path in (files | {"worker": WORKER}).items()]
        toy = "--seed 1 --batches 4 4 4 --exam-seconds 0 --label-seconds 0 --learn-seconds 1"
        distil.main([*words, *toy.split(), "--reports=1"])
        before, after = (read_network(it).stem.weight for it in [distil.COMMITTED, student])
        self.assertTrue(0 < (after - before).norm() < 0.05 * before.norm())
        subprocess.run([WORKER, "counts", self.games, "--network", student], check=True)
