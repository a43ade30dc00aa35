"""Makes PDFs on every core, and skips whatever an earlier build already made."""

import sys
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial
from itertools import count
from pathlib import Path

from rulewright.book.aids.table_aid import TableAid, table_aid
from rulewright.book.building import workers
from rulewright.book.building.layout_cache import LayoutCache, key_for, key_of
from rulewright.book.content.edition import Edition
from rulewright.book.layout.groups import JobGroup
from rulewright.book.layout.model import Layout, LayoutJob
from rulewright.book.request import Download, PdfRequest, download_of, requests
from rulewright.book.rulebook.assembly import Rulebook, rulebook
from rulewright.source.library import Library

Progress = Callable[[int, int, str], None]
Warn = Callable[[str], None]
Document = Rulebook | TableAid

# A process takes a second to start, which is as long as laying out this much HTML does.
LETTERS_PER_WORKER = 60_000


def make_all(
    library: Library, folder: Path, progress: Progress | None = None, warn: Warn | None = None
) -> list[Download]:
    """Write the complete books, the aids and the project's other editions into a folder."""
    wanted = requests(library)
    downloads = [download_of(request, library) for request in wanted]
    pdfs = make(library, wanted, progress, warn)
    folder.mkdir(parents=True, exist_ok=True)
    for download, pdf in zip(downloads, pdfs, strict=True):
        (folder / download.path).write_bytes(pdf)
    return downloads


def make(
    library: Library,
    wanted: Sequence[PdfRequest],
    progress: Progress | None = None,
    warn: Warn | None = None,
    cores: int | None = None,
) -> list[bytes]:
    """Each request's PDF. `progress` is told how many steps are done, of how many, and what the last one was."""
    cache, edition = LayoutCache.for_user(), Edition(library)
    documents = [_document(edition, request) for request in wanted]
    keys = [key_for(repr(document)) for document in documents]
    kept = {key: cache.kept(key, document.design.folders) for key, document in zip(keys, documents, strict=True)}
    done = {key: layout for key, layout in kept.items() if layout}
    waiting = {key: document for key, document in zip(keys, documents, strict=True) if key not in done}
    if waiting:
        done |= _work(cache, waiting, progress or (lambda *_: None), cores or workers.usable_cores())
        cache.trim()
    for warning in dict.fromkeys(warning for key in keys for warning in done[key].warnings):
        (warn or _print_warning)(warning)
    return [done[key].pdf for key in keys]


def _document(edition: Edition, request: PdfRequest) -> Document:
    request = replace(request, game=edition.library.game(request.game).id)
    edition = edition.players if request.edition == "player" else edition
    return table_aid(edition, request) if request.aid or request.character is not None else rulebook(edition, request)


def _work(cache: LayoutCache, documents: Mapping[str, Document], progress: Progress, cores: int) -> dict[str, Layout]:
    """Lay out what is missing and then bind, each time starting with the longest."""
    parts = {key: [(_key_of(group), group) for group in document.groups] for key, document in documents.items()}
    groups = {key: group for own in parts.values() for key, group in own}
    layouts = {key: kept for key, group in groups.items() if (kept := _kept(cache, group))}
    missing = sorted((key for key in groups if key not in layouts), key=lambda key: -groups[key].letters)
    books = sum(isinstance(document, Rulebook) for document in documents.values())
    letters = sum(groups[key].letters for key in missing)
    steps, total = count(1), len(missing) + len(documents)
    bound = {}
    with workers.started(min(cores, total, max(1, books, letters // LETTERS_PER_WORKER))) as pool:
        for key, laid_out in pool.results({key: partial(groups[key].layouts, cache.layout) for key in missing}):
            layouts[key] = laid_out
            progress(next(steps), total, groups[key].jobs[-1].source)
        binding = {
            key: partial(_bind, cache, key, document, [layout for part, _ in parts[key] for layout in layouts[part]])
            for key, document in sorted(documents.items(), key=lambda item: not isinstance(item[1], Rulebook))
        }
        for key, whole in pool.results(binding):
            bound[key] = whole
            progress(next(steps), total, documents[key].metadata.title)
    return bound


def _key_of(group: JobGroup) -> str:
    return key_for(*map(key_of, group.jobs))


def _kept(cache: LayoutCache, group: JobGroup) -> list[Layout] | None:
    """A group's layouts, if all of them are in the cache."""

    def recalled(job: LayoutJob) -> Layout:
        if layout := cache.kept(key_of(job), job.folders):
            return layout
        raise LookupError(job.source)

    with suppress(LookupError):
        return group.layouts(recalled)
    return None


def _bind(cache: LayoutCache, key: str, document: Document, layouts: Sequence[Layout]) -> Layout:
    """The finished PDF, kept as a layout with the files and warnings of all its parts."""
    used = list(layouts)

    def typeset(job: LayoutJob) -> Layout:
        used.append(cache.layout(job))
        return used[-1]

    whole = Layout(
        document.bind(layouts, typeset),
        reads={url: digest for layout in used for url, digest in layout.reads.items()},
        warnings=tuple(warning for layout in used for warning in layout.warnings),
        wants_fonts=any(layout.wants_fonts for layout in used),
    )
    cache.keep(key, whole)
    return whole


def _print_warning(warning: str) -> None:
    print(warning, file=sys.stderr)
