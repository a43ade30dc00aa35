"""Chooses the size of type at which a job fits the pages that it aims for."""

from collections.abc import Callable

from weasyprint import Document

from rulewright.book.layout.model import Fit, LayoutJob
from rulewright.book.weasyprint.reading import text_end

# Smaller type makes lines both shorter and fewer, so length falls faster than size does.
LENGTH_BY_SIZE = 1.7
SMALLEST_STEP = 0.02
LARGEST_STEP = 0.08
# In pages.
SAVED_BY_TIGHT_BANNER = 0.14
SAVED_BY_TIGHT_PAGE = 0.12
# A job this many times as long as its aim is not shrunk at all.
TOO_LONG_TO_SHRINK = 2.5

Render = Callable[[float], Document]


def fitted(job: LayoutJob, render: Render) -> Document:
    """The job at the largest size that meets its aim or, if none does, at its usual size. `render` takes a scale."""
    if job.fit.pages is None:
        return _without_stray_page(job, render)
    return _within(job.fit.pages, job.fit, render)


def _without_stray_page(job: LayoutJob, render: Render) -> Document:
    usual = render(job.fit.largest)
    aim = len(usual.pages) - 1
    saving = aim * SAVED_BY_TIGHT_PAGE + (0 if job.offset else SAVED_BY_TIGHT_BANNER)
    if job.fit.smallest < job.fit.largest and aim and _length(usual) <= aim + saving:
        tight = render(job.fit.smallest)
        if len(tight.pages) <= aim:
            return tight
    return usual


def _within(pages: int, fit: Fit, render: Render) -> Document:
    scale = fit.largest
    first = document = render(scale)
    while len(document.pages) > pages:
        if scale <= fit.smallest or _length(first) > TOO_LONG_TO_SHRINK * pages:
            return first if fit.largest <= 1 else render(1)
        needed = scale * (pages / _length(document)) ** (1 / LENGTH_BY_SIZE)
        # A box that moves whole to the next page makes the job look longer than it is, so steps are kept short.
        scale = max(fit.smallest, scale - LARGEST_STEP, min(needed, scale - SMALLEST_STEP))
        document = render(scale)
    return document


def _length(document: Document) -> float:
    """In pages, counting only the used part of the last."""
    last = document.pages[-1]
    used: float = text_end(last) / last.height
    return len(document.pages) - 1 + max(used - 0.06, 0.01)
