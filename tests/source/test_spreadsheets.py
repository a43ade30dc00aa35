"""Entries from .csv, .tsv and .json files, shared names, and numbers as people write them."""

import json

import pytest

from rulewright.source.plain import plain_game
from rulewright.source.text.values import stat_line
from tests.scratch import Scratch, words

KINDS = """
  armor:
    plural: Armor
    fields:
      cost: {type: int, units: {cp: 1, sp: 10, gp: 100}, optional: true}
      weight: {type: number, unit: lb, optional: true}
      resists: {type: list, of: {type: text}, optional: true}
      skills: {type: map, to: skill, of: {type: int}, optional: true}
      maker: {type: record, optional: true, fields: {town: {type: text}, year: {type: int}}}
      spikes: {type: list, optional: true, of: {type: record, fields: {name: {type: text}, damage: {type: dice}}}}
  spell:
    fields:
      cr: {type: number, label: Challenge, optional: true}
      ward: {type: ref, to: [armor, spell], optional: true}
  skill: {}"""
CLEAN = 'name,damage,note,loud\nGreat Axe,"1,200","Heavy, slow",yes\nÉpée +1,3,,\n'


@pytest.fixture
def game(tiny):
    tiny.replace("data/tiny/game.yaml", "\n  skill: {}", KINDS)
    return tiny


def added(game, *packs):
    return {name: (each.name, each.fields) for name, each in game.game(*packs).entries.items() if name != "gun"}


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("Weapons.CSV", "\ufeff" + CLEAN.replace("\n", "\r\n")),
        ("weapon.tsv", "Name\tDamage\tNote\tLoud\nGreat Axe\t1,200\tHeavy, slow\tTRUE\nÉpée +1\t3\t\t\n"),
        ("weapons.csv", "sep=;\nNAME;DAMAGE;NOTE;LOUD\nGreat Axe;1\xa0200;Heavy, slow;yes\nÉpée +1;3\n"),
        ("My Game - Weapons.csv", "Our weapons,,,\n,,,\n" + CLEAN.replace("\nÉ", "\n,,,\n\nÉ") + ",,,\n"),
        ("weapons.csv", ',name ,# mine, damage,note,loud,\n,Great Axe,x,1200, "Heavy, slow",yes,\n,Épée +1,, 3 ,,,\n'),
        (
            "weapons.json",
            json.dumps(
                [
                    {"name": "Great Axe", "damage": 1200, "note": "Heavy, slow", "loud": True},
                    {"Name": "Épée +1", "damage": "3", "note": None},
                ],
                indent="\t",
            ),
        ),
    ],
)
def test_a_file_as_people_save_it_gives_the_same_entries(game, name, text):
    clean = game.write("data/tiny/weapons.csv", CLEAN)
    expected = added(game)
    assert expected["great-axe"][1]["damage"] == 1200
    assert expected["epee-plus-1"][0] == "Épée +1"
    clean.unlink()
    game.write(f"data/tiny/{name}", text.encode())
    assert game.problems() == []
    assert added(game) == expected


