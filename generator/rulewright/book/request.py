"""What can be printed, and what a build prints."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal

from dicewright.spelling import fold
from rulewright.book.layout.paper import PAPERS
from rulewright.source.library import Edition, Game, Library

PaperName = Literal["a4", "letter", "a5"]
Aid = Literal["screen", "reference", "sheet", "characters", "cards"]

# About as many sheets as fold flat and take a desk stapler.
MOST_FOLDED = 12
BUILT_PAPERS: tuple[PaperName, ...] = ("a4", "letter")
AIDS: dict[Aid, tuple[str, str]] = {
    "screen": ("GM screen", "The tables that a GM looks up in play, on landscape panels."),
    "reference": ("Player reference", "The core rules on one page."),
    "sheet": ("Character sheet", "A blank sheet."),
    "characters": ("Ready-made characters", "A filled sheet for each of them."),
    "cards": ("Cards", "Stat cards at playing-card size, with cut marks."),
}
VARIANTS = {
    "player": ("player edition", "It holds nothing that is for the GM only."),
    "booklet": ("booklet", "Print on both sides, flip on the short edge, and fold each bookmarked section."),
    "ink-saver": ("ink saver", "It has no fills."),
}


@dataclass(frozen=True)
class PdfRequest:
    """One PDF: a game's book, or else one `chapter` of it, an `aid`, or the sheet of a saved `character`.

    A booklet of more than so many `sheets` is folded in sections.
    """

    game: str
    paper: PaperName = "a4"
    edition: Edition = "gm"
    booklet: bool = False
    ink_saver: bool = False
    chapter: str | None = None
    aid: Aid | None = None
    character: str | None = None
    sheets: int = MOST_FOLDED


@dataclass(frozen=True)
class Download:
    """A PDF as a downloads page lists it. `path` is relative to the folder of PDFs."""

    game: str
    title: str
    description: str
    path: str
    paper: str
    group: Literal["book", "aid"]
    gm: bool


def plan(library: Library) -> list[Download]:
    """What `make_all` writes."""
    return [download_of(request, library) for request in requests(library)]


def requests(library: Library) -> list[PdfRequest]:
    wanted: list[PdfRequest] = []
    for game in library.games.values():
        wanted += [PdfRequest(game.id, paper, library.edition) for paper in BUILT_PAPERS]
        for listed in library.printings:
            if listed.game == game.id:
                edition = listed.edition if library.edition == "gm" else library.edition
                wanted.append(PdfRequest(game.id, listed.paper, edition, listed.booklet, listed.ink_saver))
        wanted += [
            PdfRequest(game.id, paper, library.edition, aid=aid)
            for aid in aids_of(game, library.edition)
            for paper in BUILT_PAPERS
        ]
    return list(dict.fromkeys(wanted))


def aids_of(game: Game, edition: Edition) -> Iterator[Aid]:
    """The aids that a game has the makings of."""
    if edition == "gm":
        yield "screen"
    yield "reference"
    if game.rules or any(kind.character for kind in game.kinds.values()):
        yield "sheet"
    if any(game.kinds[entry.kind].character and not entry.gm for entry in game.entries.values()):
        yield "characters"
    if any(game.kinds[entry.kind].cards for entry in game.entries.values()):
        yield "cards"


def download_of(request: PdfRequest, library: Library) -> Download:
    paper, gm, path = PAPERS[request.paper].name, request.edition == "gm", file_name(request, library.edition)
    if request.aid:
        return Download(request.game, *AIDS[request.aid], path, paper, "aid", gm and request.aid in ("screen", "cards"))
    variants = [VARIANTS[word] for word in _variants(request, library.edition)]
    title = ", ".join(["Rulebook", *(name for name, _ in variants)])
    description = " ".join(["The whole game, with contents and an index.", *(note for _, note in variants)])
    return Download(request.game, title, description, path, paper, "book", gm)


def file_name(request: PdfRequest, usual: Edition = "gm") -> str:
    """Such as force9-player-booklet-a4.pdf. The `usual` edition goes without saying."""
    part = request.aid or fold(request.chapter or "").replace(" ", "-").replace("/", "-")
    return f"{'-'.join(filter(None, [request.game, part, *_variants(request, usual), request.paper]))}.pdf"


def _variants(request: PdfRequest, usual: Edition) -> list[str]:
    applies = {"player": request.edition != usual, "booklet": request.booklet, "ink-saver": request.ink_saver}
    return [word for word in VARIANTS if applies[word]]
