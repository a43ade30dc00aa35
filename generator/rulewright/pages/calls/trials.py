"""Plays the fights behind a chapter's forecasts, and caches each result under the numbers and code that bear on it."""

import json
from collections.abc import Callable
from dataclasses import dataclass
from functools import cache, lru_cache
from pathlib import Path
from typing import Any

import dicewright
from dicewright.combat.fight import MOST_A_SIDE
from dicewright.combat.forecast import Forecast
from dicewright.combat.lineup import fight_class, line_up
from dicewright.data.gamedata import Entry, GameData
from dicewright.dice.sources import whole_number
from dicewright.probability.estimate import interval
from dicewright.probability.fraction import decimal
from rulewright.cache import cached

FIGHTS = 400
ROUNDS = 50
SAFE, EVEN = 0.9, 0.5
GUIDE_BATCH, GUIDE_FIGHTS = 10, 120
FOES_EACH = 4
"""The guide looks no further than this many opponents for each character."""
WORDS = ("name", "aliases", "summary", "source", "packs", "gm", "tags")


@dataclass(frozen=True)
class Odds:
    foes: int
    won: str
    margin: int
    losses: str
    rounds: str


@dataclass(frozen=True)
class MostFoes:
    """The most that a party beats as often as SAFE and as EVEN, out of the `limit` that were tried."""

    safe: int
    even: int
    limit: int


def encounter_odds(game: GameData, party: list[str], encounter: str) -> Odds:
    fight = line_up(game, party, encounter=encounter)
    # A ship fights on their side, but is not one of them.
    kinds = {game.entry(name)["kind"] for name in game.entry(encounter)["opponents"] if game.find(name)}
    foes = [each for each in fight.side(1) if each.entry and each.entry["kind"] in kinds]

    def play() -> list[Any]:
        forecast = Forecast(fight, rounds=ROUNDS).run(FIGHTS)
        won, means = forecast.chance(), (forecast.expected_losses(0), forecast.length().mean())
        return [len(foes), won.text(), -(-won.margin // 10), *(decimal(mean, 1) for mean in means)]

    cast = [each.entry["id"] for each in fight.combatants if each.entry]
    return Odds(*_remembered("encounter", game, [*party, encounter, *cast], play))


def most_foes(game: GameData, party: list[str], foe: str) -> MostFoes:
    limit = min(MOST_A_SIDE, FOES_EACH * len(party))

    @cache
    def forecast(count: int) -> Forecast:
        return Forecast(line_up(game, party, [(foe, count)]), rounds=ROUNDS).run(GUIDE_BATCH)

    def most(share: float, low: int) -> int:
        high = limit
        while low < high:
            middle = (low + high + 1) // 2
            low, high = (middle, high) if _wins(forecast(middle), share) else (low, middle - 1)
        return low

    def play() -> list[Any]:
        forecast(1)
        safe = most(SAFE, 0)
        return [safe, most(EVEN, safe), limit]

    return MostFoes(*_remembered("guide", game, [*party, foe], play))


def _wins(forecast: Forecast, share: float) -> bool:
    """Whether the first side wins at least this share. Only close calls are played to the full number of fights."""
    while True:
        won = forecast.chance().chance
        low, high = interval(int(won * forecast.fights), forecast.fights)
        if forecast.exact or forecast.fights >= GUIDE_FIGHTS or not low < share < high:
            return won >= share
        forecast.run(GUIDE_BATCH)


def _remembered(question: str, game: GameData, cast: list[str], play: Callable[[], list[Any]]) -> list[Any]:
    options = [game.options.get(name) for name in fight_class(game).OPTIONS]
    numbers = json.dumps([question, options, [_numbers(game, game.entry(name)) for name in cast]])
    inputs = [numbers.encode(), _shared_numbers(game), _code(game.plain["rules"])]
    answer: list[Any] = json.loads(
        cached("forecasts", inputs, lambda: {"answer": json.dumps(play()).encode()}, kept=1000)["answer"]
    )
    return answer


def _numbers(game: GameData, entry: Entry) -> Entry:
    """An entry without its words. Of a table, only rows that give a number can bear on a fight."""
    if entry["kind"] == "table":
        rows = [row for row in entry["rows"] if whole_number(row["text"]) is not None]
        return {"id": entry["id"], "kind": "table"} | ({"rows": rows} if rows else {})
    texts = [field["name"] for field in game.kind(entry["kind"])["fields"] if field["type"] == "text"]
    return {name: value for name, value in entry.items() if name not in WORDS and name not in texts}


@lru_cache(maxsize=4)
def _shared_numbers(game: GameData) -> bytes:
    """The numbers of all that any fight may use: not those of fighters and encounters, which count only for theirs."""
    cast = (*fight_class(game).KINDS, "encounter")
    numbers = (_numbers(game, entry) for entry in game.plain["entries"] if entry["kind"] not in cast)
    return json.dumps([entry for entry in numbers if entry.keys() - {"id", "kind"}]).encode()


@cache
def _code(rules: str) -> bytes:
    engine = Path(dicewright.__path__[0])
    files = [*sorted(engine.rglob("*.py")), Path(__file__)]
    return b"".join(map(Path.read_bytes, files))
