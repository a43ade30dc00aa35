"""Tables from YAML, through the checks, to rolls and pages."""

import json
from fractions import Fraction

import jsonschema
import pytest
import yaml

from dicewright import FacesSource, GameData, InputError, SeededSource
from dicewright.dice.faces import roll_by_hand
from dicewright.tables import roll_line_again, roll_table, table_odds
from rulewright.source import load
from rulewright.source.plain import plain_game
from rulewright.source.schema import schemas
from tests.scratch import Scratch, words

TABLES = """
table:
  sky: {name: Sky, rows: [Fog, A _small_ cloud, Sun]}
  mood:
    name: Mood
    die: 2d6
    modifier: Charm
    rows:
      6-: Cold
      7,9: Wary
      8: Bored
      10-12: Warm
      13+: Devoted
  luck: {name: Luck, die: d100, rows: {01-95: Nothing, 96-00: A wish}}
  folk:
    name: Folk
    columns: [Name, Job]
    apart: true
    rows: [[Ada, Baker], [Bo, Smith], [Cy, "Owes [[1d4]] coins"]]
  blades:
    name: Blades
    columns: [Blade, Price]
    rows: [[Dirk, 3], [Saber, 9]]
  loot: {name: Loot, rows: [Rope, Salt, Oil, Roll twice.]}
  hue: {helper: true, rows: [red, blue]}
  errand:
    name: Errand
    lines:
      Weather: sky
      Patron: "[[folk.Name]], in [[hue]]"
      Cargo: "[[2x loot]]"
"""


@pytest.fixture(scope="module")
def project(tmp_path_factory):
    scratch = Scratch.tiny(tmp_path_factory.mktemp("tables"))
    scratch.data(TABLES)
    scratch.chapter('# Rules\n\n{{ entries("table") }}\n')
    return scratch


@pytest.fixture(scope="module")
def game(project):
    assert project.problems() == []
    return GameData(plain_game(project.game()))


def rolled(game, name, *faces, **inputs):
    return roll_by_hand(lambda source: roll_table(game, name, source, **inputs), faces)


@pytest.mark.parametrize(
    ("name", "faces", "text"),
    [
        ("sky", [2], "A small cloud"),
        ("mood", [1, 1], "Cold"),
        ("mood", [3, 4], "Wary"),
        ("mood", [4, 4], "Bored"),
        ("mood", [5, 4], "Wary"),
        ("luck", [100], "A wish"),
        ("blades", [2], "Blade: Saber · Price: 9"),
        ("folk", [1, 3, 4], "Name: Ada · Job: Owes 4 coins"),
        ("loot", [4, 2, 4, 2, 1], "Roll twice: Salt; Rope"),
        ("errand", [3, 2, 1, 1, 1, 3], "Weather: Sun · Patron: Bo, in red · Cargo: Rope; Oil"),
        ("errand", [3, 2, 1, 1, 4, 1, 2, 3], "Weather: Sun · Patron: Bo, in red · Cargo: Rope; Roll twice: Salt; Oil"),
    ],
)
def test_the_faces_give_the_text(game, name, faces, text):
    assert rolled(game, name, *faces).verdict == text


def test_rolling_twice_stops_when_the_rows_run_out(game):
    assert rolled(game, "errand", 4, 1, 2, 3, line="cargo").verdict == "Cargo: Roll twice: Rope; Salt; Oil"


def test_no_roll_on_a_table_repeats_a_result(game):
    for seed in range(100):
        cargo = roll_table(game, "errand", SeededSource(seed), line="Cargo").verdict
        assert sorted(cargo.count(thing) for thing in ("Rope", "Salt", "Oil")) in ([0, 1, 1], [1, 1, 1])


def test_a_modifier_moves_the_roll_and_stops_at_the_ends(game):
    result = rolled(game, "mood", 6, 5, modifier=2)
    assert (result.total, result.verdict, result.steps) == (13, "Devoted", ["Mood: 11 + 2 = 13"])
    assert rolled(game, "sky", 1, modifier=-4).steps == ["Sky: 1 - 4 = -3, read as 1"]
    assert table_odds(game, "sky", modifier=1).items() == [
        ("Fog", 0),
        ("A small cloud", Fraction(1, 3)),
        ("Sun", Fraction(2, 3)),
    ]


def test_odds_add_up_a_rows_ranges_and_need_one_column(game):
    assert table_odds(game, "mood").chance("Wary") == Fraction(10, 36)
    assert table_odds(game, "folk", line="job").outcomes() == ["Baker", "Smith", "Owes 1d4 coins"]
    for name in ("folk", "errand"):
        with pytest.raises(InputError):
            table_odds(game, name)


