"""Collects entries from data files, before their fields are checked."""

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from unicodedata import combining, normalize

from rulewright.problems import Place, Problem, nearest, suggestion
from rulewright.source.kinds.declarations import ID_PATTERN, Kind
from rulewright.source.reading.yamlfile import Block, Items

# Unicode does not split these into a plain letter and an accent.
PLAIN_LETTERS = str.maketrans({"œ": "oe", "æ": "ae", "ø": "o", "ł": "l", "đ": "d", "ð": "d", "þ": "th", "\u0131": "i"})


@dataclass(frozen=True)
class Draft:
    """An entry as it was typed. `packs` are the homebrew packs that added or changed it."""

    kind: str
    id: str
    block: Block
    place: Place
    packs: tuple[str, ...] = ()
    homebrew: bool = False
    id_is_from_name: bool = False
    address_id: str = ""
    """What ends its address, where that is not its id."""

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
        elif not entries:
            message = f"{kind}: No entries stand under this. Indent them below it, or remove the line."
            problems.append(Problem(file.places[kind], message, warning=True))
        elif isinstance(entries, Block):
            yield from _drafts_of_kind(kind, entries, problems)
        else:
            message = f'{kind}: Give each entry an id, as "my-{kind}:", with its fields indented below that.'
            problems.append(Problem(file.places[kind], message))


def _drafts_of_kind(kind: str, entries: Block, problems: list[Problem]) -> Iterator[Draft]:
    for entry_id, block in entries.items():
        place = entries.places[entry_id]
        if mistake := id_mistake(entry_id, kind):
            problems.append(Problem(place, mistake))
        elif isinstance(block, Block):
            yield Draft(kind, entry_id, block, place)
        else:
            problems.append(Problem(place, f'{entry_id}: An id is followed by indented fields, such as "name:".'))


def id_mistake(entry_id: str, kind: str) -> str | None:
    if re.fullmatch(ID_PATTERN, entry_id):
        return None
    hint = _ascii_words(entry_id) or f"my-{kind}"
    return f'The id "{entry_id}" should be lowercase letters and digits, joined by hyphens, as "{hint}".'


def id_from_name(name: str) -> str:
    """Letters that have no plain form in a to z are kept as Punycode, so that different names get different ids."""
    spelled = re.sub("['’]", "", name.casefold().translate(PLAIN_LETTERS)).replace("+", " plus ").replace("&", " and ")
    letters = "".join(letter for letter in normalize("NFKD", spelled) if not combining(letter))
    if all(letter.isascii() or not letter.isalnum() for letter in letters) and _ascii_words(letters):
        return _ascii_words(letters)
    return _ascii_words(normalize("NFC", spelled).encode("punycode").decode()) or "entry"


def _ascii_words(text: str) -> str:
    unaccented = "".join(letter for letter in normalize("NFKD", text) if not combining(letter))
    return "-".join(re.findall("[a-z0-9]+", unaccented.lower()))


def add_drafts(drafts: dict[str, Draft], added: Sequence[Draft], problems: list[Problem], advice: str = "") -> None:
    """An id that comes from a name starts with its kind, if an entry of another kind has that id too."""
    kinds_with_id: defaultdict[str, set[str]] = defaultdict(set)
    for draft in (*drafts.values(), *added):
        kinds_with_id[draft.address_id or draft.id].add(draft.kind)
    for draft in added:
        if draft.id_is_from_name and len(kinds_with_id[draft.id]) > 1:
            draft = replace(draft, id=f"{draft.kind.replace('_', '-')}-{draft.id}", address_id=draft.id)
        first = drafts.setdefault(draft.id, draft)
        if first is not draft:
            hint = ' Give one of them another name, or an "id".' if draft.id_is_from_name and not advice else advice
            problems.append(
                Problem(draft.place, f'The id "{draft.id}" is used twice: here and at {first.place}.{hint}')
            )
