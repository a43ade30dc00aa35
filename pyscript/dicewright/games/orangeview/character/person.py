"""The actor of a sheet, a tracker and a forecast: someone with a stat block, wounds and ammunition."""

from __future__ import annotations

from dicewright.games.orangeview.mechanics.damage import MOST_DICE, Damage, DamageDice
from dicewright.games.orangeview.mechanics.health import Health
from dicewright.games.orangeview.mechanics.stat_blocks import WEAPONS, score, skill_terms, worn_kd
from dicewright.games.orangeview.mechanics.terms import total_of
from dicewright.games.orangeview.rolls.damage import HAZARD_INPUTS, TYPE, roll_hazard
from dicewright.games.orangeview.rolls.inputs import AT
from dicewright.rules import Input, InputError, LimitError, Result, about_inputs, action, asks, plural, signed
from dicewright.rules.characters import Actor, Track, declared_effects, saves

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from dicewright.games.orangeview.game_types import (
        Characteristic,
        Game,
        Hazard,
        Location,
        Numbers,
        Skill,
        StateXpLog,
    )
    from dicewright.games.orangeview.mechanics.stat_blocks import AnyWeapon, StatBlock, Tested
    from dicewright.games.orangeview.mechanics.terms import Terms
    from dicewright.rules import Procedure, RuleDice


LONGEST_LOG = 100
LONGEST_REASON = 200


class Person(Health, Actor):
    """`spent` holds the shots fired from each gun. `own_skills` are those that a player has invented.

    `awards` are the XP earned since this was made from a sheet. Copies share the list, so it is only replaced.
    """

    def __init__(self, game: Game, block: StatBlock, own_skills: Sequence[Skill] = ()) -> None:
        Health.__init__(self, game, block)
        self.name = block["name"]
        self.own_skills = own_skills
        self.kd = worn_kd(game, block)
        self.weapons: list[AnyWeapon] = [game.entry(name, WEAPONS) for name in block["weapons"] or ()]
        self.weapons += game.of_kind("strike")
        self.guns = [weapon for weapon in self.weapons if weapon.get("shots")]
        self.capacities = {gun["id"]: gun.get("shots") or 0 for gun in self.guns}
        self.spent: dict[str, int] = {}
        self.awards: list[StateXpLog] = []
        self.known_terms: dict[tuple[str, int], Terms] = {}

    def terms_for(self, tested: Tested) -> Terms:
        return skill_terms(self.game, self.block, tested, self.penalty())

    def terms(self, skill: str) -> Terms:
        """What one of the game's skills adds to a roll now. The list is shared, and must not be changed."""
        key = skill, self.penalty()
        if key not in self.known_terms:
            self.known_terms[key] = self.terms_for(self.game.entry(skill, "skill"))
        return self.known_terms[key]

    def bonus(self, skill: str) -> int:
        return total_of(self.terms(skill))

    def weapon_bonus(self, weapon: AnyWeapon) -> int:
        return self.bonus(weapon["skill"]) + (weapon["accuracy"] or 0)

    def score(self, code: str) -> int:
        return score(self.block, code, self.penalty())

    def against_defenses(self, lethal: bool, location: Location | None = None) -> Damage:
        return Damage(self.game, lethal, self.kd, self.block["SD"], location)

    def check_awake(self) -> None:
        if self.down:
            raise InputError(f"{self.name} is {'dead' if self.dead else 'unconscious'}, and cannot roll.")

    def shots_left(self, weapon: AnyWeapon) -> int | None:
        """None for a weapon that needs no ammunition."""
        name = weapon["id"]
        return max(0, self.capacities[name] - self.spent.get(name, 0)) if name in self.capacities else None

    def spend_shot(self, weapon: AnyWeapon) -> None:
        name = weapon["id"]
        if name in self.capacities:
            spent = self.spent.get(name, 0)
            if spent >= self.capacities[name]:
                raise InputError(f"The {weapon['name']} is empty. Reload it.")
            self.spent[name] = spent + 1

    def reload(self, gun: AnyWeapon) -> Result:
        self.spent.pop(gun["id"], None)
        return Result(f"Reloads the {gun['name']}")

    def earn(self, xp: int, reason: str) -> Result:
        if len(self.awards) >= LONGEST_LOG:
            raise LimitError(f"Nobody earns XP more than {LONGEST_LOG} times in one fight.")
        if len(reason) > LONGEST_REASON or not saves.is_printable(reason):
            raise InputError(f"A reason for XP is plain text of up to {LONGEST_REASON} characters.")
        self.awards = self.awards + [{"text": reason, "xp": xp}]
        return Result(f"{xp} XP earned", total=xp)

    def tracks(self) -> list[Track]:
        tracks = [Track("HITS", self.hits, self.block["HITS"]), Track("STUN", self.stun, self.block["STUN"])]
        for gun in self.guns:
            tracks.append(Track(gun["name"], self.shots_left(gun) or 0, self.capacities[gun["id"]], supply=True))
        return tracks

    def conditions(self) -> list[str]:
        return self.wound_labels()

    def effects(self) -> list[Procedure]:
        healing = declared_effects(self.game, self, ("heal", "rest", "restore", "stabilize"))
        return [_damage.on(self), _hazard.on(self)] + healing

    # rules.yaml uses the methods from here on.

    def shown_score(self, characteristic: Characteristic) -> str:
        full = score(self.block, characteristic["code"])
        return f"{self.score(characteristic['code'])} of {full}" if self.penalty() else str(full)

    def shown_bonus(self, skill: Skill) -> str:
        return signed(total_of(self.terms_for(skill)))

    @property
    def reflexes(self) -> int:
        self.check_awake()
        return self.score("REF")

    def heal(self, hits: int, stun: int) -> str:
        if self.dead:
            raise InputError("The dead do not heal.")
        self.regain(hits, stun)
        return self.report()

    def recover(self) -> Result:
        before = self.stun
        self.regain(stun=self.block["REC"])
        return Result(f"{self.stun - before} STUN regained. {self.report()}", total=self.stun - before)

    def take_rest(self, days: int) -> str:
        if self.dead:
            raise InputError("The dead do not heal.")
        if self.dying:
            raise InputError("Rest is no help to the dying. Give First Aid.")
        if self.down and not days:
            raise InputError("A minute's rest is for those who are awake. Let time pass.")
        self.rest(days)
        return f"After {plural(days, 'day') if days else 'a minute'}: {self.report()}"

    def let_time_pass(self, phases: int) -> str:
        for _ in range(phases):
            self.pass_phase()
        self.stunned = False
        return self.report()

    def stabilize(self) -> str:
        self.stable = True
        return self.report()

    def revive(self) -> str:
        self.restore()
        return self.report()


