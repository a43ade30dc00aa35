"""A tile for each combatant. In a crowd, those who differ only in their number share one."""

from __future__ import annotations

from dicewright.dice.scanner import DIGITS
from dicewright.language import _
from widgets.core.dom import h
from widgets.editor.tracks import gauge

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


def number_ranges(numbers: list[int]) -> str:
    """Numbers in short: "1, 3, 7–12"."""
    known = set(numbers)
    firsts = [number for number in sorted(known) if number - 1 not in known]
    lasts = [number for number in sorted(known) if number + 1 not in known]
    return ", ".join([str(first) if first == last else f"{first}–{last}" for first, last in zip(firsts, lasts)])


class Tile:
    """The name, tracks and conditions that its `members` share. A supply shows only once it is half gone."""

    def __init__(self, fight: Fight, first: Combatant) -> None:
        self.members = [first]
        self.tracks = [
            track
            for track in first.tracks()
            if not track.supply or (2 * track.current <= track.maximum and not first.down)
        ]
        self.conditions = first.all_conditions()
        self.remark = fight.remark(first)
        self._content: Child = None

    def appearance(self) -> tuple[object, ...]:
        tracks = [(track.label, track.current, track.maximum) for track in self.tracks]
        return self.members[0].down, self.remark, tuple(tracks), tuple(self.conditions)

    def title(self) -> Child:
        if len(self.members) == 1:
            return h("strong", self.members[0].name, " ")
        stem = self.members[0].name.rpartition(" ")[0]
        numbers = number_ranges([int(each.name[len(stem) :]) for each in self.members])
        return [
            h("strong", f"{len(self.members)} × {stem} "),
            h("span.numbers", _("No. {numbers}").format(numbers=numbers), " "),
        ]

    def content(self) -> Child:
        if self._content is None:
            gauges = [gauge(track) for track in self.tracks]
            remark = self.remark and h("span.remark", self.remark)
            self._content = [self.title(), gauges, conditions_view(self.conditions), remark]
        return self._content


class _Crowd:
    """Sorts numbered fighters into tiles. Few of their saved states differ, and only one in each is looked at."""

    def __init__(self, fight: Fight) -> None:
        self.fight = fight
        self.by_appearance: dict[tuple[object, ...], Tile] = {}
        self.states: list[object] = []
        self.by_state: list[Tile] = []
        self.latest: tuple[object, Tile] | None = None

    def tile_for(self, each: Combatant, stem: str, saved: Saved) -> Tile:
        own = saved["state"]
        remark = ""
        if each.initiative is not None:
            # It differs for nearly everyone, and shows at most in the remark.
            own = own.copy()
            own["initiative"] = None
            remark = self.fight.remark(each)
        state = stem, remark, saved["character"], own, saved.get("timers")
        if self.latest and state == self.latest[0]:
            return self.latest[1]
        if state not in self.states:
            tile = Tile(self.fight, each)
            self.states.append(state)
            self.by_state.append(self.by_appearance.setdefault((stem, tile.appearance()), tile))
        self.latest = (state, self.by_state[self.states.index(state)])
        return self.latest[1]


def tiles_of(fight: Fight, saved: Saved, side: int, up_next: Combatant | None) -> list[Tile]:
    """The tiles of one side of a fight, whose save is at hand. Those who stand come first."""
    everyone = [pair for pair in zip(fight.combatants, saved["fight"]["combatants"]) if pair[0].side == side]
    crowd = _Crowd(fight)
    tiles = []
    for each, its_save in everyone:
        stem, __, number = each.name.rpartition(" ")
        shares = len(everyone) > MOST_APART and stem and number and not number.strip(DIGITS) and each is not up_next
        tile = crowd.tile_for(each, stem, its_save) if shares else Tile(fight, each)
        if tile.members[0] is each:
            tiles.append(tile)
        else:
            tile.members.append(each)
    return [tile for tile in tiles if not tile.members[0].down] + [tile for tile in tiles if tile.members[0].down]