@pytest.mark.parametrize(
    ("name", "text", "problem"),
    [
        ("weapons.csv", 'name,text,damage\nAxe,"Two\nlines",1\nSaw,,many', "4, column C: saw.damage: It should be a"),
        ("weapons.csv", "name,damge\nAxe,1", '1, column B: Weapons have no field "damge". Did you mean "damage"?'),
        ("weapons.csv", "name,damage,GM only\nAxe,1,x", '1, column C: Weapons have no field "GM only".'),
        ("weapons.csv", "name,damage,Hidden?\nAxe,1,x", '1, column C: Weapons have no field "Hidden?". To keep'),
        ("weapons.csv", "name,damage,Remarks\nAxe,1,x", '1, column C: warning: Weapons have no field "Remarks".'),
        ("spells.csv", "name,cr\nZap,NaN", '2, column B: zap.cr: It should be a number, not "NaN".'),
        ("weapons.csv", "name,damage\nAxe,1,200", "2, column C: This cell has no heading."),
        ("weapons.csv", "name,damage,Damage\nAxe,1,2", '1, column C: "Damage" names the same field as an earlier'),
        ("weapons.csv", "Arms\nAxe,1\nname,damage\nSaw,2", "2: warning: This row stands above the headings"),
        ("weapons.csv", "name,damage\n,1", "2: This entry has no name."),
        ("weapons.csv", 'name,damage\n"Axe,1\nSaw,2', "2: A quotation mark in this row is not closed"),
        ("weapons.csv", "weapon,damage\nAxe,1", "1: No row of headings was found."),
        ("weapons.csv", "name,damage\nAxe,1\nAXE,2", '3: The id "axe" is used twice'),
        ("armor.csv", "name;weight\nMail;1,250", '2, column B: "1,250" could be 1250 or 1.2500.'),
        ("armor.csv", "name,cost\nMail,5", '2, column B: mail.cost: "5" should be a number with one of: cp, sp, gp.'),
        ("spells.csv", "name,cr\nZap,5 gp", '2, column B: zap.cr: "5 gp" should be a number. To write it with "gp"'),
        ("weapons.json", '[\n{"name": "Axe", "damage": 1},\n{"name": "Saw",\n"damage": "x"}]', "4: saw.damage: It"),
        ("weapons.json", '[{"name": "Axe",\n}]', "This is not valid JSON"),
        ("weapons.json", "[" * 100_000, "1: This is nested past the limit"),
    ],
)
def test_a_bad_cell_is_named_by_line_and_column(game, name, text, problem):
    game.write(f"data/tiny/{name}", text)
    assert [each for each in game.problems() if each.startswith(f"data/tiny/{name}:") and problem in each]


def test_cells_hold_lists_maps_and_records(game):
    game.write(
        "data/tiny/armor.csv",
        """
        id,name,aliases,resists,skills,maker.town,maker.year,spikes,gm
        m1,Mail,"hauberk, byrnie","fire; cold, or wet","Shooting 2",Ys,1066,"[{name: Knee, damage: 1d4}]",yes
        """,
    )
    mail = game.game().entries["m1"]
    assert (mail.aliases, mail.gm) == (("hauberk", "byrnie"), True)
    assert {name: value for name, value in mail.fields.items() if value} == {
        "resists": ["fire", "cold, or wet"],
        "skills": {"shooting": 2},
        "maker": {"town": "Ys", "year": 1066},
        "spikes": [{"name": "Knee", "damage": "1d4"}],
    }


def test_names_in_any_script_get_ids_of_their_own(game):
    game.write("data/tiny/skills.json", json.dumps([{"name": name} for name in ("剣", "盾", "Меч", "Øks", "Aks")]))
    assert (game.problems(), len(game.game().of_kind("skill"))) == ([], 6)


def test_a_pack_may_be_a_spreadsheet(game, project):
    pack = game.write("packs/weapons.csv", CLEAN)
    assert game.game(pack).entries["great-axe"].packs == ("weapons",)
    game.root = project
    assert 'naming it as "force9 - weapons.csv"' in game.problems(game.write("p/weapons.csv", "name,damage\nAxe,3"))[0]
    assert game.game(game.write("force9 - weapons.csv", "name,damage\nAxe,3")).entries["axe"].fields["damage"] == 3
    game.write("p/pack.yaml", "pack: Axes\ngame: force9")
    assert game.game(project / "p").entries["axe"].packs == ("Axes",)


@pytest.mark.parametrize(
    ("cost", "weight", "numbers", "line"),
    [
        ("1,500 gp", "1/8", [150_000, 0.125], "Cost 1,500 gp · Weight 1/8 lb"),
        ("2 SP", "1½", [20, 1.5], "Cost 2 SP · Weight 1½ lb"),
        ("1.5gp", "2 1/2 lbs.", [150, 2.5], "Cost 1.5gp · Weight 2 1/2 lbs."),
        ("1/2 sp", "10 lb", [5, 10], "Cost 1/2 sp · Weight 10 lb"),
    ],
)
def test_fractions_and_prices_are_numbers_and_are_shown_as_typed(game, cost, weight, numbers, line):
    game.data(f'armor:\n  mail: {{name: Mail, cost: "{cost}", weight: "{weight}"}}')
    loaded = game.game()
    plain = plain_game(loaded)["entries"][-1]
    assert [(value, type(value)) for value in (plain["cost"], plain["weight"])] == [(n, type(n)) for n in numbers]
    assert stat_line(loaded.entries["mail"], loaded).replace("\xa0", " ") == line


