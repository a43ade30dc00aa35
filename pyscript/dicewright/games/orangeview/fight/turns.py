"""The combat actions that one fighter can take, as a tracker offers them."""

from __future__ import annotations

from dicewright.combat.combatant import choices_of
from dicewright.games.orangeview.character.health_actions import recover, suffer
from dicewright.games.orangeview.fight import plans, scene
from dicewright.games.orangeview.fight.fighter import MOST_AIM
from dicewright.games.orangeview.fight.fighter_attack import Assault, muscle
from dicewright.games.orangeview.mechanics.action_roll import Attempt
from dicewright.games.orangeview.mechanics.wounds import Blow, first_aid_dv
from dicewright.games.orangeview.procedures.attacks import ACTION, CHARGES, COVER, HIT_OR_MISS, RAN, SITUATION, Attack
from dicewright.games.orangeview.procedures.checks import MODIFIER, PASS_OR_FAIL, hindrances, task_terms
from dicewright.games.orangeview.procedures.damage import AT
from dicewright.procedures.procedure import Input, Procedure, Result

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Sequence

    from dicewright.data.gamedata import Entry, GameData
    from dicewright.dice.sources import Source
    from dicewright.games.orangeview.fight import Fight
    from dicewright.games.orangeview.fight.fighter import Fighter
    from dicewright.probability.distribution import Distribution
    from dicewright.procedures.procedure import Values

    Deed = Callable[[Values, Source], Result]

_DISTANCE = Input("distance", "Meters away", low=0, high=9999, optional=True, help="If not as the tracker has it.")


def _someone(name: str, label: str, fighters: list[Fighter], likeliest: Fighter | None = None) -> Input:
    return Input(name, label, "choice", choices=choices_of(fighters), default=str((likeliest or fighters[0]).id))


def _something(weapons: list[Entry], likeliest: Entry | None = None) -> Input:
    choices = [(each["id"], each["name"]) for each in weapons]
    return Input("weapon", "Weapon", "choice", choices=choices, default=(likeliest or weapons[0])["id"])


def _meters(most: int) -> Input:
    return Input("meters", "Meters toward the enemy", default=most, low=-most, high=most, help="Negative to fall back.")


