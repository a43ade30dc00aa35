"""What one fighter can do with a round, and what a GM can do to them at any time."""

from __future__ import annotations

from dicewright.games.force9.actor import treat, use_skill
from dicewright.games.force9.attacks import FARTHEST, Attack
from dicewright.games.force9.fight.actions.attack import attack_action, usable_attacks
from dicewright.games.force9.fight.fighter import LONGEST_BURN, NOBODY, Fighter
from dicewright.games.force9.rolls import checks
from dicewright.rules import Input, Procedure, Result, RuleDice, action
from dicewright.rules.characters import Pick
from dicewright.rules.combat import adjustment

TYPE_CHECKING = False
if TYPE_CHECKING:
    from dicewright.games.force9.fight.battlefield import Battlefield

_BREAK_FREE = action(checks.escape.title, checks.escape.summary, checks.escape.outcomes, id="break_free")


class Turn:
    """Makes one fighter's actions. Between fights, when one side is gone, nobody counts rounds or meters."""

    def __init__(self, fight: Battlefield, fighter: Fighter) -> None:
        self.fight = fight
        self.fighter = fighter
        self.between_fights = fight.outcome() is not None

    def actions(self) -> list[Procedure]:
        fighter = self.fighter
        take_damage, restore = self.fight.effects(fighter)
        if fighter.down:
            next_clone = self._next_clone.on(self)
            next_clone.calculates = self.fight.game.option("shock") != "test"
            return [next_clone, restore] if fighter.character and not fighter.character.burned_out else [restore]
        # A move is only declared until the round ends, so it can be changed as an attack can.
        is_free = not fighter.surprised and (fighter.going is not None or not fighter.acted)
        choices = self._choices() if is_free or self.between_fights else []
        return choices + [take_damage, restore, self._set_conditions()]

    def _choices(self) -> list[Procedure]:
        """What the round can be spent on, the likeliest first."""
        fight = self.fight
        fighter = self.fighter
        training = fighter.profile.training
        defend = [] if self.between_fights else [self._defend.on(self)]
        if fighter.web:
            return [_BREAK_FREE(Fighter.struggle).on(fighter, then=self._spend_on_roll)] + defend
        friends = fight.standing(fighter.side)
        webbed = [each for each in friends if each.web and fight.can_spray(fighter, each)]
        found = [self._spray.on(self, Pick("victim", "Who", webbed))] if webbed else []
        guns = [each for each in fighter.profile.attacks if each.weapon and (self.between_fights or not each.recharge)]
        spent = [each for each in guns if each.capacity and fighter.shots[each.id] < each.capacity]
        if spent:
            found.append(self._reload.on(self, Pick("weapon", "Weapon", spent)))
        near = [each for each in friends if self.between_fights or each.place == fighter.place]
        patients = [each for each in near if each.body < each.profile.body and not each.treated]
        if patients and training and fight.game.find("medical", "skill"):
            found.append(treat.on(fighter, Pick("patient", "Patient", patients), then=self._spend_on_roll))
        if fighter.profile.attacks and not self.between_fights:
            found.insert(0, attack_action(fight, fighter))
        if not fighter.held_by and not self.between_fights:
            found.insert(len(found) if spent or usable_attacks(fight, fighter) else 0, self._walk())
            if training:
                found.append(self._sprint.on(self, *_place_inputs(fighter.place, False)))
        if training:
            found.append(use_skill.on(fighter, then=self._spend_on_roll))
        return found + defend

    def _spend(self) -> None:
        """Use up the round on something other than an attack or a move."""
        self.fighter.order = self.fighter.going = None
        self.fighter.acted = not self.between_fights

    def _spend_on_roll(self, result: Result) -> None:
        self._spend()
        self.fight.note(f"{self.fighter.name}: {result.title}. {result.verdict}: " + ". ".join(result.steps))

    @action("Only defend")
    def _defend(self) -> str:
        self._spend()
        return self.fight.note(f"{self.fighter.name} only defends this round")

    @action("Spray a web")
    def _spray(self, victim: Fighter) -> str:
        self._spend()
        victim.acted = not self.between_fights
        return self.fight.spray(self.fighter, victim)

    @action("Reload")
    def _reload(self, weapon: Attack) -> str:
        self._spend()
        return self.fight.reload(self.fighter, weapon)

    @action("Next clone", rolls=True)
    def _next_clone(self, dice: RuleDice) -> Result:
        result = self.fight.wake_next_clone(self.fighter, dice.source)
        self.fight.note(f"{self.fighter.name}: {result.verdict}")
        return result

    def _walk(self) -> Procedure:
        """A marine's player says how far. Anyone else is likely to close on the nearest foe."""
        fighter = self.fighter
        foe = None if fighter.character else self.fight.nearest_foe(fighter)
        place = fighter.step_toward((foe or fighter).place, fighter.profile.speed)
        speed = fighter.profile.top_speed
        return self._move.on(self, *_place_inputs(place, fighter.cover, fighter.place - speed, fighter.place + speed))

    @action("Move")
    def _move(self, place: int, cover: bool) -> str:
        self.fighter.declare_move(place, cover)
        behind = ", behind cover," if cover else ""
        return self.fight.note(f"{self.fighter.name} will be at {place} m{behind} when the round ends")

    @action("Sprint", checks.sprint.summary, unit=checks.sprint.unit)
    def _sprint(self, dice: RuleDice, place: int, cover: bool) -> Result:
        result = checks.roll_sprint(self.fight.game, dice, self.fighter.profile.brawn)
        reached = self.fighter.step_toward(place, int(result.details["meters"]))
        result.steps.append(result.verdict)
        result.verdict = str(self._move.function(self, reached, cover and reached == place))
        return result

    def _set_conditions(self) -> Procedure:
        fighter = self.fighter
        was_burning = fighter.burning

        def then(webbed: bool, held_by: Fighter | None = None) -> str:
            if fighter.burning and not was_burning:
                fighter.burn_dice = max(
                    [0] + [each["damage"] for each in fighter.game.of_kind("weapon") if each["burns"]]
                )
            if fighter.acted or (webbed and not fighter.web):
                fighter.order = None
            if not fighter.acted:
                fighter.going = None
            fighter.web = (fighter.web or checks.WEB_STRENGTH.read(fighter.game, None)) if webbed else 0
            fighter.held_by = held_by.id if held_by else NOBODY
            return self.fight.note(f"{fighter.name}: " + (", ".join(fighter.conditions()) or "no conditions"))

        inputs = _place_inputs(fighter.place, fighter.cover) + [
            Input("burning", "Rounds left to burn", default=fighter.burning, low=0, high=LONGEST_BURN),
            Input("webbed", "Webbed", "bool", default=bool(fighter.web)),
            Input("acted", "Has acted", "bool", default=fighter.acted),
        ]
        holders = [foe for foe in self.fight.standing(1 - fighter.side) if foe.profile.can_grab]
        if holders:
            holder = {each.id: each for each in holders}.get(fighter.held_by)
            inputs.append(Pick("held_by", "Grabbed by", holders, holder, nobody=True))
        return adjustment(fighter, "adjust", "Set conditions", inputs, then)


def _place_inputs(place: int, cover: bool, low: int = 0, high: int = FARTHEST) -> list[Input]:
    meters = Input("place", "Meters from the marines' start", default=place, low=max(0, low), high=min(FARTHEST, high))
    return [meters, Input("cover", "Behind cover", "bool", default=cover)]