def test_one_line_is_rolled_again_and_the_others_stay(game):
    first = rolled(game, "errand", 3, 2, 1, 1, 3)
    second = roll_line_again(game, first, 1, FacesSource([1, 2]))
    assert [line.text for line in second.lines] == ["Sun", "Ada, in blue", "Rope; Oil"]
    assert str(second).splitlines()[-3:] == ["Weather  Sun", "Patron   Ada, in blue", "Cargo    Rope; Oil"]


def test_tables_are_printed_and_helpers_are_not(project):
    publication = project.publish(paper=True)
    assert "Hue" not in "".join(page.markdown for page in publication.pages)
    tables = {table.get("aria-label"): table for table in project.html().iter("table")}
    rows = {name: [[words(cell) for cell in row] for row in table.iter("tr")] for name, table in tables.items()}
    assert [row[0] for row in rows["Mood"]] == ["2d6 + Charm", "6 or less", "7, 9", "8", "10–12", "13 or more"]
    assert rows["Blades"] == [["1d2", "Blade", "Price"], ["1", "Dirk", "3"], ["2", "Saber", "9"]]
    assert [row[0] for row in rows["Errand"]] == ["For", "Weather", "Patron", "Cargo"]
    assert rows["Errand"][3][1].startswith("2 × Loot")
    assert rows["Errand"][2][1].endswith("in (1d2: 1 red; 2 blue)")
    assert "Hue" not in rows


def test_a_nameless_helper_never_shows_its_id(tmp_path):
    scratch = Scratch.tiny(tmp_path)
    scratch.data(
        """
        table:
          coat: {name: Coat, rows: ["In [[hue-2]]", "[[2x hue-2]]", "[[hue-2|any color]]"]}
          hue-2: {helper: true, die: 1d6, rows: {1-5: _red_, 6: "[[hue-3]] blue"}}
          hue-3: {helper: true, rows: [pale, dark]}
        """
    )
    scratch.chapter('# Rules\n\n{{ entry("coat") }}\n')
    listed = "(1d6: 1–5 red; 6 … blue)"
    assert [words(row[1]) for row in scratch.html().iter("tr")][1:] == [f"In {listed}", f"2 × {listed}", "any color"]
    game = GameData(plain_game(scratch.game()))
    assert str(rolled(game, "coat", 1, 6, 2)) == "Coat\nCoat (1d3): 1\n1d6: 6\n1d2: 2\nCoat: row 1\nIn dark blue"
    assert table_odds(game, "coat").outcomes() == ["In …", "…"]


@pytest.mark.parametrize(
    ("table", "message"),
    [
        ("{helper: true, columns: [A, B], rows: [[a, b], [c, d]]}", "needs a name"),
        ("{name: Look, lines: [hue]}", 'Write "Label: hue"'),
    ],
)
def test_a_name_is_asked_for_where_rows_cannot_stand_for_it(tmp_path, table, message):
    scratch = Scratch.tiny(tmp_path)
    scratch.data(f"table:\n  hue: {{helper: true, rows: [red, blue]}}\n  look: {table}")
    assert [message in problem for problem in scratch.problems()] == [True]


def test_the_editors_schema_allows_each_way_of_writing_a_table(project):
    written = json.loads(json.dumps(yaml.safe_load(TABLES)))
    schema = schemas(load(project.root))["tiny.json"]
    jsonschema.validate(written, schema)
    written["table"]["sky"]["cells"] = {}
    with pytest.raises(jsonschema.ValidationError):
        jsonschema.validate(written, schema)


@pytest.mark.parametrize("line", ["plot", "'[[2x plot]]'", "'[[plot.Why]]'"])
def test_a_generator_for_players_cannot_roll_on_the_gms_table(tmp_path, line):
    scratch = Scratch.tiny(tmp_path)
    plot = "plot: {name: Plot, gm: true, columns: [Who, Why], rows: [[a, b], [c, d]]}"
    scratch.data(f"table:\n  {plot}\n  one: {{name: One, lines: {{Twist: {line}}}}}")
    (problem,) = scratch.problems()
    assert "more.yaml:3" in problem
    assert "GM" in problem


