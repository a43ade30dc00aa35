"""A marine's sheet, for the page and for paper."""

from __future__ import annotations

from dicewright.characters.sheet import Button, Row, Section, Track
from dicewright.games.force9 import rules, skills
from dicewright.games.force9.character.builder import text_row

TYPE_CHECKING = False
if TYPE_CHECKING:
    from dicewright.data.gamedata import Entry
    from dicewright.games.force9.character import Character


def sheet(marine: Character) -> list[Section]:
    parts = (_identity, _condition, _characteristics, _weapons, _skills, _gear, _experience, _notes)
    return [part(marine) for part in parts]


def _identity(marine: Character) -> Section:
    state = marine.state
    rank = marine.game.find(state["rank"] or "", "rank")
    rows = [Row("Name", state["name"]), Row("Rank", rank["name"] if rank else ""), Row("Role", state["role"])]
    return Section("identity", "Marine", rows + [Row("Clone number", state["deaths"] + 1)])


def _condition(marine: Character) -> Section:
    full, armor = marine.scores()["body"], marine.armor
    steps = [Button("−1", "wound", {"damage": 1, "ignores_armor": True}), Button("+1", "heal", {"body": 1})]
    dead = "The telepath is dead." if marine.burned_out else "" if marine.body else "This clone is dead."
    track = Track("Body", marine.body, full)
    body = Row(
        "Current Body", f"{marine.body} of {full}", track=track, buttons=steps if marine.body else [], warning=dead
    )
    worn = Row("Armor", f"{armor['name']}, AR {marine.ar}" if armor else "None", entry=armor["id"] if armor else None)
    buttons = [Button("Take damage", "wound", asks=True), Button("Be treated", "treated", asks=True)]
    buttons.append(Button("Rest", "rest", asks=True))
    if dead:
        buttons = [] if marine.burned_out else [Button("Next clone", "next_clone")]
    return Section("condition", "Condition", [body, worn], buttons=buttons)


def _characteristics(marine: Character) -> Section:
    scores, rows = marine.scores(), []
    for each in marine.game.of_kind("characteristic"):
        roll = Button("Roll", "test", {"skill": each["id"]}, on_tap=True)
        rows.append(Row(each["name"], scores[each["id"]], marine.dice(each["id"]), buttons=[roll], entry=each["id"]))
    buttons = [Button("Defend", "defend", asks=True), Button("Sprint", "sprint"), Button("Break free", "break_free")]
    return Section("characteristics", "Characteristics", rows, columns=["Score", "Dice"], buttons=buttons, tiles=True)


def _skills(marine: Character) -> Section:
    game, levels, rows = marine.game, marine.levels(), []
    for skill in game.of_kind("skill"):
        kinds = skills.specialties(game, skill)
        known = [each for each in kinds if each["id"] in levels]
        based_on = game.entry(skill["characteristic"], "characteristic")["name"]
        for each in known or [skill]:
            id = each["id"]
            rolls = [Button("Treat a wound", "treat", on_tap=True)] if id == "medical" else []
            rolls.append(Button("Roll", "test", {"skill": id}, on_tap=True))
            row = Row(skills.title(game, each), levels.get(id, 0), marine.pool(each), note=based_on, buttons=rolls)
            row.entry, row.minor = id, id not in levels
            row.blank_label = skill["name"] + " (________)" if kinds else row.label
            row.own = each is not (known or [skill])[0]
            rows.append(row)
    note = "Pool = level + Die Rating."
    return Section("skills", "Skills", rows, columns=["Level", "Pool"], note=note, lines=len(game.of_kind("skill")) + 2)


def weapon_traits(weapon: Entry) -> str:
    area = weapon["area"] and rules.meters(weapon["area"])
    widest = weapon["max_area"] and "up to " + rules.meters(weapon["max_area"])
    traits = [
        weapon["automatic"] and "automatic",
        (area or widest) and f"area {area or widest}",
        weapon["ignores_armor"] and "ignores armor",
        weapon["burns"] and f"burns {weapon['burns']} rounds",
        weapon["recharge"] and f"recharges {weapon['recharge']} a round",
    ]
    return ", ".join([trait for trait in traits if trait])


def _weapon(marine: Character, weapon: Entry) -> Row:
    chosen, shots = {"weapon": weapon["id"]}, marine.shots(weapon)
    buttons = [
        Button("Attack", "attack", chosen, asks=True, on_tap=True),
        Button("Damage", "damage", chosen, asks=True, on_tap=True),
    ]
    if shots is not None and shots < weapon["capacity"]:
        buttons.append(Button("Recharge" if weapon["recharge"] else "Reload", "reload", chosen, on_tap=shots > 0))
    ranges = [distance for distance in (weapon["range"], weapon["max_range"]) if distance]
    reach = rules.meters(min(ranges)) if ranges else "Reach" if weapon["melee"] else "Any"
    left = "–" if shots is None else f"{shots} of {weapon['capacity']}"
    row = Row(weapon["name"], marine.attack_pool(weapon), marine.damage_dice(weapon), reach, left, buttons=buttons)
    row.note, row.entry, row.own = weapon_traits(weapon), weapon["id"], True
    row.track = (
        None
        if shots is None
        else Track("Charges" if weapon["recharge"] else "Shots", shots, weapon["capacity"], supply=True)
    )
    return row


def _weapons(marine: Character) -> Section:
    rows = [_weapon(marine, weapon) for weapon in marine.weapons()]
    return Section("weapons", "Weapons", rows, columns=["Pool", "Damage", "Range", "Shots"], lines=5)


def _gear(marine: Character) -> Section:
    rows = [
        Row(each["name"], rules.meters(each["range"]) if each["range"] else "", entry=each["id"], own=True)
        for each in marine.carried("gear", "gear")
    ]
    for id in marine.unknown():
        drop = Button("Remove", "drop", {"item": id})
        rows.append(Row(id, "", warning="This edition of the game does not have it.", buttons=[drop], own=True))
    return Section("gear", "Gear", rows, lines=5)


def _experience(marine: Character) -> Section:
    buttons = [Button("Log a kill", "kill", asks=True), Button("Adjust Exp", "award", asks=True)]
    buttons.append(Button("Buy an advance", "advance", asks=True))
    if "once" in (marine.game.option("practice"), marine.game.option("medic")):
        buttons.append(Button("New scene", "new_scene"))
    return Section("experience", "Experience", [Row("Exp to spend", marine.state["exp"])], buttons=buttons)


def _notes(marine: Character) -> Section:
    notes = text_row(marine, "notes", "Notes")
    notes.own = True
    return Section("notes", "Notes", [notes], lines=3)
