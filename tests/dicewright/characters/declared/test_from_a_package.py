"""What a rules package's Python supplies to a declared character."""

import pytest

from tests.declared_actors import GAME_FILE, barrow_project, game_of, ready_made, rows_of

PYTHON = """
from dicewright.rules import action
from dicewright.rules.characters import DeclaredCharacter, Row


@action("Sign")
def sign(digger):
    return digger.name + " signs"


class Character(DeclaredCharacter):
    @property
    def letters(self):
        return len(self.name)

    def words_in(self, skill):
        return len(skill["name"].split())

    def listed_skills(self):
        return self.game.of_kind("skill") + [{"id": "lore", "kind": "skill", "name": self.name + "'s Lore"}]

    def show_motto(self, section, actor):
        section.rows.append(Row("Motto", "Dig " + str(actor["might"])))

    def lengthen(self, by):
        self.state["name"] += "o" * by
        return "Now " + self.name

    def actions(self):
        return super().actions() + [sign.on(self)]
"""
ACTIONS = """    lengthen: {when: package.letters < 5, inputs: {by: {min: 1, max: 3}}, call: lengthen}
    sign: {in_package: true}
"""
ROWS = """      entries: listed_skills
      columns: {Level: value, Words: package.words_in}
"""
USES = [
    ("title: Barrow\n", "title: Barrow\nrules: ./rules\n"),
    ("8 + wits}", "8 + package.letters}\n    motto: {show: show_motto}"),
    ("      to: skill\n", "      to: skill\n" + ROWS),
    ("    steel:\n", ACTIONS + "    steel:\n"),
    ("vs $target.guard", "vs 10"),
]


def with_package(folder, *replacements):
    project = barrow_project(folder, *USES, *replacements)
    project.write("data/barrow/rules/character.py", PYTHON)
    return project


@pytest.fixture(scope="module")
def game(tmp_path_factory):
    return game_of(with_package(tmp_path_factory.mktemp("barrow")))


def test_python_supplies_values_rows_and_entries(game):
    rows = rows_of(ready_made(game).sheet())
    shown = [rows[label].cells for label in ("Guard", "Motto", "Old Script", "Odo's Lore")]
    assert shown == [["11"], ["Dig 2"], ["1", "2"], ["0", "2"]]
    assert game.entry("odo")["guard"] == 11


def test_an_entry_from_python_takes_levels_and_stays_off_a_blank_sheet(game):
    odo = ready_made(game)
    odo.edit("skills.lore", 1)
    assert odo.problems() == ["Skills: 1 over the 3 points."]
    assert "Odo's Lore" not in rows_of(odo.paper(blank=True))


def test_actions_call_python_and_have_buttons_while_they_are_offered(game):
    def buttons():
        return [button.label for section in odo.sheet() if section.id == "actions" for button in section.buttons]

    odo = ready_made(game)
    assert buttons() == ["Rest", "Lengthen", "Sign", "Steel yourself"]
    assert odo.act("lengthen", {"by": 2}).verdict == "Now Odooo"
    assert buttons() == ["Rest", "Sign", "Steel yourself"]
    assert (odo.act("sign").verdict, odo.current()["guard"]) == ("Odooo signs", 13)


def test_an_exception_in_a_supplied_value_is_reported_at_its_line(tmp_path):
    project = with_package(tmp_path)
    project.replace("data/barrow/rules/character.py", "len(self.name)", "1 / 0")
    assert {each.partition(" ")[0] for each in project.problems()} == {"data/barrow/rules/character.py:13:"}


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("call: lengthen", "call: lengten", 'nor its actor has "lengten". Did you mean "lengthen"?'),
        ("8 + package.letters", "8 + package.leters", 'nor its actor has "leters"'),
        ("show: show_motto", "show: motto", 'nor its actor has "motto"'),
        ("call: lengthen}", "call: lengthen, say: Oh}", 'Python does the whole action, so it can have no "say"'),
        ("when: package.letters < 5", "when: by < 5", "this cannot read the inputs"),
        ("  armor: armor", "  armor: package.letters", "Only a character can use"),
    ],
)
def test_a_mistake_is_named_with_its_line(tmp_path, old, new, message):
    project = with_package(tmp_path, (old, new))
    text = (project.root / GAME_FILE).read_text()
    line = text[: text.index(new)].count("\n") + 1
    assert [each.partition(" ")[0] for each in project.problems() if message in each] == [f"{GAME_FILE}:{line}:"]
