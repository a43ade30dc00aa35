"""The files that a release stored."""

import json
from pathlib import Path

RELEASE = Path(__file__).with_name("0.1.0")
GAMES = ("force9", "orangeview")


def stored_text(name):
    return (RELEASE / name).read_text(encoding="utf-8")


def stored_json(name):
    return json.loads(stored_text(name))


def losses(old, new, place=""):
    """Where `new` lacks or changes something of `old`. It may hold more fields."""
    if isinstance(old, dict) and isinstance(new, dict):
        lacking = [f"{place}.{key} is gone" for key in old if key not in new]
        return lacking + [loss for key in old if key in new for loss in losses(old[key], new[key], f"{place}.{key}")]
    if isinstance(old, list) and isinstance(new, list) and len(old) == len(new):
        return [loss for number, item in enumerate(old) for loss in losses(item, new[number], f"{place}.{number}")]
    return [] if old == new else [f"{place} was {old!r} and is {new!r}"]
