"""A marine's sheet. rules.yaml declares it, `marine` holds its state, and `sheet` and `rolls` add what is theirs."""

from __future__ import annotations

from dicewright.games.force9 import rules
from dicewright.games.force9.character.rolls import SheetRolls
from dicewright.games.force9.character.sheet import Sheet
from dicewright.games.force9.entries import ADVANCES
from dicewright.rules import InputError, action
from dicewright.rules.characters import followed_by

TYPE_CHECKING = False
if TYPE_CHECKING:
    from dicewright.games.force9.actor import Actor
    from dicewright.rules import Procedure, Result, RuleDice
    from dicewright.rules.characters import Advance

# An attack ends its own round, since it knows which laser was fired.
_TAKE_A_ROUND = ("test", "treat", "sprint", "break_free")
# The damage rolls are not among these: a round's damage all lands together, so a dying marine still strikes.
_NEED_A_BODY = _TAKE_A_ROUND + ("attack", "defend", "wound", "heal", "treated", "rest")
_NEED_A_TELEPATH = _NEED_A_BODY + ("advance", "next_clone")


@action("Next clone", rolls=True)
def _next_clone(marine: Character, dice: RuleDice) -> Result:
    return marine.wake_next_clone(dice.source)


class Character(Sheet):
    def actions_of(self, actor: Actor) -> list[Procedure]:
        return SheetRolls(actor).all() + actor.effects()

    def actions(self) -> list[Procedure]:
        next_clone = _next_clone.on(self)
        next_clone.calculates = self.game.option("shock") != "test"
        return super().actions() + [next_clone]

    def action(self, id: str) -> Procedure:
        if self.burned_out and id in _NEED_A_TELEPATH:
            raise InputError(f"{self.name} has died of Telepathic Shock.")
        if not self.body and id in _NEED_A_BODY:
            raise InputError(f"{self.name} is dead. Bring in the next clone.")
        found = super().action(id)
        return followed_by(found, lambda result: self._after_roll(id, result)) if found.has_odds else found

    def _after_roll(self, id: str, result: Result) -> None:
        result.title = f"{self.name}: {result.title}"
        if id in _TAKE_A_ROUND and self.state["fired"]:
            actor = self.actor()
            actor.recharge()
            self.keep(actor)

    def advance_cost(self, advance: Advance) -> int | None:
        rating = advance.value - 1
        for_a_skill = "improve-a-skill" if rating else "learn-a-skill"
        price = ADVANCES.find(self.game, for_a_skill if advance.field.name == "skills" else "improve-a-characteristic")
        return rules.advance_cost(price, rating) if price else None

    def buy(self, advance: Advance, cost: int) -> Result:
        """More Body does not bring a dead clone back."""
        was_dead = not self.body
        result = super().buy(advance, cost)
        if was_dead:
            self.state["wounds"] += self.body
        return result
