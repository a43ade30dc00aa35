"""The combat actions that one fighter can take, as a tracker offers them."""

from __future__ import annotations

from dicewright.games.orangeview.character.rolls import weapon_input
from dicewright.games.orangeview.fight.fighter import MOST_AIM
from dicewright.games.orangeview.fight.on_foot.attack import FighterAttack, escape
from dicewright.games.orangeview.fight.on_foot.plans import choose
from dicewright.games.orangeview.fight.state import YIELDED
from dicewright.games.orangeview.kinds import ACTIONS, DIFFICULTIES, MODIFIERS, WEAPONS
from dicewright.games.orangeview.mechanics.action_roll import HIT_OR_MISS, PASS_OR_FAIL, Attempt
from dicewright.games.orangeview.mechanics.attack import CHARGES, Attack
from dicewright.games.orangeview.mechanics.damage import Damage, DamageDice
from dicewright.games.orangeview.mechanics.stat_blocks import has_medical_kit
from dicewright.games.orangeview.rolls.attacks import ACTION, COVER, RAN, SITUATION
from dicewright.games.orangeview.rolls.checks import first_aid_attempt
from dicewright.games.orangeview.rolls.inputs import AT, HINDRANCES, MODIFIER, task_terms
from dicewright.rules import Input, Procedure, Result
from dicewright.rules.combat import choices_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Sequence
    from typing import Any, TypedDict

    from dicewright.games.orangeview.entries import Modifier, Valued
    from dicewright.games.orangeview.fight.fighter import Fighter
    from dicewright.games.orangeview.fight.state import FightState
    from dicewright.games.orangeview.mechanics.action_roll import Outcomes
    from dicewright.games.orangeview.mechanics.attack import Circumstances
    from dicewright.rules import GameData, RuleDice, Values

    Step = Callable[[Any, RuleDice], Result]

    class AttackValues(Circumstances):
        target: str
        weapon: str
        distance: int | None

    class DiveValues(TypedDict):
        meters: int
        cover: Modifier | None

    class AidValues(TypedDict):
        task: list[Valued]
        modifier: int
        no_kit: bool
        patient: str


_DISTANCE = Input(
    "distance", "Meters away", low=0, high=9999, optional=True, follows=["target"], help="If not as the tracker has it."
)
_DIVE = [Input("meters", "Meters to the cover", default=1, low=0, high=99), COVER]
_ACTION_SPENT = ". The next action is spent"


def _fighter_input(name: str, label: str, fighters: list[Fighter], usual: Fighter | None = None) -> Input:
    return Input(name, label, "choice", choices=choices_of(fighters), default=str((usual or fighters[0]).id))


