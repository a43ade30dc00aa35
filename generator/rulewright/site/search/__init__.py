"""Writes what the search box reads.

Each game has a small file of names, which is enough for most questions and for previews, a larger one of text, and one
of meanings. What only the GM may see has files of its own, which a player's browser does not open. Pages outside the
games are searched as if they were one more game. The browser does all the indexing.
"""

from collections.abc import Mapping
from pathlib import Path

from rulewright.site.files.exports import write_json
from rulewright.site.outline import Outline
from rulewright.site.request import SiteRequest
from rulewright.site.search.items import MANUAL, items_by_file
from rulewright.site.search.meanings import ModelUnavailableError, meanings_files

__all__ = ["MANUAL", "write"]

FORMAT = 4


def write(request: SiteRequest, outlines: Mapping[str, Outline], site: Path) -> list[str]:
    """Returns warnings. A preview has no meanings, since it would wait for the model after each edit."""
    files = items_by_file(request.publication, outlines, request.pdfs)
    model = request.publication.library.site.search_model
    warnings = []
    meanings = {}
    if model and not request.live:
        try:
            meanings = meanings_files(model, files)
        except ModelUnavailableError as error:
            warnings.append(str(error))
    for stem, items in files.items():
        names = {"format": FORMAT, "hasMeanings": stem in meanings, **items.names_and_places()}
        write_json(site / "search" / f"{stem}.names.json", names)
        write_json(site / "search" / f"{stem}.text.json", [item.text for item in items])
    for stem, content in meanings.items():
        (site / "search" / f"{stem}.meanings.bin").write_bytes(content)
    return warnings
