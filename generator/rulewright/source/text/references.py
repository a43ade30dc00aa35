"""What stands between `[[` and `]]`: a link, a quoted value, dice or the House mark. None of it runs code."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache, lru_cache
from typing import TYPE_CHECKING, Any

from dicewright.dice.notation import parse
from dicewright.errors import DiceError
from dicewright.spelling import fold
from dicewright.tables.rows import link_text
from rulewright.cache import REMEMBERED_TEXTS
from rulewright.problems import suggestion
from rulewright.source.kinds.declarations import Field
from rulewright.source.library import Entry, Game, once_per_game
from rulewright.source.tables.links import for_engine, is_roll_table, particular_roll
from rulewright.source.text.errors import TextError
from rulewright.source.text.passages import passages
from rulewright.source.text.values import PROSE, in_words, leaves

if TYPE_CHECKING:
    from markdown_it import MarkdownIt

# Sides may follow a quoted count, as in `[[m250.damage]]d6`.
REFERENCE = re.compile(r"\[\[(?P<inside>[^\[\]]{1,300})\]\](?P<sides>d\d+\b)?")
LOOKS_LIKE_DICE = re.compile(r"([^a-z]|\dx|max|min)*d[\d%f{]", re.IGNORECASE)
INLINE_MARKUP = re.compile(r"[*_`~\\&]|\]\(")
WEB_LINK = re.compile(r"\[([^\[\]]*)\]\((?:https?://|mailto:)[^()\s\ufdd0]*\)")
# No text has this character, and Markdown takes it for a letter. It stands for a reference while markup is read.
STAND_IN = "\ufdd0"
MAX_QUOTE = 2_000
MAX_REFERENCES = 1_000


@dataclass(frozen=True)
class Link:
    """`rolls` is a particular way to roll on the entry, if it is a table: "2x loot"."""

    entry: Entry
    text: str
    rolls: str = ""


@dataclass(frozen=True)
class Quote:
    """A field's value. If it is `prose`, its text is Markdown with references of its own."""

    entry: Entry | None
    text: str
    prose: bool = False


@dataclass(frozen=True)
class Dice:
    expression: str
    text: str
    entry: Entry | None = None


@dataclass(frozen=True)
class HouseMark:
    text: str = "(House)"
    entry: None = None


Reference = Link | Quote | Dice | HouseMark


def resolve(match: re.Match[str], game: Game) -> Reference:
    """The meaning of a match of REFERENCE. What homebrew took away is still read from the standard game."""
    try:
        return _resolve(game, " ".join(match["inside"].split()), match["sides"] or "")
    except TextError:
        if game.standard is None:
            raise
        try:
            return resolve(match, game.standard)
        except TextError:
            pass
        raise


@once_per_game
def _resolve(game: Game, inside: str, sides: str) -> Reference:
    target, _, label = (part.strip() for part in inside.replace("\\|", "|").partition("|"))
    if inside == "house":
        return HouseMark()
    if entry := game.find(target):
        if game.kinds[entry.kind].hidden:
            raise TextError(f'"{target}" is not printed anywhere. Quote one of its fields, as [[{target}.FIELD]].')
        if target not in game.entries and fold(target) not in game.by_name:
            target = target.partition(":")[2].strip()
        is_name = target in (entry.name.lower(), *entry.aliases)
        return Link(entry, (label or (entry.name if target == entry.id and not is_name else target)) + sides)
    if particular := particular_roll(target, game):
        table, link = particular
        return Link(table, label or link_text(table.name, link), for_engine(link))
    name, _, path = target.partition(".")
    if path and (entry := game.find(name)):
        return Quote(entry, "") if entry.broken else _quote(entry, path.split("."), sides, game)
    if name in game.kinds and (field := game.kinds[name].fields.get(path)) and field.formula:
        return Quote(None, field.formula.replace("*", "×").replace("-", "−"))
    if LOOKS_LIKE_DICE.match(target):
        return _dice(target + sides, label, None)
    if game.incomplete:
        return Quote(None, target)
    raise TextError(game.not_found(name if path else target))


