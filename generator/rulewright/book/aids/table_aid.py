"""Chooses what goes into each table aid."""

from collections.abc import Iterable

from rulewright.book.aids import sheets, summaries
from rulewright.book.aids.cards import CardSheets, card_sheets
from rulewright.book.content.design import Design
from rulewright.book.content.edition import Edition
from rulewright.book.layout.groups import JobGroup
from rulewright.book.layout.model import LayoutJob
from rulewright.book.layout.paper import paper_named
from rulewright.book.loose_pages import LoosePages
from rulewright.book.request import PdfRequest, aid_title, aids_of
from rulewright.problems import RulewrightError


def table_aid(edition: Edition, request: PdfRequest) -> LoosePages | CardSheets:
    game = edition.library.games[request.game]
    aid = request.aid or "sheet"
    offered = list(aids_of(game, edition.library.edition))
    if aid not in offered:
        raise RulewrightError(f'{game.title} has no "{aid}" in this edition. Choose from: {", ".join(offered)}.')
    metadata = edition.metadata(game, aid_title(aid))
    if aid == "cards":
        return card_sheets(edition, request, metadata)
    paper = paper_named(request.paper)
    design = Design.of(edition.library, game, paper.sideways if aid == "screen" else paper.loose, request.ink_saver)
    jobs: Iterable[LayoutJob]
    if aid == "screen":
        jobs = summaries.screen(edition, game, design)
    elif aid == "reference":
        jobs = [summaries.reference(edition.players, game, design)]
    else:
        jobs = sheets.jobs(edition, game, design, request)
    return LoosePages(design, metadata, tuple(JobGroup(design.paper, (job,)) for job in jobs))
