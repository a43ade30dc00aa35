"""What a GM can do to a fighter at any time."""

from __future__ import annotations

from dicewright.characters.character import action_on
from dicewright.combat.combatant import choices_of
from dicewright.games.force9 import rules
from dicewright.games.force9.fight.actions.turn import logged, place_inputs
from dicewright.games.force9.fight.fighter import LONGEST_BURN
from dicewright.games.force9.fight.resolver import Referee
from dicewright.games.force9.rolls import damage, hazards
from dicewright.procedures.procedure import Input

TYPE_CHECKING = False
if TYPE_CHECKING:
    from dicewright.dice.results import Result
    from dicewright.dice.sources import Source
    from dicewright.games.force9.fight.actions.turn import Turn
    from dicewright.procedures.procedure import Procedure, Values


def _damage(turn: Turn, values: Values, source: Source) -> Result:
    fight, fighter, referee = turn.fight, turn.fighter, Referee(turn.fight, source)
    ar = rules.protection(fight.game, fighter.profile.ar, values["cover"], values["ignores_armor"])
    referee.wound(fighter, values["damage"], ar, None, "A hit")
    referee.bury()
    if fighter.down:
        fight.withdraw(fighter)
    return logged(referee)


def _restore(turn: Turn, values: Values, source: Source) -> Result:
    fighter = turn.fighter
    fighter.body = min(fighter.profile.body, fighter.body + values["body"])
    return turn.told(source, f"{fighter.name} has {fighter.body} Body")


def _next_clone(turn: Turn, values: Values, source: Source) -> Result:
    return turn.fight.wake_next_clone(turn.fighter, source)


def _adjust(turn: Turn, values: Values, source: Source) -> Result:
    fighter, game = turn.fighter, turn.fight.game
    if values["burning"] and not fighter.burning:
        fighter.burn_dice = max([0] + [each["damage"] for each in game.of_kind("weapon") if each["burns"]])
    if values["webbed"] and not fighter.web:
        fighter.web, fighter.order = hazards.WEB_STRENGTH.read(game, None), None
    fighter.web = fighter.web if values["webbed"] else 0
    fighter.held_by = int(values.get("held_by") or 0)
    fighter.burning, fighter.cover, fighter.place = values["burning"], values["cover"], values["place"]
    fighter.acted = values["acted"]
    fighter.order = None if fighter.acted else fighter.order
    fighter.going = fighter.going if fighter.acted else None
    return turn.told(source, f"{fighter.name}: " + (", ".join(fighter.conditions()) or "no conditions"))


def actions(turn: Turn) -> list[Procedure]:
    fighter = turn.fighter
    restore = action_on(turn, "heal", "Restore Body", _restore, [Input("body", "Body", default=1, low=0, high=999)])
    if fighter.down and fighter.character and not fighter.character.burned_out:
        shock = turn.fight.game.option("shock") == "test"
        return [action_on(turn, "next_clone", "Next clone", _next_clone, rolls=shock), restore]
    if fighter.down:
        return [restore]
    state = place_inputs(fighter.place, fighter.cover) + [
        Input("burning", "Rounds left to burn", default=fighter.burning, low=0, high=LONGEST_BURN),
        Input("webbed", "Webbed", "bool", default=bool(fighter.web)),
        Input("acted", "Has acted", "bool", default=fighter.acted),
    ]
    holders = [each for each in turn.fight.standing(1 - fighter.side) if any(one.sixes for one in each.profile.attacks)]
    if holders:
        choices = [("0", "Nobody")] + choices_of(holders)
        held = str(fighter.held_by) if fighter.held_by in [each.id for each in holders] else "0"
        state.append(Input("held_by", "Grabbed by", "choice", choices=choices, default=held))
    return [
        action_on(turn, "damage", "Take damage", _damage, damage.WOUND_INPUTS, common=True),
        restore,
        action_on(turn, "adjust", "Set conditions", _adjust, state),
    ]
