"""Reading, searching, building and serving, beside stock MkDocs Material on the same finished pages."""

import json
import re
import shutil
import tempfile
import time
from itertools import count
from pathlib import Path
from statistics import median

from rulewright.pages import publish
from rulewright.source import load
from tests.benchmarks import phone, stock
from tests.benchmarks.bench_source import armory
from tests.benchmarks.figures import Limit, Ratio
from tests.benchmarks.keystrokes import keystroke_times, typed
from tests.site import queries
from tests.site.previewing import free_port, running, wait_for
from tests.site.tiny import edit, python_m
from tests.support import ROOT, launch_chromium, serving

WORD_BYTES = 96
PAGE = "force9/combat/"
NAME = "Spinner"
RUNS = 3
EDITS = {
    "a chapter": ("docs/force9/combat.md", "\n## Damage", PAGE),
    "the data": ("data/force9/weapons.yaml", "name: P110", "force9/equipment/"),
}
LARGE_EDITS = {"a chapter, with 5,000 entries": ("docs/tiny/c0.md", "# Part 0", "tiny/c0/")}
TYPED = ("how do I heal", "warior drone", "shooting at long range", "a", "damage", "incinarator", "s t")

# Notes when the first paragraph under the title is drawn. Then types a name, and notes when its result is.
FIRST_SEARCH = """
const marker = new MutationObserver(() => {
  document.querySelector("article > p")?.setAttribute("elementtiming", "text");
  if (document.querySelector("[elementtiming]")) marker.disconnect();
});
marker.observe(document, { childList: true, subtree: true });
new PerformanceObserver((list) => (window.readable ??= list.getEntries()[0].startTime)).observe({ type: "element" });
const timer = setInterval(() => {
  const box = document.querySelector("input[aria-label=Search]");
  if (!box || !window.readable) return;
  if (document.querySelector(".hit, .md-search-result__link")?.textContent.includes(NAME)) {
    clearInterval(timer);
    requestAnimationFrame(() => setTimeout(() => (window.answered = performance.now())));
  } else if (!box.value) {
    box.focus();
    box.value = NAME;
    for (const type of ["input", "keyup"]) box.dispatchEvent(new Event(type, { bubbles: true }));
  }
}, 10);
""".replace("NAME", json.dumps(NAME))


def measure():
    with tempfile.TemporaryDirectory() as scratch:
        ours, theirs = Path(scratch, "ours"), stock.write_project(publish(load(ROOT)), Path(scratch, "stock"))
        for name in ("data", "docs", "homebrew"):
            shutil.copytree(ROOT / name, ours / name)
        shutil.copy(ROOT / "mkdocs.yml", ours)
        yield from building(ours, theirs)
        yield from editing(ours, EDITS)
        yield from editing(armory(Path(scratch, "armory"), 5000), LARGE_EDITS)
        yield from answering(ours / "site", theirs / "site")
        yield from first_visits(ours / "site", theirs / "site")
        yield from typing(ours / "site", "a keystroke to its results")
        multiply_content(ours / "site", 10)
        yield from typing(ours / "site", "the same with ten times the content")


def building(ours, theirs):
    def seconds(project, *command):
        start = time.perf_counter()
        python_m(*command, cwd=project).check_returncode()
        return time.perf_counter() - start

    times = [
        (seconds(ours, "rulewright", "build", "--no-pdf"), seconds(theirs, "mkdocs", "build")) for _ in range(RUNS)
    ]
    our_time, their_time = map(median, zip(*times, strict=True))
    yield Ratio("build --no-pdf", our_time, "bare MkDocs", their_time, target=1 / 1.5)


def editing(project, edits, limit=2):
    """Each edit is a file, the text to add to, and the page that shows it."""
    port = free_port()
    # No two edits share a mark, since a chapter's title is on every page.
    marks = (f"Mk{number}x" for number in count())
    with running(project, "rulewright", "serve", "--port", port):
        wait_for(f"http://127.0.0.1:{port}/", "<h1")
        for what, (file, place, shown_at) in edits.items():
            times = []
            for _ in range(RUNS):
                mark, start = next(marks), time.perf_counter()
                edit(project / file, place, f"{place} {mark}")
                wait_for(f"http://127.0.0.1:{port}/{shown_at}", mark)
                times.append(time.perf_counter() - start)
            yield Limit(f"serve shows an edit to {what}", median(times), "s", limit)


