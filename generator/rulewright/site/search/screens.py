"""The app's screens and the downloads, as things that search can find."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from dicewright.language import _
from rulewright.site.request import Pdf
from rulewright.source.library import Game


@dataclass(frozen=True)
class Screen:
    names: list[str]
    description: str
    place: str
    url: str
    anchor: str


def screens_of(game: Game, pdfs: Sequence[Pdf]) -> Iterator[Screen]:
    def in_app(route: str, description: str, *names: str) -> Screen:
        return Screen(list(names), description, _("App"), "roll/", f"{game.id}{route}")

    yield in_app("", _("Roll dice, and see their exact odds."), _("Dice roller"))
    yield in_app("/history", _("The rolls made on this device."), _("Roll history"))
    if "character" in game.offers:
        description = _("Make a character, and play it on this device.")
        yield in_app("/characters", description, _("Character sheets"), _("Character builder"))
        yield in_app("/saves", _("Export or import all that this device holds."), _("Backups"))
    if "fight" in game.offers:
        description = _("Keep the order, the wounds and the conditions of a fight.")
        yield in_app("/tracker", description, _("Fight tracker"), _("Combat tracker"))
    yield Screen([_("The lab")], _("Forecast a fight, or compare dice."), _("App"), "lab/", "")
    own = {pdf.title: pdf for pdf in pdfs if pdf.game == game.id}
    downloads = (_("Downloads"), "downloads/", f"pdf-{game.id}")
    if own:
        yield Screen([_("Downloads"), "PDF"], _("The book and the table aids, to print."), *downloads)
    for title, pdf in own.items():
        yield Screen([_("{title} (PDF)").format(title=title), title], pdf.description, *downloads)
