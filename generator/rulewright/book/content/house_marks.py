"""Says once what a chapter's House marks would say many times. Nothing that is House goes unmarked."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from lxml.html import HtmlElement

from dicewright.language import _
from rulewright.book.layout.markup import element

FEWEST_MARKED_TOGETHER = 2
NAME_MARK = "./*[@class='entry-name']/*[contains(@class, 'mark-house')]"


def merge_repeated(chapter: HtmlElement) -> None:
    entries = chapter.find_class("entry")
    _drop_notes_on_summary_tables(chapter, entries)
    for entry in filter(_is_house, entries):
        for repeated in entry.find_class("mark-house")[1:]:
            repeated.drop_tree()
    sections = [entries for entries in _entries_by_section(chapter) if entries]
    if len(sections) > 1 and all(map(_is_house, entries)):
        _mark_together(entries, _("Every entry in this chapter"))
        return
    for section in sections:
        if len(section) >= FEWEST_MARKED_TOGETHER and all(map(_is_house, section)):
            _mark_together(section, _("Every entry in this section"))


def _is_house(entry: HtmlElement) -> bool:
    return bool(entry.xpath(NAME_MARK))


def _drop_notes_on_summary_tables(chapter: HtmlElement, entries: Sequence[HtmlElement]) -> None:
    """A table needs no note if each of its rows is printed in full, with its own mark, in the same chapter."""
    in_full = {entry.get("data-entry") for entry in entries}
    for note in chapter.xpath(".//div[@class='table-frame']/p[@class='house-note']"):
        rows = note.xpath("../table//tr/@data-entry")
        if rows and in_full.issuperset(rows):
            note.drop_tree()


def _mark_together(entries: Sequence[HtmlElement], words: str) -> None:
    marks = [mark for entry in entries for mark in entry.xpath(NAME_MARK)]
    for mark in marks:
        mark.drop_tree()
    marks[0].tail = f" {words}"
    note = element("p", "house-note", "introduces")
    note.append(marks[0])
    entries[0].addprevious(note)


def _entries_by_section(chapter: HtmlElement) -> Iterator[list[HtmlElement]]:
    """The entries between one of the chapter's second-level headings and the next."""
    for _is_heading, blocks in groupby(list(chapter), lambda block: block.tag == "h2"):
        yield [entry for block in blocks for entry in block.find_class("entry")]
