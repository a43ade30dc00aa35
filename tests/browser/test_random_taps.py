"""A seeded thumb taps anything on every screen, doubly too, and presses Back and reloads."""

import json
import zlib
from base64 import urlsafe_b64encode
from collections import Counter
from random import Random

import pytest
from playwright.sync_api import expect

from dicewright import GameData, games
from dicewright.characters import changes, saves
from tests.browser import shown_in_the_lab, shown_odds
from tests.browser.table import confirm, ready_made, row, seed, stored
from tests.browser.test_tracker import fight_of

STEPS_A_SCREEN = 18
MOST_STEPS_AWAY = 3
TYPED = ("", "0", "2", "7", "-1", "2.5", "999", "3d6+1", "<b>Ł</b>")
CASTS = {"force9": ("capone", "spinner"), "orangeview": ("aster", "guard")}
SEEDED_DICE = """
let state = Number(sessionStorage.dice ?? %d);
crypto.getRandomValues = (bytes) => {
  for (const at of bytes.keys()) bytes[at] = (state = (state * 48271 + 11) %% 2147483647) >> 8;
  bytes.set((window.faces?.splice(0, bytes.length) ?? []).map((face) => face - 1));
  sessionStorage.dice = state;
  return bytes;
};
window.print = () => {};
"""
# Picks a control, and brings it into view. Those that lead out of the app or into the system's own dialogs are left.
PICK = """([share, mainButton]) => {
  document.querySelector(".rw-cover")?.remove();
  const within = document.querySelector("#rw-rules aside") ?? document.querySelector("[role=dialog], .tray");
  const parts = within ? [within] : [...document.querySelectorAll("main, .rw-notices")];
  const controls = "a[href^='#'], button:enabled, input, select, textarea";
  const all = parts.flatMap((part) => [...part.querySelectorAll(controls)]);
  const ours = all.filter((each) => each.matches(".rw *, button.roll") && each.textContent !== "Import a file");
  const usable = ours.filter((each) => each.checkVisibility() && !each.readOnly);
  const owed = usable.filter((each) => each.matches(".next"));
  const main = owed.length ? owed : usable.filter((each) => each.matches(".primary, .rolls, .fighter"));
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
SCREEN_SHOWN = """() => {
  if (!/\\/(roll|lab|combat)\\/$/.test(location.pathname)) return "elsewhere";
  if (document.querySelector("main h1.quiet") || document.querySelector("button.roll[aria-busy]")) return null;
  if (document.querySelector(".md-content .widget.rw")) return "chapter";
  if (!document.querySelector(".sections a, .lab .dock, .players")) return null;
  return document.querySelector("main > .scroll, main > form").drawn.a.key;
}"""
SCREENS = {"roller", "roster", "preview", "sheet", "builder", "changes", "tracker", "players", "history", "table"}
SCREENS |= {"saves", "chapter", "forecast", "compare", "python"}
CHANCES = {"dice", "form", "follow-up form", "sheet", "follow-up panel", "tracker", "line-up", "forecast", "comparison"}
# An attack for the roller, and a weapon on the sheet. The thumb starts from a hit with each, which owes its damage.
ATTACKS = {
    "force9": ("exchange?attack=6&weapon=m250&defense=spinner", "M250 Assault Rifle", [6] * 6),
    "orangeview": ("attack?attack=10&defense=8&weapon=rifle", "Stun Gun", [6, 6, 5]),
}
# The tracker's buttons that bring a new fight to its first roll with a chance.
TO_A_CHANCE = {"force9": [".second"], "orangeview": [".primary", ".primary"]}


def packed(data):
    return urlsafe_b64encode(zlib.compress(json.dumps(data).encode())).decode().rstrip("=")


def fights_changes(character):
    changed = character.copy()
    changed.edit("notes", "Owes a drink")
    batch = {"number": 1, "changes": changes.between(character.state, changed.state)}
    handout = {"name": character.name, "sheet": "1", "series": "a", "batches": [batch]}
    return saves.sealed(character.game, "handout", handout)


def routes(game, character):
    inside = ["characters/1", "characters/1/edit", f"characters/changes?save={packed(fights_changes(character))}"]
    inside += ["characters", f"characters/ready/{CASTS[game][0]}", f"characters/shared?save={packed(character.save())}"]
    inside += ["tracker", "history", "options", "saves", "players"]
    app = ["dice", game, *(f"{game}/{route}" for route in inside)]
    lab = [f"forecast/{game}", "compare", "python"]
    return [*(f"roll/#{route}" for route in app), f"{game}/combat/", *(f"lab/#{route}" for route in lab)]


def open_without_real_dice(player, route):
    player.page.evaluate("rulewright.remove('real-dice')")
    player.visit("manifest.webmanifest").visit(f"roll/#{route}")


class Thumb:
    def __init__(self, player, plain_games, number):
        self.player = player
        self.page = player.page
        self.plain_games = plain_games
        self.random = Random(number)
        self.counts = Counter()
        self.done = []
        self.offers = {}
        self.screen = ""

    def wander(self, route):
        """Start from the screen that is open. Wherever taps lead, the thumb soon comes back to it."""
        self.settle(route)
        self.check_chances()
        home = self.screen
        steps_away = 0
        for _ in range(STEPS_A_SCREEN):
            try:
                self.step(route)
            except Exception as error:
                error.add_note(f"At {self.page.url[:200]}, after {self.done[-8:]}")
                error.add_note(f"Errors: {self.player.errors}. Shown: {self.page.inner_text('body')[-1500:]}")
                raise
            steps_away = 0 if self.screen == home else steps_away + 1
            if steps_away == MOST_STEPS_AWAY:
                self.player.visit(route)
                self.settle(route)
                steps_away = 0

    def step(self, route):
        before = self.saves()
        result = self.page.locator(":is(#app, #rw-tray) :is(.verdict, .line-text, .offers .next)")
        shown = result.all_text_contents()
        self.counts["screen " + self.screen] += 1
        move = self.random.choices(["tap", "double tap", "back", "reload"], [68, 20, 7, 5])[0]
        label = ""
        if move == "back":
            self.back()
        elif move == "reload":
            self.page.reload()
        else:
            label = self.touch(move == "double tap")
        self.done.append(f"{move} {label[:40]}")
        self.counts[move] += 1
        self.settle(route)
        if move == "reload":
            expect(result).to_have_text(shown)
        self.check(before, move, label)
        self.check_chances()

    def back(self):
        """Back may load another page, and the next tap must not come before that."""
        self.page.go_back(wait_until="commit")
        self.page.wait_for_load_state()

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
        self.screen = self.page.wait_for_function(SCREEN_SHOWN).json_value()
        if self.screen == "elsewhere":
            self.player.visit(route)
            self.settle(route)
        elif "/lab/" in self.page.url:
            self.page.wait_for_function(shown_in_the_lab.AT_REST, timeout=90_000)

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

    def check_chances(self):
        kept = stored(self.player)
        figures = [shown_odds.figures(self.player, self.plain_games, kept, self.offers)]
        figures += shown_in_the_lab.figures(self.page, self.plain_games, kept)
        for place, shown, expected in filter(None, figures):
            assert shown == expected
            self.counts[place] += 1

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
    thumb = Thumb(player, plain_games, number)
    attack, weapon, hit = ATTACKS[game]
    player.roller(f"{game}/{attack}").roll(*hit, *[1] * 3)
    player.page.locator(".offers .next").tap()
    thumb.wander(f"roll/#{game}")
    open_without_real_dice(player, f"{game}/characters/1")
    row(player, weapon).tap()
    confirm(player, *hit, *[1] * 8)
    player.page.locator(".offers .next").tap()
    thumb.wander(f"roll/#{game}/characters/1")
    open_without_real_dice(player, f"{game}/tracker")
    for button in TO_A_CHANCE[game]:
        player.page.locator(f".dock {button}").tap()
    thumb.wander(f"roll/#{game}/tracker")
    for route in routes(game, sheet):
        player.visit(route)
        thumb.wander(route)
    assert min(thumb.counts[what] for what in ("double tap", "back", "reload")) >= 3
    assert [screen for screen in SCREENS if thumb.counts["screen " + screen] < 3] == []
    assert [place for place in CHANCES if not thumb.counts[place]] == []
    assert sum(thumb.counts[place] for place in CHANCES) >= 60
