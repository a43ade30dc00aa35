"""Whoever can be hurt. Each effect stands here once, for the sheet, the tracker and the forecast."""

from __future__ import annotations

from dicewright.games.force9 import rules, skills
from dicewright.games.force9.rolls import checks
from dicewright.games.force9.rolls.inputs import EXTRA_DICE, need_input
from dicewright.rules import InputError, Offer, Procedure, Result, RuleDice, action, asks
from dicewright.rules.characters import Actor as BaseActor
from dicewright.rules.characters import Track, declared_effects

TYPE_CHECKING = False
if TYPE_CHECKING:
    from dicewright.games.force9.attacks import Attack
    from dicewright.games.force9.game_types import Game
    from dicewright.games.force9.profile import Profile
    from dicewright.games.force9.skills import Rollable, Training


class Actor(BaseActor):
    """A marine or a foe. `exp` is what it has earned since it was made, and `fired` this round's attack."""

    TAKE_DAMAGE = "wound"
    """The id of that action."""

    def __init__(self, game: Game, name: str, profile: Profile) -> None:
        self.game = game
        self.name = name
        self.profile = profile
        self.body = profile.body
        self.shots = {attack.id: attack.capacity for attack in profile.attacks if attack.capacity}
        self.fired = ""
        self.exp = 0
        self.practiced: list[str] = []
        self.treated = False

    @property
    def down(self) -> bool:
        return not self.body

    @property
    def training(self) -> Training:
        assert self.profile.training
        return self.profile.training

    def take_damage(self, damage: int, ar: int) -> int:
        """Take damage less armor off Body, and return what got through."""
        lost = rules.body_lost(damage, ar)
        self.body = self.body - lost if self.body > lost else 0
        return lost

    def heal(self, body: int) -> None:
        self.body = min(self.body + body, self.profile.body)

    def receive_treatment(self, body: int) -> None:
        """Heal from a Medical roll, if the table allows this patient another."""
        if self.game.option("medic") == "once":
            if self.treated:
                raise InputError(f"{self.name} has had the one treatment that this table allows. Start a new scene.")
            self.treated = True
        self.heal(body)

    def require_shots(self, attack: Attack, cost: int) -> None:
        if attack.capacity and self.shots[attack.id] < cost:
            raise InputError(f"{attack.name} has {self.shots[attack.id]} left, and this attack takes {cost}.")

    def fire(self, attack: Attack, cost: int) -> None:
        self.fired = attack.id
        if cost and attack.id in self.shots:
            self.shots[attack.id] = max(0, self.shots[attack.id] - cost)

    def reload(self, attack: Attack) -> None:
        self.shots[attack.id] = attack.capacity

    def recharge(self) -> None:
        """End a round, in which every laser that was not fired regains some charge."""
        for attack in self.profile.recharging:
            if self.fired != attack.id:
                self.shots[attack.id] = min(attack.capacity, self.shots[attack.id] + attack.recharge)
        self.fired = ""

    def practice(self, skill: str, exp: int) -> bool:
        """Earn the Exp for a successful use of a skill, unless the table allows only one in a scene."""
        if self.game.option("practice") == "once":
            if skill in self.practiced:
                return False
            self.practiced.append(skill)
        self.exp += exp
        return True

    def earn_for_skill(self, skill: Rollable, result: Result) -> None:
        """Award a successful use of a skill, and say so in its result."""
        exp = self.training.exp_for(skill)
        if not exp:
            return
        result.options.append("practice")
        if self.practice(skill["id"], exp):
            result.details["exp"] = exp
            result.steps.append(f"+{exp} Exp, making {self.profile.exp + self.exp}")
        else:
            result.steps.append("No Exp: this skill has already earned in this scene")

    def health(self) -> str:
        if self.body:
            return f"Body is now {self.body} of {self.profile.body}"
        return "This clone is dead" if self.profile.training else f"{self.name} is dead"

    def offers_after_a_wound(self) -> list[Offer]:
        return [Offer("Wake the next clone", "next_clone", {})] if self.down and self.profile.training else []

    def tracks(self) -> list[Track]:
        loaded = [attack for attack in self.profile.attacks if attack.capacity]
        supplies = [Track(attack.name, self.shots[attack.id], attack.capacity, supply=True) for attack in loaded]
        return [Track("Body", self.body, self.profile.body)] + supplies

    def effects(self) -> list[Procedure]:
        wound, heal = declared_effects(self.game, self, ("wound", "heal"))
        wound.id = self.TAKE_DAMAGE
        wound.common = True
        return [wound, heal]

    # rules.yaml uses the methods from here on.

    def pool(self, skill: Rollable) -> int:
        return self.training.pool(skill)

    def suffer(self, damage: int, cover: bool, ignores_armor: bool) -> Result:
        ar = rules.protection(self.game, self.profile.ar, cover, ignores_armor)
        lost = self.take_damage(damage, ar)
        step = f"{damage} less AR {ar}: {lost} Body lost" if ar else f"{lost} Body lost"
        return Result(self.health(), total=lost, steps=[step], next=self.offers_after_a_wound())

    def restore(self, body: int) -> Result:
        self.heal(body)
        return Result(self.health(), total=self.body)

    def be_treated(self, successes: int) -> Result:
        self.receive_treatment(successes * self.game.rules["healed_per_success"])
        return Result(self.health(), total=self.body, options=["medic"])

    def rest(self, days: int) -> Result:
        self.start_scene()
        return self.restore(days * self.game.rules["healed_per_day"])

    def start_scene(self) -> str:
        self.practiced = []
        self.treated = False
        return "A new scene: skills earn Exp, and wounds can be treated, again"

    def log_kills(self, bug: int, kills: int, shared_by: int) -> Result:
        exp = kills * rules.kill_exp(bug, shared_by)
        self.exp += exp
        return Result(f"+{exp} Exp, making {self.profile.exp + self.exp}", total=exp)


@action("Use a skill", checks.test.summary, checks.PASS_OR_FAIL, id="test")
@asks(checks.SKILL_INPUT, need_input(default="moderate"), EXTRA_DICE)
def use_skill(marine: Actor, dice: RuleDice, skill: Rollable, need: int, modifier: int) -> Result:
    title = skills.title(marine.game, skill)
    result = checks.roll_test(marine.game, dice, title, max(0, dice.once(marine.pool, skill) + modifier), need)
    result.title = title
    if result.outcome == "success":
        marine.earn_for_skill(skill, result)
    return result


@action(checks.heal.title, checks.heal.summary, unit=checks.heal.unit)
def treat(medic: Actor, dice: RuleDice, patient: Actor | None = None, self: bool = False) -> Result:
    """A tracker asks for the `patient`. A sheet asks only if it is the medic, as another's player notes the result."""
    medical = medic.game.entry("medical", "skill")
    result = checks.roll_healing(medic.game, dice, dice.once(medic.pool, medical))
    patient = medic if self else patient
    if patient:
        patient.receive_treatment(result.total or 0)
        result.steps.append(patient.health() if patient is medic else f"{patient.name}: {patient.health()}")
    if result.total:
        medic.earn_for_skill(medical, result)
    return result
