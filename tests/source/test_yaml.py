import pytest
from hypothesis import given
from hypothesis import strategies as st

from rulewright.problems import SourceError
from rulewright.source.reading.yamlfile import parse_yaml

AXE = "weapon:\n  axe:\n    name: Åxe\n    damage: 3\n    text: |\n      One.\n\n      Two.\n"


@pytest.mark.parametrize("typed", ["No", "1:30", "1.10", "+2", "null", "010", "2026-01-02", "1e3"])
def test_text_stays_as_typed(tiny, typed):
    tiny.data(f"weapon:\n  axe:\n    name: {typed}\n    note: {typed}\n    damage: 1\n")
    axe = tiny.game().entries["axe"]
    assert (axe.name, axe.fields["note"]) == (typed, typed)


@pytest.mark.parametrize(("typed", "number"), [("010", 10), ("+2", 2), ("−2", -2), ('"1,200"', 1200), ("'7'", 7)])
def test_numbers_are_decimal(tiny, typed, number):
    tiny.data(f"weapon:\n  axe: {{name: Axe, damage: 1, bonus: {typed}}}\n")
    assert tiny.game().entries["axe"].fields["bonus"] == number


@pytest.mark.parametrize(("typed", "meters"), [("1.5 m", 1.5), ("32km", 32000), ("10 feet", 3.048), ("1,000 m", 1000)])
def test_distances_are_measured_in_meters(tiny, typed, meters):
    tiny.data(f"weapon:\n  axe:\n    name: Axe\n    damage: 1\n    range: {typed}\n")
    assert tiny.game().entries["axe"].fields["range"].meters == meters


def test_a_decimal_comma_is_not_guessed_at(tiny):
    tiny.data("weapon:\n  axe:\n    name: Axe\n    damage: 1\n    range: 1,5 m\n")
    [problem] = tiny.problems()
    assert problem.startswith('data/tiny/more.yaml:5: axe.range: "1,5 m" should be a distance such as "1.5 m"')


@pytest.mark.parametrize(
    ("name", "saved"),
    [
        ("more.yml", AXE.encode()),
        ("MORE.YAML", AXE.encode()),
        ("more.yaml", AXE.replace("\n", "\r\n").encode()),
        ("more.yaml", AXE.encode("utf-8-sig")),
        ("more.yaml", AXE.replace("  ", "\xa0\xa0").encode()),
        ("more.yaml", AXE.replace(": ", ":\xa0").encode()),
        ("more.yaml", f"---\n{AXE}---\n".encode()),
        ("deeper/more.yaml", AXE.encode()),
    ],
)
def test_a_file_as_people_save_it_reads_like_a_clean_one(tiny, name, saved):
    tiny.write(f"data/tiny/{name}", saved)
    axe = tiny.game().entries["axe"]
    assert (axe.name, axe.fields["damage"], axe.text) == ("Åxe", 3, "One.\n\nTwo.")


def test_empty_and_hidden_files_add_nothing(tiny):
    tiny.data("")
    tiny.write("data/tiny/notes.yaml", "# later\nweapon:\n")
    tiny.write("data/tiny/._entries.yaml", b"\x00\x05\x16\x07\xff")
    assert list(tiny.game().entries) == ["shooting", "gun"]


@pytest.mark.parametrize("encoding", ["cp1252", "utf-16"])
def test_another_encoding_is_named_as_the_cause(tiny, encoding):
    tiny.data(AXE.encode(encoding))
    [problem] = tiny.problems()
    assert problem.endswith("This is not UTF-8 text. Save the file as UTF-8.")


def test_a_tab_is_reported_with_its_line_and_field(tiny):
    tiny.data(b"weapon:\n  axe:\n    name: Axe\n\tdamage: 3\n")
    assert tiny.problems() == ['data/tiny/more.yaml:4: A tab indents "damage". YAML needs spaces.']


def test_a_repeated_key_names_both_places(tiny):
    tiny.data("weapon:\n  axe:\n    damage: 3\n    name: Axe\n    damage: 4\n")
    assert tiny.problems() == ['data/tiny/more.yaml:5: "damage" is given twice: here and at data/tiny/more.yaml:3.']


@pytest.mark.parametrize("name", ["Axe #2", "!important Axe", "*Axe*", "[[gun]] mark two", "Axe: the sequel"])
def test_text_that_yaml_would_lose_asks_for_quotes(tiny, name):
    tiny.data(f"weapon:\n  axe:\n    name: {name}\n    damage: 3\n")
    [problem] = tiny.problems()
    assert problem.startswith("data/tiny/more.yaml:3: ")
    assert "in quotes" in problem


def test_an_unreadable_file_does_not_make_its_entries_look_misspelled(tiny):
    tiny.write("data/tiny/entries.yaml", "weapon:\n  gun: {name: Gun\n")
    tiny.data("weapon:\n  axe: {name: Axe, damage: 0, skill: shooting, text: 'See [[gun]].'}\n")
    tiny.chapter('[[gun]] does [[gun.damage]].\n\n{{ entry("gun") }}\n')
    assert [problem.split(":")[0] for problem in tiny.problems()] == ["data/tiny/entries.yaml", "data/tiny/more.yaml"]


def test_anchors_and_merges_work(tiny):
    tiny.data("weapon:\n  axe: &axe {name: Axe, damage: 3, bonus: 1}\n  pick: {<<: *axe, name: Pick, bonus: 2}\n")
    pick = tiny.game().entries["pick"]
    assert (pick.name, pick.fields["damage"], pick.fields["bonus"]) == ("Pick", 3, 2)


BOMB = "a0: &a0 [x, x]\n" + "".join(f"a{n + 1}: &a{n + 1} [{', '.join([f'*a{n}'] * 10)}]\n" for n in range(12))
LADDER = "a0: &a0 x\n" + "".join(f"a{n + 1}: &a{n + 1} [*a{n}]\n" for n in range(100))


@pytest.mark.parametrize(
    ("text", "limit"),
    [
        (BOMB, "Aliases expand past the limit of 1,000,000 characters."),
        ("a: " + "[" * 100_000, "This is nested past the limit of 30 levels."),
        (LADDER, "This is nested past the limit of 30 levels."),
        ("#" * 4_000_001, "The file is over the limit of 4,000,000 bytes. Split it."),
    ],
    ids=["aliases", "nesting", "nesting by alias", "size"],
)
def test_input_past_a_limit_is_refused(tiny, text, limit):
    tiny.data(text)
    [problem] = tiny.problems()
    assert problem.endswith(limit)


@given(st.lists(st.sampled_from([*"ab:-[]{},&*!|>'\"#?<\t\n\x00é", ": ", "\n  ", "- ", "<<: ", "---\n"])).map("".join))
def test_any_text_gives_a_mapping_or_a_problem_on_one_of_its_lines(text):
    try:
        assert isinstance(parse_yaml(text, "file.yaml", []), dict)
    except SourceError as error:
        assert 1 <= error.problems[0].place.line <= text.count("\n") + 2
