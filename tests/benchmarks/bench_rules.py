"""Every procedure, and the dice box, on inputs drawn afresh for each run: from Python, and on the slow phone."""

import random
import tempfile
import time
from contextlib import suppress
from pathlib import Path
from statistics import median
from urllib.parse import quote, urlencode

from dicewright import DiceError, GameData, games
from rulewright.source import load
from rulewright.source.plain import plain_game
from tests.benchmarks import drawn_questions
from tests.benchmarks.bench_phone import build
from tests.benchmarks.figures import Limit
from tests.benchmarks.phone import new_phone, serve, slowed_page
from tests.dicewright.drawn_inputs import draw_inputs
from tests.support import BUNDLED_GAMES, ROOT

SIZES = {"usual": 1, "tenfold": 10}
USUAL_NUMBER = 12

# Opening a link works out the odds and draws the form. A listener added now runs after the page's own.
OPEN_AND_ROLL = """async (route) => {
  await new Promise((done) => requestAnimationFrame(() => setTimeout(done, 20)));
  const start = performance.now();
  await new Promise((done) => (addEventListener("hashchange", done, { once: true }), (location.hash = route)));
  document.body.getBoundingClientRect();
  const opened = performance.now();
  document.querySelector("button[type=submit]").click();
  document.body.getBoundingClientRect();
  return [opened - start, performance.now() - opened];
}"""


def questions(library, scale, each):
    chance = random.Random()
    for name in BUNDLED_GAMES:
        game = GameData(plain_game(library.games[name]))
        for procedure in games.load(name).PROCEDURES:
            for _ in range(each):
                yield game, procedure, draw_inputs(procedure, game, chance, USUAL_NUMBER * scale)


def spread(what, timings, limit=None):
    slowest, case = max(timings)
    yield Limit(f"{what}, median of {len(timings)}", median(each for each, _ in timings), "ms")
    yield Limit(f"{what}, slowest ({case})", slowest, "ms", limit)


def from_python(library):
    for size, scale in SIZES.items():
        timings = {"roll": [], "odds": []}
        for game, procedure, values in questions(library, scale, 30):
            for method, found in timings.items():
                start = time.perf_counter()
                with suppress(DiceError):
                    getattr(procedure, method)(game, values).plain()
                    found.append((1000 * (time.perf_counter() - start), procedure.id))
        for method, found in timings.items():
            yield from spread(f"Python, a procedure's {method}, {size} inputs", found, 2000)


def link(procedure, values):
    return f"{procedure.id.replace('.', '/')}?{urlencode(values, quote_via=quote)}"


def on_the_page(library, page, address):
    page.goto(f"{address}roll/")
    for game, procedure, values in questions(library, 1, 1):
        page.goto(f"{address}roll/#{link(procedure, values)}")
        page.wait_for_function(
            "name => document.querySelector('.picker select')?.value === name",
            arg=procedure.id.removeprefix(f"{game.id}."),
        )
    chance = random.Random()
    for size, scale in SIZES.items():
        routes = {
            "a procedure": [link(procedure, values) for _, procedure, values in questions(library, scale, 2)],
            "dice": [f"dice?roll={quote(drawn_questions.expression(chance, scale).text)}" for _ in range(40)],
        }
        for what, links in routes.items():
            times = [(page.evaluate(OPEN_AND_ROLL, f"{route}&n={n}"), route) for n, route in enumerate(links)]
            for step, part in (("form and odds", 0), ("roll", 1)):
                yield from spread(f"page, {what}, {size}, {step}", [(pair[part], route) for pair, route in times])


def measure():
    library = load(ROOT)
    yield from from_python(library)
    with tempfile.TemporaryDirectory() as scratch:
        build(Path(scratch, "site"))
        with serve(Path(scratch, "site"), slow=False) as address, new_phone() as phone:
            yield from on_the_page(library, slowed_page(phone), address)
