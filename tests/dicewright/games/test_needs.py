"""Each bundled game states all that it reads: its rules are played on data that records every read."""

import ast
from contextlib import suppress
from random import Random

import pytest
import yaml

from dicewright import DiceError, GameData, SeededSource, games
from dicewright.lineup import line_up, party
from rulewright.source.rules.package import BUNDLED
from tests.dicewright.drawn_inputs import draw_inputs
from tests.support import BUNDLED_GAMES

LOOK_UPS = ("entry", "look_up")


class Recording(dict):
    """An entry, or a record in one. A field read with `get` may be absent, and so is not needed."""

    def __init__(self, values, fields, prefix, reads):
        super().__init__(values)
        self.fields, self.prefix, self.reads = fields, prefix, reads
        for name, field in fields.items():
            if field.of and field.of.fields and field.type == "list" and values.get(name):
                self[name] = [Recording(item, field.of.fields, (*prefix, name), reads) for item in values[name]]
            elif field.fields and values.get(name):
                self[name] = Recording(values[name], field.fields, (*prefix, name), reads)

    def __getitem__(self, name):
        if name in self.fields:
            self.reads.add((self.prefix[0], "fields", ".".join((*self.prefix[1:], name)), self.fields[name].type))
        return super().__getitem__(name)


def identities(value):
    """Of every text in the data, to tell an id that the data holds from one that is written in the code."""
    if isinstance(value, dict):
        return identities([*value, *value.values()])
    return {found for item in value for found in identities(item)} if isinstance(value, list) else {id(value)}


def written_out(node):
    """The text that an argument is, or may be."""
    if isinstance(node, ast.IfExp):
        return written_out(node.body) | written_out(node.orelse)
    return {node.value} if isinstance(node, ast.Constant) else set()


def record_reads(game, plain, monkeypatch):
    """The data, and a set that gains each field, option and entry named in the code, as it is read."""
    sources = [ast.parse(path.read_bytes()) for path in (BUNDLED / game.id).rglob("*.py")]
    nodes = [node for tree in sources for node in ast.walk(tree)]
    literals = {node.value for node in nodes if isinstance(node, ast.Constant)}
    calls = [node for node in nodes if isinstance(node, ast.Call) and getattr(node.func, "attr", "") in LOOK_UPS]
    looked_up = {name for call in calls for argument in call.args[:1] for name in written_out(argument)}
    reads = {(game.entries[name].kind, "entries", name, None) for name in game.entries.keys() & looked_up}
    reads |= {("", "options", name, None) for name in game.options.keys() & literals}
    # A constant may be read only under an option that the trial never sets.
    subscripts = [node for node in nodes if isinstance(node, ast.Subscript) and ast.unparse(node.value) != "values"]
    keys = {key for node in subscripts for key in written_out(node.slice)}
    constants = game.kinds["numbers"].fields
    reads |= {("numbers", "fields", name, constants[name].type) for name in constants.keys() & keys}
    entries = [Recording(each, game.kinds[each["kind"]].fields, (each["kind"],), reads) for each in plain["entries"]]
    from_data = identities(plain)
    entry = GameData.entry

    def recorded_entry(data, name, kind=None):
        found = entry(data, name, kind)
        if name in literals and id(name) not in from_data:
            reads.add((found["kind"], "entries", found["id"], None))
        return found

    monkeypatch.setattr(GameData, "entry", recorded_entry)
    data = GameData(plain | {"entries": entries})
    reads.add((data.rules["kind"], "entries", "rules", None))
    return data, reads


def use_everything(data):
    chance, source = Random(1), SeededSource(1)
    for procedure in games.load(data.id).PROCEDURES:
        for _ in range(12):
            with suppress(DiceError):
                values = draw_inputs(procedure, data, chance, 6)
                procedure.roll(data, values, source) if procedure.can_roll else procedure.odds(data, values, 20_000)
    kind = games.character_class(data)
    kind.blank(data).paper(blank=True)
    characters = [kind.generate(data, source), *(kind.from_entry(data, data.entry(name)) for name in party(data))]
    for character in characters:
        for action in character.actions():
            with suppress(DiceError):
                character.act(action.id, draw_inputs(action, data, chance, 6), source)
        character.sheet(), character.builder(), character.problems(), character.summary()
    fights = [line_up(data, party(data), encounter=each["id"]) for each in data.of_kind("encounter")]
    fighters = [entry for name in games.fight_class(data).KINDS for entry in data.of_kind(name)]
    for entry in fighters:
        with suppress(DiceError):
            fights.append(line_up(data, party(data)[:2], [(entry["id"], 2)]))
    for fight in fights:
        with suppress(DiceError):
            fight.copy().play(source, 12)
        for who in [None, *(each.id for each in fight.combatants)][:5] * 2:
            with suppress(DiceError):
                action = chance.choice(fight.actions(who) or fight.actions())
                fight.act(action.id, draw_inputs(action, data, chance, 6), source, who)
            fight.status()
        [(each.summary(), each.tracks(), each.conditions()) for each in fight.combatants]


def stated(name):
    needs = yaml.safe_load((BUNDLED / name / "rules.yaml").read_bytes())["needs"]
    found = {("", "options", option, None) for option in needs.get("options", [])}
    for kind, need in needs["kinds"].items():
        found |= {(kind, "entries", entry, None) for entry in need.get("entries", [])}
        found |= {(kind, "fields", field, type_name) for field, type_name in need.get("fields", {}).items()}
    return found


@pytest.mark.parametrize("name", BUNDLED_GAMES)
def test_all_that_the_rules_read_is_stated(name, library, plain_games, monkeypatch):
    data, reads = record_reads(library.games[name], plain_games[name], monkeypatch)
    use_everything(data)
    assert len(reads) > 50
    assert [read for read in sorted(reads - stated(name)) if read[:2] != ("table", "fields")] == []
