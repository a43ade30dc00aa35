"""Secrets fail closed: text that is marked for the GM is withheld, or else the build stops."""

import json
from contextlib import suppress
from random import Random

import pytest
from lxml.html import fragment_fromstring

from rulewright.pages import publish
from rulewright.pages.markdown import to_html
from rulewright.problems import SourceError
from rulewright.source import load
from tests.scratch import words


def errors(tiny):
    return [problem for problem in tiny.problems() if ": warning: " not in problem]


def players_read(tiny):
    publication = tiny.publish(edition="player")
    return repr(([(page.title, page.markdown) for page in publication.pages], publication.data, publication.listings))


def outside_folds(page):
    for fold in page.xpath(".//details[@class='gm']"):
        fold.drop_tree()
    return words(page)


@pytest.mark.parametrize(
    "top",
    [
        "---\ngm: true\n---",
        "<!-- A note -->\n---\ngm: true\n---",
        "%% A note %%\n\n---\nGM: Yes\n...",
        "---\nlayout: page\ntags:\nnav: {order: [1, 2]}\ndate: 2024-01-01\ngm: true\n---",
    ],
)
def test_a_chapter_that_is_marked_is_withheld(tiny, top):
    tiny.chapter(f"{top}\n# Spoiler\n")
    assert tiny.problems() == []
    assert "Spoiler" not in players_read(tiny)


@pytest.mark.parametrize(
    ("top", "line"),
    [
        ("----\ngm: true\n----", 2),
        ("--\nrole: gm\ngm: yes\n--", 3),
        ("—\ngm: yes\n—", 2),
        ("–––\ngm: true\n–––", 2),
        ("+++\ngm = true\n+++", 2),
        ("---\ngm: true", 2),
        ("---\ngm: true\n\nText.\n\n---", 4),
        ("gm: yes\n---", 1),
        ("--- gm: true ---", 1),
        ("# Title\n\n---\ngm: true\n---", 4),
        ("---\nrole: gm\n---\n---\ngm: true\n---", 5),
        ("```yaml\nrole: gm\n```\n\n**gm: true**", 5),
        ("---\ngm:true\n---", 2),
        ("---\ntitle: Plot\n  gm: true\n---", 3),
        ("---\ntitle: Plot\n  gm:true\n---", 2),
        ("---\ngm:\n---", 2),
        ("---\ngm: [true]\n---", 2),
        ("---\ngm: false\ngm: true\n---", 3),
        ("---\ngm_only: true\n---", 2),
        ("---\nisGM: true\n---", 2),
        ("---\ngn: true\n---", 2),
        ("---\nDM: yes\n---", 2),
        ("---\nsecret: true\n---", 2),
        ("---\nhidden: true\n---", 2),
        ("---\nplayers: false\n---", 2),
        ("---\naudience: GM\n---", 2),
        ("---\ntags: [lore, gm-only]\n---", 2),
        ("---\nextra:\n  gm: true\n---", 3),
        ("---\ntitle: Plot [[gm]]twist[[end]]\n---", 2),
        ("<!-- gm: true -->", 1),
    ],
)
def test_front_matter_that_nearly_marks_a_chapter_stops_the_build(tiny, top, line):
    tiny.chapter(f"{top}\n# Spoiler\n")
    assert errors(tiny)[0].startswith(f"docs/tiny/rules.md:{line}: ")
    with pytest.raises(SourceError):
        tiny.publish(edition="player")


@pytest.mark.parametrize(
    "settings",
    ["layout: default\nparent: GM\nnav_order: 2", "hide: [toc]\ndraft: false\nhidden: false", "tags: [gm]\ngm: false"],
)
def test_other_programs_front_matter_is_left_alone(tiny, settings):
    tiny.chapter(f"---\n{settings}\n---\n# Open\n")
    assert tiny.problems() == []
    assert words(tiny.html(edition="player")) == "Open"


NEAR_MARKS = [
    "[gm]Spoiler[/gm]",
    "[GM]Spoiler[end]",
    "[[GM]]Spoiler[[END]]",
    "[[gm only]]Spoiler[[end]]",
    "[[gm]Spoiler",
    "\\[\\[gm\\]\\]Spoiler\\[\\[end\\]\\]",
    "<gm>Spoiler</gm>",
    "::: secret\nSpoiler\n:::",
    "/// gm\nSpoiler\n///",
    "!!! secret\n    Spoiler",
    '??? note "GM only"\n    Spoiler',
    '=== "DM only"\n    Spoiler',
    "> [!gm]- Twist\n> Spoiler",
    "```gm\nSpoiler\n```",
    "<!-- gm -->Spoiler<!-- end -->",
    "<!-- [[gm]] -->Spoiler<!-- [[end]] -->",
    "%% GM only %%\nSpoiler",
    "%% Spoiler",
    "<!-- Spoiler",
    "## GM only\nSpoiler",
    "## The Twist (Warden's eyes only)\nSpoiler",
    "| Room | **DM only** |\n|---|---|\n| Hall | Spoiler |",
]
IN_CHAPTERS = ['<div class="gm">Spoiler</div>', "## Spoiler { .gm-only }", "Spoiler\n{: gm=true }", "{{gm\nSpoiler\n}}"]


