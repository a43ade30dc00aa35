"""What a rule asks for, declared once for the command line, forms and examples."""

from __future__ import annotations

from dicewright.dice.notation import parse
from dicewright.dice.scanner import tidy
from dicewright.dice.sources import whole_number
from dicewright.errors import InputError, NotationError, either
from dicewright.generics import Generic, T
from dicewright.language import _
from dicewright.spelling import fold

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Sequence
    from typing import Any, Literal, TypeAlias

    from dicewright.data.gamedata import Entry, GameData

    InputType: TypeAlias = Literal["int", "bool", "choice", "entry", "text", "dice"]
    Value: TypeAlias = "int | str | Entry | Sequence[Value] | None"
    """What an input is given or comes to. A bool counts as an int."""
    Values: TypeAlias = dict[str, Any]
else:
    Values = dict

LARGEST = 1_000_000
MOST_ITEMS = 100
LONGEST_TEXT = 2000
_YES = ("yes", "true", "on", "y", "1")
_NO = ("no", "false", "off", "n", "0")


class NamedInputError(InputError):
    """A refusal that mentions inputs: by name in its message, as they are typed, and by label on a form."""

    def __init__(self, by_name: str, marked: str) -> None:
        super().__init__(by_name)
        self.marked = marked

    def with_labels(self, inputs: Sequence[Input]) -> InputError:
        message = self.marked
        for each in inputs:
            message = message.replace(each.marked, each.label)
        return InputError(message.replace("`", ""))


def about_inputs(message: str) -> InputError:
    """An error whose message has inputs' names in backticks: "Give `dc` or `kills`." """
    return NamedInputError(message.replace("`", ""), message)


class Reading:
    """One input's value. `entry` is the entry that was named for it, and `change` the 1 of `capone+1`."""

    def __init__(self, value: Any, entry: Any = None, change: int = 0) -> None:
        self.value = value
        self.entry = entry
        self.change = change


class NamedNumber(Generic[T]):
    """A number, the entry that was named for it, if one was, and what was added to that. It can fill another input."""

    def __init__(self, value: int, entry: T | None = None, change: int = 0) -> None:
        self.value = value
        self.entry = entry
        self.change = change


