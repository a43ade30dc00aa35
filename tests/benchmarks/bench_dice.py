"""Exact odds beside icepool and dyce, rolls beside d20, and the heaviest inputs that the limits allow."""

import json
import random
import statistics
import subprocess
import sys
import time
from fractions import Fraction
from pathlib import Path

import d20
import icepool

import dicewright
from dicewright.dice.notation import clear_cache
from tests.benchmarks import dice_questions, drawn_questions
from tests.benchmarks.figures import Limit, Ratio

# The largest of each shape that the limits allow is found by search, so these stay at the edge when the limits move.
HEAVY_ODDS = [
    "{}d6", "1d{}", "2d{}", "{}d100", "{}d6>=5", "{}d6ro1", "12d{}rr1", "{}d6!", "{}d10e>=8>=8", "{}d6!kh3", "{}d6!dl1",
    "{}d20kh10", "{}d6dl1", "3d{}kh2", "1d{0}*1d{0}", "{0}d6*{0}d8", "{0}d6+{0}d8-{0}d10", "{0}d6 vs {0}d6",
    "5d{}e>=2", "10000d{}kh1", "5d{}!cs>=1", "max(d{0}, d{0}, d{0})", "{{d{0}, d{0}, d{0}, d{0}}}kh3", "(1d{})d6",
    "(1d{})d6!", "{}d6!!kh3", "5d{}!!dl1", "{}d10>=6f1", "{}d66", "{}d666kh2", "{}d{{-9,1,50}}!", "2d{{1,{}}}",
]  # fmt: skip
HEAVY_ROLLS = [
    "10000d1000000",
    "10000x 1d6 vs 0d6",
    "10000x 1d20kh1>=5",
    "5000d1000rr<=400kh2500>=500",
    "80x " + "+".join(["1"] * 240) + "+d6",
    "5000x max(1d6, 1d8)",
    "5000x (1d1)d{1..1000}",
    "10000x 1d1000000*" + "9" * 480,
]
TIMED_CHILD = """
import resource, sys
from rulewright.cli import main
try:
    main()
finally:
    status = dict(line.split(":", 1) for line in open("/proc/self/status")) if sys.platform == "linux" else {}
    peak = int(status["VmHWM"].split()[0]) * 1024 if status else resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    print(peak, file=sys.stderr)
"""


def measure():
    yield from odds()
    yield from rolls()
    yield from whole_processes()
    yield from heaviest()


def cold(question):
    """The median time with caches empty, and the answer."""
    times = []
    while len(times) < 3 or (sum(times) < 0.1 and len(times) < 101):
        dice_questions.empty_caches()
        start = time.perf_counter()
        answer = question()
        times.append(time.perf_counter() - start)
        if times[0] > 1:
            break
    return statistics.median(times), answer


def chances(answer):
    if isinstance(answer, dicewright.Distribution):
        return {outcome: chance for outcome, chance in answer.items() if chance}
    total = answer.denominator() if isinstance(answer, icepool.Die) else answer.total
    return {outcome: Fraction(weight, total) for outcome, weight in answer.items() if weight}


def agree(ours, theirs):
    """The peers count a die at the last depth as it lies, where we leave that roll out and report its chance."""
    slack = ours.beyond
    ours, theirs = chances(ours), chances(theirs)
    return all(0 <= theirs.get(outcome, 0) - ours.get(outcome, 0) <= slack for outcome in {*ours, *theirs})


def against_the_faster_peer(name, ours, by_icepool, by_dyce):
    seconds, answer = cold(ours)
    peers = {"icepool": cold(by_icepool), "dyce": cold(by_dyce)}
    for peer, (_, theirs) in peers.items():
        assert agree(answer, theirs), f"{peer} disagrees on {name}"
    fastest = min(peers, key=lambda peer: peers[peer][0])
    return Ratio(f"odds of {name}", seconds, fastest, peers[fastest][0], 2)


def mean_of(ratios, group):
    ours, theirs = (statistics.geometric_mean(getattr(each, side) for each in ratios) for side in ("ours", "theirs"))
    return Ratio(f"odds, geometric mean of {len(ratios)} {group}", ours, "the faster peer", theirs, 10)


def odds():
    for group, questions in (("main cases", dice_questions.main()), ("other cases", dice_questions.others())):
        ratios = [against_the_faster_peer(*question) for question in questions]
        yield from ratios
        yield mean_of(ratios, group)
    chance = random.Random()
    for count, scale in ((400, 1), (20, 10)):
        ratios = [against_the_faster_peer(*drawn_questions.draw(chance, scale)) for _ in range(count)]
        ratios.sort(key=lambda each: each.theirs / each.ours)
        yield ratios[0]
        yield Limit(
            "    cases under their target", sum(each.theirs < each.target * each.ours for each in ratios), "", 0
        )
        yield mean_of(ratios, f"cases drawn by chance, with {scale} to {8 * scale} dice a term")


def each_call(action, calls):
    def batch():
        start = time.perf_counter()
        for _ in range(calls):
            action()
        return (time.perf_counter() - start) / calls

    return statistics.median(batch() for _ in range(9))


def rolls():
    roller = d20.Roller()
    cases = [("3d6+7", "3d6+7", 2), ("1000d6", "1000d6", 10), ("19d6", "19d6", None), ("4d6kh3", "4d6kh3", None)]
    for text, for_d20, target in [*cases, ("8d6!+2d8ro1", "8d6e6+2d8ro1", None)]:
        calls = 20 if text == "1000d6" else 500

        def ours(text=text):
            return dicewright.roll(text).total

        def theirs(text=for_d20):
            return roller.roll(text).total

        yield Ratio(f"roll {text}, parse cached", each_call(ours, calls), "d20", each_call(theirs, calls), target)
        ours_cold = each_call(lambda ours=ours: (clear_cache(), ours()), calls)
        theirs_cold = each_call(lambda theirs=theirs: (roller._parse_cache.clear(), theirs()), calls)
        yield Ratio(f"roll {text}, not cached", ours_cold, "d20", theirs_cold, target)


def run(command):
    start = time.perf_counter()
    finished = subprocess.run(command, capture_output=True, check=True, text=True)
    return time.perf_counter() - start, finished


def whole_processes():
    for command, peer, program, target in (
        ("roll 3d6", "d20", "import d20; print(d20.roll('3d6'))", 1),
        ("odds 3d6", "icepool", "import icepool; print(3 @ icepool.d6)", None),
        ("odds 300d6", "icepool", "import icepool; print(300 @ icepool.d6)", None),
    ):
        ours, theirs = [Path(sys.executable).with_name("rulewright"), *command.split()], [sys.executable, "-c", program]
        times = [(run(ours)[0], run(theirs)[0]) for _ in range(11)]
        ours, theirs = map(statistics.median, zip(*times, strict=True))
        yield Ratio(f"rulewright {command}, whole process", ours, peer, theirs, target)


def heaviest():
    commands = [["odds", dice_questions.largest_allowed(shape)] for shape in HEAVY_ODDS]
    figures = []
    for command in commands + [["roll", text] for text in HEAVY_ROLLS]:
        seconds, finished = run([sys.executable, "-c", TIMED_CHILD, *command, "--json"])
        assert json.loads(finished.stdout)
        figures.append((seconds, int(finished.stderr) / 1e6, " ".join(command)[:40]))
    seconds, _, slowest = max(figures)
    _, megabytes, largest = max(figures, key=lambda figure: figure[1])
    yield Limit(f"slowest of {len(figures)} inputs at the limits, whole process ({slowest})", seconds, "s", 2)
    yield Limit(f"most memory among them ({largest})", megabytes, "MB", 200)