@pytest.mark.parametrize("text", NEAR_MARKS + IN_CHAPTERS)
def test_a_mark_that_is_not_understood_stops_the_build(tiny, text):
    tiny.chapter(f"# Rules\n\n{text}\n")
    assert errors(tiny)[0].startswith(("docs/tiny/rules.md:3: ", "docs/tiny/rules.md:4: "))


@pytest.mark.parametrize("text", NEAR_MARKS)
def test_the_same_marks_stop_it_in_an_entrys_prose(tiny, text):
    tiny.data(f"skill:\n  lore: {json.dumps({'name': 'Lore', 'text': text})}\n")
    assert errors(tiny)[0].startswith("data/tiny/more.yaml:2: lore.text: ")


def test_a_heading_may_speak_of_the_gm_and_may_say_gm_only_where_it_is_true(tiny):
    tiny.chapter("## When the GM only watches\n\n## GM-only text\n\n[[gm]]\n## GM only\n\nSpoiler\n[[end]]\n")
    assert tiny.problems() == []
    assert "Spoiler" not in words(tiny.html(edition="player"))


def test_within_the_gms_text_such_marks_do_no_harm(tiny):
    tiny.chapter('[[gm]]\n> [!secret]\n> Spoiler\n\n<div class="gm">Spoiler</div>\n[[end]]\n')
    assert tiny.problems() == []


@pytest.mark.parametrize("secret", ["[[gm]]Spoiler[[end]]", "%% Spoiler %%", "<!-- Spoiler -->"])
@pytest.mark.parametrize(
    "entry",
    [
        "weapon:\n  axe: {name: Axe, damage: 1, note: 'A SECRET'}",
        "skill:\n  lore: {name: 'Lore SECRET'}",
        "skill:\n  lore: {name: Lore, aliases: ['SECRET']}",
        "timeline:\n  war: {name: War, moments: [{when: '1', label: 'SECRET'}]}",
    ],
)
def test_plain_text_in_an_entry_holds_no_secret(tiny, entry, secret):
    tiny.data(entry.replace("SECRET", secret) + "\n")
    [problem] = errors(tiny)
    assert problem.startswith("data/tiny/more.yaml:2: ")
    assert "This is plain text, so players would read all of it." in problem


@pytest.mark.parametrize(
    ("file", "old", "new", "line"),
    [
        ("data/tiny/game.yaml", "name: Luck,", "name: Luck, summary: 'Fair [[gm]]or not[[end]]',", 4),
        ("data/tiny/game.yaml", "title: Tiny", "title: Tiny\ntagline: >\n  Small\n  %% and doomed %%", 5),
        ("mkdocs.yml", "site_name: Tiny", "site_name: Tiny [[gm]]doom[[end]]", 1),
    ],
)
def test_plain_text_in_the_settings_holds_no_secret(tiny, file, old, new, line):
    tiny.replace(file, old, new)
    [problem] = tiny.problems()
    assert problem.startswith(f"{file}:{line}: This is plain text")


def test_comments_are_in_no_edition(tiny):
    tiny.data("skill:\n  lore: {name: Lore, summary: 'Old %% Spoiler [[gnu]] %%tales<!-- Spoiler -->.'}\n")
    tiny.chapter(
        "# Rules %% Spoiler %%\n\n<!-- Spoiler [[gm]]Spoiler[[end]] -->\n%%\nSpoiler\n\nSpoiler\n%%\n[[lore.summary]]\n"
    )
    assert words(tiny.html()) == "Rules Old tales."
    assert "Spoiler" not in players_read(tiny)


