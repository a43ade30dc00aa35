"""What a rules package's Python supplies to a declared character: values, and the methods that actions call."""

from __future__ import annotations

from dicewright.procedures.decorators import action

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from dicewright.characters.actor import Actor
    from dicewright.characters.character import Character
    from dicewright.characters.declared.layout import Layout
    from dicewright.data.gamedata import GameData
    from dicewright.procedures.procedure import Procedure

PACKAGE = "package"
_MISSING = object()


class Package:
    """It finds each name on the character or else on its actor, which is made when it is first needed."""

    def __init__(self, game: GameData, character: Character | None, actor: Actor | None = None) -> None:
        self.game = game
        self.character = character
        self._actor = actor

    @property
    def actor(self) -> Actor | None:
        if self._actor is None and self.character:
            self._actor = self.character.actor()
        return self._actor

    def find(self, name: str) -> Any:
        found = getattr(self.character, name, _MISSING)
        return getattr(self.actor, name) if found is _MISSING else found

    def value(self, name: str, entry: object = None) -> Any:
        """A method is given the entry of the row that is being worked out."""
        found = self.find(name)
        return found(entry) if callable(found) else found

    def __getitem__(self, name: str) -> Any:
        return self.value(name.partition(".")[2])


def called_actions(layout: Layout, owner: object, scope: object) -> list[Procedure]:
    """The declared actions that call a method of `owner`, and whose `when` holds in `scope`."""
    actions = []
    for each in layout.compiled["actions"]:
        method = getattr(type(owner), each["call"], None) if each["call"] else None
        if method and layout.formula(each["offered"])(scope):
            described = action(each["label"], each["summary"], id=each["id"])(method)
            actions.append(described.on(owner, *layout.inputs(each)))
    return actions
