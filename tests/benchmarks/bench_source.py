"""`check` as a whole process: on the two games, and as a game grows."""

import statistics
import subprocess
import sys
import tempfile
from pathlib import Path

import pytest

from tests.benchmarks.figures import Limit
from tests.scratch import Scratch
from tests.support import ROOT

# A child's peak memory starts at its parent's, so the parent must be small.
MEASURE = """
import resource, subprocess, sys, time
start = time.perf_counter()
subprocess.run(sys.argv[1:], check=True, capture_output=True)
print(time.perf_counter() - start, resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss)
"""


def cost(*arguments):
    """Seconds and peak megabytes of one command."""
    command = [sys.executable, "-c", MEASURE, sys.executable, "-m", "rulewright", *arguments]
    seconds, peak = map(float, subprocess.run(command, check=True, capture_output=True).stdout.split())
    return seconds, peak / (1e6 if sys.platform == "darwin" else 1e3)


def armory(folder, count):
    """A game of `count` weapons that link to each other, 250 to a chapter."""
    project = Scratch.tiny(folder)
    weapon = "  w{0}:\n    name: Weapon {0}\n    damage: {1}\n    tags: [t{2}]\n    text: Unlike [[w{3}]], roll 2d6.\n"
    project.data("weapon:\n" + "".join(weapon.format(n, n % 9 + 1, n // 250, n * 7 % count) for n in range(count)))
    for chapter in range(count // 250):
        project.write(
            f"docs/tiny/c{chapter}.md", f'# Part {chapter}\n\n{{{{ entries("weapon", tag="t{chapter}") }}}}\n'
        )
    return folder


def measure():
    yield Limit("check, both games", statistics.median(cost("check", "--project", ROOT)[0] for _ in range(7)), "s", 1)
    with tempfile.TemporaryDirectory() as folder, pytest.MonkeyPatch.context() as patch:
        patch.setenv("XDG_CACHE_HOME", str(Path(folder, "cache")))
        small, large = (armory(Path(folder, str(count)), count) for count in (500, 5000))
        # What all projects share is cached first, and nothing of these two.
        cost("build", "--no-pdf", "--project", Scratch.tiny(Path(folder, "other")).root)
        for command in (["check"], ["build", "--no-pdf"]):
            for turn in ("first", "again"):
                seconds, memory = cost(*command, "--project", small)
                more_seconds, more_memory = cost(*command, "--project", large)
                name = f"{' '.join(command)}, {turn}"
                what = f"{name}, 5,000 entries ({more_seconds:.1f} s) against 500 ({seconds:.1f} s)"
                yield Limit(what, more_seconds / seconds, "times", 10)
                yield Limit(f"{name}, memory ({more_memory:.0f} MB) against 500", more_memory / memory, "times", 10)
