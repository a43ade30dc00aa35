"""Collects entries from data files, before their fields are checked."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from unicodedata import normalize

from rulewright.problems import Place, Problem, nearest, suggestion
from rulewright.source.kinds.declarations import ID_PATTERN, Kind
from rulewright.source.reading.yamlfile import Block, Items


@dataclass(frozen=True)
class Draft:
    """An entry as it was typed. `packs` are the homebrew packs that added or changed it."""

    kind: str
    id: str
    block: Block
    place: Place
    packs: tuple[str, ...] = ()
    homebrew: bool = False

    def names(self) -> Iterator[tuple[str, Place]]:
        for key in ("name", "aliases", "abbreviation"):
            value = self.block.get(key)
            if isinstance(value, str):
                yield value, self.block.places[key]
            elif isinstance(value, Items):
                yield from ((name, place) for name, place in value.placed() if isinstance(name, str))


def drafts_in(
    file: Block, kinds: Mapping[str, Kind], problems: list[Problem], other_keys: tuple[str, ...] = ()
) -> Iterator[Draft]:
    for kind, entries in file.items():
        if kind in other_keys:
            continue
        if kind not in kinds:
            hint = suggestion(kind, [*kinds, *other_keys]) or f" The kinds are: {', '.join(kinds)}."
            problems.append(Problem(file.places[kind], f'There is no kind called "{kind}".{hint}'))
            # Reading on with the likely kind spares a false report wherever these entries are cited.
            if (likely := nearest(kind, kinds)) and isinstance(entries, Block):
                yield from _drafts_of_kind(likely, entries, problems)
        elif isinstance(entries, Block):
            yield from _drafts_of_kind(kind, entries, problems)
        elif entries is not None:
            message = f'{kind}: Give each entry an id, as "my-{kind}:", with its fields indented below that.'
            problems.append(Problem(file.places[kind], message))


def _drafts_of_kind(kind: str, entries: Block, problems: list[Problem]) -> Iterator[Draft]:
    for entry_id, block in entries.items():
        place = entries.places[entry_id]
        if not re.fullmatch(ID_PATTERN, entry_id):
            unaccented = normalize("NFKD", entry_id).encode("ascii", "ignore").decode()
            hint = "-".join(re.findall("[a-z0-9]+", unaccented.lower())) or f"my-{kind}"
            message = f'The id "{entry_id}" should be lowercase letters and digits, joined by hyphens, as "{hint}".'
            problems.append(Problem(place, message))
        elif isinstance(block, Block):
            yield Draft(kind, entry_id, block, place)
        else:
            problems.append(Problem(place, f'{entry_id}: An id is followed by indented fields, such as "name:".'))


def add_draft(drafts: dict[str, Draft], draft: Draft, problems: list[Problem], advice: str = "") -> None:
    first = drafts.setdefault(draft.id, draft)
    if first is not draft:
        problems.append(Problem(draft.place, f'The id "{draft.id}" is used twice: here and at {first.place}.{advice}'))
