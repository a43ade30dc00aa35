"""The combat actions that one fighter can take, as a tracker offers them."""

from __future__ import annotations

from dicewright.games.orangeview.fight.fighter import MOST_AIM, STANCES, Fighter
from dicewright.games.orangeview.fight.on_foot.attack import FighterAttack, escape
from dicewright.games.orangeview.fight.on_foot.tactics import choose
from dicewright.games.orangeview.fight.state import YIELDED, FightState
from dicewright.games.orangeview.mechanics.action_roll import HIT_OR_MISS, PASS_OR_FAIL, Attempt
from dicewright.games.orangeview.mechanics.attack import CHARGES, Attack
from dicewright.games.orangeview.mechanics.damage import Damage, DamageDice
from dicewright.games.orangeview.mechanics.stat_blocks import has_medical_kit
from dicewright.games.orangeview.rolls.attacks import ACTION, COVER, RAN, SITUATION
from dicewright.games.orangeview.rolls.checks import first_aid_attempt
from dicewright.games.orangeview.rolls.inputs import AT, HINDRANCES, MODIFIER, task_terms
from dicewright.rules import Input, Procedure, Result, RuleDice, action
from dicewright.rules.characters import Pick

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Unpack

    from dicewright.games.orangeview.game_types import Modifier, TaskModifier
    from dicewright.games.orangeview.mechanics.action_roll import Outcomes
    from dicewright.games.orangeview.mechanics.attack import Circumstances
    from dicewright.games.orangeview.mechanics.stat_blocks import AnyWeapon

_DISTANCE = Input(
    "distance", "Meters away", low=0, high=9999, optional=True, follows=["target"], help="If not as the tracker has it."
)
_TOWARD = Input("meters", "Meters toward the enemy", help="Negative to fall back.")
_DIVE = [Input("meters", "Meters to the cover", default=1, low=0, high=99), COVER]
_ACTION_SPENT = ". The next action is spent"


