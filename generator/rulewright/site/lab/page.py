"""Writes lab/. Every file but the page has a hash in its name, so the page only ever loads its own build."""

import json
from pathlib import Path

from jinja2 import FileSystemLoader

from rulewright.jinja import environment
from rulewright.pages.model import Publication
from rulewright.site import play
from rulewright.site.lab import archives, runtime
from rulewright.site.play.bundles import hashed
from rulewright.site.play.rendering import FOLDER as PLAY
from rulewright.site.play.stylesheets import APP_SHEETS, LATER_APP_SHEETS, stylesheet

FOLDER = Path(__file__).parent


def write(publication: Publication, site_dir: Path) -> None:
    games = json.dumps(list(publication.data.values()), ensure_ascii=False, separators=(",", ":"))
    parts = runtime.pyodide_files() | runtime.engine_files(publication.library.packages.values())
    parts["games"] = runtime.compressed(games.encode())
    names = {part: hashed(part, ".bin", content) for part, content in parts.items()}
    script = (FOLDER / "worker.js").read_bytes()
    worker = hashed("worker", ".js", script)
    files = {names[part]: content for part, content in parts.items()} | {worker: script}
    settings = {
        "worker": worker,
        "words": publication.library.language.for_browser(),
        "files": names,
        "size": sum(map(len, parts.values())),
        "info": archives.pyodide_info(),
    }
    templates = environment(FileSystemLoader([FOLDER, PLAY]), trim=False)
    page = templates.get_template("lab.html").render(
        settings=settings,
        language=publication.library.language.code,
        site_name=publication.library.site_name,
        styles=stylesheet(APP_SHEETS + LATER_APP_SHEETS, publication.library.games.values()),
        head=play.head(publication, None, root="../"),
    )
    (site_dir / "lab").mkdir(exist_ok=True)
    for name, content in (files | {"index.html": page.encode()}).items():
        (site_dir / "lab" / name).write_bytes(content)
