"""Checks drafts against their kinds, and makes entries of them."""

import dataclasses
from collections.abc import Iterable, Iterator, Mapping
from functools import cache, lru_cache, partial
from typing import Any

from pydantic import TypeAdapter

from dicewright.data.gamedata import row_value
from dicewright.errors import DiceError
from dicewright.spelling import fold
from rulewright.problems import Problem, suggestion
from rulewright.source.data.drafts import Draft
from rulewright.source.data.models import common_type, fields_type
from rulewright.source.data.names import Names
from rulewright.source.kinds.declarations import COMMON_FIELDS, Kind
from rulewright.source.kinds.derived import Formulas
from rulewright.source.library import Entry
from rulewright.source.reading.validation import validate
from rulewright.source.reading.yamlfile import Block, places_in
from rulewright.source.tables.plain_rows import plain_table
from rulewright.source.tables.standard_form import in_standard_form

# Making a type is slow, and most edits in `serve` leave the kinds as they were.
REMEMBERED_KINDS = 256


class EntryMaker:
    """Makes one game's entries. A draft with mistakes gives problems and an entry that holds only its names."""

    def __init__(self, game: str, kinds: Mapping[str, Kind], problems: list[Problem], incomplete: bool) -> None:
        self.game = game
        self.kinds = kinds
        self.problems = problems
        self.incomplete = incomplete
        self.formulas = {name: Formulas(kind.fields) for name, kind in kinds.items()}
        self.adapter = cache(lambda kind: _fields_adapter(_KindByValue(kind, repr(kinds[kind]), kinds[kind])))

    def make(self, drafts: Mapping[str, Draft], removed: Mapping[str, Draft]) -> dict[str, Entry]:
        names = Names(drafts, removed, self.problems, self.incomplete)
        drafts, miswritten = in_standard_form(drafts, self.problems)
        valid = {name: None if name in miswritten else self._validated(draft, names) for name, draft in drafts.items()}
        tables = {name: values for name, values in valid.items() if drafts[name].kind == "table"}

        def look_up(table: str, number: int) -> Any:
            if table not in tables and not self.incomplete:
                raise DiceError(f'There is no table called "{table}".{suggestion(table, tables)}')
            values = tables.get(table)
            return row_value(plain_table(table, values, str)["rows"], number) if values else None

        entries = {}
        for draft in drafts.values():
            values = valid[draft.id]
            fields = dict.fromkeys(self.kinds[draft.kind].fields)
            try:
                for key in self.formulas[draft.kind].entry_keys:
                    if key not in drafts and key not in removed and not self.incomplete:
                        raise DiceError(f'A formula reads "{key}", which is no entry\'s id.{suggestion(key, drafts)}')
                fields = self.formulas[draft.kind].complete(values, look_up) if values else fields
            except DiceError as error:
                self.problems.append(Problem(draft.place, f"{draft.id}: A derived value fails. {error}"))
                values = None
            entries[draft.id] = self._entry(draft, values, fields)
        return entries

    def _validated(self, draft: Draft, names: Names) -> dict[str, Any] | None:
        kind = self.kinds[draft.kind]
        common = Block()
        own = Block()
        if kind.hidden:
            common.put("name", draft.id, draft.place)
        for name, place in draft.block.places.items():
            if name in kind.fields and kind.fields[name].formula:
                message = f"{draft.id}.{name}: This is derived, as {kind.fields[name].formula}. Remove the line."
                self.problems.append(Problem(place, message))
            else:
                (own if name in kind.fields else common).put(name, draft.block[name], place)
        check = partial(
            validate,
            place=draft.place,
            problems=self.problems,
            known_keys=lambda path: _known_keys(kind, path),
            prefix=(draft.id,),
            context=names,
        )
        shared = check(_common_adapter(), common)
        fields = check(self.adapter(draft.kind), own) if kind.fields else {}
        if shared is None or fields is None:
            return None
        self.problems += _unclear_secrets(draft, shared.get("tags", ()))
        for name in shared.get("house", ()):
            if name not in kind.fields:
                message = f'{draft.id}.house: There is no field "{name}".{suggestion(name, kind.fields)}'
                self.problems.append(Problem(common.places["house"], message))
        return shared | fields

    def _entry(self, draft: Draft, valid: dict[str, Any] | None, fields: dict[str, Any]) -> Entry:
        names = [name for name, _ in draft.names()] or [draft.id]
        values: dict[str, Any] = {"name": names[0], "aliases": names[1:]} if valid is None else valid
        aliases = [*values.get("aliases", ()), *filter(None, [values.get("abbreviation")])]
        return Entry(
            game=self.game,
            kind=draft.kind,
            id=draft.id,
            name=values.get("name", draft.id),
            aliases=tuple(dict.fromkeys(aliases)),
            summary=values.get("summary", ""),
            text=values.get("text", ""),
            source="homebrew" if draft.homebrew else values.get("source", "original"),
            house=tuple(values.get("house", ())),
            packs=draft.packs,
            gm=values.get("gm", False),
            tags=tuple(values.get("tags", ())),
            fields=fields,
            places={(): draft.place, **dict(places_in(draft.block))},
            broken=valid is None,
            address_id=draft.address_id,
            # A kind may have a field of its own by this name.
            picture="" if "picture" in fields else values.get("picture", ""),
        )


def _unclear_secrets(draft: Draft, tags: Iterable[str]) -> Iterator[Problem]:
    """What looks like an attempt to keep an entry from the players, and would not."""
    if "gm" in draft.block:
        if draft.block["gm"] is None:
            yield Problem(draft.block.places["gm"], f"{draft.id}.gm: Say true or false.")
    elif tag := next((tag for tag in tags if fold(tag) in ("gm", "gm only")), None):
        message = f'{draft.id}.tags: The tag "{tag}" hides nothing. Add "gm: true", or "gm: false" to show it.'
        yield Problem(draft.block.places["tags"], message)


@dataclasses.dataclass(frozen=True)
class _KindByValue:
    """A kind cannot be hashed, so its `text` stands for it."""

    id: str
    text: str
    kind: Kind = dataclasses.field(compare=False)


@lru_cache(maxsize=REMEMBERED_KINDS)
def _fields_adapter(key: _KindByValue) -> TypeAdapter[dict[str, Any]]:
    return TypeAdapter(fields_type(key.id, key.kind))


@cache
def _common_adapter() -> TypeAdapter[dict[str, Any]]:
    return TypeAdapter(common_type())


def _known_keys(kind: Kind, path: tuple[str, ...]) -> Iterable[str]:
    if not path:
        return [*COMMON_FIELDS[COMMON_FIELDS.index("name") :], "picture", *kind.fields]
    field = kind.fields[path[0]]
    for step in path[1:]:
        field = field.of or field.fields[step]
    return field.fields