class Turn:
    """Lists one fighter's `actions`. Each is named after its entry. Unless it is free, it uses up the turn."""

    def __init__(self, fight: FightState, fighter: Fighter) -> None:
        self.fight = fight
        self.game = fight.game
        self.me = fighter
        self.stun = fighter.stun
        self.ending = fight.outcome()
        self.actions: list[Procedure] = []
        self._offer_all(fighter)

    def _offer_all(self, me: Fighter) -> None:
        if me.held_by or me.entangled:
            self._offer("escape", lambda turn, dice: escape(self.fight, me, dice), outcomes=PASS_OR_FAIL)
        if me.prone:
            self._offer("get-up", lambda turn: me.stand_up())
        if not me.entangled:
            self._offer_attacks(me)
        for name in ("dodge", "block"):
            self._offer(name, lambda turn: "In effect until the next turn")
        self._offer("recover", lambda turn: me.recover())
        if not me.moved:
            self._offer("aim", Turn._aim)
        if not (me.held_by or me.entangled or me.prone):
            self._offer_moves(me)
        if not me.acted and not me.waiting:
            self._offer("wait", Turn._wait, free=True)
        self._offer_parley(me)
        self._offer_upkeep(me)

    def _offer(
        self, name: str, run: Callable[..., Result | str], *inputs: Input, outcomes: Outcomes = (), free: bool = False
    ) -> Procedure:
        entry = self.game.entry(name, ("action", "skill"))
        unit = "damage" if name == "choke-hold" else ""
        described = action(entry["name"], entry["summary"], outcomes, unit=unit, id=name)
        self.actions.append(described(run).on(self, *inputs, then=lambda result: self._finish(name, result, free)))
        return self.actions[-1]

    def _finish(self, name: str, result: Result, free: bool) -> None:
        self.fight.note_result(self.me, result)
        if free:
            return
        if name != "attack":
            self.me.stance = name if name in STANCES else ""
        self.me.finish_turn(self.stun, keeps_aim=name == "aim")
        # The deciding blow stops the clock, or a foe at exactly 0 STUN would wake as the phase ended.
        if self.fight.outcome() == self.ending:
            self.fight.end_phase_if_done()

    def _offer_attacks(self, me: Fighter) -> None:
        if me.holding:
            self._offer("choke-hold", Turn._choke)
        enemies = [each for each in self.fight.fighters(1 - me.side) if not each.dead]
        targets = [each for each in enemies if not each.down] + [each for each in enemies if each.down]
        targets += [each for each in self.fight.fighters(me.side) if each is not me and not each.dead]
        if not targets:
            return
        # An NPC's form starts on what the tactics would pick, and an agent's on the weapon in hand.
        chosen = None if me.character else choose(me, enemies, False)
        planned = chosen[1].attack if chosen else None
        weapons = me.usable_weapons()
        in_hand = [weapon for weapon in weapons if weapon["id"] == me.drawn] + weapons
        target = Pick("target", "Target", targets, chosen[0] if chosen else None)
        weapon = Pick("weapon", "Weapon", weapons, planned.weapon if planned else in_hand[0])
        inputs = [target, weapon, _DISTANCE, COVER, AT, ACTION, SITUATION, RAN, MODIFIER]
        self._offer("attack", Turn._attack, *inputs, outcomes=HIT_OR_MISS)

    def _attack(
        self, dice: RuleDice, target: Fighter, weapon: AnyWeapon, distance: int | None, **picked: Unpack[Circumstances]
    ) -> Result:
        me = self.me
        meters = me.distance_to(target) if distance is None else distance
        attack, closing = dice.once(self._declared_attack, target, weapon, meters, picked)
        if dice.for_odds or not closing:
            return attack.roll(self.fight, me, target, dice)
        self.fight.close_in(me, target, closing)
        result = attack.roll(self.fight, me, target, dice)
        result.steps.append(f"{me.name} moves {closing} m to get within reach.")
        return result

    def _declared_attack(
        self, target: Fighter, weapon: AnyWeapon, meters: int, picked: Circumstances
    ) -> tuple[FighterAttack, int]:
        """The attack, and the meters that the attacker first moves to get within reach."""
        me = self.me
        attack = Attack(self.game, me.block, weapon, picked)
        pace = me.block["RUN"] if attack.style in CHARGES else me.score("MOVE")
        closing = meters - me.rules["reach"]
        if attack.ranged or me.prone or not 0 < closing <= me.meters_left(pace):
            return FighterAttack(me, target, weapon, meters, picked), 0
        moved = me.copy()
        moved.move(closing)
        picked["ran"] = max(picked["ran"], closing)
        return FighterAttack(moved, target, weapon, meters - closing, picked), closing

    def _choke(self, dice: RuleDice) -> Result:
        victim = self.fight.fighter(self.me.holding or 0)
        amount = DamageDice(self.game.entry("choke-hold", "action")["dice"] or 0)
        result = victim.suffer(dice.conclude(Damage(self.game, True).roll(dice, amount)))
        result.title = f"Choke Hold on {victim.name}"
        self.fight.update_falls_and_holds()
        return result

    def _aim(self) -> str:
        self.me.aim = min(MOST_AIM, self.me.aim + 1)
        return "Holds still and aims"

    def _wait(self) -> str:
        self.me.waiting = True
        return "May act at any later moment of this phase"

    def _offer_moves(self, me: Fighter) -> None:
        for name, pace in (("free-move", me.score("MOVE")), ("run", me.block["RUN"]), ("sprint", me.block["SPRINT"])):
            most = me.meters_left(pace)
            self._offer(name, Turn._move, _TOWARD.but(default=most, low=-most, high=most), free=name == "free-move")
        self._offer("dive-for-cover", Turn._dive, *_DIVE, outcomes=PASS_OR_FAIL)
        self._offer("abort", Turn._abort_and_dive, *_DIVE, outcomes=PASS_OR_FAIL, free=True)
        away = Input("meters", "Meters away", default=me.block["RUN"], low=0, high=me.block["RUN"])
        running_for_it = self._offer("abort", Turn._abort_and_run, away, free=True)
        running_for_it.id = "abort-run"
        running_for_it.title = "Abort and run"

    def _move(self, meters: int) -> str:
        me = self.me
        foe = self.fight.nearest_foe(me)
        gap = foe.place - me.place if foe else 0
        meters = min(meters, abs(gap)) if foe else meters
        me.move(meters if gap > 0 or (gap == 0 and me.side == 0) else -meters)
        self.fight.let_go(me)
        return f"Moves {abs(meters)} m" + (f", and is {abs(gap) - meters} m from the enemy" if foe else "")

    def _dive(self, dice: RuleDice, meters: int, cover: Modifier | None) -> Result:
        me = self.me
        result = Attempt(self.game, me.terms("evasion"), me.rules["dive_dv"] + meters, ["Dive"]).result(dice)
        if result.outcome == "success":
            cover = cover or self.game.entry("half-cover", "modifier")
            me.cover = cover["id"]
            me.aim = 0
            self.fight.let_go(me)
            result.verdict += ". " + cover["name"]
        return result

    def _abort_and_dive(self, dice: RuleDice, meters: int, cover: Modifier | None) -> Result:
        result = self._dive(dice, meters, cover)
        self.me.turns_owed += 1
        result.verdict += _ACTION_SPENT
        return result

    def _abort_and_run(self, meters: int) -> str:
        self.me.turns_owed += 1
        return self._move(-meters) + _ACTION_SPENT

    def _offer_parley(self, me: Fighter) -> None:
        difficulty = self.game.find(self.fight.script.get("parley"), "difficulty")
        if difficulty and not me.side and not self.ending:
            talk = self._offer("persuasion", lambda _, dice: self._talk(dice, difficulty["dv"]), outcomes=PASS_OR_FAIL)
            talk.title = "Talk them down"
            talk.summary = "Roll Persuasion to end the fight."
            talk.common = True

    def _talk(self, dice: RuleDice, dv: int) -> Result:
        result = Attempt(self.game, self.me.terms("persuasion"), dv, [self.me.name]).result(dice)
        if result.outcome == "success":
            self.fight.stage = YIELDED
            result.verdict += ". The opponents give up"
        return result

    def _offer_upkeep(self, me: Fighter) -> None:
        used = [gun for gun in me.guns if me.spent.get(gun["id"]) and me.is_ready(gun)]
        if used:
            self._offer("reload", lambda turn, weapon: me.reload(weapon), Pick("weapon", "Weapon", used))
        stowed = [weapon for weapon in me.weapons if weapon["id"] in me.dropped or not me.is_ready(weapon)]
        if stowed:
            self._offer("draw-weapon", lambda turn, weapon: me.draw(weapon), Pick("weapon", "Weapon", stowed))
        patients = [each for side in (me.side, 1 - me.side) for each in self.fight.fighters(side) if each.dying]
        if patients:
            no_kit = Input("no_kit", "No medical kit", "bool", default=not has_medical_kit(self.game, me.block))
            inputs = [Pick("patient", "Patient", patients), no_kit, HINDRANCES, MODIFIER]
            self._offer("first-aid", Turn._first_aid, *inputs, outcomes=PASS_OR_FAIL)

    def _first_aid(
        self, dice: RuleDice, patient: Fighter, no_kit: bool, task: list[TaskModifier], modifier: int
    ) -> Result:
        terms = self.me.terms("first-aid") + task_terms(task, modifier)
        result = first_aid_attempt(self.game, terms, patient.hits, no_kit, task).result(dice)
        patient.stable = result.outcome == "success"
        result.verdict += f". {patient.name} is {'stable' if patient.stable else 'still dying'}"
        self.me.turns_owed += self.me.rules["round_phases"] - 1
        return result
