"""A stored fight. A tap changes few of up to 120 combatants, so the others are not saved or written out anew."""

from __future__ import annotations

import json

from widgets.saves.stored_save import StoredSave

TYPE_CHECKING = False
if TYPE_CHECKING:
    from dicewright.characters.saves import Saved
    from dicewright.combat.fight import Fight

    Base = StoredSave[Fight]
else:
    Base = StoredSave


class StoredFight(Base):
    _texts: list[tuple[Saved, str]] = []
    """Each combatant's data and its JSON, as last written out."""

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