class Input:
    """One thing that a rule asks for.

    With `kinds` and `field`, an entry's name can stand for an int, and with `named` a function is handed both, as
    a NamedNumber. `many` makes it a list, in which no two entries may share a value of the field `exclusive`. A form
    opens on `start`, and keeps an `advanced` input out of the way until it is set.

    These tie it to the other inputs. Each function is called with the game and their values.

    - `applies` says whether it is worth asking. If not, it is not required, and a form clears and hides it.
    - `follows` names inputs. A form clears this one when something else is picked in one of those.
    - `usual` gives what a blank stands for, such as the weapon that a named marine carries.
    - `worth` gives the number that a name comes to, where that depends on more than its `field`.
    """

    def __init__(
        self,
        name: str,
        label: str,
        type: InputType = "int",
        *,
        default: Value = None,
        optional: bool = False,
        low: int | None = None,
        high: int | None = None,
        choices: Sequence[tuple[str, str]] = (),
        kinds: Sequence[str] = (),
        field: str | Callable[[Any], object] | None = None,
        named: bool = False,
        many: bool = False,
        exclusive: str | None = None,
        advanced: bool = False,
        help: str = "",
        start: Value = None,
        applies: Callable[[Any, Any], object] | None = None,
        follows: Sequence[str] = (),
        usual: Callable[[Any, Any], object] | None = None,
        worth: Callable[[Any, Any], int] | None = None,
    ) -> None:
        self._given_default = default
        if default is None and many:
            default = []
        elif default is None and type == "bool" and usual is None:
            default = False
        self.name = name
        self.label = label
        self.type = type
        self.default: Any = default
        self.optional = optional
        self.required = default is None and not optional and usual is None
        self.low = low
        self.high = high
        self.choices = choices
        self.kinds = [kinds] if isinstance(kinds, str) else list(kinds)
        self.field = field
        self.named = named
        self.many = many
        self.exclusive = exclusive
        self.advanced = advanced
        self.help = help
        self.start = start
        self.applies = applies
        self.follows = [follows] if isinstance(follows, str) else list(follows)
        self.usual = usual
        self.worth = worth

    def but(self, **changes: Any) -> Input:
        """A plain Input with the same keywords, except for these."""
        keywords = {name: value for name, value in self.__dict__.items() if name != "required"}
        keywords["default"] = keywords.pop("_given_default")
        keywords.update(changes)
        return Input(**keywords)

    def argument(self, game: GameData, values: Values) -> object:
        """What a function is handed for this input, given the values of them all."""
        value = values[self.name]
        if self.named and value is not None:
            return NamedNumber(value, values[self.name + "_entry"], values[self.name + "_change"])
        return value

    def entries(self, game: GameData) -> list[Entry]:
        """The entries whose names this input takes."""
        return [entry for kind in self.kinds for entry in game.of_kind(kind) if self._takes(entry)]

    def number(self, entry: Entry) -> Any:
        """The number that an entry stands for."""
        return self.field(entry) if callable(self.field) else entry.get(self.field or "")

    def bounds(self) -> tuple[int, int]:
        """The least and the greatest number that it takes."""
        low = -LARGEST if self.low is None else self.low
        high = LARGEST if self.high is None else self.high
        return low, high

    def allowed(self, game: GameData | None = None) -> str:
        """What may be given, in words."""
        if self.type == "int":
            low, high = self.bounds()
            words = _("a whole number from {low} to {high}").format(low=f"{low:,}", high=f"{high:,}")
            if self.kinds:
                words = _("{number}, or {name}").format(number=words, name=self._allowed_names(game))
        elif self.type == "choice":
            words = either([choice[0] for choice in self.choices], _("or"))
        elif self.type == "entry":
            words = self._allowed_names(game)
        elif self.type == "bool":
            words = _("yes or no")
        elif self.type == "dice":
            words = _("dice, such as 1d8 or 2d6+1")
        else:
            words = _("text of up to {count} characters").format(count=f"{LONGEST_TEXT:,}")
        return _("a list with commas, each {item}").format(item=words) if self.many else words

    def read(self, game: GameData, typed: object) -> Any:
        """The checked value of what was typed. None, or nothing typed, gives the default."""
        value = self.reading(game, typed).value
        if value is None and self.required:
            raise self.missing(game)
        return value

    def reading(self, game: GameData, typed: object) -> Reading:
        """What was typed, checked on its own. Its value is None if nothing was, and there is no default."""
        if not _is_given(typed):
            typed = self.default
        if typed is None:
            return Reading(None)
        if not self.many:
            return self._read_one(game, typed)
        if isinstance(typed, str):
            typed = [typed] if self.kinds and game.find(typed, self.kinds) else typed.split(",")
        items = [item for item in (typed if isinstance(typed, (list, tuple)) else [typed]) if _is_given(item)]
        if len(items) > MOST_ITEMS:
            message = _("{input} takes at most {most} values, not {count}.")
            raise about_inputs(message.format(input=self.marked, most=MOST_ITEMS, count=len(items)))
        readings = [self._read_one(game, item) for item in items]
        self._check_exclusive([each.entry for each in readings if each.entry])
        return Reading([each.value for each in readings], [each.entry for each in readings])

    def missing(self, game: GameData) -> InputError:
        allowed = self.allowed(game)
        by_name = f"{self.name} is missing ({self.label}). Give {allowed}."
        marked = _("{input} is missing. Give {allowed}.").format(input=self.marked, allowed=allowed)
        return NamedInputError(by_name, marked)

    def refusal(self, game: GameData, typed: object) -> InputError:
        from dicewright.spelling import nearest

        shown = str(typed.get("name") if isinstance(typed, dict) else typed)[:60]
        message = _('{input} cannot be "{typed}". Give {allowed}.')
        message = message.format(input=self.marked, typed=shown, allowed=self.allowed(game))
        names = [name for entry in self.entries(game) for name in [entry["name"]] + list(entry["aliases"])]
        near = nearest(shown, names)
        if near and fold(near) != fold(shown):
            message += " " + _('Did you mean "{name}"?').format(name=near)
        return about_inputs(message)

    @property
    def marked(self) -> str:
        """Its name as `about_inputs` takes it."""
        return "`" + self.name + "`"

    def _allowed_names(self, game: GameData | None) -> str:
        words = _("any {kind} by name").format(kind=either(self.kinds, _("or")))
        names = [entry["name"] for entry in self.entries(game)] if game else []
        if not names:
            return words
        examples = either(names, _("or")) if len(names) <= 8 else ", ".join(names[:3]) + "..."
        return f"{words} ({examples})"

    def _takes(self, entry: Entry) -> bool:
        return entry.get("kind") in self.kinds and (self.field is None or self.number(entry) is not None)

    def _read_one(self, game: GameData, typed: object) -> Reading:
        if self.type == "int":
            reading = self._read_number(game, typed)
        elif self.type == "entry":
            entry = self._entry(game, typed)
            reading = Reading(entry, entry)
        else:
            reading = Reading(self._read_word(str(typed).strip(" \r\n")))
        if reading.value is None:
            raise self.refusal(game, typed)
        return reading

    def _read_number(self, game: GameData, typed: object) -> Reading:
        if isinstance(typed, NamedNumber):
            typed = changed_name(typed.entry, typed.change) if typed.entry else typed.value
        reading = Reading(typed if type(typed) is int else whole_number(str(typed)))
        if reading.value is None and self.kinds:
            entry = self._entry(game, typed)
            reading = Reading(self.number(entry), entry) if entry else self._read_changed_name(game, str(typed))
        low, high = self.bounds()
        checked_later = self.worth and reading.entry
        if reading.value is None or checked_later or low <= reading.value <= high:
            return reading
        return Reading(None)

    def _read_changed_name(self, game: GameData, typed: str) -> Reading:
        """A whole name with a number added or taken away, such as `capone+1`."""
        sign = max(typed.rfind("+"), typed.rfind("-"), typed.rfind("−"))
        change = whole_number(typed[sign:].replace(" ", "")) if sign > 0 else None
        entry = game.find(tidy(typed[:sign]), self.kinds)
        if change is None or entry is None or not self._takes(entry):
            return Reading(None)
        return Reading(self.number(entry) + change, entry, change)

    def _entry(self, game: GameData, typed: object) -> Entry | None:
        entry = typed if isinstance(typed, dict) else game.find(str(typed), self.kinds)
        if entry is None:
            # The first word or words will do, as in range=short, if no other name here starts with them.
            start = fold(str(typed)) + " "
            matches = [each for each in self.entries(game) if fold(each["name"]).startswith(start)]
            entry = matches[0] if len(matches) == 1 else None
        return entry if entry and self._takes(entry) else None

    def _read_word(self, word: str) -> bool | str | None:
        if self.type == "bool":
            return word.lower() in _YES if word.lower() in _YES + _NO else None
        if self.type == "text":
            return word if len(word) <= LONGEST_TEXT else None
        if self.type == "dice":
            return word if _is_dice(word) else None
        for pair in self.choices:
            if str(pair[0]) == word:
                return pair[0]
        for choice, label in self.choices:
            if fold(word) in (fold(str(choice)), fold(label)):
                return choice
        return None

    def _check_exclusive(self, entries: list[Entry]) -> None:
        if not self.exclusive:
            return
        seen: dict[object, Entry] = {}
        for entry in entries:
            key = entry.get(self.exclusive) or (entry["id"],)
            if key in seen:
                message = _("{first} and {second} cannot both apply. Choose one.")
                raise about_inputs(self.marked + ": " + message.format(first=seen[key]["name"], second=entry["name"]))
            seen[key] = entry


def changed_name(entry: Entry, change: int) -> str:
    """An entry's id as it is typed with a number added, such as `capone+1`."""
    return f"{entry['id']}{change:+d}" if change else str(entry["id"])


def _is_dice(text: str) -> bool:
    """Whether this is an expression that comes to one number."""
    try:
        expression = parse(text)
    except NotationError:
        return False
    return expression.target is None and expression.repeats == 1


def _is_given(typed: object) -> bool:
    return typed is not None and not (isinstance(typed, str) and not tidy(typed))
