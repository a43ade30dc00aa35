"""The one Markdown of chapters and entries."""

import json
import re

import lxml.html
import pytest

from tests.scratch import words


def compact(element):
    html = (element.text or "") + "".join(lxml.html.tostring(child, encoding="unicode") for child in element)
    return re.sub(r"\s*\n\s*", "", html)


def as_entry(tiny, text):
    tiny.data(f"skill:\n  lore: {json.dumps({'name': 'Lore', 'text': text})}\n")
    tiny.chapter('{{ entry("lore") }}\n')


def box(kind, title, inside):
    return f'<div class="admonition {kind}"><p class="admonition-title">{title}</p>{inside}</div>'


def rolls(page):
    return [json.loads(button.get("data-roll"))["dice"] for button in page.xpath(".//button[@data-roll]")]


BOTH = [
    ("- a\n  - b\n- c", "<ul><li>a<ul><li>b</li></ul></li><li>c</li></ul>"),
    ("- a\n    - b", "<ul><li>a<ul><li>b</li></ul></li></ul>"),
    ("1. a\n   - b\n2. c", "<ol><li>a<ul><li>b</li></ul></li><li>c</li></ol>"),
    ("1. a\n  - b\n    - c\n2. d", "<ol><li>a<ul><li>b<ul><li>c</li></ul></li></ul></li><li>d</li></ol>"),
    ("Take:\n- a\n- b", "<p>Take:</p><ul><li>a</li><li>b</li></ul>"),
    ("1) a\n2) b", "<ol><li>a</li><li>b</li></ol>"),
    ("Then\n\n3. c", '<p>Then</p><ol start="3" style="counter-reset: list-item 2"><li>c</li></ol>'),
    (
        "See:\n| a |\n|---|\n| b |",
        "<p>See:</p><table><thead><tr><th>a</th></tr></thead><tbody><tr><td>b</td></tr></tbody></table>",
    ),
    ("~~old~~ ~5 m", "<p><s>old</s> ~5 m</p>"),
    ("Rope\n: Ten paces", "<dl><dt>Rope</dt><dd>Ten paces</dd></dl>"),
    ('"It\'s dark..."', "<p>“It’s dark…”</p>"),
    ("/// tip | *Hint*\n- a\n///\nb", box("tip", "<em>Hint</em>", "<ul><li>a</li></ul>") + "<p>b</p>"),
    ("//// note\n/// read-aloud\na\n///\n////", box("note", "Note", box("read-aloud", "Read aloud", "<p>a</p>"))),
    ('!!! danger "Fire"\n\n    a\n\n\n    b\nc', box("warning", "Fire", "<p>a</p><p>b</p>") + "<p>c</p>"),
    ('!!! note ""\n    a', '<div class="admonition note"><p>a</p></div>'),
    ("> [!NOTE]\n> a", box("note", "Note", "<p>a</p>")),
    ("> [!important] Mind\n> > b", box("tip", "Mind", "<blockquote><p>b</p></blockquote>")),
    ("a\n\\page\nb\n\\column", '<p>a</p><div class="new-page"></div><p>b</p><div class="new-column"></div>'),
    ("a %% b\n\nc %%d<!-- e --> `%% f %%` 5%%", "<p>a d <code>%% f %%</code> 5%%</p>"),
    ("```\na\n  b\n```", "<code>ab</code>"),
]


@pytest.mark.parametrize(("markdown", "html"), BOTH)
def test_chapters_and_entries_read_the_same_markdown(tiny, markdown, html):
    tiny.chapter(markdown + "\n")
    assert tiny.problems() == []
    assert html in compact(tiny.html())
    assert html in compact(tiny.html(paper=True))
    as_entry(tiny, markdown)
    assert tiny.problems() == []
    assert html in re.sub(r"\s*(</?(?:[uod]l|li|p|div|t\w+|d[dt]|blockquote)\b[^>]*>)\s*", r"\1", compact(tiny.html()))


