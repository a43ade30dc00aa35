"""Nothing is lost: files, links, full or cleared storage, two tabs, and saves that no longer fit the game."""

import json
import re
import zlib
from base64 import urlsafe_b64encode

import pytest
from playwright.sync_api import expect

from tests.browser.playing import SCREEN, Player
from tests.browser.table import (
    FILL_STORAGE,
    characters,
    confirm,
    downloaded,
    engine,
    import_file,
    open_sheet,
    ready_made,
    row,
    seed,
    stored,
)

DAMAGED = '{"format": "rulewright-character", "version": 1, "game": "force9", "charac'


@pytest.fixture
def capone(plain_games):
    return ready_made(plain_games, "force9", "capone")


@pytest.fixture
def fight(plain_games):
    data, kind = engine(plain_games, "force9", "fight")
    fight = kind(data)
    fight.add("reyes")
    fight.add("spinner", 2)
    return fight


def backup(**parts):
    empty = {"characters": [], "fights": [], "tables": {}, "settings": {}, "unreadable": []}
    return {"format": "rulewright-backup", "version": 1} | empty | parts


def alert(player):
    return player.page.locator(".alert")


def test_an_exported_character_opens_in_the_engine_and_imports_once(player, capone):
    capone.edit("name", "Åsa/../🐛")
    open_sheet(player, capone)
    name, text = downloaded(player, "Export")
    assert (name, text.splitlines()[1]) == ("åsa.force9.json", '  "format": "rulewright-character",')
    assert type(capone).load(capone.game, text).state == capone.state
    player.tap("Delete this character", "Delete", "Dismiss")
    for said in ("is imported", "is already here"):
        player.visit("roll/#orangeview/characters")
        import_file(player, "\ufeff" + text.replace("\n", "\r\n"))
        expect(player.notice).to_contain_text(said)
        assert characters(player) == [capone.state]


def test_cleared_storage_is_restored_from_a_backup(player, plain_games, capone, fight):
    favorites = {"format": 1, "rows": [["Spot", "force9/test?dice=5"]]}
    items = {"character:force9:1": capone.save(), "fight:force9": fight.save(), "favorites": favorites, "gm": "true"}
    items["options:force9"] = {"format": 1, "rows": [["burst", "shared"]]}
    items["character:orangeview:1"] = ready_made(plain_games, "orangeview", "aster").save()
    seed(player, items | {"character:force9:2": DAMAGED})
    player.page.add_init_script("navigator.storage.persist = async () => (window.askedToPersist = true)")
    player.visit("roll/#force9/characters/1").follow("Keep a backup")
    _, text = downloaded(player, "Export everything")

    player.page.evaluate("localStorage.clear()")
    player.page.reload()
    import_file(player, text)
    expect(alert(player).first).to_have_text("Restored 2 characters and 1 fight. Set aside, as unreadable: 1 save.")
    restored = stored(player)
    assert DAMAGED in restored.values()
    assert [json.loads(each) for each in restored.values() if each != DAMAGED] == [
        json.loads(item) if isinstance(item, str) else item for _, item in sorted(items.items())
    ]
    assert player.page.evaluate("window.askedToPersist")
    import_file(player, text)
    expect(alert(player).first).to_have_text("Nothing needed adding. Already here: 3 saves.")
    assert stored(player) == restored


def test_the_first_save_asks_for_persistent_storage(player):
    player.page.add_init_script("navigator.storage.persist = async () => (window.askedToPersist = true)")
    player.visit("roll/#force9/characters").tap("Roll one")
    assert player.page.evaluate("window.askedToPersist")


def test_a_bad_file_is_refused_with_the_reason_and_changes_nothing(player, capone):
    saved = capone.save()
    overgrown = saved | {"character": saved["character"] | {"exp": 10**30}}
    seed(player, {"character:force9:1": saved})
    player.visit("roll/#force9/saves").button("Import a file").wait_for()
    before = stored(player)
    for content, reason in [
        (DAMAGED, "its JSON is malformed or cut short"),
        (saved | {"version": 2}, "is of version 2, and this Rulewright reads up to 1"),
        ("[" * 100_000 + "]" * 100_000, "not a saved character"),
        (saved | {"game": "<b>chess</b>"}, 'the game "<b>chess</b>", which this site does not have'),
        (overgrown, "character.exp should be a whole number"),
        (json.dumps(saved).encode("utf-16"), "not text in UTF-8"),
        (b" " * 8_000_001, "the limit is 8 MB"),
        ({"format": ["rulewright-character"]}, "not a saved character or fight"),
        (json.dumps(backup(characters=[0])).replace("[0]", "[" * 3000 + "]" * 3000), "not a saved character, fight"),
        (backup(characters=[[[]] * 100_000]), "not a saved character, fight or backup"),
        (saved | {"character": saved["character"] | {"name": "\ud800"}}, "text without control characters"),
        (backup(version=7), "is of version 7"),
        (backup(tables={"character:force9:1": [["x"]]}), "is not a table that is kept here"),
        (backup(settings={"character:force9:1": "x"}), "there is no setting"),
        (backup(characters=[saved | {"character": capone.blank(capone.game).state}, overgrown]), "character 2: "),
    ]:
        import_file(player, content)
        expect(alert(player)).to_contain_text(re.compile(f"({reason}).* Nothing was changed"))
        assert stored(player) == before
    player.tap("Import the rest")
    expect(alert(player).first).to_have_text("Restored 1 character. Set aside, as unreadable: 1 save.")
    import_file(player, backup(fights=[7]))
    player.tap("Import the rest")
    expect(alert(player).first).to_have_text("Set aside, as unreadable: 1 save.")


