"""What can be printed, and what a build prints."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal

from dicewright.language import _
from dicewright.spelling import fold
from rulewright.book.layout.paper import paper_named
from rulewright.source.library import Edition, Game, Library

Aid = Literal["screen", "reference", "sheet", "characters", "cards"]

# About as many sheets as fold flat and take a desk stapler.
MOST_FOLDED = 12
BUILT_PAPERS = ("a4", "letter")


@dataclass(frozen=True)
class PdfRequest:
    """One PDF: a game's book, or else one `chapter` of it, an `aid`, or the sheet of a saved `character`.

    A booklet of more than so many `sheets` is folded in sections. A book for a `printer` has no covers, and has the
    margins that a book of so many `pages` needs. With a `spine`, in millimeters, the PDF is that book's cover.
    """

    game: str
    paper: str = "a4"
    edition: Edition = "gm"
    booklet: bool = False
    ink_saver: bool = False
    chapter: str | None = None
    aid: Aid | None = None
    character: str | None = None
    sheets: int = MOST_FOLDED
    card_size: str = "poker"
    card_backs: bool = False
    printer: str | None = None
    pages: int = 0
    spine: float | None = None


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


def aid_title(aid: Aid) -> str:
    return _aid_texts()[aid][0]


def _aid_texts() -> dict[Aid, tuple[str, str]]:
    return {
        "screen": (_("GM screen"), _("The tables that a GM looks up in play, on landscape panels.")),
        "reference": (_("Player reference"), _("The core rules on one page.")),
        "sheet": (_("Character sheet"), _("A blank sheet, to print or to fill in on a computer.")),
        "characters": (_("Ready-made characters"), _("A filled sheet for each of them.")),
        "cards": (_("Cards"), _("Stat cards at playing-card size, with cut marks.")),
    }


def _variant_texts() -> dict[str, tuple[str, str]]:
    return {
        "player": (_("player edition"), _("It holds nothing that is for the GM only.")),
        "booklet": (_("booklet"), _("Print on both sides, flip on the short edge, and fold each bookmarked section.")),
        "ink-saver": (_("ink saver"), _("It has no fills.")),
    }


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
    """The aids that can be printed for a game."""
    if edition == "gm":
        yield "screen"
    yield "reference"
    if "character" in game.offers or any(kind.character for kind in game.kinds.values()):
        yield "sheet"
    if any(game.kinds[entry.kind].character and not entry.gm for entry in game.entries.values()):
        yield "characters"
    if any(game.kinds[entry.kind].cards for entry in game.entries.values()):
        yield "cards"


def download_of(request: PdfRequest, library: Library) -> Download:
    paper = paper_named(request.paper).name
    path = file_name(request, library.edition)
    gm = request.edition == "gm"
    if request.aid:
        title, description = _aid_texts()[request.aid]
        return Download(request.game, title, description, path, paper, "aid", gm and request.aid in ("screen", "cards"))
    variants = [_variant_texts()[word] for word in _variants(request, library.edition)]
    title = ", ".join([_("Rulebook"), *(name for name, _note in variants)])
    description = " ".join([_("The whole game, with contents and an index."), *(note for _name, note in variants)])
    return Download(request.game, title, description, path, paper, "book", gm)


def file_name(request: PdfRequest, usual: Edition = "gm") -> str:
    """Such as force9-player-booklet-a4.pdf. The `usual` edition goes without saying."""
    part = request.aid or fold(request.chapter or "").replace(" ", "-").replace("/", "-")
    cards = request.card_size if request.card_size != PdfRequest.card_size else ""
    paper = paper_named(request.paper).name.lower()
    words = [request.game, cards, part, *_variants(request, usual), request.printer, paper]
    return "-".join(filter(None, words)) + ".pdf"


def _variants(request: PdfRequest, usual: Edition) -> list[str]:
    applies = {"player": request.edition != usual, "booklet": request.booklet, "ink-saver": request.ink_saver}
    return [word for word in applies if applies[word]]
