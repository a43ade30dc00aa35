"""Declared rolls: the odds of the twelve mechanics beside icepool, and their forms on the slow phone."""

import json
import subprocess
import sys
import tempfile
from fractions import Fraction
from pathlib import Path
from statistics import geometric_mean, median
from urllib.parse import urlencode

from tests.benchmarks import icepool_mechanics
from tests.benchmarks.bench_dice import cold
from tests.benchmarks.bench_rules import OPEN_AND_ROLL
from tests.benchmarks.figures import Limit, Ratio
from tests.benchmarks.phone import new_phone, serve, slowed_page
from tests.declared_rolls import TWELVE, Rolls
from tests.support import ROOT

CASES = json.loads((ROOT / "tests" / "cases" / "rolls-odds.json").read_text())
OPENINGS = 5


def described(case):
    return " ".join([case["roll"], *(f"{name}={value}" for name, value in case["inputs"].items())])


def beside_icepool(rolls):
    """Both sides start with empty caches, and both are checked against the known odds."""
    ratios = []
    for case in CASES:
        name, inputs = case["roll"], case["inputs"]
        ours, our_odds = cold(lambda name=name, inputs=inputs: rolls.odds(name, **inputs))
        theirs, their_odds = cold(lambda name=name, inputs=inputs: getattr(icepool_mechanics, name)(**inputs))
        known = {outcome: Fraction(chance) for outcome, chance in case["outcomes"].items()}
        assert {str(outcome): chance for outcome, chance in our_odds.items() if chance} == known
        assert {str(outcome): their_odds.probability(outcome) for outcome in their_odds} == known, case
        ratios.append(Ratio(f"odds, {described(case)}", ours, "icepool", theirs, target=1))
        yield ratios[-1]
    ours, theirs = (geometric_mean(getattr(each, side) for each in ratios) for side in ("ours", "theirs"))
    yield Ratio(f"odds, geometric mean of {len(ratios)}", ours, "icepool", theirs, target=5)


def on_the_slow_phone(project):
    command = [sys.executable, "-m", "rulewright", "build", "--no-pdf", "--project", project]
    subprocess.run(command, check=True, capture_output=True)
    with serve(project / "site", slow=False) as address, new_phone() as phone:
        page = slowed_page(phone)
        page.goto(f"{address}roll/#tiny/save")
        page.wait_for_selector(".headline")
        page.evaluate(OPEN_AND_ROLL, "tiny/save?score=1")
        for case in CASES:
            times = []
            for _ in range(OPENINGS):
                page.evaluate(OPEN_AND_ROLL, "tiny/dice?roll=1")
                times.append(sum(page.evaluate(OPEN_AND_ROLL, f"tiny/{case['roll']}?{urlencode(case['inputs'])}")))
                assert page.locator(".headline").count() == page.locator(".verdict").count() == 1, case
            first = f"the first time {times[0]:.0f} ms"
            yield Limit(f"slow phone, form, odds and roll, {described(case)} ({first})", median(times), "ms", 100)


def measure():
    with tempfile.TemporaryDirectory() as scratch:
        yield from beside_icepool(Rolls.made_in(Path(scratch), TWELVE))
        yield from on_the_slow_phone(Path(scratch))
