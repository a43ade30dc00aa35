"""The cases about dice, strategies that write expressions, and a small game."""

import json
from pathlib import Path

from hypothesis import strategies as st

CASES = Path(__file__).parents[1] / "cases"
ODDS = json.loads((CASES / "dice-odds.json").read_text(encoding="utf-8"))
REFUSALS = json.loads((CASES / "dice-refusals.json").read_text(encoding="utf-8"))

FRAGMENTS = [
    *"0123456789dddd+-*/()[]#!<>=%xf ek,.×≥–\u00a0İ²",
    *["d6", "3d6", "2d10", "4dF", "kh", "kl", "dh", "dl", "ro", "rr", "cs", ">=", "<=", " vs ", "66", "9999"],
    *["max(", "{", "}", "d{1,3}", "..", "!!", "f1", " adv", "(d2)"],
]
near_notation = st.lists(st.sampled_from(FRAGMENTS), max_size=9).map("".join)


@st.composite
def terms(draw, most_dice=4, most_sides=6):
    """A term that can be rolled, with any mix of modifiers in any order."""
    count = draw(st.integers(1, most_dice))
    fate = draw(st.integers(0, 5)) == 5
    low, high = (-1, 1) if fate else (1, draw(st.integers(2, most_sides)))
    some_faces = st.one_of(
        st.integers(low, high).map("={}".format),
        st.integers(low + 1, high).map(">={}".format),
        st.integers(low, high - 1).map("<={}".format),
    )
    modifiers = [
        st.tuples(st.sampled_from(["ro", "rr"]), some_faces),
        st.tuples(st.just("e"), some_faces),
        st.tuples(st.sampled_from(["kh", "kl", "dh", "dl"]), st.integers(1, count).map(str)),
        st.tuples(st.sampled_from(["cs>=", "cs<="]), st.integers(low, high).map(str)),
    ]
    chosen = ["".join(draw(modifier)) for modifier in modifiers if draw(st.booleans())]
    return f"{count}d{'F' if fate else high}" + "".join(draw(st.permutations(chosen)))


def expressions(term):
    joined = st.sampled_from(["({})+({})", "({})-({})", "({})*({})", "-({})/3+({})"])
    operand = st.one_of(term, st.integers(0, 9).map(str))
    return st.recursive(operand, lambda inner: st.builds(str.format, joined, inner, inner), max_leaves=3)


def entry(kind, name, aliases=(), **fields):
    return {"id": name.lower().replace(" ", "-"), "kind": kind, "name": name, "aliases": list(aliases), **fields}


def table(name, die, *rows):
    return entry("table", name, die=die, rows=[dict(zip(("low", "high", "text"), row, strict=True)) for row in rows])


def plain_game(*entries):
    fields = [("BODY", None), ("HITS", "STUN * 2"), ("STUN", "BODY * 5"), ("dice", "die_rating(BODY)")]
    choices = [{"id": "each", "label": "Each"}, {"id": "shared", "label": "Shared"}]
    return {
        "id": "demo",
        "title": "Demo",
        "rules": None,
        "offers": {},
        "options": [{"id": "burst", "name": "Burst", "default": "each", "chosen": "each", "choices": choices}],
        "kinds": [{"id": "creature", "fields": [{"name": name, "formula": formula} for name, formula in fields]}],
        "entries": [
            entry("numbers", "Rules", success_face=5),
            entry("weapon", "Long Rifle", ["LR-9"], damage=6),
            entry("weapon", "Net", damage=None),
            entry("modifier", "Half Cover", group="cover"),
            entry("modifier", "Full Cover", group="cover"),
            entry("modifier", "Aiming", group=None),
            table("Die Rating", None, (None, 4, "1"), (5, 8, "2"), (9, 12, "many")),
            *entries,
        ],
    }
