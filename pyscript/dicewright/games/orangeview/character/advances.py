"""Spending experience, and skills of a player's own."""

from __future__ import annotations

from dicewright.games.orangeview.kinds import CHARACTERISTICS
from dicewright.games.orangeview.rolls.checks import TESTED
from dicewright.games.orangeview.rolls.creation import price
from dicewright.rules import Input, InputError, Result
from dicewright.rules.characters import action_on

TYPE_CHECKING = False
if TYPE_CHECKING:
    from dicewright.games.orangeview.character.agent import Agent
    from dicewright.games.orangeview.character.person import Person
    from dicewright.rules import Procedure, Source, Values

_NEW_SKILL = [
    Input("name", "Name", "text", help='Such as "Expert: Customs law".'),
    Input("characteristic", "Rolled with", "entry", kinds=CHARACTERISTICS.ids, default="intelligence"),
]


def advance_actions(agent: Agent, person: Person) -> list[Procedure]:
    steps = {}
    choices = []
    for key, tested in person.testable():
        level = 1 + (agent.level(key) if tested["kind"] == "skill" else agent.score(key))
        if level <= person.rules["level_cap"]:
            steps[key] = tested["name"], level, price(person.rules, tested["kind"], level)
            choices.append((key, "{} to {} ({} XP)".format(*steps[key])))

    def advance(agent: Agent, values: Values, source: Source) -> Result:
        key = values["what"]
        name, level, cost = steps[key]
        if cost > agent.state["xp"]:
            raise InputError(f"{name} {level} costs {cost} XP, and {agent.name} has {agent.state['xp']}.")
        agent.state["raised"][key] = agent.state["raised"].get(key, 0) + 1
        agent.log_xp(f"{name} to {level}", -cost)
        return Result(f"{name} is now {level}, for {cost} XP. {agent.state['xp']} left.", total=cost)

    actions = [action_on(agent, "invent", "Add a skill of your own", _invent, _NEW_SKILL)]
    if choices:
        raised = Input("what", "Raise", "choice", choices=choices)
        actions.append(action_on(agent, "advance", "Buy an advance", advance, [raised]))
    if person.own_skills:
        own = Input("what", "Skill", "choice", choices=[(each["id"], each["name"]) for each in person.own_skills])
        actions.append(action_on(agent, "forget", "Remove a skill of your own", _forget, [own]))
    return actions


def _invent(agent: Agent, values: Values, source: Source) -> Result:
    name = values["name"]
    if name in agent.state["own_skills"] or agent.game.find(name, TESTED):
        raise InputError(f'"{name}" is already on the sheet.')
    agent.state["own_skills"][name] = values["characteristic"]["id"]
    return Result(f"{name} is on the sheet. Give it levels with OP or XP.")


def _forget(agent: Agent, values: Values, source: Source) -> Result:
    name = values["what"]
    del agent.state["own_skills"][name]
    agent.state["skills"].pop(name, None)
    agent.state["raised"].pop(name, None)
    return Result(f"{name} is off the sheet.")
