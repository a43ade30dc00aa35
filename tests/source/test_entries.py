import difflib

import jsonschema
import pytest
import yaml

from rulewright import problems
from rulewright.problems import SourceError
from rulewright.source import load
from rulewright.source.plain import plain_game
from rulewright.source.schema import schemas
from tests.support import ROOT


def test_maxwell_runs_by_the_formula(library):
    fields = library.games["orangeview"].entries["maxwell"].fields
    assert [fields[name] for name in ("MOVE", "RUN", "SPRINT", "LEAP")] == [7, 14, 21, 7]


def test_every_mistake_is_reported_in_one_run(tiny):
    tiny.data("""
        wepon:
          axe:
            name: Axe
            damge: 3
            skill: shoting
            loud: very
            burn: 3d6>4
            twice: 6
          gun: {name: Another, damage: 1}
          pick: {name: wg, damage: 0}
          sling:
            name: Sling
            damage: 1
            text: |
              Fine so far.
              Not a [[Warior Gun]].
    """)
    tiny.chapter("See [[pick]], [[pick.damage]] and [[gun.damag]].\n")
    found = [problem.removeprefix("data/tiny/more.yaml:") for problem in tiny.problems()]
    assert found.pop(5).startswith("7: axe.burn: At character 4")
    assert found == [
        '1: There is no kind called "wepon". Did you mean "weapon"?',
        "2: axe.damage: This field is required, and missing.",
        '4: axe.damge: There is no such field. Did you mean "damage"?',
        '5: axe.skill: No skill is called "shoting". Did you mean "Shooting"?',
        '6: axe.loud: It should be true or false, not "very".',
        "8: axe.twice: This is derived, as damage * 2. Remove the line.",
        '9: The id "gun" is used twice: here and at data/tiny/entries.yaml:4.',
        '10: "wg" is already a name of "gun", at data/tiny/entries.yaml:4.',
        "10: pick.damage: It should be at least 1, not 0.",
        '16: sling.text: Nothing is called "Warior Gun". Did you mean "Warrior Gun"?',
        'docs/tiny/rules.md:1: Warrior Gun has no "damag". Did you mean "damage"?',
    ]


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("damage * 2}", "thrice}\n      thrice: {formula: twice + 1}", "These formulas loop: "),
        ("damage * 2", "damag * 2", "kinds.weapon.fields.twice.formula: "),
        ("to: skill", "to: skills", 'There is no kind called "skills". Did you mean "skill"?'),
        ("to: skill", "to: skill, brief: [levl]", 'What this refers to has no field "levl".'),
        ("type: bool", "type: boolean", '"boolean" is not one of: int, number, bool,'),
        ("min: 1", "minn: 1", 'There is no such field. Did you mean "min"?'),
        ("format: 1", "format: 2", "This Rulewright reads format 1, not 2."),
        ("default: none", "default: all", 'The default "all" is not one of the choices: none, some.'),
        ("title: Tiny", "title: Tiny\nrules: chess", "or one of Rulewright's: force9, orangeview."),
        ("$value", "$valeu", 'There is no field for $valeu. Did you mean "value"?'),
        ("note:", "name:", 'Every entry already has "name".'),
    ],
)
def test_mistakes_in_game_yaml(tiny, old, new, message):
    tiny.replace("data/tiny/game.yaml", old, new)
    [problem] = tiny.problems()
    assert problem.startswith("data/tiny/game.yaml:")
    assert message in problem


def test_a_formula_looks_up_a_table_of_ranges(tiny):
    tiny.replace("data/tiny/game.yaml", "damage * 2", '"max(2, size_class(damage))"')
    tiny.data("table:\n  size-class: {name: Size, rows: {'<=3': 1, 4-6: 5, 7+: 9}}\n")
    assert tiny.game().entries["gun"].fields["twice"] == 5


def test_a_formula_reads_a_key_of_a_map(tiny):
    skills = '"damage + edges.shooting"}\n      edges: {type: map, to: skill, of: {type: int}, optional: true}'
    tiny.replace("data/tiny/game.yaml", "damage * 2}", skills)
    tiny.data("weapon:\n  bow: {name: Bow, damage: 2, skill: shooting, edges: {shooting: 3}}\n")
    entries = tiny.game().entries
    assert (entries["bow"].fields["twice"], entries["gun"].fields["twice"]) == (5, entries["gun"].fields["damage"])
    tiny.replace("data/tiny/game.yaml", "edges.shooting", "edges.shoting")
    assert 'A formula reads "shoting", which is no entry\'s id. Did you mean "shooting"?' in str(tiny.problems()[0])


def test_rows_with_leading_zeros_are_decimal(tiny):
    tiny.data("table:\n  loot:\n    name: Loot\n    die: 1d2+6\n    rows:\n      07: Rope\n      08: '[[1d6]] coins'\n")
    [table] = [entry for entry in plain_game(tiny.game())["entries"] if entry["id"] == "loot"]
    assert table["rows"] == [{"low": 7, "high": 7, "text": "Rope"}, {"low": 8, "high": 8, "text": "[[1d6]] coins"}]


