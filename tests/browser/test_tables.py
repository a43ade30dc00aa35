"""Tables and generators on a phone."""

import pytest
from playwright.sync_api import expect

from rulewright.cli.app import run
from tests.browser.playing import SCREEN, Player
from tests.scratch import Scratch
from tests.source.tables.test_written_tables import TABLES
from tests.support import serving


@pytest.fixture(scope="module")
def address(tmp_path_factory):
    project = Scratch.tiny(tmp_path_factory.mktemp("tables"))
    project.data(TABLES)
    project.chapter('# Rules\n\nStart with [[errand]].\n\n{{ entries("table") }}\n')
    with pytest.raises(SystemExit) as ending:
        run(["build", "--project", str(project.root), "--no-pdf"])
        raise SystemExit
    assert not ending.value.code
    with serving(project.root / "site") as address:
        yield address


@pytest.fixture
def player(browser, address):
    with browser.new_context(**SCREEN, service_workers="block") as context:
        player = Player(context, address)
        yield player
        assert player.errors == []


def lines(player):
    return player.page.locator(".rw .line-text")


def test_a_generator_shows_a_card_and_rolls_one_line_again(player):
    player.roller("tiny/table/errand").roll(3, 2, 1, 1, 3)
    expect(lines(player)).to_have_text(["Sun", "Bo, in red", "Rope; Oil"])
    player.load_dice(1, 2)
    player.tap("Roll again: Patron")
    expect(lines(player)).to_have_text(["Sun", "Ada, in blue", "Rope; Oil"])
    assert player.faults_in_both_schemes() == []
    assert "Hue" not in player.field("All rolls").inner_text()


def test_with_real_dice_a_line_waits_for_its_own_faces(player):
    player.roller("tiny/table/folk").roll(1, 1)
    player.tap("Real dice", "Roll again: Job", "2")
    expect(lines(player)).to_have_text(["Ada", "Smith"])


def test_a_tapped_table_asks_for_its_modifier(player):
    player.visit("tiny/rules/").page.get_by_role("button", name="2d6 + Charm").tap()
    player.field("Charm").fill("2")
    player.roll(6, 5)
    expect(player.verdict).to_have_text("Devoted")


def test_a_link_carries_the_modifier(player):
    player.roller("tiny/table/sky?modifier=-2").roll(3)
    expect(player.verdict).to_have_text("Fog")


@pytest.mark.parametrize(("text", "keys", "verdict"), [("d66", "35", "Total 35"), ("2d{0,0,0,7,8,9}", "70", "Total 7")])
def test_unusual_dice_take_real_faces(player, text, keys, verdict):
    player.roller("dice").field("Dice").fill(text)
    player.tap("Real dice", *keys)
    expect(player.verdict).to_have_text(verdict)


def test_a_site_of_one_game_has_its_look_on_the_home_page_and_the_dice_tab(player):
    assert player.visit("").page.locator("header.game-tiny").count() == 1
    assert player.roller("dice").page.locator(".frame.game-tiny").count() == 1
