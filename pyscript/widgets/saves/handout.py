"""What fights have cost and earned one character, on its way from the tracker to the sheet.

It comes in numbered batches, and a sheet keeps a receipt for each. So a link that is opened twice changes nothing, and
a link that was missed is made up for by the next.
"""

from __future__ import annotations

import json

from dicewright.characters import changes, saves
from dicewright.combat.combatant import NOTES
from dicewright.language import _
from widgets.core.browser import host
from widgets.core.dom import bind, h
from widgets.saves.stored_save import data_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from dicewright.characters.character import Character
    from dicewright.characters.saves import Saved
    from dicewright.combat.combatant import Combatant
    from dicewright.data.gamedata import GameData
    from widgets.core.dom import Node
    from widgets.saves.stored_save import StoredSave

_SHAPE = saves.record(
    {"name": saves.text(), "sheet": saves.text(40), "series": saves.text(40), "batches": NOTES["batches"]}
)


def sheet_note(id: str = "") -> str:
    """What a fight keeps of a character who joins: its sheet's id on this device, and a name for its receipts."""
    return f"{id}/{host.randomText()}"


def totals_question(asked: str, given: bool | None, answer: Callable[[bool], None]) -> Node:
    """Asks whether a sheet has recorded the fight too."""
    answers = [(True, _("Yes: take the GM's totals")), (False, _("No: add the changes"))]
    chips = [
        h("button.chip", label, click=bind(answer, value), aria_pressed=given is value) for value, label in answers
    ]
    return h("div", h("p", asked), h("div.chips", chips), role="group", aria_label=asked, key="question")


class Handout:
    def __init__(self, name: str, sheet: str, series: str, batches: list[Saved]) -> None:
        self.name = name
        self.sheet = sheet
        self.series = series
        self.batches = batches

    @classmethod
    def of(cls, combatant: Combatant) -> Handout:
        """All that a combatant has to hand back, the changes that are in no batch yet included."""
        assert combatant.character
        marked = combatant.copy()
        marked.mark_handed_back()
        sheet, __, series = combatant.sheet.partition("/")
        return cls(combatant.character.name, sheet, series, marked.batches)

    @classmethod
    def read(cls, game: GameData, text: str) -> Handout:
        return cls(**saves.opened(game, "handout", data_of(text), _SHAPE))

    def text(self, game: GameData) -> str:
        content = {"name": self.name, "sheet": self.sheet, "series": self.series, "batches": self.batches}
        return json.dumps(saves.sealed(game, "handout", content))

    def _missing(self, character: Character) -> list[tuple[str, changes.Changes]]:
        batches = [(f"{self.series}-{batch['number']}", batch["changes"]) for batch in self.batches]
        return [batch for batch in batches if not character.has_received(batch[0])]

    def is_new_to(self, character: Character) -> bool:
        return bool(self._missing(character))

    def may_count_twice(self, character: Character) -> bool:
        """Whether the sheet has itself changed something that the fight changed."""
        added = character.copy()
        replaced = character.copy()
        self.apply(added)
        self.apply(replaced, as_totals=True)
        return bool(added.state != replaced.state)

    def apply(self, character: Character, *, as_totals: bool = False) -> list[str]:
        """Apply the batches that a character lacks, and say what changed."""
        before = character.copy()
        for receipt, batch in self._missing(character):
            character.apply_changes(batch, receipt, as_totals=as_totals)
        return changes.in_words(before.sheet(), character.sheet())

    def give_to(self, save: StoredSave[Character], *, as_totals: bool = False) -> None:
        """Change a stored sheet, as one step of its Undo."""
        save.change(_("The fight's changes"), lambda character: self.apply(character, as_totals=as_totals))
