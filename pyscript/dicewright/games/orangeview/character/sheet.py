"""An agent's sheet and builder, declared once for the page and for paper."""

from __future__ import annotations

from dicewright.characters.sheet import Button, Row, Section, Track
from dicewright.games.orangeview.mechanics.action_roll import number, signed, total_of
from dicewright.games.orangeview.mechanics.stat_blocks import arms, score, skill_terms, weapon_bonus, weapon_dice
from dicewright.procedures.inputs import Input

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from dicewright.data.gamedata import Entry
    from dicewright.games.orangeview.character import Character
    from dicewright.games.orangeview.mechanics.wounds import Health

_RECENT_XP = 5


def sheet(agent: Character) -> list[Section]:
    health = agent.health()
    return [
        _identity(agent),
        _health(agent, health),
        _characteristics(agent, health),
        _derived(agent, health.block),
        _attacks(agent, health),
        _skills(agent, health),
        _equipment(agent),
        _experience(agent),
        Section("notes", "Notes", [_text(agent, "notes", "Notes")], lines=2),
    ]


def builder(agent: Character) -> list[Section]:
    return [_identity(agent), _buy_scores(agent), _derived(agent, agent.block()), _buy_skills(agent), _pick_kit(agent)]


def _buy_scores(agent: Character) -> Section:
    rules, left, rows = agent.game.rules, agent.points_left(), []
    for entry in agent.game.of_kind("characteristic"):
        row = _stepper(agent, "scores", entry["code"], f"{entry['name']} ({entry['code']})", entry["id"], 1)
        row.warning = agent.score_problem(entry["code"])
        rows.append(row)
    note = _budget(left, f"{rules['points']} points") + f" Each runs from {rules['start_min']} to {rules['start_max']}."
    return Section("characteristics", "Characteristics", rows, note=note, overspent=left < 0)


def _buy_skills(agent: Character) -> Section:
    rules, left, rows = agent.game.rules, agent.option_points_left(), []
    for skill in agent.skills():
        least = rules["common_level"] if skill["common"] else 0
        row = _stepper(agent, "skills", skill["id"], skill["name"], _link(skill), least)
        row.note, row.warning = agent.game.entry(skill["characteristic"])["code"], agent.skill_problem(skill)
        row.buttons = [Button("Remove", "discard", {"what": skill["id"]})] if skill.get("own") else []
        rows.append(row)
    note = _budget(left, f"{rules['option_points']} OP") + f" No skill starts above {rules['start_skill_max']}."
    invent = Button("Add your own", "invent", asks=True)
    return Section("skills", "Skills", rows, note=note, buttons=[invent], overspent=left < 0)


def _pick_kit(agent: Character) -> Section:
    armor = agent.state["armor"]
    worn = armor if armor and agent.game.find(armor, "armor") else None
    fields = [
        Input("weapons", "Weapons", "entry", kinds=("weapon",), many=True, default=agent.known("weapons", "weapon")),
        Input("armor", "Armor", "entry", kinds=("armor",), optional=True, default=worn),
        Input("gear", "Gear", "entry", kinds=("gear",), many=True, default=agent.known("gear", "gear")),
    ]
    rows = [Row(field.label, _names(agent, field.default), edit=field) for field in fields]
    return Section("equipment", "Equipment", rows + _unknown(agent))


def _budget(left: int, budget: str) -> str:
    return f"{left} of {budget} left." if left >= 0 else f"{-left} over the {budget}."


def _link(skill: Entry) -> str | None:
    return None if skill.get("own") else str(skill["id"])


def _names(agent: Character, ids: Any) -> str:
    return ", ".join([agent.game.entry(id)["name"] for id in ([ids] if isinstance(ids, str) else ids or [])])


def _stepper(agent: Character, field: str, key: str, label: str, entry: str | None, low: int) -> Row:
    value = agent.state[field].get(key, 0)
    edit = Input(f"{field}:{key}", label, default=value, low=low, high=agent.game.rules["level_cap"])
    return Row(label, value, edit=edit, entry=entry)


def _text(agent: Character, field: str, label: str) -> Row:
    return Row(label, agent.state[field], edit=Input(field, label, "text", default=agent.state[field]))


def _identity(agent: Character) -> Section:
    return Section("identity", "Agent", [_text(agent, "name", "Name"), _text(agent, "role", "Role")])


def _health(agent: Character, health: Health) -> Section:
    rows = [
        Row(
            name,
            f"{number(now)} / {health.block[name]}",
            track=Track(name, now, health.block[name]),
            entry=name.lower(),
        )
        for name, now in (("HITS", health.hits), ("STUN", health.stun))
    ]
    afflictions = health.afflictions()
    rows += [Row(agent.game.entry(name)["name"], note, entry=name, own=True) for name, note in afflictions]
    buttons = [Button("Take damage", "damage", asks=True), Button("Heal", "heal", asks=True)]
    buttons += [] if health.down else [Button("Recover", "recover")]
    if afflictions and not health.dead:
        buttons.append(Button("A phase passes", "wait"))
        buttons.append(Button("A round passes", "wait", {"phases": agent.game.rules["round_phases"]}))
    buttons += [Button("Stabilized", "stabilize")] if health.dying else []
    buttons += [Button("Hazard", "hazard", asks=True), Button("Rest", "rest", asks=True)]
    buttons += [Button("Back to full health", "restore")] if health.dead else []
    note = f"Every characteristic is at {signed(health.penalty())}." if health.penalty() and not health.down else ""
    return Section("health", "Health", rows, note=note, buttons=buttons)


