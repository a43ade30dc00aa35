"""Running a fight from a phone."""

import json
from urllib.parse import quote

from playwright.sync_api import expect

from dicewright.lineup import line_up
from tests.browser.table import (
    characters,
    confirm,
    engine,
    faults_in_both_schemes,
    panel,
    pick,
    ready_made,
    row,
    seed,
)

WAKE_LOCK = """
window.locks = 0;
navigator.wakeLock.request = async () => (locks++, { release: async () => void locks-- });
"""
ONLY_AFTER_A_TAP = """
const grant = navigator.wakeLock.request;
navigator.wakeLock.request = () => (window.event?.type === "click" ? grant() : Promise.reject(new DOMException()));
"""


def fight_of(plain_games, game, *joining):
    data, kind = engine(plain_games, game, "fight")
    fight = kind(data)
    for name, count in joining:
        fight.add(name, count)
    return fight


def open_fight(player, fight):
    seed(player, {f"fight:{fight.game.id}": fight.save()})
    player.visit(f"roll/#{fight.game.id}/tracker").button("Options").wait_for()


def test_declared_targets_become_exchanges_and_the_sheet_is_untouched(player, plain_games):
    capone = ready_made(plain_games, "force9", "capone")
    seed(player, {"character:force9:1": capone.save()})
    player.page.add_init_script(WAKE_LOCK)
    player.visit("roll/#force9/tracker")
    player.tap("Add Marines")
    pick(player, "Sgt. Capone", "Cpl. Jun Tanaka")
    confirm(player)
    player.tap("Add Bugs")
    player.field("Spinner").fill("61")
    pick(player, "Add")
    expect(panel(player).get_by_role("alert")).to_have_text("A side holds at most 60, and this would make 61.")
    player.field("Spinner").fill("8")
    confirm(player)
    expect(player.page.locator(".fighter strong")).to_have_text(["Sgt. Capone", "Cpl. Jun Tanaka", "8 × Spinner"])
    assert player.page.evaluate("locks") == 1

    row(player, "8 × Spinner").tap()
    panel(player).get_by_label("Which one").select_option(label="Spinner 2")
    pick(player, "Cpl. Jun Tanaka")
    confirm(player)
    expect(row(player, "7 × Spinner")).to_contain_text("No. 1, 3–8")
    row(player, "Sgt. Capone").tap()
    pick(player, "Spinner 2")
    confirm(player)
    expect(player.page.locator(".status li").first).to_have_text(
        "Sgt. Capone and Cpl. Jun Tanaka (defending), 10 dice, against Spinner 2, 3 dice"
    )
    player.tap("Options")
    player.load_dice(*[6] * 10, 1, 1, 1, *[6] * 6)
    pick(player, "Roll the next exchange")
    expect(player.result).to_contain_text("Spinner 2 is dead")
    row(player, "Sgt. Capone").tap()
    expect(panel(player)).to_contain_text("M250 Assault Rifle 29/30")
    player.tap("Close")
    assert characters(player) == [capone.state]

    player.tap("Undo")
    expect(row(player, "Spinner 2 Body")).to_contain_text("6/6")
    player.follow("Characters")
    player.page.wait_for_function("locks === 0")


def test_damage_goes_through_armor_and_timers_run_down(player, plain_games):
    player.page.add_init_script(WAKE_LOCK + ONLY_AFTER_A_TAP)
    open_fight(player, fight_of(plain_games, "force9", ("capone", 1), ("warrior", 1)))
    assert player.page.evaluate("locks") == 0
    row(player, "Sgt. Capone").tap()
    assert player.page.evaluate("locks") == 1, "a wake lock that was refused is asked for at the next tap"
    pick(player, "Take damage")
    player.field("Damage rolled").fill("11")
    confirm(player)
    row(player, "Warrior").tap()
    pick(player, "More actions", "Set conditions", "Rounds left to burn: more", "Rounds left to burn: more")
    confirm(player)
    player.tap("Options")
    pick(player, "Countdown: more", "Countdown: more", "Countdown: more")
    player.load_dice(*[1] * 20)
    pick(player, "Finish the round")
    player.page.reload()
    expect(player.page.locator(".round")).to_contain_text("Round 2")
    expect(player.page.locator(".clock")).to_have_text("2 rounds left")
    expect(row(player, "Sgt. Capone")).to_contain_text("Body 6/9")
    expect(row(player, "Warrior")).to_contain_text("Burning: 1 more round")
    player.tap("Undo")
    expect(row(player, "Warrior")).to_contain_text("Burning: 2 more rounds")


