"""A game's numbers, as the generator or a page hands them to the rules."""

from __future__ import annotations

from dicewright.dice.sources import whole_number
from dicewright.errors import InputError, either
from dicewright.spelling import fold, hint

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Mapping, Sequence
    from typing import Any

    from dicewright.formulas.formula import Formula

    PlainGame = dict[str, Any]
    Entry = dict[str, Any]
    Row = Mapping[str, Any]
else:
    PlainGame = Entry = Row = dict

STARTING_VALUES = "starting-values"
"""Under this key, a ready-made character has the values to which its sheet adds what is granted."""


def covers(row: Row, total: int) -> bool:
    """Whether a table's row is the one for a total."""
    return (row["low"] is None or row["low"] <= total) and (row["high"] is None or total <= row["high"])


def row_value(rows: Sequence[Row], number: int) -> Any:
    """What a table gives for a number: an integer if the row holds one, or else its text."""
    for row in rows:
        if covers(row, number):
            value = whole_number(row["text"])
            return row["text"] if value is None else value
    raise InputError(f"The table has no row for {number}.")


class GameData:
    """One game's entries, with the table's options."""

    def __init__(self, plain: PlainGame, options: Mapping[str, str] | None = None) -> None:
        self.plain = plain
        self.id: str = plain["id"]
        self.title: str = plain["title"]
        self.options: dict[str, str] = {option["id"]: option["chosen"] for option in plain["options"]}
        self._by_id: dict[str, Entry] = {entry["id"]: entry for entry in plain["entries"]}
        self._by_name: dict[str, dict[str, Entry]] = {}
        self._by_kind: dict[str, list[Entry]] = {}
        self._formulas: dict[str, list[tuple[str, Formula]]] = {}
        self.prepared: dict[str, Any] = {}
        """What the engine has made from this game's declarations, so as to make it once."""
        self.rules: Entry = self._by_id.get("rules", {})
        for name, choice in sorted((options or {}).items()):
            self._choose(name, choice)

    def find(self, name: str | None, kind: str | Sequence[str] | None = None) -> Entry | None:
        """The entry with this id, name or alias, if it is of this kind or one of these kinds."""
        if not name:
            return None
        kinds = _kinds(kind) if kind else [""]
        entry = self._by_id.get(name)
        if entry and (not kind or entry["kind"] in kinds):
            return entry
        folded = fold(name)
        for each in kinds:
            if folded in self._names(each):
                return self._names(each)[folded]
        return None

    def entry(self, name: str, kind: str | Sequence[str] | None = None) -> Entry:
        """Like `find`, but a name that is not there is an error."""
        entry = self.find(name, kind)
        if entry is None:
            kinds = _kinds(kind) if kind else []
            known = [each["name"] for each in self.plain["entries"] if not kinds or each["kind"] in kinds]
            raise InputError(f'{self.title} has no {either(kinds) or "entry"} called "{name}".' + hint(name, known))
        return entry

    def find_all(self, names: Sequence[str], kind: str | Sequence[str] | None = None) -> list[Entry]:
        """Those of these entries that the game still has."""
        found = [self.find(name, kind) for name in names]
        return [entry for entry in found if entry]

    def of_kind(self, kind: str) -> list[Entry]:
        if kind not in self._by_kind:
            self._by_kind[kind] = [entry for entry in self.plain["entries"] if entry["kind"] == kind]
        return list(self._by_kind[kind])

    def kind(self, name: str) -> dict[str, Any]:
        """The declaration of a kind of entry."""
        kinds: list[dict[str, Any]] = self.plain["kinds"]
        for kind in kinds:
            if kind["id"] == name:
                return kind
        raise InputError(f'{self.title} has no kind of entry called "{name}".')

    def option(self, name: str) -> str:
        """The table's choice for an option."""
        if name not in self.options:
            known = either(sorted(self.options), "and") or "none"
            raise InputError(f'{self.title} has no table option "{name}". It has {known}.')
        return self.options[name]

    def with_options(self, options: Mapping[str, str]) -> GameData:
        chosen = dict(self.options)
        chosen.update(options)
        return GameData(self.plain, chosen)

    def derive(self, kind: str, values: Mapping[str, Any]) -> dict[str, Any]:
        """The values, with the results of the kind's formulas added."""
        from dicewright.formulas.formula import Formula, derive, map_keys_in

        if kind not in self._formulas:
            fields = self.kind(kind)["fields"]
            names = [field["name"] for field in fields]
            derived = [field for field in fields if field.get("formula")]
            names += [key for field in derived for key in map_keys_in(field["formula"], names)]
            self._formulas[kind] = [(field["name"], Formula(field["formula"], names)) for field in derived]
        return derive(self._formulas[kind], values, self.look_up)

    def look_up(self, table: str, number: int) -> Any:
        """What a table of ranges gives for a number: an integer if the row holds one, or else its text."""
        entry = self.entry(table, "table")
        try:
            return row_value(entry["rows"], number)
        except InputError:
            raise InputError(f"The table {entry['name']} has no row for {number}.") from None

    def _choose(self, name: str, choice: str) -> None:
        self.option(name)
        option = next(option for option in self.plain["options"] if option["id"] == name)
        choices = [each["id"] for each in option["choices"]]
        if choice not in choices:
            raise InputError(f'The table option {name} can be {either(choices)}, not "{choice}".')
        self.options[name] = choice

    def _names(self, kind: str) -> dict[str, Entry]:
        """One kind's entries, or with "" all of them, by folded name. A whole game's index is slow on a phone."""
        if kind not in self._by_name:
            entries = self.of_kind(kind) if kind else self.plain["entries"]
            names = {fold(entry["id"]): entry for entry in entries}
            names.update({fold(name): entry for entry in entries for name in [entry["name"]] + list(entry["aliases"])})
            self._by_name[kind] = names
        return self._by_name[kind]


def _kinds(kind: str | Sequence[str]) -> Sequence[str]:
    return [kind] if isinstance(kind, str) else kind
