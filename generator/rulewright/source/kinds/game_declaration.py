"""The whole of a game.yaml, put together from the declarations of its parts."""

# Pydantic copies a mutable default for each model.
# ruff: noqa: RUF012

from rulewright.source.actors.declarations import CharacterDeclaration, FightDeclaration
from rulewright.source.kinds.declarations import Format, Id, Kinds, Look, Names, Needs, Option
from rulewright.source.rolls.declarations import RollDeclaration, RollId


class GameFile(Kinds):
    """The whole of game.yaml."""

    format: Format
    title: str
    tagline: str = ""
    author: str = ""
    credits: Names = ()
    rules: str | None = None
    needs: Needs = Needs()
    look: Look = Look()
    options: dict[Id, Option] = {}
    rolls: dict[RollId, RollDeclaration] = {}
    character: CharacterDeclaration | None = None
    fight: FightDeclaration | None = None