def test_a_decimal_comma_is_read_where_semicolons_part_the_cells(game):
    game.write("data/tiny/armor.csv", "name;weight\nMail;2,5\nCap;0,125")
    assert [each.fields["weight"] for each in game.game().of_kind("armor")] == [2.5, 0.125]


def test_two_kinds_may_share_a_name_and_a_reference_says_which(game):
    game.write("data/tiny/armor.csv", "name,weight\nShield,6")
    game.write("data/tiny/spells.csv", "name,Challenge,ward\nShield,1/4,armor:Shield")
    game.chapter("# Rules\n\n[[spell:Shield]] is [[spell:shield.cr]], and [[armor: Shield|it]] weighs more.\n")
    page = game.html()
    assert words(page.find("p")) == "Shield is 1/4, and it weighs more."
    assert [link.get("href").partition("#")[2] for link in page.find("p").iter("a")] == ["spell-shield", "armor-shield"]
    game.chapter("# Rules\n\nRaise a [[Shield]].\n")
    game.write("data/tiny/spells.csv", "name,ward\nShield,\nWall,Shield")
    advice = 'More than one entry is called "Shield". Say which, as "armor:Shield" or "spell:Shield".'
    assert game.problems() == [
        f"data/tiny/spells.csv:3, column B: wall.ward: {advice}",
        f"docs/tiny/rules.md:3: {advice}",
    ]


@pytest.mark.parametrize(("yes", "no"), [("VRAI", "FAUX"), ("Oui", "non"), ("WAHR", "FALSCH"), ("yes", "no")])
def test_a_sheet_may_be_in_the_projects_language(game, yes, no):
    game.write("mkdocs.yml", "site_name: Tiny\nplugins: [rulewright]\ntheme: {language: fr}\n")
    game.write("data/tiny/weapons.csv", f"Nom;Damage;Loud;GM\nŒil;1;{yes};{no}\nRøkkr;2;{no};{yes}\n")
    eye, dusk = (game.game().entries[name] for name in ("oeil", "rokkr"))
    assert (eye.name, eye.fields["loud"], eye.gm) == ("Œil", True, False)
    assert (dusk.name, dusk.fields["loud"], dusk.gm) == ("Røkkr", False, True)


def with_weights(folder, sheet):
    project = Scratch.tiny(folder)
    project.replace("data/tiny/game.yaml", "      twice", "      weight: {type: number, optional: true}\n      twice")
    project.write("data/tiny/weapons.tsv", sheet)
    return project


@pytest.mark.parametrize(
    ("cells", "weights"),
    [
        (("1,5", "2.500,25"), [1.5, 2500.25]),
        (("1,5", "2\xa0500,25"), [1.5, 2500.25]),
        (("1.125", "2,500"), [1.125, 2500]),
    ],
)
def test_a_sheet_with_tabs_may_have_decimal_commas(tmp_path, cells, weights):
    project = with_weights(tmp_path, "name\tdamage\tweight\nAxe\t1\t{}\nRam\t1\t{}\n".format(*cells))
    assert [project.game().entries[name].fields["weight"] for name in ("axe", "ram")] == weights


def test_a_sheet_that_was_copied_with_its_code_fence_gains_no_entry(tmp_path):
    project = with_weights(tmp_path, "```tsv\nname\tdamage\nAxe\t1\n```\n")
    assert {entry.id for entry in project.game().of_kind("weapon")} == {"gun", "axe"}


@pytest.mark.parametrize(
    ("rows", "message"),
    [("Axe\t1\t#REF!\n", "a formula that failed"), ("Axe\t1\t\nTotal\t1\t\n", "looks like a row of totals")],
)
def test_what_a_spreadsheet_worked_out_is_not_taken_in_silence(tmp_path, rows, message):
    [problem] = with_weights(tmp_path, f"name\tdamage\tnote\n{rows}").problems()
    assert message in problem
