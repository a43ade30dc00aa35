import json

import lxml.html
import pytest

from tests.scratch import Scratch, words

HOSTILE = [
    "<script>alert(1)</script>",
    "{{ 7*7 }}",
    "a | b",
    "*bold* _x_ `y`",
    "[x](javascript:alert(1))",
    "# 1",
    "[[gun]]",
]
OPTION = "site_name: Tiny\nplugins:\n  - rulewright:\n      options:\n        tiny: {luck: some}\n"


def rolls(page):
    return [json.loads(button.get("data-roll")) for button in page.find_class("roll")]


def texts(publication):
    return [(page.path, page.title, page.meta, page.markdown) for page in publication.pages]


def test_links_lead_to_the_entry_and_values_come_from_the_data(tiny):
    tiny.chapter("[[gun]], [[WG]], [[gun|guns]]: [[gun.damage]], [[gun.twice]], [[gun.skill]], [[weapon.twice]].\n")
    page = tiny.html()
    assert words(page) == "Warrior Gun, WG, guns: 4, 8, Shooting, damage × 2."
    assert [link.get("href") for link in page.iter("a")] == ["../#weapon-gun"] * 3


def test_a_value_that_starts_a_line_starts_no_list(tiny):
    tiny.chapter("[[gun.damage]]. That is all.\n")
    assert [(element.tag, words(element)) for element in tiny.html()] == [("p", "4. That is all.")]


def test_dice_can_be_tapped_but_not_in_code_links_or_headings(tiny):
    tiny.chapter("# 1d4\n\nRoll 3d6+2, [[8d6>=5]] or [[gun.damage]]d6. `1d8` [1d10](index.md) A3d6\n")
    assert rolls(tiny.html()) == [{"dice": "3d6+2"}, {"dice": "8d6>=5"}, {"dice": "4d6"}]
    assert not list(tiny.html(paper=True).iter("button"))


@pytest.mark.parametrize("name", HOSTILE)
def test_a_name_is_shown_as_typed_wherever_it_lands(tiny, name):
    tiny.data(f"weapon:\n  axe: {json.dumps({'name': name, 'damage': 1, 'note': name})}\n")
    tiny.chapter("""
        ## [[axe]]

        [[axe.note]]

        | Cell |
        |---|
        | [[axe]] |

        /// note
        {{ entry("axe") }}
        ///
    """)
    page = tiny.html()
    assert [words(page.find(path)) for path in ("h2", "p", "table/tbody/tr/td", ".//h3")] == [name] * 4
    assert {element.tag for element in page.iter()}.isdisjoint({"script", "em", "code", "h1"})


def test_prose_has_emphasis_and_web_links_but_nothing_that_runs_or_loads(tiny):
    text = (
        "*Sharp* <img src=x onerror=alert(1)> {{ 7*7 }} [a](javascript:alert(1)) ![b](../../secret.txt) "
        '[c](file:///secret.txt){rel=attachment} [d](https://example.com "[[gun]]")'
    )
    tiny.data(f"weapon:\n  axe: {json.dumps({'name': 'Axe', 'damage': 1, 'text': text})}\n")
    tiny.chapter('{{ entry("axe") }}\n')
    [prose] = tiny.html().find_class("entry-text")
    assert [(element.tag, element.get("href")) for element in prose.iterdescendants()] == [
        ("p", None),
        ("em", None),
        ("a", "https://example.com"),
    ]
    assert "<img src=x onerror=alert(1)> {{ 7*7 }}" in words(prose)


def as_shown(html):
    for hidden in html.xpath("//*[@hidden]"):
        hidden.drop_tree()
    return html


def test_the_screen_holds_each_variant_for_phones_with_their_own_options(tiny):
    tiny.chapter("""
        Roll [[if luck=some]]*twice*[[else]]once[[end]].

        - Then:
          [[if luck=some]]
          use the [[gun]].
          [[end]]
        - Stop.

        [[if luck=some]]
        Be lucky.

        - Roll 2d6.
        [[else]]
        Be plain.
        [[end]]

        Done.
    """)
    html = tiny.html()
    found = [(each.tag, each.get("data-if"), each.get("hidden"), words(each)) for each in html.xpath("//*[@data-if]")]
    assert found == [
        ("span", "luck=some", "", "twice"),
        ("span", "luck=none", None, "once"),
        ("span", "luck=some", "", "use the Warrior Gun."),
        ("div", "luck=some", "", "Be lucky. Roll 2d6."),
        ("span", "luck=none", None, "Be plain."),
    ]
    assert len(html.xpath("ul/li")) == 2
    assert html.xpath("p/span/em/text() | div/ul/li/button/text()") == ["twice", "2d6"]
    assert words(as_shown(html)) == words(tiny.html(paper=True)) == "Roll once. Then: Stop. Be plain. Done."