def test_initiative_says_whose_turn_it_is(player, plain_games):
    open_fight(player, fight_of(plain_games, "orangeview", ("aster", 1), ("guard", 1)))
    player.load_dice(6, 6, 5, 1, 1, 2)
    player.tap("Roll initiative")
    current = player.page.locator(".fighter[aria-current]")
    expect(current).to_contain_text("John Aster")
    player.tap("John Aster's turn")
    expect(panel(player).locator(".headline")).to_contain_text("% Hit")
    assert faults_in_both_schemes(player) == []
    pick(player, "Dodge")
    confirm(player)
    expect(current).to_contain_text("Security Guard")
    expect(row(player, "John Aster")).to_contain_text("Dodge (until the next turn)")
    player.tap("Play this turn")
    expect(player.page.get_by_role("heading", level=1)).to_have_text("Phase 2")
    assert faults_in_both_schemes(player) == []


def test_encounters_are_the_gms_and_the_party_carries_its_wounds(player, plain_games):
    last = fight_of(plain_games, "force9", ("capone", 1), ("reyes", 1), ("mbeki", 1))
    last.act("damage", {"damage": 12}, who=1)
    last.act("damage", {"damage": 99}, who=3)
    open_fight(player, last)
    expect(row(player, "The Nest in the Dock")).to_have_count(0)
    player.page.get_by_role("switch").tap()
    row(player, "The Nest in the Dock").tap()
    assert faults_in_both_schemes(player) == []
    confirm(player)
    expect(player.page.locator(".fighter strong")).to_have_text(
        ["Sgt. Capone", "Cpl. Inés Reyes", "Spinner 1", "Spinner 2", "Spinner 3", "Spinner 4"]
    )
    expect(row(player, "Sgt. Capone")).to_contain_text("Body 5/9")


def test_a_linked_fight_opens_once_and_the_one_before_it_is_kept(player, plain_games):
    before = fight_of(plain_games, "force9", ("capone", 1), ("warrior", 1))
    linked = fight_of(plain_games, "force9", ("reyes", 1), ("winged", 3))
    open_fight(player, before)
    player.visit("roll/#force9/tracker?fight=" + quote(json.dumps(linked.save())[:-9]))
    expect(player.result).to_have_text("This save is damaged: its JSON is malformed or cut short. Nothing was changed.")
    player.visit("roll/#force9/tracker?fight=" + quote(json.dumps(linked.save())))
    row(player, "Winged Drone 3").tap()
    pick(player, "More actions", "Remove")
    player.page.reload()
    expect(player.page.locator(".fighter")).to_have_count(3)
    player.tap("Options")
    pick(player, "Previous fight")
    assert json.loads(player.stored("fight:force9")) == before.save()


def test_six_against_sixty_fit_the_screen_follow_table_options_and_take_real_dice(player, plain_games):
    fight = fight_of(plain_games, "force9", ("capone", 6), ("spinner", 58), ("warrior", 2))
    fight.act("attack", {"targets": "7,8"}, who=1)
    open_fight(player, fight)
    last = player.page.locator(".fighter").last
    expect(last).to_contain_text("2 × Warrior Drone")
    tile, dock = last.bounding_box(), player.page.locator("main .dock").bounding_box()
    assert tile["y"] + tile["height"] < dock["y"]
    player.visit("roll/#force9/options?burst=shared")
    player.tap("Dismiss")
    player.follow("Fight")
    player.tap("Options")
    panel(player).get_by_role("switch", name="Real dice").tap()
    pick(player, "Roll the next exchange")
    player.field("Faces").fill("6 " * 8 + "1 " * 6 + "6 " * 6)
    confirm(player)
    expect(player.result).to_contain_text("deals 9 less AR 2: Spinner 2 loses 7 Body")


def test_a_long_clock_leaves_the_rounds_heading_whole(player, plain_games):
    seed(player, {"character:orangeview:1": ready_made(plain_games, "orangeview", "aster").save()})
    player.visit("roll/#orangeview/tracker?encounter=the-boarding")
    confirm(player)
    expect(player.page.locator(".round .clock")).to_contain_text("phases")
    assert player.page.locator(".round h1").evaluate("heading => heading.scrollWidth <= heading.clientWidth")
    assert player.faults() == []


