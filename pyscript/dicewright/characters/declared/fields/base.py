"""What every type of field has."""

from __future__ import annotations

from dicewright.characters import saves

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Mapping, Sequence
    from typing import Any

    from dicewright.characters.declared.plain import PlainAdvance, PlainStart
    from dicewright.characters.declared.play.actor import DeclaredActor
    from dicewright.characters.saves import Shape
    from dicewright.data.gamedata import Entry, GameData
    from dicewright.formulas.evaluation import Tree


def name_in_formulas(id: str) -> str:
    return id.replace("-", "_").replace(" ", "_")


class Item:
    """One thing that a field holds: an entry, a record of a stat block, or something that a player typed.

    `values` is None if the game no longer has the entry.
    """

    count = 1
    stowed = False
    uses: int | None = None
    uses_left = 0

    def __init__(self, field: Field, key: str, values: Mapping[str, Any] | None) -> None:
        self.field = field
        self.key = key
        self.values = values
        self.name = str(values.get("name") or key) if values else key
        self.entry: str | None = values.get("id") if values else None

    @property
    def id(self) -> str:
        """What names it among the items of all fields."""
        return f"{self.field.name}:{self.key}"

    def get(self, name: str) -> Any:
        return None if self.values is None else self.values.get(name)

    def read(self, owner: DeclaredActor, part: str) -> Any:
        """What a formula gets. A pointer gives the owner's number that it names, or with ".id" that name itself."""
        name, wants_name, __ = part.partition(".")
        value: Any = self.get(name) or 0
        if wants_name or not value or name not in self.field.pointers:
            return value
        levels = self.field.pointers[name]
        return owner[f"{levels}.{name_in_formulas(value)}" if levels else value]


class Field:
    """A field of any type that only a rules package reads. Its attributes are those of its compiled declaration."""

    name = ""
    label = ""
    type = ""
    section = ""
    """The id of the section that shows it, which is titled `group`."""
    group = ""
    step: Sequence[str] | None = None
    """The id and title of its section in the builder, if that is another. It is empty for none."""
    lines: int | None = None
    show = ""
    """The package's method that puts it on the sheet."""
    columns: Sequence[tuple[str, Tree]] = ()
    unit = ""
    signed = False
    internal = False
    optional = False
    stored: list[Any] | None = None
    """A description of its shape in a save, or None if it is derived."""
    blank: Any = None
    was: Sequence[str] = ()
    """Its earlier names."""
    has_default = False
    start: PlainStart | None = None
    rolled: Sequence[int] | None = None
    """The least, the usual and the most that its starting dice give."""
    strict = False
    """Whether the builder stops at the range of a new character."""
    lowest: Tree | None = None
    """Where else the builder stops on the way down."""
    low = 0
    high = 0
    rolls: Sequence[dict[str, Any]] = ()
    advance: PlainAdvance | None = None
    kinds: Sequence[str] = ()
    grants: Sequence[Sequence[str]] = ()
    """Pairs of a field of the character, and the field of a held entry that adds to it."""
    pointers: Mapping[str, str] = {}
    """The fields of its items that name a number of their owner, each with the map that holds that number, if any."""
    shown: Sequence[Sequence[Any]] = ()
    """The name, label and unit of each value that an item's row shows, whether it is signed, and its usual value."""

    def __init__(self, compiled: Mapping[str, Any]) -> None:
        for name, value in compiled.items():
            setattr(self, name, value)

    def place(self, in_builder: bool) -> Sequence[str]:
        """The id and title of its section."""
        return self.step if in_builder and self.step is not None else (self.section, self.group)

    def shape(self) -> Shape:
        assert self.stored
        return _shape(self.stored)

    def from_entry(self, game: GameData, entry: Entry) -> Any:
        """Its stored value for a ready-made character or a creature."""
        given = entry.get(self.name)
        return saves.copied(self.blank if given is None else self.converted(given))

    def converted(self, value: Any) -> Any:
        """A value of a related type in this one's form, as when an author has changed the type."""
        return value

    def read(self, actor: DeclaredActor, part: str) -> Any:
        """What a formula gets for its name, or for its name, a dot and `part`."""
        return actor.state[self.name]

    def items(self, actor: DeclaredActor) -> list[Item]:
        return []

    def without(self, value: Any, key: str) -> Any:
        """Its stored value with one item taken out."""
        return value

    def in_words(self, number: Any) -> str:
        text = f"{number:+d}" if self.signed and type(number) is int else str(number)
        return f"{text} {self.unit}" if self.unit else text


def _shape(described: Sequence[Any]) -> Shape:
    what = described[0]
    if what == "whole":
        return saves.whole(described[1], described[2])
    if what == "text":
        return saves.text(described[1])
    if what == "one_of":
        return saves.one_of(*described[1])
    if what == "maybe":
        return saves.maybe(_shape(described[1]))
    if what == "list":
        return saves.list_of(_shape(described[1]), described[2])
    if what == "map":
        return saves.map_of(_shape(described[1]), described[2])
    if what == "record":
        return saves.record({name: _shape(inner) for name, inner in described[1].items()})
    return saves.flag if what == "flag" else saves.scalar