@action("Take damage", "Armor, or SD against STUN, is subtracted.", rolls=True, common=True)
@asks(Input("points", "Damage rolled", low=0, high=999, optional=True, help="Before armor."))
@asks(Input("dc", "Or dice to roll (DC)", low=0, high=MOST_DICE, kinds=("weapon",), field="damage", optional=True))
@asks(TYPE, AT, Input("direct", "Ignore armor and SD", "bool", advanced=True))
def _damage(
    person: Person, dice: RuleDice, points: int | None, dc: int | None, type: str, at: Location | None, direct: bool
) -> Result:
    if (points is None) == (dc is None):
        raise about_inputs("Give either `points` or `dc`.")
    lethal = type == "hits"
    blow = Damage(person.game, lethal, location=at) if direct else person.against_defenses(lethal, at)
    return person.suffer(blow.roll(dice, DamageDice(dc or 0)) if points is None else blow.result(points))


@action("Suffer a hazard", "A fall, fire, poison or worse.", rolls=True)
@asks(*HAZARD_INPUTS)
def _hazard(person: Person, dice: RuleDice, hazard: Hazard, dc: int | None, meters: int | None) -> Result:
    return person.suffer(roll_hazard(person.game, dice, hazard, dc, meters, person.kd))


def award_inputs(rules: Numbers) -> list[Input]:
    usual = f"A session earns {rules['xp_least']} to {rules['xp_most']}."
    return [
        Input("xp", "XP", default=rules["xp_least"], low=1, high=999, help=usual),
        Input("reason", "For", "text", default="A session"),
    ]
