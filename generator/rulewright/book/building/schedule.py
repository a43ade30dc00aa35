"""Lays out groups of jobs and binds documents, on several cores where that is worth starting them."""

from collections.abc import Callable, Mapping, Sequence
from concurrent.futures import FIRST_COMPLETED, Future, wait
from functools import partial
from typing import Any, Protocol

from rulewright.book.building.layout_cache import LayoutCache, job_key, key_of
from rulewright.book.content.design import Design
from rulewright.book.layout.groups import JobGroup
from rulewright.book.layout.model import Layout, LayoutJob, Metadata, Typeset
from rulewright.workers import Workers

# Told how many steps are done, of how many, and what the last one was.
Progress = Callable[[int, int, str], None]

# A process takes most of a second to start, which is as long as laying out this much HTML does.
WORTH_WORKERS = 100_000


class Document(Protocol):
    """One PDF: the groups of jobs to lay out, and a way to bind their layouts."""

    @property
    def design(self) -> Design: ...

    @property
    def metadata(self) -> Metadata: ...

    @property
    def groups(self) -> Sequence[JobGroup]: ...

    def bind(self, layouts: Sequence[Layout], typeset: Typeset, /) -> bytes: ...


class Schedule:
    def __init__(self, cache: LayoutCache, workers: Workers) -> None:
        self._cache = cache
        self._workers = workers
        self._layouts: dict[str, list[Layout]] = {}
        # What has to be laid out, and has not been handed to a worker.
        self._queued: dict[str, JobGroup] = {}
        self._running: dict[Future[Any], tuple[str, str]] = {}
        self._known: set[str] = set()
        self._letters = 0

    def start(self, group: JobGroup) -> str:
        """See that a group is laid out, and return its key."""
        key = key_of([job_key(job) for job in group.jobs])
        if key in self._known:
            return key
        self._known.add(key)
        try:
            self._layouts[key] = group.layouts(self._recalled)
        except LookupError:
            self._queued[key] = group
            self._letters += group.letters
        if self._workers.count > 1 and self._letters > WORTH_WORKERS:
            while self._queued:
                self._submit_next_group()
        return key

    def bound(self, documents: Mapping[str, Document], progress: Progress) -> dict[str, Layout]:
        """Each document's PDF, by the same key. A document is bound as soon as its own groups are laid out."""
        waiting = {key: [self.start(group) for group in document.groups] for key, document in documents.items()}
        total = len(self._queued) + len(self._running) + len(documents)
        finished: dict[str, Layout] = {}
        for done in range(1, total + 1):
            for key in [key for key, groups in waiting.items() if all(group in self._layouts for group in groups)]:
                layouts = [layout for group in waiting.pop(key) for layout in self._layouts[group]]
                document = documents[key]
                self._submit(key, document.metadata.title, partial(_bind, self._cache, key, document, layouts))
            if not self._running:
                self._submit_next_group()
            future = wait(self._running, return_when=FIRST_COMPLETED).done.pop()
            key, label = self._running.pop(future)
            if key in documents:
                finished[key] = future.result()
            else:
                self._layouts[key] = future.result()
            progress(done, total, label)
        return finished

    def _recalled(self, job: LayoutJob) -> Layout:
        if layout := self._cache.kept(job_key(job), job.folders):
            return layout
        raise LookupError(job.source)

    def _submit_next_group(self) -> None:
        key = next(iter(self._queued))
        group = self._queued.pop(key)
        self._submit(key, group.jobs[-1].source, partial(group.layouts, self._cache.layout))

    def _submit(self, key: str, label: str, call: Callable[[], object]) -> None:
        future = self._workers.submit(call, here=self._letters <= WORTH_WORKERS)
        self._running[future] = (key, label)


def _bind(cache: LayoutCache, key: str, document: Document, layouts: Sequence[Layout]) -> Layout:
    """The finished PDF, kept as a layout with the files and warnings of all its parts."""
    # A worker starts out in English.
    document.design.language.use()
    used = list(layouts)

    def typeset(job: LayoutJob) -> Layout:
        used.append(cache.layout(job))
        return used[-1]

    whole = Layout(
        document.bind(layouts, typeset),
        reads={url: digest for layout in used for url, digest in layout.reads.items()},
        warnings=tuple(warning for layout in used for warning in layout.warnings),
        needs_machine_fonts=any(layout.needs_machine_fonts for layout in used),
    )
    cache.keep(key, whole)
    return whole
