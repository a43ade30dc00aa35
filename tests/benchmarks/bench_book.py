"""The books beside mkdocs-to-pdf, which makes a one-column book with no index or page references from the same text.

Each side is a whole process that makes both games' books on A4. The peer makes one book a run, on one core, so it is
timed twice: one run after the other, as its users would, and both at once.
"""

import os
import shutil
import subprocess
import sys
import tempfile
import time
from dataclasses import dataclass
from pathlib import Path

import pikepdf
import yaml

from rulewright.pages import publish
from rulewright.source import load
from tests.benchmarks.bestiary import bestiary
from tests.benchmarks.figures import Limit, Ratio
from tests.benchmarks.stock import MARKDOWN_EXTENSIONS, stock_markdown
from tests.scratch import Scratch
from tests.support import ROOT

PEER = "mkdocs-to-pdf"
MAKE = """
import pathlib, sys
from rulewright.cli import garbage
garbage.collect_rarely()
from rulewright import book
from rulewright.source import load
library, steps = load(pathlib.Path()), []
aid, cores = sys.argv[1] or None, int(sys.argv[2]) or None
wanted = [book.PdfRequest(game, aid=aid) for game in library.games]
pdfs = book.make(library, wanted, lambda *step: steps.append(step), cores=cores)
pathlib.Path("last.pdf").write_bytes(pdfs[-1])
pathlib.Path("steps").write_text(str(len(steps)))
"""


@dataclass(frozen=True)
class Cost:
    """`cpu` is in seconds, and `megabytes` is the peak of the largest process."""

    seconds: float
    cpu: float
    megabytes: float
    pages: int


def ours(project, cache, aid="", cores=0):
    start = time.perf_counter()
    command = [sys.executable, "-c", MAKE, aid, str(cores)]
    process = subprocess.Popen(command, cwd=project, env=os.environ | {"XDG_CACHE_HOME": str(cache)})
    _, status, usage = os.wait4(process.pid, 0)
    seconds = time.perf_counter() - start
    assert status == 0
    megabytes = usage.ru_maxrss / (1e6 if sys.platform == "darwin" else 1e3)
    return Cost(seconds, usage.ru_utime + usage.ru_stime, megabytes, len(pikepdf.open(project / "last.pdf").pages))


def peer_projects(folder):
    publication = publish(load(ROOT), paper=True)
    for game in publication.library.games:
        project, pages = Scratch(folder / game), publication.chapters(game)
        for page in pages:
            project.write(f"docs/{page.path}", stock_markdown(page).encode())
        settings = {
            "site_name": game,
            "theme": {"name": "material", "font": False},
            "nav": [page.path for page in pages],
            "markdown_extensions": MARKDOWN_EXTENSIONS,
            "plugins": ["to-pdf"],
        }
        project.write("mkdocs.yml", yaml.safe_dump(settings))
        yield project.root


def peer(projects):
    """Seconds to build them all at once."""
    start = time.perf_counter()
    command = [sys.executable, "-m", "mkdocs", "build", "--quiet"]
    processes = [subprocess.Popen(command, cwd=project, stderr=subprocess.DEVNULL) for project in projects]
    assert [process.wait() for process in processes] == [0] * len(projects)
    assert all((project / "site/pdf/document.pdf").exists() for project in projects)
    return time.perf_counter() - start


def beside_the_peer(folder):
    project, cache = Scratch(folder / "ours"), folder / "cache"
    for name in ("data", "docs", "homebrew"):
        shutil.copytree(ROOT / name, project.root / name)
    shutil.copy(ROOT / "mkdocs.yml", project.root)
    projects = list(peer_projects(folder))
    in_turn, together = sum(peer([each]) for each in projects), peer(projects)

    first = ours(project.root, cache).seconds
    yield Ratio("both books, first build", first, PEER, in_turn, 2)
    yield Ratio("both books, first build", first, f"{PEER} on a core each", together)
    weapons = next(path for path in (project.root / "data/force9").glob("*.yaml") if "  p110:" in path.read_text())
    before, _, after = weapons.read_text().partition("  p110:")
    weapons.write_text(f"{before}  p110:{after.replace('damage: 4', 'damage: 5', 1)}")
    changed = ours(project.root, cache).seconds
    assert int((project.root / "steps").read_text()) > 0
    yield Ratio("both books, after one weapon's damage changes", changed, PEER, in_turn, 6)
    unchanged = ours(project.root, cache).seconds
    steps = int((project.root / "steps").read_text())
    yield Limit(f"layouts and bindings with nothing changed ({unchanged:.1f} s)", steps, "steps", 0)


def book_of_stat_blocks(folder):
    """On one core, so that the time is all of the work and the memory is all of it too."""
    short, long = (bestiary(folder / str(count), count) for count in (50, 500))
    few, many = (ours(project, project / "cache", cores=1) for project in (short, long))
    yield Limit(f"a book of stat blocks, {many.pages} pages", many.cpu, "s of CPU", 52)
    yield Limit(f"that against a tenth of the text, {few.pages} pages", many.cpu / few.cpu, "times", 12)
    yield Limit("its memory", many.megabytes, "MB", 600)
    cards = ours(long, long / "cache", aid="cards", cores=1)
    yield Limit(f"its cards, {cards.pages} sheets in {cards.cpu:.0f} s of CPU", cards.megabytes, "MB", 300)


def measure():
    with tempfile.TemporaryDirectory() as folder:
        yield from beside_the_peer(Path(folder))
        yield from book_of_stat_blocks(Path(folder))