def test_a_shared_link_shows_the_character_and_stores_it_only_when_asked(player, browser, site_url, capone):
    capone.edit("notes", "Owes Inés 50% & more #1")
    open_sheet(player, capone)
    player.tap("Share")
    link = player.field("Link").input_value()
    expect(player.page.get_by_role("img", name="QR code of the link")).to_be_visible()
    bomb = urlsafe_b64encode(zlib.compress(b" " * 20_000_000)).decode().rstrip("=")
    with browser.new_context(**SCREEN, service_workers="block") as context:
        friend = Player(context, site_url, player.errors)
        for bad, reason in ((link[:-6], "damaged or cut short"), (link.split("=")[0] + "=" + bomb, "holds too much")):
            friend.page.goto(bad)
            expect(alert(friend)).to_contain_text(reason)
        friend.page.goto(link)
        expect(row(friend, "Notes")).to_contain_text("Owes Inés 50% & more #1")
        assert stored(friend) == {}
        friend.tap("Keep this character")
        assert characters(friend) == [capone.state]


def test_full_storage_says_so_offers_export_and_keeps_the_last_save(player, capone):
    open_sheet(player, capone)
    player.page.evaluate(FILL_STORAGE)
    player.field("Notes").fill("A long note. " * 20)
    expect(player.page.get_by_role("alert")).to_contain_text("Not saved")
    assert characters(player) == [capone.state]
    player.follow("Characters")
    row(player, "Not saved").tap()
    with player.page.expect_download() as download:
        player.page.get_by_role("alert").get_by_role("button", name="Export").tap()
    assert json.loads(download.value.path().read_text())["character"]["notes"].startswith("A long note.")
    player.page.evaluate("localStorage.removeItem('filler0')")
    player.tap("Try again")
    expect(player.page.get_by_role("alert")).to_have_count(0)
    assert characters(player)[0]["notes"].startswith("A long note.")


def test_a_backup_that_does_not_fit_changes_nothing(player, capone):
    player.visit("roll/#force9/saves").button("Import a file").wait_for()
    player.page.evaluate("localStorage.setItem('room', 'x'.repeat(1500))")
    player.page.evaluate(FILL_STORAGE)
    player.page.evaluate("localStorage.removeItem('room')")
    import_file(player, backup(characters=[capone.save()] * 9))
    expect(alert(player)).to_contain_text("no room for the backup")
    assert stored(player) == {}


def test_two_tabs_see_and_keep_each_others_changes(player, capone):
    open_sheet(player, capone)
    other = player.another_tab().visit("roll/#force9/characters/1")
    other.tap("Current Body: −1")
    expect(player.result).to_contain_text("Changed in another tab")
    player.field("Notes").fill("From the first tab")
    expect(other.field("Notes")).to_have_value("From the first tab")
    expect(other.button("Undo")).to_be_disabled()

    # A tab that was frozen in the background hears of no change.
    unheard = capone.save() | {"character": characters(player)[0] | {"exp": 7}}
    player.page.evaluate("text => rulewright.write('character:force9:1', text)", json.dumps(unheard))
    player.tap("Current Body: −1")
    assert [(each["wounds"], each["notes"], each["exp"]) for each in characters(player)] == [
        (2, "From the first tab", 7)
    ]
    other.tap("Delete this character", "Delete")
    player.tap("Keep it")
    assert len(characters(player)) == 1


def test_a_gun_that_the_game_no_longer_has_is_flagged_and_kept(player, capone):
    capone.state["weapons"].append("rail-pistol")
    open_sheet(player, capone)
    expect(alert(player)).to_contain_text('"rail-pistol" is not in this edition')
    row(player, "M250 Assault Rifle").tap()
    confirm(player)
    assert "rail-pistol" in characters(player)[0]["weapons"]