def test_between_fights_marines_reload_treat_and_wake_a_clone_at_once_and_see_all_their_exp(player, plain_games):
    capone = ready_made(plain_games, "force9", "capone")
    capone.state["exp"] = 40
    fight = fight_of(plain_games, "force9", ("mbeki", 1), ("reyes", 1), ("spinner", 1))
    fight.add_character(capone)
    fight.act("damage", {"damage": 13}, who=4)
    fight.act("damage", {"damage": 99}, who=2)
    fight.act("attack", who=4)
    open_fight(player, fight)
    expect(row(player, "Sgt. Capone")).to_contain_text("40 Exp")
    player.tap("Options")
    player.load_dice(*[6] * 8, 1, 1, 1, *[6] * 6)
    pick(player, "Roll the next exchange")
    expect(row(player, "Sgt. Capone")).to_contain_text("16 Exp earned, making 56")
    row(player, "Sgt. Capone").tap()
    confirm(player)
    expect(player.result).to_contain_text("Sgt. Capone reloads the M250")
    row(player, "Mbeki").tap()
    confirm(player, *[6] * 8)
    expect(row(player, "Sgt. Capone")).to_contain_text("Body 9/9")
    row(player, "Reyes").tap()
    confirm(player)
    expect(player.result).to_contain_text("Clone number 2 wakes")
    expect(player.page.get_by_role("heading", level=1)).to_have_text("Round 1")


def test_a_dead_agent_has_no_rolls_to_make(player, plain_games):
    fight = fight_of(plain_games, "orangeview", ("aster", 1), ("manuel", 1), ("guard", 1))
    fight.act("damage", {"points": 99}, who=1)
    open_fight(player, fight)
    row(player, "John Aster").tap()
    pick(player, "More actions")
    expect(panel(player).get_by_role("group", name="Actions")).to_contain_text("Back to full health")
    expect(panel(player).get_by_role("group", name="Actions")).not_to_contain_text("Roll")
    pick(player, "Stat block")
    expect(panel(player)).to_contain_text("Athletics")
    panel(player).locator(".tile, .entry").filter(has_text="Athletics").tap()
    expect(panel(player).get_by_role("heading", name="John Aster: Athletics")).to_have_count(0)
    open_fight(player, fight)
    row(player, "Sanchez Manuel").tap()
    pick(player, "Stat block")
    panel(player).locator(".tile, .entry").filter(has_text="Athletics").tap()
    expect(panel(player).get_by_role("heading", name="Sanchez Manuel: Athletics")).to_have_count(1)


def test_the_boarding_has_one_clock_and_the_chase_counts_no_ship_as_an_agent(player, plain_games):
    data, _ = engine(plain_games, "orangeview", "fight")
    open_fight(player, line_up(data, ["aster", "torano", "manuel"], encounter="the-chase"))
    expect(player.page.locator(".side h2")).to_have_text(["Agents 3 of 3 standing", "Opponents 1 of 1 standing"])
    expect(row(player, "Training Shuttle")).to_be_visible()
    boarding = line_up(data, ["aster"], encounter="the-boarding")
    boarding.set_countdown(70)
    open_fight(player, boarding)
    expect(player.page.locator(".round .clock")).to_have_text("17 rounds left (70 phases)")
    player.tap("Options")
    expect(panel(player).locator(".field").filter(has_text="Countdown")).to_contain_text("17 rounds left (70 phases)")


def test_a_crowds_round_shows_its_first_lines_and_the_log_has_them_all(player, plain_games):
    open_fight(player, fight_of(plain_games, "orangeview", ("aster", 20), ("guard", 60)))
    player.tap("Options")
    pick(player, "Play the phase")
    log = json.loads(player.stored("fight:orangeview"))["fight"]["log"]
    shown = [line["text"] for line in log[:8]] + [f"and {len(log) - 8} more, under What has happened"]
    expect(player.result.locator(".steps div")).to_have_text(shown)
    player.tap("What has happened")
    expect(player.page.locator(".fight-log li")).to_have_count(len(log))


def test_a_stat_blocks_attack_is_refused_in_plain_words_when_the_round_is_spent(player, plain_games):
    fight = fight_of(plain_games, "force9", ("capone", 1), ("warrior", 1))
    fight.act("defend", who=2)
    open_fight(player, fight)
    row(player, "Warrior").tap()
    pick(player, "Stat block")
    panel(player).locator(".entry").first.tap()
    expect(player.notice.last).to_contain_text("Warrior Drone cannot do this now.")
