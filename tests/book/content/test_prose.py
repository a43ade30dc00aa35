"""What is reworded for paper."""

from contextlib import ExitStack

import pytest

from rulewright.book.content.edition import Edition
from rulewright.book.content.first_uses import FirstUses
from rulewright.book.layout.markup import parsed, words_of
from rulewright.source import load
from rulewright.workers import Workers

ENTRIES = """
weapon:
  axe: {name: Axe, damage: 2, source: house}
  maul: {name: Maul, damage: 12, source: house}
"""


def on_paper(tiny, text):
    tiny.data(ENTRIES)
    tiny.chapter(f"# Rules\n\n{text}\n")
    edition = Edition(load(tiny.root), Workers(1, ExitStack()))
    tree = edition.tree(edition.publication.by_path["tiny/rules.md"])
    tree.find("h1").drop_tree()
    return tree


@pytest.mark.parametrize(
    ("written", "read"),
    [
        ("Pick # other skills.", "Pick two other skills."),
        ("Rest. # days pass.", "Rest. Two days pass."),
        ("It has AR # when awake.", "It has AR 2 when awake."),
        ("Roll 1 or # dice.", "Roll 1 or 2 dice."),
        ("You lose # Body, and move # m.", "You lose 2 Body, and move 2 m."),
        ("Add +# while aiming.", "Add +2 while aiming."),
        ("Roll [[maul.damage]] dice.", "Roll 12 dice."),
    ],
)
def test_a_small_quoted_number_is_a_word_only_where_it_counts_something(tiny, written, read):
    assert words_of(on_paper(tiny, written.replace("#", "[[axe.damage]]"))) == read


def test_a_widget_prints_nothing_beside_text(tiny):
    assert words_of(on_paper(tiny, 'Roll high.\n\n{{ widget("2d6 vs 8") }}')) == "Roll high."


def test_a_widget_alone_under_its_heading_prints_what_its_rule_says(tiny):
    box = '<div class="procedure"><p class="procedure-title">Save</p><p>Roll under.</p></div>'
    assert [block.text for block in on_paper(tiny, f"## Saves\n\n{box}")] == ["Saves", "Roll under."]


def test_the_steps_of_an_example_are_one_paragraph_of_sentences(tiny):
    (paragraph,) = on_paper(tiny, '{{ example("2d6 vs 8", faces=[4, 5], expect="success") }}').find_class("worked-text")
    assert words_of(paragraph).endswith(".")
    assert len(paragraph.find_class("worked-verdict")) == 1


@pytest.mark.parametrize(
    ("third", "marks"), [("", ["House Every entry in this section"]), ("gun", ["Axe House", "Maul House"])]
)
def test_a_section_of_house_entries_is_marked_once(tiny, third, marks):
    calls = "\n\n".join(f'{{{{ entry("{name}") }}}}' for name in ("axe", "maul", third) if name)
    tree = on_paper(tiny, f"## Arms\n\n{calls}")
    assert [words_of(mark.getparent()) for mark in tree.find_class("mark-house")] == marks


@pytest.mark.parametrize(
    ("first", "read"),
    [
        ("<p>ARM, then AR 2, and AR 3.</p>", "ARM, then AR (Armor Rating) 2, and AR 3."),
        ("<p>A shell (<a>AR</a> 2).</p>", "A shell (AR [Armor Rating] 2)."),
        ("<p>Its armor rating, or AR, is 2.</p>", "Its armor rating, or AR, is 2."),
        ("<h2>AR</h2> <table><tr><td>AR</td></tr></table> <p>An AR.</p>", "AR AR An AR (Armor Rating)."),
    ],
)
def test_an_abbreviation_is_spelled_out_where_a_sentence_first_uses_it(first, read):
    uses = FirstUses({"AR": "Armor Rating"})
    chapters = [parsed(first), parsed("<p>More AR.</p>")]
    for chapter in chapters:
        uses.rewrite(chapter)
    assert list(map(words_of, chapters)) == [read, "More AR."]


def test_the_note_on_a_method_stands_once():
    uses = FirstUses({})
    chapters = [parsed('<p class="forecast-note">By simulation.</p>' * 2) for _ in range(2)]
    for chapter in chapters:
        uses.rewrite(chapter)
    assert list(map(words_of, chapters)) == ["By simulation.", ""]


def test_a_chapter_of_house_entries_is_marked_once_and_so_is_its_table_of_them(tiny):
    text = '{{ table("weapon", source="house") }}\n\n## A\n\n{{ entry("axe") }}\n\n## B\n\n{{ entry("maul") }}'
    marks = on_paper(tiny, text).find_class("mark-house")
    assert [words_of(mark.getparent()) for mark in marks] == ["House Every entry in this chapter"]


def test_a_table_keeps_its_note_if_a_row_is_not_printed_in_full_beside_it(tiny):
    marks = on_paper(tiny, '{{ table("weapon") }}\n\n{{ entry("axe") }}').find_class("mark-house")
    assert [words_of(mark.getparent()) for mark in marks] == ["House Axe, Maul", "Axe House"]
