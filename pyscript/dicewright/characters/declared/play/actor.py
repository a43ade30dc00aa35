"""A declared character or creature in play. Formulas read its values as `actor[name]`."""

from __future__ import annotations

from dicewright.characters.actor import Actor
from dicewright.characters.declared.fields.holdings import Inventory
from dicewright.characters.declared.fields.values import TrackField
from dicewright.characters.declared.package import PACKAGE, Package
from dicewright.characters.declared.play.effects import effects_of
from dicewright.characters.declared.play.steps import IS_OUT, SKIPS
from dicewright.characters.sheet import Track

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Mapping
    from typing import Any

    from dicewright.characters.character import Character
    from dicewright.characters.declared.fields.base import Field, Item
    from dicewright.characters.declared.layout import Layout
    from dicewright.procedures.procedure import Procedure

    Known = dict[Any, Any]

ADVANCES = "advances"
CONDITIONS = "conditions"
LARGEST = 1_000_000_000


class DeclaredActor(Actor):
    """`state` and `used` are only ever replaced, so copies share them, and with them all that has been worked out.

    That is `known` for each set of conditions. What depends on the tracks that damage drains is kept apart, in
    `known_when_wounded`, for each state of those tracks. `live_reads` counts such reads, to tell the two apart.
    """

    character: Character | None = None
    known_package: Package | None = None

    def __init__(self, layout: Layout, name: str, state: Mapping[str, Any]) -> None:
        self.layout = layout
        self.game = layout.game
        self.name = name
        self.state = state
        self.used: Mapping[str, int] = {track.name: state[track.name]["used"] for track in layout.tracks}
        self.timers = state.get(CONDITIONS, ())
        self.has_changed = False
        """Whether more than its wounds, uses and conditions have changed since it was made."""
        self.live_reads = 0
        self.known_by_conditions: dict[tuple[str, ...], Known] = {}
        self.notice_change()

    def notice_change(self) -> None:
        """Called after its state or its conditions have changed."""
        held = tuple([each["name"] for each in self.timers])
        self.known: Known = self.known_by_conditions.setdefault(held, {})
        self._notice_wounds()

    def _notice_wounds(self) -> None:
        wounds = tuple([self.used[track.name] for track in self.layout.drains])
        self.known_when_wounded: Known = self.known.setdefault(wounds, {})
        self.known_down: bool | None = None

    def __getitem__(self, name: str) -> Any:
        known = self.known
        if name in known:
            return known[name]
        if name in self.known_when_wounded:
            self.live_reads += 1
            return self.known_when_wounded[name]
        reads_before = self.live_reads
        head, _, part = name.partition(".")
        field = self.layout.by_name.get(head)
        if field:
            value = field.read(self, part)
        else:
            value = self.package.value(part) if head == PACKAGE else self._other_value(name)
        if self.live_reads == reads_before:
            known[name] = value
        else:
            self.known_when_wounded[name] = value
        return value

    def _other_value(self, name: str) -> int:
        if name == "player":
            return int(self.layout.compiled["is_character"])
        if name in (IS_OUT, SKIPS):
            conditions = self.layout.ending_conditions if name == IS_OUT else self.layout.skipping_conditions
            return int(1 in [self[each] for each in conditions])
        condition = self.layout.conditions_by_name[name]
        if self.timers and self.has_condition(condition.id):
            return 1
        return 1 if condition.when and condition.when(self) else 0

    @property
    def package(self) -> Package:
        if self.known_package is None:
            self.known_package = Package(self.game, self.character)
        return self.known_package

    def items(self, field: Field) -> list[Item]:
        if field not in self.known:
            self.known[field] = field.items(self)
        items: list[Item] = self.known[field]
        return items

    def known_items(self, field: Field) -> list[Item]:
        """Without those that the game no longer has."""
        return [item for item in self.items(field) if item.values is not None]

    def granted(self, name: str) -> list[Any]:
        """What each thing that is held and equipped grants to a field."""
        pairs = self.layout.granters.get(name, ())
        given = [item.get(source) for field, source in pairs for item in self.items(field) if not item.stowed]
        return [each for each in given if each]

    def raised(self, name: str) -> int:
        """How many advances a value, or a level as "skills.climb", has had."""
        where, key = self.advance_record(name)
        return int(self.state.get(where, {}).get(key, 0))

    def advance_record(self, name: str) -> tuple[str, str]:
        """The field that holds a value's advances, and its key there."""
        head, dot, key = name.partition(".")
        advance = self.layout.by_name[head].advance
        if advance and advance["kept_in"]:
            return advance["kept_in"], key if dot else head
        return ADVANCES, name

    def bonus(self, name: str) -> int:
        """What advances, gear and conditions add to a value."""
        return int(self.raised(name) + sum(self.granted(name)) + self.modifier(name))

    def modifier(self, name: str) -> int:
        """What conditions add to a value."""
        total = 0
        for condition, amount in self.layout.modifiers.get(name, ()):
            if self[condition]:
                total += amount(self)
        return int(total)

    def store(self, name: str, value: Any) -> None:
        state = dict(self.state)
        state[name] = value
        self.state = state
        self.forget_values()

    def forget_values(self) -> None:
        self.has_changed = True
        self.known_by_conditions = {}
        self.notice_change()

    def set(self, name: str, value: int) -> None:
        """Set a track, its maximum or a number, as nearly as its range allows."""
        head, _, part = name.partition(".")
        field = self.layout.by_name[head]
        if isinstance(field, TrackField) and not part:
            self.set_track(field, value)
        elif field.type == "int" and getattr(field, "counter", False):
            self.store(name, max(field.low, min(field.high, value - self.bonus(name))))
        elif field.type == "bool":
            self.store(name, bool(value))
        else:
            if field.type == "int":
                value = max(field.low, min(field.high, value))
            self.advance(head, value - self[name])

    def set_track(self, track: TrackField, value: int) -> None:
        most = self[track.max_name]
        value = max(track.floor, min(most, value))
        used = dict(self.used)
        used[track.name] = value if track.fills else most - value
        self.used = used
        if track.takes_damage:
            self._notice_wounds()
        else:
            self.forget_values()

    def drain(self, amount: int) -> Mapping[str, int]:
        """Take damage off each track in turn, and return what each lost, under its name in formulas."""
        before = self.known_when_wounded
        if amount not in before:
            left = amount
            losses = {}
            for track in self.layout.drains:
                now = self[track.name]
                lost = min(left, self[track.max_name] - now if track.fills else now - track.floor)
                if lost:
                    self.set_track(track, now + lost if track.fills else now - lost)
                losses[track.lost_name] = lost
                left -= lost
            before[amount] = (losses, self.used, self.known_when_wounded, self.down)
        after: tuple[dict[str, int], Mapping[str, int], Known, bool] = before[amount]
        self.used, self.known_when_wounded, self.known_down = after[1:]
        return after[0]

    def advance(self, name: str, steps: int) -> None:
        """Change a value for good. Its starting value stays as it was, so that it can still be checked."""
        where, key = self.advance_record(name)
        record = dict(self.state[where])
        record[key] = max(-LARGEST, min(LARGEST, record.get(key, 0) + steps))
        self.store(where, {each: count for each, count in record.items() if count})

    def spend_use(self, item: Item, uses: int = 1) -> None:
        """Use an item up by so much. A negative number refills it."""
        before = self.known
        had_changed = self.has_changed
        if (item, uses) not in before:
            field = item.field
            assert isinstance(field, Inventory) and item.uses is not None
            value = self.state[field.name]
            used = max(0, min(item.uses, item.uses - item.uses_left + uses))
            self.store(field.name, field.with_changed(value, item.key, value[item.key], "used", used))
            before[item, uses] = (self.state, self.known_by_conditions)
        self.state, self.known_by_conditions = before[item, uses]
        self.has_changed = had_changed
        self.notice_change()

    def lasting_state(self) -> dict[str, Any]:
        """Its state as a sheet stores it. The GM's secret conditions stay in the fight."""
        state = dict(self.state)
        for name, used in self.used.items():
            state[name] = {"max": state[name]["max"], "used": used}
        if CONDITIONS in state:
            state[CONDITIONS] = [each for each in self.timers if not each["secret"]]
        return state

    @property
    def down(self) -> bool:
        if self.known_down is None:
            out = self.layout.out
            self.known_down = bool((out and out(self)) or self[IS_OUT])
        return self.known_down

    def tracks(self) -> list[Track]:
        layout = self.layout
        others = [
            track for track in layout.tracks if track not in layout.drains and track.name in layout.compiled["tracks"]
        ]
        tracks = [track.track(self) for track in layout.drains + others]
        for field in layout.fields:
            if field.name in layout.compiled["weapons"] and isinstance(field, Inventory) and field.uses:
                loaded = [item for item in self.items(field) if item.uses and self.is_weapon(item)]
                tracks += [Track(item.name, item.uses_left, item.uses or 0, supply=True) for item in loaded]
        return tracks

    def is_weapon(self, item: Item) -> bool:
        """Whether it has all the dice that the game's attack reads, or else any of the numbers."""
        dice, numbers = self.layout.compiled["weapon_values"]
        if dice:
            return all(item.get(name) for name in dice)
        return any(item.get(name) is not None for name in numbers)

    def conditions(self) -> list[str]:
        automatic = [each for each in self.layout.conditions if each.when and not self.has_condition(each.id)]
        return [each.label for each in automatic if self[each.name]]

    def condition_name(self, name: str) -> str:
        return "".join([each.label for each in self.layout.conditions if each.id == name]) or name

    def known_conditions(self) -> list[tuple[str, str]]:
        return [(each.id, each.label) for each in self.layout.conditions]

    def gain_condition(self, name: str, rounds: int = 0, secret: bool = False) -> None:
        Actor.gain_condition(self, name, rounds, secret)
        self.notice_change()

    def end_condition(self, name: str) -> None:
        Actor.end_condition(self, name)
        self.notice_change()

    def count_down(self) -> list[str]:
        ended = Actor.count_down(self)
        self.notice_change()
        return ended

    def effects(self) -> list[Procedure]:
        return effects_of(self)
