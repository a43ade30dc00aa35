"""Answers the page's requests, which come and go as JSON text."""

import json
from collections.abc import Callable
from time import monotonic
from typing import TYPE_CHECKING, Any

from dicewright.data.gamedata import GameData
from dicewright.errors import DiceError
from dicewright.forecast import Forecast
from dicewright.games import fight_class

if TYPE_CHECKING:
    from widgets.lab.worker.console import Console

Request = dict[str, Any]
FIRST_SECONDS = 0.05
LATER_SECONDS = 0.15


class JobRunner:
    """A request says what it will `ask`, whether it is from the `gm`, and the `options` of each game."""

    def __init__(self, games: str, show_output: Callable[[str], object]) -> None:
        self._plain = {plain["id"]: plain for plain in json.loads(games)}
        self._show_output = show_output
        self._forecast: tuple[object, Forecast] | None = None
        self._console: Console | None = None

    def answer(self, text: str) -> str:
        request = json.loads(text)
        work = {"forecast": self.forecast, "compare": self.compare, "run": self.run}[request["ask"]]
        try:
            reply = {"event": "answer", "value": work(request)}
        except DiceError as refusal:
            reply = {"event": "refusal", "value": refusal.message}
        return json.dumps(reply, ensure_ascii=False)

    def forecast(self, request: Request) -> object:
        """Play on for a moment toward `until` fights. The same fight asked about again is taken up where it was."""
        key = request["fight"], request["options"]
        if self._forecast is None or self._forecast[0] != key:
            game = self._games(request)[request["game"]]
            self._forecast = key, Forecast(fight_class(game).load(game, request["fight"]))
        forecast = self._forecast[1]
        end = monotonic() + (LATER_SECONDS if forecast.fights else FIRST_SECONDS)
        while not forecast.fights or (forecast.fights < request["until"] and monotonic() < end):
            forecast.run(1)
        return forecast.plain() | {"sample": forecast.sample(request["sample"]) if request["sample"] else None}

    def compare(self, request: Request) -> object:
        from widgets.lab.worker.comparing import compare

        return compare(request["questions"], self._games(request), request["total"])

    def run(self, request: Request) -> object:
        from widgets.lab.worker.console import Console

        self._console = self._console or Console(self._show_output)
        return self._console.run(request["code"], self._games(request))

    def _games(self, request: Request) -> dict[str, GameData]:
        """The GM's entries are left out for a player, so that no listing or hint can give them away."""
        return {
            name: GameData(
                plain | {"entries": [entry for entry in plain["entries"] if request["gm"] or not entry["gm"]]},
                request["options"][name],
            )
            for name, plain in self._plain.items()
        }
