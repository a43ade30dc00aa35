"""What a player does from the sheet: roll, shoot, get hurt, and spend experience."""

from __future__ import annotations

from dicewright.errors import InputError
from dicewright.games.orangeview.character.health_actions import Care, recover
from dicewright.games.orangeview.mechanics.action_roll import (
    Attempt,
    arithmetic,
    beats,
    dice_odds,
    number,
    roll_dice,
    total_of,
)
from dicewright.games.orangeview.mechanics.stat_blocks import arms, score, skill_terms
from dicewright.games.orangeview.procedures import creation
from dicewright.games.orangeview.procedures.attacks import CIRCUMSTANCES, DEFENSE, HIT_OR_MISS, Attack, attempt
from dicewright.games.orangeview.procedures.checks import (
    DV,
    HINDRANCES,
    MODIFIER,
    PASS_OR_FAIL,
    roll_initiative,
    task_terms,
)
from dicewright.procedures.procedure import Input, Procedure, Result

TYPE_CHECKING = False
if TYPE_CHECKING:
    from dicewright.data.gamedata import Entry, GameData
    from dicewright.dice.sources import Source
    from dicewright.games.orangeview.character import Character
    from dicewright.games.orangeview.mechanics.action_roll import Terms
    from dicewright.probability.distribution import Distribution
    from dicewright.procedures.procedure import Values


def actions(agent: Character) -> list[Procedure]:
    rolls = _Rolls(agent)
    return rolls.skill_actions() + rolls.combat_actions() + _health_actions(agent) + _Growth(agent).actions()


def _key(entry: Entry) -> str:
    """A characteristic is stored under its short name, and a skill under its id."""
    return str(entry["code"] if entry["kind"] == "characteristic" else entry["id"])


def _testable(agent: Character) -> list[Entry]:
    return agent.skills() + agent.game.of_kind("characteristic")


def _open_roll(game: GameData, label: str, terms: Terms, source: Source) -> Result:
    """A roll for the GM to judge."""
    result = Result("", title=label)
    dice = roll_dice(game.rules, source, result.groups, label)
    result.total = dice + total_of(terms)
    result.steps.append(arithmetic(label, dice, terms))
    result.verdict = f"Total {number(result.total)}"
    return result


