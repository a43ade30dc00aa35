"""An entry's block: its records, its picture, a short block, and a kind's own template."""

import json

import lxml.html
import pytest

from rulewright.pages.entries.blocks import block_html
from tests.scratch import Scratch, words

KINDS = """
  beast:
    fields:
      hp: {type: int, group: Body, roll: {dice: "${value}d6"}}
      armor: {type: int, default: 0, internal: true}
      size: {type: choice, choices: [Small, Huge], optional: true}
      attacks:
        type: list
        optional: true
        of: {type: record, fields: {name: {type: text}, damage: {type: dice, optional: true}, desc: {type: prose}}}
"""
BEASTS = """
beast:
  wolf:
    name: Wolf
    summary: Gray.
    text: It hunts.
    hp: 4
    armor: 1
    size: Small
    attacks:
      - {name: <b>Bite</b>, damage: 1d6, desc: It *hurts*.}
      - {name: Howl, desc: "Loud.\\n\\n- Far"}
  rat: {name: Rat, hp: 1}
"""


@pytest.fixture
def beasts(tiny):
    tiny.write("data/tiny/game.yaml", (tiny.root / "data/tiny/game.yaml").read_text() + KINDS.lstrip("\n"))
    tiny.data(BEASTS)
    tiny.chapter('{{ entries("beast") }}\n')
    return tiny


def test_a_records_prose_has_no_label(beasts):
    lines = beasts.html().xpath(".//*[@data-field='attacks']/ul/li")
    assert [words(line) for line in lines] == ["<b>Bite</b>: damage 1d6. It hurts.", "Howl. Loud. Far"]


def test_a_short_block_has_only_the_fields_named_and_is_not_the_entrys_home(beasts):
    beasts.write("docs/tiny/a.md", '{{ entry("wolf", fields=["armor", "hp", "summary"]) }}\n')
    [block] = beasts.html("tiny/a.md")
    assert (words(block), block.get("id")) == ("Wolf Gray. Armor1 Hp4", None)
    beasts.write("docs/tiny/a.md", '{{ entries("beast", fields=["armour"]) }}\n')
    assert beasts.problems() == ['docs/tiny/a.md:1: The kind beast has no field "armour". Did you mean "armor"?']


def test_a_kinds_template_keeps_values_escaped_and_tappable(beasts):
    beasts.write(
        "data/tiny/templates/stats/beast.html",
        """
        <p>{{ size|lower }} {{ hp }} HP{% if armor %}, {{ armor }} Armor{% endif %}{{ " (tough)" if hp > 3 }}
        {%- for attack in attacks if attack.damage %}, {{ attack.name }} ({{ attack.damage }}){% endfor %}</p>
        """,
    )
    lines = ["small 4 HP, 1 Armor (tough), <b>Bite</b> (1d6)", "1 HP"]
    for paper in (False, True):
        assert [words(stats) for stats in beasts.html(paper=paper).find_class("entry-stats")] == lines
    wolf = beasts.html()[0]
    assert [json.loads(roll)["dice"] for roll in wolf.xpath(".//@data-roll")] == ["4d6", "1d6"]
    assert words(wolf).startswith("Wolf Gray. small") and words(wolf).endswith("It hunts.")


@pytest.mark.parametrize(
    ("name", "line", "message"),
    [
        ("beast", "{{ armour }}", '2: The kind beast has no field "armour". Did you mean "armor"?'),
        ("beast", "{% if hp %}", "2: This template cannot be read: Unexpected end of template."),
        ("beast", "{{ attacks[0].dmg }}", "2: This fails for Wolf: the value has no part 'dmg'."),
        ("beast", "{{ hp._writer }}", "2: This fails for Wolf: access to attribute '_writer'"),
        ("beasts", "", '1: A template is named for a kind, as KIND.html. Did you mean "beast.html"?'),
    ],
)
def test_a_mistake_in_a_template_is_reported_at_its_line(beasts, name, line, message):
    beasts.write(f"data/tiny/templates/stats/{name}.html", f"<p>\n{line}")
    [problem] = beasts.problems()
    assert problem.startswith(f"data/tiny/templates/stats/{name}.html:{message}")


