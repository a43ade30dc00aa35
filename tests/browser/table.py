"""What a player and a GM do with sheets, the tracker and saves."""

import json
from pathlib import Path

from playwright.sync_api import expect

from dicewright import GameData, games

FILL_STORAGE = """() => {
  for (let size = 1 << 22, count = 0; size; ) {
    try { localStorage.setItem(`filler${count++}`, "x".repeat(size)); } catch { size >>= 1; }
  }
  for (let spare = 0; ; spare++) try { localStorage.setItem(String.fromCharCode(256 + spare), ""); } catch { return; }
}"""


def engine(plain_games, game, part):
    """A game's data, and its Character or Fight."""
    data = GameData(plain_games[game])
    return data, games.character_class(data) if part == "character" else games.fight_class(data)


def ready_made(plain_games, game, name):
    data, kind = engine(plain_games, game, "character")
    return kind.from_entry(data, data.entry(name))


def seed(player, items):
    """Store these before the app is opened."""
    player.visit("manifest.webmanifest")
    texts = {name: item if isinstance(item, str) else json.dumps(item) for name, item in items.items()}
    player.page.evaluate(
        "items => { for (const name in items) localStorage.setItem('rulewright:/games/rules/:' + name, items[name]); }",
        texts,
    )


def stored(player):
    """All that the app has stored, but for its marks of what is in a file."""
    items = player.page.evaluate("JSON.parse(rulewright.names()).map((name) => [name, rulewright.read(name)])")
    return {name: text for name, text in items if not name.startswith("exported:")}


def characters(player):
    return [json.loads(text)["character"] for name, text in stored(player).items() if name.startswith("character:")]


def open_sheet(player, character, page=""):
    saved = character if isinstance(character, dict) else character.save()
    seed(player, {f"character:{saved['game']}:1": saved})
    player.visit(f"roll/#{saved['game']}/characters/1{page}")
    player.page.wait_for_selector(".sheet")


def row(player, text):
    """A row of a sheet, a combatant's tile or an item of a list."""
    return player.page.locator("main :is(.entry, .tile, .fighter, .item)").filter(has_text=text).first


def panel(player):
    return player.page.get_by_role("dialog")


def pick(player, *names):
    for name in names:
        panel(player).get_by_role("button", name=name, exact=True).first.tap()


def confirm(player, *faces):
    player.load_dice(*faces)
    panel(player).locator("[type=submit]").tap()
    expect(panel(player)).to_have_count(0)


def downloaded(player, button):
    with player.page.expect_download() as download:
        player.tap(button)
    return download.value.suggested_filename, Path(download.value.path()).read_text(encoding="utf-8")


def import_file(player, content):
    content = json.dumps(content) if isinstance(content, dict) else content
    with player.page.expect_file_chooser() as chooser:
        player.tap("Import a file")
    buffer = content.encode() if isinstance(content, str) else content
    chooser.value.set_files({"name": "save.json", "mimeType": "application/json", "buffer": buffer})


def faults_in_both_schemes(player):
    return player.faults_in_both_schemes("#rw-panel" if panel(player).count() else None)
