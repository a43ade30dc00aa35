"""The table options that a screen of the lab follows: this device's, unless the link that opened it differs."""

from __future__ import annotations

from widgets.core.browser import GAMES
from widgets.roller.games import game_data, valid_options


class LinkOptions:
    """In an address they read `GAME.OPTION:CHOICE`, with commas between."""

    def __init__(self) -> None:
        self.pinned: dict[str, dict[str, str]] = {}
        """By game, the link's choices that were not this device's. They are never stored."""

    def pin(self, text: str) -> None:
        linked = [item.partition(":") for item in text.split(",")]
        self.pinned = {}
        for tab in GAMES:
            game = game_data(tab["id"])
            prefix = game.id + "."
            wanted = {name[len(prefix) :]: choice for name, _, choice in linked if name.startswith(prefix)}
            known = valid_options(game, wanted)
            self.pinned[game.id] = {name: choice for name, choice in known.items() if choice != game.option(name)}

    def of_game(self, game: str) -> dict[str, str]:
        choices = dict(game_data(game).options)
        choices.update(self.pinned.get(game, {}))
        return choices

    def of_every_game(self) -> dict[str, dict[str, str]]:
        return {tab["id"]: self.of_game(tab["id"]) for tab in GAMES}

    def text(self, games: list[str], only_pinned: bool = False) -> str:
        items = []
        for game in games:
            choices = self.pinned.get(game, {}) if only_pinned else self.of_game(game)
            items += [f"{game}.{name}:{choices[name]}" for name in sorted(choices)]
        return ",".join(items)

    def differences(self, games: list[str]) -> list[str]:
        """The pinned choices in words."""
        return [
            f"{option['name']}: {choice['label']}"
            for game in games
            for option in game_data(game).plain["options"]
            for choice in option["choices"]
            if self.pinned.get(game, {}).get(option["id"]) == choice["id"] != game_data(game).option(option["id"])
        ]
