"""How a fight is likely to go: exact where the game can work it out, and otherwise by playing it many times."""

from __future__ import annotations

from dicewright.combat.fight import DRAW, LOST, MOST_ROUNDS, OUTCOMES, STALEMATE, WON
from dicewright.dice.sources import SeededSource
from dicewright.errors import InputError, LimitError
from dicewright.language import _, ngettext
from dicewright.limits import MOST_FIGHTS, USUAL_FIGHTS
from dicewright.probability.distribution import Distribution
from dicewright.probability.estimate import Estimate, as_float
from dicewright.probability.fraction import Fraction, decimal

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from dicewright.combat.combatant import Combatant
    from dicewright.combat.fight import Fight

USUAL_TURNS = 1_000_000
"""Each fighter has one turn in each round. USUAL_FIGHTS of an adventure's fight take fewer than this."""
ROUGHEST = 25
"""The widest margin, in tenths of a point, at which a forecast of a larger fight may stop."""


class Forecast:
    """Tallies copies of a fight. The same seed gives the same tallies, however the runs are split.

    The fight is a stalemate if both sides still stand after `rounds` more rounds.
    """

    def __init__(self, fight: Fight, seed: int | str = 0, rounds: int = MOST_ROUNDS) -> None:
        if not 1 <= rounds <= MOST_ROUNDS:
            raise LimitError(
                _("A fight lasts 1 to {most} rounds, not {rounds}.").format(most=MOST_ROUNDS, rounds=rounds)
            )
        if not fight.PLAYS_ITSELF:
            raise InputError(
                _("{game} declares no attack, so its fights cannot be forecast.").format(game=fight.game.title)
            )
        if fight.outcome() is not None:
            raise InputError(_("There is no fight to forecast: each side needs someone who can still fight."))
        self.start = fight.copy()
        self.start.logging, self.start.log = False, []
        self.seed = seed
        self.rounds = rounds
        self.stuck = self.start.stuck()
        self.exact = self._exact_odds()
        self.fights = 0
        self._last_round = min(MOST_ROUNDS, fight.round - 1 + rounds)
        self._source = SeededSource(seed)
        self._outcomes = dict.fromkeys(OUTCOMES, 0)
        self._lengths: dict[int, int] = {}
        self._standing = [[at for at, each in enumerate(fight.combatants) if _fights(each, side)] for side in (0, 1)]
        self._falls = [0] * len(fight.combatants)
        self._losses = [[0] * (len(places) + 1) for places in self._standing]

    def run(self, fights: int = USUAL_FIGHTS) -> Forecast:
        """Play this many more fights."""
        if not 1 <= fights <= MOST_FIGHTS - self.fights:
            raise LimitError(
                _("A forecast plays 1 to {most} fights, not {count}.").format(
                    most=f"{MOST_FIGHTS:,}", count=f"{self.fights + fights:,}"
                )
            )
        start, falls, lengths = self.start, self._falls, self._lengths
        fresh_copy = start.copier()
        sides = list(zip(self._standing, self._losses))
        for __ in range(fights):
            fight = fresh_copy()
            self._outcomes[STALEMATE if self.stuck else fight.play_out(self._source, self._last_round)] += 1
            length, combatants = fight.round - start.round, fight.combatants
            lengths[length] = lengths.get(length, 0) + 1
            for places, losses in sides:
                fallen = [place for place in places if combatants[place].down]
                losses[len(fallen)] += 1
                for place in fallen:
                    falls[place] += 1
        self.fights += fights
        return self

    def enough(self) -> bool:
        """Whether it has played USUAL_FIGHTS or, of a large or long fight, as many as are worth waiting for."""
        turns = len(self._falls) * sum([length * count for length, count in self._lengths.items()])
        return self.fights >= USUAL_FIGHTS or (turns >= USUAL_TURNS and self.widest().margin <= ROUGHEST)

    def chance(self, outcome: str = WON) -> Estimate:
        """The chance of one of OUTCOMES, as the first side sees it."""
        return Estimate(self.exact.chance(outcome)) if self.exact else self._sampled(self._outcomes[outcome])

    def widest(self) -> Estimate:
        """The least certain of the outcomes, whose margin therefore holds for them all."""
        return max([self.chance(outcome) for outcome in OUTCOMES], key=lambda estimate: estimate.margin)

    def falls(self, side: int) -> list[tuple[str, Estimate]]:
        """The chance of each who starts the fight standing to be down when it ends."""
        known, combatants = self._exact_fall(side), self.start.combatants
        return [(combatants[at].name, known or self._sampled(self._falls[at])) for at in self._standing[side]]

    def losses(self, side: int) -> list[Estimate]:
        """The chances that none of a side are down at the end, that one is, and so on."""
        known = self._exact_fall(side)
        if known is None:
            return [self._sampled(count) for count in self._losses[side]]
        fall, size = known.chance, len(self._standing[side])
        spared = Fraction(fall.denominator - fall.numerator, fall.denominator)
        return [Estimate(spared)] + [Estimate(Fraction(0, 1))] * (size - 1) + [known]

    def expected_losses(self, side: int) -> Fraction:
        known = self._exact_fall(side)
        if known:
            return known.chance
        return Fraction(sum([self._falls[place] for place in self._standing[side]]), self._played())

    def length(self) -> Distribution:
        """How many rounds the fights took."""
        return Distribution(dict(self._lengths), self._played())

    def sample(self, number: int = 1) -> dict[str, Any]:
        """One more fight, told round by round. It has dice of its own, and leaves the tallies alone."""
        fight = self.start.copy()
        fight.logging = True
        outcome = fight.play(SeededSource(f"{self.seed}:sample {number}"), self._last_round)
        rounds: list[dict[str, Any]] = []
        for round, line in fight.log:
            if not rounds or rounds[-1]["round"] != round:
                rounds.append({"round": round, "lines": []})
            rounds[-1]["lines"].append(line)
        fallen = [[each.name for each in fight.side(side) if each.down] for side in (0, 1)]
        return {"outcome": outcome, "label": self.label(outcome), "rounds": rounds, "fallen": fallen}

    def label(self, outcome: str = WON) -> str:
        if outcome in (WON, LOST):
            return self.start.ending_in_words(outcome)
        return {DRAW: _("Both sides fall"), STALEMATE: _("Stalemate")}[outcome]

    def basis(self) -> str:
        """A sentence on how far to trust the chances."""
        if self.stuck:
            return _("Neither side can hurt the other, so this is a stalemate.")
        played = ngettext("{count} simulated fight", "{count} simulated fights", self.fights).format(
            count=f"{self.fights:,}"
        )
        if self.exact:
            return _("These odds are exact. The length is from {played}.").format(played=played)
        return _("{margin} points (19 times in 20), from {played}.").format(
            margin=self.widest().margin_text(), played=played
        )

    def assumptions(self) -> list[str]:
        """The switches and the table options that bear on this fight and are not as usual."""
        fight, game = self.start, self.start.game
        lines = []
        for each in fight.SWITCHES:
            value = fight.switches[each.name]
            if value != each.default:
                if each.type == "bool":
                    value = _("yes") if value else _("no")
                lines.append(f"{each.label}: {value}")
        for option in game.plain["options"]:
            for choice in option["choices"] if option["id"] in fight.OPTIONS else ():
                if choice["id"] == game.option(option["id"]) != option["default"]:
                    lines.append(f"{option['name']}: {choice['label']}")
        return lines

    def plain(self) -> dict[str, Any]:
        """Everything but the sample, as JSON-ready data."""
        outcomes = {outcome: self.chance(outcome).plain() for outcome in OUTCOMES}
        for outcome in OUTCOMES:
            outcomes[outcome]["label"] = self.label(outcome)
        return {
            "game": self.start.game.id,
            "method": "exact" if self.exact else "simulation",
            "seed": self.seed,
            "fights": self.fights,
            "margin": self.widest().margin / 1000,
            "margin_text": self.widest().margin_text(),
            "basis": self.basis(),
            "outcomes": outcomes,
            "sides": [self._plain_side(side) for side in (0, 1)],
            "length": self._plain_length(),
            "options": dict(self.start.game.options),
            "switches": dict(self.start.switches),
            "assumptions": self.assumptions(),
            "tactics": list(self.start.TACTICS),
        }

    def __repr__(self) -> str:
        if not (self.fights or self.exact):
            return "<Forecast, not yet run>"
        return f"<Forecast: {self.label()} {self.chance()!r}>"

    def _plain_side(self, side: int) -> dict[str, Any]:
        falls, expected = self.falls(side), self.expected_losses(side)
        return {
            "name": self.start.SIDES[side],
            "expected_losses": as_float(expected),
            "text": _("{count} of {total}").format(count=decimal(expected, 1), total=len(falls)),
            "losses": [each.plain() for each in self.losses(side)],
            "members": [{"name": name, "falls": estimate.plain()} for name, estimate in falls],
        }

    def _plain_length(self) -> dict[str, Any]:
        length = self.length()
        return {
            "unit": self.start.ROUND,
            "limit": self.rounds,
            "mean": as_float(length.mean()),
            "text": decimal(length.mean(), 1),
            "chances": [[rounds, as_float(chance)] for rounds, chance in length.items()],
        }

    def _exact_odds(self) -> Distribution | None:
        if self.stuck:
            return Distribution.certain(STALEMATE)
        # A game's exact odds are those of a fight to the finish.
        return self.start.exact() if self.rounds == MOST_ROUNDS else None

    def _exact_fall(self, side: int) -> Estimate | None:
        """Who falls follows from the outcome when a side is one fighter, or when nobody can be hurt."""
        if self.exact and (self.stuck or len(self._standing[side]) == 1):
            return Estimate(self.exact.chance(WON if side else LOST, DRAW))
        return None

    def _sampled(self, hits: int) -> Estimate:
        return Estimate.sampled(hits, self._played())

    def _played(self) -> int:
        if not self.fights:
            raise InputError("No fights have been played yet. Call run() first.")
        return self.fights


def _fights(combatant: Combatant, side: int) -> bool:
    return combatant.side == side and combatant.counted and not combatant.down