@pytest.mark.parametrize(
    ("markdown", "html"),
    [
        ("### Strike {3 AP}", '<h3 id="strike-3-ap">Strike {3 AP}</h3>'),
        ("## Gear { #kit .wide }", '<h2 id="kit" class="wide">Gear</h2>'),
        ("## A\n## A\n> ## A", '<h2 id="a">A</h2><h2 id="a_1">A</h2><blockquote><h2 id="a_2">A</h2></blockquote>'),
        ('![a](a.png){:height="60%" align=right}', '<p><img src="../a.png" alt="a" height="60%" align="right"></p>'),
        ("*a*{ .x } {b} {c=1}", '<p><em class="x">a</em> {b} {c=1}</p>'),
        ("|a|\n|-|\n{: .x }", '<table class="x"><thead><tr><th>a</th></tr></thead><tbody></tbody></table>'),
        ("a\n{: .x }", '<p class="x">a</p>'),
        ("- a\n\n{: .x }", '<ul class="x"><li>a</li></ul>'),
        ('<div class="x">\n**a**\n- b\n</div>', '<div class="x"><p><strong>a</strong></p><ul><li>b</li></ul></div>'),
        ('<div markdown="1">\n    <div>*a*</div>\n\n    b\n</div>', "<div><div><em>a</em></div><p>b</p></div>"),
        (
            "<details><summary>*a*</summary>\n*b*\n</details>",
            "<details><summary><em>a</em></summary><p><em>b</em></p></details>",
        ),
        (
            "<table>\n<tr><td>*a*</td></tr>\n\n    <tr><td>b</td></tr>\n</table>",
            "<table><tr><td><em>a</em></td></tr><tr><td>b</td></tr></table>",
        ),
        ("<br>\n## A", '<p><br></p><h2 id="a">A</h2>'),
        ("<style>\n.a { color: red }\n\n.b {{ }}\n</style>", "<style>.a { color: red }.b {{ }}</style>"),
        ("    [[left]] {{ alone }}", "<pre><code>[[left]] {{ alone }}</code></pre>"),
        (
            "| a |\n|---|\n<!-- b -->\n| `c|d` |",
            "<table><thead><tr><th>a</th></tr></thead><tbody><tr><td><code>c|d</code></td></tr></tbody></table>",
        ),
    ],
)
def test_chapters_also_have_attributes_and_html(tiny, markdown, html):
    tiny.write("docs/tiny/a.png", b"")
    tiny.chapter(f"#\n\n{markdown}\n")
    assert tiny.problems() == []
    assert compact(tiny.html()).partition("</h1>")[2] == html


def test_a_task_list_has_boxes(tiny):
    tiny.chapter("- [ ] Rope\n- [x] Torch\n")
    found = [(words(item), item[0].get("class")) for item in tiny.html().iter("li")]
    assert found == [("Rope", "task-box"), ("Torch", "task-box done")]


def test_a_box_folds_on_the_screen_and_not_on_paper(tiny):
    tiny.chapter('??? tip "Shut"\n    a\n\n> [!tip]+ Open\n> b\n')
    assert [(each.tag, each[0].tag, each.get("open")) for each in tiny.html()] == [
        ("details", "summary", None),
        ("details", "summary", ""),
    ]
    assert [(each.tag, words(each)) for each in tiny.html(paper=True)] == [("div", "Shut a"), ("div", "Open b")]


def test_tabs_that_follow_each_other_are_one_set(tiny):
    tiny.chapter('=== "Day"\n    a\n\n=== "Night"\n\n    b\n\nc\n\n=== "Dusk"\n    d\n')
    assert [[words(tab) for tab in tabs] for tabs in tiny.html().find_class("tab-set")] == [
        ["Day a", "Night b"],
        ["Dusk d"],
    ]


