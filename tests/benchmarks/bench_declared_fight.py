"""How soon a declared fight of four against four is forecast to within 2 points: in Python, and in the lab."""

import subprocess
import sys
import tempfile
import time
from pathlib import Path
from statistics import median

from dicewright.forecast import Forecast
from dicewright.lineup import line_up
from tests.benchmarks.bench_lab import VISITS, WATCH, first_visit
from tests.benchmarks.figures import Limit
from tests.declared_actors import barrow_project, game_of
from tests.support import launch_chromium, serving

# It is close, and so the slowest kind to pin down. Two of the diggers run out of shot.
FIRST = ["odo", "odo", "tam", "tam"]
SECOND = ["wight", "wight", "wight", "rat"]
WHAT = "a declared fight of four against four, within 2 points"


def in_python(project):
    start = time.process_time()
    forecast = Forecast(line_up(game_of(project), FIRST, SECOND)).run(100)
    while forecast.widest().margin > 20:
        forecast.run(100)
    return time.process_time() - start


def in_the_lab(project):
    command = [sys.executable, "-m", "rulewright", "build", "--no-pdf", "--project", project.root]
    subprocess.run(command, check=True, capture_output=True)
    route = f"lab/#forecast/barrow?first={','.join(FIRST)}&second={','.join(SECOND)}"
    with launch_chromium() as browser, serving(project.root / "site") as address:
        visits = [first_visit(browser, address + route, ".invitation", WATCH) for _ in range(VISITS)]
    return median(times["good"] - times["ready"] for times in visits)


def measure():
    with tempfile.TemporaryDirectory() as scratch:
        project = barrow_project(Path(scratch), ("gm: true, ", ""))
        yield Limit(f"{WHAT}, in Python", in_python(project), "s", 2)
        yield Limit(f"{WHAT}, in the lab", in_the_lab(project), "s", 2)
