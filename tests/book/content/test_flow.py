"""What other tools lose or spoil on paper."""

from itertools import pairwise

import pytest
from PIL import Image

from rulewright.book.layout.paper import paper_named
from rulewright.book.rulebook import chapters
from tests.book.reading import MM, letters, printed, tally

FILLER = "The corridor runs on into the dark, and something scrapes along the far wall of it. "


def marks(prefix, count):
    return [f"{prefix}{number}z" for number in range(count)]


def assert_once(pdf, words):
    counts = tally(pdf.text())
    assert {word: counts[word] for word in words if counts[word] != 1} == {}


def assert_inside(pdf, paper="a4"):
    assert pdf.outside(paper_named(paper), pdf.pages) == []


def chapter(tiny, text, **choices):
    tiny.chapter(f"# Rules\n\n{text}\n")
    return printed(tiny, chapter="rules", **choices)


@pytest.mark.parametrize("paper", ["a4", "a5"])
def test_a_1500_word_description_is_printed_to_its_last_word(tiny, paper):
    words = marks("word", 1500)
    tiny.data(f"weapon:\n  tome: {{name: Tome, damage: 1, text: {' '.join(words)}}}\n")
    pdf = chapter(tiny, '{{ entry("tome") }}', paper=paper)
    assert_once(pdf, words)
    assert_inside(pdf, paper)
    assert pdf.find("word0z").page == 1


def test_a_table_row_taller_than_a_page_is_printed_whole(tiny):
    words = marks("word", 1500)
    pdf = chapter(tiny, f"| Key | Text |\n|-|-|\n| a | first |\n| b | {' '.join(words)} |\n| c | lastz |")
    assert_once(pdf, [*words, "lastz"])
    assert_inside(pdf)


def test_forty_stat_blocks_stay_whole_and_one_taller_than_a_column_loses_nothing(tiny):
    lines = {n: marks(f"b{n}l", 90 if n == 17 else 1 + n % 7) for n in range(40)}
    texts = {n: "\\n\\n".join(own) for n, own in lines.items()}
    entries = (f'  b{n}: {{name: Beast{n}z, damage: 2, tags: [b], text: "{text}"}}\n' for n, text in texts.items())
    tiny.data("weapon:\n" + "".join(entries))
    pdf = chapter(tiny, '{{ entries("weapon", tag="b") }}')
    assert_once(pdf, [line for own in lines.values() for line in own])
    assert_inside(pdf)
    for n, own in lines.items():
        name, last = pdf.find(f"Beast{n}z"), pdf.find(own[-1])
        assert ((name.page, round(name.left)) == (last.page, round(last.left))) == (n != 17)


@pytest.mark.parametrize("paragraphs", [13, 15, 17])
def test_a_wide_table_at_the_foot_of_a_page_prints_each_row_once(tiny, paragraphs):
    rows = "".join(f"| {mark} | {FILLER} | one | two |\n" for mark in marks("row", 30))
    text = "".join(f"{FILLER * 3} {mark}\n\n" for mark in marks("before", paragraphs))
    pdf = chapter(tiny, f"{text}## Table\n\n| Key | Text | A | B |\n|-|-|-|-|\n{rows}\n{FILLER * 5} after0z")
    assert_once(pdf, [*marks("row", 30), *marks("before", paragraphs), "after0z"])
    assert_inside(pdf)
    assert pdf.find("Table").page == pdf.find("row0z").page
    assert max(word.right for word in pdf.words if word.text == "two") > pdf.width * 0.8


@pytest.mark.parametrize("paper", ["letter", "a5"])
def test_twelve_columns_and_a_60_letter_name_stay_inside_the_margins(tiny, paper):
    name = "W" + "m" * 59
    tiny.data(f"weapon:\n  long: {{name: {name}, damage: 1, note: {name}, summary: Like the {name}.}}\n")
    cells = [f"Measurement{letter}" for letter in "abcdefghijk"]
    table = f"| Name | {' | '.join(cells)} |\n{'|-' * 12}|\n| {name} | {' | '.join(marks('cell', 11))} |"
    pdf = chapter(tiny, f'## {name}\n\nSee [[long]].\n\n{table}\n\n{{{{ entry("long") }}}}', paper=paper)
    assert_inside(pdf, paper)
    assert letters(pdf.text()).count("m") >= 59 * 6
    ends = [pdf.find(mark) for mark in marks("cell", 11)]
    assert all(word.right < following.left or word.bottom < following.top for word, following in pairwise(ends))


