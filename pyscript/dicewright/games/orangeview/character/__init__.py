"""The rows and the actions of an agent's sheet that rules.yaml leaves to Python. `agent` holds its state."""

from __future__ import annotations

from dicewright.games.orangeview.character.agent import Agent
from dicewright.games.orangeview.character.person import Person, award_inputs
from dicewright.games.orangeview.character.rolls import attack_rolls, skill_rolls
from dicewright.games.orangeview.mechanics.stat_blocks import score, weapon_dice
from dicewright.games.orangeview.rolls.checks import TESTED
from dicewright.rules import Input, InputError, Procedure, action, asks, signed, with_minus
from dicewright.rules.characters import Button, Pick, Row, Section, Track

TYPE_CHECKING = False
if TYPE_CHECKING:
    from dicewright.games.orangeview.game_types import Characteristic, Skill
    from dicewright.games.orangeview.mechanics.stat_blocks import AnyWeapon

_RECENT_XP = 5
_AWARD = action("Earn XP", id="award")(Person.earn)
_RELOAD = action("Reload")(Person.reload)


class Character(Agent):
    def actions_of(self, actor: Person) -> list[Procedure]:
        reload = [_RELOAD.on(actor, Pick("gun", "Weapon", actor.guns))] if actor.guns else []
        return attack_rolls(actor) + actor.effects() + reload + [_AWARD.on(actor, *award_inputs(actor.rules))]

    def actions(self) -> list[Procedure]:
        own = self.own_skills()
        forget = [_forget.on(self, Pick("skill", "Skill", own))] if own else []
        return skill_rolls(self.actor()) + super().actions() + [_invent.on(self)] + forget

    def show_health(self, section: Section, person: Person) -> None:
        for track in person.tracks()[:2]:
            shown = f"{with_minus(track.current)} / {track.maximum}"
            section.rows.append(Row(track.label, shown, track=track, entry=track.label.lower()))
        for id, note in person.afflictions():
            section.rows.append(Row(self.game.entry(id, "condition")["name"], note, entry=id, own=True))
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
        code = self.game.entry(skill["characteristic"], "characteristic")["code"]
        if skill["untrained"] and not self.levels("skills")[skill["id"]]:
            return f"{code}, or {self.game.entry(skill['untrained'], 'characteristic')['code']} if untrained"
        return code

    def builder(self) -> list[Section]:
        sections = super().builder()
        skills = next(section for section in sections if section.id == "skills")
        skills.buttons.append(Button("Add your own", "invent", asks=True))
        for row in skills.rows:
            if row.own:
                row.buttons.append(Button("Remove", "forget", {"skill": row.label}))
        return sections


def _weapon_row(person: Person, weapon: AnyWeapon) -> Row:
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
        f"{weapon.get('range'):g} m" if weapon.get("range") else "Close",
        "" if left is None else f"{left} / {shots}",
        buttons=buttons,
        track=None if left is None else Track("Shots", left, shots, supply=True),
        entry=weapon["id"],
        own=weapon["kind"] == "weapon",
    )


@action("Add a skill of your own")
@asks(Input("name", "Name", "text", help='Such as "Expert: Customs law".'))
@asks(Input("characteristic", "Rolled with", "entry", kinds=["characteristic"], default="intelligence"))
def _invent(agent: Character, name: str, characteristic: Characteristic) -> str:
    if name in agent.state["own_skills"] or agent.game.find(name, TESTED):
        raise InputError(f'"{name}" is already on the sheet.')
    agent.state["own_skills"][name] = characteristic["id"]
    return f"{name} is on the sheet. Give it levels with OP or XP."


@action("Remove a skill of your own")
def _forget(agent: Character, skill: Skill) -> str:
    name = skill["name"]
    del agent.state["own_skills"][name]
    agent.state["skills"].pop(name, None)
    agent.state["raised"].pop(name, None)
    return f"{name} is off the sheet."
