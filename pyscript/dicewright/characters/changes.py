"""What a fight cost and earned, as plain data that is small enough for a link.

A change is `[path, before, after]`. It is applied as a difference, so a sheet edited meanwhile keeps its edits.
A sheet that has recorded the same fight takes it `as_totals` instead, so that nothing counts twice.
"""

from __future__ import annotations

from dicewright.characters import saves
from dicewright.dice.results import with_minus
from dicewright.language import _

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Mapping, Sequence
    from typing import Any

    from dicewright.characters.sheet import Section

    Changes = list[list[Any]]

MOST_CHANGES = 200
DEEPEST = 4
_PATH = saves.list_of(saves.text(), DEEPEST)


def _damaged() -> saves.SaveError:
    return saves.SaveError(_("These changes are damaged, or are for another kind of sheet."))


def between(before: Mapping[str, Any], after: Mapping[str, Any], path: Sequence[str] = ()) -> Changes:
    """The changes that make one state of another. Of a list, they hold only the items that went and came."""
    changes: Changes = []
    for name in sorted(set(list(before) + list(after))):
        old = before.get(name)
        new = after.get(name)
        here = list(path) + [name]
        if old == new:
            continue
        if type(old) is dict and type(new) is dict:
            changes += between(old, new, here)
        elif type(old) is list and type(new) is list:
            went = _without(old, new)
            came = _without(new, old)
            if went or came:
                changes.append([here, went, came])
        else:
            changes.append([here, old, new])
    return changes


def checked(value: Any, place: str = "changes") -> Changes:
    """The shape of a list of changes, which may have come from a link."""
    if type(value) is not list or len(value) > MOST_CHANGES:
        raise _damaged()
    for change in value:
        if type(change) is not list or len(change) != 3 or not _PATH(change[0], place):
            raise _damaged()
    changes: Changes = saves.copied(value)
    return changes


def apply(state: dict[str, Any], changes: Changes, *, as_totals: bool = False) -> None:
    for path, old, new in changes:
        holder: Any = state
        for name in path[:-1]:
            holder = holder.get(name, {}) if type(holder) is dict else None
        if type(holder) is not dict or path[0] not in state:
            raise _damaged()
        name = path[-1]
        value = _changed(holder.get(name), old, new, as_totals)
        if len(path) > 1 and (value is None or (value == 0 and None in (old, new))):
            holder.pop(name, None)
        else:
            holder[name] = value


def _changed(now: Any, old: Any, new: Any, as_total: bool) -> Any:
    if all(each is None or type(each) is int for each in (now, old, new)):
        if as_total or now == old:
            return new
        moved = (now or 0) + (new or 0) - (old or 0)
        return moved if min(now or 0, old or 0, new or 0) < 0 else max(0, moved)
    if type(old) is list and type(new) is list and type(now) is list:
        kept = _without(now, old)
        return kept + saves.copied(_without(new, kept) if as_total else new)
    if now is not None and new is not None and type(now) is not type(new):
        raise _damaged()
    return saves.copied(new)


def _without(items: list[Any], others: list[Any]) -> list[Any]:
    left = list(items)
    for each in others:
        if each in left:
            left.remove(each)
    return left


def in_words(before: Sequence[Section], after: Sequence[Section]) -> list[str]:
    """How two sheets of one character differ, such as "Body: 9 → 5"."""
    # Someone who is down has no rolls to tap, so a row is left out if it is a roll on either sheet.
    rolls = _rolls(before) | _rolls(after)
    old = _facts(before, rolls)
    new = _facts(after, rolls)
    was = dict(old)
    lines = []
    for key, shown in new:
        if key not in was:
            lines.append(_("New: {name}").format(name=f"{key[1]} {shown}".strip()))
        elif was[key] != shown:
            lines.append(f"{key[1]}: {was[key] or '–'} → {shown or '–'}")
    still = dict(new)
    return lines + [_("Gone: {name}").format(name=key[1]) for key, __ in old if key not in still]


def _rolls(sheet: Sequence[Section]) -> set[tuple[str, str]]:
    """The rows that are only there to be rolled. One wound can change them all."""
    return {
        (section.id, row.label)
        for section in sheet
        for row in section.rows
        if not (row.track or row.own) and any(button.on_tap for button in row.buttons)
    }


def _facts(sheet: Sequence[Section], left_out: set[tuple[str, str]]) -> list[tuple[tuple[str, str], str]]:
    """Each row's value."""
    facts = []
    for section in sheet:
        for row in section.rows:
            if row.track:
                facts.append(((section.id, row.label), with_minus(row.track.current)))
            elif row.own or (section.id, row.label) not in left_out:
                facts.append(((section.id, row.label), ", ".join([cell for cell in row.cells[:1] if cell])))
    return facts