def test_a_table_with_too_many_columns_is_cut_in_several_and_no_number_is_broken(tiny):
    numbers = [f"700,{number:03}" for number in range(11)]
    heads = " | ".join(f"Season{number}" for number in range(11))
    pdf = chapter(tiny, f"| Town | {heads} |\n{'|-' * 12}|\n| Harrowz | {' | '.join(numbers)} |", paper="a5")
    assert_inside(pdf, "a5")
    rows = [word.top for word in pdf.words if word.text == "Harrowz"]
    assert len(rows) == 2
    assert all(any(abs(pdf.find(number).top - row) < 1 for row in rows) for number in numbers)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("1. Az\n2. Bz\n\nThen rest.\n\n3. Cz\n4. Dz", "1. Az 2. Bz Then rest. 3. Cz 4. Dz"),
        ('<ol type="a" start="2"><li>Az</li><li value="9">Bz</li><li>Cz</li></ol>', "b. Az i. Bz j. Cz"),
        ("<ol reversed><li>Az</li><li>Bz</li><li>Cz</li></ol>", "3. Az 2. Bz 1. Cz"),
    ],
)
def test_a_list_is_numbered_as_a_browser_numbers_it(tiny, text, expected):
    pdf = chapter(tiny, f"## Steps\n\n{text}", paper="a5")
    without_tab = (word for word in pdf.words if word.right < 135 * MM)
    in_lines = sorted(without_tab, key=lambda word: (round(word.bottom), word.left))
    assert expected in " ".join(word.text for word in in_lines)


@pytest.mark.parametrize("paper", ["a4", "6x9"])
def test_a_tall_stat_block_is_split_where_it_would_leave_a_third_of_a_page_empty(tiny, paper):
    lines = marks("line", 40 if paper == "a4" else 30)
    text = "\\n\\n".join(lines)
    tiny.data(f'weapon:\n  tall: {{name: Tallz, damage: 2, text: "{text}"}}\n')
    before = f"{FILLER * 2}\n\n" * (14 if paper == "a4" else 6)
    pdf = chapter(tiny, f'## Head\n\n{before}{{{{ entry("tall") }}}}\n\n{FILLER * 40}', paper=paper)
    assert (pdf.find("Tallz").page, pdf.find(lines[0]).page, pdf.find(lines[-1]).page) == (1, 1, 2)
    assert_once(pdf, lines)


def test_a_long_example_is_not_cut_within_a_few_lines_of_either_end(tiny):
    def example(number):
        lines = "\n\n".join(f"e{number}l{line}z {FILLER[:40]}" for line in range(30))
        return f"{FILLER * (2 + number)}\n\n/// example | Title{number}z\n{lines}\n///\n\n"

    pdf = chapter(tiny, "".join(map(example, range(14))), paper="a5")
    pages = [[pdf.find(f"e{number}l{line}z").page for line in range(30)] for number in range(14)]
    assert sum(own[0] != own[-1] for own in pages) >= 3
    assert all(len(set(own[:4])) == len(set(own[-4:])) == 1 for own in pages)


def test_headings_near_the_foot_of_a_column_move_on_with_their_text(tiny):
    text = "".join(f"## Head{n}z\n\nbody{n}z {FILLER * (1 + n % 5)}\n\n" for n in range(45))
    pdf = chapter(tiny, text)
    assert pdf.count >= 3
    for n in range(45):
        heading = max((word for word in pdf.words if word.text == f"Head{n}z"), key=lambda word: word.top)
        body = pdf.find(f"body{n}z")
        assert (heading.page, round(heading.left)) == (body.page, round(body.left))


