"""A declared game: how soon four against four is forecast to within 2 points, and taps on its sheet."""

import subprocess
import sys
import tempfile
import time
from pathlib import Path
from statistics import median

from dicewright.forecast import Forecast
from dicewright.lineup import line_up
from tests.benchmarks.bench_lab import VISITS, WATCH, first_visit
from tests.benchmarks.bench_table import sheet
from tests.benchmarks.figures import Limit
from tests.benchmarks.phone import new_phone, serve, slowed_page
from tests.declared_actors import barrow_project, game_of
from tests.support import launch_chromium, serving

# It is close, and so the slowest kind to pin down. Two of the diggers run out of shot.
FIRST = ["odo", "odo", "tam", "tam"]
SECOND = ["wight", "wight", "wight", "rat"]
WHAT = "a declared fight of four against four, within 2 points"
# Otherwise most rolls would change nothing, and leave nothing to undo.
EVERY_ROLL_EARNS = ("test: {miss:", "test: {full: {add: {xp: 1}}, partial: {add: {xp: 1}}, miss:")


def in_python(project):
    start = time.process_time()
    forecast = Forecast(line_up(game_of(project), FIRST, SECOND)).run(100)
    while forecast.widest().margin > 20:
        forecast.run(100)
    return time.process_time() - start


def in_the_lab(project):
    route = f"lab/#forecast/barrow?first={','.join(FIRST)}&second={','.join(SECOND)}"
    with launch_chromium() as browser, serving(project.root / "site") as address:
        visits = [first_visit(browser, address + route, ".placeholder", WATCH) for _ in range(VISITS)]
    return median(times["good"] - times["ready"] for times in visits)


def measure():
    with tempfile.TemporaryDirectory() as scratch:
        project = barrow_project(Path(scratch), ("gm: true, ", ""), EVERY_ROLL_EARNS)
        yield Limit(f"{WHAT}, in Python", in_python(project), "s", 2)
        command = [sys.executable, "-m", "rulewright", "build", "--no-pdf", "--project", project.root]
        subprocess.run(command, check=True, capture_output=True)
        yield Limit(f"{WHAT}, in the lab", in_the_lab(project), "s", 2)
        with serve(project.root / "site", slow=False) as address, new_phone() as phone:
            yield from sheet(slowed_page(phone), address, "barrow", "odo", "Listen")
