"""What the players may see of a fight. A screen that they can see is given this, and never the fight itself."""

from __future__ import annotations

from dicewright.combat.combatant import HIDDEN, UNNAMED
from dicewright.language import _

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from dicewright.combat.fight import Fight


def players_view(fight: Fight) -> dict[str, Any]:
    """The round or the ending, and everyone in acting order, as JSON-ready data.

    It leaves out the log, the countdown, secret conditions, hidden combatants, the names of GM-only entries, and the
    numbers of all but the players' own side.
    """
    ordered = fight.acting_order()
    placed = {each.id for each in ordered}
    begun = bool(fight.side(0) and fight.side(1))
    ending = fight.outcome() if begun else None
    up_next = fight.up_next() if begun and not ending else None
    rows = []
    for each in ordered + [each for each in fight.combatants if each.id not in placed]:
        if each.seen == HIDDEN:
            continue
        shows_numbers = each.side == 0 and each.seen != UNNAMED
        tracks = [track for track in each.tracks() if not track.supply] if shows_numbers else []
        rows.append(
            {
                "name": _("Unknown {number}").format(number=_number(fight, each.id))
                if each.seen == UNNAMED
                else each.name,
                "side": each.side,
                "down": bool(each.down),
                "up_next": each is up_next,
                "conditions": each.all_conditions(secrets=False),
                "tracks": [track.plain() for track in tracks],
            }
        )
    title = fight.ending_in_words(ending) if ending else fight.round_title()
    return {"title": title, "sides": list(fight.SIDES), "ordered": bool(ordered), "rows": rows}


def _number(fight: Fight, id: int) -> int:
    """Counts only the unnamed, so that no gap gives away someone hidden."""
    return len([each for each in fight.combatants if each.id <= id and each.seen == UNNAMED])
