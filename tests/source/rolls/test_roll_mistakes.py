import jsonschema
import pytest
import yaml

from rulewright.source import load
from rulewright.source.schema import schemas
from tests.declared_rolls import TWELVE, with_rolls
from tests.scratch import GAME

ROLL = """
try:
  inputs:
    size: {min: 1, max: 6}
  dice:
    pool: "${size}d6"
  let:
    hits: count(pool >= 5)
  outcomes:
    good: {when: hits > 0}
    bad: {}
"""
# The line of game.yaml on which "try:" stands.
FIRST_LINE = GAME.lstrip("\n").count("\n") + 2


@pytest.mark.parametrize(
    ("old", "new", "line", "message"),
    [
        ("hits > 0", "hist > 0", 8, 'no input, dice or let called "hist"'),
        ("count(pool >= 5)", "hits + 1", 6, "in a loop: hits → hits"),
        ("${size}d6", "${hits}d6", 6, "in a loop: hits → pool → hits"),
        ("bad: {}", "bad: {when: hits = 0}", 9, "The last outcome is for every other case"),
        ("good: {when: hits > 0}", "good: {}", 8, 'This needs a "when"'),
        ("min: 1, ", "", 4, "With size=-20: Pool would be -20d6, which cannot"),
        ("max: 6", "max: 20000", 4, "Pool would be 19999d6"),
        ("${size}d6", "$sized6", 4, 'Write "${size}d6"'),
        ("${size}d6", "${size}d6+1", 6, "count takes the name of plain dice"),
        ("  let:", "    more: 2d6kh$size\n  let:\n    x: more", None, ""),
        ("count(pool >= 5)", "6 / (size - 3)", 6, "With size=3: A formula divides by zero"),
        ("count(pool >= 5)", "6 / (pool - 3)", 6, "divides by zero"),
        ("count(pool >= 5)", "if(size = 3, 0, 6 / (size - 3))", None, ""),
        ("count(pool >= 5)", "1d6", 6, 'Name them under "dice"'),
        ("count(pool >= 5)", "higest(pool)", 6, 'Did you mean "highest"?'),
        ("count(pool >= 5)", "gun.damge", 6, 'Did you mean "damage"?'),
        ("count(pool >= 5)", "option.luck = lots", 6, "can be none or some"),
        ("    hits:", "    size: 2\n    hits:", 6, 'already a name under "inputs"'),
        ("max: 6}", "max: 6, default: 9}", 2, 'size cannot be "9"'),
        ("max: 6}", "max: 6, lable: Dice}", 2, 'Did you mean "label"?'),
        ("{min: 1, max: 6}", "{kind: weapon, field: note}", 2, 'no number called "note"'),
        ("bad: {}", "bad: {next: tyr}", 9, 'There is no roll called "tyr"'),
        ("bad: {}", "bad:\n      next:\n        roll: try\n        with: {sise: 2}", 12, 'has no input "sise"'),
        ("bad: {}", "bad: {next: {roll: try, with: {size: 7}}}", 9, 'size cannot be "7"'),
        ("bad: {}", "bad: {text: You lose $hist.}", 9, 'Did you mean "hits"?'),
        ("  outcomes:", "  total: hits\n  outcomes:", 0, 'either "outcomes" or a "total"'),
    ],
)
def test_a_mistake_is_reported_at_its_line(tiny, old, new, line, message):
    assert old in ROLL
    problems = with_rolls(tiny, ROLL.replace(old, new)).problems()
    if line is None:
        assert problems == []
    else:
        assert len(problems) == 1
        assert problems[0].startswith(f"data/tiny/game.yaml:{FIRST_LINE + line}: rolls.try")
        assert message in problems[0]


@pytest.mark.parametrize(
    ("dice", "message"),
    [
        ("${n}d6kh1", "With n=0 m=-2: Die would be 0d6kh1, but this keeps or drops 1 of only 0."),
        ("1+${m}d6", "Die cannot be rolled when M is -2."),
        ("1d$n", "Die would be 1d0"),
        ("1d6 vs $n", "come to one number"),
        ("2d6r1", "rerolls once in some rollers"),
    ],
)
def test_impossible_dice_are_found(tiny, dice, message):
    inputs = "{n: {min: 0, max: 3}, m: {min: -2, max: 2}}"
    [problem] = with_rolls(tiny, f'try: {{inputs: {inputs}, dice: {{die: "{dice}"}}, total: die}}').problems()
    assert message in problem


def test_a_roll_cannot_read_what_is_for_the_gm_or_what_homebrew_removed(tiny):
    with_rolls(tiny, "try: {dice: {die: 1d6}, total: die + axe.damage}")
    tiny.data("weapon: {axe: {name: Axe, damage: 2, gm: true}}")
    assert "for the GM only" in tiny.problems()[0]
    tiny.data("weapon: {axe: {name: Axe, damage: 2}}")
    pack = tiny.write("pack.yaml", "format: 1\ngame: tiny\npack: Less\nremove: [axe]")
    assert tiny.problems() == []
    assert 'no input or entry called "axe"' in tiny.problems(pack)[0]


def test_an_entry_cannot_be_passed_on_as_a_plain_number(tiny):
    with_rolls(tiny, "try: {inputs: {arm: {kind: weapon}, n: {}}, total: n, next: {roll: try, with: {n: arm}}}")
    assert "arm is not a number" in tiny.problems()[0]


def test_a_roll_cannot_share_its_name_with_a_table(tiny):
    with_rolls(tiny, "luck: {dice: {die: 1d6}, total: die}")
    tiny.data("table: {luck: {name: Fortune, die: 1d2, rows: {1: Good, 2: Bad}}}")
    assert "both this roll and the table Fortune" in tiny.problems()[0]


def test_a_rules_package_can_declare_rolls(tiny):
    tiny.replace("data/tiny/game.yaml", "title: Tiny", "title: Tiny\nrules: ./rules")
    tiny.write("data/tiny/rules/rules.yaml", "rolls:\n  try:\n    dice: {die: 1d6}\n    total: dye")
    assert tiny.problems()[0].startswith("data/tiny/rules/rules.yaml:4: rolls.try.total")
    tiny.replace("data/tiny/rules/rules.yaml", "dye", "die")
    assert [roll.name for roll in tiny.game().rolls] == ["try"]


def test_the_schema_takes_the_twelve_and_not_a_misspelled_key(tiny):
    schema = schemas(load(tiny.root))["game.yaml.json"]
    jsonschema.validate(yaml.safe_load(GAME + TWELVE), schema)
    with pytest.raises(jsonschema.ValidationError):
        jsonschema.validate(yaml.safe_load(GAME + TWELVE.replace("when:", "wen:")), schema)