def test_text_follows_the_tables_option(tiny):
    tiny.data("skill:\n  luck: {name: Luck, summary: '[[if luck=some]]Reroll.[[else]]No rerolls.[[end]]'}\n")
    tiny.chapter("- One\n[[if luck=some]]\n- Lucky\n[[else]]\n- Plain\n[[end]]\n- [[luck.summary]]\n")
    assert [words(item) for item in as_shown(tiny.html()).iter("li")] == ["One", "Plain", "No rerolls."]
    assert tiny.html().xpath("div/@data-varies") == ["luck"]
    tiny.write("mkdocs.yml", OPTION)
    assert [words(item) for item in as_shown(tiny.html()).iter("li")] == ["One", "Lucky", "Reroll."]
    assert "Some luck (not the default)" in words(tiny.html("tiny/index.md"))


def test_gm_text_is_folded_away_and_absent_from_the_player_edition(tiny):
    tiny.data("""
        weapon:
          doom: {name: Spoiler Gun, damage: 9, gm: true}
          axe: {name: Axe, damage: 1, text: "Sharp. [[gm]]Spoiler: see [[doom]].[[end]]"}
    """)
    tiny.chapter('Open.\n\n[[gm]]\n## Spoiler\n\n{{ entry("doom") }}\n[[end]]\n\n{{ entries("weapon") }}\n')
    tiny.write("docs/tiny/plot.md", "---\ngm: true\n---\n# Spoiler plot\n")
    page = tiny.html()
    assert [words(fold)[:16] for fold in page.iter("details")] == ["GM only Spoiler ", "GM onlySpoiler: "]
    for fold in page.findall(".//details"):
        fold.drop_tree()
    assert b"poiler" not in lxml.html.tostring(page)
    players = tiny.publish(edition="player")
    assert "poiler" not in repr((players.pages, texts(players), players.nav, players.listings, players.data))
    assert "plot" not in repr(players.nav)


@pytest.mark.parametrize("leak", ["[[doom]]", "[[doom.damage]]", '{{ entry("doom") }}', "[plot](plot.md)"])
def test_players_text_may_not_cite_the_gms(tiny, leak):
    tiny.data("weapon:\n  doom: {name: Doom, damage: 9, gm: true}\n")
    tiny.write("docs/tiny/plot.md", "---\ngm: true\n---\n# Plot\n")
    tiny.chapter(f"# Rules\n\n{leak}\n")
    [problem] = tiny.problems()
    assert problem.startswith("docs/tiny/rules.md:3: ")
    assert "is for the GM only, but players read this" in problem


def test_a_secret_cannot_slip_out_through_a_map_or_a_quoted_table(tiny):
    tiny.data("""
        map:
          den: {name: Den, rooms: [{key: A, name: Vault, x: 0, y: 0, width: 2, height: 2, secret: true}]}
        table:
          loot: {name: Loot, rows: {1: "Rope [[gm]]that snaps[[end]]"}}
    """)
    tiny.chapter("[[loot.rows]]\n")
    assert tiny.problems() == [
        'data/tiny/more.yaml:2: den.rooms.0.secret: Players would see this secret. Mark the map "gm: true".',
        'docs/tiny/rules.md:1: "rows" holds several texts. Quote one of them, or link to the entry.',
    ]


def test_a_mistyped_gm_mark_is_an_error_and_no_leak(tiny):
    tiny.chapter("---\ngm: ture\n---\n# Plot\n")
    assert tiny.problems() == ["docs/tiny/rules.md:2: gm: It should be one of: true, false, yes, no, on, off."]


def test_every_mistake_in_a_chapter_is_reported_on_its_line(tiny):
    tiny.chapter("""
        ---
        role: start
        ---
        [[if luck=some]]A [[gnu]].[[end]]
        {{ tabel("weapon") }}
        {{ table("wepon") }}
        {{ table("weapon", columns=["damge"]) }}
        {{ entry(gun) }}
        {{ entry("gun" }}
        {{ entry("gun").__class__.__mro__ }}
        [a](indx.md) [b](index.md#tinny)
        {% for x in y %}
        /// exmple
        [[3d6>4]]
    """)
    found = [problem.removeprefix("docs/tiny/rules.md:") for problem in tiny.problems()]
    assert found.pop().startswith("14: [[3d6>4]]: At character 4")
    assert found == [
        '4: Nothing is called "gnu".',
        '5: There is no call "tabel". Did you mean "table"?',
        '6: There is no kind called "wepon". Did you mean "weapon"?',
        '7: The kind weapon has no field "damge". Did you mean "damage"?',
        '8: Put "gun" in quotes.',
        "9: This call cannot be read: '(' was never closed.",
        '10: Write one call, such as {{ entry("name") }}. To quote a value, write [[name.field]].',
        '11: There is no "indx.md". Did you mean "index.md"?',
        '11: tiny/index.md has no section "#tinny". Did you mean "tiny"?',
        "12: Chapters have {{ calls }}, but no {% tags %}.",
        '13: There is no box called "exmple". The boxes are: note, tip, warning, example, house, read-aloud, handout.',
    ]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("a\n[[gm]]\nb\n", "2: This has no [[end]]."),
        (r'{{ roll("1d6", "\ud800") }}', "1: A backslash here makes a character that cannot be printed."),
        ("[[if lucky=some]]a[[end]]", '1: There is no table option called "lucky". Did you mean "luck"?'),
        ("[[if luck=all]]a[[end]]", '1: "all" is not a choice for luck. The choices are: none, some.'),
    ],
)
def test_mistakes_in_markers_and_escapes(tiny, text, message):
    tiny.chapter(text)
    assert tiny.problems() == [f"docs/tiny/rules.md:{message}"]


