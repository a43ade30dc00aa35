"""A marine's sheet: the actions and the rows that rules.yaml leaves to Python."""

from __future__ import annotations

from dicewright.games.force9 import rules, skills
from dicewright.games.force9.character.marine import Marine
from dicewright.games.force9.character.rolls import sheet_rolls
from dicewright.rules import InputError, Procedure, Result, RuleDice, action
from dicewright.rules.characters import Button, Row, Section, Track, followed_by

TYPE_CHECKING = False
if TYPE_CHECKING:
    from dicewright.games.force9.actor import Actor
    from dicewright.games.force9.attacks import Attack
    from dicewright.games.force9.skills import Rollable, Training

# An attack ends its own round, since it knows which laser was fired.
_TAKE_A_ROUND = ("test", "treat", "sprint", "break_free")
# The damage rolls are not among these: a round's damage all lands together, so a dying marine still strikes.
_NEED_A_BODY = _TAKE_A_ROUND + ("attack", "defend", "wound", "heal", "treated", "rest")
_NEED_A_TELEPATH = _NEED_A_BODY + ("advance", "next_clone")


@action("Next clone", rolls=True)
def _next_clone(marine: Character, dice: RuleDice) -> Result:
    return marine.wake_next_clone(dice.source)


class Character(Marine):
    def actions_of(self, actor: Actor) -> list[Procedure]:
        return sheet_rolls(actor) + actor.effects()

    def actions(self) -> list[Procedure]:
        next_clone = _next_clone.on(self)
        next_clone.calculates = self.game.option("shock") != "test"
        return super().actions() + [next_clone]

    def action(self, id: str) -> Procedure:
        if self.burned_out and id in _NEED_A_TELEPATH:
            raise InputError(f"{self.name} has died of Telepathic Shock.")
        if not self.body and id in _NEED_A_BODY:
            raise InputError(f"{self.name} is dead. Bring in the next clone.")
        found = super().action(id)
        return followed_by(found, lambda result: self._after_roll(id, result)) if found.has_odds else found

    def _after_roll(self, id: str, result: Result) -> None:
        result.title = f"{self.name}: {result.title}"
        if id in _TAKE_A_ROUND and self.state["fired"]:
            actor = self.actor()
            actor.recharge()
            self.keep(actor)

    def show_body(self, section: Section, actor: Actor) -> None:
        body = Row("Current Body", f"{actor.body} of {actor.profile.body}", track=actor.tracks()[0])
        section.rows.insert(0, body)
        if self.burned_out:
            body.warning = "The telepath is dead."
            section.buttons = []
        elif actor.down:
            body.warning = "This clone is dead."
            section.buttons = [Button("Next clone", "next_clone")]
        else:
            body.buttons.append(Button("−1", "wound", {"damage": 1, "ignores_armor": True}))
            body.buttons.append(Button("+1", "heal", {"body": 1}))

    def show_weapons(self, section: Section, actor: Actor) -> None:
        section.columns = ["Pool", "Damage", "Range", "Shots"]
        section.rows = [_weapon(actor, attack) for attack in actor.profile.attacks]

    def show_skills(self, section: Section, actor: Actor) -> None:
        """A skill stands for its specialties until one of them is learned."""
        training = actor.training
        for skill in self.game.of_kind("skill"):
            specialties = skills.specialties(self.game, skill)
            known = [_skill(training, each) for each in specialties if each["id"] in training.levels]
            for place, row in enumerate(known or [_skill(training, skill)]):
                row.note = self.game.entry(skill["characteristic"], "characteristic")["name"]
                row.blank_label = skill["name"] + " (________)" if specialties else row.label
                row.own = place > 0
                section.rows.append(row)
        section.note = section.blank_note = "Pool = level + Die Rating."
        section.lines = len(self.game.of_kind("skill")) + 2

    def show_gear(self, section: Section, actor: Actor) -> None:
        for gear in self.game.find_all(self.state["gear"], "gear"):
            reach = rules.meters(gear["range"]) if gear["range"] else ""
            section.rows.append(Row(gear["name"], reach, entry=gear["id"], own=True))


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