@pytest.mark.parametrize("rows", ["{2-6: a, 8-12: b}", "{2-7: a, 7-12: b}"])
def test_a_gap_or_an_overlap_names_the_result(tiny, rows):
    tiny.data(f"table:\n  loot:\n    name: Loot\n    die: 2d6\n    rows: {rows}\n")
    [problem] = tiny.problems()
    assert problem.startswith("data/tiny/more.yaml:5: loot.rows: ")
    assert "7" in problem.partition("loot.rows")[2]


def test_tables_that_roll_on_each_other_are_refused(tiny):
    tiny.data("table:\n  a: {name: Aa, die: d2, rows: {1-2: '[[b]]'}}\n  b: {name: Bb, die: d2, rows: {1-2: '[[a]]'}}")
    assert tiny.problems() == ["data/tiny/more.yaml:2: These tables roll on each other in a loop: a → b → a."]


def test_a_quotation_cannot_loop(tiny):
    tiny.data("skill:\n  a: {name: Aa, summary: '[[b.summary]]'}\n  b: {name: Bb, summary: '[[a.summary]]'}\n")
    assert [problem.rpartition(". ")[2] for problem in tiny.problems()] == ["A quotation may only quote values."] * 2


def test_a_game_needs_no_entries_but_a_project_needs_a_game(tiny):
    tiny.write("data/tiny/entries.yaml", "")
    tiny.write("docs/tiny/index.md", "# Tiny\n\nIt is all in words.\n\n{{ table_options() }}\n")
    assert tiny.problems() == []
    (tiny.root / "data/tiny/game.yaml").unlink()
    assert "data:1: No game was found. Each needs a data/NAME/game.yaml." in tiny.problems()


def test_an_illegal_ready_made_character_is_an_error(project):
    path = project / "data/orangeview/agents.yaml"
    path.write_text(path.read_text().replace("INT: 7", "INT: 9", 1))
    with pytest.raises(SourceError, match=r"agents.yaml:2: aster: This ready-made character is not legal"):
        load(project)


def test_data_that_no_longer_fits_its_rules_is_a_problem_and_no_crash(project):
    for path in (project / "data/orangeview").glob("*.yaml"):
        path.write_text(path.read_text().replace("option_points", "skill_points"))
    with pytest.raises(SourceError, match=r'game.yaml:\d+: kinds.numbers: The rules need its field "option_points"'):
        load(project)


def test_the_schemas_accept_the_shipped_data_and_refuse_a_mistake(library):
    by_name = schemas(library)
    for path in [*ROOT.glob("data/*/game.yaml"), ROOT / "data/force9/weapons.yaml"]:
        schema = by_name["game.yaml.json" if path.stem == "game" else "force9.json"]
        jsonschema.validate(yaml.safe_load(path.read_text()), schema)
    jsonschema.validate(yaml.safe_load((ROOT / "homebrew/boarding-party.yaml").read_text()), by_name["force9.json"])
    with pytest.raises(jsonschema.ValidationError, match="damge"):
        jsonschema.validate({"weapon": {"axe": {"name": "Axe", "damage": 1, "damge": 3}}}, by_name["force9.json"])


def test_an_id_with_accents_is_offered_without_them(tiny):
    tiny.data("skill:\n  knörr: {name: Knörr}\n")
    [problem] = tiny.problems()
    assert problem.endswith('as "knorr".')


def test_an_options_choices_may_be_a_list(tiny):
    tiny.replace("data/tiny/game.yaml", "{none: No luck, some: Some luck}", "[none, a-little]")
    assert tiny.game().options["luck"].choices == {"none": "None", "a-little": "A little"}


@pytest.mark.parametrize(
    ("look", "pages"),
    [
        ('{color: "#767676", dark_color: "#757575"}', []),
        ('{color: "#777777", dark_color: "#747474"}', ["white.", "black."]),
    ],
)
def test_a_color_that_is_hard_to_read_gets_a_warning(tiny, look, pages):
    tiny.replace("data/tiny/game.yaml", "kinds:", f"look: {look}\nkinds:")
    assert [problem.split()[-1] for problem in tiny.problems()] == pages


def test_limits_are_finite_and_are_written_out(tiny):
    tiny.data("weapon:\n  axe: {name: Axe, damage: 2000000000}\n")
    assert tiny.problems()[0].endswith("It should be at most 1,000,000,000, not 2000000000.")
    tiny.replace("data/tiny/game.yaml", "min: 1", "min: nan")
    assert tiny.problems()[0].endswith('min: It should be a number, not "nan".')


@pytest.mark.parametrize("typed", ["Karrior Drone", "Warrior Dronk", "Warior Drone", "Warrior Dorne"])
def test_a_slip_is_corrected_among_thousands_of_names_without_comparing_them_all(typed, monkeypatch):
    names = ["Warrior Drone", *(f"{word} {number}" for word in ("Warrior", "Drone", "Karr") for number in range(2000))]
    compared = []

    def close_matches(word, others, **limits):
        compared.extend(others)
        return difflib.get_close_matches(word, others, **limits)

    monkeypatch.setattr(problems, "get_close_matches", close_matches)
    assert problems.nearest(typed, names) == "Warrior Drone"
    assert len(compared) < 100
