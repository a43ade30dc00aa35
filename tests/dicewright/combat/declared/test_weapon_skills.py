"""A weapon that names the score or the skill with which it is used."""

import json
from fractions import Fraction

import pytest

from dicewright.lineup import line_up
from tests.declared_actors import barrow, barrow_project, faces, ready_made

ITEM = "      might_bonus: {type: int, optional: true}\n"
BEAST = "      wits: {type: int, default: 0}\n"
GEAR = "      gear: {type: list, of: {type: ref, to: item}, optional: true}\n"
BY_SKILL = (
    (ITEM, ITEM + "      skill: {type: ref, to: skill, optional: true}\n"),
    ("damage: {type: dice}}}", "damage: {type: dice}, skill: {type: int, default: 5}}}"),
    ("name: Pick,", "name: Pick, skill: climb,"),
    ("name: Fists,", "name: Fists, skill: old-script,"),
    ("1d20+$might vs $target.guard", "1d20+$weapon.skill vs 21"),
)
BY_SCORE = (
    (ITEM, ITEM + "      score: {type: choice, choices: [might, wits], default: might}\n"),
    ("name: Fists,", "name: Fists, score: wits,"),
    ("1d20+$might vs $target.guard", "1d20+$weapon.score vs 21"),
)


def chances_to_hit(game, who):
    """Odo has Might 2, Wits 1, Climb 2 and Old Script 1."""
    fight = line_up(game, ["odo"], ["rat"])
    fight.act("begin", {}, faces(6, 1))
    attack = fight.action("attack", who)
    weapons = [choice for each in attack.inputs if each.name == "weapon" for choice in each.choices]
    return {label: attack.odds(game, {"weapon": id}).chance("success") for id, label in weapons}


@pytest.mark.parametrize("changes", [BY_SKILL, BY_SCORE], ids=["skill", "score"])
def test_each_weapon_adds_the_number_that_it_names(tmp_path, changes):
    chances = chances_to_hit(barrow(tmp_path, *changes), 1)
    assert list(chances.values()) == [Fraction(2, 20), Fraction(1, 20)]


def test_a_creatures_attack_gives_the_number_itself(tmp_path):
    assert list(chances_to_hit(barrow(tmp_path, *BY_SKILL), 2).values()) == [Fraction(5, 20), 0]


def test_a_creature_that_is_typed_in_is_asked_for_the_skills_that_it_fights_with(tmp_path):
    skills = "      skills: {type: map, to: skill, of: {type: int}, optional: true}\n"
    game = barrow(tmp_path, *BY_SKILL, (BEAST, BEAST + GEAR + skills))
    fight = line_up(game, ["odo"], ["rat"])
    levels = {"skills_climb": 7, "skills_old-script": 3}
    fight.add_typed({"name": "Ghoul", "grit": 2, "flesh": 5, "gear": ["pick"], **levels})
    fight.act("begin", {}, faces(6, 1, 1))
    reopened = type(fight).load(game, json.dumps(fight.save()))
    attack = reopened.action("attack", 3)
    assert attack.odds(game, {"weapon": "gear:pick"}).chance("success") == Fraction(7, 20)
    assert reopened.combatant(3)["skills.old_script"] == 3


def test_an_input_that_takes_entries_is_still_given_the_entry(tmp_path):
    drill = "{inputs: {skill: {kind: skill}, level: {}}, dice: {die: 1d6}, total: die + skill.base * level}"
    game = barrow(
        tmp_path,
        *BY_SKILL,
        ("rolls:\n", f"rolls:\n  drill: {drill}\n"),
        ("  skill: {}", "  skill: {fields: {base: {type: int, default: 10}}}"),
        ("uses: uses,", "uses: uses, roll: {procedure: drill, skill: item.skill, level: item.skill},"),
    )
    result = ready_made(game).act("roll.gear", {"item": "pick"}, faces(3))
    assert result.total == 23


@pytest.mark.parametrize(
    ("changes", "message"),
    [
        ([("skill: old-script,", "skill: clmb,")], 'There is no skill called "clmb". Did you mean "climb"?'),
        ([(BEAST, BEAST + GEAR)], "not every kind"),
        (
            [
                ("      hardiness:", "      forte: {type: ref, to: skill, default: climb}\n      hardiness:"),
                ("      to: skill\n", "      to: skill\n      adds: calling.forte\n"),
            ],
            "in a loop: skills",
        ),
    ],
    ids=["unknown", "lacking", "loop"],
)
def test_a_skill_that_cannot_be_read_is_refused(tmp_path, changes, message):
    assert message in str(barrow_project(tmp_path, *BY_SKILL, *changes).problems())