def test_footnotes_are_numbered_and_gathered_at_the_end(tiny):
    tiny.chapter("A[^far] b^[Second.] c[^far]\n\n[^far]: See the [[gun]].\n\nLast.\n")
    page = tiny.html(paper=True)
    assert page.xpath("p/sup/a/@href") == ["#fn-1", "#fn-2", "#fn-1"]
    assert [(note.get("id"), words(note)) for note in page[-1].iter("li")] == [
        ("fn-1", "See the Warrior Gun."),
        ("fn-2", "Second."),
    ]
    as_entry(tiny, "A[^1]\n\n[^1]: Note.")
    [text] = tiny.html().find_class("entry-text")
    assert (words(text), text.xpath(".//@id | .//@href")) == ("A1 Note.", [])


@pytest.mark.parametrize(
    "markdown",
    [
        '!!! note\n    a\n    {{ entry("gun") }}\n    b',
        '> [!note]\n> a {{ entry("gun") }} b',
        '/// note\na\n{{ entry("gun") }}\nb\n///',
        '- a\n  {{ entry("gun") }}\n  b',
        '<div>\na\n{{ entry("gun") }}\nb\n</div>',
    ],
)
def test_a_call_stays_in_the_block_that_it_stands_in(tiny, markdown):
    tiny.chapter(markdown + "\n")
    [block] = tiny.html()
    assert len(block.find_class("entry")) == 1
    assert words(block).endswith(" b")


def test_a_bar_in_a_reference_ends_no_cell(tiny):
    table = "| a | b |\n|---|---|\n| [[gun|guns]] | [[gun\\|arms]] |"
    tiny.chapter(table)
    assert [words(cell) for cell in tiny.html().iter("td")] == ["guns", "arms"]
    as_entry(tiny, table)
    assert [words(cell) for cell in tiny.html().iter("td")] == ["guns", "arms"]
    assert tiny.problems() == []


def test_a_reference_is_a_word_to_the_emphasis_around_it(tiny):
    tiny.chapter("Two **[[gun]]**s\n")
    assert words(tiny.html().find(".//strong")) == "Warrior Gun"
    as_entry(tiny, "Two **[[gun]]**s")
    assert [words(text) for text in tiny.html().find_class("entry-text")] == ["Two Warrior Guns"]


def test_quotation_marks_curl_around_references(tiny):
    tiny.chapter("The [[gun]]'s \"[[gun.damage]]\" and '2d6'.\n")
    assert words(tiny.html()) == "The Warrior Gun’s “4” and ‘2d6’."


@pytest.mark.parametrize(
    ("markdown", "expected"),
    [
        ("Hit: 12 (2d8 + 3), or _1d4_.", ["2d8+3", "1d4"]),
        ("Take 2d6*10 coins", ["2d6*10"]),
        ("**2d6** + 3 or 2d6 + *[[gun.damage]]*", []),
        ("[2d6](https://example.org/1d4) `1d8` [[1d10]]", ["1d10"]),
        ('=== "1d4"\n    1d6\n\n??? note "1d8"\n    a', ["1d6"]),
    ],
)
def test_a_button_rolls_the_whole_expression_or_there_is_none(tiny, markdown, expected):
    tiny.chapter(markdown + "\n")
    assert [dice.replace(" ", "") for dice in rolls(tiny.html())] == expected
    as_entry(tiny, markdown)
    assert [dice.replace(" ", "") for dice in rolls(tiny.html())] == expected


def test_plain_text_has_no_markup(tiny):
    tiny.data("""
        skill:
          lore: {name: Lore, summary: 'A _small_ **[[gun]]**, ~~no~~ [map](https://example.org), a_b, 2 * 3 \\*'}
    """)
    [lore] = [entry for entry in tiny.publish().data["tiny"]["entries"] if entry["id"] == "lore"]
    assert lore["summary"] == "A small Warrior Gun, no map, a_b, 2 * 3 *"


