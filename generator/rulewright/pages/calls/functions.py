"""Runs what stands between `{{` and `}}`: one named call, whose arguments are plain values. No other code runs."""

import ast
import re
import warnings
from collections.abc import Callable
from inspect import signature

from dicewright.errors import DiceError
from rulewright.pages.calls.forecasts import Forecasts
from rulewright.pages.calls.listing import EntryCalls, blocks_slot
from rulewright.pages.calls.odds import Odds
from rulewright.pages.calls.rolling import Rolls
from rulewright.pages.calls.rules import Rules
from rulewright.pages.slots import Slot
from rulewright.problems import suggestion
from rulewright.source.text.errors import TextError

Call = Callable[..., Slot]
WORDS = {"true": True, "false": False, "none": None}
CURLY_QUOTES = str.maketrans("“”‘’", "\"\"''")
NOT_TEXT = re.compile(r"[\x00-\x08\x0b-\x1f\ud800-\udfff]")
MAX_RANGE = 1_000
MAX_LENGTH = 5_000


def functions(rules: Rules, secret: bool) -> dict[str, Call]:
    listings = EntryCalls(rules.game, secret)
    rolls = Rolls(rules, secret)
    odds = Odds(rules, secret)
    printing: list[Call] = [listings.entry, listings.entries, listings.table]
    appendices: list[Call] = [listings.glossary, listings.table_options, listings.credits]
    dice: list[Call] = [rolls.roll, rolls.widget, rolls.example, odds.chance, odds.odds_table]
    forecasts = Forecasts(rules, secret)
    dice += [forecasts.encounter_odds, forecasts.encounter_guide]
    found = {call.__name__: call for call in (*printing, *appendices, *dice)}
    if not rules.game.sound:
        # The engine cannot run on broken entries, and those have been reported.
        found |= {call.__name__: lambda *_, **__: blocks_slot([]) for call in dice}
    return found


def run_call(source: str, known: dict[str, Call]) -> Slot:
    name, arguments, named = _parse(source)
    if name not in known:
        hint = suggestion(name, known) or f" The calls are: {', '.join(known)}."
        raise TextError(f'There is no call "{name}".{hint}')
    try:
        signature(known[name]).bind(*arguments, **named)
    except TypeError as error:
        raise TextError(f"{name}: {error}.") from None
    try:
        return known[name](*arguments, **named)
    except DiceError as error:
        raise TextError(str(error)) from None
    except (TypeError, ValueError, LookupError, AttributeError) as error:
        raise TextError(f"{name}: A value has the wrong form ({error}).") from None


def _parse(source: str) -> tuple[str, list[object], dict[str, object]]:
    if len(source) > MAX_LENGTH:
        raise TextError(f"The call is over the limit of {MAX_LENGTH:,} characters.")
    # Word processors curl the quotes.
    straight = source if re.search("[\"']", source) else source.translate(CURLY_QUOTES)
    try:
        with warnings.catch_warnings(action="ignore"):
            call = ast.parse(" ".join(straight.split()), mode="eval").body
    except (SyntaxError, ValueError, RecursionError, MemoryError) as error:
        raise TextError(f"This call cannot be read: {getattr(error, 'msg', error)}.") from None
    if not isinstance(call, ast.Call) or not isinstance(call.func, ast.Name):
        raise TextError('Write one call, such as {{ entry("name") }}. To quote a value, write [[name.field]].')
    return call.func.id, list(map(_value, call.args)), {str(pair.arg): _value(pair.value) for pair in call.keywords}


def _value(node: ast.expr | None) -> object:
    match node:
        case ast.Constant(str(text)) if NOT_TEXT.search(text):
            raise TextError("A backslash here makes a character that cannot be printed.")
        case ast.Constant(str() | int() | float() | None as value):
            return value
        case ast.UnaryOp(ast.USub() | ast.UAdd() as sign, ast.Constant(int(number))):
            return -number if isinstance(sign, ast.USub) else number
        case ast.List(items) | ast.Tuple(items):
            return list(map(_value, items))
        case ast.Dict(keys, values):
            return {str(_value(key)): _value(value) for key, value in zip(keys, values, strict=True)}
        case ast.Name(word):
            if word not in WORDS:
                raise TextError(f'Put "{word}" in quotes.')
            return WORDS[word]
        case ast.Call(ast.Name("range"), bounds, []):
            return _range([_value(bound) for bound in bounds])
    raise TextError("A call takes text in quotes, numbers, true, false, [lists], {maps} and range(from, past).")


def _range(bounds: list[object]) -> list[int]:
    numbers = [bound for bound in bounds if isinstance(bound, int)]
    if numbers != bounds or not 1 <= len(numbers) <= 3 or numbers[2:] == [0]:
        raise TextError("Write range(from, past) or range(from, past, step), in whole numbers.")
    values = list(range(*numbers)[: MAX_RANGE + 1])
    if len(values) > MAX_RANGE:
        raise TextError(f"The range is over the limit of {MAX_RANGE:,} values.")
    return values