def test_an_unreadable_save_is_offered_and_never_overwritten(player, fight):
    garbled = json.dumps(fight.save()).replace('"spinner"', "7")
    seed(player, {"character:force9:1": DAMAGED, "fight:force9": garbled})
    player.visit("roll/#force9/characters")
    expect(alert(player)).to_contain_text("its JSON is malformed or cut short")
    assert downloaded(player, "Download it")[1] == DAMAGED
    player.tap("Roll one")
    player.follow("Fight")
    expect(alert(player)).to_contain_text("entry should be text")
    player.tap("Set it aside and start anew")
    expect(player.button("Add Marines")).to_be_visible()
    assert {DAMAGED, garbled} <= set(stored(player).values())
    player.visit("roll/#force9/saves")
    expect(player.button("Download it")).to_have_count(2)


def test_a_fight_goes_on_without_opponents_that_the_game_no_longer_has(player, fight):
    fight.add("warrior")
    fight.act("damage", {"damage": 12}, who=1)
    fight.act("attack", {"targets": "2"}, who=1)
    orphaned = json.dumps(fight.save()).replace('"spinner"', '"hive-queen"')
    seed(player, {"fight:force9": orphaned})
    player.visit("roll/#force9/tracker")
    expect(alert(player)).to_contain_text("This game no longer has Spinner 1 and Spinner 2.")
    assert stored(player) == {"fight:force9": orphaned}
    assert player.faults() == []
    player.tap("Go on without them")
    expect(player.result).to_contain_text("Going on without Spinner 1 and Spinner 2.")
    player.page.reload()
    expect(player.page.locator(".fighter strong")).to_have_text(["Cpl. Inés Reyes", "Warrior Drone"])
    expect(row(player, "Cpl. Inés Reyes")).to_contain_text("Body 3/7")
    assert orphaned in stored(player).values()


def test_an_iphones_installed_app_says_why_it_starts_empty(player):
    hint = player.page.get_by_text("apart from Safari")
    player.visit("roll/#force9/characters").button("Roll one").wait_for()
    expect(hint).to_have_count(0)
    player.page.add_init_script("navigator.standalone = true")
    player.page.reload()
    expect(hint).to_be_visible()


def test_a_backups_options_are_taken_unless_they_conflict_and_then_it_says_so(player):
    seed(player, {"options:orangeview": {"format": 1, "rows": [["ties", "meet"]]}})
    player.visit("roll/#orangeview/saves")
    import_file(player, backup(tables={"options:orangeview": [["ties", "exceed"], ["location", "before"]]}))
    expect(alert(player)).to_contain_text("This device keeps its own choice for: Tied rolls.")
    assert json.loads(player.stored("options:orangeview"))["rows"] == [["ties", "meet"], ["location", "before"]]


@pytest.mark.parametrize("route", ["force9/characters/1", "force9/saves"])
def test_the_history_leads_to_a_sheet_that_came_back_from_a_file(player, capone, route):
    open_sheet(player, capone)
    row(player, "Stealth").tap()
    confirm(player)
    _, text = downloaded(player.visit(f"roll/#{route}"), "Export everything" if "saves" in route else "Export")
    player.page.evaluate("rulewright.remove('character:force9:1')")
    player.visit("roll/#force9/saves").page.reload()
    import_file(player, text)
    player.page.wait_for_function("rulewright.names('character:') !== '[]'")
    player.follow("History")
    player.follow("Sheet")
    expect(player.page.get_by_role("heading", level=1)).to_have_text("Sgt. Capone")


def test_a_character_kept_twice_has_no_twin(player):
    for _ in range(2):
        player.visit("roll/#force9/characters/ready/capone").tap("Keep this character")
    expect(player.notice).to_have_text("Sgt. Capone is already here.")
    assert len(characters(player)) == 1


def test_a_fight_that_was_cleared_comes_back_as_the_previous_one(player, fight):
    seed(player, {"fight:force9": fight.save()})
    player.visit("roll/#force9/tracker").tap("Options", "New fight")
    _, text = downloaded(player.visit("roll/#force9/saves"), "Export everything")
    player.page.evaluate("localStorage.clear()")
    player.page.reload()
    import_file(player, text)
    expect(alert(player)).to_have_text("Restored 1 fight.")
    assert list(stored(player)) == ["fight:force9:earlier"]


def test_changes_that_are_in_no_file_are_offered_for_export_where_the_player_is(player, capone, fight):
    seed(player, {"fight:force9": fight.save()})
    open_sheet(player, capone)
    offer = player.button("Export changes")
    assert json.loads(downloaded(player, "Export changes")[1]) == capone.save()
    expect(offer).to_have_count(0)
    player.tap("Current Body: −1")
    expect(offer).to_be_in_viewport()
    player.follow("Fight")
    expect(player.page.locator(".round")).to_contain_text("Export")
    player.visit("roll/#force9/characters")
    assert len(json.loads(downloaded(player, "Export everything")[1])["characters"]) == 1
    expect(player.button("Export everything")).to_have_count(0)
    player.follow("Fight")
    expect(player.page.locator(".round")).not_to_contain_text("Export")
