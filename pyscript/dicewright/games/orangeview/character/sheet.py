"""The parts of an agent's sheet that rules.yaml leaves to Python."""

from __future__ import annotations

from dicewright.games.orangeview.character.agent import Agent
from dicewright.games.orangeview.kinds import CHARACTERISTICS, CONDITIONS
from dicewright.games.orangeview.mechanics.stat_blocks import score, weapon_dice
from dicewright.games.orangeview.mechanics.terms import number, signed
from dicewright.rules.characters import Button, Row, Track

TYPE_CHECKING = False
if TYPE_CHECKING:
    from dicewright.games.orangeview.character.person import Person
    from dicewright.games.orangeview.entries import Skill, Weapon
    from dicewright.rules.characters import Section

_RECENT_XP = 5


class Sheet(Agent):
    def show_health(self, section: Section, person: Person) -> None:
        for track in person.tracks()[:2]:
            shown = f"{number(track.current)} / {track.maximum}"
            section.rows.append(Row(track.label, shown, track=track, entry=track.label.lower()))
        for id, note in person.afflictions():
            section.rows.append(Row(CONDITIONS.entry(self.game, id)["name"], note, entry=id, own=True))
        if person.afflictions() and not person.dead:
            a_round = Button("A round passes", "wait", {"phases": person.rules["round_phases"]})
            section.buttons[2:2] = [Button("A phase passes", "wait"), a_round]
        if person.penalty() and not person.down:
            section.note = f"Every characteristic is at {signed(person.penalty())}."

    def show_derived(self, section: Section, person: Person) -> None:
        links = {entry["code"]: entry["id"] for entry in self.game.of_kind("derived")}
        for field in self.game.kind("agent")["fields"]:
            name = field["name"]
            if name in links:
                shown = f"{score(person.block, name)} {field['unit'] or ''}".strip()
                section.rows.append(Row(name, shown, note=field["formula"].replace("*", "×"), entry=links[name]))

    def show_combat(self, section: Section, person: Person) -> None:
        defense = Row("Defense", signed(person.bonus("evasion")), "", "", "", note="DEX + Evasion", entry="evasion")
        if not person.down:
            defense.buttons.append(Button("Defend", "roll", {"skill": "evasion"}, on_tap=True))
        section.columns = ["Bonus", "Damage", "Range", "Shots"]
        section.rows = [_weapon_row(person, weapon) for weapon in person.weapons] + [defense]

    def show_xp(self, section: Section, person: Person) -> None:
        section.rows.append(Row("XP to spend", self.state["xp"]))
        for line in self.state["xp_log"][-_RECENT_XP:]:
            section.rows.append(Row(line["text"], signed(line["xp"]), minor=True, own=True))

    def rolled_with(self, skill: Skill) -> str:
        code = CHARACTERISTICS.entry(self.game, skill["characteristic"])["code"]
        if skill["untrained"] and not self.levels("skills")[skill["id"]]:
            return f"{code}, or {CHARACTERISTICS.entry(self.game, skill['untrained'])['code']} if untrained"
        return code

    def builder(self) -> list[Section]:
        sections = super().builder()
        skills = next(section for section in sections if section.id == "skills")
        skills.buttons.append(Button("Add your own", "invent", asks=True))
        for row in skills.rows:
            if row.own:
                row.buttons.append(Button("Remove", "forget", {"skill": row.label}))
        return sections


def _weapon_row(person: Person, weapon: Weapon) -> Row:
    left = person.shots_left(weapon)
    shots = weapon.get("shots") or 0
    chosen = {"weapon": weapon["id"]}
    buttons = []
    if not person.down and left != 0:
        buttons.append(Button("Attack", "fire", chosen, on_tap=True))
        buttons.append(Button("Against a defense", "attack", chosen, asks=True, on_tap=True))
    if left is not None and left < shots:
        buttons.append(Button("Reload", "reload", {"gun": weapon["id"]}, on_tap=bool(buttons)))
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
