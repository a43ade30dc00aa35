"""The API for a rules package's rolls. The modules beside this file hold the rest of it."""

from dicewright import odds, roll
from dicewright.characters.picking import pick, pick_name
from dicewright.data.gamedata import Entry, GameData
from dicewright.dice.results import Group, Offer, Result, plural, signed, with_minus
from dicewright.dice.sources import Source
from dicewright.errors import InputError, LimitError, either
from dicewright.limits import MAX_DICE, WORK_LIMIT, too_many_dice
from dicewright.probability.distribution import Distribution
from dicewright.probability.fraction import gcd
from dicewright.probability.polynomials import power
from dicewright.probability.pools import successes
from dicewright.procedures.decorators import Action, action, asks, calculator, procedure
from dicewright.procedures.inputs import MOST_ITEMS, Input, NamedNumber, about_inputs
from dicewright.procedures.procedure import Procedure, Values
from dicewright.procedures.rule_dice import Pool, Rolled, RuleDice
from dicewright.procedures.values import read_inputs
from dicewright.spelling import fold

__all__ = [
    "MAX_DICE",
    "MOST_ITEMS",
    "WORK_LIMIT",
    "Action",
    "Distribution",
    "Entry",
    "GameData",
    "Group",
    "Input",
    "InputError",
    "LimitError",
    "NamedNumber",
    "Offer",
    "Pool",
    "Procedure",
    "Result",
    "Rolled",
    "RuleDice",
    "Source",
    "Values",
    "about_inputs",
    "action",
    "asks",
    "calculator",
    "either",
    "fold",
    "gcd",
    "odds",
    "pick",
    "pick_name",
    "plural",
    "power",
    "procedure",
    "read_inputs",
    "roll",
    "signed",
    "successes",
    "too_many_dice",
    "with_minus",
]
