"""Taps on a sheet, in the builder and in the tracker, on the slow phone: from the tap until the page is laid out."""

import tempfile
from pathlib import Path
from statistics import median

from tests.benchmarks.bench_phone import build
from tests.benchmarks.figures import Limit
from tests.benchmarks.phone import new_phone, serve, slowed_page

REPEATS = 9
TAP = """async ([selector, text]) => {
  await new Promise((done) => requestAnimationFrame(() => setTimeout(done, 20)));
  const button = [...document.querySelectorAll(selector)].find((each) => each.textContent.includes(text));
  const start = performance.now();
  button.click();
  document.body.getBoundingClientRect();
  return performance.now() - start;
}"""
CONFIRM = ("#rw-panel .primary", "")
MAIN = ("main .dock .primary", "")
UNDO = ("main .undo", "")


def timed(page, what, taps):
    """Repeat a round of taps that ends where it began, and give each one that has a name."""
    rounds = [[page.evaluate(TAP, tap) for _, tap in taps] for _ in range(REPEATS)]
    for (name, _), times in zip(taps, zip(*rounds, strict=True), strict=True):
        if name:
            yield Limit(f"{what}, {name}", median(times), "ms", 100)


def sheet(page, address, game, character, weapon):
    page.goto(f"{address}roll/#{game}/characters/ready/{character}")
    page.get_by_role("button", name="Keep this character").click()
    taps = [("an attack's odds", ("button.entry", weapon)), ("its roll", CONFIRM), ("undo", UNDO)]
    yield from timed(page, f"{game} sheet", taps)
    page.get_by_role("link", name="Edit").click()
    page.wait_for_selector(".stepper")
    yield from timed(page, f"{game} builder", [("a step", (".stepper button", "−")), ("", (".stepper button", "+"))])


def start(page, address, game, encounter):
    page.goto(f"{address}roll/#{game}/tracker?encounter={encounter}")
    page.get_by_role("button", name="Start", exact=True).click()


def tracker(page, address):
    start(page, address, "force9", "dock-fight")
    declare = [("a marine's actions", MAIN), ("a target", ("#rw-panel .chip", "Spinner 2")), ("declare", CONFIRM)]
    resolve = [("declare for the rest", (".second", "")), ("an exchange", MAIN), ("finish the round", (".second", ""))]
    yield from timed(page, "force9 tracker, 6 against 12", declare + resolve + [("undo", UNDO)] + [("", UNDO)] * 3)
    start(page, address, "orangeview", "the-reception")
    page.evaluate(TAP, MAIN)
    yield from timed(page, "orangeview tracker", [("an attack's odds", MAIN), ("its roll", CONFIRM), ("undo", UNDO)])


def taps(site):
    with serve(site, slow=False) as address, new_phone() as phone:
        page = slowed_page(phone)
        yield from tracker(page, address)
        yield from sheet(page, address, "force9", "capone", "M250")
        yield from sheet(page, address, "orangeview", "manuel", "Damage")


def measure():
    with tempfile.TemporaryDirectory() as scratch:
        build(Path(scratch, "site"))
        yield from taps(Path(scratch, "site"))
