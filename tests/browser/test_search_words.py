"""What search finds in a game that has no aliases, and in other languages."""

import pytest
from playwright.sync_api import expect

from tests.browser.test_search import type_into
from tests.scratch import Scratch
from tests.site import queries
from tests.site.tiny import build
from tests.support import serving

GAME = """
format: 1
title: Deep
kinds:
  beast:
    line: [level]
    fields:
      level: {type: int}
      traits: {type: list, optional: true, of: {type: record, fields: {name: {type: text}, desc: {type: prose}}}}
"""
ENTRIES = """
beast:
  wolf: {name: Wolf, level: 3, traits: [{name: Pack Cunning, desc: It gains a die beside a friend.}]}
  mule: {name: Pack Mule, level: 1, text: It has 3 bags and keeps them level.}
  aether: {name: Æther Œil, level: 2}
  crab: {name: Anti-tank Crab, level: 4}
  moth: {name: Thundermoth, level: 5}
"""
RULES = """
# Rules

## Falling

A fall deals 3d6 damage.

## Provisions

A party that eats nothing for a day loses a level.

## Unarmored folk

They are quick.

## Armor

It is slow.

## Beasts

{{ entries("beast") }}
"""
FRENCH = """
# Règles

## L’épée

On la tient à une main.

## Or

Chacun a dix pièces.

## 竜の鱗

とても硬い。
"""


def site_of(folder, language, chapter, plugin="rulewright"):
    project = Scratch(folder)
    project.write("mkdocs.yml", f"site_name: Deep\nplugins: [{plugin}]\ntheme: {{language: {language}}}\n")
    project.write("data/deep/game.yaml", GAME)
    project.write("data/deep/beasts.yaml", ENTRIES)
    project.write("docs/deep/index.md", chapter)
    assert build(project.root, "--no-pdf") == 0
    return serving(project.root / "site")


@pytest.fixture(scope="module")
def english(tmp_path_factory):
    with site_of(tmp_path_factory.mktemp("deep"), "en", RULES) as address:
        yield address


@pytest.fixture(scope="module")
def page(browser):
    with browser.new_context(service_workers="block") as context:
        yield context.new_page()


def first_hits(page, address, wanted):
    found = queries.found(page, address, "deep/", wanted)
    return {query: urls and urls[0].partition("#")[2] for query, urls in found.items()}


def test_parts_of_names_joined_letters_stat_blocks_and_the_app_are_found(page, english):
    wanted = {
        "aether oeil": "beast-aether",
        "antitank": "beast-crab",
        "moth ": "beast-moth",
        "pack cunning": "beast-wolf",
        "level 3": "beast-wolf",
        "outfalling": "falling",
        "dice roller": "deep",
    }
    assert first_hits(page, english, wanted) == wanted


def test_a_question_is_answered_by_its_meaning(page, english, tmp_path):
    wanted = {"starving": "provisions", "out of food": "provisions", "donkey": "beast-mule"}
    assert first_hits(page, english, wanted) == wanted
    with site_of(tmp_path, "en", RULES, "{rulewright: {search_model: none}}") as address:
        assert queries.found(page, address, "deep/", wanted) == {query: [] for query in wanted}
        assert first_hits(page, address, ["wolf"]) == {"wolf": "beast-wolf"}


def test_a_word_after_no_finds_its_opposite(page, english):
    wanted = {"armor": "armor", "folk with no armor": "unarmored-folk"}
    assert first_hits(page, english, wanted) == wanted


def test_words_that_mean_nothing_here_find_nothing(page, english):
    type_into(page, f"{english}deep/", "xqzzy parliament ")
    expect(page.locator(".results")).to_have_text("Nothing found for “xqzzy parliament”.")


@pytest.mark.parametrize(
    ("query", "dice"), [("roll 3d6", "3d6"), ("3d6 + 2 damage", "3d6 + 2"), ("what does 3d6 mean?", "3d6")]
)
def test_dice_in_a_question_are_offered_alone_and_hide_no_answer(page, english, query, dice):
    hits = type_into(page, f"{english}deep/", query)
    expect(hits.first).to_have_text(f"Roll {dice}")
    expect(hits.filter(has_text="Falling")).to_have_count(1)


def test_another_language_is_not_read_as_english(page, tmp_path):
    wanted = {"epee": "lépée", "épées": "lépée", "or": "or", "pièce": "or"}
    with site_of(tmp_path, "fr", FRENCH) as address:
        assert first_hits(page, address, wanted) == wanted
        expect(type_into(page, f"{address}deep/", "鱗", "Rechercher").first).to_contain_text("竜の鱗")
