from fractions import Fraction

import pytest

from dicewright import FacesSource, InputError
from dicewright.procedures.form_state import FormState
from tests.declared_rolls import TWELVE, Rolls, with_rolls
from tests.scratch import Scratch

ROLLS = """
shoot:
  inputs:
    weapon: {kind: weapon}
    range: {choices: {close: 1, far: {label: Far off, value: -2}}, default: close}
    stance: {choices: [braced, hip-fire], default: braced}
    steps: {min: 0, max: 3, when: stance = hip-fire}
  dice: {die: 1d6}
  let: {score: die + weapon.bonus + range - steps + (option.luck = some)}
  labels: {die: Attack die}
  outcomes:
    hit:
      when: score >= gun.damage or (range = far and die = 6)
      text: Your $weapon hits by $score.
      next:
        - {roll: wound, with: {dice: weapon.burn, armor: score - 4}}
        - {roll: shoot, label: Again, with: {weapon: weapon, range: far}}
    miss: {}
wound:
  inputs: {dice: {type: dice}, armor: {kind: weapon, field: damage, default: 0}}
  dice: {hurt: $dice * 2}
  total: steps(hurt - armor)
  unit: wounds
"""
ENTRIES = """
weapon:
  torch: {name: Torch, damage: 1, bonus: 1, burn: 1d4+1}
table:
  steps: {name: Steps, rows: {"<=4": 0, 5-8: 1, 9+: 2}}
"""


@pytest.fixture(scope="module")
def twelve(tmp_path_factory):
    return Rolls.made_in(tmp_path_factory.mktemp("twelve"), TWELVE)


@pytest.fixture(scope="module")
def rolls(tmp_path_factory):
    project = with_rolls(Scratch.tiny(tmp_path_factory.mktemp("rolls")), ROLLS)
    project.data(ENTRIES)
    return Rolls(project)


@pytest.mark.parametrize(
    ("name", "inputs", "faces", "told"),
    [
        (
            "move",
            {"stat": -1},
            [4, 5],
            "Result: 4 5|Result: 2d6-1 = 8, which is at least 7 and less than 10.",
        ),
        ("save", {"score": 12}, [13], "Die: 13|Die is 13, which is more than 12 (Score)."),
        ("save", {"score": 0}, [1], "Die: 1|Die is 1."),
        (
            "action",
            {"rating": 3},
            [2, 5, 4],
            "Pool: (2) 5 (4)|Pool has 0 dice showing 6, which is less than 2."
            "|The highest of Pool is 5, which is at least 4.",
        ),
        (
            "challenge",
            {"stat": 2, "adds": -1},
            [6, 3, 9],
            "Action: 6|First: 3|Second: 9|Score: the lower of 6 (Action) + 2 (Stat) − 1 (Adds) and 10 = 7"
            ", which is more than 3 (First) and at most 9 (Second).",
        ),
        (
            "trait",
            {"sides": 8},
            [8, 2, 3],
            "Own: 8! 2|Wild: 3|Own: 1d8! = 10|Best: the higher of 10 (Own) and 3 (Wild) = 10, which is at least 8.",
        ),
        ("push", {"size": 2}, [1, 4, 6], "Pool: 1 4|Again: 6*|Pool has 0 dice showing 6.|Again has 1 die showing 6."),
    ],
)
def test_a_result_shows_named_dice_and_says_why(twelve, name, inputs, faces, told):
    source = FacesSource(faces)
    assert str(twelve.roll(name, source, **inputs)).split("\n")[1:-1] == told.split("|")
    source.finish()


def test_a_labeled_formula_is_spoken_of_by_its_label(tmp_path):
    rolls = Rolls.made_in(
        tmp_path,
        """
        clash:
          dice: {crew: 2d6, foe: 1d6}
          let: {ours: count(crew >= 5), theirs: count(foe >= 5)}
          labels: {ours: Your hits, theirs: Their hits}
          outcomes: {win: {when: ours > theirs}, lose: {}}
        """,
    )
    assert rolls.roll("clash", FacesSource([5, 6, 5])).steps == [
        "Their hits: 1 (Foe showing 5 or more)",
        "Your hits: 2 (Crew showing 5 or more), which is more than 1 (Their hits).",
    ]


def test_successes_are_marked_rather_than_ones(twelve):
    assert str(twelve.roll("hits", FacesSource([1, 5, 2]), size=3, need=1).groups[0]) == "Pool: 1 5* 2"


def test_dice_are_rolled_only_when_needed(twelve):
    result = twelve.roll("strike", FacesSource([20, 1, 2, 3, 4]), bonus=0, armor=10)
    assert (result.verdict, result.details) == ("13 damage", {"die": 20, "wound": 6, "extra": 7})
    assert twelve.roll("strike", FacesSource([3]), bonus=0, armor=10).total == 0


def test_an_outcome_carries_text_and_offers_rolls_filled_in(rolls):
    result = rolls.roll("shoot", FacesSource([4]), weapon="Torch")
    assert (result.verdict, result.groups[0].label, result.steps[-1]) == ("Hit", "Attack die", "Your Torch hits by 6.")
    assert [offer.plain() for offer in result.next] == [
        {"label": "Wound", "procedure": "tiny.wound", "inputs": {"dice": "1d4+1", "armor": 2}},
        {"label": "Again", "procedure": "tiny.shoot", "inputs": {"weapon": "torch", "range": "far"}},
    ]


def test_a_choice_that_stands_for_a_number_gives_the_next_roll_that_number(tmp_path):
    rolls = Rolls.made_in(
        tmp_path,
        """
        first: {inputs: {range: {choices: {near: 0, far: -2}}}, total: 1, next: {roll: second, with: {bonus: range}}}
        second: {inputs: {bonus: {}}, total: bonus}
        """,
    )
    assert rolls.roll("first", range="far").next[0].inputs == {"bonus": -2}


def test_formulas_read_entries_choices_constants_and_options(rolls):
    def chance(**inputs):
        return rolls.odds("shoot", weapon="torch", **inputs).chance("hit")

    assert (chance(), chance(range="Far off"), chance(luck="some")) == (Fraction(5, 6), Fraction(2, 6), 1)
    assert chance(stance="hip-fire", steps=3) == Fraction(2, 6)
    assert rolls.roll("shoot", weapon="torch").options == ["luck"]


def test_given_dice_keep_their_brackets_and_a_total_can_read_a_table(rolls):
    odds = rolls.odds("wound", dice="1d4+1", armor="torch")
    assert odds.items() == [(0, Fraction(1, 4)), (1, Fraction(1, 2)), (2, Fraction(1, 4))]
    with pytest.raises(InputError, match="Give dice, such as"):
        rolls.roll("wound", dice="1d6) + (4")


def test_a_form_offers_only_entries_with_the_dice_and_inputs_that_apply(rolls):
    form = FormState(rolls.procedures["shoot"].inputs, rolls.game)
    assert [entry["id"] for entry in form.entries(form.inputs[0])] == ["torch"]
    assert [each.name for each in form.shown()] == ["weapon", "range", "stance"]
    form.edit(form.inputs[2], "hip-fire")
    assert form.shown()[-1].name == "steps"
