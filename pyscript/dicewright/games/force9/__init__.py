"""FORCE 9: pools of six-sided dice that count successes, rolled against each other in combat.

`rules` judges the dice, for rolls and odds alike. The modules named below declare the procedures.
`character` and `fight` hold state, and are imported only by those who need them.
"""

from dicewright.games.force9.rolls import checks, damage, duel, experience, hazards
from dicewright.games.force9.rolls import exchange as combat

_COMMONEST = [checks.TEST, combat.EXCHANGE, damage.DAMAGE, checks.HEAL]
_ALL = [each for part in (checks, combat, damage, hazards, experience, duel) for each in part.PROCEDURES]

PROCEDURES = _COMMONEST + [each for each in _ALL if each not in _COMMONEST]
