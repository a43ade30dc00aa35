"""The roller on a slow phone, beside a JavaScript roller and the same engine on plain Pyodide."""

import shutil
import subprocess
import sys
import tempfile
import zipfile
from pathlib import Path
from statistics import median

from rulewright.shipped import PYODIDE
from tests.benchmarks.figures import Limit, Ratio
from tests.benchmarks.phone import new_phone, serve, slowed_page
from tests.support import ROOT

HERE = Path(__file__).parent
PEERS = HERE / "phone_peers"
PEER = "rpg-dice-roller"
VISITS = 5
TAPS = 7
ROLLS = 10_000
TAPPED = (
    "force9/test?dice=12&need=3",
    "force9/exchange?attack=12&defense=spinner&bugs=10",
    "force9/damage?dice=12&ar=4",
    "orangeview/check?bonus=9&dv=18",
    "orangeview/attack?attack=11&defense=9&weapon=rifle&cover=half-cover&situation=braced",
    "orangeview/damage?dc=12&kd=8",
)

# Presses Roll as soon as the page is parsed, and notes when the frame with the result has been drawn.
FIRST_ROLL = """
document.addEventListener("DOMContentLoaded", () => {
  const box = document.querySelector("input");
  new MutationObserver(() => {
    if (document.querySelector("[role=status]").textContent.includes("1234")) {
      requestAnimationFrame(() => setTimeout(() => console.info("shown", performance.now())));
    }
  }).observe(document.body, { childList: true, subtree: true });
  box.value = "2d1+1232";
  box.dispatchEvent(new Event("input", { bubbles: true }));
  document.querySelector("button[type=submit]").click();
});
"""

# A step of the first number makes the odds be worked out afresh; the time runs until the roll after it is laid out.
TAP = """async (step) => {
  await new Promise((done) => setTimeout(done, 120));
  const start = performance.now();
  document.querySelectorAll(".stepper button")[step].click();
  document.querySelector("button[type=submit]").click();
  for (const part of [".verdict", ".headline"]) if (!document.querySelector(part).offsetHeight) throw new Error(part);
  return performance.now() - start;
}"""

WATCH_MEMORY = """
const instantiate = WebAssembly.instantiate;
WebAssembly.instantiate = async (...source) => {
  const instance = await instantiate(...source);
  window.pythonMemory = instance.exports.memory;
  return instance;
};
"""

ROLL_MANY = """async (count) => {
  for (let roll = 1; roll <= count; roll++) {
    document.querySelector("button[type=submit]").click();
    if (roll % 100 === 0) await new Promise((done) => setTimeout(done));
  }
}"""


def build(site):
    command = [sys.executable, "-m", "rulewright", "build", "--no-pdf", "--project", ROOT, "--out", site]
    subprocess.run(command, check=True, capture_output=True)


def build_peers(folder):
    shutil.copytree(PEERS, folder)
    esbuild = [HERE / "node_modules/.bin/esbuild", PEERS / "javascript/roller.js", "--bundle", "--minify"]
    subprocess.run(
        [*esbuild, "--external:crypto", f"--outfile={folder}/javascript/bundle.js"], check=True, capture_output=True
    )
    shutil.copytree(PYODIDE, folder / "pyodide/runtime")
    with zipfile.ZipFile(folder / "pyodide/dicewright.zip", "w", zipfile.ZIP_DEFLATED) as archive:
        for pattern in ("*.py", "dice/*.py", "probability/*.py"):
            for path in (ROOT / "pyscript/dicewright").glob(pattern):
                archive.write(path, path.relative_to(ROOT / "pyscript"))


def first_roll(phone, address):
    """Seconds from asking for the page to the first result on screen."""
    page = slowed_page(phone)
    page.add_init_script(FIRST_ROLL)
    # Asking the page would make Playwright run a large script of its own there, while the page is being timed.
    with page.expect_console_message(lambda message: message.text.startswith("shown"), timeout=90_000) as shown:
        page.goto(address, wait_until="commit")
    page.close()
    return float(shown.value.text.split()[1]) / 1000


def first_and_cached(address):
    with new_phone() as phone:
        return first_roll(phone, address), first_roll(phone, address)


def loading(site, peers):
    with serve(site) as ours, serve(peers) as theirs:
        rounds = [(*first_and_cached(ours + "roll/"), *first_and_cached(theirs + "javascript/")) for _ in range(VISITS)]
        first, cached, peer_first, peer_cached = map(median, zip(*rounds, strict=True))
        yield Ratio("first roll, first visit", first, PEER, peer_first, target=1)
        yield Ratio("first roll, cached", cached, PEER, peer_cached, target=2)
        with new_phone() as phone:
            yield Ratio("first roll, first visit", first, "Pyodide", first_roll(phone, theirs + "pyodide/"), target=15)


def tapping(phone, address):
    page = slowed_page(phone)
    for route in TAPPED:
        page.goto(f"{address}roll/#{route}")
        page.wait_for_function(
            "route => document.querySelector('.picker select')?.value === route", arg=route.split("/")[1].split("?")[0]
        )
        times = [page.evaluate(TAP, (tap + 1) % 2) for tap in range(TAPS)]
        yield Limit(f"new odds and a roll, {route.split('?')[0]}", median(times), "ms", 100)
    page.close()


def megabytes(page, session):
    session.send("HeapProfiler.collectGarbage")
    return (session.send("Runtime.getHeapUsage")["usedSize"] + page.evaluate("pythonMemory.buffer.byteLength")) / 1e6


def memory(phone, address):
    page = phone.new_page()
    session = phone.new_cdp_session(page)
    page.add_init_script(WATCH_MEMORY)
    page.goto(f"{address}roll/#force9/test?dice=8&need=2")
    page.wait_for_selector(".headline")
    page.evaluate(ROLL_MANY, 500)
    before = megabytes(page, session)
    page.evaluate(ROLL_MANY, ROLLS)
    yield Limit(f"memory gained over {ROLLS:,} rolls, from {before:.1f} MB", megabytes(page, session) - before, "MB", 1)


def measure():
    with tempfile.TemporaryDirectory() as scratch:
        site, peers = Path(scratch, "site"), Path(scratch, "peers")
        build(site)
        build_peers(peers)
        yield from loading(site, peers)
        with serve(site, slow=False) as address, new_phone() as phone:
            yield from tapping(phone, address)
            yield from memory(phone, address)
