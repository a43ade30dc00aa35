"""A generated game of 1,267 entries: checking it, editing it, and reading it on the slow phone."""

import json
import tempfile
from pathlib import Path
from statistics import median

from tests.benchmarks import phone
from tests.benchmarks.bench_site import editing
from tests.benchmarks.bench_source import cost
from tests.benchmarks.figures import Limit, Ratio
from tests.benchmarks.keystrokes import keystroke_times, typed_and_deleted
from tests.large_game import write_large_game
from tests.support import serving

RUNS = 3
TYPED = ("undead 5", "a", "huge dragon", "rating 1/2", "zzz")
WHEN_DRAWN = """
const timer = setInterval(() => {
  if (!document.querySelector(SELECTOR)?.offsetHeight || !performance.getEntriesByType("paint").length) return;
  clearInterval(timer);
  requestAnimationFrame(() => setTimeout(() => (window.drawn = Date.now())));
}, 10);
"""


def measure():
    with tempfile.TemporaryDirectory() as scratch:
        root = write_large_game(Path(scratch, "large")).root
        yield Limit("check", median(cost("check", "--project", root)[0] for _ in range(5)), "s", 1)
        cost("build", "--no-pdf", "--project", root)
        yield from reading(root / "site")
        first_monster = json.loads((root / "data/large/monsters.json").read_text())[0]
        edits = {
            "a chapter": ("docs/large/rules-0.md", "# Rules 0", "large/rules-0/"),
            "a monster": ("data/large/monsters.json", first_monster["senses"], "large/monsters/part-1/"),
        }
        yield from editing(root, edits, limit=1)


def reading(site):
    addresses = json.loads((site / "data/large.json").read_text())["addresses"]
    address = [each for each in addresses.values() if "#monster-" in each][200]
    anchor = address.partition("#")[2]
    with phone.serve(site) as root:
        rules_page = median(opening(f"{root}large/rules-0/", "article > p") for _ in range(RUNS))
        entry = median(opening(root + address, f"section#{anchor} li") for _ in range(RUNS))
        by_chapter = median(opening(f"{root}large/monsters/#{anchor}", f"section#{anchor} li") for _ in range(RUNS))
    yield Ratio("slow phone, an entry opens", entry, "a rules page", rules_page, target=1)
    yield Ratio("slow phone, the same by its chapter's address", by_chapter, "a rules page", rules_page)
    with serving(site) as root, phone.new_phone() as context:
        page = context.new_page()
        page.goto(f"{root}large/monsters/")
        page.wait_for_function("navigator.serviceWorker.controller", timeout=60_000)
        context.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": phone.SLOWDOWN})
        times = keystroke_times(page, ".filter input", "table.entries", typed_and_deleted(TYPED), pause=30)
    yield Limit("slow phone, a keystroke in a filter of 334 rows, median", median(times), "ms", 50)
    yield Limit(f"slow phone, the same, slowest of {len(times)}", max(times), "ms", 50)


def opening(address, selector):
    with phone.new_phone() as context:
        page = phone.slowed_page(context)
        page.add_init_script(WHEN_DRAWN.replace("SELECTOR", json.dumps(selector)))
        start = page.evaluate("Date.now()")
        page.goto(address, wait_until="commit")
        return (page.wait_for_function("window.drawn", polling=100).json_value() - start) / 1000
