"""The action roll, with its criticals, and what it takes to beat a number."""

from __future__ import annotations

from dicewright.dice.results import Group, Result

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from dicewright.data.gamedata import Entry, GameData
    from dicewright.dice.sources import Source
    from dicewright.probability.distribution import Distribution

    Terms = list[tuple[str, int]]
else:
    Terms = list

_known_odds: dict[tuple[str, int, int], Distribution] = {}


def critical(rules: Entry, natural: int) -> int:
    """Whether more dice are added (1), subtracted (-1) or not rolled (0)."""
    return 1 if natural == rules["critical_high"] else -1 if natural == rules["critical_low"] else 0


def least_margin(game: GameData) -> int:
    """How far above the DV, or the defender, a total must be."""
    return 0 if game.options["ties"] == "meet" else 1


def beats(game: GameData, margin: int) -> bool:
    return margin >= least_margin(game)


def roll_dice(rules: Entry, source: Source, groups: list[Group] | None = None, label: str = "") -> int:
    """An action roll's dice, which are also put in `groups` if somebody is watching."""
    faces = source.roll(rules["dice"], 6)
    total = sum(faces)
    sign = critical(rules, total)
    if groups is not None:
        groups.append(Group(label, faces))
    if sign:
        faces = source.roll(rules["critical_dice"], 6)
        total += sign * sum(faces)
        if groups is not None:
            groups.append(Group("Critical success, added" if sign > 0 else "Critical failure, subtracted", faces))
    return total


def dice_odds(rules: Entry) -> Distribution:
    """The odds of one action roll's dice."""
    from dicewright.probability.distribution import Distribution
    from dicewright.probability.pools import dice_sum

    key = "one", rules["dice"], rules["critical_dice"]
    if key not in _known_odds:
        extra = dice_sum(key[2]) if key[2] else Distribution.certain(0)
        _known_odds[key] = dice_sum(key[1]).combine(
            extra, lambda natural, more: natural + critical(rules, natural) * more
        )
    return _known_odds[key]


def lead_odds(rules: Entry) -> Distribution:
    """The odds of one action roll's dice less another's."""
    key = "lead", rules["dice"], rules["critical_dice"]
    if key not in _known_odds:
        _known_odds[key] = dice_odds(rules) - dice_odds(rules)
    return _known_odds[key]


def total_of(terms: Terms) -> int:
    return sum([value for _, value in terms])


def if_any(label: str, value: int) -> Terms:
    return [(label, value)] if value else []


def number(value: int) -> str:
    return str(value).replace("-", "−")


def signed(value: int) -> str:
    return number(value) if value < 0 else f"+{value}"


def capitalized(word: str) -> str:
    """MicroPython has no `str.capitalize`."""
    return word[:1].upper() + word[1:]


def arithmetic(label: str, dice: int, terms: Terms) -> str:
    """A sum as a GM would say it: "Attack: dice 11 + REF 6 − Short range 2 = 15"."""
    parts = [f" {'−' if value < 0 else '+'} {name} {abs(value)}" for name, value in terms]
    return f"{label}: dice {number(dice)}{''.join(parts)} = {number(dice + total_of(terms))}"


class Attempt:
    """A bonus against a DV, or against the bonus of someone who also rolls. It is rolled and reckoned alike.

    `labels` name who rolls. With none, nobody is watching, and a result leaves out the dice and the sums.
    """

    def __init__(self, game: GameData, terms: Terms, against: int | Terms, labels: Sequence[str] = ("Roll",)) -> None:
        self.game = game
        self.terms = terms
        self.against = against
        self.labels = labels
        self.edge = total_of(terms) - (against if isinstance(against, int) else total_of(against))

    def margins(self) -> Distribution:
        """The odds of how far the total is above the number to beat."""
        rules = self.game.rules
        return (dice_odds(rules) if isinstance(self.against, int) else lead_odds(rules)) + self.edge

    def odds(self, good: str = "success", bad: str = "failure") -> Distribution:
        odds = self.margins().map(lambda margin: good if beats(self.game, margin) else bad)
        odds.order = [good, bad]
        return odds

    def roll_margin(self, source: Source) -> Result:
        """The dice and the sums, not yet judged. `details` holds the margin."""
        result = Result("")
        ours = self._roll_side(source, result, 0, self.terms)
        if isinstance(self.against, int):
            theirs = self.against
            need = least_margin(self.game) - self.edge
            result.steps.insert(0, f"Against DV {theirs}, you need {number(need)} or more on the dice.")
        else:
            theirs = self._roll_side(source, result, 1, self.against)
        result.total = ours
        result.details = {"against": theirs, "margin": ours - theirs}
        return result

    def roll(self, source: Source, good: str = "success", bad: str = "failure") -> Result:
        result = self.roll_margin(source)
        margin, theirs = result.details["margin"], result.details["against"]
        result.outcome = good if beats(self.game, margin) else bad
        against = f"DV {theirs}" if isinstance(self.against, int) else number(theirs)
        result.verdict = f"{capitalized(result.outcome)}: {number(theirs + margin)} against {against}"
        if margin == 0:
            result.options.append("ties")
            result.steps.append("A tie is enough at this table." if beats(self.game, 0) else "A tie is not enough.")
        return result

    def _roll_side(self, source: Source, result: Result, side: int, terms: Terms) -> int:
        if not self.labels:
            return roll_dice(self.game.rules, source) + total_of(terms)
        label = self.labels[side]
        dice = roll_dice(self.game.rules, source, result.groups, label)
        result.steps.append(arithmetic(label, dice, terms))
        return dice + total_of(terms)