def test_a_line_that_leads_into_a_table_moves_on_with_it(tiny):
    table = "".join(f"| a{row} | b |\n" for row in range(6))
    text = "".join(f"{FILLER * (3 + n % 4)}\n\nLead{n}z\n\n| Head{n}z | B |\n|-|-|\n{table}\n" for n in range(12))
    pdf = chapter(tiny, text, paper="a5")
    assert [pdf.find(f"Lead{n}z").page for n in range(12)] == [pdf.find(f"Head{n}z").page for n in range(12)]


def test_a_table_of_two_rows_is_not_dragged_along_by_the_next_block(tiny):
    box = '<div class="whole" style="height: 150mm">boxz</div>'
    pdf = chapter(tiny, f"{FILLER * 6}\n\n| A | B |\n|-|-|\n| rowz | b |\n| c | d |\n\n{box}", paper="a5")
    assert (pdf.find("rowz").page, pdf.find("boxz").page) == (1, 2)


def test_text_before_a_block_that_needs_the_next_page_is_shared_between_the_columns(tiny):
    pdf = chapter(tiny, f'## Head\n\n{FILLER * 12} lastz\n\n<div class="whole" style="height: 240mm">boxz</div>')
    assert (pdf.find("boxz").page, pdf.find("lastz").left > pdf.width / 2) == (2, True)


def test_a_last_page_is_shared_evenly_between_its_columns(tiny):
    pdf = chapter(tiny, f"{FILLER * 6}\n\n{FILLER * 9}\n\n{FILLER * 4}")
    text = [word for word in pdf.words if word.text in FILLER.split()]
    left, right = (max(word.bottom for word in text if (word.left > pdf.width / 2) == side) for side in (False, True))
    assert abs(left - right) < 20


def test_a_word_is_never_left_alone_on_a_line_before_a_link(tiny):
    # One of these lengths fills the line so exactly that only the space before the link hangs over.
    lines = (f"Alone{n}z comes first and the {'m' * 12}{'i' * n} ends [[gun]]." for n in range(30))
    pdf = chapter(tiny, "\n\n".join(lines))
    for n in range(30):
        first = pdf.find(f"Alone{n}z")
        assert [word for word in pdf.pages[first.page] if word.text == "comes" and abs(word.top - first.top) < 1]


def test_a_mark_that_misses_its_line_takes_only_one_word_along(tiny):
    # With some of these lengths the words fit the line, and the mark that is tied to them does not.
    pdf = chapter(tiny, "\n\n".join(f"Alone{n}z next{n}z {'so ' * n}ends{n}z. [[house]] More." for n in range(24)))
    for n in range(24):
        assert pdf.find(f"Alone{n}z").top == pytest.approx(pdf.find(f"next{n}z").top, abs=1)


@pytest.mark.parametrize("style", ["position: absolute; top: 200mm", "float: right; width: 9em"])
def test_a_box_outside_the_flow_of_a_column_is_printed_once(tiny, style):
    pdf = chapter(tiny, f'Lead.\n\n{FILLER * 6}\n\n<div style="{style}">asidez</div>\n\n{FILLER * 9} lastz')
    assert_once(pdf, ["asidez", "lastz"])


def test_a_float_taller_than_a_column_loses_nothing(tiny):
    words = marks("word", 400)
    pdf = chapter(tiny, f'Lead.\n\n<div style="float: right; width: 9em">{" ".join(words)}</div>\n\n{FILLER * 9} lastz')
    assert_once(pdf, [*words, "lastz"])


def test_tall_pictures_start_under_their_banner_at_the_width_asked_for(tiny):
    Image.new("L", (600, 800)).save(tiny.root / "docs/tiny/a.png")
    pdf = chapter(tiny, '## Coastz\n\n![x](a.png){ width="200" }\n![x](a.png)\n![x](a.png)\n\nLastz.')
    heading = pdf.find("Coastz")
    assert (pdf.count, heading.page) == (1, 1)
    row = pdf.picture(1, dpi=96).crop((0, heading.bottom * 4 / 3 + 50, 400, heading.bottom * 4 / 3 + 51))
    assert row.histogram()[0] == pytest.approx(200, abs=2)


