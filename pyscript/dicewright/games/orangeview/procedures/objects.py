"""Breaking things, and the two one-way rules between dice and KILLS."""

from __future__ import annotations

from dicewright.errors import InputError
from dicewright.games.orangeview.mechanics.action_roll import number
from dicewright.games.orangeview.mechanics.wounds import Blow
from dicewright.games.orangeview.procedures.damage import DC, GLANCING, MOST_DICE, glancing
from dicewright.procedures.procedure import Input, Procedure, Result

TYPE_CHECKING = False
if TYPE_CHECKING:
    from dicewright.data.gamedata import Entry, GameData
    from dicewright.dice.sources import Source
    from dicewright.probability.distribution import Distribution
    from dicewright.procedures.procedure import Values

MOST_KILLS = 80
OBJECT_STATES = [("unharmed", "Unharmed"), ("damaged", "Damaged"), ("disabled", "Disabled"), ("destroyed", "Destroyed")]


def kills_of(rules: Entry, dice: int) -> int:
    """What a weapon's dice do to something massive."""
    return dice // int(rules["kill_dice"])


def dice_of(rules: Entry, kills: int) -> int:
    """The dice that a weapon rated in KILLS rolls against something small."""
    return int(rules["kill_dice"]) + kills


def object_state(rules: Entry, full: int, left: int) -> str:
    if left <= 0:
        return "destroyed" if left <= -rules["destroyed_sdp"] * full else "disabled"
    return "damaged" if left < full else "unharmed"


class _Smash:
    def __init__(self, game: GameData, values: Values) -> None:
        dc, kills = values["dc"], values["kills"]
        target = values["target"] or {"kd": 0, "sdp": None, "massive": False}
        self.rules = game.rules
        self.sdp = values["sdp"] or target["sdp"]
        if (dc is None) == (kills is None):
            raise InputError("Give the weapon either as dc (its dice, or its name) or as kills.")
        if self.sdp is None:
            raise InputError("target is missing. Name an object, or give its kd and sdp.")
        self.massive = target["massive"] or values["massive"]
        self.kills = kills_of(game.rules, dc) if kills is None else kills
        dice = dice_of(game.rules, kills) if dc is None else dc
        kd = target["kd"] if values["kd"] is None else values["kd"]
        self.blow = Blow(game, dice, True, kd, **glancing(values))

    def state(self, taken: int) -> str:
        return object_state(self.rules, self.sdp, self.sdp - taken)

    def roll(self, source: Source) -> Result:
        result = self.blow.result(self.kills, []) if self.massive else self.blow.roll(source)
        taken = result.details["taken"]
        if self.massive:
            result.steps.insert(0, f"A massive target takes KILLS, which are not rolled: {self.kills}.")
        result.outcome = self.state(taken)
        result.details = {"taken": taken, "sdp": self.sdp - taken}
        result.verdict = f"{dict(OBJECT_STATES)[result.outcome]}: SDP {number(self.sdp - taken)}/{self.sdp}"
        return result

    def odds(self) -> Distribution:
        from dicewright.probability.distribution import Distribution

        taken = Distribution.certain(self.blow.taken(self.kills)) if self.massive else self.blow.odds()
        return taken.map(self.state)


def _kills(game: GameData, values: Values, source: Source) -> Result:
    kills = kills_of(game.rules, values["dc"])
    steps = [f"{values['dc']} DC ÷ {game.rules['kill_dice']}, rounded down"]
    return Result(f"{kills} KILLS against a massive target", total=kills, steps=steps)


def _kill_dice(game: GameData, values: Values, source: Source) -> Result:
    dice = dice_of(game.rules, values["kills"])
    steps = [f"{game.rules['kill_dice']} + {values['kills']} KILLS"]
    return Result(f"{dice}d6 against a small target", total=dice, steps=steps)


PROCEDURES = [
    Procedure(
        "orangeview.smash",
        "Break an object",
        "Damage less KD comes off an object's SDP. Massive objects take KILLS instead of dice.",
        [
            Input(
                "dc",
                "Damage dice (DC)",
                low=0,
                high=MOST_DICE,
                kinds=("weapon",),
                field="damage",
                optional=True,
                start=6,
            ),
            Input("target", "Object", "entry", kinds=("object",), optional=True, start="door"),
            Input("kills", "Or KILLS", low=1, high=MOST_KILLS, kinds=("vehicle",), field="kills", optional=True),
            Input("kd", "KD", low=0, high=999, optional=True, advanced=True),
            Input("sdp", "SDP", low=1, high=9999, optional=True, advanced=True),
            Input("massive", "Measured in KILLS", "bool", advanced=True),
        ]
        + GLANCING,
        roll=lambda game, values, source: _Smash(game, values).roll(source),
        odds=lambda game, values: _Smash(game, values).odds(),
        outcomes=OBJECT_STATES,
    ),
    Procedure(
        "orangeview.kills",
        "Dice to KILLS",
        "What an ordinary weapon does to a massive target.",
        [DC],
        roll=_kills,
        unit="KILLS",
        calculates=True,
    ),
    Procedure(
        "orangeview.kill_dice",
        "KILLS to dice",
        "What a ship's gun does to a person or a small object.",
        [Input("kills", "KILLS", low=1, high=MOST_KILLS, kinds=("vehicle",), field="kills", start=3)],
        roll=_kill_dice,
        unit="DC",
        calculates=True,
    ),
]
