"""Mistakes in a declared character or fight are errors with their line."""

import json

import jsonschema
import pytest
import yaml

from rulewright.source import load
from rulewright.source.plain import plain_game
from rulewright.source.schema import schemas
from tests.declared_actors import GAME_FILE, barrow_project


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("8 + wits}", "8 + wit}", 'no value called "wit". Did you mean "wits"?'),
        ("8 + wits}", "8 + guard}", "in a loop: guard → guard"),
        ("{modifies: {wits: -1}}", "{modifies: {wits: -guard}}", "in a loop"),
        ("{modifies: {wits: -1}}", "{modifies: {wit: -1}}", 'no value called "wit"'),
        ("style: boxes", "stile: boxes", 'Did you mean "style"?'),
        ("{type: prose}", "{type: prose, fills: true}", 'A field of type prose has no "fills"'),
        ("notes: {type: prose}", "notes: {type: list, of: {type: text}}", "A sheet cannot show this"),
        ("    notes: {", "    total: {", "has a meaning on every sheet"),
        ("    notes: {", "    summary: {", 'Every entry already has "summary"'),
        ("start: 1d6}", "start: 1x6}", "character.fields.grit.start"),
        ("start: looks}", "start: lokos}", 'no table called "lokos"'),
        ("      start: any", "      start: sexton", 'Write "any"'),
        ("inventory, to: item", "inventory, to: items", 'no kind called "items"'),
        ("uses: uses", "uses: damage", 'called "damage"'),
        ("gear: kit,", "gear: hardiness,", "cannot be added to gear"),
        ("among: calling.knacks", "among: calling.knack", 'Did you mean "calling.knacks"?'),
        ("test, score: item.score}", "tset, score: item.score}", 'no roll called "tset"'),
        ("test, score: item.score}", "test, scor: item.score}", 'no input of test called "scor"'),
        ("8 + wits}", "8 + package.guard}", "that needs a character.py"),
        ("start: 1d6}", "start: odo.dice}", 'no field of dice called "dice"'),
        ("points: 3, max: 2}", "points: 3, max: wit}", 'no value called "wit"'),
        ("      advance: {cost: value, max: 3}", "      taps: {steal: horror}", 'no action called "steal"'),
        ("      advance: {cost: value, max: 3}", "      taps: {steel: skill}", 'no input of steel called "skill"'),
        ("    rest: {when", "    rest: {group: Tricks, when", 'Did you mean "Tracks"?'),
        ("array: [2, 1]", "array: [2, 1, 0]", "3 values, for 2 places"),
        ("experience: xp", "experience: wits", 'no counter or track called "wits"'),
        ("test: {miss: {add", "test: {mis: {add", 'no outcome called "mis"'),
        ("set: {grit: grit.max}", "set: {guard: 1}", 'no track or number called "guard"'),
        ("end: shaken}", "end: shakn}", 'no condition called "shakn"'),
        ("    rest: {when", "    heal: {when", 'Every sheet has an action "heal"'),
        ("partial: {add: {dread: horror}}", "partial: {add: {dread: total}}", 'no value called "total"'),
        ("partial: {add: {dread: horror}}", "partial: {ad: {dread: horror}}", 'Did you mean "add"?'),
        ("kinds: [beast]", "kinds: [beasts]", 'no kind called "beasts"'),
        ("drains: [grit, flesh]", "drains: [grit, flesh, blood]", 'called "blood"'),
        ("1d6+$wits", "1d6+$wits vs 4", "should come to a number"),
        ("1d6+$wits", "1d6+$speed", 'no value called "speed"'),
        ("{success: {gain: broken}}", "{success: {damage: 1}}", "without end"),
        ("roll: 1d12 vs $flesh", "roll: {procedure: test}", 'so give "score" here'),
        ("{roll: $weapon.damage, damage: total}", "{damage: weapon.damage}", "weapon.damage is dice"),
        ("{name: Fists, damage: 1d2}", "{name: Fists}", "so give that here too"),
        ("weapons: [gear, attacks]", "weapons: [gear, attack]", 'Did you mean "attacks"?'),
    ],
)
def test_a_mistake_names_its_line(tmp_path, old, new, message):
    project = barrow_project(tmp_path, (old, new))
    text = (tmp_path / GAME_FILE).read_text()
    line = text[: text.index(new)].count("\n") + 1
    found = [problem for problem in project.problems() if message in problem]
    assert found, project.problems()
    assert "loop" in message or found[0].startswith(f"{GAME_FILE}:{line}:")


def test_a_creature_must_have_what_the_fight_reads(tmp_path):
    problems = barrow_project(tmp_path, ("      wits: {type: int, default: 0}\n", "")).problems()
    assert 'fight.initiative.dice: A beast has no number "wits"' in problems[0]


def test_an_entry_that_makes_impossible_dice_is_named(tmp_path):
    [problem] = barrow_project(
        tmp_path, ("1d6+$wits", "1d$guard"), ("name: Grave Rat,", "name: Grave Rat, wits: -8,")
    ).problems()
    assert problem.startswith("data/barrow/entries.yaml:")
    assert "rat: This cannot fight as the game declares." in problem


def test_a_secret_in_a_ready_made_characters_notes_is_refused_with_a_place_that_can_hold_it(tmp_path):
    secret = "'[[gm]]A spy.[[end]]'"
    [problem] = barrow_project(tmp_path, ("name: Odo,", f"name: Odo, notes: {secret},")).problems()
    assert "odo.notes: This is copied to the sheet" in problem
    assert problem.endswith('in the character\'s "text".')
    assert barrow_project(tmp_path, ("name: Odo,", f"name: Odo, text: {secret},")).problems() == []


def test_an_illegal_ready_made_character_is_an_error(tmp_path):
    [problem] = barrow_project(tmp_path, ("grit: 4", "grit: 9")).problems()
    assert "odo: This ready-made character is not legal. Grit starts at 9" in problem


def test_homebrew_cannot_remove_a_table_that_the_character_rolls_on(tmp_path):
    project = barrow_project(tmp_path)
    pack = project.write("pack.yaml", "game: barrow\nremove: [looks]\n")
    assert any('The table "looks" has been removed' in problem for problem in project.problems(pack))


def test_the_player_edition_has_no_field_that_only_the_gms_creatures_use(tmp_path):
    field = "      true_name: {type: text, optional: true}\n      attacks:\n"
    project = barrow_project(tmp_path, ("      attacks:\n", field), ("gm: true,", "gm: true, true_name: Ethel,"))
    published = [json.dumps(plain_game(load(project.root, edition=each).games["barrow"])) for each in ("gm", "player")]
    assert ["true_name" in each for each in published] == [True, False]


def test_the_schemas_accept_the_game_and_refuse_a_wrong_key(tmp_path):
    found = schemas(load(barrow_project(tmp_path).root))
    declared = yaml.safe_load((tmp_path / GAME_FILE).read_text())
    jsonschema.validate(declared, found["game.yaml.json"])
    jsonschema.validate(yaml.safe_load((tmp_path / "data/barrow/entries.yaml").read_text()), found["barrow.json"])
    declared["fight"]["attack"]["damge"] = 1
    with pytest.raises(jsonschema.ValidationError):
        jsonschema.validate(declared, found["game.yaml.json"])
