from itertools import pairwise
from textwrap import dedent

import pytest
from lxml import etree

from rulewright.pages.diagrams import KINDS, draw
from rulewright.problems import SourceError
from rulewright.source import load

GAME = """
format: 1
title: Tiny
look: {color: "#123456"}
kinds:
  event: {label: Event, plural: Events, fields: {year: {type: text, optional: true}}}
  law: {label: Law, plural: Laws, fields: {year: {type: text, optional: true}}}
"""
GRAPH = """\
graph:
  it:
    name: Flow
    nodes:
      - {key: top, label: Ask, note: Politely, row: 1, span: 2}
      - {key: left, label: Stay, row: 2}
      - {key: right, label: Leave, row: 2, column: 2}
    edges:
      - {from: top, to: left, label: "no"}
      - {from: top, to: right, arrow: none}
"""
MAP = """\
map:
  it:
    name: House
    summary: Where the butler waits.
    rooms:
      - {key: A, name: Scene of the crime, label: Hall, x: 0, y: 0, width: 4, height: 4}
      - {key: B, name: Pantry, x: 4, y: 0, width: 4, height: 4}
    doors:
      - {x: 3, y: 1, side: east}
    markers:
      - {x: 0, y: 3, symbol: start, label: You, public: true}
"""


@pytest.fixture
def drawn(tmp_path):
    def drawn(data, **how):
        folder = tmp_path / "data" / "tiny"
        folder.mkdir(parents=True, exist_ok=True)
        (tmp_path / "docs").mkdir(exist_ok=True)
        (tmp_path / "mkdocs.yml").write_text("site_name: Tiny\nplugins: [rulewright]\n")
        (folder / "game.yaml").write_text(GAME)
        (folder / "pictures.yaml").write_text(dedent(data), encoding="utf-8")
        game = load(tmp_path).games["tiny"]
        [picture] = draw(game.entries["it"], game, **how)
        return picture

    return drawn


def parts(svg, tag):
    return etree.fromstring(svg).findall(f".//{{*}}{tag}")


def words(svg):
    return [text.text for text in parts(svg, "text")]


def numbers(element, *names):
    return [float(element.get(name)) for name in names]


def test_a_graph_is_one_line_with_a_title_and_a_description(drawn):
    svg = drawn(GRAPH)
    assert "\n" not in svg
    assert etree.fromstring(svg).get("role") == "img"
    assert parts(svg, "title")[0].text == "Flow"
    assert parts(svg, "desc")[0].text == "Ask: Politely. Stay. Leave. Ask leads to Stay (no). Ask is joined to Leave."


def test_an_arrow_runs_straight_down_to_the_border_of_its_node(drawn):
    svg = drawn(GRAPH)
    (head,) = parts(svg, "polygon")
    tip = [float(number) for number in head.get("points").split()[0].split(",")]
    x, y, width = numbers(parts(svg, "rect")[1], "x", "y", "width")
    assert tip == pytest.approx([x + width / 2, y], abs=2)


def test_long_text_wraps_and_its_box_grows_to_hold_it(drawn):
    long = "Stay " + "x" * 60 + " for as long as you like"
    svg = drawn(GRAPH.replace("label: Stay", f"label: {long}"))
    x, y, width, height = numbers(parts(svg, "rect")[1], "x", "y", "width", "height")
    inside = [
        text.text
        for text in parts(svg, "text")
        if x < float(text.get("x")) < x + width and y < float(text.get("y")) < y + height
    ]
    assert "".join(inside).replace(" ", "") == long.replace(" ", "")
    assert max(map(len, inside)) <= 22


def test_markup_in_a_label_stays_text(drawn):
    svg = drawn(GRAPH.replace("label: Ask", "label: '<script>{{ 7*7 }}&'"))
    assert "<script>{{ 7*7 }}&" in words(svg)
    assert not parts(svg, "script")


@pytest.mark.parametrize("data", [GRAPH, MAP])
def test_the_screen_takes_the_pages_colors_and_paper_carries_its_own(drawn, data):
    screen, paper = drawn(data), drawn(data, paper=True)
    assert "currentColor" in screen and "#" not in screen
    assert "currentColor" not in paper and "var(" not in paper
    assert ("#123456" in paper) == ("var(--accent" in screen)


def test_a_timeline_gathers_dated_entries_in_order_and_keeps_secrets(drawn):
    data = """
        event:
          flood: {name: Flood, year: about 1200}
          plot: {name: Plot, year: 1100, gm: true}
          rumor: {name: Rumor}
        law:
          tax: {name: Tax, year: 950}
        timeline:
          it: {name: History, gather: [event, law], moments: [{when: "1,000", label: Feast}]}
    """
    assert words(drawn(data)) == ["950", "Tax", "1,000", "Feast", "about 1200", "Flood", "Events", "Laws"]
    assert "Plot" in words(drawn(data.replace("name: History", "name: History, gm: true")))


def test_a_timeline_of_moments_keeps_their_order(drawn):
    data = "timeline: {it: {name: War, moments: [{when: 9 years ago, label: A}, {when: 2 years ago, label: B}]}}"
    assert words(drawn(data)) == ["9 years ago", "A", "2 years ago", "B"]


