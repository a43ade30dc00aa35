"""Lays out one job with WeasyPrint."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace
from logging.handlers import BufferingHandler

from weasyprint import CSS, HTML, Document
from weasyprint.text.fonts import FontConfiguration

from rulewright.book.layout import project_files
from rulewright.book.layout.model import ORIGIN, TEMPLATES, Layout, LayoutJob, StyleSheet
from rulewright.book.weasyprint import (
    columns,
    font_report,
    glyph_cache,
    line_cache,
    line_ends,
    size_cache,
    style_lookup,
    text_cache,
)
from rulewright.book.weasyprint.fetching import ProjectFetcher
from rulewright.book.weasyprint.fitting import fitted
from rulewright.book.weasyprint.reading import layout_of
from rulewright.problems import Place, Problem, SourceError

# `font_report` says the first once for a whole job. The second is about later versions of WeasyPrint.
IGNORED_WARNINGS = (".notdef glyph rendered", "Using fontTools instead of HarfBuzz-Subset")


@dataclass(frozen=True)
class ParsedStyle:
    sheets: list[CSS]
    fonts: FontConfiguration
    reads: dict[str, str]
    warnings: list[str]


_styles: dict[tuple[StyleSheet, ...], ParsedStyle] = {}
for patch in (columns, glyph_cache, line_cache, line_ends, size_cache, style_lookup, text_cache):
    patch.install()


def typeset(job: LayoutJob) -> Layout:
    glyph_cache.forget()
    text_cache.forget()
    style = _parsed_style(job)
    fetcher = ProjectFetcher(job)
    html = HTML(string=job.html, base_url=ORIGIN, url_fetcher=fetcher)
    root = html.etree_element
    root.set("data-start", "midway" if job.offset else "top")

    def render(scale: float) -> Document:
        points = scale * float(root.attrib["data-points"])
        root.set("style", f"font-size: {points:.2f}pt; padding-top: {job.offset}mm")
        root.set("data-fit", "tight" if scale < 1 else "easy")
        return html.render(font_config=style.fonts, stylesheets=style.sheets)

    with _logged(job.source) as logged:
        document = fitted(job, render)
        layout = layout_of(document, tagged=job.tagged, shares_first_page=bool(job.offset))
    _refuse_if_denied(fetcher, job.source)
    warnings = [*style.warnings, *font_report.warnings(document, job), *logged]
    return replace(
        layout,
        reads=style.reads | fetcher.reads,
        warnings=tuple(dict.fromkeys(warnings)),
        needs_machine_fonts=font_report.needs_machine_fonts(document, job),
    )


def _parsed_style(job: LayoutJob) -> ParsedStyle:
    """Parsing the style sheet and loading its fonts takes as long as a page does, so each process does it once."""
    known = _styles.get(job.css)
    if known is not None and project_files.unchanged(known.reads, job.folders):
        return known
    fetcher = ProjectFetcher(job)
    style = ParsedStyle([], FontConfiguration(), fetcher.reads, [])
    for sheet in job.css:
        with _logged(sheet.source) as warnings:
            parsed = CSS(string=sheet.text, base_url=TEMPLATES, url_fetcher=fetcher, font_config=style.fonts)
        _refuse_if_denied(fetcher, sheet.source)
        style.sheets.append(parsed)
        style.warnings.extend(warnings)
    _styles[job.css] = style
    return style


def _refuse_if_denied(fetcher: ProjectFetcher, source: str) -> None:
    if fetcher.refusals:
        raise SourceError(Problem(Place(source), refusal) for refusal in fetcher.refusals)


@contextmanager
def _logged(source: str) -> Iterator[list[str]]:
    """WeasyPrint's warnings, in a list that is filled on the way out."""
    logger = logging.getLogger("weasyprint")
    handler = BufferingHandler(1_000_000)
    handler.setLevel(logging.WARNING)
    messages: list[str] = []
    logger.addHandler(handler)
    try:
        yield messages
    finally:
        logger.removeHandler(handler)
        said = (record.getMessage().replace(ORIGIN, "").removesuffix(": ") for record in handler.buffer)
        messages += [f"{source}: warning: {message}" for message in said if not message.startswith(IGNORED_WARNINGS)]