class _Rolls:
    def __init__(self, agent: Character) -> None:
        self.agent = agent
        self.health = agent.health()
        self.block = self.health.block
        self.tested = {_key(entry): entry for entry in _testable(agent)}

    def skill_actions(self) -> list[Procedure]:
        skill = Input(
            "skill", "Skill", "choice", choices=[(_key(each), each["name"]) for each in _testable(self.agent)]
        )
        return [
            Procedure(
                "roll",
                "Roll a skill",
                "Roll, and tell the GM your total.",
                [skill, HINDRANCES, MODIFIER],
                roll=self._roll,
                odds=lambda game, values: dice_odds(game.rules) + total_of(self._terms(values)),
                unit="total",
            ),
            Procedure(
                "check",
                "Roll against a DV",
                "Roll a skill or a characteristic against the DV.",
                [skill, DV, HINDRANCES, MODIFIER],
                roll=lambda game, values, source: self._check(game, values).roll(source),
                odds=lambda game, values: self._check(game, values).odds(),
                outcomes=PASS_OR_FAIL,
            ),
        ]

    def combat_actions(self) -> list[Procedure]:
        carried = arms(self.agent.game, self.block)
        choices = [(each["id"], each["name"]) for each in carried]
        weapon = Input("weapon", "Weapon", "choice", choices=choices, default=choices[0][0])
        actions = [
            Procedure(
                "fire",
                "Attack",
                "Roll your attack, and tell the GM your total. A gun spends a shot.",
                [weapon] + CIRCUMSTANCES,
                roll=self._fire,
                odds=self._fire_odds,
                unit="total",
            ),
            Procedure(
                "attack",
                "Attack a known defense",
                "Roll for both sides. A gun spends a shot.",
                [weapon, DEFENSE] + CIRCUMSTANCES,
                roll=self._attack,
                odds=lambda game, values: attempt(*self._aim(game, values), values).odds("hit", "miss"),
                outcomes=HIT_OR_MISS,
            ),
            Procedure("initiative", "Initiative", "Roll as a fight starts.", [], roll=self._initiative),
        ]
        guns = [(each["id"], each["name"]) for each in carried if each.get("shots")]
        if guns:
            gun = Input("weapon", "Weapon", "choice", choices=guns, default=guns[0][0])
            actions.append(Procedure("reload", "Reload", "Refill a weapon.", [gun], roll=self._reload, calculates=True))
        return actions

    def _check_awake(self) -> None:
        if self.health.down:
            raise InputError(f"{self.agent.name} is {'dead' if self.health.dead else 'unconscious'}, and cannot roll.")

    def _terms(self, values: Values) -> Terms:
        self._check_awake()
        skill = self.tested[values["skill"]]
        return skill_terms(self.agent.game, self.block, skill, self.health.penalty()) + task_terms(values)

    def _check(self, game: GameData, values: Values) -> Attempt:
        return Attempt(game, self._terms(values), values["dv"], [self.tested[values["skill"]]["name"]])

    def _roll(self, game: GameData, values: Values, source: Source) -> Result:
        result = _open_roll(game, self.tested[values["skill"]]["name"], self._terms(values), source)
        beaten = [row for row in game.of_kind("difficulty") if beats(game, result.total - row["dv"])]
        if beaten:
            best = max(beaten, key=lambda row: row["dv"])
            result.verdict += f": enough for {best['name']} (DV {best['dv']})"
            result.options = ["ties"] if result.total == best["dv"] else []
        return result

    def _initiative(self, game: GameData, values: Values, source: Source) -> Result:
        self._check_awake()
        return roll_initiative(game, score(self.block, "REF", self.health.penalty()), source)

    def _aim(self, game: GameData, values: Values) -> tuple[Attack, Terms]:
        self._check_awake()
        attack = Attack(game, game.entry(values["weapon"]), values)
        attack.check_charge(self.block)
        return attack, skill_terms(game, self.block, attack.skill(), self.health.penalty())

    def _fire_odds(self, game: GameData, values: Values) -> Distribution:
        attack, terms = self._aim(game, values)
        return dice_odds(game.rules) + total_of(terms + attack.modifiers())

    def _fire(self, game: GameData, values: Values, source: Source) -> Result:
        attack, terms = self._aim(game, values)
        result = _open_roll(game, "Attack", terms + attack.modifiers(), source)
        result.next = attack.damage_offer(self.block, None)
        return self._spend(attack, result)

    def _attack(self, game: GameData, values: Values, source: Source) -> Result:
        attack, terms = self._aim(game, values)
        result = attempt(attack, terms, values).roll(source, "hit", "miss")
        if result.outcome == "hit":
            result.next = attack.damage_offer(self.block, values["defense_entry"])
        return self._spend(attack, result)

    def _spend(self, attack: Attack, result: Result) -> Result:
        weapon = attack.weapon or {}
        left = self.agent.shots_left(weapon)
        if left == 0:
            raise InputError(f"The {weapon['name']} is empty. Reload it.")
        if left:
            self.agent.state["spent"][weapon["id"]] = weapon["shots"] - left + 1
            result.steps.append(f"Shots left: {left - 1} of {weapon['shots']}.")
        result.steps += attack.recoil_note() if result.next else []
        result.title = weapon["name"]
        return result

    def _reload(self, game: GameData, values: Values, source: Source) -> Result:
        weapon = game.entry(values["weapon"])
        self.agent.state["spent"].pop(weapon["id"], None)
        return Result(f"The {weapon['name']} holds {weapon['shots']} again.")


