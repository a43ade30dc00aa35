import json

import pytest

from tests.declared_rolls import TWELVE, with_rolls
from tests.scratch import words


@pytest.fixture
def twelve(tiny):
    return with_rolls(tiny, TWELVE)


def test_a_declared_roll_serves_every_call_of_a_chapter(twelve):
    twelve.chapter(
        """
        # Rules

        A strong hit comes {{ chance("tiny.move", "strong", stat=2) }} of the time.

        {{ example("tiny.move", stat=1, faces=[4, 3], expect="weak") }}

        {{ odds_table("tiny.action", rows={"rating": [0, 1]}) }}

        {{ widget("tiny.save", score=12) }}
        """
    )
    page = twelve.html()
    assert "comes 42% of the time" in words(page)
    assert "Result: 2d6+1 = 8, which is at least 7 and less than 10." in words(page)
    assert [[words(cell) for cell in row] for row in page.xpath("//table//tr")] == [
        ["Rating", "Critical", "Success", "Partial", "Failure"],
        ["0", "0%", "3%", "22%", "75%"],
        ["1", "0%", "17%", "33%", "50%"],
    ]
    specs = [json.loads(value) for value in page.xpath("//@*") if value.startswith('{"procedure"')]
    assert specs == [{"procedure": "tiny.save", "inputs": {"score": "12"}}]


def test_a_roll_may_be_named_without_its_game(twelve):
    twelve.chapter('# Rules\n\n{{ widget("move") }}')
    specs = [json.loads(value) for value in twelve.html().xpath("//@*") if value.startswith('{"procedure"')]
    assert specs == [{"procedure": "tiny.move", "inputs": {}}]


@pytest.mark.parametrize(
    ("roll", "bonus", "message"),
    [
        ('{dice: "${value}d6kh1"}', 0, "ask for 0d6kh1, and be refused."),
        ('{dice: "1+${value}d6"}', -2, "There cannot be -2 dice."),
        ("{procedure: tiny.move, stat: $value}", 5, 'stat cannot be "5"'),
    ],
)
def test_check_tries_each_entrys_taps(twelve, roll, bonus, message):
    twelve.replace("data/tiny/game.yaml", "signed: true,", f"signed: true, roll: {roll},")
    twelve.data("weapon:\n  axe:\n    name: Axe\n    damage: 1\n    bonus: 2")
    assert twelve.problems() == []
    twelve.replace("data/tiny/more.yaml", "bonus: 2", f"bonus: {bonus}")
    [problem] = twelve.problems()
    assert problem.startswith("data/tiny/more.yaml:5: axe.bonus: A tap")
    assert message in problem


def test_check_tries_the_taps_inside_lists_of_records(tiny):
    member = '{type: record, fields: {size: {type: int, roll: {dice: "1d$value"}}}}'
    tiny.replace("data/tiny/game.yaml", "skill: {}", f"skill: {{fields: {{tries: {{type: list, of: {member}}}}}}}")
    tiny.replace("data/tiny/entries.yaml", "name: Shooting}", "name: Shooting, tries: [{size: 4}, {size: 0}]}")
    [problem] = tiny.problems()
    assert "shooting.tries.1.size: A tap on this would ask for 1d0" in problem


def test_a_mistake_in_a_roll_line_is_reported_at_that_line(twelve):
    twelve.replace("data/tiny/game.yaml", "roll: {dice: $value}", "roll: {procedure: tiny.move, stats: $value}")
    [problem] = twelve.problems()
    assert problem.startswith("data/tiny/game.yaml:9: kinds.weapon.fields.damage.roll: tiny.move has no input")


@pytest.mark.parametrize(
    ("field", "value"),
    [
        ("{type: int, optional: true, roll: {procedure: move, stat: $value}}", "2"),
        ("{type: list, optional: true, of: {type: int, roll: {procedure: move, stat: $value}}}", "[2]"),
    ],
)
def test_a_field_may_name_a_roll_without_its_game(twelve, field, value):
    twelve.replace("data/tiny/game.yaml", "      twice:", f"      knack: {field}\n      twice:")
    twelve.data(f"weapon:\n  axe: {{name: Axe, damage: 1, knack: {value}}}\n")
    twelve.chapter('# Rules\n\n{{ entry("axe") }}')
    specs = [json.loads(spec) for spec in twelve.html().xpath("//@data-roll")]
    assert {"procedure": "move", "inputs": {"stat": "2"}} in specs
