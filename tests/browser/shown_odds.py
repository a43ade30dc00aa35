"""Works out, in the engine, the chance for the inputs that a screen shows. It reads them from the page alone."""

import json
import re
from urllib.parse import parse_qsl

import dicewright
from dicewright import GameData, games
from dicewright.probability.fraction import decimal, percent

READ = """() => {
  const panel = document.querySelector("[role=dialog]"), within = panel ?? document.querySelector("main");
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
  return {
    route: location.hash.slice(1),
    panel: panel?.getAttribute("aria-label"),
    action: panel?.querySelector(".scroll > .chips [aria-pressed=true]")?.textContent,
    dice: within?.querySelector(".dice-box input")?.value,
    chance: within?.querySelector(".bar .headline strong")?.textContent,
    fields,
  };
}"""


def figures(player, plain_games, stored):
    """The figure on the screen and the engine's, or None where no roll is being set up."""
    shown = player.page.evaluate(READ)
    if not shown.get("chance"):
        return None
    if shown.get("dice"):
        return shown["chance"], headline(dicewright.odds(shown["dice"]))
    path, _, query = shown["route"].partition("?")
    name, *steps = path.split("/")
    if name not in plain_games or not steps:
        return None
    game = GameData(plain_games[name], dict(json.loads(stored.get(f"options:{name}", '{"rows": []}'))["rows"]))
    game = game.with_options({option: choice for option, choice in parse_qsl(query) if option in game.options})
    procedure, fixed = procedure_shown(game, steps, shown, stored)
    if procedure is None:
        return None
    values = {each.name: value_shown(game, each, shown["fields"]) for each in procedure.inputs}
    return shown["chance"], headline(procedure.odds(game, values | fixed))


def procedure_shown(game, steps, shown, stored):
    if steps[0] == "tracker":
        fight = games.fight_class(game).load(game, stored[f"fight:{game.id}"])
        for combatant in fight.combatants:
            for action in fight.actions(combatant.id) if combatant.name == shown["panel"] else ():
                if action.title == shown.get("action"):
                    return action, {}
    elif steps[0] == "characters":
        character = games.character_class(game).load(game, stored[f"character:{game.id}:{steps[1]}"])
        for row in (row for section in character.sheet() for row in section.rows if row.label == shown["panel"]):
            for button in row.buttons:
                if button.on_tap and shown.get("action") in (None, button.label):
                    return character.action(button.action), button.values
    else:
        for procedure in games.procedures_of(game):
            if procedure.id.partition(".")[2] == steps[0]:
                return procedure, {}
    return None, {}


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