@pytest.mark.parametrize(
    ("markdown", "text", "address"),
    [
        ("[[Sea Travel]]", "Sea Travel", "../lore/sea-travel/"),
        ("[[lore/sea travel#High Winds|gales]]", "gales", "../lore/sea-travel/#high-winds"),
        ("[[Sea Travel#High Winds]]", "Sea Travel › High Winds", "../lore/sea-travel/#high-winds"),
        ("[[#Rules]]", "Rules", "./#rules"),
        ("[[gun]]", "Warrior Gun", "../#weapon-gun"),
    ],
)
def test_obsidians_links_find_a_page_by_its_name(tiny, markdown, text, address):
    tiny.write("docs/tiny/lore/sea-travel.md", "# Sea\n\n## High winds\n")
    tiny.write("docs/tiny/gun.md", "# Guns\n")
    tiny.chapter(f"# Rules\n\n{markdown}\n")
    assert [(words(link), link.get("href")) for link in tiny.html().iter("a")] == [(text, address)]


def test_obsidians_pictures_are_found_and_kept_from_players_like_any_other(tiny):
    tiny.write("docs/art/Old Map.png", b"")
    tiny.chapter("[[gm]]\n![[Old Map.png|The coast|300]]\n[[end]]\n")
    assert dict(tiny.html().find(".//img").attrib) == {
        "src": "../../art/Old%20Map.png",
        "alt": "The coast",
        "width": "300",
    }
    assert tiny.publish(edition="player").withheld == {"art/Old Map.png"}


LOOKALIKES = [
    ("| a | b |\n|---|---|\n| 1 | 2 | 3 |", 3, "This row has 3 cells and its table 2"),
    ("| a | b |\n|---|\n| 1 | 2 |", 1, "A table's second line"),
    ("a\n::: note", 2, "A box opens with"),
    ("/// note\na", 1, 'no closing "///"'),
    ("!!! note\na", 1, "Indent its text"),
    ("> [!recipe]\n> a", 1, 'There is no box called "recipe"'),
    ("a\nb ==c==", 2, "no highlighting"),
    ("$$x$$", 1, "no math"),
    ("a :crossed_swords: b", 1, "Icons and emoji"),
    ("#Title", 1, "needs a space"),
    ("a[^1]", 1, 'No line starts with "[^1]:"'),
    ("[^1]: Lost.", 1, "no text cites"),
    ("[a][b]", 1, 'No line starts with "[b]:"'),
    ("**Note:**a", 1, '"**" print as typed'),
    ("a \\page b", 1, "each on a line of its own"),
    ("```mermaid\na\n```", 1, "There is no mermaid"),
    ("a\nb\n: c", 3, "A term to define"),
    ("a\n3. b\n4. c", 2, "needs a blank line"),
]


@pytest.mark.parametrize(("markdown", "line", "message"), [*LOOKALIKES, ("Say <your name>.", 1, "taken for HTML")])
def test_what_looks_like_markup_and_is_none_gets_a_warning_at_its_line(tiny, markdown, line, message):
    tiny.chapter(f"---\nrole: gm\n---\n%% a\nb %%\n[[if luck=none]]\nFirst.\n[[end]]\n\n{markdown}\n")
    [problem] = tiny.problems()
    assert problem.startswith(f"docs/tiny/rules.md:{line + 9}: warning: ")
    assert message in problem


@pytest.mark.parametrize(("markdown", "line", "message"), [*LOOKALIKES, ("a<br>b", 1, "An entry has no HTML")])
def test_an_entrys_prose_gets_the_same_warnings(tiny, markdown, line, message):
    indented = markdown.replace("\n", "\n      ")
    tiny.data(f"skill:\n  lore:\n    name: Lore\n    text: |\n      {indented}\n")
    [problem] = tiny.problems()
    assert problem.startswith(f"data/tiny/more.yaml:{line + 4}: warning: lore.text: ")
    assert message in problem


def test_ordinary_writing_gets_no_warning(tiny):
    tiny.chapter("""
        At 10:30:15 pay $5 or $6, so a == b and c == d. It is #1. What??? No!!! See <https://example.org/a:b:c>.
        [GM] You wake. **GM:** Yes. `==code==` and C++ or C++, 2^3, a[1][2].

        GM: Yes

        | # | Note |
        |---|---|
        | #x | /// |  |
    """)
    assert tiny.problems() == []
