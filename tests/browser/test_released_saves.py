"""What a release left in a browser, a file or a link opens whole."""

import json

import pytest
from playwright.sync_api import expect

from tests.browser.table import characters, downloaded, import_file, row
from tests.released.stored import GAMES, losses, stored_json, stored_text

pytestmark = pytest.mark.parametrize("game", GAMES)


def lost_from_backup(player, game):
    player.visit(f"roll/#{game}/saves")
    backup = json.loads(downloaded(player, "Export everything")[1])
    return losses(stored_json(f"saves/{game}-backup.json"), backup)


def test_stored_keys_open_on_every_screen(player, game):
    player.visit("manifest.webmanifest")
    keys = stored_json(f"saves/{game}-storage.json")
    player.page.evaluate("keys => { for (const name in keys) localStorage.setItem(name, keys[name]); }", keys)
    name = stored_json(f"saves/{game}-character.json")["character"]["name"]
    player.visit(f"roll/#{game}/characters")
    row(player, name).tap()
    expect(player.page.get_by_role("heading", level=1)).to_have_text(name)
    player.visit(f"roll/#{game}/tracker")
    expect(player.page.locator(".fighter").filter(has_text=name)).to_have_count(1)
    assert lost_from_backup(player, game) == []


def test_a_backup_is_restored(player, game):
    player.visit(f"roll/#{game}/saves")
    import_file(player, stored_text(f"saves/{game}-backup.json"))
    expect(player.page.locator(".alert").first).to_have_text("Restored 1 character and 2 fights.")
    assert lost_from_backup(player, game) == []


def test_an_exported_fight_is_imported(player, game):
    file = f"saves/{game}-fight.json"
    player.visit(f"roll/#{game}/saves")
    import_file(player, stored_text(file))
    player.page.wait_for_function("name => rulewright.read(name)", arg=f"fight:{game}")
    assert losses(stored_json(file), json.loads(player.stored(f"fight:{game}"))) == []


def test_a_shared_link_gives_its_character(player, game):
    player.visit(stored_text(f"saves/{game}-share-link.txt").strip()).tap("Keep this character")
    assert losses([stored_json(f"saves/{game}-character.json")["character"]], characters(player)) == []
