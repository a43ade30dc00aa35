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
from pathlib import Path

import pikepdf
import yaml

from rulewright.pages import publish
from rulewright.source import load
from tests.benchmarks.figures import Limit, Ratio
from tests.benchmarks.stock import MARKDOWN_EXTENSIONS, stock_markdown
from tests.scratch import Scratch
from tests.support import ROOT

PEER = "mkdocs-to-pdf"
MAKE = """
import pathlib, sys
from rulewright import book
from rulewright.source import load
library, steps = load(pathlib.Path()), []
pdfs = book.make(library, [book.PdfRequest(game) for game in library.games], lambda *step: steps.append(step))
pathlib.Path("last.pdf").write_bytes(pdfs[-1])
pathlib.Path("steps").write_text(str(len(steps)))
"""
SENTENCE = "The corridor runs on into the dark, and something scrapes along the far wall of it. "


def ours(project, cache):
    """Seconds, and the peak megabytes of the largest process."""
    start = time.perf_counter()
    process = subprocess.Popen(
        [sys.executable, "-c", MAKE], cwd=project, env=os.environ | {"XDG_CACHE_HOME": str(cache)}
    )
    _, status, usage = os.wait4(process.pid, 0)
    assert status == 0
    return time.perf_counter() - start, usage.ru_maxrss / (1e6 if sys.platform == "darwin" else 1e3)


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


def long_game(folder, chapters):
    """Chapters of prose, a table and 24 stat blocks, which link all over the book."""
    project, count = Scratch.tiny(folder), 24 * chapters
    project.write("docs/tiny/index.md", "# Tiny\n")
    weapon = "  w{0}: {{name: Weapon {0}, damage: {1}, range: {0} m, tags: [t{2}], text: 'Unlike [[w{3}]]. {4}'}}\n"
    weapons = (weapon.format(n, n % 9 + 1, n // 24, n * 7 % count, SENTENCE * (n % 3)) for n in range(count))
    project.data("weapon:\n" + "".join(weapons))
    for n in range(chapters):
        prose = "".join(
            f"## Part {n}.{m}\n\n{SENTENCE * 6} See [[w{(n * 31 + m * 11) % count}]].\n\n" for m in range(8)
        )
        calls = f'{{{{ table("weapon", tag="t{n}") }}}}\n\n{{{{ entries("weapon", tag="t{n}") }}}}\n'
        project.write(f"docs/tiny/c{n:02}.md", f"# Chapter {n}\n\n{prose}{calls}")
    return folder


def beside_the_peer(folder):
    project, cache = Scratch(folder / "ours"), folder / "cache"
    for name in ("data", "docs", "homebrew"):
        shutil.copytree(ROOT / name, project.root / name)
    shutil.copy(ROOT / "mkdocs.yml", project.root)
    projects = list(peer_projects(folder))
    in_turn, together = sum(peer([each]) for each in projects), peer(projects)

    first, _ = ours(project.root, cache)
    yield Ratio("both books, first build", first, PEER, in_turn, 0.8)
    yield Ratio("both books, first build", first, f"{PEER} on a core each", together)
    weapons = next(path for path in (project.root / "data/force9").glob("*.yaml") if "  p110:" in path.read_text())
    before, _, after = weapons.read_text().partition("  p110:")
    weapons.write_text(f"{before}  p110:{after.replace('damage: 4', 'damage: 5', 1)}")
    changed, _ = ours(project.root, cache)
    assert int((project.root / "steps").read_text()) > 0
    yield Ratio("both books, after one weapon's damage changes", changed, PEER, in_turn, 2)
    unchanged, _ = ours(project.root, cache)
    steps = int((project.root / "steps").read_text())
    yield Limit(f"layouts and bindings with nothing changed ({unchanged:.1f} s)", steps, "steps", 0)


def as_it_grows(folder):
    short, long = (long_game(folder / str(chapters), chapters) for chapters in (8, 80))
    (seconds, _), (more_seconds, memory) = (ours(project, project / "cache") for project in (short, long))
    pages, more_pages = (len(pikepdf.open(project / "last.pdf").pages) for project in (short, long))
    what = f"ten times the text, {more_pages} pages ({more_seconds:.0f} s) against {pages}"
    yield Limit(what, more_seconds / seconds, "times", 12)
    yield Limit("its largest process", memory, "MB", 2000)


def measure():
    with tempfile.TemporaryDirectory() as folder:
        yield from beside_the_peer(Path(folder))
        yield from as_it_grows(Path(folder))
