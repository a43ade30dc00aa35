"""Covers, the title page, parts and the index, in the project's language."""

import pytest
from PIL import Image

from rulewright.book.rulebook.alphabet import Alphabet
from tests.book.reading import letters, printed

SVG = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 210 297" width="210" height="297">{}</svg>'
PARTS = """
site_name: Tiny
plugins: [rulewright]
nav:
  - Tiny:
      - tiny/index.md
      - Playersz: [tiny/a.md, tiny/b.md]
      - Wardensz: [tiny/c.md]
"""


def test_a_game_with_no_marks_or_credits_has_only_its_own_words_at_the_front(tiny):
    tiny.replace("data/tiny/game.yaml", "options:\n  luck:", "#options:\n#  luck:")
    pdf = printed(tiny)
    assert (pdf.text(1), set(pdf.text(2).upper().split()), pdf.text(pdf.count)) == ("Tiny", {"TINY", "2"}, "Tiny")


def test_the_author_is_on_the_cover_and_the_title_page(tiny):
    tiny.replace("data/tiny/game.yaml", "title: Tiny", "title: Tiny\nauthor: Ada <Quill>")
    pdf = printed(tiny)
    assert "Ada <Quill>" in pdf.text(1)
    assert "Ada <Quill>" in pdf.text(2)


def test_the_key_explains_only_the_marks_that_the_book_uses(tiny):
    tiny.chapter("# Rules\n\nRest a day. [[house]]\n")
    key = printed(tiny).text(2)
    assert ("this edition adds" in key, "contradiction" in key, "should not read" in key) == (True, False, False)


def test_a_cover_can_be_a_plain_picture(tiny):
    (tiny.root / "data/tiny/templates").mkdir()
    Image.new("L", (420, 600), 200).save(tiny.root / "data/tiny/templates/cover.JPG")
    pdf = printed(tiny)
    assert (pdf.text(1), pdf.picture(1).crop((1, 1, 590, 840)).getextrema()) == ("", (200, 200))


def test_a_cover_may_draw_a_picture_that_lies_beside_it(tiny):
    tiny.write("data/tiny/templates/cover.svg", SVG.format('<image href="sky.png" width="210" height="297"/>'))
    Image.new("L", (210, 297), 90).save(tiny.root / "data/tiny/templates/sky.png")
    pdf = printed(tiny)
    assert (pdf.text(1), pdf.picture(1).getpixel((300, 600))) == ("Tiny", 90)


def test_sections_of_the_navigation_are_parts_that_each_start_a_page(tiny):
    tiny.write("mkdocs.yml", PARTS)
    for name in "abc":
        tiny.write(f"docs/tiny/{name}.md", f"# Title{name}\n\nText.\n")
    pdf = printed(tiny)
    in_order = sorted(pdf.pages[3], key=lambda word: (word.left > pdf.width / 2, round(word.bottom), word.left))
    assert "4tinyplayersz5titlea5titlebwardensz6titlec" in letters("".join(word.text for word in in_order))
    assert "wardenszchapter4titlec" in letters(pdf.text(6))


def test_the_index_leaves_out_search_phrases_and_other_spellings(tiny):
    aliases = "[Reyes, Ines Reyes, what can I do, medic, Doc Holiday]"
    tiny.data(
        f"skill:\n  reyes: {{name: Cpl. Inés Reyes, aliases: {aliases}}}\n  armor: {{name: Armor, aliases: [armour]}}"
    )
    index = printed(tiny).chapter_text("Index")
    index = index.replace("Inés Reyes", "")
    words = ("Reyes", "medic", "Doc Holiday", "Ines", "what", "armour")
    assert [word in index for word in words] == [True] * 3 + [False] * 3


@pytest.mark.parametrize(
    ("language", "words"),
    [
        ("en", ["3 Wishes", "Ære", "The Apple", "Öl", "Ox", "Zinc"]),
        ("fr", ["L’Abîme", "Écu", "Épée", "Étui", "Œil", "La Tour"]),
        ("sv", ["Ox", "Zink", "Ål", "Älg", "Öl"]),
        ("es", ["Nube", "Ñu", "El Oso"]),
    ],
)
def test_each_language_has_its_own_order(language, words):
    backward = words[::-1]
    assert sorted(backward, key=Alphabet.of(language).sort_key) == words


def test_the_language_sets_the_books_words_hyphenation_and_tag(tiny):
    tiny.write("mkdocs.yml", "site_name: Tiny\nplugins: [rulewright]\ntheme: {language: fr}\n")
    tiny.write("locales/fr.po", 'msgid "Notes"\nmsgstr "Brouillonz"\n\nmsgid "Contents"\nmsgstr "Sommairez"\n')
    tiny.chapter("# Règles { .new-page }\n\n## Un\n\n" + "Une responsabilité particulièrement extraordinaire. " * 12)
    pdf = printed(tiny)
    assert (str(pdf.pdf.Root.Lang), "Sommairez" in pdf.text(3), "brouillonz" in letters(pdf.text(4))) == (
        "fr",
        True,
        True,
    )
    assert any(word.text.endswith("‐") for word in pdf.pages[5])


def test_a_game_of_only_markdown_gets_short_contents_an_index_of_headings_and_a_screen(tiny):
    tiny.write("data/tiny/entries.yaml", "")
    for number in range(8):
        own = "".join(f"## Topic{number}x{each}\n\nText.\n\n" for each in range(8))
        table = f"## Gearz\n\n| d6 | Item |\n|-|-|\n| 1-6 | Rope{number}z |\n"
        tiny.write(f"docs/tiny/c{number}.md", f"# Trade{number}\n\n{own}{table}")
    pdf = printed(tiny)
    for part in ("Contents", "Index"):
        assert ("Topic7x7" in pdf.chapter_text(part), "Gearz" in pdf.chapter_text(part)) == (True, False)
    screen = printed(tiny, aid="screen").text()
    assert ("Trade7 · Gearz" in screen, "Rope7z" in screen) == (True, True)


def test_contents_of_many_chapters_start_under_their_banner(tiny):
    for number in range(48):
        tiny.write(f"docs/tiny/c{number:02}.md", f"# Trade{number}z\n")
    assert "Trade0z" in printed(tiny, paper="a5").text(3)
