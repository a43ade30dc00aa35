"""Sets up an adventure's encounter as a fight for a group of any size."""

from __future__ import annotations

from dicewright.games.orangeview.fight.state import PRELUDE, SIDE_NAMES
from dicewright.rules import InputError

TYPE_CHECKING = False
if TYPE_CHECKING:
    from dicewright.games.orangeview.entries import Encounter
    from dicewright.games.orangeview.fight.state import FightState


def switches_of(encounter: Encounter) -> dict[str, object]:
    switches: dict[str, object] = {"capture": encounter["capture"], "fleeing": encounter["fleeing"]}
    if encounter["distance"] is not None:
        switches["distance"] = int(encounter["distance"])
    return switches


def set_up(fight: FightState, encounter: Encounter) -> None:
    """Add everyone but the agents, who are there already, and apply the encounter's rules."""
    if bool(encounter["ship"]) != bool(encounter["enemy_ship"]):
        raise InputError(f"{encounter['name']} needs both a ship and an enemy_ship, or neither.")
    for name, count in _opponents(encounter, len(fight.side(0)) - fight.rules["players"]):
        fight.add(name, count, 1)
    for side, ship in enumerate((encounter["ship"], encounter["enemy_ship"])):
        if ship:
            fight.add(ship, 1, side)
    fight.set_situation(0, encounter["on_agents"] or [])
    fight.set_situation(1, encounter["on_opponents"] or [])
    for each in fight.fighters():
        if encounter["surprised"] == SIDE_NAMES[each.side]:
            each.surprised = True
            each.drawn = ""
        if encounter.get("rested") and each.side == 0:
            each.rest()
            each.spent = {}
    fight.set_countdown(encounter["countdown"])
    fight.encounter = encounter.get("id")
    fight.script = encounter
    fight.stage = PRELUDE if encounter.get("ambush") or encounter.get("approach") else ""


def _opponents(encounter: Encounter, extra_players: int) -> list[tuple[str, int]]:
    """Each kind of opponent with its number for a group of this size. There is always at least one."""
    usual = encounter["opponents"]
    per_player = encounter["per_player"] or {}
    names = sorted(set(list(usual) + list(per_player)))
    counts = [(name, usual.get(name, 0) + per_player.get(name, 0) * extra_players) for name in names]
    return [(name, count) for name, count in counts if count > 0] or [(name, 1) for name in sorted(usual)[:1]]
