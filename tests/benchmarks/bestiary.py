"""A generated game the shape of a big system's reference document: monsters, spells and items, all as stat blocks."""

import random

import yaml

from tests.scratch import Scratch

SAMPLE = """
the creature target within feet of it must make a saving throw or take damage and be knocked prone until end its next
turn each round while in darkness can see hear speak attack with one claw bite reach hit if fails is poisoned for minute
spell ends when you choose point that range object magical light on success half as much
"""
WORDS = SAMPLE.split()
SCORES = ("str", "dex", "con", "int", "wis", "cha")
DEEDS = {"type": "list", "of": {"type": "record", "fields": {"name": {"type": "text"}, "desc": {"type": "prose"}}}}
KINDS = {
    "monster": {
        "cards": True,
        "fields": {
            **{name: {"type": "text"} for name in ("size", "family", "outlook", "speed")},
            **{name: {"type": "int"} for name in ("armor", "health", "rating", "reward")},
            "hit_dice": {"type": "dice"},
            **{name: {"type": "int", "group": "Scores"} for name in SCORES},
            "senses": {"type": "text", "group": "Notes"},
            "traits": DEEDS,
            "actions": DEEDS,
        },
    },
    "spell": {
        "cards": True,
        "fields": {"level": {"type": "int"}, **{name: {"type": "text"} for name in ("school", "reach", "duration")}},
    },
    "item": {"fields": {"rarity": {"type": "text"}}},
}


def bestiary(folder, count):
    """`count` entries of each kind. 500 make some 330 pages of A4."""
    rng = random.Random(count)

    def words(fewest, most):
        return " ".join(rng.choices(WORDS, k=rng.randint(fewest, most)))

    def prose(sentences):
        dice = f"{rng.randint(1, 9)}d{rng.choice((6, 8, 10))} + {rng.randint(1, 9)}"
        return " ".join(f"{words(8, 22).capitalize()}." for _ in range(sentences)) + f" It deals {dice} damage."

    def deeds(most):
        return [{"name": words(1, 2).title(), "desc": prose(rng.randint(1, 3))} for _ in range(rng.randint(1, most))]

    def monster():
        return {
            **{name: words(1, 2) for name in ("size", "family", "outlook", "speed")},
            **{name: rng.randint(1, 30) for name in ("armor", "health", "rating", "reward", *SCORES)},
            "hit_dice": f"{rng.randint(1, 20)}d8",
            "senses": words(4, 8),
            "traits": deeds(3),
            "actions": deeds(4),
        }

    def spell():
        text = "\n\n".join(prose(rng.randint(1, 4)) for _ in range(rng.randint(1, 4)))
        return {
            "level": rng.randint(0, 9),
            **{name: words(1, 2) for name in ("school", "reach", "duration")},
            "text": text,
        }

    def item():
        return {"rarity": words(1, 1), "text": "\n\n".join(prose(rng.randint(1, 4)) for _ in range(rng.randint(1, 3)))}

    project = Scratch(folder)
    project.write("mkdocs.yml", "site_name: Bestiary\nplugins: [rulewright]\n")
    project.write(
        "data/bestiary/game.yaml", yaml.safe_dump({"format": 1, "title": "Bestiary", "kinds": KINDS}, sort_keys=False)
    )
    for kind, make in (("monster", monster), ("spell", spell), ("item", item)):
        entries = {f"{kind}-{n}": {"name": f"{words(1, 1).title()} {kind} {n}", **make()} for n in range(count)}
        project.write(f"data/bestiary/{kind}s.yaml", yaml.safe_dump({kind: entries}))
        project.write(f"docs/bestiary/{kind}s.md", f'# {kind.title()}s\n\n{{{{ entries("{kind}") }}}}\n')
    return folder
