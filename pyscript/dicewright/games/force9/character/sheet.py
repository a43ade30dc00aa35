"""A marine's sheet, for the page and for paper."""

from __future__ import annotations

from dicewright.games.force9 import rules, skills
from dicewright.games.force9.entries import ARMOR, CHARACTERISTICS, RANKS, SKILLS
from dicewright.rules import Input
from dicewright.rules.characters import Button, Row, Section, Track

TYPE_CHECKING = False
if TYPE_CHECKING:
    from dicewright.games.force9.actor import Actor
    from dicewright.games.force9.attacks import Attack
    from dicewright.games.force9.character.marine import Marine
    from dicewright.games.force9.entries import Gear, Rollable
    from dicewright.games.force9.skills import Training


def sheet(marine: Marine) -> list[Section]:
    actor = marine.actor()
    training = actor.profile.training
    assert training
    weapons = [_weapon(actor, attack) for attack in actor.profile.attacks]
    gear = [_gear(each) for each in training.gear]
    notes = marine.state["notes"]
    notes_row = Row("Notes", notes, edit=Input("notes", "Notes", "text", default=notes, optional=True), own=True)
    return [
        _identity(marine),
        _condition(marine, actor),
        _characteristics(training),
        Section("weapons", "Weapons", weapons, columns=["Pool", "Damage", "Range", "Shots"], lines=5),
        _skills(training),
        Section("gear", "Gear", gear, lines=5),
        _experience(marine),
        Section("notes", "Notes", [notes_row], lines=3),
    ] + marine.leftovers()


def _identity(marine: Marine) -> Section:
    state = marine.state
    rank = RANKS.find(marine.game, state["rank"])
    rows = [Row("Name", state["name"]), Row("Rank", rank["name"] if rank else ""), Row("Role", state["role"])]
    return Section("identity", "Marine", rows + [Row("Clone number", state["deaths"] + 1)])


def _condition(marine: Marine, actor: Actor) -> Section:
    body = Row("Current Body", f"{actor.body} of {actor.profile.body}", track=actor.tracks()[0])
    buttons = []
    if marine.burned_out:
        body.warning = "The telepath is dead."
    elif actor.down:
        body.warning = "This clone is dead."
        buttons = [Button("Next clone", "next_clone")]
    else:
        body.buttons = [Button("−1", "wound", {"damage": 1, "ignores_armor": True}), Button("+1", "heal", {"body": 1})]
        buttons = [
            Button("Take damage", "wound", asks=True),
            Button("Be treated", "treated", asks=True),
            Button("Rest", "rest", asks=True),
        ]
    armor = ARMOR.find(marine.game, marine.state["armor"])
    worn = Row("Armor", f"{armor['name']}, AR {armor['ar']}", entry=armor["id"]) if armor else Row("Armor", "None")
    return Section("condition", "Condition", [body, worn], buttons=buttons)


def _characteristics(training: Training) -> Section:
    rows = []
    for each in CHARACTERISTICS.all(training.game):
        id = each["id"]
        roll = Button("Roll", "test", {"skill": id}, on_tap=True)
        rows.append(Row(each["name"], training.scores[id], training.dice(id), buttons=[roll], entry=id))
    buttons = [Button("Defend", "defend", asks=True), Button("Sprint", "sprint"), Button("Break free", "break_free")]
    return Section(
        "characteristics", "Characteristics", rows, columns=["Score", "Die Rating"], buttons=buttons, tiles=True
    )


def _skills(training: Training) -> Section:
    game = training.game
    rows = []
    for skill in SKILLS.all(game):
        specialties = skills.specialties(game, skill)
        known = [_skill(training, each) for each in specialties if each["id"] in training.levels]
        for place, row in enumerate(known or [_skill(training, skill)]):
            row.note = CHARACTERISTICS.entry(game, skill["characteristic"])["name"]
            row.blank_label = skill["name"] + " (________)" if specialties else row.label
            row.own = place > 0
            rows.append(row)
    lines = len(SKILLS.all(game)) + 2
    return Section("skills", "Skills", rows, columns=["Level", "Pool"], note="Pool = level + Die Rating.", lines=lines)


def _skill(training: Training, skill: Rollable) -> Row:
    id = skill["id"]
    buttons = [Button("Treat a wound", "treat", on_tap=True)] if id == "medical" else []
    buttons.append(Button("Roll", "test", {"skill": id}, on_tap=True))
    cells = (training.levels.get(id, 0), training.pool(skill))
    return Row(skills.title(training.game, skill), *cells, buttons=buttons, entry=id, minor=id not in training.levels)


def _weapon(actor: Actor, attack: Attack) -> Row:
    chosen = {"weapon": attack.id}
    shots = actor.shots.get(attack.id, 0)
    left = f"{shots} of {attack.capacity}" if attack.capacity else "–"
    row = Row(attack.name, attack.pool, attack.damage, attack.range_text(), left, entry=attack.id, own=True)
    row.note = attack.traits()
    row.buttons = [
        Button("Attack", "attack", chosen, asks=True, on_tap=True),
        Button("Damage", "damage", chosen, asks=True, on_tap=True),
    ]
    if attack.capacity:
        row.track = Track("Charges" if attack.recharge else "Shots", shots, attack.capacity, supply=True)
    if shots < attack.capacity:
        row.buttons.append(Button("Recharge" if attack.recharge else "Reload", "reload", chosen, on_tap=shots > 0))
    return row


def _gear(gear: Gear) -> Row:
    return Row(gear["name"], rules.meters(gear["range"]) if gear["range"] else "", entry=gear["id"], own=True)


def _experience(marine: Marine) -> Section:
    buttons = [
        Button("Log a kill", "kill", asks=True),
        Button("Adjust Exp", "award", asks=True),
        Button("Buy an advance", "advance", asks=True),
    ]
    if "once" in (marine.game.option("practice"), marine.game.option("medic")):
        buttons.append(Button("New scene", "new_scene"))
    return Section("experience", "Experience", [Row("Exp to spend", marine.state["exp"])], buttons=buttons)
