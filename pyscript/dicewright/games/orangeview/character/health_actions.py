"""What can happen to anyone's health, as actions that a sheet and a tracker both offer."""

from __future__ import annotations

from dicewright.characters import saves
from dicewright.dice.results import plural
from dicewright.errors import InputError
from dicewright.games.orangeview.mechanics.stat_blocks import worn_kd
from dicewright.games.orangeview.mechanics.wounds import Blow
from dicewright.games.orangeview.procedures.damage import AT, HAZARD_INPUTS, MOST_DICE, TYPE, hazard_blow, is_lethal
from dicewright.procedures.procedure import Input, Procedure, Result

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Sequence

    from dicewright.data.gamedata import GameData
    from dicewright.dice.sources import Source
    from dicewright.games.orangeview.mechanics.wounds import Health
    from dicewright.procedures.procedure import Values

    Deed = Callable[[GameData, Values, Source], Result]

TIMERS = {
    "stunned": saves.flag,
    "stable": saves.flag,
    "seconds_out": saves.whole(0, 9999),
    "phases_dying": saves.whole(0, 9999),
}

_DAMAGE = [
    Input("points", "Damage rolled", low=0, high=999, optional=True, help="Before armor."),
    Input("dc", "Or dice to roll (DC)", low=0, high=MOST_DICE, kinds=("weapon",), field="damage", optional=True),
    Input("type", "Type", "choice", choices=[("usual", "HITS, or the weapon's")] + list(TYPE.choices), default="usual"),
    AT,
    Input("direct", "Ignore armor and SD", "bool", advanced=True),
]
_HEALING = [Input("hits", "HITS", default=0, low=0, high=999), Input("stun", "STUN", default=0, low=0, high=999)]


def suffer(health: Health, blow: Blow, result: Result) -> Result:
    """Apply a damage roll, and add to its verdict what it did."""
    health.take(result.details["taken"], blow.lethal)
    result.verdict += ". " + health.report()
    return result


def recover(health: Health) -> Result:
    before = health.stun
    health.regain(stun=health.block["REC"])
    return Result(f"{health.stun - before} STUN regained. {health.report()}", total=health.stun - before)


class Care:
    """The actions on one person's health. `after` is told of each result."""

    def __init__(self, health: Health, after: Callable[[Result], None]) -> None:
        self.health = health
        self.after = after

    def actions(self) -> list[Procedure]:
        days = Input("days", "Days of medical care", default=1, low=0, high=365, help="0 for a minute's rest.")
        actions = [
            self.action("damage", "Take damage", "Armor, or SD against STUN, is subtracted.", _DAMAGE, self._damage),
            self.action("hazard", "Suffer a hazard", "A fall, fire, poison or worse.", HAZARD_INPUTS, self._hazard),
            self.action("heal", "Heal", "Give back HITS and STUN.", _HEALING, self._heal),
            self.action("rest", "Rest", "Regain all STUN, and REC in HITS each day.", [days], self._rest),
            self.action("restore", "Back to full health", "Clear every wound, even death.", [], self._restore),
        ]
        if self.health.dying:
            actions.append(self.action("stabilize", "Stabilized", "Someone's First Aid succeeded.", [], self._stable))
        return actions

    def action(self, id: str, title: str, summary: str, inputs: Sequence[Input], deed: Deed) -> Procedure:
        def roll(game: GameData, values: Values, source: Source) -> Result:
            result = deed(game, values, source)
            self.after(result)
            return result

        calculates = id not in ("damage", "hazard")
        return Procedure(id, title, summary, inputs, roll=roll, calculates=calculates, common=id == "damage")

    def _damage(self, game: GameData, values: Values, source: Source) -> Result:
        if (values["points"] is None) == (values["dc"] is None):
            raise InputError("Give either the points already rolled, or the dice to roll.")
        block = self.health.block
        kd, sd = (0, 0) if values["direct"] else (worn_kd(game, block), block["SD"])
        lethal = is_lethal(dict(values, type=None) if values["type"] == "usual" else values)
        blow = Blow(game, values["dc"] or 0, lethal, kd, sd, values["at"])
        result = blow.roll(source) if values["points"] is None else blow.result(values["points"], [])
        return suffer(self.health, blow, result)

    def _hazard(self, game: GameData, values: Values, source: Source) -> Result:
        blow = hazard_blow(game, values, worn_kd(game, self.health.block))
        return suffer(self.health, blow, blow.roll(source))

    def _heal(self, game: GameData, values: Values, source: Source) -> Result:
        if self.health.dead:
            raise InputError("The dead do not heal.")
        self.health.regain(values["hits"], values["stun"])
        return Result(self.health.report())

    def _rest(self, game: GameData, values: Values, source: Source) -> Result:
        health = self.health
        if health.dying or health.dead:
            raise InputError("Rest is no help to the dying or the dead." + (" Give First Aid." if health.dying else ""))
        if health.down and not values["days"]:
            raise InputError("A minute's rest is for those who are awake. Let time pass.")
        health.regain(values["days"] * health.block["REC"], health.block["STUN"] - health.stun)
        health.stunned = False
        return Result(f"After {plural(values['days'], 'day') if values['days'] else 'a minute'}: {health.report()}")

    def _restore(self, game: GameData, values: Values, source: Source) -> Result:
        self.health.restore()
        return Result(self.health.report())

    def _stable(self, game: GameData, values: Values, source: Source) -> Result:
        self.health.stable = True
        return Result(self.health.report())
