"""The action roll, with its criticals, and what it takes to beat a number."""

from __future__ import annotations

from dicewright.games.orangeview.mechanics.terms import arithmetic, capitalized, total_of
from dicewright.rules import Result, Rolled, RuleDice, Source, with_minus

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from dicewright.games.orangeview.game_types import Game, Numbers
    from dicewright.games.orangeview.mechanics.terms import Terms

    Outcomes = Sequence[tuple[str, str]]
    """The good outcome and then the bad one, each with its label."""

PASS_OR_FAIL = [("success", "Success"), ("failure", "Failure")]
HIT_OR_MISS = [("hit", "Hit"), ("miss", "Miss")]
WIN_OR_LOSE = [("win", "Win"), ("lose", "Lose")]


def action_dice(dice: RuleDice, rules: Numbers, label: str) -> Rolled:
    """An action roll's dice, with those of a critical."""
    pool = dice.pool(label, rules["dice"])
    if pool.equals(rules["critical_high"]):
        return rules["critical_high"] + dice.pool("Critical success, added", rules["critical_dice"])
    if pool.equals(rules["critical_low"]):
        return rules["critical_low"] - dice.pool("Critical failure, subtracted", rules["critical_dice"])
    return pool


def unseen_action_dice(source: Source, rules: Numbers) -> int:
    """`action_dice` for a forecast, which has no time to keep the faces."""
    total = sum(source.roll(rules["dice"], 6))
    if rules["critical_low"] < total < rules["critical_high"]:
        return total
    more = sum(source.roll(rules["critical_dice"], 6))
    return total + more if total == rules["critical_high"] else total - more


def least_margin(game: Game) -> int:
    """How far above the DV, or the defender, a total must be."""
    return 0 if game.options["ties"] == "meet" else 1


def open_roll(game: Game, label: str, terms: Terms, dice: RuleDice) -> Result:
    """A roll against nothing, whose total the GM judges."""
    rolled = dice.part_total(action_dice, game.rules, label).total()
    total = dice.conclude(rolled + total_of(terms))
    return Result(f"Total {with_minus(total)}", total=total, steps=[arithmetic(label, rolled, terms)])


class Attempt:
    """A bonus against a DV, or against the bonus of someone who also rolls. `labels` name those who roll."""

    def __init__(self, game: Game, terms: Terms, against: int | Terms, labels: Sequence[str]) -> None:
        self.rules = game.rules
        self.terms = terms
        self.against = against
        self.opposed = not isinstance(against, int)
        self.labels = labels
        self.least_margin = least_margin(game)
        self.edge = total_of(terms) - (against if isinstance(against, int) else total_of(against))

    def result(self, dice: RuleDice, outcomes: Outcomes = PASS_OR_FAIL) -> Result:
        """Roll it, which concludes the rule."""
        rolled = RolledAttempt(self, dice)
        return rolled.result(dice.conclude(outcomes[0 if rolled.succeeds() else 1][0]))

    def unseen_margin(self, source: Source) -> int:
        """Roll it for a forecast, and return how far the total is above the number to beat."""
        margin = self.edge + unseen_action_dice(source, self.rules)
        return margin - unseen_action_dice(source, self.rules) if self.opposed else margin


class RolledAttempt:
    """An attempt whose dice have fallen. For the odds, `reaches` is far quicker to ask than `margin`."""

    def __init__(self, attempt: Attempt, dice: RuleDice) -> None:
        self._attempt = attempt
        # Under one label, the odds of the two sides' dice are worked out only once.
        labels = ("", "") if dice.for_odds else attempt.labels
        self._ours = self._lead = dice.part_total(action_dice, attempt.rules, labels[0])
        if attempt.opposed:
            self._lead -= dice.part_total(action_dice, attempt.rules, labels[1])

    def margin(self) -> int:
        """How far the total is above the number to beat."""
        return self._attempt.edge + self._lead.total()

    def reaches(self, margin: int) -> bool:
        return self._lead.at_least(margin - self._attempt.edge)

    def succeeds(self) -> bool:
        return self.reaches(self._attempt.least_margin)

    def sums(self) -> Result:
        """A result with the arithmetic, and no verdict yet."""
        attempt = self._attempt
        total = self._ours.total() + total_of(attempt.terms)
        result = Result("", total=total, steps=[arithmetic(attempt.labels[0], self._ours.total(), attempt.terms)])
        if isinstance(attempt.against, int):
            needed = with_minus(attempt.least_margin - attempt.edge)
            result.steps.insert(0, f"Against DV {attempt.against}, you need {needed} or more on the dice.")
        else:
            result.steps.append(arithmetic(attempt.labels[1], self._ours.total() - self._lead.total(), attempt.against))
        result.details = {"against": total - self.margin(), "margin": self.margin()}
        return result

    def result(self, outcome: str) -> Result:
        result = self.sums()
        against = ("" if self._attempt.opposed else "DV ") + with_minus(result.details["against"])
        result.outcome = outcome
        result.verdict = f"{capitalized(outcome)}: {with_minus(result.total or 0)} against {against}"
        if self.margin() == 0:
            result.options.append("ties")
            result.steps.append("A tie is enough at this table." if self.succeeds() else "A tie is not enough.")
        return result
