"""Caches work on a game under whatever the work read of it, so that no list of inputs has to be kept by hand."""

import json
from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import Any
from weakref import WeakKeyDictionary

from dicewright.data.gamedata import Entry, GameData
from rulewright.cache import Files, cached, revision

Read = tuple[Any, ...]
"""A question about a game: one of its methods with the arguments, or a mapping with its keys. None is all keys."""
MOST_KEPT = 2000

# The hash of what each read gives in a game. Most of its forecasts read the same things.
_revisions: WeakKeyDictionary[GameData, dict[str, str]] = WeakKeyDictionary()


class _RecordedDict(dict[str, Any]):
    """Notes each key that is looked up. Any other way of reading it counts as reading all of it."""

    __slots__ = ("keys_read",)

    def __init__(self, content: Mapping[str, Any]) -> None:
        super().__init__(content)
        self.keys_read: set[str | None] = set()

    def __getitem__(self, key: str) -> Any:
        self.keys_read.add(key)
        return dict.__getitem__(self, key)

    def get(self, key: str, default: Any = None) -> Any:
        self.keys_read.add(key)
        return dict.get(self, key, default)

    def __contains__(self, key: Any) -> bool:
        self.keys_read.add(key)
        return dict.__contains__(self, key)

    def __eq__(self, other: object) -> bool:
        if isinstance(other, _RecordedDict) and "id" in self and "id" in other:
            return bool(self["id"] == other["id"])
        self.keys_read.add(None)
        return dict.__eq__(self, other)

    def __ne__(self, other: object) -> bool:
        return not self == other


def _reading_all(name: str) -> Callable[..., Any]:
    def method(self: _RecordedDict, *arguments: object) -> Any:
        self.keys_read.add(None)
        return getattr(dict, name)(self, *arguments)

    return method


for _name in set(vars(dict)) - set(vars(_RecordedDict)) - set(vars(object)) - {"__len__", "__class_getitem__"}:
    setattr(_RecordedDict, _name, _reading_all(_name))


class RecordedGame(GameData):
    """The same game, which notes all that is read of it."""

    def __init__(self, game: GameData) -> None:
        self._game = game
        self._entries = {entry["id"]: _RecordedDict(entry) for entry in game.plain["entries"]}
        self._searches: set[Read] = set()
        super().__init__(game.plain | {"entries": list(self._entries.values())}, game.options)
        for entry in self._entries.values():
            entry.keys_read.clear()
        self._mappings = {"plain": _RecordedDict(game.plain), "options": _RecordedDict(game.options)}
        self.plain = self._mappings["plain"]
        self.options = self._mappings["options"]

    def find(self, name: str | None, kind: str | Sequence[str] | None = None) -> Entry | None:
        self._searches.add(("find", name, kind if kind is None or isinstance(kind, str) else tuple(kind)))
        found = self._game.find(name, kind)
        return None if found is None else self._entries[found["id"]]

    def of_kind(self, kind: str) -> list[Entry]:
        self._searches.add(("of_kind", kind))
        return [self._entries[entry["id"]] for entry in self._game.of_kind(kind)]

    def reads(self) -> Iterator[Read]:
        yield from self._searches
        for name, mapping in self._mappings.items():
            yield from ((name, [key]) for key in mapping.keys_read)
        for name, entry in self._entries.items():
            if entry.keys_read:
                yield "entry", name, sorted(entry.keys_read, key=repr)


def _answer(game: GameData, read: Read) -> object:
    what, *arguments = read
    if what == "find":
        return (game.find(*arguments) or {}).get("id")
    if what == "of_kind":
        return [entry["id"] for entry in game.of_kind(*arguments)]
    mapping = (game.find(arguments[0]) or {}) if what == "entry" else getattr(game, what)
    keys = arguments[-1]
    return mapping if None in keys else [[key in mapping, mapping.get(key)] for key in keys]


def _digest(game: GameData, reads: Sequence[Read]) -> bytes:
    known = _revisions.setdefault(game, {})
    revisions = []
    for read in reads:
        key = repr(read)
        if key not in known:
            known[key] = revision(json.dumps(_answer(game, read)).encode())
        revisions.append(known[key])
    return revision("".join(revisions).encode()).encode()


def remembered(
    name: str,
    question: object,
    game: GameData,
    work: Callable[[GameData], Any],
    before_work: Callable[[], None] | None = None,
) -> Any:
    """The JSON-ready answer of `work`, which is only run again when something that it read has changed."""

    def make() -> Files:
        if before_work:
            before_work()
        recorded = RecordedGame(game)
        answer = work(recorded)
        reads = sorted(recorded.reads(), key=repr)
        return {
            "answer": json.dumps(answer).encode(),
            "reads": json.dumps(reads).encode(),
            "seen": _digest(game, reads),
        }

    # Other data may lead the rules to read other things, so each miss is a step in a chain of keys.
    inputs = [json.dumps([game.id, question]).encode()]
    while True:
        stored = cached(name, inputs, make, kept=MOST_KEPT)
        now = _digest(game, json.loads(stored["reads"]))
        if now == stored["seen"]:
            return json.loads(stored["answer"])
        inputs.append(now)
