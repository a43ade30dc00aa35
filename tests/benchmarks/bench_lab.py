"""The lab on a desktop: its start beside stock Pyodide's, and how soon a forecast of six against six is good."""

import json
import shutil
import tempfile
import zipfile
from pathlib import Path
from statistics import median

from rulewright.shipped import PYODIDE
from tests.benchmarks.bench_phone import build
from tests.benchmarks.figures import Limit, Ratio
from tests.support import ROOT, launch_chromium, serving

VISITS = 3
AGENTS = "aster*2,torano*2,manuel*2"
# A close fight is the slowest to pin down, so each game has one.
FIGHTS = {
    "six marines, six Warriors": "force9?second=warrior*6",
    "six marines, six Warriors from 12 m": "force9?second=warrior*6&distance=12",
    "six agents, six mercenaries": f"orangeview?first={AGENTS}&second=mercenary*6",
    "six agents, six mercenaries and captains": f"orangeview?first={AGENTS}&second=mercenary*3,pirate-captain*3",
}

# Seconds from the press of Load until each is on the page.
WATCH = """() => new Promise((done) => {
  const start = performance.now(), times = {};
  const note = (name, reached) => reached && (times[name] ??= (performance.now() - start) / 1000);
  new MutationObserver(() => {
    const margin = parseFloat(document.querySelector(".margin")?.textContent.slice(1));
    note("ready", document.querySelector(".dock button").textContent === "Stop");
    note("first", margin);
    if (note("good", margin <= 2)) done(times);
  }).observe(document.body, { subtree: true, childList: true, characterData: true });
  document.querySelector(".dock button").click();
})"""

STOCK_WORKER = """
import { loadPyodide } from "./pyodide/pyodide.mjs";
const [engine, games] = ["engine.zip", "games.json"].map((name) => fetch(name));
const python = await loadPyodide();
python.unpackArchive(await (await engine).arrayBuffer(), "zip");
python.pyimport("widgets.lab.worker.jobs").JobRunner(await (await games).text(), console.log);
postMessage("ready");
"""
STOCK_START = """() => new Promise((done, fail) => {
  const start = performance.now(), worker = new Worker("worker.js", { type: "module" });
  worker.onmessage = () => done((performance.now() - start) / 1000);
  worker.onerror = fail;
})"""


def build_stock(folder, site):
    """Pyodide as published, in a worker, with the same engine from source."""
    shutil.copytree(PYODIDE, folder / "pyodide")
    (folder / "index.html").write_text("<!doctype html><title>Stock Pyodide</title>")
    (folder / "worker.js").write_text(STOCK_WORKER)
    games = [json.loads(path.read_bytes()) for path in (site / "data").glob("*.json")]
    (folder / "games.json").write_text(json.dumps(games))
    with zipfile.ZipFile(folder / "engine.zip", "w", zipfile.ZIP_DEFLATED) as archive:
        for path in (ROOT / "pyscript").rglob("*.py"):
            archive.write(path, path.relative_to(ROOT / "pyscript"))


def first_visit(browser, address, ready, script):
    with browser.new_context() as context:
        page = context.new_page()
        page.goto(address)
        page.wait_for_selector(ready, state="attached")
        # The rest of the site is stored for offline use while a reader looks the page over.
        page.wait_for_function("!window.rulewright || navigator.serviceWorker.controller", timeout=60_000)
        return page.evaluate(script)


def measure():
    with tempfile.TemporaryDirectory() as scratch:
        site, stock = Path(scratch, "site"), Path(scratch, "stock")
        build(site)
        build_stock(stock, site)
        yield Limit("the lab's download", sum(path.stat().st_size for path in site.glob("lab/*.bin")) / 1e6, "MB")
        visits, stock_starts = {name: [] for name in FIGHTS}, []
        with launch_chromium() as browser, serving(site) as ours, serving(stock) as theirs:
            for _ in range(VISITS):
                stock_starts.append(first_visit(browser, theirs, "title", STOCK_START))
                for name, route in FIGHTS.items():
                    visits[name].append(first_visit(browser, f"{ours}lab/#forecast/{route}", ".placeholder", WATCH))
    ready = median(times["ready"] for each in visits.values() for times in each)
    yield Ratio("the lab is ready, first visit", ready, "stock Pyodide", median(stock_starts), target=2)
    for name, each in visits.items():
        for step, what, limit in (("first", "first estimate", 0.5), ("good", "within 2 points", 3)):
            yield Limit(f"{name}, {what}", median(times[step] - times["ready"] for times in each), "s", limit)
