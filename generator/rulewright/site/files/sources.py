"""The project's own files, as the site sees them."""

import posixpath
import re
from collections.abc import Iterable, Sequence
from contextlib import suppress
from pathlib import Path
from urllib.parse import unquote

from rulewright.pages.model import Publication
from rulewright.problems import SourceError
from rulewright.source.config.settings import read_settings
from rulewright.source.reading.files import SETTINGS_FILE, read_text
from rulewright.source.rules.package import outer_packages

CSS_ADDRESS = re.compile(r"""url\(\s*(["']?)([^?#\n]+?)([?#][^)\n]*?)?\1\s*\)""")


def watched(root: Path, homebrew: Sequence[Path] = ()) -> list[Path]:
    """Everything whose change calls for a rebuild, as far as mkdocs.yml can be read."""
    paths = [root / SETTINGS_FILE, root / "data", *outer_packages(root), *homebrew]
    with suppress(SourceError):
        settings = read_settings(root, [])
        return [*paths, settings.docs, *settings.site.watched, *(path for path, _ in settings.packs)]
    # The mistake may be in a file that mkdocs.yml inherits from.
    return [*paths, *root.glob("*.y*ml")]


def withheld(publication: Publication, extras: Iterable[str]) -> frozenset[str]:
    """The files that this edition leaves out. It keeps its `extras`, styles and scripts, and what the styles show."""
    if not publication.withheld:
        return frozenset()
    library = publication.library
    kept = set(extras)
    styles = [(library.docs / path, posixpath.dirname(path)) for path in kept if path.endswith(".css")]
    styles += [(game.folder / "templates" / "site.css", "assets") for game in library.games.values()]
    for file, folder in styles:
        if file.is_file():
            for _, address, _ in CSS_ADDRESS.findall(read_text(file, file.name)):
                kept.add(posixpath.normpath(posixpath.join(folder, unquote(address))))
    return publication.withheld - kept
