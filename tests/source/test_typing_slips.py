"""Nothing that an author typed is dropped, or read as something else, without a word."""

import pytest

GUN = "weapon:\n  axe: "


@pytest.mark.parametrize(
    ("typed", "line", "message"),
    [
        (GUN + "{name: Axe, damage: 1,200}", 2, 'reads "200" as a key with no value'),
        (GUN + "{name: Axe, damage: 1, summary: Loud, heavy and slow}", 2, 'reads "heavy and slow" as a key'),
        (GUN + "{name: Axe, damage: 1, bonus:5}", 2, 'needs a space after its colon, as "bonus: 5"'),
        (GUN + "{name: Axe, damage: 1, gm:true}", 2, 'needs a space after its colon, as "gm: true"'),
        (GUN + "{name: Axe, damage: 1, gm}", 2, 'reads "gm" as a key with no value'),
        (GUN + "{name: Axe gm:true, damage: 1}", 2, "so it would hide nothing"),
        (GUN + "{name: Axe, damage: 1, gm: }", 2, "axe.gm: Say true or false."),
        (GUN + "{name: Axe, damage: 1, tags: [GM-only]}", 2, 'The tag "GM-only" hides nothing'),
        (GUN + "{name: Axe, damage: 1, aliases: [1,000 cuts]}", 2, "Put a number that holds a comma in quotes"),
        (GUN + "{name: Axe, damage: 1.000}", 2, "If the point parts thousands, leave it out"),
        (GUN + "\n    damage: 1\n    name: Axe\n      gm:true", 4, "so it would hide nothing"),
        (GUN + "\n    damage: 1\n    name: Axe\n      bonus:5", 4, '"bonus:5" is read as part of the line above'),
        (GUN + "\n    damage: 1\n    name: Axe\n    text: |\n      Sharp.\n      gm: true", 5, "it would hide nothing"),
        (GUN + "\n    damage: 1\n    name: Axe\n    bonsu:", 5, 'There is no such field. Did you mean "bonus"?'),
        ("table:\n  loot: {name: Loot, rows: {1: 1,000 gold}}", 2, 'reads "000 gold" as a key with no value'),
        ("table:\n  loot:\n    name: Loot\n    rows:\n      1: Gold\n      2:", 6, "warning: loot.rows.2: This has no"),
        ("weapon:\n", 1, "warning: weapon: No entries stand under this."),
    ],
)
def test_a_slip_is_named_at_its_line(tiny, typed, line, message):
    tiny.data(typed)
    [problem] = tiny.problems()
    assert problem.startswith(f"data/tiny/more.yaml:{line}: ")
    assert message in problem


def test_what_only_looks_like_a_slip_is_read(tiny):
    tiny.data(
        """
        weapon:
          axe: {name: Axe, damage: "1,200", bonus: , note: "Set gm: true to hide it", aliases: [10,100]}
          saw:
            name: Saw
            damage: 1,200
            tags: [gm]
            gm: false
            summary: See
              https://example.org/saw
        """
    )
    entries = tiny.game().entries
    assert tiny.problems() == []
    assert [entries[name].fields["damage"] for name in ("axe", "saw")] == [1200, 1200]


def test_a_kind_left_empty_in_game_yaml_is_not_dropped_in_silence(tiny):
    tiny.replace("data/tiny/game.yaml", "  skill: {}", "  skill: {}\n  rumor:")
    [problem] = tiny.problems()
    assert problem.startswith("data/tiny/game.yaml:7: warning: kinds.rumor: This has no value")


@pytest.mark.parametrize("folder", ["data/tiny", "pack"])
@pytest.mark.parametrize(
    ("name", "message"),
    [
        ("axes.yaml.txt", 'rename it "axes.yaml"'),
        ("wepons.csv", 'not named for a kind. Did you mean "weapons"?'),
        ("stuff.json", "not named for a kind"),
        ("weapons.xlsx", "Save each sheet as CSV"),
        ("link.yaml", "a link to a file that is not there"),
    ],
)
def test_a_file_that_is_not_read_gets_a_warning(tiny, folder, name, message):
    tiny.write("pack/pack.yaml", "skill: {dodging: {name: Dodging}}")
    path = tiny.root / folder / name
    path.symlink_to("nowhere.yaml") if name == "link.yaml" else path.write_text("name\nAxe\n")
    [problem] = tiny.problems(tiny.root / "pack")
    assert problem.startswith(f"{folder}/{name}:1: warning: ")
    assert message in problem


def test_a_copy_of_game_yaml_is_called_that(tiny):
    tiny.write("data/tiny/game copy.yaml", (tiny.root / "data/tiny/game.yaml").read_text())
    [problem] = tiny.problems()
    assert problem.startswith("data/tiny/game copy.yaml:1: This looks like a copy of game.yaml")
