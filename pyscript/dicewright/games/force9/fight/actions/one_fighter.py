"""What one fighter can do with a round, and what a GM can do to them at any time."""

from __future__ import annotations

from dicewright.games.force9.actor.rolls import ActorRoll, skill_test, treatment
from dicewright.games.force9.entries import SKILLS, WEAPONS
from dicewright.games.force9.fight.actions.attack import attack_action, usable_attacks
from dicewright.games.force9.fight.actions.inputs import fighter_input, place_inputs
from dicewright.games.force9.fight.fighter import LONGEST_BURN, NOBODY
from dicewright.games.force9.rolls import checks, hazards
from dicewright.rules import Input, Result
from dicewright.rules.characters import action_on, followed_by
from dicewright.rules.combat import choices_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Mapping
    from typing import NotRequired

    from dicewright.games.force9.fight.actions.inputs import PlaceValues
    from dicewright.games.force9.fight.battlefield import Battlefield
    from dicewright.games.force9.fight.fighter import Fighter
    from dicewright.rules import Procedure, Source

    class ConditionValues(PlaceValues):
        burning: int
        webbed: bool
        acted: bool
        held_by: NotRequired[str]


def fighter_actions(fight: Battlefield, fighter: Fighter) -> list[Procedure]:
    turn = _Turn(fight, fighter)
    take_damage, restore = fight.effects(fighter)
    if fighter.down:
        return turn.next_clone() + [restore]
    # A move is only declared until the round ends, so it can be changed as an attack can.
    is_free = not fighter.surprised and (fighter.going is not None or not fighter.acted)
    choices = turn.choices() if is_free or turn.between_fights else []
    return choices + [take_damage, restore, turn.set_conditions()]


class _Turn:
    """Makes one fighter's actions. Between fights, when one side is gone, nobody counts rounds or meters."""

    def __init__(self, fight: Battlefield, fighter: Fighter) -> None:
        self.fight = fight
        self.fighter = fighter
        self.between_fights = fight.outcome() is not None

    def choices(self) -> list[Procedure]:
        """What the round can be spent on, the likeliest first."""
        fighter = self.fighter
        training = fighter.profile.training
        defend = [] if self.between_fights else [action_on(self, "defend", "Only defend", _defend)]
        if fighter.web:
            return [self._break_free()] + defend
        reload = self._reload()
        found = self._spray() + reload + self._treat()
        if fighter.profile.attacks and not self.between_fights:
            found.insert(0, attack_action(self.fight, fighter))
        if not fighter.held_by and not self.between_fights:
            found.insert(len(found) if reload or usable_attacks(self.fight, fighter) else 0, self._move())
            if training:
                found.append(self._sprint())
        if training:
            found.append(followed_by(skill_test(fighter, training), self._spend_on_roll))
        return found + defend

    def next_clone(self) -> list[Procedure]:
        if not self.fighter.character or self.fighter.character.burned_out:
            return []
        rolls = self.fight.game.option("shock") == "test"
        return [action_on(self, "next_clone", "Next clone", _next_clone, rolls=rolls)]

    def set_conditions(self) -> Procedure:
        fighter = self.fighter
        inputs = place_inputs(fighter.place, fighter.cover) + [
            Input("burning", "Rounds left to burn", default=fighter.burning, low=0, high=LONGEST_BURN),
            Input("webbed", "Webbed", "bool", default=bool(fighter.web)),
            Input("acted", "Has acted", "bool", default=fighter.acted),
        ]
        foes = self.fight.standing(1 - fighter.side)
        holders = [foe for foe in foes if any(attack.sixes_to_grab for attack in foe.profile.attacks)]
        if holders:
            choices = [(str(NOBODY), "Nobody")] + choices_of(holders)
            holder = fighter.held_by if fighter.held_by in [each.id for each in holders] else NOBODY
            inputs.append(Input("held_by", "Grabbed by", "choice", choices=choices, default=str(holder)))
        return action_on(self, "adjust", "Set conditions", _set_conditions, inputs)

    def spend(self) -> None:
        """Use up the round on something other than an attack or a move."""
        self.fighter.order = self.fighter.going = None
        self.fighter.acted = not self.between_fights

    def _spend_on_roll(self, result: Result) -> None:
        self.spend()
        self.fight.note(f"{self.fighter.name}: {result.title}. {result.verdict}: " + ". ".join(result.steps))

    def _break_free(self) -> Procedure:
        fighter = self.fighter
        filled = {"dice": fighter.profile.brawn, "strength": fighter.web}

        def then(values: object, result: Result) -> None:
            if result.outcome == "free":
                fighter.web = 0
            self._spend_on_roll(result)

        return ActorRoll("break_free", hazards.escape.title, hazards.escape, [], lambda _: filled, then)

    def _spray(self) -> list[Procedure]:
        friends = self.fight.standing(self.fighter.side)
        webbed = [each for each in friends if each.web and self.fight.can_spray(self.fighter, each)]
        if not webbed:
            return []
        victim = fighter_input("victim", "Who", webbed, default=str(webbed[0].id))
        return [action_on(self, "spray", "Spray a web", _spray, [victim])]

    def _reload(self) -> list[Procedure]:
        fighter = self.fighter
        guns = [each for each in fighter.profile.attacks if each.weapon and (self.between_fights or not each.recharge)]
        spent = [(each.id, each.name) for each in guns if each.capacity and fighter.shots[each.id] < each.capacity]
        if not spent:
            return []
        weapon = Input("weapon", "Weapon", "choice", choices=spent, default=spent[0][0])
        return [action_on(self, "reload", "Reload", _reload, [weapon])]

    def _treat(self) -> list[Procedure]:
        fight = self.fight
        medic = self.fighter
        near = [each for each in fight.standing(medic.side) if self.between_fights or each.place == medic.place]
        patients = [each for each in near if each.body < each.profile.body and not each.treated]
        if not (patients and medic.profile.training and SKILLS.find(fight.game, "medical")):
            return []
        ask = fighter_input("patient", "Patient", patients, default=str(patients[0].id))
        treat = treatment(medic, medic.profile.training, ask, lambda id: fight.combatant(int(id)))
        return [followed_by(treat, self._spend_on_roll)]

    def _move(self) -> Procedure:
        """A marine's player says how far. Anyone else is likely to close on the nearest foe."""
        fighter = self.fighter
        place = fighter.place
        if not fighter.character:
            nearest = min(self.fight.standing(1 - fighter.side), key=fighter.distance_to)
            place = fighter.step_toward(nearest.place, fighter.profile.speed)
        speed = fighter.profile.top_speed
        inputs = place_inputs(place, fighter.cover, fighter.place - speed, fighter.place + speed)
        return action_on(self, "move", "Move", _move, inputs)

    def _sprint(self) -> Procedure:
        fighter = self.fighter

        def then(values: PlaceValues, result: Result) -> None:
            place = fighter.step_toward(values["place"], int(result.details["meters"]))
            result.steps.append(result.verdict)
            result.verdict = self.declare_move(place, values["cover"] and place == values["place"]).verdict

        inputs = place_inputs(fighter.place, False)
        return ActorRoll("sprint", "Sprint", checks.sprint, inputs, lambda _: {"dice": fighter.profile.brawn}, then)

    def declare_move(self, place: int, cover: bool) -> Result:
        self.fighter.declare_move(place, cover)
        behind = ", behind cover," if cover else ""
        return self.fight.logged(f"{self.fighter.name} will be at {place} m{behind} when the round ends")