def answering(ours, theirs):
    """Material is spared the other game's results, and an entry counts as found if the section around it is."""
    with launch_chromium() as browser, serving(ours) as our_url, serving(theirs) as their_url:
        our_page, their_page = browser.new_page(), browser.new_page()
        their_page.goto(their_url)
        for name, games in queries.SETS.items():
            size, their_misses = queries.size(name), 0
            for game, asked in games.items():
                for query, places in asked.items():
                    right = {near for place in places for near in stock.around(theirs, queries.address(game, place))}
                    results = [url for url in stock.results(their_page, their_url, query) if url.startswith(game)]
                    their_misses += right.isdisjoint(results[:3])
            what = f"the {name} set of {size} questions, not answered in the first three"
            yield Limit(what, len(queries.misses(our_page, our_url, name)), "missed", size // 10)
            yield Limit("    the same on stock Material", their_misses, "missed")


def first_visits(ours, theirs):
    def visit(address):
        with phone.new_phone() as context:
            page = phone.slowed_page(context)
            page.add_init_script(FIRST_SEARCH)
            page.goto(address + PAGE, wait_until="commit")
            answered = page.wait_for_function("window.answered", polling=100).json_value()
            return page.evaluate("window.readable") / 1000, answered / 1000

    with phone.serve(ours) as our_url, phone.serve(theirs) as their_url:
        times = [(*visit(our_url), *visit(their_url)) for _ in range(RUNS)]
    our_paint, our_answer, their_paint, their_answer = map(median, zip(*times, strict=True))
    yield Ratio("slow phone, a rules page is readable", our_paint, "stock Material", their_paint, target=1)
    yield Ratio("slow phone, a first search by name", our_answer, "stock Material", their_answer, target=2)


def typing(site, what):
    with serving(site) as address, phone.new_phone() as context:
        page = context.new_page()
        page.goto(address + PAGE)
        page.focus(".search input")
        page.wait_for_selector(".search[data-complete=true]")
        context.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": phone.SLOWDOWN})
        times = keystroke_times(page, ".search input", ".results", typed(TYPED))
    yield Limit(f"slow phone, {what}, median", median(times), "ms", 50)
    yield Limit(f"slow phone, {what}, slowest of {len(times)}", max(times), "ms", 50)


def multiply_content(site, times):
    """Repeat what search reads. Each copy respells its long words, so the vocabulary grows as real text's would."""

    def respell(text, copy):
        return " ".join(word + "bcdfghjkl"[copy - 1] if copy and len(word) > 7 else word for word in text.split(" "))

    for path in site.glob("search/*.names.json"):
        names, text_path = json.loads(path.read_bytes()), path.with_name(path.name.replace(".names", ".text"))
        names["rows"] = [
            [[respell(name, copy) for name in row[0]], row[1], row[2], f"{row[3]}{copy or ''}", *row[4:]]
            for copy in range(times)
            for row in names["rows"]
        ]
        texts = json.loads(text_path.read_bytes())
        path.write_text(json.dumps(names))
        copies = [[respell(text, copy), *rest] for copy in range(times) for text, *rest in texts]
        text_path.write_text(json.dumps(copies))
        multiply_meanings(path.with_name(path.name.replace(".names.json", ".meanings.bin")), copies, times)


def multiply_meanings(path, texts, times):
    """Give every word of the texts a vector, and every copy of an item the first one's."""
    line, _, vectors = path.read_bytes().partition(b"\n")
    of_items = vectors[len(line.split()) * WORD_BYTES :]
    words = sorted({word for text, *_ in texts for word in re.findall("[a-z]{2,}", text.lower())})
    common = path.with_name("common--words.meanings.bin").read_bytes().partition(b"\n")[2]
    of_words = common[-len(words) * WORD_BYTES :] if words else b""
    path.write_bytes(" ".join(words).encode() + b"\n" + of_words + of_items * times)
