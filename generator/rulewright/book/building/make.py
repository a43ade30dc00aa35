"""Makes the PDFs that are asked for, and skips whatever an earlier build already made."""

import sys
from collections.abc import Callable, Sequence
from dataclasses import replace
from pathlib import Path

from rulewright import workers
from rulewright.book.aids.table_aid import table_aid
from rulewright.book.building.layout_cache import LayoutCache, key_of
from rulewright.book.building.schedule import Document, Progress, Schedule
from rulewright.book.content.edition import Edition
from rulewright.book.layout.model import Layout
from rulewright.book.request import Download, PdfRequest, download_of, requests
from rulewright.book.rulebook.assembly import rulebook
from rulewright.book.rulebook.covers import one_piece_cover
from rulewright.source.library import Library
from rulewright.writing import write_whole

Warn = Callable[[str], None]


def make_all(
    library: Library, folder: Path, progress: Progress | None = None, warn: Warn | None = None
) -> list[Download]:
    """Write the complete books, the aids and the project's other editions into a folder."""
    wanted = requests(library)
    downloads = [download_of(request, library) for request in wanted]
    for download, pdf in zip(downloads, make(library, wanted, progress, warn), strict=True):
        write_whole(folder / download.path, pdf)
    return downloads


def make(
    library: Library,
    wanted: Sequence[PdfRequest],
    progress: Progress | None = None,
    warn: Warn | None = None,
    cores: int | None = None,
) -> list[bytes]:
    """Each request's PDF."""
    library.language.use()
    cache = LayoutCache.for_user()
    keys = []
    finished: dict[str, Layout] = {}
    missing: dict[str, Document] = {}
    with workers.available(cores or workers.usable_cores()) as pool:
        edition = Edition(library, pool)
        schedule = Schedule(cache, pool)
        for request in wanted:
            document = _document(edition, request, schedule)
            key = key_of((document, library.language.revision))
            keys.append(key)
            if kept := cache.kept(key, document.design.folders):
                finished[key] = kept
            else:
                missing[key] = document
        if missing:
            finished |= schedule.bound(missing, progress or _ignore_progress)
            cache.trim()
    for warning in dict.fromkeys(warning for key in keys for warning in finished[key].warnings):
        (warn or _print_warning)(warning)
    return [finished[key].pdf for key in keys]


def _document(edition: Edition, request: PdfRequest, schedule: Schedule) -> Document:
    request = replace(request, game=edition.library.game(request.game).id)
    if request.edition == "player":
        edition = edition.players
    if request.aid or request.character is not None:
        return table_aid(edition, request)
    if request.spine is not None:
        return one_piece_cover(edition, request)
    return rulebook(edition, request, schedule.start)


def _ignore_progress(done: int, total: int, label: str) -> None:
    pass


def _print_warning(warning: str) -> None:
    print(warning, file=sys.stderr)