@pytest.mark.parametrize(
    ("text", "path", "public"),
    [
        ("- a [[gm]]Spoiler[[end]]\n- b", "ul/li/details", "a b"),
        ("a\n- [[gm]]Spoiler[[end]]\n- b", "ul/li/details", "a b"),
        ("- a\n[[gm]]\n- Spoiler\n[[end]]\n- b", "details", "a b"),
        ("- a [[gm]]Spoiler\n\nSpoiler[[end]] b", "details", "a b"),
        ("> a\n> [[gm]]\n> Spoiler\n>\n> Spoiler\n> [[end]]\n> b", "blockquote/details", "a b"),
        ("a\n\n[[gm]]\n> Spoiler\n[[end]]\nb", "details", "a b"),
        ('!!! note "a"\n    [[gm]]\n    Spoiler\n    [[end]]\n    b', "div/details", "a b"),
        ("| a |\n|---|\n| [[gm]]Spoiler[[end]] |\n| b |", "table/tbody/tr/td/details", "a b"),
        ("a\n[[gm]]\nSpoiler[^1] ^[Spoiler]\n[[end]]\n\n[^1]: Spoiler", "div/ol/li/details", "a"),
        ("[[gm]]\n# Spoiler\n[[end]]\na", "details", "a"),
    ],
)
def test_the_fold_holds_all_of_a_secret_wherever_it_stands(tiny, text, path, public):
    tiny.chapter(text + "\n")
    assert tiny.problems() == []
    assert tiny.html().xpath(path)
    assert outside_folds(tiny.html()) == public
    assert words(tiny.html(edition="player")) == public
    assert tiny.publish().by_path["tiny/rules.md"].title == "Rules"


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("/// note\n[[gm]]\na\n///\nSpoiler\n[[end]]", "2: GM-only text must end in the box"),
        ("```\na\n[[gm]]\nSpoiler\n[[end]]\n```", "3: GM-only text must end in the box"),
        ("a[^1]\n\n[[gm]]\n[^1]: Spoiler\n[[end]]", '3: The note "[^1]" is for the GM only'),
    ],
)
def test_a_secret_that_no_fold_can_hold_stops_the_build(tiny, text, message):
    tiny.chapter(text + "\n")
    [problem] = tiny.problems()
    assert problem.startswith(f"docs/tiny/rules.md:{message}")


@pytest.mark.parametrize("name", ["plot.md~", "~$plot.md", "#plot.md#", "plot.md.bak", "plot.md.orig", "old~/plot.md"])
def test_editors_leftovers_are_never_read(tiny, name):
    clean = players_read(tiny)
    tiny.write(f"docs/tiny/{name}", b"\xff Spoiler")
    tiny.write("data/tiny/~$entries.yaml", b"\xff")
    assert tiny.problems() == []
    assert players_read(tiny) == clean


STARTS = ["", "", "", "- ", "  - ", "1. ", "> ", "    ", "  ", ": ", "## ", "| ", "[^1]: "]
LINES = [
    *("a", "a", "", "", "a | b |", "|---|---|", "---", "/// note", "///", '!!! tip "a"', '=== "a"', "[!note] a", "```"),
    *(
        "<div>",
        "</div>",
        "<details><summary>a</summary>",
        "</details>",
        "<p>a",
        "a[^1]",
        "*a",
        "a*",
        "[a",
        "a](index.md)",
    ),
    *('{{ entry("gun") }}', "[[if luck=none]]a[[end]]", "{: .a }", "\\page"),
]


def chapter_with_a_secret(chance):
    """Any markup at all, with the word "Spoiler" only between the marks."""

    def lines(extra):
        return "\n".join(chance.choice(STARTS) + chance.choice(LINES + extra) for _ in range(chance.randint(0, 4)))

    def gap():
        return chance.choice(["", " ", "\n", "\n", "\n\n", "\n  ", "\n> "])

    secret = f"{lines(['Spoiler'] * 20)}{gap()}Spoiler"
    return f"#\n{lines([])}{gap()}[[gm]]{gap()}{secret}{gap()}[[end]]{gap()}{lines([])}\n"


def test_no_markup_around_a_secret_lets_it_out_of_its_fold(tiny):
    library, chance, built = load(tiny.root), Random(1), 0
    for _ in range(150):
        text = chapter_with_a_secret(chance)
        tiny.chapter(text.encode())
        with suppress(SourceError):
            page = publish(library).by_path["tiny/rules.md"]
            built += 1
            assert "Spoiler" not in outside_folds(fragment_fromstring(to_html(page), "div")), text
    assert built > 75


@pytest.mark.parametrize("text", ["[[GM]]Spoiler[[END]]", "[[GM]]\nSpoiler\n[[END]]", "[[GM]] Spoiler [[/GM]]"])
def test_a_mark_is_not_taken_for_a_link_to_an_entry_of_that_name(tiny, text):
    terms = "term:\n  game-master: {name: GM, summary: Runs it.}\n  endurance: {name: END, summary: Breath.}\n"
    tiny.data(terms)
    tiny.chapter("The [[GM]] and other [[GM]]s count [[END]].\n")
    assert tiny.problems() == []
    tiny.chapter(text + "\n")
    assert any("looks like a mark" in problem for problem in errors(tiny))
    tiny.chapter("")
    tiny.data(f"{terms}skill:\n  lore: {json.dumps({'name': 'Lore', 'text': text})}\n")
    assert any("looks like a mark" in problem for problem in errors(tiny))