class Turn:
    """Each action is named after its entry. All but a free move and waiting use up the fighter's turn."""

    def __init__(self, fight: Fight, fighter: Fighter) -> None:
        self.fight = fight
        self.game = fight.game
        self.me = fighter

    def actions(self) -> list[Procedure]:
        me, actions = self.me, []
        if me.held_by or me.entangled:
            actions.append(self._action("escape", [], self.escape))
        if me.prone:
            actions.append(self._action("get-up", [], self.get_up))
        if not me.entangled:
            actions += self._offense()
        actions += [self._action(name, [], self._stance(name)) for name in ("dodge", "block", "recover")]
        if not me.moved:
            actions.append(self._action("aim", [], self._aim))
        if not (me.held_by or me.entangled or me.prone):
            actions += self._movement()
        if not me.acted and not me.waiting:
            actions.append(self._action("wait", [], self._wait, free=True))
        return actions + self._parley() + self._upkeep()

    def escape(self, values: Values, source: Source) -> Result:
        me = self.me
        captor = self.fight.combatant(me.held_by) if me.held_by else None
        result = Result("Nobody is holding on", outcome="success")
        if captor and not captor.down:
            struggle = Attempt(
                self.game, muscle(me, "hand-to-hand"), muscle(captor, "athletics"), [me.name, captor.name]
            )
            result = struggle.roll(source)
        if result.outcome == "success":
            me.held_by, me.entangled = None, False
            self.fight.settle()
            result.verdict += ". Free"
        return result

    def get_up(self, values: Values, source: Source) -> Result:
        self.me.prone = False
        return Result("Stands up")

    def reload(self, values: Values, source: Source) -> Result:
        self.me.spent.pop(values["weapon"], None)
        self.me.drawn = values["weapon"]
        return Result(f"Reloads the {self.game.entry(values['weapon'])['name']}")

    def _action(
        self,
        name: str,
        inputs: Sequence[Input],
        deed: Deed,
        attempt: Callable[[Values], Attempt] | None = None,
        *,
        free: bool = False,
    ) -> Procedure:
        entry = self.game.entry(name)

        def roll(game: GameData, values: Values, source: Source) -> Result:
            stun, ending = self.me.stun, self.fight.outcome()
            if not free:
                self.me.stance = ""
            result = deed(values, source)
            result.title = result.title or entry["name"]
            self.fight.tell(self.me, result)
            if not free:
                self.me.finish_turn(stun, keeps_aim=name == "aim")
                # The deciding blow stops the clock, or a foe at exactly 0 STUN would wake as the phase ended.
                if self.fight.outcome() == ending:
                    self.fight.move_on()
            return result

        title, summary = entry["name"], entry["summary"]
        if attempt is None:
            return Procedure(name, title, summary, inputs, roll=roll, calculates=name not in ("choke-hold", "escape"))
        outcomes = HIT_OR_MISS if name == "attack" else PASS_OR_FAIL

        def odds(game: GameData, values: Values) -> Distribution:
            return attempt(values).odds(outcomes[0][0], outcomes[1][0])

        return Procedure(name, title, summary, inputs, roll=roll, odds=odds, outcomes=outcomes)

    def _offense(self) -> list[Procedure]:
        me = self.me
        enemies = [each for each in self.fight.fighters(1 - me.side) if not each.dead]
        targets = [each for each in enemies if not each.down] + [each for each in enemies if each.down]
        targets += [each for each in self.fight.fighters(me.side) if each is not me and not each.dead]
        actions = [self._action("choke-hold", [], self._choke)] if me.holding else []
        if targets:
            inputs = self._aimed_at(targets, enemies) + [_DISTANCE, COVER, AT, ACTION, SITUATION, RAN, MODIFIER]
            actions.append(
                self._action("attack", inputs, self._attack, lambda values: self._assault(values)[0].attempt)
            )
        return actions

    def _aimed_at(self, targets: list[Fighter], enemies: list[Fighter]) -> list[Input]:
        """The target and the weapon. An NPC's start on what the tactics would pick, and an agent's on the first."""
        me = self.me
        chosen = None if me.character else plans.choose(me, enemies, False)
        assault = chosen[1].assault if chosen else None
        target = _someone("target", "Target", targets, chosen[0] if chosen else None)
        return [target, _something(me.in_hand(), assault.weapon if assault else None)]

    def _parley(self) -> list[Procedure]:
        attempt = scene.parley(self.fight, self.me)
        if attempt is None:
            return []

        def talk(values: Values, source: Source) -> Result:
            result = attempt.roll(source)
            if result.outcome == "success":
                self.fight.stage = scene.YIELDED
                result.verdict += ". The opponents give up"
            return result

        action = self._action("persuasion", [], talk, lambda values: attempt)
        action.title, action.summary, action.common = "Talk them down", "Roll Persuasion to end the fight.", True
        return [action]

    def _assault(self, values: Values) -> tuple[Assault, Fighter, int]:
        """The attack, its target, and the meters that the attacker first moves to get within reach."""
        me, target, weapon = self.me, self.fight.combatant(int(values["target"])), self.game.entry(values["weapon"])
        meters = abs(target.place - me.place) if values["distance"] is None else values["distance"]
        attack = Attack(self.game, weapon, values)
        charging = attack.style in CHARGES
        closing = max(0, meters - int(attack.reach() or 0))
        if attack.ranged or me.prone or closing > me.meters_left(me.block["RUN"] if charging else me.score("MOVE")):
            closing = 0
        mover = me.copy()
        if closing:
            mover.move(closing)
        chosen = dict(values, ran=max(values["ran"], closing))
        return Assault(mover, target, weapon, meters - closing, chosen), target, closing

    def _attack(self, values: Values, source: Source) -> Result:
        assault, target, closing = self._assault(values)
        if closing:
            self.me.move(closing if target.place > self.me.place else -closing)
            self.fight.let_go(self.me)
        result = assault.roll(self.me, target, source)
        result.verdict += scene.pay_for_hit(self.fight, self.me) if result.outcome == "hit" else ""
        result.steps += [f"{self.me.name} moves {closing} m to get within reach."] if closing else []
        self.fight.settle()
        return result

    def _choke(self, values: Values, source: Source) -> Result:
        victim = self.fight.combatant(self.me.holding or 0)
        blow = Blow(self.game, self.game.entry("choke-hold")["dice"], True)
        result = suffer(victim, blow, blow.roll(source))
        result.title = f"Choke Hold on {victim.name}"
        self.fight.settle()
        return result

    def _stance(self, name: str) -> Deed:
        def take(values: Values, source: Source) -> Result:
            self.me.stance = name
            return recover(self.me) if name == "recover" else Result("In effect until the next turn")

        return take

    def _aim(self, values: Values, source: Source) -> Result:
        self.me.aim = min(MOST_AIM, self.me.aim + 1)
        return Result("Holds still and aims")

    def _wait(self, values: Values, source: Source) -> Result:
        self.me.waiting = True
        return Result("May act at any later moment of this phase")

    def _movement(self) -> list[Procedure]:
        me = self.me
        dive = [Input("meters", "Meters to the cover", default=1, low=0, high=99), COVER]
        return [
            self._action("free-move", [_meters(me.meters_left(me.score("MOVE")))], self._move(""), free=True),
            self._action("run", [_meters(me.meters_left(me.block["RUN"]))], self._move("")),
            self._action("sprint", [_meters(me.meters_left(me.block["SPRINT"]))], self._move("sprint")),
            self._action("dive-for-cover", dive, self._dive, self._diving),
            self._action("abort", dive, self._abort, self._diving, free=True),
            self._running_for_it(),
        ]

    def _move(self, stance: str) -> Deed:
        def move(values: Values, source: Source) -> Result:
            me, meters = self.me, values["meters"]
            gaps = [each.place - me.place for each in self.fight.fighters(1 - me.side) if not each.down]
            gap = min(gaps, key=abs) if gaps else 0
            meters = min(meters, abs(gap)) if gaps else meters
            me.move(meters if gap > 0 or (gap == 0 and me.side == 0) else -meters)
            me.stance = stance or me.stance
            self.fight.let_go(me)
            return Result(f"Moves {abs(meters)} m" + (f", and is {abs(gap) - meters} m from the enemy" if gaps else ""))

        return move

    def _diving(self, values: Values) -> Attempt:
        return Attempt(self.game, self.me.terms("evasion"), self.game.rules["dive_dv"] + values["meters"], ["Dive"])

    def _dive(self, values: Values, source: Source) -> Result:
        result = self._diving(values).roll(source)
        if result.outcome == "success":
            cover = values["cover"] or self.game.entry("half-cover")
            self.me.cover, self.me.aim = cover["id"], 0
            self.fight.let_go(self.me)
            result.verdict += ". " + cover["name"]
        return result

    def _abort(self, values: Values, source: Source) -> Result:
        result = self._dive(values, source)
        self.me.turns_owed += 1
        result.verdict += ". The next action is spent"
        return result

    def _running_for_it(self) -> Procedure:
        def run(values: Values, source: Source) -> Result:
            result = self._move("")({"meters": -values["meters"]}, source)
            self.me.turns_owed += 1
            result.verdict += ". The next action is spent"
            return result

        most = self.me.block["RUN"]
        action = self._action("abort", [Input("meters", "Meters away", default=most, low=0, high=most)], run, free=True)
        action.id, action.title = "abort-run", "Abort and run"
        return action

    def _upkeep(self) -> list[Procedure]:
        me, actions = self.me, []
        used = [gun for gun in me.guns if me.spent.get(gun["id"]) and me.is_ready(gun)]
        stowed = [weapon for weapon in me.arms if weapon["id"] in me.dropped or not me.is_ready(weapon)]
        patients = [each for side in (me.side, 1 - me.side) for each in self.fight.fighters(side) if each.dying]
        if used:
            actions.append(self._action("reload", [_something(used)], self.reload))
        if stowed:
            actions.append(self._action("draw-weapon", [_something(stowed)], self.draw))
        if patients:
            inputs = [_someone("patient", "Patient", patients), hindrances(self._lacking_for_first_aid()), MODIFIER]
            actions.append(self._action("first-aid", inputs, self._aid, self._aiding))
        return actions

    def _lacking_for_first_aid(self) -> list[str]:
        has_kit = any(self.game.entry(item)["skill"] == "first-aid" for item in self.me.block["gear"] or ())
        return [] if has_kit or not self.game.find("wrong-tools", "task-modifier") else ["wrong-tools"]

    def draw(self, values: Values, source: Source) -> Result:
        self.me.dropped = [name for name in self.me.dropped if name != values["weapon"]]
        self.me.drawn = values["weapon"]
        return Result(f"Readies the {self.game.entry(values['weapon'])['name']}")

    def _aiding(self, values: Values) -> Attempt:
        dv = first_aid_dv(self.game.rules, self.fight.combatant(int(values["patient"])).hits)
        return Attempt(self.game, self.me.terms("first-aid") + task_terms(values), dv, ["First Aid"])

    def _aid(self, values: Values, source: Source) -> Result:
        patient = self.fight.combatant(int(values["patient"]))
        result = self._aiding(values).roll(source)
        patient.stable = result.outcome == "success"
        result.verdict += f". {patient.name} is {'stable' if patient.stable else 'still dying'}"
        self.me.turns_owed += self.game.rules["round_phases"] - 1
        return result
