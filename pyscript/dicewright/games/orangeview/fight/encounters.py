"""An adventure's encounter, set up as a fight for a group of any size."""

from __future__ import annotations

from dicewright.errors import InputError
from dicewright.games.orangeview.fight.scene import OPENING, has_opening

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from dicewright.data.gamedata import Entry, GameData
    from dicewright.games.orangeview.fight import Fight

SIDE_NAMES = ("agents", "opponents")


def switches_of(encounter: Entry) -> dict[str, Any]:
    switches = {"capture": encounter["capture"], "fleeing": encounter["fleeing"]}
    if encounter["distance"] is not None:
        switches["distance"] = int(encounter["distance"])
    return switches


def stage(fight: Fight, encounter: Entry) -> None:
    """Bring on everyone but the agents, who are there already, and set the scene."""
    if bool(encounter["ship"]) != bool(encounter["enemy_ship"]):
        raise InputError(f"{encounter['name']} needs both a ship and an enemy_ship, or neither.")
    for name, count in _opponents(fight.game, encounter, len(fight.side(0))):
        fight.add(name, count, 1)
    for side, field in enumerate(("ship", "enemy_ship") if encounter["ship"] else ()):
        fight.add(encounter[field], 1, side)
    for side, name in enumerate(SIDE_NAMES):
        fight.set_situation(side, encounter["on_" + name] or [])
    for each in fight.fighters():
        each.surprised = encounter["surprised"] == SIDE_NAMES[each.side]
        each.drawn = "" if each.surprised else None
    for each in fight.fighters(0) if encounter.get("rested") else ():
        each.regain(stun=each.block["STUN"] - each.stun)
        each.stunned, each.spent = False, {}
    fight.set_countdown(encounter["countdown"])
    fight.encounter, fight.script = encounter.get("id"), encounter
    fight.stage = OPENING if has_opening(encounter) else ""


def _opponents(game: GameData, encounter: Entry, players: int) -> list[tuple[str, int]]:
    """Each kind of opponent with its number for a group of this size. There is always at least one."""
    base, step = encounter["opponents"], encounter["per_player"] or {}
    names = sorted(set(list(base) + list(step)))
    counts = [(name, base.get(name, 0) + step.get(name, 0) * (players - game.rules["players"])) for name in names]
    return [(name, count) for name, count in counts if count > 0] or [(name, 1) for name in sorted(base)[:1]]
