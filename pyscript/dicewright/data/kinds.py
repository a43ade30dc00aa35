"""Look-ups that give entries the type that a rules package declares for their kind."""

from __future__ import annotations

from dicewright.generics import Generic, T

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from dicewright.data.gamedata import GameData


class Kind(Generic[T]):
    """The entries of one or more kinds, as in `WEAPONS: Kind[Weapon] = Kind("weapon")`, where Weapon is a TypedDict."""

    def __init__(self, *ids: str) -> None:
        self.ids = ids

    def entry(self, game: GameData, name: str) -> T:
        return game.entry(name, self.ids)  # type: ignore[return-value]

    def find(self, game: GameData, name: str | None) -> T | None:
        return game.find(name, self.ids) if name else None  # type: ignore[return-value]

    def all(self, game: GameData) -> list[T]:
        return [entry for id in self.ids for entry in game.of_kind(id)]  # type: ignore[misc]

    def among(self, game: GameData, ids: Sequence[str] | None) -> list[T]:
        """Those of these ids that the game still has."""
        found = [self.find(game, id) for id in ids or ()]
        return [entry for entry in found if entry]
