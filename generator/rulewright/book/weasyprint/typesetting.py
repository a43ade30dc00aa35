"""Lays out one job with WeasyPrint. Importing this module needs Pango."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from logging.handlers import BufferingHandler
from typing import Any
from urllib.parse import unquote

from weasyprint import CSS, HTML, Document
from weasyprint.formatting_structure.boxes import LineBox, ReplacedBox
from weasyprint.text.fonts import FontConfiguration

from rulewright.book.layout import project_files
from rulewright.book.layout.model import (
    LINK,
    ORIGIN,
    PAGE_NUMBER,
    Bookmark,
    Layout,
    LayoutJob,
    NumberSpace,
    Position,
    StyleSheet,
)
from rulewright.book.layout.paper import POINTS_PER_PIXEL
from rulewright.book.weasyprint import columns, font_report, line_breaks, style_lookup
from rulewright.book.weasyprint.fetching import ProjectFetcher
from rulewright.problems import Place, Problem, SourceError

TEMPLATES = f"{ORIGIN}templates/"
# Smaller type makes lines both shorter and fewer, so length falls faster than size does.
LENGTH_BY_SIZE = 1.7
SMALLEST_STEP = 0.02
# In pages.
SAVED_BY_TIGHT_OPENER, SAVED_BY_TIGHT_PAGE = 0.14, 0.12
# `font_report` says the first once for a whole job. The second is about later versions of WeasyPrint.
UNSAID = (".notdef glyph rendered", "Using fontTools instead of HarfBuzz-Subset")


@dataclass(frozen=True)
class Style:
    sheets: list[CSS]
    fonts: FontConfiguration
    reads: dict[str, str]
    warnings: list[str]


_styles: dict[tuple[StyleSheet, ...], Style] = {}
columns.install()
line_breaks.install()
style_lookup.install()


def typeset(job: LayoutJob) -> Layout:
    style = _style(job)
    fetcher = ProjectFetcher(job.folders)
    with _logged(job.source) as warnings:
        document = _fitted(job, style, fetcher)
        pdf = document.write_pdf(pdf_tags=job.tagged)
    _refuse_if_denied(fetcher, job.source)
    warnings = [*style.warnings, *font_report.warnings(document, job), *warnings]
    pages = list(enumerate(document.pages))
    return Layout(
        pdf=pdf,
        anchors={name: _position(n, at) for n, page in reversed(pages) for name, at in page.anchors.items()},
        bookmarks=tuple(
            Bookmark(level, label, _position(n, at)) for n, page in pages for level, label, at, _ in page.bookmarks
        ),
        links=tuple(tuple(unquote(url.removeprefix(LINK)) for url, _ in _links(page, LINK)) for _, page in pages),
        number_spaces=tuple(tuple(_number_space(box) for _, box in _links(page, PAGE_NUMBER)) for _, page in pages),
        ends=tuple(_end(page) * POINTS_PER_PIXEL for _, page in pages),
        top=document.pages[0]._page_box.children[0].content_box_y() * POINTS_PER_PIXEL if job.offset else 0,
        reads=style.reads | fetcher.reads,
        warnings=tuple(dict.fromkeys(warnings)),
        wants_fonts=bool(font_report.missing(document)),
    )


def _style(job: LayoutJob) -> Style:
    """Parsing the style sheet and loading its fonts takes as long as a page does, so each process does it once."""
    known = _styles.get(job.css)
    if known is None or not project_files.unchanged(known.reads, job.folders):
        fetcher = ProjectFetcher(job.folders)
        style = Style([], FontConfiguration(), fetcher.reads, [])
        for sheet in job.css:
            with _logged(sheet.source) as warnings:
                parsed = CSS(string=sheet.text, base_url=TEMPLATES, url_fetcher=fetcher, font_config=style.fonts)
            _refuse_if_denied(fetcher, sheet.source)
            style.sheets.append(parsed)
            style.warnings.extend(warnings)
        _styles[job.css] = style
    return _styles[job.css]


def _refuse_if_denied(fetcher: ProjectFetcher, source: str) -> None:
    if fetcher.refusals:
        raise SourceError(Problem(Place(source), refusal) for refusal in fetcher.refusals)


def _fitted(job: LayoutJob, style: Style, fetcher: ProjectFetcher) -> Document:
    """The job at the largest size that meets its aim or, if none does, at its first."""
    html = HTML(string=job.html, base_url=ORIGIN, url_fetcher=fetcher)
    root = html.etree_element
    root.set("data-start", "midway" if job.offset else "top")

    def at(scale: float) -> Document:
        root.set("style", f"font-size: {scale * float(root.attrib['data-points']):.2f}pt; padding-top: {job.offset}mm")
        root.set("data-fit", "tight" if scale < 1 else "easy")
        return html.render(font_config=style.fonts, stylesheets=style.sheets)

    fit = job.fit
    scale = fit.largest
    first = document = at(scale)
    if fit.pages is None:
        aim = len(first.pages) - 1
        saved = aim * SAVED_BY_TIGHT_PAGE + (0 if job.offset else SAVED_BY_TIGHT_OPENER)
        if fit.smallest < scale and aim and _length(first) <= aim + saved:
            document = at(fit.smallest)
        return document if len(document.pages) <= aim else first
    while len(document.pages) > fit.pages:
        if scale <= fit.smallest or _length(first) > 2.5 * fit.pages:
            return first if fit.largest <= 1 else at(1)
        needed = scale * (fit.pages / _length(document)) ** (1 / LENGTH_BY_SIZE)
        # A box that moves whole to the next page makes the job look longer than it is, so steps are kept short.
        scale = max(fit.smallest, scale - 4 * SMALLEST_STEP, min(needed, scale - SMALLEST_STEP))
        document = at(scale)
    return document


def _length(document: Document) -> float:
    """In pages, counting only the used part of the last."""
    last = document.pages[-1]
    used: float = _end(last) / last.height
    return len(document.pages) - 1 + max(used - 0.06, 0.01)


def _end(page: Any) -> float:
    lines = (box for box in page._page_box.children[0].descendants() if isinstance(box, LineBox | ReplacedBox))
    return max((line.position_y + line.margin_height() for line in lines), default=0)


def _position(page: int, at: tuple[float, ...]) -> Position:
    return Position(page, at[0] * POINTS_PER_PIXEL, at[1] * POINTS_PER_PIXEL)


def _links(page: Any, scheme: str) -> list[tuple[str, Any]]:
    return [(url, box) for _, url, _, box in page.links if url.startswith(scheme)]


def _number_space(link: Any) -> NumberSpace:
    text = link.children[0]
    color = tuple(text.style["color"].to("srgb").coordinates)
    return NumberSpace(
        text.text, text.position_x, text.position_y + text.baseline, text.width, text.style["font_size"], color
    )


@contextmanager
def _logged(source: str) -> Iterator[list[str]]:
    """WeasyPrint's warnings, in a list that is filled on the way out."""
    logger, handler = logging.getLogger("weasyprint"), BufferingHandler(1_000_000)
    handler.setLevel(logging.WARNING)
    messages: list[str] = []
    logger.addHandler(handler)
    try:
        yield messages
    finally:
        logger.removeHandler(handler)
        said = (record.getMessage().replace(ORIGIN, "").removesuffix(": ") for record in handler.buffer)
        messages += [f"{source}: warning: {message}" for message in said if not message.startswith(UNSAID)]
