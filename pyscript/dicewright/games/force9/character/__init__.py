"""A marine's sheet: `marine` holds its state, and the other modules show it and act on it."""

from __future__ import annotations

from dicewright.games.force9.character.builder import builder
from dicewright.games.force9.character.marine import Marine
from dicewright.games.force9.character.rolls import sheet_rolls
from dicewright.games.force9.character.sheet import sheet
from dicewright.games.force9.character.upkeep import upkeep
from dicewright.rules import InputError

TYPE_CHECKING = False
if TYPE_CHECKING:
    from dicewright.rules import Procedure
    from dicewright.rules.characters import Section

# The damage rolls are not among these: a round's damage all lands together, so a dying marine still strikes.
_NEED_A_BODY = ("test", "attack", "defend", "treat", "sprint", "break_free", "wound", "heal", "treated", "rest")
_NEED_A_TELEPATH = _NEED_A_BODY + ("advance", "next_clone")


class Character(Marine):
    def sheet(self) -> list[Section]:
        return sheet(self)

    def builder(self) -> list[Section]:
        return builder(self, {section.id: section for section in super().builder()})

    def actions(self) -> list[Procedure]:
        actor = self.actor()
        return sheet_rolls(self, actor) + upkeep(self, actor) + self.sheet_actions()

    def action(self, id: str) -> Procedure:
        if self.burned_out and id in _NEED_A_TELEPATH:
            raise InputError(f"{self.name} has died of Telepathic Shock.")
        if not self.body and id in _NEED_A_BODY:
            raise InputError(f"{self.name} is dead. Bring in the next clone.")
        return super().action(id)