def test_a_picture_that_just_misses_its_column_is_made_to_fit(tiny):
    Image.new("L", (600, 1000)).save(tiny.root / "docs/tiny/a.png")
    before, after = (f"{FILLER * 2}\n\n" * count for count in (5, 30))
    pdf = chapter(tiny, f"## Head\n\n{before}![x](a.png)\n\n{after}")
    assert pdf.picture(1).getpixel((40 * MM, 250 * MM)) == 0


def test_a_games_style_cannot_upset_the_page_numbers(tiny):
    style = "p { text-transform: uppercase } body { padding: 2mm } @page { @top-center { content: 'Draft' } }"
    tiny.write("data/tiny/templates/book.css", style)
    pdf = chapter(tiny, 'Lead.\n\nUse the [[gun]].\n\n## More { .new-page }\n\n{{ entry("gun") }}')
    assert (pdf.count, pdf.find("p.2").page) == (2, 1)


def test_markup_in_a_name_is_printed_as_typed(tiny):
    name = "<script>{{ 7*7 }}|*x*</b>"
    tiny.data(f"weapon:\n  odd: {{name: '{name}', damage: 1}}\n")
    tiny.replace("data/tiny/game.yaml", "title: Tiny", "title: '<i>{{ 6*6 }}'")
    tiny.replace("data/tiny/game.yaml", "  weapon:\n", "  weapon:\n    cards: true\n")
    tiny.chapter('# Rules\n\n{{ entry("odd") }}\n')
    whole = printed(tiny)
    assert "<i>{{ 6*6 }}" in whole.text(1)
    assert name in whole.chapter_text("Rules")
    assert name in whole.chapter_text("Index")
    assert name in [title for _, title, _ in whole.bookmarks]
    assert name in printed(tiny, aid="cards").text()


def test_a_chapter_laid_out_in_parts_reads_as_one(tiny, monkeypatch):
    monkeypatch.setattr(chapters, "LONGEST_JOB", 1000)
    sections = "".join(f"## Part{n}\n\nbody{n}z {FILLER * 30}\n\n" for n in range(3))
    pdf = chapter(tiny, f"See [the last](#part2).\n\n{sections}")
    assert [pdf.find(word).page for word in ("p.2", *marks("body", 3))] == [1, 1, 1, 2]
    assert [(depth, title) for depth, title, _ in pdf.bookmarks] == [(1, "Rules"), *((2, f"Part{n}") for n in range(3))]
    assert max(word.bottom for word in pdf.pages[1] if word.text in FILLER.split()) > 0.8 * pdf.height
    assert letters("".join(word.text for word in pdf.pages[2] if word.top < 45)) == "rulespart2"


def test_references_find_a_chapter_whose_file_name_has_spaces_and_accents(tiny):
    tiny.write("docs/tiny/règles du jeu.md", '# Règles { .new-page }\n\n{{ entry("gun") }}\n')
    tiny.write("docs/tiny/index.md", "# Tiny\n\nTake the [[gun]].\n\n## B { .new-page }\n\n{{ entries('skill') }}\n")
    pdf = printed(tiny)
    assert "gun p.6" in pdf.text(4).lower()
    assert "Warrior Gun 4, 6" in pdf.text(*pdf.chapters["Index"])


def test_text_fills_the_column_that_a_diagram_is_too_tall_for_but_only_from_its_section(tiny):
    moments = "".join(f"      - {{when: '{year}', label: Era{year}z}}\n" for year in range(14))
    tiny.data(f"timeline:\n  ages:\n    name: Ages\n    moments:\n{moments}")
    before, after = (
        "\n\n".join(f"{mark} {FILLER * 2}" for mark in marks(prefix, count)) for prefix, count in (("a", 9), ("b", 2))
    )
    pdf = chapter(tiny, f'{before}\n\n{{{{ entry("ages") }}}}\n\n{after}\n\n## Laterz\n\n{FILLER * 60}')
    diagram, last, heading = (pdf.find(word) for word in ("Era0z", "b1z", "Laterz"))
    assert (last.page, last.left) == (diagram.page, pytest.approx(pdf.find("a5z").left))
    assert diagram.left > pdf.width / 2
    assert (heading.page, heading.left > pdf.width / 2, heading.top) > (diagram.page, True, diagram.top)
    assert_once(pdf, [*marks("a", 9), *marks("b", 2), *marks("era", 14)])