class TurnActions:
    """Each action is named after its entry. Unless it is free, it uses up the fighter's turn."""

    def __init__(self, fight: FightState, fighter: Fighter) -> None:
        self.fight = fight
        self.game = fight.game
        self.me = fighter

    def all(self) -> list[Procedure]:
        me = self.me
        actions = []
        if me.held_by or me.entangled:
            actions.append(self._action("escape", lambda _, dice: escape(self.fight, me, dice), [], PASS_OR_FAIL))
        if me.prone:
            actions.append(self._action("get-up", self._get_up))
        if not me.entangled:
            actions += self._attacks()
        actions += [self._action(name, self._stance(name)) for name in ("dodge", "block", "recover")]
        if not me.moved:
            actions.append(self._action("aim", self._aim))
        if not (me.held_by or me.entangled or me.prone):
            actions += self._moves()
        if not me.acted and not me.waiting:
            actions.append(self._action("wait", self._wait, free=True))
        return actions + self._parley() + self._upkeep()

    def _action(
        self, name: str, step: Step, inputs: Sequence[Input] = (), outcomes: Outcomes = (), free: bool = False
    ) -> Procedure:
        fight = self.fight
        me = self.me
        entry = self.game.entry(name, ("action", "skill"))

        def rule(game: GameData, values: Values, dice: RuleDice) -> Result:
            if dice.for_odds:
                return step(values, dice)
            stun = me.stun
            ending = fight.outcome()
            if not free:
                me.stance = ""
            result = step(values, dice)
            result.title = result.title or entry["name"]
            fight.log_result(me, result)
            if not free:
                me.finish_turn(stun, keeps_aim=name == "aim")
                # The deciding blow stops the clock, or a foe at exactly 0 STUN would wake as the phase ended.
                if fight.outcome() == ending:
                    fight.end_phase_if_done()
            return result

        unit = "damage" if name == "choke-hold" else ""
        no_dice = not (outcomes or unit)
        return Procedure(
            name, entry["name"], entry["summary"], inputs, rule=rule, outcomes=outcomes, unit=unit, calculates=no_dice
        )

    def _attacks(self) -> list[Procedure]:
        me = self.me
        actions = [self._action("choke-hold", self._choke)] if me.holding else []
        enemies = [each for each in self.fight.fighters(1 - me.side) if not each.dead]
        targets = [each for each in enemies if not each.down] + [each for each in enemies if each.down]
        targets += [each for each in self.fight.fighters(me.side) if each is not me and not each.dead]
        if not targets:
            return actions
        # An NPC's form starts on what the tactics would pick, and an agent's on the weapon in hand.
        chosen = None if me.character else choose(me, enemies, False)
        planned = chosen[1].attack if chosen else None
        weapons = me.usable_weapons()
        in_hand = [weapon for weapon in weapons if weapon["id"] == me.drawn] + weapons
        inputs = [
            _fighter_input("target", "Target", targets, chosen[0] if chosen else None),
            weapon_input(weapons, planned.weapon if planned else in_hand[0]),
        ]
        inputs += [_DISTANCE, COVER, AT, ACTION, SITUATION, RAN, MODIFIER]
        return actions + [self._action("attack", self._attack, inputs, HIT_OR_MISS)]

    def _declared_attack(self, values: AttackValues) -> tuple[FighterAttack, Fighter, int]:
        """The attack, its target, and the meters that the attacker first moves to get within reach."""
        me = self.me
        target = self.fight.fighter(values["target"])
        weapon = WEAPONS.entry(self.game, values["weapon"])
        meters = abs(target.place - me.place) if values["distance"] is None else values["distance"]
        attack = Attack(self.game, weapon, values)
        pace = me.block["RUN"] if attack.style in CHARGES else me.score("MOVE")
        closing = meters - me.rules["reach"]
        if attack.ranged or me.prone or not 0 < closing <= me.meters_left(pace):
            return FighterAttack(me, target, weapon, meters, values), target, 0
        moved = me.copy()
        moved.move(closing)
        charged = values.copy()
        charged["ran"] = max(values["ran"], closing)
        return FighterAttack(moved, target, weapon, meters - closing, charged), target, closing

    def _attack(self, values: AttackValues, dice: RuleDice) -> Result:
        me = self.me
        attack, target, closing = dice.once(self._declared_attack, values)
        if dice.for_odds or not closing:
            return attack.roll(self.fight, me, target, dice)
        me.move(closing if target.place > me.place else -closing)
        self.fight.let_go(me)
        result = attack.roll(self.fight, me, target, dice)
        result.steps.append(f"{me.name} moves {closing} m to get within reach.")
        return result

    def _choke(self, values: Values, dice: RuleDice) -> Result:
        victim = self.fight.fighter(self.me.holding or 0)
        result = Damage(self.game, True).roll(dice, DamageDice(ACTIONS.entry(self.game, "choke-hold")["dice"] or 0))
        if not dice.for_odds:
            victim.suffer(result)
            result.title = f"Choke Hold on {victim.name}"
            self.fight.update_falls_and_holds()
        return result

    def _get_up(self, values: Values, dice: RuleDice) -> Result:
        self.me.prone = False
        return Result("Stands up")

    def _stance(self, name: str) -> Step:
        def take(values: Values, dice: RuleDice) -> Result:
            self.me.stance = name
            return self.me.recover() if name == "recover" else Result("In effect until the next turn")

        return take

    def _aim(self, values: Values, dice: RuleDice) -> Result:
        self.me.aim = min(MOST_AIM, self.me.aim + 1)
        return Result("Holds still and aims")

    def _wait(self, values: Values, dice: RuleDice) -> Result:
        self.me.waiting = True
        return Result("May act at any later moment of this phase")

    def _moves(self) -> list[Procedure]:
        me = self.me

        def meters(pace: int) -> list[Input]:
            most = me.meters_left(pace)
            back = "Negative to fall back."
            return [Input("meters", "Meters toward the enemy", default=most, low=-most, high=most, help=back)]

        away = Input("meters", "Meters away", default=me.block["RUN"], low=0, high=me.block["RUN"])
        running_for_it = self._action("abort", self._abort_and_run, [away], free=True)
        running_for_it.id = "abort-run"
        running_for_it.title = "Abort and run"
        return [
            self._action("free-move", self._move, meters(me.score("MOVE")), free=True),
            self._action("run", self._move, meters(me.block["RUN"])),
            self._action("sprint", self._sprint, meters(me.block["SPRINT"])),
            self._action("dive-for-cover", self._dive, _DIVE, PASS_OR_FAIL),
            self._action("abort", self._abort_and_dive, _DIVE, PASS_OR_FAIL, free=True),
            running_for_it,
        ]

    def _move(self, values: Values, dice: RuleDice) -> Result:
        me = self.me
        gaps = [each.place - me.place for each in self.fight.fighters(1 - me.side) if not each.down]
        gap = min(gaps, key=abs) if gaps else 0
        meters = min(values["meters"], abs(gap)) if gaps else values["meters"]
        me.move(meters if gap > 0 or (gap == 0 and me.side == 0) else -meters)
        self.fight.let_go(me)
        if not gaps:
            return Result(f"Moves {abs(meters)} m")
        return Result(f"Moves {abs(meters)} m, and is {abs(gap) - meters} m from the enemy")

    def _sprint(self, values: Values, dice: RuleDice) -> Result:
        self.me.stance = "sprint"
        return self._move(values, dice)

    def _dive(self, values: DiveValues, dice: RuleDice) -> Result:
        me = self.me
        result = Attempt(self.game, me.terms("evasion"), me.rules["dive_dv"] + values["meters"], ["Dive"]).result(dice)
        if result.outcome == "success" and not dice.for_odds:
            cover = values["cover"] or MODIFIERS.entry(self.game, "half-cover")
            me.cover = cover["id"]
            me.aim = 0
            self.fight.let_go(me)
            result.verdict += ". " + cover["name"]
        return result

    def _abort_and_dive(self, values: DiveValues, dice: RuleDice) -> Result:
        result = self._dive(values, dice)
        if not dice.for_odds:
            self.me.turns_owed += 1
            result.verdict += _ACTION_SPENT
        return result

    def _abort_and_run(self, values: Values, dice: RuleDice) -> Result:
        result = self._move({"meters": -values["meters"]}, dice)
        self.me.turns_owed += 1
        result.verdict += _ACTION_SPENT
        return result

    def _parley(self) -> list[Procedure]:
        """The roll by which an agent can end the fight, if the encounter allows one."""
        difficulty = DIFFICULTIES.find(self.game, self.fight.script.get("parley"))
        if not difficulty or self.me.side or self.fight.outcome():
            return []
        attempt = Attempt(self.game, self.me.terms("persuasion"), difficulty["dv"], [self.me.name])

        def talk(values: Values, dice: RuleDice) -> Result:
            result = attempt.result(dice)
            if result.outcome == "success" and not dice.for_odds:
                self.fight.stage = YIELDED
                result.verdict += ". The opponents give up"
            return result

        action = self._action("persuasion", talk, [], PASS_OR_FAIL)
        action.title = "Talk them down"
        action.summary = "Roll Persuasion to end the fight."
        action.common = True
        return [action]

    def _upkeep(self) -> list[Procedure]:
        me = self.me
        actions = []
        used = [gun for gun in me.guns if me.spent.get(gun["id"]) and me.is_ready(gun)]
        if used:
            actions.append(self._action("reload", self._reload, [weapon_input(used)]))
        stowed = [weapon for weapon in me.weapons if weapon["id"] in me.dropped or not me.is_ready(weapon)]
        if stowed:
            actions.append(self._action("draw-weapon", self._draw, [weapon_input(stowed)]))
        patients = [each for side in (me.side, 1 - me.side) for each in self.fight.fighters(side) if each.dying]
        if patients:
            no_kit = Input("no_kit", "No medical kit", "bool", default=not has_medical_kit(self.game, me.block))
            inputs = [_fighter_input("patient", "Patient", patients), no_kit, HINDRANCES, MODIFIER]
            actions.append(self._action("first-aid", self._first_aid, inputs, PASS_OR_FAIL))
        return actions

    def _reload(self, values: Values, dice: RuleDice) -> Result:
        return self.me.reload(WEAPONS.entry(self.game, values["weapon"]))

    def _draw(self, values: Values, dice: RuleDice) -> Result:
        weapon = WEAPONS.entry(self.game, values["weapon"])
        self.me.draw(weapon)
        return Result(f"Readies the {weapon['name']}")

    def _first_aid(self, values: AidValues, dice: RuleDice) -> Result:
        patient = self.fight.fighter(values["patient"])
        terms = self.me.terms("first-aid") + task_terms(values["task"], values["modifier"])
        result = first_aid_attempt(self.game, terms, patient.hits, values["no_kit"], values["task"]).result(dice)
        if not dice.for_odds:
            patient.stable = result.outcome == "success"
            result.verdict += f". {patient.name} is {'stable' if patient.stable else 'still dying'}"
            self.me.turns_owed += self.me.rules["round_phases"] - 1
        return result
