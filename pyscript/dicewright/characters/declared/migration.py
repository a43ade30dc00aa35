"""Opens a saved character, even if its author has since added, renamed, removed or changed fields. Nothing is lost."""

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
RECEIVED = "received"
"""The receipts of the latest changes that fights have handed back."""
MOST_RECEIPTS = 50
_OPTIONAL = {
    REVISION: saves.text(),
    SET_ASIDE: saves.list_of(saves.record({"field": saves.text(), "json": saves.text(saves.LONGEST_SAVE)}), 1000),
    RECEIVED: saves.list_of(saves.text(), MOST_RECEIPTS),
}


def checked(layout: Layout, saved: Any, place: str) -> Any:
    """A checked copy of the state in a save."""
    if type(saved) is dict and saved.get(REVISION) != layout.compiled["revision"]:
        saves.text()(saved.get("name"), place + ".name")
        saved = _migrated(layout, saved)
    shape = dict(layout.shape())
    shape.update({name: each for name, each in _OPTIONAL.items() if type(saved) is dict and name in saved})
    return saves.record(shape)(saved, place)


def _migrated(layout: Layout, saved: Mapping[str, Any]) -> dict[str, Any]:
    """The state for today's fields. What was set aside comes back if its field does, and is still blank."""
    state = layout.state_of({})
    aside = _OPTIONAL[SET_ASIDE](saved.get(SET_ASIDE, []), SET_ASIDE)
    left = {name: value for name, value in saved.items() if name not in _OPTIONAL}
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
    if RECEIVED in saved:
        state[RECEIVED] = saved[RECEIVED]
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
