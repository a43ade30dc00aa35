"""A stored fight, kept quick for up to 120 combatants.

Those that a tap leaves alone are not saved or written out anew, and the next draft is made between taps.
"""

from __future__ import annotations

import json

from widgets.core.browser import host
from widgets.saves.stored_save import StoredSave

TYPE_CHECKING = False
if TYPE_CHECKING:
    from dicewright.characters.saves import Saved
    from dicewright.combat.fight import Fight
    from dicewright.procedures.procedure import Procedure

    Base = StoredSave[Fight]
else:
    Base = StoredSave


class StoredFight(Base):
    _texts: list[tuple[Saved, str]] = []
    """Each combatant's data and its JSON, as last written out."""

    _spare: tuple[Fight, int | None, Fight, list[Procedure]] | None = None
    """The fight and the combatant for which a draft and its actions were made ahead, and those two."""
    _expected: int | None = None

    def draft_with_actions(self, who: int | None) -> tuple[Fight, list[Procedure]]:
        """A draft, and the actions on it of the combatant with this id, or else of the fight."""
        self.sync()
        spare = self._spare
        self._spare = None
        self.expect(who)
        if spare is None or spare[0] is not self.subject:
            draft = self.draft()
            return draft, draft.all_actions(who)
        return spare[2], spare[3] if spare[1] == who else spare[2].all_actions(who)

    def expect(self, who: int | None) -> None:
        """Make the draft for the likeliest next tap while the GM reads the screen."""
        self._expected = who
        host.later(0, self._make_spare)

    def _make_spare(self) -> None:
        fight = self.subject
        who = self._expected
        if fight is None or (self._spare and self._spare[0] is fight and self._spare[1] == who):
            return
        if who is None or who in [each.id for each in fight.combatants]:
            draft = self._spare[2] if self._spare and self._spare[0] is fight else fight.copy()
            self._spare = (fight, who, draft, draft.all_actions(who))

    def _as_data(self, changed: Fight) -> Saved:
        before = self.subject
        if before is None or len(before.combatants) != len(changed.combatants):
            return changed.save()
        everyone = zip(before.combatants, changed.combatants, self.data["fight"]["combatants"])
        return changed.save([saved if old.__dict__ == new.__dict__ else new.save() for old, new, saved in everyone])

    def _as_text(self) -> str:
        combatants = self.data["fight"]["combatants"]
        known = self._texts if len(self._texts) == len(combatants) else [({}, "")] * len(combatants)
        self._texts = [pair if pair[0] is each else (each, json.dumps(each)) for pair, each in zip(known, combatants)]
        listed = '"combatants": [' + ", ".join([text for _, text in self._texts]) + "]"
        fight = dict(self.data["fight"])
        del fight["combatants"]
        envelope = dict(self.data)
        del envelope["fight"]
        return _with_field(envelope, '"fight": ' + _with_field(fight, listed))


def _with_field(fields: Saved, written: str) -> str:
    """The JSON of some fields, and of one more that is written already."""
    return json.dumps(fields)[:-1] + ", " + written + "}"
