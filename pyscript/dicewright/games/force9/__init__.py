"""FORCE 9: pools of six-sided dice that count successes, rolled against each other in combat.

`rules`, `attacks` and `skills` hold the arithmetic, and `rolls` the procedures. `actor` is whoever can be hurt, on a
sheet (`character`) or in a `fight`. Those three are imported only by those who need them.
"""

from dicewright.games.force9.rolls import checks, damage, duel, exchange, experience

# The most used come first.
PROCEDURES = [checks.test, exchange.exchange, damage.damage, checks.heal]
PROCEDURES += [checks.skill, checks.pool, checks.scan, checks.ambush, checks.sprint, exchange.grab]
PROCEDURES += [damage.burst, damage.burn, exchange.laser, checks.escape, checks.strands, checks.shock]
PROCEDURES += [experience.characteristic, experience.marine, experience.exp, experience.advance, duel.duel]

for procedure in PROCEDURES:
    procedure.id = "force9." + procedure.id