def _dice(expression: str, label: str, entry: Entry | None) -> Dice:
    try:
        parse(expression)
    except DiceError as error:
        raise TextError(f"[[{expression}]]: {error}") from None
    return Dice(expression, label or expression, entry)


def _quote(entry: Entry, path: list[str], sides: str, game: Game) -> Reference:
    field = _as_record(game, entry.kind)
    value: Any = {"name": entry.name, "summary": entry.summary or None, "text": entry.text or None, **entry.fields}
    for step in path:
        members = _members(field, value)
        key = step if step in members else next((key for key in members if fold(key) == fold(step)), None)
        if key is None or members[key][1] is None:
            hint = suggestion(step, members) if key is None else ""
            raise TextError(f'{entry.name} has no "{".".join(path)}".{hint}')
        field, value = members[key]
    if field.type != "prose" and any(leaf.type == "prose" for _, leaf, _ in leaves(field, value, ())):
        raise TextError(f'"{".".join(path)}" holds several texts. Quote one of them, or link to the entry.')
    text = in_words(field, value, game, unit=False)
    if len(text) > MAX_QUOTE:
        raise TextError(f"This is over the limit of {MAX_QUOTE:,} characters for a quotation. Link to the entry.")
    if sides or field.type == "dice":
        return _dice(text + sides, "", entry)
    return Quote(entry, text, prose=field.type == "prose")


@once_per_game
def _as_record(game: Game, kind: str) -> Field:
    common = {"name": Field(type="text"), "summary": PROSE, "text": PROSE}
    return Field.model_construct(type="record", fields=common | game.kinds[kind].fields)


def _members(field: Field, value: Any) -> dict[str, tuple[Field, Any]]:
    if field.type == "record":
        return {name: (member, value.get(name)) for name, member in field.fields.items()}
    if field.of is None:
        return {}
    return {str(key): (field.of, item) for key, item in (value.items() if field.type == "map" else enumerate(value))}


def references_in(text: str, game: Game) -> Iterator[Reference]:
    """The references in the variant of a text that this table reads, outside its GM-only passages."""
    return (resolve(match, game) for match in REFERENCE.finditer(public_text(text, game)))


def public_text(text: str, game: Game) -> str:
    return "".join(passage.text for passage in passages(text, game) if passage.chosen and not passage.gm)


def plain_text(text: str, game: Game, *, keep_rolls: bool = False) -> str:
    """Prose on one line, without markup. `keep_rolls` keeps `[[dice]]` and `[[table]]` for the engine to roll."""
    return _plain_text(game, text, keep_rolls) if text else ""


@once_per_game
def _plain_text(game: Game, text: str, keep_rolls: bool) -> str:
    text = public_text(text, game).replace(STAND_IN, "")
    values = iter([_plain(resolve(match, game), game, keep_rolls) for match in REFERENCE.finditer(text)])
    words = re.sub(STAND_IN, lambda _: next(values), _without_markup(REFERENCE.sub(STAND_IN, text)))
    return re.sub(r" [ \n]+|\n[ \n]*", " ", words).strip()


def _plain(reference: Reference, game: Game, keep_rolls: bool) -> str:
    match reference:
        case Dice(expression) if keep_rolls:
            return f"[[{expression}]]"
        case Link(entry) if keep_rolls and entry.id in game.entries and is_roll_table(entry):
            return f"[[{reference.rolls or entry.id}]]"
        case Quote(prose=True):
            return plain_text(reference.text, game)
    return reference.text.replace("[[", "[ [") if keep_rolls else reference.text


@lru_cache(maxsize=REMEMBERED_TEXTS)
def _without_markup(text: str) -> str:
    if not INLINE_MARKUP.search(text):
        return text
    words = _inline_parser().parseInline(WEB_LINK.sub(r"\1", text))[0].children or ()
    # Brackets that were escaped must not pass for a roll.
    return "".join(word.content for word in words).replace("[[", "[ [")


@cache
def _inline_parser() -> "MarkdownIt":
    # Imported late, since a roll in the terminal should not wait for it.
    from markdown_it import MarkdownIt

    return MarkdownIt("zero").enable(["escape", "backticks", "emphasis", "strikethrough", "entity"])