def test_the_gms_map_has_keys_and_names_and_the_players_copy_only_labels(drawn):
    assert set(words(drawn(MAP))) == {"A", "B", "Hall", "Pantry", "Door", "You"}
    copy = drawn(MAP, players=True)
    assert set(words(copy)) == {"Hall", "Door", "You"}
    assert not any(secret in copy for secret in ("crime", "Pantry", "butler"))


@pytest.mark.parametrize(
    "changes",
    [
        {"side: east": "side: east, style: locked"},
        {"doors:": "doors:\n      - {x: 3, y: 3, side: east, secret: true}"},
        {"markers:": "markers:\n      - {x: 20, y: 20, symbol: foe, label: Butler}"},
        {"rooms:": "passages: [{x: 0, y: 4, width: 1, height: 9, secret: true}]\n    rooms:"},
        {"doors:": "  - {key: C, name: Safe, label: Safe, x: 0, y: 0, width: 2, height: 2, secret: true}\n    doors:"},
        {
            "rooms:": "rooms:\n      - {key: C, name: Vault, x: 8, y: 0, width: 9, height: 9, secret: true}",
            "doors:": "doors:\n      - {x: 7, y: 0, side: east}",
        },
    ],
)
def test_a_secret_leaves_no_trace_on_the_players_copy(drawn, changes):
    secretive = MAP.replace("    rooms:", "    gm: true\n    rooms:", 1)
    for old, new in changes.items():
        secretive = secretive.replace(old, new)
    assert drawn(secretive) != drawn(MAP)
    assert drawn(secretive, players=True) == drawn(MAP, players=True)


def test_a_door_leaves_a_gap_of_one_square_in_its_wall(drawn):
    (walls,) = [path.get("d") for path in parts(drawn(MAP), "path") if path.get("stroke-width") == "2"]
    between_rooms = sorted(wall for wall in walls.split("M") if wall.startswith("160,") and "L160," in wall)
    assert between_rooms == ["160,62L160,118", "160,6L160,34"]


@pytest.mark.parametrize(
    ("data", "line", "message"),
    [
        (GRAPH.replace("to: left", "to: lefty"), 9, 'no node has the key "lefty". Did you mean "left"?'),
        (GRAPH.replace("to: left", "to: top"), 9, 'cannot join "top" to itself'),
        (GRAPH.replace("key: right", "key: left"), 7, 'two nodes have the key "left"'),
        (GRAPH.replace("column: 2", "column: 1.5"), 7, '"right" overlaps "left" in row 2'),
        (GRAPH.replace("label: Stay", "label: Stay, icon: bug.png"), 6, "an icon is SVG path data"),
        (MAP.replace("key: B", "key: A"), 7, 'two rooms have the key "A"'),
        (MAP.replace("side: east", "side: west"), 9, "square 3, 1 has no wall on its west side"),
        (MAP + "    outline: [[1, 2, 3]]", 12, "each corner of an outline is two numbers"),
        ("timeline: {it: {name: Past, gather: [evnt]}}", 1, 'there is no kind "evnt". Did you mean "event"?'),
        ("timeline: {it: {name: Past, gather: [event]}}", 1, "a timeline needs moments"),
    ],
)
def test_what_cannot_be_drawn_is_refused_at_its_line(drawn, data, line, message):
    with pytest.raises(SourceError) as refusal:
        drawn(data)
    (problem,) = refusal.value.problems
    assert str(problem.place) == f"data/tiny/pictures.yaml:{line}"
    assert message in problem.message


def test_the_games_diagrams_print_inside_a_column_with_no_words_overlapping(library, tmp_path, caplog):
    import pdfplumber
    from weasyprint import HTML
    from weasyprint.text.fonts import FontConfiguration

    from rulewright.shipped import SOURCE_SANS

    drawings = [
        "".join(draw(entry, game, paper=True))
        for game in library.games.values()
        for entry in game.entries.values()
        if entry.kind in KINDS
    ]
    faces = "".join(
        f"@font-face {{font-family: 'Source Sans 3'; font-weight: {weight}; src: url(SourceSans3-{name}.ttf)}}"
        for weight, name in ((400, "Regular"), (600, "Semibold"))
    )
    style = f"<style>{faces} @page {{size: 85mm 240mm; margin: 0}} body {{margin: 0}} div {{break-after: page}}</style>"
    page = HTML(string=style + "".join(f"<div>{svg}</div>" for svg in drawings), base_url=f"{SOURCE_SANS}/TTF/")
    page.write_pdf(tmp_path / "diagrams.pdf", font_config=FontConfiguration())
    assert not [record for record in caplog.records if record.name == "weasyprint"]
    with pdfplumber.open(tmp_path / "diagrams.pdf") as pdf:
        assert len(pdf.pages) == len(drawings) >= 6
        for svg, printed in zip(drawings, pdf.pages, strict=True):
            letters = [letter for letter in printed.chars if letter["text"].strip()]
            assert sorted("".join(letter["text"] for letter in letters)) == sorted("".join(words(svg)).replace(" ", ""))
            assert all(0 <= letter["x0"] < letter["x1"] <= printed.width for letter in letters)
            level = sorted((round(each["top"]), each["x0"], each["x1"]) for each in letters if each["upright"])
            assert not [pair for pair in pairwise(level) if pair[0][0] == pair[1][0] and pair[1][1] < pair[0][2] - 1.5]
