import pytest

from rulewright.pages import publish
from rulewright.source import load
from tests.scratch import words
from tests.support import ROOT

AXE = "weapon:\n  axe:\n    name: Axe\n    damage: 5\n"


def test_a_pack_adds_and_changes_entries_and_marks_them(tiny):
    pack = tiny.write("brews/iron.yaml", AXE + "change:\n  WG: {damage: 7, skill: }\n")
    game = tiny.game(pack)
    axe, gun = game.entries["axe"], game.entries["gun"]
    assert (axe.source, axe.packs, gun.source, gun.packs) == ("homebrew", ("iron",), "original", ("iron",))
    assert (gun.fields["twice"], gun.fields["skill"], game.standard.entries["gun"].fields["twice"]) == (14, None, 8)
    assert [words(name) for name in tiny.html("tiny/index.md", pack).find_class("entry-name")] == [
        "Warrior Gun iron",
        "Axe iron",
    ]


def test_a_folder_named_in_mkdocs_yml_is_one_pack(tiny):
    tiny.write("mkdocs.yml", "site_name: Tiny\nplugins:\n  - rulewright:\n      homebrew: [iron]\n")
    tiny.write("iron/axes.yml", AXE)
    tiny.write("iron/less.yaml", "remove: gun\n")
    library = load(tiny.root, [tiny.root / "iron"])
    assert (library.packs, list(library.games["tiny"].entries)) == ({"iron": 2}, ["shooting", "axe"])


def test_text_survives_the_removal_of_what_it_cites(tiny):
    tiny.chapter('A [[WG]] does [[gun.damage]].\n\n{{ entry("gun") }}\n\n[It](index.md#tiny) is loud.\n')
    page = tiny.html("tiny/rules.md", tiny.write("less.yaml", "remove: [gun]\n"))
    assert (words(page), page.find_class("ref")) == ("A WG does 4. It is loud.", [])


def test_homebrew_joins_the_last_entry_of_its_kind(tiny):
    tiny.write("docs/tiny/index.md", '# Tiny\n\n{{ entry("gun") }}\n')
    assert tiny.publish(tiny.write("iron.yaml", AXE)).listings["tiny"]["axe"].url == "tiny/#weapon-axe"


@pytest.mark.parametrize(
    ("other", "message"),
    [
        ("change:\n  gun: {damage: 8}\n", 'b.yaml:2: gun.damage: Both "b" and "a" (a.yaml:2) change this. Keep one.'),
        ("remove: [gun]\n", 'b.yaml:1: "b" removes gun, but "a" (a.yaml:2) changes it.'),
        ("remove: [gunn]\n", 'b.yaml:1: No entry is called "gunn". Did you mean "gun"?'),
        ("change:\n  gun: {bonus: lots}\n", 'b.yaml:2: gun.bonus: It should be a whole number, not "lots".'),
        ("game: tinny\n", 'Did you mean "tiny"?'),
        (AXE.replace("axe", "gun"), 'To alter an entry, put it under "change:".'),
    ],
)
def test_clashes_and_mistakes_are_reported(tiny, other, message):
    [problem] = tiny.problems(tiny.write("a.yaml", "change:\n  gun: {damage: 7}\n"), tiny.write("b.yaml", other))
    assert problem.endswith(message)


def test_packs_that_change_different_fields_combine(tiny):
    packs = tiny.write("a.yaml", "change:\n  gun: {damage: 7}\n"), tiny.write("b.yaml", "change:\n  gun: {bonus: 1}\n")
    gun = tiny.game(*packs).entries["gun"]
    assert (gun.fields["damage"], gun.fields["bonus"], gun.packs) == (7, 1, ("a", "b"))


def test_a_mistyped_or_empty_folder_says_so(tiny):
    (tiny.root / "brews").mkdir()
    assert tiny.problems(tiny.root / "brew") == [
        '--homebrew:1: The homebrew "brew" does not exist. Did you mean "brews"?'
    ]
    assert tiny.problems(tiny.root / "brews") == [
        '--homebrew:1: The homebrew "brews" is empty: it has no YAML, CSV or JSON to load.'
    ]


def test_a_pack_cannot_read_a_file_through_a_link(tiny):
    private = tiny.write("private.yaml", "password: swordfish\n")
    (tiny.root / "pack").mkdir()
    (tiny.root / "pack/gun.yaml").symlink_to(private)
    assert tiny.problems(tiny.root / "pack") == ["pack/gun.yaml:1: This file is a link to outside its pack."]


def test_a_character_that_homebrew_makes_illegal_is_flagged_and_still_printed(tmp_path):
    pack = tmp_path / "lean.yaml"
    pack.write_text("game: orangeview\nchange:\n  rules: {points: 40}\n")
    publication = publish(load(ROOT, [pack]))
    flagged = [problem.message.partition(":")[0] for problem in publication.problems if problem.warning]
    assert flagged == ["aster", "torano", "manuel"]
    assert "Not legal at this table" in publication.by_path[publication.listings["orangeview"]["aster"].page].markdown


def test_what_the_rules_are_built_on_can_be_changed_but_not_added_or_removed(tiny):
    tiny.replace("data/tiny/game.yaml", "skill: {}", "skill: {fixed: true}")
    pack = tiny.write("a.yaml", "skill:\n  luck: {name: Luck}\nremove: [shooting]\n")
    assert tiny.problems(pack) == [
        "a.yaml:2: The rules cannot take another skill.",
        'a.yaml:3: The rules need "shooting". Change its fields instead.',
    ]
    assert tiny.game(tiny.write("b.yaml", "change:\n  shooting: {name: Aim}\n")).entries["shooting"].name == "Aim"


def test_a_name_that_no_file_could_have_is_only_missing(tiny):
    tiny.chapter(f"[map]({'é' * 300}.png)\n")
    first, second = tiny.problems(tiny.root / ("é" * 300))
    assert "does not exist" in first
    assert "There is no" in second


def test_the_example_pack_reaches_the_tables_the_odds_and_the_engine():
    publication = publish(load(ROOT, [ROOT / "homebrew/boarding-party.yaml"]))
    assert publication.problems == ()
    for path in ("force9/equipment.md", "force9/odds.md"):
        assert "M9 Flechette Carbine" in publication.by_path[path].markdown
    [gun] = [entry for entry in publication.data["force9"]["entries"] if entry["id"] == "flechette-carbine"]
    assert (gun["damage"], gun["range"], gun["packs"]) == (5, 50, ["Boarding Party"])
