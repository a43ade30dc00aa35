"""Rolls declared in YAML, as a player meets them."""

import json

import pytest
from playwright.sync_api import expect

from rulewright.source.rolls.compiling import DEEPEST
from tests.browser.test_offline import installed
from tests.declared_rolls import with_rolls
from tests.scratch import Scratch
from tests.site.tiny import build

ROLLS = """
attack:
  inputs:
    skill: {min: 0, max: 9, start: 2}
    weapon: {kind: weapon}
  dice: {pool: "${skill}d6"}
  outcomes:
    hit:
      when: count(pool >= 5) > 0
      text: The $weapon finds its mark.
      next: {roll: harm, label: Roll harm, with: {dice: weapon}}
    miss: {}
harm:
  inputs:
    dice: {label: Harm dice, kind: weapon, field: damage, min: 0, max: 20}
    armor: {label: Their armor, min: 0, max: 9}
  dice: {wound: "${dice}d4"}
  total: max(0, wound - armor)
  unit: harm
"""
# The deepest chain of formulas that `check` allows.
LETS = {f"a{level + 1}": f"max(a{level}, 1)" if level % 2 else f"a{level} + 1" for level in range(DEEPEST // 2 - 2)}
DEEP = {"dice": {"a0": "1d4"}, "let": LETS, "outcomes": {"high": {"when": f"a{len(LETS)} > 12"}, "low": {}}}


@pytest.fixture(scope="module")
def rolls_site(tmp_path_factory):
    project = with_rolls(Scratch.tiny(tmp_path_factory.mktemp("rolls")), f"{ROLLS}deep: {json.dumps(DEEP)}")
    project.replace("data/tiny/game.yaml", "{dice: $value}", "{procedure: tiny.harm, dice: $id, armor: 0}")
    project.chapter('# Rules\n\n{{ widget("tiny.attack", skill=1) }}')
    assert build(project.root, "--no-pdf") == 0
    return project.root / "site"


def test_a_roll_shows_its_chance_says_why_and_offers_the_next_with_no_signal(browser, rolls_site):
    with installed(browser, rolls_site, "tiny/") as player:
        player.unplug()
        player.roller("tiny/attack")
        expect(player.chance).to_contain_text("55.6%")
        player.tap("Skill: more")
        expect(player.chance).to_contain_text("70.4%")
        assert player.page.url.endswith("#tiny/attack?skill=3&weapon=gun")
        player.roll(2, 6, 1)
        expect(player.verdict).to_have_text("Hit")
        expect(player.result).to_contain_text("Pool has 1 die showing 5 or more. The Warrior Gun finds its mark.")
        assert player.faults() == []

        player.tap("Roll harm", "Roll")
        expect(player.result).to_contain_text("Their armor is missing.")
        player.tap("Their armor: more", "Harm dice: less")
        expect(player.field("Harm dice")).to_have_value("3")
        expect(player.page.locator(".fields")).to_contain_text("Warrior Gun −1")
        player.roll(4, 4, 1)
        expect(player.verdict).to_have_text("8 harm")
        player.follow("History")
        expect(player.page.locator("main")).to_contain_text("Harm: Warrior Gun −1, Their armor 1")


def test_real_dice_a_tapped_value_and_a_widget(browser, rolls_site):
    with installed(browser, rolls_site, "tiny/") as player:
        player.load_dice(1, 2, 3, 4)
        player.page.get_by_role("button", name="4 dice").first.tap()
        expect(player.verdict).to_have_text("10 harm")
        player.visit("tiny/rules/")
        expect(player.chance.first).to_contain_text("33.3%")
        player.roller("tiny/attack?skill=2")
        player.tap("Real dice", "4", "3")
        expect(player.verdict).to_have_text("Miss")


def test_the_lab_compares_declared_rolls(browser, rolls_site):
    with installed(browser, rolls_site, "lab/#compare=tiny.attack%20skill%3D4%20weapon%3Dgun") as player:
        player.page.locator("button.primary").first.tap()
        expect(player.page.locator("main")).to_contain_text("80.2%", timeout=60_000)


def test_the_deepest_formulas_fit_in_a_phones_stack(browser, rolls_site):
    with installed(browser, rolls_site, "roll/#tiny/deep") as player:
        expect(player.chance).to_contain_text("25.0%")
        player.roll(4)
        expect(player.result).to_contain_text("and 1 = 13, which is more than 12.")