def _roll_buttons(health: Health, key: str) -> list[Button]:
    if health.down:
        return []
    return [
        Button("Roll", "roll", {"skill": key}, on_tap=True),
        Button("Against a DV", "check", {"skill": key}, asks=True, on_tap=True),
    ]


def _characteristics(agent: Character, health: Health) -> Section:
    rows = []
    for entry in agent.game.of_kind("characteristic"):
        code = entry["code"]
        full, now = agent.score(code), score(health.block, code, health.penalty())
        shown = f"{now} of {full}" if health.penalty() else full
        rows.append(Row(code, shown, note=entry["name"], entry=entry["id"], buttons=_roll_buttons(health, code)))
    buttons = [] if health.down else [Button("Initiative", "initiative")]
    return Section("characteristics", "Characteristics", rows, buttons=buttons, tiles=True)


def _derived(agent: Character, block: Entry) -> Section:
    links = {entry["code"]: entry["id"] for entry in agent.game.of_kind("derived")}
    rows = []
    for field in agent.game.kind("agent")["fields"]:
        name = field["name"]
        if name in links:
            shown = f"{block[name]} {field['unit'] or ''}".strip()
            rows.append(Row(name, shown, note=field["formula"].replace("*", "×"), entry=links[name]))
    return Section("derived", "Derived values", rows, tiles=True)


def _weapon(agent: Character, health: Health, weapon: Entry) -> Row:
    left, chosen, buttons = agent.shots_left(weapon), {"weapon": weapon["id"]}, []
    if not health.down and left != 0:
        buttons.append(Button("Attack", "fire", chosen, on_tap=True))
        buttons.append(Button("Against a defense", "attack", chosen, asks=True, on_tap=True))
    if left is not None and left < weapon["shots"]:
        buttons.append(Button("Reload", "reload", chosen, on_tap=bool(buttons)))
    return Row(
        weapon["name"],
        signed(weapon_bonus(agent.game, health.block, weapon, health.penalty())),
        f"{weapon_dice(weapon, health.block)}d6 {weapon['damage_type']}",
        f"{weapon['range']:g} m" if weapon.get("range") else "Close",
        "" if left is None else f"{left} / {weapon['shots']}",
        buttons=buttons,
        track=None if left is None else Track("Shots", left, weapon["shots"], supply=True),
        entry=weapon["id"],
        own=weapon["kind"] == "weapon",
    )


def _attacks(agent: Character, health: Health) -> Section:
    game = agent.game
    rows = [_weapon(agent, health, weapon) for weapon in arms(game, health.block)]
    defense = signed(total_of(skill_terms(game, health.block, game.entry("evasion"), health.penalty())))
    defend = [] if health.down else [Button("Defend", "roll", {"skill": "evasion"}, on_tap=True)]
    rows.append(Row("Defense", defense, "", "", "", note="DEX + Evasion", entry="evasion", buttons=defend))
    return Section("attacks", "Combat", rows, columns=["Bonus", "Damage", "Range", "Shots"], lines=6)


def _skills(agent: Character, health: Health) -> Section:
    rows = []
    for skill in agent.skills():
        level = agent.level(skill["id"])
        terms = skill_terms(agent.game, health.block, skill, health.penalty())
        row = Row(
            skill["name"],
            level,
            signed(total_of(terms)),
            entry=_link(skill),
            buttons=_roll_buttons(health, skill["id"]),
        )
        row.note, row.minor, row.own = terms[0][0], not level, "own" in skill
        rows.append(row)
    return Section("skills", "Skills", rows, columns=["Level", "Bonus"], lines=len(agent.game.of_kind("skill")) + 2)


def _unknown(agent: Character) -> list[Row]:
    rows = []
    for kind, name in agent.unknown():
        remove = [Button("Remove", "discard", {"what": name})]
        rows.append(Row(name, "", warning=f"This game has no such {kind}.", buttons=remove, own=True))
    return rows


def _equipment(agent: Character) -> Section:
    game = agent.game
    armor = game.find(agent.state["armor"], "armor") if agent.state["armor"] else None
    rows = [Row("Armor", f"{armor['name']}, KD {armor['kd']}" if armor else "None")]
    rows += [Row(game.entry(name)["name"], "", entry=name, own=True) for name in agent.known("gear", "gear")]
    return Section("equipment", "Equipment", rows + _unknown(agent), lines=4)


def _experience(agent: Character) -> Section:
    rows = [Row("XP to spend", agent.state["xp"])]
    rows += [
        Row(line["text"], signed(line["xp"]), minor=True, own=True) for line in agent.state["xp_log"][-_RECENT_XP:]
    ]
    buttons = [Button("Earn XP", "award", asks=True), Button("Buy an advance", "advance", asks=True)]
    return Section("experience", "Experience", rows, buttons=buttons)
