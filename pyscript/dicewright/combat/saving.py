"""All that a fight holds, and how that is copied, saved and opened again."""

from __future__ import annotations

from dicewright.characters import saves
from dicewright.characters.actor import TIMERS
from dicewright.combat.combatant import NOTES, some_names
from dicewright.combat.copying import copier_for
from dicewright.combat.roster import MOST_A_SIDE, C, Roster
from dicewright.errors import InputError, LimitError
from dicewright.language import _
from dicewright.procedures.values import read_inputs

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Mapping, Sequence
    from typing import Any, Self

    from dicewright.characters.saves import Saved, Shape
    from dicewright.data.gamedata import Entry, GameData
    from dicewright.procedures.inputs import Input

    Base = Roster
else:
    Base = {C: Roster}

MOST_ROUNDS = 200
LONGEST_LOG = 300
LONGEST_LINE = 600
LAST_ID = 1_000_000


class SavedFight(Base[C]):
    """The attributes in SHAPE are saved too. `script` is the entry of the `encounter`, or empty if it is none."""

    SHAPE: Mapping[str, Shape] = {}
    ADDED: Mapping[str, Any] = {}
    """The fields of SHAPE that older saves lack, each with the value that they then take."""
    SWITCHES: Sequence[Input] = ()
    """Assumptions that a forecast may change."""

    def __init__(self, game: GameData, switches: Mapping[str, Any] | None = None) -> None:
        super().__init__(game)
        self.switches = read_inputs(self.SWITCHES, game, switches or {}, _("A fight"))
        self.round = 1
        self.countdown: int | None = None
        self.encounter: str | None = None
        self.script: Mapping[str, Any] = {}
        self.logging = True
        self.log: list[tuple[int, str]] = []

    def copy(self) -> Self:
        return self.copier()()

    def copier(self) -> Callable[[], Self]:
        """A quicker way to make many copies, for as long as the fight does not change."""
        copy_fight = copier_for(self)
        combatants = [(copier_for(each), each) for each in self.combatants]

        def copy() -> Any:
            twin = copy_fight(self)
            twin.combatants = [copy_one(each) for copy_one, each in combatants]
            twin.log = list(self.log)
            return twin

        return copy

    def save(self, combatants: list[Saved] | None = None) -> Saved:
        """A caller that already has the `combatants`' saves may hand them over."""
        content = {name: saves.copied(getattr(self, name)) for name in self._shape()}
        content["switches"] = dict(self.switches)
        content["log"] = [{"round": number, "text": line} for number, line in self.log[-LONGEST_LOG:]]
        content["combatants"] = combatants or [each.save() for each in self.combatants]
        return saves.sealed(self.game, "fight", content)

    @classmethod
    def load(cls, game: GameData, saved: str | Saved) -> Self:
        """Open a save, as JSON text or as data."""
        return cls._from_content(game, cls._content(game, saved))

    @classmethod
    def load_without_missing(cls, game: GameData, saved: str | Saved) -> tuple[Self, str]:
        """Open a save without those whom the game can no longer make, and name them."""
        content = cls._content(game, saved)
        everyone = content["combatants"]
        empty = cls(game)
        missing = [each for each in everyone if not empty._can_make(each)]
        content["combatants"] = [each for each in everyone if each not in missing]
        return cls._from_content(game, content), some_names([each["name"] for each in missing])

    @classmethod
    def _content(cls, game: GameData, saved: str | Saved) -> Saved:
        shape = cls._shape()
        shape.update(_PARTS)
        added = {"encounter": None}
        added.update(cls.ADDED)
        content: Saved = saves.opened(game, "fight", saved, saves.record(shape, added))
        return content

    @classmethod
    def _from_content(cls, game: GameData, content: Saved) -> Self:
        try:
            fight = cls(game, content["switches"])
            for name in cls._shape():
                setattr(fight, name, content[name])
            fight.script = game.find(fight.encounter or "", "encounter") or {}
            fight.log = [(line["round"], line["text"]) for line in content["log"]]
            for each in content["combatants"]:
                fight._rejoin(each)
        except (InputError, LimitError) as error:
            raise saves.SaveError(_("This fight cannot be opened. {cause}").format(cause=error.message)) from None
        fight.mend()
        return fight

    @classmethod
    def _shape(cls) -> dict[str, Shape]:
        shape = dict(_COMMON)
        shape.update(cls.SHAPE)
        return shape

    def _entry_of(self, saved: Saved) -> Entry | None:
        typed = saved["notes"].get("typed")
        if typed is not None:
            asked = [each.name for each in self.typed_inputs()]
            return self.entry_typed_as({name: value for name, value in typed.items() if name in asked})
        return None if saved["entry"] is None else self.game.entry(saved["entry"], self.KINDS)

    def _can_make(self, saved: Saved) -> bool:
        try:
            self._entry_of(saved)
        except InputError:
            return False
        return True

    def _rejoin(self, saved: Saved) -> None:
        id = saved["id"]
        if id > self.last_id or id in [each.id for each in self.combatants]:
            raise InputError(_("The number {id} is used twice.").format(id=id))
        typed = saved["notes"].get("typed")
        if [saved["entry"], saved["character"], typed].count(None) != 2:
            raise InputError(_("{name} should be either an entry or a character.").format(name=saved["name"]))
        entry = self._entry_of(saved)
        if entry and typed is None and self.game.kind(entry["kind"])["character"]:
            raise InputError(_("{name} should be saved as a character.").format(name=saved["name"]))
        character = None if entry else self.CHARACTER.load(self.game, saved["character"])
        combatant = self.enlist(id, self.checked_side(1, saved["side"]), saved["name"], entry, character)
        combatant.timers = saved["timers"]
        combatant.notes = saved["notes"]
        combatant.restore_state(saved["state"])
        self.combatants.append(combatant)


def _notes(value: Any, place: str) -> Any:
    present = [name for name in NOTES if type(value) is dict and name in value]
    return saves.record({name: NOTES[name] for name in present})(value, place)


_ROUND = saves.whole(1, 1_000_000)
_COMMON = {
    "round": _ROUND,
    "countdown": saves.maybe(saves.whole(0, MOST_ROUNDS)),
    "last_id": saves.whole(0, LAST_ID),
    "encounter": saves.maybe(saves.text(LONGEST_LINE)),
}
_COMBATANT = {
    "id": saves.whole(1, LAST_ID),
    "side": saves.whole(0, 1),
    "name": saves.text(),
    "entry": saves.maybe(saves.text()),
    "character": saves.unchecked,
    "state": saves.unchecked,
    "timers": TIMERS,
    "notes": _notes,
}
_PARTS = {
    "switches": saves.map_of(saves.scalar, 20),
    "log": saves.list_of(saves.record({"round": _ROUND, "text": saves.text(LONGEST_LINE)}), LONGEST_LOG),
    "combatants": saves.list_of(saves.record(_COMBATANT, {"timers": [], "notes": {}}), 2 * MOST_A_SIDE),
}
