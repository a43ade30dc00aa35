"""What a book's covers say, and the one-piece cover of a bound copy."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from rulewright.book.content.design import Design
from rulewright.book.content.edition import Edition
from rulewright.book.layout.groups import JobGroup
from rulewright.book.layout.model import Layout, Metadata, Typeset
from rulewright.book.layout.pagination import Pagination
from rulewright.book.layout.paper import paper_named
from rulewright.book.layout.printers import printers
from rulewright.book.pdf.binding import Binder
from rulewright.book.request import PdfRequest
from rulewright.source.library import Game


@dataclass(frozen=True)
class OnePieceCover:
    """The back, the spine and the front, side by side."""

    design: Design
    metadata: Metadata
    groups: tuple[JobGroup, ...]

    def bind(self, layouts: Sequence[Layout], _: Typeset) -> bytes:
        return Binder(Pagination((), layouts), self.metadata).finish()


def one_piece_cover(edition: Edition, request: PdfRequest) -> OnePieceCover:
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
    return OnePieceCover(design, edition.metadata(game), (JobGroup(design.paper, (job,)),))


def cover_values(game: Game, request: PdfRequest) -> dict[str, Any]:
    """What the covers and the title page say about an edition."""
    packs = sorted({pack for entry in game.entries.values() for pack in entry.packs})
    return {"for_players": request.edition == "player", "packs": packs}
