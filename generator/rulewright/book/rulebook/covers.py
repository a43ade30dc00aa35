"""What a book's covers say, and the one-piece cover of a bound copy."""

from typing import TypedDict

from rulewright.book.content.design import Design
from rulewright.book.content.edition import Edition
from rulewright.book.layout.groups import JobGroup
from rulewright.book.layout.paper import paper_named
from rulewright.book.layout.printers import printers
from rulewright.book.loose_pages import LoosePages
from rulewright.book.request import PdfRequest
from rulewright.source.library import Game


class CoverValues(TypedDict):
    for_players: bool
    packs: list[str]


def one_piece_cover(edition: Edition, request: PdfRequest) -> LoosePages:
    """The back, the spine and the front, side by side."""
    assert request.printer
    game = edition.library.games[request.game]
    printer = printers()[request.printer]
    design = Design.of(edition.library, game, printer.paper(paper_named(request.paper), request.pages), False)
    job = design.job(
        "cover",
        "one-piece-cover.html",
        tagged=False,
        spine=request.spine,
        has_spine_text=request.pages >= printer.spine_text_from,
        **cover_values(game, request),
    )
    return LoosePages(design, edition.metadata(game), (JobGroup(design.paper, (job,)),))


def cover_values(game: Game, request: PdfRequest) -> CoverValues:
    """What the covers and the title page say about an edition."""
    return {"for_players": request.edition == "player", "packs": game.pack_names}
