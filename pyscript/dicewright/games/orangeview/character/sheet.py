"""The sections of a sheet that are Orangeview's own. The tracker's stat blocks use some of them too."""

from __future__ import annotations

from dicewright.games.orangeview.kinds import ARMOR, CHARACTERISTICS, CONDITIONS, GEAR, SKILLS
from dicewright.games.orangeview.mechanics.stat_blocks import level, score, weapon_dice
from dicewright.games.orangeview.mechanics.terms import number, signed, total_of
from dicewright.rules.characters import Button, Row, Section, Track

TYPE_CHECKING = False
if TYPE_CHECKING:
    from dicewright.games.orangeview.character.person import Award, Person
    from dicewright.games.orangeview.entries import Weapon

_RECENT_XP = 5


def health_section(person: Person) -> Section:
    rows = []
    for track in person.tracks()[:2]:
        shown = f"{number(track.current)} / {track.maximum}"
        rows.append(Row(track.label, shown, track=track, entry=track.label.lower()))
    afflictions = person.afflictions()
    rows += [Row(CONDITIONS.entry(person.game, id)["name"], note, entry=id, own=True) for id, note in afflictions]
    buttons = [Button("Take damage", "damage", asks=True), Button("Heal", "heal", asks=True)]
    if not person.down:
        buttons.append(Button("Recover", "recover"))
    if afflictions and not person.dead:
        buttons.append(Button("A phase passes", "wait"))
        buttons.append(Button("A round passes", "wait", {"phases": person.rules["round_phases"]}))
    if person.dying:
        buttons.append(Button("Stabilized", "stabilize"))
    buttons += [Button("Hazard", "hazard", asks=True), Button("Rest", "rest", asks=True)]
    if person.dead:
        buttons.append(Button("Back to full health", "restore"))
    section = Section("health", "Health", rows, buttons=buttons)
    if person.penalty() and not person.down:
        section.note = f"Every characteristic is at {signed(person.penalty())}."
    return section


def _roll_buttons(person: Person, key: str) -> list[Button]:
    if person.down:
        return []
    return [
        Button("Roll", "roll", {"skill": key}, on_tap=True),
        Button("Against a DV", "check", {"skill": key}, asks=True, on_tap=True),
    ]


def characteristics_section(person: Person) -> Section:
    rows = []
    for each in CHARACTERISTICS.all(person.game):
        code = each["code"]
        full = score(person.block, code)
        shown = f"{person.score(code)} of {full}" if person.penalty() else full
        rows.append(Row(code, shown, note=each["name"], entry=each["id"], buttons=_roll_buttons(person, code)))
    return Section("characteristics", "Characteristics", rows, tiles=True)


def derived_section(person: Person) -> Section:
    links = {entry["code"]: entry["id"] for entry in person.game.of_kind("derived")}
    rows = []
    for field in person.game.kind("agent")["fields"]:
        name = field["name"]
        if name in links:
            shown = f"{score(person.block, name)} {field['unit'] or ''}".strip()
            rows.append(Row(name, shown, note=field["formula"].replace("*", "×"), entry=links[name]))
    return Section("derived", "Derived values", rows, tiles=True)


def _weapon_row(person: Person, weapon: Weapon) -> Row:
    left = person.shots_left(weapon)
    shots = weapon.get("shots") or 0
    chosen = {"weapon": weapon["id"]}
    buttons = []
    if not person.down and left != 0:
        buttons.append(Button("Attack", "fire", chosen, on_tap=True))
        buttons.append(Button("Against a defense", "attack", chosen, asks=True, on_tap=True))
    if left is not None and left < shots:
        buttons.append(Button("Reload", "reload", chosen, on_tap=bool(buttons)))
    return Row(
        weapon["name"],
        signed(person.weapon_bonus(weapon)),
        f"{weapon_dice(weapon, person.block)}d6 {weapon['damage_type']}",
        f"{weapon['range']:g} m" if weapon.get("range") else "Close",
        "" if left is None else f"{left} / {shots}",
        buttons=buttons,
        track=None if left is None else Track("Shots", left, shots, supply=True),
        entry=weapon["id"],
        own=weapon["kind"] == "weapon",
    )


def combat_section(person: Person) -> Section:
    defense = Row("Defense", signed(person.bonus("evasion")), "", "", "", note="DEX + Evasion", entry="evasion")
    rows = [_weapon_row(person, weapon) for weapon in person.weapons] + [defense]
    section = Section("attacks", "Combat", rows, columns=["Bonus", "Damage", "Range", "Shots"], lines=6)
    if not person.down:
        defense.buttons.append(Button("Defend", "roll", {"skill": "evasion"}, on_tap=True))
        section.buttons.append(Button("Initiative", "initiative"))
    return section


def skills_section(person: Person) -> Section:
    game = person.game
    rows = []
    for skill in person.skills():
        trained = level(person.block, skill["id"])
        row = Row(skill["name"], trained, signed(total_of(person.terms_for(skill))), minor=not trained)
        row.buttons = _roll_buttons(person, skill["id"])
        row.note = CHARACTERISTICS.entry(game, skill["characteristic"])["code"]
        if skill["untrained"] and not trained:
            row.note += f", or {CHARACTERISTICS.entry(game, skill['untrained'])['code']} if untrained"
        row.own = skill in person.own_skills
        row.entry = None if row.own else skill["id"]
        rows.append(row)
    return Section("skills", "Skills", rows, columns=["Level", "Bonus"], lines=len(SKILLS.all(game)) + 2)


def equipment_section(person: Person) -> Section:
    armor = ARMOR.find(person.game, person.block["armor"])
    rows = [Row("Armor", f"{armor['name']}, KD {armor['kd']}" if armor else "None")]
    rows += [Row(GEAR.entry(person.game, id)["name"], "", entry=id, own=True) for id in person.block["gear"] or ()]
    return Section("equipment", "Equipment", rows, lines=4)


def experience_section(xp: int, log: list[Award]) -> Section:
    rows = [Row("XP to spend", xp)]
    rows += [Row(line["text"], signed(line["xp"]), minor=True, own=True) for line in log[-_RECENT_XP:]]
    buttons = [Button("Earn XP", "award", asks=True), Button("Buy an advance", "advance", asks=True)]
    return Section("experience", "Experience", rows, buttons=buttons)
