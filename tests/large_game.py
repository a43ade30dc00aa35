"""A generated game of the shape of a large published one: monsters, spells, magic items, gear and rules."""

import json
from random import Random

from tests.scratch import Scratch

SIZES = ["Tiny", "Small", "Medium", "Large", "Huge"]
TYPES = ["beast", "construct", "dragon", "fiend", "giant", "ooze", "plant", "undead"]
RATINGS = ["1/8", "1/4", "1/2", *map(str, range(1, 16))]
SCORES = ["might", "speed", "health", "wits", "sense", "charm"]
GAME = f"""
format: 1
title: Large
kinds:
  monster:
    line: [size, type, rating]
    fields:
      size: {{type: choice, choices: {SIZES}}}
      type: {{type: text}}
      rating: {{type: number}}
      armor: {{type: int}}
      hits: {{type: dice}}
      senses: {{type: text}}
{"".join(f"      {score}: {{type: int, group: Scores}}{chr(10)}" for score in SCORES)}
      actions: {{type: list, of: {{type: record, fields: {{name: {{type: text}}, desc: {{type: prose}}}}}}}}
  spell:
    line: [level, school]
    fields: {{level: {{type: int}}, school: {{type: text}}, range: {{type: text}}, duration: {{type: text}}}}
  item:
    fields: {{rarity: {{type: choice, choices: [common, rare, unique]}}}}
  gear:
    plural: Gear
    fields: {{cost: {{type: int, units: {{cp: 1, sp: 10, gp: 100}}}}, weight: {{type: number, unit: lb}}}}
"""


class Words:
    def __init__(self):
        self.chance = Random(5)
        syllables = [first + vowel for first in "bdfghklmnprstvw" for vowel in ("a", "e", "i", "o", "ur", "an")]
        self.vocabulary = ["".join(self.chance.choices(syllables, k=self.chance.randint(1, 3))) for _ in range(4000)]

    def name(self, number):
        return f"{self.chance.choice(self.vocabulary).title()} {number}"

    def text(self, sentences):
        def sentence():
            words = " ".join(self.chance.choices(self.vocabulary, k=12)).capitalize()
            return f"{words} (2d{self.chance.choice([6, 8])} + 3)." if self.chance.random() < 0.3 else f"{words}."

        return " ".join(sentence() for _ in range(sentences))


def write_large_game(folder, monsters=334, spells=319, items=362, gear=252, chapters=6):
    words, project = Words(), Scratch(folder)
    pick, between = words.chance.choice, words.chance.randint

    def monster(number):
        return {
            "name": words.name(number),
            "size": pick(SIZES),
            "type": pick(TYPES),
            "rating": pick(RATINGS),
            "armor": between(8, 20),
            "hits": f"{between(1, 20)}d8+{between(0, 40)}",
            "senses": words.text(1),
            **{score: between(3, 24) for score in SCORES},
            "actions": [{"name": words.name(each), "desc": words.text(3)} for each in range(between(2, 7))],
        }

    def spell(number):
        fields = {"level": between(0, 9), "school": pick(TYPES), "range": "60 feet", "duration": "1 minute"}
        return {"name": words.name(number), **fields, "text": f"{words.text(7)}\n\n{words.text(4)}"}

    def item(number):
        return {"name": words.name(number), "rarity": pick(["common", "rare", "unique"]), "text": words.text(11)}

    def piece(number):
        cost = f"{pick([2, 50, 1500]):,} {pick(['cp', 'sp', 'gp'])}"
        return {"name": words.name(number), "cost": cost, "weight": pick(["1/4", 1, 12])}

    project.write("mkdocs.yml", "site_name: Large\nplugins: [rulewright]\n")
    project.write("data/large/game.yaml", GAME)
    for kind, make, count in [("monster", monster, monsters), ("spell", spell, spells), ("item", item, items)]:
        project.write(f"data/large/{kind}s.json", json.dumps(list(map(make, range(count))), indent=1))
        project.write(f"docs/large/{kind}s.md", f'# {kind.title()}s\n\n{{{{ entries("{kind}") }}}}\n')
    project.write("data/large/gear.json", json.dumps(list(map(piece, range(gear))), indent=1))
    project.write("docs/large/gear.md", '# Gear\n\n{{ table("gear") }}\n')
    for number in range(chapters):
        sections = [f"## {words.name(each)}\n\n{words.text(7)}\n\n{words.text(7)}\n\n" for each in range(28)]
        project.write(f"docs/large/rules-{number}.md", f"# Rules {number}\n\n{words.text(2)}\n\n{''.join(sections)}")
    return project