def test_the_nav_and_the_chapters_must_agree(tiny):
    tiny.chapter("# Rules\n")
    tiny.write("mkdocs.yml", "site_name: Tiny\nplugins: [rulewright]\nnav:\n  - tiny/index.md\n  - tiny/rule.md\n")
    assert tiny.problems() == [
        'docs/tiny/rules.md:1: This chapter is missing from the nav in mkdocs.yml. Add the line "- tiny/rules.md".',
        'mkdocs.yml:5: nav: There is no "tiny/rule.md" in docs/. Did you mean "tiny/rules.md"?',
    ]


def test_a_chapter_saved_on_windows_gives_the_same_page(tiny):
    text = '---\ngm: true\n---\n# Rules { aliases="laws" }\n\n[[if luck=none]]\n{{ entry("gun") }}\n[[end]]\n'
    tiny.chapter(text)
    clean = texts(tiny.publish())
    tiny.chapter(text.replace("\n", "\r\n").encode("utf-8-sig"))
    assert texts(tiny.publish()) == clean
    assert tiny.html().find("h1").attrib == {"data-aliases": "laws", "id": "rules"}


def test_each_entry_has_one_anchor_and_no_text_is_left_unprinted(tiny):
    tiny.data("weapon:\n  axe: {name: Axe, damage: 1, text: Never dull.}\n")
    tiny.chapter('{{ entry("gun") }}\n\n{{ entry("gun") }}\n\nSee [[axe]].\n')
    publication = tiny.publish()
    assert {name: listing.url for name, listing in publication.listings["tiny"].items()} == {
        "shooting": "tiny/more-entries/#skill-shooting",
        "gun": "tiny/rules/#weapon-gun",
        "axe": "tiny/#weapon-axe",
    }
    everything = "".join(page.markdown for page in publication.pages)
    assert [everything.count(text) for text in ('id="weapon-gun"', 'id="weapon-axe"', "Never dull.")] == [1, 1, 1]
    assert publication.listings["tiny"]["axe"].used_in == ("tiny/rules.md",)


def test_examples_and_odds_are_computed(tmp_path):
    page = Scratch.blank(tmp_path / "game").html("my-game/rules.md")
    assert [words(die) for die in page.find_class("die")] == ["5", "4"]
    odds, _of_the_encounter = page.find_class("odds")
    assert [words(cell) for cell in odds.find("tbody/tr")] == ["0", "72%", "28%"]


def test_an_example_that_the_data_makes_false_fails_but_homebrew_only_notes_it(tmp_path):
    project = Scratch.blank(tmp_path / "game")
    pack = project.write("hard.yaml", "change:\n  tricky: {target: 11}\n")
    [note] = project.html("my-game/rules.md", pack).find_class("worked-note")
    assert words(note) == "This example follows the standard rules. This table’s differ."
    project.replace("data/my-game/entries.yaml", "target: 9", "target: 11")
    [problem] = project.problems()
    assert problem.startswith(
        'docs/my-game/rules.md:12: This example expects "success", but now comes out as "failure"'
    )


def test_a_heading_may_have_a_no_break_space_after_its_marks(tmp_path):
    project = Scratch.tiny(tmp_path)
    project.chapter("# Rules\n\n##\xa0Cover\n")
    assert project.html().find("h2").get("id") == "cover"


@pytest.mark.parametrize("control", ["\x00", "\x0b", "\x0c", "\x1b", "\uffff"])
def test_a_control_character_is_a_space_since_a_book_cannot_hold_one(tmp_path, control):
    project = Scratch.tiny(tmp_path)
    project.chapter(f"# Rules\n\nTake{control}cover.\n")
    assert "Take cover." in project.publish(paper=True).by_path["tiny/rules.md"].markdown
