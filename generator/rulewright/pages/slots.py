"""A chapter before its entries have homes: its text, with slots for all that is written afterward."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field

from markupsafe import Markup

from rulewright.pages.chapters.front_matter import YES
from rulewright.pages.writer import Writer
from rulewright.problems import Place
from rulewright.source.library import Entry
from rulewright.source.tables.from_markdown import MarkdownTable


@dataclass(eq=False)
class Slot:
    """`blocks` and `rows` are the entries that it prints, and `cites` those that it links to.

    `followers` are entries that had no place of their own, and are printed right after it. `moved` are the ids of those
    that it lists, and that stand in full on pages of their own.
    """

    write: Callable[[Writer], Markup]
    plain: str = ""
    inline: bool = False
    blocks: tuple[Entry, ...] = ()
    rows: tuple[Entry, ...] = ()
    cites: tuple[Entry, ...] = ()
    columns: tuple[str, ...] = ()
    level: int = 3
    lists_options: bool = False
    secret: bool = False
    followers: list[Entry] = field(default_factory=list)
    moved: frozenset[str] = frozenset()


def text_of(pieces: Iterable[str | Slot], *, inline: str, block: str) -> str:
    """The pieces joined, with one of these two texts in place of each slot."""
    in_place_of = {True: inline, False: block}
    return "".join(piece if isinstance(piece, str) else in_place_of[piece.inline] for piece in pieces)


@dataclass(frozen=True)
class PageLink:
    target: str
    place: Place
    secret: bool
    picture: bool


@dataclass
class ChapterTable:
    """A roll table that is written in Markdown, under this `heading`. It gets its `id` once all chapters are read."""

    rows: MarkdownTable
    heading: str
    secret: bool
    id: str = ""


@dataclass
class Chapter:
    """`path` is its place in the docs folder, and `file` its name in messages.

    `anchors` tell, for each id on the page, whether it is in GM-only text. `whole`: it was read to its end.
    """

    path: str
    game: str | None = None
    file: str = ""
    meta: dict[str, str] = field(default_factory=dict)
    title: str = ""
    pieces: list[str | Slot] = field(default_factory=list)
    anchors: dict[str, bool] = field(default_factory=dict)
    links: list[PageLink] = field(default_factory=list)
    tables: list[ChapterTable] = field(default_factory=list)
    whole: bool = True

    @property
    def gm(self) -> bool:
        return self.meta.get("gm") in YES

    @property
    def slots(self) -> list[Slot]:
        return [piece for piece in self.pieces if isinstance(piece, Slot)]
