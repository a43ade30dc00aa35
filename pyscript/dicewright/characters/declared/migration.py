"""Opens a character that was saved before its author added, renamed, removed or changed fields. Nothing is dropped."""

from __future__ import annotations

import json

from dicewright.characters import saves

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Mapping
    from typing import Any

    from dicewright.characters.declared.fields.base import Field
    from dicewright.characters.declared.layout import Layout

REVISION = "revision"
"""A save holds a hash of the fields that it was made with."""
SET_ASIDE = "set_aside"
"""The values that fit no field, each as its field's name and its JSON."""
SET_ASIDE_SHAPE = saves.list_of(saves.record({"field": saves.text(), "json": saves.text(saves.LONGEST_SAVE)}), 1000)


def migrated(layout: Layout, saved: Mapping[str, Any], untouched: tuple[str, ...]) -> dict[str, Any]:
    """The state for today's fields. What was set aside comes back if its field does, and is still blank."""
    state = layout.state_of({})
    aside = SET_ASIDE_SHAPE(saved.get(SET_ASIDE, []), SET_ASIDE)
    left = {name: value for name, value in saved.items() if name not in untouched + (REVISION, SET_ASIDE)}
    stored = [field for field in layout.fields if field.stored]
    blank = dict(state)
    for field in stored:
        earlier = [name for name in field.was if name in left and name not in state]
        names = [field.name] if field.name in left else []
        if earlier and (not names or left[field.name] == blank[field.name]):
            left.pop(field.name, None)
            names = earlier
        if names:
            _take(field, left, names[0], state, layout)
    for field in stored:
        for each in list(aside):
            if each["field"] in [field.name] + list(field.was) and state[field.name] == blank[field.name]:
                waiting = {each["field"]: _parsed(each["json"])}
                _take(field, waiting, each["field"], state, layout)
                if not waiting:
                    aside.remove(each)
    _rename_advances(layout, state)
    aside += [{"field": name, "json": json.dumps(left[name])} for name in sorted(left) if not _is_empty(left[name])]
    if aside:
        state[SET_ASIDE] = aside
    state.update({name: saved[name] for name in untouched if name in saved})
    state[REVISION] = layout.compiled["revision"]
    return state


def _take(field: Field, left: dict[str, Any], name: str, state: dict[str, Any], layout: Layout) -> None:
    """Move a value to its field if it fits. Of levels, those that fit are taken and the rest are left."""
    shape = layout.shape()[field.name]
    value = field.converted(left[name])
    if _fits(shape, value):
        state[field.name] = value
        del left[name]
    elif type(value) is int and field.type == "int":
        state[field.name] = max(field.low, min(field.high, value))
    elif type(value) is dict and field.type == "levels":
        state[field.name] = {key: each for key, each in value.items() if _fits(shape, {key: each})}
        left[name] = {key: each for key, each in value.items() if key not in state[field.name]}


def _fits(shape: saves.Shape, value: Any) -> bool:
    try:
        shape(value, "")
    except saves.SaveError:
        return False
    return True


def _parsed(text: str) -> Any:
    try:
        return json.loads(text)
    except ValueError:
        return text


def _is_empty(value: Any) -> bool:
    return value is None or value in ("", [], {})


def _rename_advances(layout: Layout, state: dict[str, Any]) -> None:
    names = {old: field.name for field in layout.fields for old in field.was if old not in layout.by_name}
    if names and type(state.get("advances")) is dict:
        renamed = {}
        for key, steps in state["advances"].items():
            head, dot, rest = key.partition(".")
            renamed[names.get(head, head) + dot + rest] = steps
        state["advances"] = renamed


def in_words(text: str) -> str:
    """A value that was set aside, for a player to read."""
    return _worded(_parsed(text))


def _worded(value: Any) -> str:
    if type(value) is list:
        return ", ".join([_worded(each) for each in value])
    if type(value) is dict:
        return ", ".join([f"{key} {_worded(value[key])}" for key in sorted(value) if value[key]])
    return str(value)