def _defend(turn: _Turn, values: Mapping[str, object], source: Source) -> Result:
    turn.spend()
    return turn.fight.logged(f"{turn.fighter.name} only defends this round")


def _move(turn: _Turn, values: PlaceValues, source: Source) -> Result:
    return turn.declare_move(values["place"], values["cover"])


def _reload(turn: _Turn, values: Mapping[str, str], source: Source) -> Result:
    attack = turn.fighter.profile.attack(values["weapon"])
    assert attack
    turn.spend()
    turn.fighter.reload(attack)
    return turn.fight.logged(f"{turn.fighter.name} reloads the {attack.name}")


def _spray(turn: _Turn, values: Mapping[str, str], source: Source) -> Result:
    victim = turn.fight.combatant(int(values["victim"]))
    turn.spend()
    victim.web = 0
    victim.acted = not turn.between_fights
    return turn.fight.logged(f"{turn.fighter.name} sprays {victim.name} free")


def _next_clone(turn: _Turn, values: Mapping[str, object], source: Source) -> Result:
    result = turn.fight.wake_next_clone(turn.fighter, source)
    turn.fight.note(f"{turn.fighter.name}: {result.verdict}")
    return result


def _set_conditions(turn: _Turn, values: ConditionValues, source: Source) -> Result:
    fighter = turn.fighter
    if values["burning"] and not fighter.burning:
        fighter.burn_dice = max([0] + [each["damage"] for each in WEAPONS.all(fighter.game) if each["burns"]])
    if not values["webbed"]:
        fighter.web = 0
    elif not fighter.web:
        fighter.web = hazards.WEB_STRENGTH.read(fighter.game, None)
        fighter.order = None
    fighter.held_by = int(values.get("held_by") or NOBODY)
    fighter.burning = values["burning"]
    fighter.cover = values["cover"]
    fighter.place = values["place"]
    fighter.acted = values["acted"]
    if fighter.acted:
        fighter.order = None
    else:
        fighter.going = None
    return turn.fight.logged(f"{fighter.name}: " + (", ".join(fighter.conditions()) or "no conditions"))
