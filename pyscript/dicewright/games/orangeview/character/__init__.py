"""An agent's sheet. rules.yaml declares it, `agent` holds its state, and `sheet` and `rolls` add what is theirs."""

from __future__ import annotations

from dicewright.games.orangeview.character.effects import award_inputs
from dicewright.games.orangeview.character.person import Person
from dicewright.games.orangeview.character.rolls import attack_rolls, skill_rolls
from dicewright.games.orangeview.character.sheet import Sheet
from dicewright.games.orangeview.kinds import CHARACTERISTICS
from dicewright.games.orangeview.rolls.checks import TESTED
from dicewright.rules import Input, InputError, action, asks
from dicewright.rules.characters import Pick

TYPE_CHECKING = False
if TYPE_CHECKING:
    from dicewright.games.orangeview.entries import Named
    from dicewright.rules import Procedure

_AWARD = action("Earn XP", id="award")(Person.earn)
_RELOAD = action("Reload")(Person.reload)


class Character(Sheet):
    def actions_of(self, actor: Person) -> list[Procedure]:
        reload = [_RELOAD.on(actor, Pick("gun", "Weapon", actor.guns))] if actor.guns else []
        return attack_rolls(actor) + actor.effects() + reload + [_AWARD.on(actor, *award_inputs(actor.rules))]

    def actions(self) -> list[Procedure]:
        own = self.own_skills()
        forget = [_forget.on(self, Pick("skill", "Skill", own))] if own else []
        return skill_rolls(self.actor()) + super().actions() + [_invent.on(self)] + forget


@action("Add a skill of your own")
@asks(Input("name", "Name", "text", help='Such as "Expert: Customs law".'))
@asks(Input("characteristic", "Rolled with", "entry", kinds=CHARACTERISTICS.ids, default="intelligence"))
def _invent(agent: Character, name: str, characteristic: Named) -> str:
    if name in agent.state["own_skills"] or agent.game.find(name, TESTED):
        raise InputError(f'"{name}" is already on the sheet.')
    agent.state["own_skills"][name] = characteristic["id"]
    return f"{name} is on the sheet. Give it levels with OP or XP."


@action("Remove a skill of your own")
def _forget(agent: Character, skill: Named) -> str:
    name = skill["name"]
    del agent.state["own_skills"][name]
    agent.state["skills"].pop(name, None)
    agent.state["raised"].pop(name, None)
    return f"{name} is off the sheet."
