"""A seeded thumb taps anything on every screen, doubly too, and presses Back and reloads."""

import json
from collections import Counter
from random import Random

import pytest
from playwright.sync_api import Error

from dicewright import GameData, games
from tests.browser import shown_odds
from tests.browser.table import ready_made, seed, stored
from tests.browser.test_tracker import fight_of

STEPS_A_SCREEN = 18
TYPED = ("", "0", "2", "7", "-1", "2.5", "999", "3d6+1", "<b>Ł</b>")
CASTS = {"force9": ("capone", "spinner"), "orangeview": ("aster", "guard")}
SEEDED_DICE = """
let state = Number(sessionStorage.dice ?? %d);
crypto.getRandomValues = (bytes) => {
  for (const at of bytes.keys()) bytes[at] = (state = (state * 48271 + 11) %% 2147483647) >> 8;
  sessionStorage.dice = state;
  return bytes;
};
window.print = () => {};
"""
# Picks a control, and brings it into view. Those that lead out of the app or into the system's own dialogs are left.
PICK = """([share, mainButton]) => {
  document.querySelector(".rw-cover")?.remove();
  const within = document.querySelector("#rw-rules aside") ?? document.querySelector("[role=dialog]");
  const parts = within ? [within] : [...document.querySelectorAll("main, .rw-notices")];
  const controls = "a[href^='#'], button:enabled, input, select, textarea";
  const all = parts.flatMap((part) => [...part.querySelectorAll(controls)]);
  const usable = all.filter((each) => each.checkVisibility() && !each.readOnly && each.textContent !== "Import a file");
  const main = usable.filter((each) => each.matches(".primary, .next, .rolls, .fighter"));
  const among = mainButton && main.length ? main : usable;
  const control = among[Math.floor(share * among.length)];
  if (!control) return null;
  document.querySelector("[data-picked]")?.removeAttribute("data-picked");
  control.dataset.picked = "";
  control.scrollIntoView({ block: "center", inline: "center" });
  const { x, y, width, height } = control.getBoundingClientRect();
  const kind = control.matches("[type=checkbox], [type=radio]") ? "button" : control.localName;
  const under = document.elementFromPoint(x + width / 2, y + height / 2);
  const label = under?.textContent ?? "";
  return { kind, label, x: x + width / 2, y: y + height / 2, options: control.options?.length };
}"""
SETTLED = """() => document.querySelector("main h1") && !document.querySelector("main h1.quiet")
  && document.querySelector(".sections a, .lab .dock, .players")"""


def routes(game):
    character, _ = CASTS[game]
    inside = ["characters", f"characters/ready/{character}", "characters/1", "characters/1/edit", "characters/1"]
    inside += ["tracker", "tracker", "history", "options", "saves", "players"]
    app = ["dice", game, game, *(f"{game}/{route}" for route in inside)]
    return [*(f"roll/#{route}" for route in app), f"lab/#forecast/{game}", "lab/#compare", "lab/#python"]


class Thumb:
    def __init__(self, player, plain_games, number):
        self.player = player
        self.page = player.page
        self.plain_games = plain_games
        self.random = Random(number)
        self.counts = Counter()
        self.done = []

    def step(self, route):
        before = self.saves()
        move = self.random.choices(["tap", "double tap", "back", "reload"], [70, 20, 7, 3])[0]
        label = ""
        if move == "back":
            self.player.back()
        elif move == "reload":
            self.page.reload()
        else:
            label = self.touch(move == "double tap")
        self.done.append(f"{move} {label[:40]}")
        self.counts[move] += 1
        self.settle(route)
        self.check(before, move, label)

    def touch(self, twice):
        control = self.page.evaluate(PICK, [self.random.random(), self.random.random() < 0.35])
        picked = self.page.locator("[data-picked]")
        if control is None:
            return ""
        if control["kind"] == "select":
            picked.select_option(index=self.random.randrange(control["options"]))
        elif control["kind"] in ("input", "textarea"):
            picked.fill(self.random.choice(TYPED))
        elif twice:
            self.player.double_tap_at(control["x"], control["y"])
        else:
            self.page.touchscreen.tap(control["x"], control["y"])
        return control["label"]

    def settle(self, route):
        """Back may have left the app, and then the thumb opens it again."""
        self.page.wait_for_timeout(40)
        try:
            self.page.wait_for_load_state()
            in_app = self.page.evaluate("/(roll|lab)\\/$/.test(location.pathname)")
        except Error:
            return self.settle(route)
        if not in_app:
            self.player.visit(route)
        return self.page.wait_for_function(SETTLED)

    def saves(self):
        return {name: text for name, text in stored(self.player).items() if name.startswith(("character:", "fight:"))}

    def check(self, before, move, label):
        assert self.player.errors == []
        after = self.saves()
        for name, text in after.items():
            if text != before.get(name):
                self.opened(text)
        for name in before.keys() - after.keys():
            character = self.opened(before[name])
            assert label == "Delete" or character.state == character.blank(character.game).state
        if move in ("back", "reload"):
            assert after.items() <= before.items()
        figures = shown_odds.figures(self.player, self.plain_games, stored(self.player))
        if figures:
            assert figures[0] == figures[1]
            self.counts["chances"] += 1

    def opened(self, text):
        saved = json.loads(text)
        game = GameData(self.plain_games[saved["game"]])
        return (games.fight_class if "fight" in saved else games.character_class)(game).load(game, saved)


@pytest.mark.parametrize(("game", "number"), [("force9", 1), ("orangeview", 2)])
def test_random_taps_raise_nothing_lose_no_save_and_show_the_engines_chances(player, plain_games, game, number):
    character, foe = CASTS[game]
    fight = fight_of(plain_games, game, (character, 1), (foe, 2))
    sheet = ready_made(plain_games, game, character)
    seed(player, {f"character:{game}:1": sheet.save(), f"fight:{game}": fight.save()})
    player.page.add_init_script(SEEDED_DICE % number)
    player.context.route("**/lab/*.bin", lambda route: route.abort())
    thumb = Thumb(player, plain_games, number)
    for route in routes(game):
        player.visit(route)
        thumb.settle(route)
        for _ in range(STEPS_A_SCREEN):
            try:
                thumb.step(route)
            except Exception as error:
                error.add_note(f"At {player.page.url}, after {thumb.done[-8:]}")
                raise
    assert min(thumb.counts[what] for what in ("double tap", "back", "reload")) >= 3
    assert thumb.counts["chances"] >= 20
