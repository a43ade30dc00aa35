"""FORCE 9: pools of six-sided dice that count successes, rolled against each other in combat.

`rules`, `attacks` and `skills` hold the arithmetic, and `rolls` the procedures. `actor` is whoever can be hurt, on a
sheet (`character`) or in a `fight`. Those three are imported only by those who need them.
"""

from dicewright.games.force9.rolls import checks, damage, duel, exchange, experience, hazards

_COMMONEST = [checks.TEST, exchange.EXCHANGE, damage.DAMAGE, checks.HEAL]
_ALL = [each for part in (checks, exchange, damage, hazards, experience, duel) for each in part.PROCEDURES]

PROCEDURES = _COMMONEST + [each for each in _ALL if each not in _COMMONEST]
