"""A tile for each combatant. In a crowd, those who differ only in their number share one."""

from __future__ import annotations

from dicewright.dice.scanner import DIGITS
from widgets.core.dom import h
from widgets.editor.screen import track_view

TYPE_CHECKING = False
if TYPE_CHECKING:
    from dicewright.characters.saves import Saved
    from dicewright.combat.combatant import Combatant
    from dicewright.combat.fight import Fight
    from widgets.core.dom import Child

MOST_APART = 6
"""A larger side is a crowd."""


def conditions_view(labels: list[str]) -> Child:
    return h("span.states", [h("span", label, " ") for label in labels]) if labels else None


def runs(numbers: list[int]) -> str:
    """Numbers in short: "1, 3, 7–12"."""
    known = set(numbers)
    firsts = [number for number in sorted(known) if number - 1 not in known]
    lasts = [number for number in sorted(known) if number + 1 not in known]
    return ", ".join([str(first) if first == last else f"{first}–{last}" for first, last in zip(firsts, lasts)])


class Tile:
    """What a glance tells of its `members`. A supply shows only once it is half gone."""

    def __init__(self, fight: Fight, first: Combatant) -> None:
        self.members = [first]
        self.tracks = [
            track
            for track in first.tracks()
            if not track.supply or (2 * track.current <= track.maximum and not first.down)
        ]
        self.conditions = first.conditions()
        self.remark = fight.remark(first)
        self._face: Child = None

    def looks(self) -> tuple[object, ...]:
        tracks = [(track.label, track.current, track.maximum) for track in self.tracks]
        return self.members[0].down, self.remark, tuple(tracks), tuple(self.conditions)

    def title(self) -> Child:
        if len(self.members) == 1:
            return h("strong", self.members[0].name, " ")
        stem = self.members[0].name.rpartition(" ")[0]
        numbers = runs([int(each.name[len(stem) :]) for each in self.members])
        return [h("strong", f"{len(self.members)} × {stem} "), h("span.numbers", f"No. {numbers} ")]

    def face(self) -> Child:
        if self._face is None:
            gauges = [track_view(track) for track in self.tracks]
            remark = self.remark and h("span.remark", self.remark)
            self._face = [self.title(), gauges, conditions_view(self.conditions), remark]
        return self._face


class _Crowd:
    """Sorts numbered fighters into tiles. Few of their saved states differ, and only one in each is looked at."""

    def __init__(self, fight: Fight) -> None:
        self.fight = fight
        self.by_looks: dict[tuple[object, ...], Tile] = {}
        self.states: list[object] = []
        self.by_state: list[Tile] = []

    def tile_for(self, each: Combatant, stem: str, saved: Saved) -> Tile:
        state = stem, saved["character"], saved["state"]
        if state not in self.states:
            tile = Tile(self.fight, each)
            self.states.append(state)
            self.by_state.append(self.by_looks.setdefault((stem, tile.looks()), tile))
        return self.by_state[self.states.index(state)]


def tiles_of(fight: Fight, saved: Saved, side: int, up_next: Combatant | None) -> list[Tile]:
    """The tiles of one side of a fight, whose save is at hand. Those who stand come first."""
    everyone = [pair for pair in zip(fight.combatants, saved["fight"]["combatants"]) if pair[0].side == side]
    crowd, tiles = _Crowd(fight), []
    for each, its_save in everyone:
        stem, _, number = each.name.rpartition(" ")
        shares = len(everyone) > MOST_APART and stem and number and not number.strip(DIGITS) and each is not up_next
        tile = crowd.tile_for(each, stem, its_save) if shares else Tile(fight, each)
        if tile.members[0] is each:
            tiles.append(tile)
        else:
            tile.members.append(each)
    return [tile for tile in tiles if not tile.members[0].down] + [tile for tile in tiles if tile.members[0].down]