def test_a_long_list_is_folded_only_on_paper(tmp_path):
    scratch = Scratch.tiny(tmp_path)
    scratch.data(f"table:\n  one: {{name: One, rows: {[f'n{number}' for number in range(1, 21)]}}}")
    scratch.chapter('# Rules\n\n{{ entry("one") }}\n')
    on_paper = [words(cell) for cell in scratch.html(paper=True).xpath("//tbody/tr[last()]/*")]
    assert on_paper == ["7", "n7", "14", "n14", "", ""]
    assert len(scratch.html().xpath("//tbody/tr")) == 20


@pytest.mark.parametrize(
    ("table", "die", "last"),
    [
        ("rows: [" + ", ".join(map(str, range(66))) + "]", "1d{1..66}", 66),
        ("die: d66, rows: [" + ", ".join(map(str, range(36))) + "]", "d66", 66),
        ("die: 2d4, rows: [a, b, c, d, e, f, g]", "2d4", 8),
        ("die: d10, rows: {1-8: a, 9-0: b}", "d10", 10),
        ("die: d100-1, rows: {01-99: a, 00: b}", "d100-1", 0),
    ],
)
def test_the_die_numbers_the_rows(tmp_path, table, die, last):
    scratch = Scratch.tiny(tmp_path)
    scratch.data(f"table:\n  one: {{name: One, {table}}}")
    plain = GameData(plain_game(scratch.game())).entry("one")
    assert (plain["die"], plain["rows"][-1]["high"]) == (die, last)


@pytest.mark.parametrize(
    ("table", "message"),
    [
        ("die: d6, rows: [a, b]", "There are 2 rows, but d6 has 6 results."),
        ("rows: [[a, b], [c, d]]", "Row 1 is a list."),
        ("columns: [A, B], rows: [[a, b], [c, d, e]]", "Row 2 should be a list of 2 cells."),
        ("rows: {'1,000': a}", "could be one number or two"),
        ("die: d4, rows: {1-4: a, 5: b}", "The row for 5 can never be rolled"),
        ("die: d4, rows: {'1,2': a, 2-4: b}", "More than one row covers 2."),
        ("heading: [Roll, Loot], columns: [A, B], rows: [[a, b], [c, d]]", "Give one heading"),
        ("apart: true, rows: [a, b]", "Only columns are rolled apart"),
        ("modifier: Luck, rows: {1: a}", "needs a die"),
        ("lines: {A: '[[1d6]]'}, rows: [a]", "It has no rows or die of its own."),
        ("lines: [nowhere]", "List the ids of tables"),
        ("lines: {A: '[[nowhere]]'}", 'Nothing is called "nowhere"'),
        ("lines: {A: one}", "in a loop: one → one."),
        ("rows: [a, '[[one]]']", "write [[1x one]]"),
        ("rows: [a, '[[2x one]]']", "too few rows to give 2 different results"),
        ("die: d6", "This field is required"),
    ],
)
def test_a_mistake_is_named_with_its_line(tmp_path, table, message):
    scratch = Scratch.tiny(tmp_path)
    scratch.data(f"table:\n  one: {{name: One, {table}}}")
    (problem,) = scratch.problems()
    assert "more.yaml:2" in problem
    assert message in problem


def test_a_helper_of_the_gms_tables_alone_must_say_whose_it_is(tmp_path):
    scratch = Scratch.tiny(tmp_path)
    scratch.data("""
        table:
          plot: {name: Plot, gm: true, rows: ["[[culprit]]", "[[hue]]"]}
          coat: {name: Coat, rows: ["[[hue]]", None]}
          hue: {helper: true, rows: [red, blue]}
          culprit: {helper: true, rows: [The butler, "[[motive]]"]}
          motive: {helper: true, rows: [Greed, Love]}
    """)
    assert [problem.partition(": Only the GM's")[0] for problem in scratch.problems()] == [
        "data/tiny/more.yaml:5: culprit",
        "data/tiny/more.yaml:6: motive",
    ]
    scratch.replace("data/tiny/more.yaml", "culprit: {", "culprit: {gm: true, ")
    scratch.replace("data/tiny/more.yaml", "motive: {", "motive: {gm: false, ")
    assert scratch.problems() == []
    published = json.dumps(plain_game(load(scratch.root, edition="player").games["tiny"]))
    assert "butler" not in published
    assert "Greed" in published


def test_a_row_that_is_all_for_the_gm_says_so_when_it_is_rolled(tiny):
    tiny.data('table: {omen: {name: Omen, rows: [A crow, "[[gm]]The king is dead.[[end]]"]}}')
    result = roll_table(GameData(plain_game(tiny.game())), "omen", source=FacesSource([2]))
    assert "For the GM only" in str(result)
    assert "king" not in json.dumps(plain_game(tiny.game()))