def _health_actions(agent: Character) -> list[Procedure]:
    health = agent.health()
    care = Care(health, lambda result: agent.keep(health))

    def wait(game: GameData, values: Values, source: Source) -> Result:
        for _ in range(values["phases"]):
            health.pass_phase()
        health.stunned = False
        return Result(health.report())

    phases = Input("phases", "Phases", default=1, low=1, high=1200)
    actions = care.actions() + [care.action("wait", "Time passes", "Count down each condition.", [phases], wait)]
    if not health.down:
        actions.append(care.action("recover", "Recover", "Regain your REC in STUN.", [], lambda *_: recover(health)))
    return actions


class _Growth:
    def __init__(self, agent: Character) -> None:
        self.agent = agent

    def actions(self) -> list[Procedure]:
        agent, rules = self.agent, self.agent.game.rules
        usual = f"A session earns {rules['xp_least']} to {rules['xp_most']}."
        earned = [Input("xp", "XP", default=rules["xp_least"], low=1, high=999, help=usual)]
        earned.append(Input("reason", "For", "text", default="A session"))
        named = [Input("name", "Name", "text", help='Such as "Expert: Customs law".')]
        named.append(Input("characteristic", "Rolled with", "entry", kinds=("characteristic",), default="intelligence"))
        steps = [self._next_step(entry) for entry in _testable(agent)]
        prices = [
            (key, f"{name} to {level} ({cost} XP)") for key, name, level, cost in steps if level <= rules["level_cap"]
        ]
        strays = [name for _, name in agent.unknown()] + sorted(agent.state["own_skills"])
        offered = [
            ("award", "Earn XP", "Log the experience that the GM gives you.", earned, self._award),
            ("advance", "Buy an advance", "Raise one thing by a level.", _choose("Raise", prices), self._advance),
            ("invent", "Add a skill of your own", "A field of expertise, or a new skill.", named, self._invent),
            ("discard", "Remove", "Take it off the sheet.", _choose("Remove", [(x, x) for x in strays]), self._discard),
        ]
        return [
            Procedure(id, title, summary, inputs, roll=deed, calculates=True)
            for id, title, summary, inputs, deed in offered
            if inputs
        ]

    def _next_step(self, entry: Entry) -> tuple[str, str, int, int]:
        key = _key(entry)
        level = 1 + (self.agent.level(key) if entry["kind"] == "skill" else self.agent.score(key))
        return key, entry["name"], level, creation.price(self.agent.game.rules, entry["kind"], level)

    def _award(self, game: GameData, values: Values, source: Source) -> Result:
        self.agent.log_xp(values["reason"], values["xp"])
        return Result(f"{values['xp']} XP earned, and {self.agent.state['xp']} to spend.", total=values["xp"])

    def _advance(self, game: GameData, values: Values, source: Source) -> Result:
        state = self.agent.state
        key, name, level, cost = self._next_step({_key(each): each for each in _testable(self.agent)}[values["what"]])
        if cost > state["xp"]:
            raise InputError(f"{name} {level} costs {cost} XP, and {self.agent.name} has {state['xp']}.")
        state["raised"][key] = state["raised"].get(key, 0) + 1
        self.agent.log_xp(f"{name[:150]} to {level}", -cost)
        return Result(f"{name} is now {level}, for {cost} XP. {state['xp']} left.", total=cost)

    def _invent(self, game: GameData, values: Values, source: Source) -> Result:
        name, own = values["name"], self.agent.state["own_skills"]
        if name in own or game.find(name, ("skill", "characteristic")):
            raise InputError(f'"{name}" is already on the sheet.')
        own[name] = values["characteristic"]["id"]
        return Result(f"{name} is on the sheet. Give it levels with OP or XP.")

    def _discard(self, game: GameData, values: Values, source: Source) -> Result:
        name, state = values["what"], self.agent.state
        for field in ("skills", "own_skills", "raised", "spent"):
            state[field].pop(name, None)
        for field in ("weapons", "gear"):
            state[field] = [item for item in state[field] if item != name]
        state["armor"] = None if state["armor"] == name else state["armor"]
        return Result(f"{name} is off the sheet.")


def _choose(label: str, choices: list[tuple[str, str]]) -> list[Input]:
    return [Input("what", label, "choice", choices=choices)] if choices else []
