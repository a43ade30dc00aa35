"""Taps on a sheet, in the builder and in the tracker, on the slow phone: from the tap until the page is laid out."""

import json
import tempfile
from pathlib import Path
from statistics import median

from dicewright import SeededSource
from dicewright.combat.saving import LONGEST_LOG
from dicewright.lineup import line_up, party
from rulewright.source.lookup import game_data
from tests.benchmarks.bench_phone import build
from tests.benchmarks.figures import Limit
from tests.benchmarks.phone import new_phone, serve, slowed_page
from tests.declared_games import MONSTERS, three_games
from tests.site import tiny
from tests.support import ROOT, SUB_PATH

REPEATS = 9
TAP = """async ([selector, text]) => {
  await new Promise((done) => requestAnimationFrame(() => setTimeout(done, 20)));
  const button = [...document.querySelectorAll(selector)].find((each) => each.textContent.includes(text));
  if (button.disabled) throw new Error(`${selector} is disabled`);
  const start = performance.now();
  button.click();
  document.body.getBoundingClientRect();
  return performance.now() - start;
}"""
TYPE = """(text) => {
  const box = document.querySelector(".findable input"), start = performance.now();
  box.value = text;
  box.dispatchEvent(new Event("input", { bubbles: true }));
  document.body.getBoundingClientRect();
  return performance.now() - start;
}"""
CONFIRM = ("#rw-panel .primary", "")
MAIN = ("main .dock .primary", "")
SECOND = (".second", "")
UNDO = ("main .undo", "")
OPTIONS = ("main .round .chip", "Options")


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


def resume(page, address, fight):
    """Open the tracker on a fight that an earlier visit left."""
    page.goto(f"{address}404.html")
    stored = [f"rulewright:{SUB_PATH}:fight:{fight.game.id}", json.dumps(fight.save())]
    page.evaluate("([name, text]) => (localStorage.clear(), localStorage.setItem(name, text))", stored)
    page.goto(f"{address}roll/#{fight.game.id}/tracker")
    page.get_by_role("button", name="Options").wait_for()


def from_options(name, title):
    """A step of the whole fight that is not on the main buttons."""
    return [("", OPTIONS), (name, ("#rw-panel .chip", title)), ("", UNDO)]


def force9_fights(game):
    declare = [("a marine's actions", MAIN), ("a target", ("#rw-panel .chip", "Spinner 2")), ("declare", CONFIRM)]
    resolve = [("declare for the rest", SECOND), ("an exchange", MAIN), ("finish the round", SECOND)]
    a_round = [("declare for the Bugs", MAIN), *declare, *resolve, ("undo", UNDO), *[("", UNDO)] * 4]
    a_round += from_options("play the round", "Play the round")
    for opponents in (12, 60):
        yield f"6 against {opponents}", line_up(game, party(game, 6), [("spinner", opponents)]), a_round
    fight = line_up(game, party(game, 6), [("spinner", 12)])
    while len(fight.log) < LONGEST_LOG:
        earlier = line_up(game, party(game, 6), [("spinner", 12)])
        earlier.play(SeededSource(len(fight.log)))
        fight.log += earlier.log
    yield "6 against 12 with a full log", fight, a_round


def fights_in_turns(game, opponent, *sizes):
    for size in sizes:
        fight = line_up(game, party(game, 6), [(opponent, size)])
        yield f"6 against {size}", fight.copy(), [("roll initiative", MAIN), ("", UNDO)]
        fight.act(fight.actions()[0].id, source=SeededSource(1))
        taps = [
            ("an attack's odds", MAIN),
            ("its roll", CONFIRM),
            ("undo", UNDO),
            ("the next turn", SECOND),
            ("", UNDO),
        ]
        unit = fight.ROUND.lower()
        yield f"6 against {size}", fight, taps + from_options(f"play the {unit}", f"Play the {unit}")


def tracker(page, address, name, fights):
    for what, fight, taps in fights:
        resume(page, address, fight)
        yield from timed(page, f"{name} tracker, {what}", taps)


def declared(page, address, project):
    yield from tracker(page, address, "declared", fights_in_turns(game_data(project, (), "barrow"), "rat", 60))
    page.goto(f"{address}roll/#horde/tracker")
    page.get_by_role("button", name="Add to Opponents").wait_for()
    choose = [("the list", (".side + .side .line button", "")), ("a count", ("#rw-panel .stepper button", "+"))]
    what = f"declared tracker, {MONSTERS} kinds of monster"
    yield from timed(page, what, [*choose, ("add", CONFIRM), ("", UNDO)])
    page.get_by_role("button", name="Add to Opponents").click()
    keystrokes = [page.evaluate(TYPE, "stalker 39"[:length]) for length in range(1, 11)]
    yield Limit(f"{what}, a keystroke", median(keystrokes), "ms", 100)


def taps(site):
    with serve(site, slow=False) as address, new_phone() as phone:
        page = slowed_page(phone)
        force9, orangeview = (game_data(ROOT, (), name) for name in ("force9", "orangeview"))
        yield from tracker(page, address, "force9", force9_fights(force9))
        yield from tracker(page, address, "orangeview", fights_in_turns(orangeview, "guard", 6, 60))
        yield from sheet(page, address, "force9", "capone", "M250")
        yield from sheet(page, address, "orangeview", "manuel", "Damage")


def measure():
    with tempfile.TemporaryDirectory() as scratch:
        build(Path(scratch, "site"))
        yield from taps(Path(scratch, "site"))
        project = three_games(Path(scratch, "declared")).root
        tiny.build(project, "--no-pdf")
        with serve(project / "site", slow=False) as address, new_phone() as phone:
            yield from declared(slowed_page(phone), address, project)
