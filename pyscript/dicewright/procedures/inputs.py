"""What a rule asks for, declared once for the command line, forms and examples."""

from __future__ import annotations

from dicewright.dice.scanner import tidy
from dicewright.dice.sources import whole_number
from dicewright.errors import InputError, either
from dicewright.spelling import fold

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Mapping, Sequence
    from typing import Any

    from dicewright.data.gamedata import Entry, GameData

LARGEST = 1_000_000
MOST_ITEMS = 100
LONGEST_TEXT = 2000
_YES = ("yes", "true", "on", "y", "1")
_NO = ("no", "false", "off", "n", "0")


class Input:
    """One input, whose type is int, bool, choice, entry or text.

    With `kinds` and `field`, an entry's name can stand for an int. `many` makes it a list, in which no two entries
    may share a value of the field `exclusive`. At most one input of a `group` may be set. A form opens a required
    input on `start`. If `partial`, a name brings more than its field, so a form must not show that as the number.
    """

    def __init__(
        self,
        name: str,
        label: str,
        type: str = "int",
        *,
        default: Any = None,
        optional: bool = False,
        low: int | None = None,
        high: int | None = None,
        choices: Sequence[tuple[str, str]] = (),
        kinds: Sequence[str] = (),
        field: str | Callable[[Entry], Any] | None = None,
        many: bool = False,
        group: str | None = None,
        exclusive: str | None = None,
        advanced: bool = False,
        help: str = "",
        start: Any = None,
        partial: bool = False,
    ) -> None:
        self.name = name
        self.label = label
        self.type = type
        self.default = default if default is not None else [] if many else False if type == "bool" else None
        self.optional = optional
        self.required = self.default is None and not optional
        self.low = low
        self.high = high
        self.choices = choices
        self.kinds = [kinds] if isinstance(kinds, str) else list(kinds)
        self.field = field
        self.many = many
        self.group = group
        self.exclusive = exclusive
        self.advanced = advanced
        self.help = help
        self.start = start
        self.partial = partial

    def entries(self, game: GameData) -> list[Entry]:
        """The entries whose names this input takes."""
        return [entry for kind in self.kinds for entry in game.of_kind(kind) if self._takes(entry)]

    def number(self, entry: Entry) -> Any:
        """The number that an entry stands for."""
        return self.field(entry) if callable(self.field) else entry.get(self.field or "")

    def allowed(self, game: GameData | None = None) -> str:
        """What may be given, in words."""
        names = [entry["name"] for entry in self.entries(game)] if game else []
        examples = either(names) if len(names) <= 8 else ", ".join(names[:3]) + "..."
        named = f"any {either(self.kinds)} by name" + (f" ({examples})" if names else "")
        if self.type == "int":
            words = "a whole number from {:,} to {:,}".format(*self._range()) + (", or " + named if self.kinds else "")
        elif self.type == "choice":
            words = either([choice for choice, _ in self.choices])
        else:
            words = {"bool": "yes or no", "entry": named}.get(self.type, f"text of up to {LONGEST_TEXT:,} characters")
        return "a list with commas, each " + words if self.many else words

    def read(self, game: GameData, typed: Any) -> Any:
        """The checked value of what was typed. None, or nothing typed, gives the default."""
        return self.read_with_entry(game, typed)[0]

    def read_with_entry(self, game: GameData, typed: Any) -> tuple[Any, Any]:
        """The value, and the entry whose name stood for it, if one did."""
        if not _given(typed):
            typed = self.default
        if typed is None:
            if self.required:
                raise InputError(f"{self.name} is missing ({self.label}). Give {self.allowed(game)}.")
            return None, None
        if not self.many:
            return self._read_one(game, typed)
        if isinstance(typed, str):
            typed = [typed] if self.kinds and game.find(typed, self.kinds) else typed.split(",")
        items = [item for item in (typed if isinstance(typed, (list, tuple)) else [typed]) if _given(item)]
        if len(items) > MOST_ITEMS:
            raise InputError(f"{self.name} takes at most {MOST_ITEMS} values, not {len(items)}.")
        pairs = [self._read_one(game, item) for item in items]
        self._check_exclusive([entry for _, entry in pairs if entry])
        return [value for value, _ in pairs], [entry for _, entry in pairs]

    def _range(self) -> tuple[int, int]:
        return -LARGEST if self.low is None else self.low, LARGEST if self.high is None else self.high

    def _takes(self, entry: Entry) -> bool:
        return entry.get("kind") in self.kinds and (self.field is None or self.number(entry) is not None)

    def _read_one(self, game: GameData, typed: Any) -> tuple[Any, Entry | None]:
        entry = None
        value: Any
        if self.type == "int":
            value = typed if type(typed) is int else whole_number(str(typed))
            if value is None and self.kinds:
                entry = self._entry(game, typed)
                value = self.number(entry) if entry else None
            low, high = self._range()
            if value is not None and not low <= value <= high:
                value = None
        elif self.type == "entry":
            value = entry = self._entry(game, typed)
        else:
            value = self._read_word(str(typed).strip(" \r\n"))
        if value is None:
            raise self._refusal(game, typed)
        return value, entry

    def _entry(self, game: GameData, typed: Any) -> Entry | None:
        entry = typed if isinstance(typed, dict) else game.find(str(typed), self.kinds)
        if entry is None:
            # The first word or words will do, as in range=short, if no other name here starts with them.
            start = fold(str(typed)) + " "
            matches = [each for each in self.entries(game) if fold(each["name"]).startswith(start)]
            entry = matches[0] if len(matches) == 1 else None
        return entry if entry and self._takes(entry) else None

    def _read_word(self, word: str) -> Any:
        if self.type == "bool":
            return True if word.lower() in _YES else False if word.lower() in _NO else None
        if self.type == "text":
            return word if len(word) <= LONGEST_TEXT else None
        matches = [choice for choice, _ in self.choices if str(choice) == word]
        matches = matches or [
            choice for choice, label in self.choices if fold(word) in (fold(str(choice)), fold(label))
        ]
        return matches[0] if matches else None

    def _refusal(self, game: GameData, typed: Any) -> InputError:
        from dicewright.spelling import nearest

        shown = str(typed.get("name") if isinstance(typed, dict) else typed)[:60]
        names = [name for entry in self.entries(game) for name in [entry["name"]] + list(entry["aliases"])]
        near = nearest(shown, names)
        advice = f' Did you mean "{near}"?' if near and fold(near) != fold(shown) else ""
        return InputError(f'{self.name} cannot be "{shown}". Give {self.allowed(game)}.{advice}')

    def _check_exclusive(self, entries: list[Entry]) -> None:
        seen: dict[Any, Entry] = {}
        for entry in entries if self.exclusive else ():
            key = entry.get(self.exclusive or "") or (entry["id"],)
            if key in seen:
                raise InputError(f"{self.name}: {seen[key]['name']} and {entry['name']} cannot both apply. Choose one.")
            seen[key] = entry


def _given(typed: Any) -> bool:
    return typed is not None and not (isinstance(typed, str) and not tidy(typed))


def read_inputs(inputs: Sequence[Input], game: GameData, values: Mapping[str, Any], owner: str = "") -> dict[str, Any]:
    """Every input's checked value. An int that takes names also gives NAME_entry: the entry named, or None."""
    names = [each.name for each in inputs]
    unknown = [name for name in values if name not in names]
    if unknown:
        takes = either(names, "and") or "no inputs"
        raise InputError(f'{owner or "This"} has no input "{min(unknown)}". It takes {takes}.')
    read: dict[str, Any] = {}
    set_in_group: dict[str, str] = {}
    for each in inputs:
        value, entry = each.read_with_entry(game, values.get(each.name))
        read[each.name] = value
        if each.kinds and each.type == "int":
            read[each.name + "_entry"] = entry
        if each.group and value and value != each.default:
            if each.group in set_in_group:
                raise InputError(f"{set_in_group[each.group]} and {each.name} cannot both apply. Choose one.")
            set_in_group[each.group] = each.name
    return read