def test_an_entrys_picture_is_in_its_block_and_players_get_none_of_the_gms(tiny):
    for name in ("old axe", "doom"):
        tiny.write(f"docs/tiny/img/{name}.png", b"")
    tiny.data("""
        weapon:
          axe: {name: Axe, damage: 1, picture: img/old axe.png}
          doom: {name: Doom, damage: 9, picture: doom.png, gm: true}
    """)
    tiny.chapter('{{ entry("axe") }}\n')
    assert tiny.html().xpath("section/img/@src") == ["../img/old%20axe.png"]
    publication = tiny.publish(paper=True)
    card = lxml.html.fromstring(block_html(publication, publication.library.games["tiny"].entries["doom"]))
    assert card.xpath("img/@src") == ["tiny/img/doom.png"]
    assert tiny.publish(edition="player").withheld == {"tiny/img/doom.png"}


def test_a_picture_that_no_block_would_show_is_printed_below_its_table(tiny):
    tiny.write("docs/tiny/axe.png", b"")
    tiny.data("weapon:\n  axe: {name: Axe, damage: 1, picture: axe.png}\n")
    assert tiny.html("tiny/index.md").xpath("section/img/@src") == ["axe.png"]


@pytest.mark.parametrize("typed", ["img/ax.png", "../logo.png", "https://example.org/axe.png", "index.md"])
def test_a_picture_must_be_in_the_games_docs_folder(tiny, typed):
    tiny.write("docs/logo.png", b"")
    tiny.data(f"weapon:\n  axe:\n    name: Axe\n    damage: 1\n    picture: {typed}\n")
    assert tiny.problems() == [f'data/tiny/more.yaml:5: axe.picture: There is no picture "{typed}" in docs/tiny/.']


def test_a_kind_may_have_its_own_field_called_picture(tiny):
    tiny.replace("data/tiny/game.yaml", "skill: {}", "skill: {fields: {picture: {type: text, default: Blurred}}}")
    tiny.chapter('{{ entry("shooting") }}\n')
    assert words(tiny.html()) == "Shooting PictureBlurred"


def test_a_tall_timeline_is_several_short_pictures_on_paper(tiny):
    moments = [{"when": f"Year {number}", "label": f"Event {number}", "note": "It rained."} for number in range(30)]
    tiny.data(f"timeline:\n  ages: {json.dumps({'name': 'Ages', 'moments': moments})}\n")
    tiny.chapter('{{ entry("ages") }}\n')
    [whole], parts = tiny.html().xpath(".//svg"), tiny.html(paper=True).xpath(".//svg")
    assert [text for part in parts for text in part.xpath("text/text()")] == whole.xpath("text/text()")
    sizes = [[float(number) for number in part.get("viewbox").split()[2:]] for part in parts]
    assert all(height < width for width, height in sizes)


@pytest.mark.parametrize(("more", "tables"), [("", 1), (", text: It is steep.", 0), (", gm: true", 0)])
def test_entries_of_one_field_that_no_chapter_prints_make_a_table_if_they_have_no_more_to_show(tmp_path, more, tables):
    project = Scratch.tiny(tmp_path)
    project.replace("data/tiny/game.yaml", "  skill: {}", "  skill: {}\n  slope: {fields: {target: {type: int}}}")
    project.data(f"slope:\n  easy: {{name: Easy, target: 6}}\n  hard: {{name: Hard, target: 9{more}}}\n")
    page = project.html("tiny/more-entries.md")
    assert len(page.xpath(".//table[@data-kind='slope']")) == tables
    assert "9" in words(page.get_element_by_id("slope-hard"))
