"""What every game's character can do, so that one sheet, one builder and one paper form serve them all."""

from __future__ import annotations

from dicewright.characters import changes, saves
from dicewright.characters.actions import pick_action
from dicewright.dice.sources import SECURE
from dicewright.errors import DiceError, InputError
from dicewright.language import _
from dicewright.limits import WORK_LIMIT
from dicewright.procedures.values import read_inputs

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Mapping, Sequence
    from typing import Any, Self

    from dicewright.characters.actor import Actor
    from dicewright.characters.saves import Saved, Shape
    from dicewright.characters.sheet import Section
    from dicewright.data.gamedata import Entry, GameData
    from dicewright.dice.results import Result
    from dicewright.dice.sources import Source
    from dicewright.probability.distribution import Distribution
    from dicewright.procedures.inputs import Input
    from dicewright.procedures.procedure import Procedure

RECEIVED = "received"
_MOST_RECEIPTS = 50
RECEIPTS = saves.list_of(saves.text(), _MOST_RECEIPTS)


class Character:
    """A player's character. All of it is in `state`: plain data, with a "name", that fits its `shape`.

    Its actions are procedures that change it. Run them through `act`, which changes nothing if it refuses.
    To undo, keep `save()` from before, and `load` it. A subclass may declare its `state` as a TypedDict.
    """

    GENERATOR: Sequence[Input] = ()
    """What `generate` asks for."""

    def __init__(self, game: GameData, state: Any) -> None:
        self.game = game
        self.state = state

    @classmethod
    def blank(cls, game: GameData) -> Self:
        """A character to build from nothing."""
        raise NotImplementedError

    @classmethod
    def from_entry(cls, game: GameData, entry: Entry) -> Self:
        """A ready-made character, given its entry."""
        raise NotImplementedError

    @classmethod
    def rolled(cls, game: GameData, values: dict[str, Any], source: Source) -> Self:
        """A legal character by chance, given the checked values of GENERATOR."""
        raise NotImplementedError

    def summary(self) -> str:
        """One line for a list of characters."""
        raise NotImplementedError

    def problems(self) -> list[str]:
        """What is illegal, unspent or unknown to the game, as sentences. None of it stops play."""
        raise NotImplementedError

    def sheet(self) -> list[Section]:
        """The first section says who the character is, beginning with the name."""
        raise NotImplementedError

    def builder(self) -> list[Section]:
        """The steps of making or changing the character, with what is left to spend."""
        raise NotImplementedError

    def actions(self) -> list[Procedure]:
        """What the character can do now."""
        raise NotImplementedError

    def change(self, name: str, value: Any) -> None:
        """Store the checked value of an editable field."""
        raise NotImplementedError

    def actor(self) -> Actor:
        """A new actor with the character's present wounds and supplies."""
        raise NotImplementedError

    def keep(self, actor: Any) -> None:
        """Store what lasts of an actor that was made from this character."""
        raise NotImplementedError

    @classmethod
    def ready_made(cls, game: GameData) -> list[Entry]:
        return [entry for kind in game.plain["kinds"] if kind["character"] for entry in game.of_kind(kind["id"])]

    @classmethod
    def generate(cls, game: GameData, source: Source | None = None, values: Mapping[str, Any] | None = None) -> Self:
        return cls.rolled(game, read_inputs(cls.GENERATOR, game, values or {}, _("A new character")), source or SECURE)

    @classmethod
    def load(cls, game: GameData, saved: str | Saved) -> Self:
        """Open a save, as JSON text or as data. Items that the game no longer has are kept."""
        return cls(game, saves.opened(game, "character", saved, lambda state, at: cls.checked_state(game, state, at)))

    @classmethod
    def checked_state(cls, game: GameData, saved: Any, place: str) -> Any:
        """A checked copy of the state in a save."""
        raise NotImplementedError

    def shape(self) -> Mapping[str, Shape]:
        raise NotImplementedError

    def save(self) -> Saved:
        return saves.sealed(self.game, "character", saves.copied(self.state))

    def copy(self) -> Self:
        return type(self)(self.game, saves.copied(self.state))

    @property
    def name(self) -> str:
        return str(self.state["name"]) or _("Unnamed")

    def paper(self, blank: bool = False) -> list[Section]:
        """The sheet for printing, filled in or blank."""
        return [section.on_paper(blank) for section in self.sheet()]

    def edit(self, name: str, typed: Any) -> None:
        """Set a field of the builder or the sheet. Empty text, an empty list and an optional field can be cleared."""
        field = self.editable(name)
        cleared = typed in (None, "") and (field.many or field.optional or field.type == "text")
        nothing: Any = "" if field.type == "text" else None
        if field.many:
            nothing = []
        value = nothing if cleared else field.read(self.game, typed)
        before = saves.copied(self.state)
        try:
            self.change(name, value)
            self._check_fits(before)
        except DiceError:
            self.state = before
            raise

    def action(self, id: str) -> Procedure:
        return pick_action(self.actions(), id, self.name)

    def act(self, id: str, values: Mapping[str, Any] | None = None, source: Source | None = None) -> Result:
        """Do one action. Hand-rolled faces must be exactly those that it needs."""
        source = source or SECURE
        before = saves.copied(self.state)
        try:
            result = self.action(id).roll(self.game, values or {}, source)
            source.finish()
            self._check_fits(before)
        except DiceError:
            self.state = before
            raise
        return result

    def odds(self, id: str, values: Mapping[str, Any] | None = None, work_limit: int = WORK_LIMIT) -> Distribution:
        return self.action(id).odds(self.game, values or {}, work_limit)

    def has_received(self, receipt: str) -> bool:
        return receipt in self.state.get(RECEIVED, ())

    def apply_changes(self, handed: Any, receipt: str = "") -> list[str]:
        """Take what `Combatant.changes` gave, and say what changed. To see that first, apply them to a `copy()`.

        The sheet remembers a `receipt`, which is any short text, and refuses the same one again.
        """
        if receipt and self.has_received(receipt):
            raise InputError(_("{name} already has these changes.").format(name=self.name))
        before = self.copy()
        try:
            changes.apply(self.state, changes.checked(handed))
            if receipt:
                self.state[RECEIVED] = (before.state.get(RECEIVED, []) + [receipt])[-_MOST_RECEIPTS:]
            self.state = self.load(self.game, self.save()).state
        except DiceError:
            self.state = before.state
            raise
        return changes.in_words(before.sheet(), self.sheet())

    def editable(self, name: str) -> Input:
        """The field of this name in the builder or on the sheet."""
        for sections in (self.builder, self.sheet):
            for section in sections():
                for row in section.rows:
                    if row.edit and row.edit.name == name:
                        return row.edit
        raise InputError(_('{name} has no field "{other}" to edit.').format(name=self.name, other=name))

    def _check_fits(self, before: dict[str, Any]) -> None:
        """No change may leave a character whose save would not open."""
        try:
            for name, shape in self.shape().items():
                if self.state[name] != before[name]:
                    shape(self.state[name], name)
        except saves.SaveError as error:
            raise InputError(
                _("That does not fit on the sheet: {cause}").format(cause=error.message.split(":", 1)[-1].strip())
            ) from None
