"""Plays the fights behind a chapter's forecasts. Each answer is cached under what the rules read to reach it."""

from collections.abc import Callable
from dataclasses import astuple, dataclass
from functools import cache, partial
from math import ceil
from typing import Any

from dicewright.combat.fight import MOST_A_SIDE
from dicewright.data.gamedata import GameData, PlainGame
from dicewright.forecast import Forecast
from dicewright.lineup import line_up
from dicewright.probability.estimate import interval
from dicewright.probability.fraction import decimal
from rulewright.pages.calls.postponing import postpone_if_wanted
from rulewright.recording import remembered

Switches = dict[str, int | str]
# A party, the id of its encounter or its foe, and the switches.
Question = tuple[list[str], str, Switches | None]
Play = Callable[[GameData, list[str], str, Switches | None], "Odds | MostFoes"]
FIGHTS = 400
# In percentage points. It holds for every chance, so that one note can serve all of a book's forecasts.
WIDEST_MARGIN = ceil(100 * (interval(FIGHTS // 2, FIGHTS)[1] - 0.5))
ROUNDS = 50
SAFE = 0.9
EVEN = 0.5
GUIDE_BATCH = 10
GUIDE_FIGHTS = 120
FOES_EACH = 4
"""The guide looks no further than this many opponents for each character."""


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


def encounter_odds(game: GameData, party: list[str], encounter: str, switches: Switches | None = None) -> Odds:
    return Odds(*_answer(_play, game, (party, encounter, switches)))


def most_foes(game: GameData, party: list[str], foe: str, switches: Switches | None = None) -> MostFoes:
    return MostFoes(*_answer(_search, game, (party, foe, switches)))


def _answer(play: Play, game: GameData, question: Question) -> Any:
    later = partial(_answer_in_any_process, play, game.plain, game.options, question)
    return remembered(
        "forecasts",
        [play.__name__, *question],
        game,
        lambda read: astuple(play(read, *question)),
        before_work=partial(postpone_if_wanted, later),
    )


def _answer_in_any_process(play: Play, plain: PlainGame, options: dict[str, str], question: Question) -> None:
    _answer(play, GameData(plain, options), question)


def _play(game: GameData, party: list[str], encounter: str, switches: Switches | None) -> Odds:
    fight = line_up(game, party, switches=switches, encounter=encounter)
    # A ship fights on their side, but is not one of them.
    kinds = {game.entry(name)["kind"] for name in game.entry(encounter)["opponents"] if game.find(name)}
    foes = [each for each in fight.side(1) if each.entry and each.entry["kind"] in kinds]
    forecast = Forecast(fight, rounds=ROUNDS).run(FIGHTS)
    won = forecast.chance()
    return Odds(
        foes=len(foes),
        won=won.text(),
        margin=WIDEST_MARGIN,
        losses=decimal(forecast.expected_losses(0), 1),
        rounds=decimal(forecast.length().mean(), 1),
    )


def _search(game: GameData, party: list[str], foe: str, switches: Switches | None = None) -> MostFoes:
    limit = min(MOST_A_SIDE, FOES_EACH * len(party))

    @cache
    def forecast(count: int) -> Forecast:
        return Forecast(line_up(game, party, [(foe, count)], switches), rounds=ROUNDS).run(GUIDE_BATCH)

    def most(share: float, low: int) -> int:
        high = limit
        while low < high:
            middle = (low + high + 1) // 2
            if _wins(forecast(middle), share):
                low = middle
            else:
                high = middle - 1
        return low

    forecast(1)
    safe = most(SAFE, 0)
    return MostFoes(safe, most(EVEN, safe), limit)


def _wins(forecast: Forecast, share: float) -> bool:
    """Whether the first side wins at least this share. Only close calls are played to the full number of fights."""
    while True:
        won = forecast.chance().chance
        low, high = interval(int(won * forecast.fights), forecast.fights)
        if forecast.exact or forecast.fights >= GUIDE_FIGHTS or not low < share < high:
            return won >= share
        forecast.run(GUIDE_BATCH)
