"""Whoever can be hurt, healed or spent: the same object on a sheet, in a tracker and in a forecast."""

from __future__ import annotations

from dicewright.characters import saves
from dicewright.errors import LimitError
from dicewright.language import _, ngettext

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Mapping, Sequence
    from typing import Any

    from dicewright.characters.saves import Shape
    from dicewright.characters.sheet import Track
    from dicewright.procedures.procedure import Procedure

    Timer = dict[str, Any]

MOST_CONDITIONS = 30
LONGEST_TIMER = 999
TIMER = saves.record(
    {"name": saves.text(), "rounds": saves.whole(0, LONGEST_TIMER), "secret": saves.flag}, {"secret": False}
)
TIMERS = saves.list_of(TIMER, MOST_CONDITIONS)


class Actor:
    """What play changes about someone. A game writes each effect, such as taking damage, once, as a method here.

    The attributes in SHAPE are saved with a fight. `Character.actor` makes one from a sheet, and `Character.keep`
    stores it there again.
    """

    SHAPE: Mapping[str, Shape] = {}
    ADDED: Mapping[str, Any] = {}
    """The fields of SHAPE that older saves lack, each with the value that they then take."""

    name = ""
    timers: Sequence[Timer] = ()
    """Conditions by name, with the rounds left, or 0 for no end. Copies share it, so it is only replaced."""

    @property
    def down(self) -> bool:
        """Whether it is out of the fight."""
        raise NotImplementedError

    def tracks(self) -> list[Track]:
        """Its health first, then such things as ammunition."""
        raise NotImplementedError

    def conditions(self) -> list[str]:
        """Short labels for the conditions that follow from the game's own state."""
        return []

    def effects(self) -> list[Procedure]:
        """The actions that are the same on a sheet and in a tracker, such as taking damage or reloading."""
        return []

    def known_conditions(self) -> list[tuple[str, str]]:
        """The id and label of each condition that can be picked without typing it."""
        return []

    def condition_name(self, name: str) -> str:
        """What a condition in `timers` is called."""
        return name

    def all_conditions(self, secrets: bool = True) -> list[str]:
        """The game's conditions, and then those in `timers`."""
        return self.conditions() + [self.timer_label(each) for each in self.timers if secrets or not each["secret"]]

    def timer_label(self, timer: Timer) -> str:
        name = self.condition_name(timer["name"])
        rounds = timer["rounds"]
        if not rounds:
            return name
        return ngettext("{name} ({count} round)", "{name} ({count} rounds)", rounds).format(name=name, count=rounds)

    def has_condition(self, name: str) -> bool:
        return name in [each["name"] for each in self.timers]

    def gain_condition(self, name: str, rounds: int = 0, secret: bool = False) -> None:
        """Start a condition, or set its timer anew."""
        others = [each for each in self.timers if each["name"] != name]
        if len(others) >= MOST_CONDITIONS:
            raise LimitError(_("Nobody can have more than {most} conditions.").format(most=MOST_CONDITIONS))
        self.timers = others + [{"name": name, "rounds": rounds, "secret": secret}]

    def end_condition(self, name: str) -> None:
        self.timers = [each for each in self.timers if each["name"] != name]

    def count_down(self) -> list[str]:
        """Take a round off each timer, and return what the conditions that end are called."""
        ended = []
        left = []
        for each in self.timers:
            if each["rounds"] == 1:
                ended.append(self.condition_name(each["name"]))
            else:
                left.append({"name": each["name"], "rounds": max(0, each["rounds"] - 1), "secret": each["secret"]})
        self.timers = left
        return ended
