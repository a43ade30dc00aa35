"""Saved characters and fights: plain JSON with a version, checked field by field against a declared shape."""

from __future__ import annotations

import json

from dicewright.errors import DiceError, either
from dicewright.language import _

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Mapping, Sequence
    from typing import Any

    from dicewright.data.gamedata import GameData

    Saved = dict[str, Any]
    Shape = Callable[[Any, str], Any]
    """Given a value and its place in the file, returns a checked copy."""

VERSION = 1
LONGEST_SAVE = 1_000_000
LONGEST_NAME = 80
NOT_JSON = "This save is damaged: its JSON is malformed or cut short."


class SaveError(DiceError):
    """A save that is damaged, newer than this engine, or of something else."""


def _damaged(place: str, expected: str) -> SaveError:
    return SaveError(_("This save is damaged: {place} should be {expected}.").format(place=place, expected=expected))


def is_printable(words: str) -> bool:
    """Whether text is free of control characters and of half characters, which could not be written out again."""
    try:
        encoded = words.replace("\n", " ").encode()
    except UnicodeError:
        return False
    # MicroPython goes through bytes far sooner than through letters, but encodes half characters too, from 0xED.
    if not encoded or (min(encoded) >= 32 and b"\xed" not in encoded):
        return True
    return not any((letter < " " and letter not in "\n\r\t") or 0xD800 <= ord(letter) <= 0xDFFF for letter in words)


def whole(low: int, high: int) -> Shape:
    def check(value: Any, place: str) -> Any:
        if type(value) is not int or not low <= value <= high:
            raise _damaged(place, _("a whole number from {low} to {high}").format(low=low, high=high))
        return value

    return check


def text(longest: int = LONGEST_NAME) -> Shape:
    def check(value: Any, place: str) -> Any:
        if type(value) is not str or len(value) > longest:
            raise _damaged(place, _("text of up to {longest} characters").format(longest=longest))
        if not is_printable(value):
            raise _damaged(place, _("text without control characters"))
        return value

    return check


def flag(value: Any, place: str) -> Any:
    if type(value) is not bool:
        raise _damaged(place, _("true or false"))
    return value


def one_of(*choices: str) -> Shape:
    def check(value: Any, place: str) -> Any:
        if type(value) is not str or value not in choices:
            raise _damaged(place, either(choices))
        return value

    return check


def maybe(shape: Shape) -> Shape:
    return lambda value, place: None if value is None else shape(value, place)


def list_of(shape: Shape, most: int) -> Shape:
    def check(value: Any, place: str) -> Any:
        if type(value) is not list or len(value) > most:
            raise _damaged(place, _("a list of up to {most} items").format(most=most))
        return [shape(item, f"{place}.{index}") for index, item in enumerate(value)]

    return check


def map_of(shape: Shape, most: int) -> Shape:
    """Values by id."""
    key_shape = text()

    def check(value: Any, place: str) -> Any:
        if type(value) is not dict or len(value) > most:
            raise _damaged(place, _("a table of up to {most} items").format(most=most))
        keys = sorted([key_shape(key, "each name in " + place) for key in value])
        return {key: shape(value[key], f"{place}.{key}") for key in keys}

    return check


def filled_in(saved: Any, added: Mapping[str, Any]) -> Any:
    """A record of a save, with the fields that older saves lack. Anything else is left for its shape to refuse."""
    if not isinstance(saved, dict):
        return saved
    filled = dict(added)
    filled.update(saved)
    return filled


def record(fields: Mapping[str, Shape], added: Mapping[str, Any] | None = None) -> Shape:
    """Exactly these fields. Those in `added` may be missing, and then take the value given there."""
    names = sorted(fields)

    def check(value: Any, place: str) -> Any:
        if type(value) is not dict:
            raise _damaged(place, _("a table of fields"))
        if added:
            value = filled_in(value, added)
        for name in names:
            if name not in value:
                raise SaveError(_("This save is damaged: {place}.{name} is missing.").format(place=place, name=name))
        if len(value) > len(names):
            stray = min([str(name) for name in value if name not in fields])
            raise SaveError(
                _("This save is damaged: {place} has an unknown field {name}.").format(
                    place=place, name=json.dumps(stray[:40])
                )
            )
        return {name: fields[name](value[name], f"{place}.{name}") for name in names}

    return check


def scalar(value: Any, place: str) -> Any:
    if type(value) in (dict, list):
        raise _damaged(place, _("a single value"))
    return value


def unchecked(value: Any, place: str) -> Any:
    """For a part whose shape depends on the rest, and is checked later."""
    return value


def copied(value: Any) -> Any:
    """A deep copy of plain data."""
    if type(value) is dict:
        return {key: copied(item) for key, item in value.items()}
    return [copied(item) for item in value] if type(value) is list else value


def sealed(game: GameData, what: str, content: Any) -> Saved:
    """A save of a "character" or a "fight"."""
    return {"format": "rulewright-" + what, "version": VERSION, "game": game.id, what: content}


def check_version(data: Saved) -> None:
    version = whole(1, 1_000_000)(data.get("version"), "version")
    if version > VERSION:
        raise SaveError(
            _("This save is of version {version}, and this Rulewright reads up to {known}. Update it.").format(
                version=version, known=VERSION
            )
        )


def parsed(saved: str | Saved, formats: Sequence[str] = ("character", "fight")) -> Saved:
    """A save as data, with its format and version checked. Its "game" says which game can open it."""
    data = _from_json(saved) if isinstance(saved, str) else saved
    if type(data) is not dict or data.get("format") not in ["rulewright-" + what for what in formats]:
        raise SaveError(_("This is not a saved {names}.").format(names=either(formats)))
    check_version(data)
    text()(data.get("game"), "game")
    return data


def opened(game: GameData, what: str, saved: str | Saved, shape: Shape) -> Any:
    """The checked content of a save."""
    data = parsed(saved, [what])
    if data["game"] != game.id:
        raise SaveError(
            _('This {what} belongs to the game "{game}", not to {game2}.').format(
                what=what, game=data["game"], game2=game.title
            )
        )
    record({"format": unchecked, "version": unchecked, "game": unchecked, what: unchecked})(data, "save")
    return shape(data[what], what)


def _from_json(source: str) -> Any:
    if len(source) > LONGEST_SAVE:
        raise SaveError(
            _("This file is too large to be a save: the limit is {most} characters.").format(most=f"{LONGEST_SAVE:,}")
        )
    try:
        return json.loads(source[1:] if source.startswith("\ufeff") else source)
    except (ValueError, RuntimeError):
        raise SaveError(NOT_JSON) from None
