"""The commands that no other group times, each as a whole process: as usually asked, and for ten times as much."""

import shlex
import tempfile
from pathlib import Path
from statistics import median

import pytest

from tests.benchmarks.bench_source import armory, cost
from tests.benchmarks.figures import Limit

RUNS = 3
COMMANDS = (
    ("roll '6x 4d6kh3'", "roll '60x 40d6kh30'"),
    ("odds '5d10!kh3 vs 20'", "odds '50d10!kh3 vs 60'"),
    ("roll force9.exchange attack=7 defense=5", "roll force9.exchange attack=70 defense=50"),
    ("odds orangeview.damage dc=6 kd=4", "odds orangeview.damage dc=60 kd=40"),
    ("forecast force9 3 capone vs 5 spinner", "forecast force9 30 capone vs 50 spinner"),
    ("forecast orangeview 3 manuel vs 3 guard", "forecast orangeview 30 manuel vs 30 guard"),
    ("show tiny w7 --project {small}", "show tiny w7 --project {large}"),
    ("show force9 m250",),
    ("new {scratch}/copy{run}",),
    ("pdf force9 --aid screen -o {scratch}/screen.pdf",),
    ("pdf force9 --chapter combat -o {scratch}/chapter.pdf",),
    ("pdf force9 --booklet -o {scratch}/booklet.pdf",),
)


def measure():
    with tempfile.TemporaryDirectory() as scratch, pytest.MonkeyPatch.context() as patch:
        patch.setenv("XDG_CACHE_HOME", str(Path(scratch, "cache")))
        folders = {name: armory(Path(scratch, name), count) for name, count in (("small", 500), ("large", 5000))}
        for command in (each for sizes in COMMANDS for each in sizes):
            first, *later = (
                cost(*shlex.split(command.format(scratch=scratch, run=run, **folders)))[0] for run in range(RUNS)
            )
            yield Limit(f"{command} (first run {first:.2f} s)", median(later), "s")
