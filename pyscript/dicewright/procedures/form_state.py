"""What a form holds and shows, apart from how it is drawn.

Whatever bears on the roll is shown, and an edit clears whatever it makes stale. So a form that has been edited
rolls as a fresh one that shows the same things.
"""

from __future__ import annotations

from dicewright.errors import DiceError
from dicewright.procedures.inputs import NamedInputError, Reading, changed_name
from dicewright.procedures.values import put_reading, put_usual, put_worth

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Mapping, Sequence
    from typing import TypeVar

    from dicewright.data.gamedata import Entry, GameData
    from dicewright.procedures.inputs import Input, Values

    T = TypeVar("T")

_USUAL_START = 3


def as_text(value: object, yes: str = "true", no: str = "false") -> str:
    """A value as it would be typed."""
    if isinstance(value, (list, tuple)):
        return ",".join([as_text(item) for item in value])
    if isinstance(value, dict):
        return str(value["id"])
    if isinstance(value, bool):
        return yes if value else no
    return "" if value is None else str(value)


def clamped(each: Input, number: int) -> int:
    low, high = each.bounds()
    return min(max(number, low), high)


class FormState:
    """`values` has every input's text, "" for none.

    The inputs in `fixed` are settled already, and are not shown. Without `guess`, a required input that was given
    no value stays blank, so that the form asks for it.
    """

    def __init__(
        self,
        inputs: Sequence[Input],
        game: GameData,
        values: Mapping[str, object] | None = None,
        fixed: Mapping[str, object] | None = None,
        guess: bool = True,
    ) -> None:
        self.inputs = inputs
        self.game = game
        self.fixed = list(fixed or ())
        self.expanded = False
        self.values: dict[str, str] = {}
        given = dict(values or {})
        given.update(fixed or {})
        for each in inputs:
            text = as_text(given.get(each.name)) or as_text(each.default)
            left_blank = not guess if each.required else (each.advanced or each.name in given)
            if not text and not left_blank:
                text = self._opening(each)
            self.values[each.name] = self._with_ids(each, text)
        self._read_together()
        self._clear([each for each in inputs if each.name not in given and not self.applies(each)])
        self._revealed = [each.name for each in inputs if self.is_set(each)]

    def is_set(self, each: Input) -> bool:
        return self.values[each.name] not in ("", as_text(each.default))

    def applies(self, each: Input) -> bool:
        return each.name not in self._not_applying

    def shown(self) -> list[Input]:
        """The inputs to draw. An advanced one that was set stays in view until the options are folded again."""
        return [each for each in self.inputs if each.name not in self.fixed and self._is_shown(each)]

    def has_more(self) -> bool:
        """Whether there are advanced inputs to offer."""
        return any(each.advanced and each.name not in self.fixed and self.applies(each) for each in self.inputs)

    def toggle_more(self) -> None:
        self.expanded = not self.expanded
        self._revealed = [each.name for each in self.inputs if self.is_set(each)]

    def meant(self, each: Input) -> Reading:
        """What an input comes to beside the others: a blank's usual value, or a name's worth."""
        if not self.values[each.name] and each.required:
            return Reading(None)
        if self._reading(each, self.values[each.name]) is None:
            return Reading(None)
        value = self._meant[each.name]
        if each.type == "int" and each.kinds:
            return Reading(value, self._meant[each.name + "_entry"], self._meant[each.name + "_change"])
        return Reading(value, value if each.type == "entry" else None)

    def edit(self, edited: Input, text: str) -> None:
        """Set one input, and clear those that it makes stale."""
        picked = [self._picked(each) for each in self.inputs]
        did_not_apply = self._not_applying
        self.values[edited.name] = text
        self._read_together()
        cleared = [edited.name] + self.fixed
        while True:
            changed = [each.name for each, was in zip(self.inputs, picked) if self._picked(each) != was]
            switched = [each.name for each in self.inputs if self.applies(each) == (each.name in did_not_apply)]
            stale = [
                each for each in self.inputs if each.name in switched or any(name in changed for name in each.follows)
            ]
            stale = [each for each in stale if each.name not in cleared]
            if not stale:
                return
            cleared += [each.name for each in stale]
            self._clear(stale)

    def step(self, each: Input, amount: int) -> str:
        """A number's text after a tap on + or −. A name stays, with the difference beside it."""
        meant = self.meant(each)
        if meant.value is None:
            return str(clamped(each, (each.start if isinstance(each.start, int) else 0) + amount))
        number = clamped(each, meant.value + amount)
        if not meant.entry:
            return str(number)
        return changed_name(meant.entry, meant.change + number - meant.value)

    def given(self) -> list[tuple[str, str]]:
        """The names and texts that would fill in this form again."""
        return [
            (each.name, self.values[each.name])
            for each in self.inputs
            if self.is_set(each) or (each.start is not None and not each.advanced and self.applies(each))
        ]

    def explained(self, action: Callable[[], T]) -> T:
        """Do something with the values. A refusal then speaks of the inputs by their labels."""
        try:
            return action()
        except NamedInputError as error:
            raise error.with_labels(self.inputs) from None

    def entries(self, each: Input) -> list[Entry]:
        """The entries that can be picked."""
        return each.entries(self.game)

    def _is_shown(self, each: Input) -> bool:
        if self.is_set(each):
            return True
        if not self.applies(each):
            return False
        if not each.advanced or each.required or self.expanded or each.name in self._revealed:
            return True
        return bool(each.usual and self._meant[each.name])

    def _picked(self, each: Input) -> str:
        """What is picked in an input. Changing the number beside a name, or one number for another, picks nothing."""
        if each.type == "int" and each.kinds and not each.many:
            return as_text(self._meant[each.name + "_entry"])
        return as_text(self._meant[each.name])

    def _clear(self, inputs: list[Input]) -> None:
        for each in inputs:
            text = as_text(each.default)
            if not text and self.applies(each) and (each.required or not each.advanced):
                text = self._opening(each)
            self.values[each.name] = self._with_ids(each, text)
        if inputs:
            self._read_together()

    def _read_together(self) -> None:
        """Read the inputs together. One that cannot be read counts as its opening, so that the rest make sense."""
        self._meant: Values = {}
        self._not_applying: list[str] = []
        complete = True
        for each in self.inputs:
            reading = self._reading(each, self.values[each.name])
            needed = each.required and not each.applies
            if reading is None or (reading.value is None and needed):
                reading = self._reading(each, self._opening(each)) or Reading(None)
                complete = complete and not (reading.value is None and needed)
            put_reading(self._meant, each, reading)
        if not complete:
            return
        for each in self.inputs:
            if each.usual:
                self._attempt(put_usual, each)
        self._not_applying = [
            each.name for each in self.inputs if each.applies and not each.applies(self.game, self._meant)
        ]
        lacking = any(each.required and self._meant[each.name] is None and self.applies(each) for each in self.inputs)
        for each in self.inputs:
            if each.worth and self._meant[each.name + "_entry"] and (lacking or not self._attempt(put_worth, each)):
                self._meant[each.name] = None

    def _attempt(self, put: Callable[[Values, Input, GameData], object], each: Input) -> bool:
        try:
            put(self._meant, each, self.game)
        except DiceError:
            return False
        return True

    def _reading(self, each: Input, text: str) -> Reading | None:
        try:
            return each.reading(self.game, text)
        except DiceError:
            return None

    def _opening(self, each: Input) -> str:
        """Something to start an input from, so that the form can be rolled at once."""
        if each.start is not None or not each.required or each.type == "text":
            return as_text(each.start)
        if each.type == "dice":
            return "1d6"
        if each.type == "choice":
            return str(each.choices[0][0]) if each.choices else ""
        entries = self.entries(each)
        if each.type == "entry":
            return entries[0]["id"] if entries else ""
        numbers = sorted([each.number(entry) for entry in entries])
        return str(clamped(each, numbers[(len(numbers) - 1) // 2] if numbers else _USUAL_START))

    def _with_ids(self, each: Input, text: str) -> str:
        """Names and aliases become ids, which the fields know. What the engine refuses is left for it to explain."""
        reading = self._reading(each, text) if text else None
        if reading is None:
            return text
        if each.many:
            return as_text([entry or item for item, entry in zip(reading.value, reading.entry)])
        return changed_name(reading.entry, reading.change) if reading.entry else as_text(reading.value)
