"""Works out, in the engine, the chance for the inputs that a screen shows. It reads them from the page alone."""

import json
import re
from urllib.parse import parse_qsl

import dicewright
from dicewright import GameData, games
from dicewright.probability.fraction import decimal, percent

READ = """() => {
  const panel = document.querySelector("[role=dialog]");
  const tray = document.querySelector("#rw-tray .tray");
  const within = panel ?? tray ?? document.querySelector("#app main");
  const fields = {};
  for (const field of within?.querySelectorAll(".fields .field") ?? []) {
    const label = field.querySelector(".caption").firstChild.textContent;
    fields[label] = {
      typed: field.querySelector("input:not([type=checkbox])")?.value,
      picked: field.querySelector("select")?.value,
      name: field.querySelector(".caption .choice")?.textContent,
      on: field.querySelector("[type=checkbox]")?.checked,
      chips: [...field.querySelectorAll("[aria-pressed=true]")].map((chip) => chip.textContent),
    };
  }
  const showsInputs = within !== tray || tray?.querySelector(".scroll");
  return {
    route: tray ? location.pathname.split("/").at(-3) : location.hash.slice(1),
    panel: panel?.getAttribute("aria-label"),
    tray: tray?.querySelector(".tray-top strong").textContent,
    action: panel?.querySelector(".scroll > .chips [aria-pressed=true]")?.textContent,
    dice: within?.querySelector(".dice-box input")?.value,
    chance: showsInputs ? within?.querySelector(".chance .headline strong")?.textContent : null,
    follows: Boolean(!panel && within?.querySelector(".offers .chip:not(.next)")?.textContent.startsWith("Back to")),
    fields,
  };
}"""
# Hiding the page makes it write down the rolls that are owed. Only the procedure that each one names is used.
OWED = """(name) => {
  dispatchEvent(new Event("visibilitychange"));
  const kept = rulewright.readSession(`steps:${name}`);
  return kept ? JSON.parse(kept.split("\\n")[0])[1][0][1] : [];
}"""


def figures(player, plain_games, stored, offers):
    """Where the chance is, its figure and the engine's, or None if there is none. One that is not understood fails.

    `offers` gathers the follow-ups that each sheet has offered, since Again opens one that is no longer owed.
    """
    shown = player.page.evaluate(READ)
    if not shown.get("chance"):
        return None
    if shown.get("dice"):
        return "dice", shown["chance"], headline(dicewright.odds(shown["dice"]))
    path, _, query = shown["route"].partition("?")
    name, *steps = path.split("/")
    game = game_as_stored(plain_games[name], stored)
    game = game.with_options({option: choice for option, choice in parse_qsl(query) if option in game.options})
    if steps[:1] == ["tracker"]:
        found = in_the_tracker(game, shown, stored)
    elif steps[:1] == ["characters"]:
        save_name = f"character:{name}:{steps[1]}"
        offered = offers.setdefault(save_name, {})
        offered.update({offer["label"]: offer["procedure"] for offer in player.page.evaluate(OWED, save_name)})
        found = on_a_sheet(game, shown, stored[save_name], offered)
    else:
        found = in_the_roller(game, shown, steps)
    place, procedure, fixed = next(found, (None, None, None))
    assert procedure, f"The test does not know this roll: {shown}"
    values = {each.name: value_shown(game, each, shown["fields"]) for each in procedure.inputs}
    return place, shown["chance"], headline(procedure.odds(game, values | fixed))


def game_as_stored(plain, stored):
    return GameData(plain, dict(json.loads(stored.get(f"options:{plain['id']}", '{"rows": []}'))["rows"]))


def in_the_roller(game, shown, steps):
    for procedure in sorted(games.procedures_of(game), key=lambda each: not each.common):
        if shown.get("tray"):
            is_shown = shown["tray"].rpartition(": ")[2] == procedure.title
        else:
            is_shown = steps in ([], [procedure.id.partition(".")[2]])
        if is_shown:
            yield "follow-up form" if shown["follows"] else "form", procedure, {}


def on_a_sheet(game, shown, saved, offers):
    character = games.character_class(game).load(game, saved)
    for label, name in offers.items():
        if "." in name and games.procedure(name, game).title == shown["panel"]:
            yield "follow-up panel", games.procedure(name, game), {}
        elif "." not in name and label == shown["panel"]:
            yield "follow-up panel", character.action(name), {}
    for section in character.sheet():
        for row in section.rows:
            for button in row.buttons:
                is_tapped = (
                    button.on_tap and row.label == shown["panel"] and shown.get("action") in (None, button.label)
                )
                if is_tapped or shown["panel"] == f"{row.label}: {button.label}":
                    yield "sheet", character.action(button.action), button.values
        for button in section.buttons:
            if character.action(button.action).title == shown["panel"]:
                yield "sheet", character.action(button.action), button.values


def in_the_tracker(game, shown, stored):
    fight = games.fight_class(game).load(game, stored[f"fight:{game.id}"])
    for action in fight.actions():
        if shown.get("panel") in (None, action.title):
            yield "tracker", action, {}
    for combatant in fight.combatants:
        for action in fight.all_actions(combatant.id) if combatant.name == shown["panel"] else ():
            if action.title == shown.get("action"):
                yield "tracker", action, {}
        for row in (row for section in combatant.stat_block() for row in section.rows):
            for button in row.buttons if shown["panel"] == f"{combatant.name}: {row.label}" else ():
                if shown.get("action") in (None, button.label):
                    yield "tracker", fight.action(button.action, combatant.id), button.values


def value_shown(game, each, fields):
    if each.many and each.type == "int":
        numbered = [field for label, field in fields.items() if re.fullmatch(re.escape(each.label) + r"( \d+)?", label)]
        return [field.get("picked") or field["typed"] for field in numbered]
    field = fields.get(each.label)
    if field is None:
        return None
    if each.many:
        ids = {entry["name"]: entry["id"] for entry in each.entries(game)} | {label: id for id, label in each.choices}
        return [ids.get(chip) or ids[chip.rpartition(" ")[0]] for chip in field["chips"]]
    if each.type == "bool":
        return field["on"]
    if each.type == "int" and field.get("picked"):
        change = field["name"].removeprefix(game.entry(field["picked"], each.kinds)["name"])
        return field["picked"] + change.strip().replace("−", "-")
    return field.get("typed") or field.get("picked")


def headline(odds):
    if not odds.numeric:
        return percent(odds.items()[0][1])
    return decimal(odds.mean(), 2 if odds.max() - odds.min() < 10 else 1)
