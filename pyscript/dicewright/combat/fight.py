"""What every game's fight can do, so that one tracker and one forecast serve them all."""

from __future__ import annotations

from dicewright.characters import saves
from dicewright.characters.character import Character, pick_action
from dicewright.dice.results import plural
from dicewright.dice.sources import SECURE
from dicewright.errors import DiceError, InputError, LimitError
from dicewright.limits import WORK_LIMIT
from dicewright.procedures.inputs import read_inputs

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Mapping, Sequence
    from typing import Any, Self

    from dicewright.characters.saves import Saved, Shape
    from dicewright.data.gamedata import Entry, GameData
    from dicewright.dice.results import Result
    from dicewright.dice.sources import Source
    from dicewright.probability.distribution import Distribution
    from dicewright.procedures.inputs import Input
    from dicewright.procedures.procedure import Procedure

    C = Any
    """The game's own subclass of Combatant. MicroPython has no generic classes to say so with."""

MOST_A_SIDE = 60
MOST_ROUNDS = 200
LONGEST_LOG = 300
LONGEST_LINE = 600
LAST_ID = 1_000_000

# How a fight ends, as the first side sees it. In a draw, both sides are down.
WON, LOST, DRAW, STALEMATE = OUTCOMES = ("won", "lost", "draw", "stalemate")


def filled_in(saved: Any, added: Mapping[str, Any]) -> Any:
    """A record of a save, with the fields that older saves lack. Anything else is left for its shape to refuse."""
    if not isinstance(saved, dict):
        return saved
    filled = dict(added)
    filled.update(saved)
    return filled


class Fight:
    """Two sides, numbered 0 and 1, that advance one action at a time. The attributes in SHAPE are saved too.

    A GM drives it through `act`, and `step` lets TACTICS choose. To undo, keep a `copy()` from before.
    To forecast, set `logging` to False and `play` many copies.
    """

    CHARACTER: type[Character] = Character
    SHAPE: Mapping[str, Shape] = {}
    ADDED: Mapping[str, Any] = {}
    """The fields of SHAPE that older saves lack, each with the value that they then take."""
    SIDES = ("Players", "Opponents")
    KINDS: Sequence[str] = ()
    """The kinds of entry that can fight."""
    ROUND = "Round"
    TACTICS: Sequence[str] = ()
    SWITCHES: Sequence[Input] = ()
    """Assumptions that a forecast may change."""
    OPTIONS: Sequence[str] = ()
    """The table options that can change how `play` goes."""

    def __init__(self, game: GameData, switches: Mapping[str, Any] | None = None) -> None:
        self.game = game
        self.switches = read_inputs(self.SWITCHES, game, switches or {}, "A fight")
        self.combatants: list[C] = []
        self.round = 1
        self.countdown: int | None = None
        self.logging = True
        self.log: list[tuple[int, str]] = []
        self.last_id = 0

    @classmethod
    def from_encounter(
        cls,
        game: GameData,
        encounter: Entry,
        characters: Sequence[Character],
        switches: Mapping[str, Any] | None = None,
    ) -> Self:
        """An adventure's fight, with its opponents scaled to these characters."""
        raise NotImplementedError

    def enlist(self, id: int, side: int, name: str, entry: Entry | None, character: Character | None) -> C:
        """Make a combatant from an entry or, if there is none, from a character."""
        raise NotImplementedError

    def status(self) -> list[str]:
        """What happens next, in a few lines: whose turn it is, or who is fighting whom."""
        raise NotImplementedError

    def actions(self, who: int | None = None) -> list[Procedure]:
        """What the combatant with this id can do or suffer, or else what moves the fight on. The likeliest is first."""
        raise NotImplementedError

    def step(self, source: Source) -> Result | None:
        """Play the next turn or round by TACTICS. With logging off it need not tell of it."""
        raise NotImplementedError

    def clock(self) -> str | None:
        """The countdown in words, if there is one."""
        if self.countdown is None:
            return None
        return plural(self.countdown, self.ROUND.lower()) + " left" if self.countdown else "Time is up"

    def up_next(self) -> C | None:
        """Whose choice the fight is waiting for, if anyone's."""
        return None

    def remark(self, combatant: C) -> str:
        """A few words on a combatant's part in this round."""
        return ""

    def stuck(self) -> bool:
        """Whether it is plain that neither side can ever win. Asked once, as `play` starts."""
        return False

    def exact(self, work_limit: int = WORK_LIMIT) -> Distribution | None:
        """The exact odds of the OUTCOMES of `play`, if the game can work them out for this fight."""
        return None

    def mend(self) -> None:
        """Drop references to combatants who are not there, after one is removed or a save is opened."""

    def add(self, name: str | Entry, count: int = 1, side: int | None = None) -> list[C]:
        """Add several of an entry, numbered. Ready-made characters join side 0 and others side 1, unless told."""
        entry = self.game.entry(name if isinstance(name, str) else name["id"], self.KINDS)
        ready_made = self.game.kind(entry["kind"])["character"]
        side = self._room(count, (0 if ready_made else 1) if side is None else side)
        character = self.CHARACTER.from_entry(self.game, entry) if ready_made else None
        source = None if character else entry
        return [self._join(side, entry["name"], source, character, count > 1) for _ in range(count)]

    def add_character(self, character: Character, side: int = 0) -> C:
        """Add a copy: nothing that happens here touches the player's sheet."""
        own = self.CHARACTER.load(self.game, character.save())
        return self._join(self._room(1, side), own.name, None, own, False)

    def remove(self, who: int) -> None:
        self.combatants.remove(self.combatant(who))
        self.mend()

    def combatant(self, who: int) -> C:
        # Until someone is removed, each stands at the place of its id.
        if 0 < who <= len(self.combatants) and self.combatants[who - 1].id == who:
            return self.combatants[who - 1]
        for each in self.combatants:
            if each.id == who:
                return each
        raise InputError(f"Nobody in this fight has the number {who}.")

    def side(self, side: int) -> list[C]:
        return [each for each in self.combatants if each.side == side]

    def standing(self, side: int) -> list[C]:
        return [each for each in self.combatants if each.side == side and not each.down]

    def outcome(self) -> str | None:
        """One of OUTCOMES, or None while the fight goes on."""
        first, second = self.standing(0), self.standing(1)
        if first and second:
            return STALEMATE if self.round > MOST_ROUNDS else None
        return WON if first else LOST if second else DRAW

    def set_countdown(self, rounds: int | None) -> None:
        if rounds is not None and not 0 <= rounds <= MOST_ROUNDS:
            raise LimitError(f"A countdown runs for 0 to {MOST_ROUNDS}, not {rounds}.")
        self.countdown = rounds

    def next_round(self) -> None:
        self.round += 1
        if self.countdown:
            self.countdown -= 1

    def note(self, line: str) -> None:
        """Add a line to this round's log."""
        if self.logging:
            self.log.append((self.round, line if len(line) <= LONGEST_LINE else line[: LONGEST_LINE - 1] + "…"))

    def action(self, id: str, who: int | None = None) -> Procedure:
        return pick_action(self.actions(who), id, "The fight" if who is None else self.combatant(who).name)

    def act(
        self, id: str, values: Mapping[str, Any] | None = None, source: Source | None = None, who: int | None = None
    ) -> Result:
        """Do one action. If it is refused, or hand-rolled faces do not fit, nothing changes."""
        source = source or SECURE
        before = self.copy()
        try:
            result = self.action(id, who).roll(self.game, values or {}, source)
            source.finish()
        except DiceError:
            self._become(before)
            raise
        return result

    def play(self, source: Source, rounds: int = MOST_ROUNDS) -> str:
        """Play by TACTICS to one of OUTCOMES. It is a stalemate if both sides still stand after `rounds`."""
        if not 1 <= rounds <= MOST_ROUNDS:
            raise LimitError(f"A fight lasts 1 to {MOST_ROUNDS} rounds, not {rounds}.")
        return STALEMATE if self.outcome() is None and self.stuck() else self.play_out(source, rounds)

    def play_out(self, source: Source, rounds: int) -> str:
        """`play` without its checks, which a forecast makes once for all its copies."""
        outcome = self.outcome()
        while outcome is None and self.round <= rounds:
            self.step(source)
            outcome = self.outcome()
        return outcome or STALEMATE

    def copy(self) -> Self:
        twin = object.__new__(type(self))
        twin._become(self)
        return twin

    def save(self) -> Saved:
        content = {name: saves.copied(getattr(self, name)) for name in self._shape()}
        content["switches"] = dict(self.switches)
        content["log"] = [{"round": number, "text": line} for number, line in self.log[-LONGEST_LOG:]]
        content["combatants"] = [each.save() for each in self.combatants]
        return saves.sealed(self.game, "fight", content)

    @classmethod
    def load(cls, game: GameData, saved: str | Saved) -> Self:
        """Open a save, as JSON text or as data."""
        shape = cls._shape()
        shape.update(_PARTS)
        record = saves.record(shape)
        content = saves.opened(game, "fight", saved, lambda value, place: record(filled_in(value, cls.ADDED), place))
        try:
            fight = cls(game, content["switches"])
            for name in cls._shape():
                setattr(fight, name, content[name])
            fight.log = [(line["round"], line["text"]) for line in content["log"]]
            for each in content["combatants"]:
                fight._rejoin(each)
        except (InputError, LimitError) as error:
            raise saves.SaveError("This fight cannot be opened. " + error.message) from None
        fight.mend()
        return fight

    @classmethod
    def _shape(cls) -> dict[str, Shape]:
        shape = {"round": _ROUND, "countdown": saves.maybe(saves.whole(0, MOST_ROUNDS)), "last_id": _ID}
        shape.update(cls.SHAPE)
        return shape

    def _become(self, other: Self) -> None:
        for name, value in other.__dict__.items():
            setattr(self, name, saves.copied(value) if name in self.SHAPE else value)
        self.combatants = [each.copy() for each in other.combatants]
        self.log = list(other.log)

    def _room(self, count: int, side: int) -> int:
        if side not in (0, 1):
            raise InputError(f"A side is 0 ({self.SIDES[0]}) or 1 ({self.SIDES[1]}), not {side}.")
        if count < 1:
            raise InputError(f"Add at least 1, not {count}.")
        total = count + len(self.side(side))
        if total > MOST_A_SIDE:
            raise LimitError(f"A side holds at most {MOST_A_SIDE}, and this would make {total}.")
        return side

    def _join(self, side: int, name: str, entry: Entry | None, character: Character | None, numbered: bool) -> C:
        name = name[: saves.LONGEST_NAME - 4]
        taken = [each.name for each in self.combatants]
        if numbered or name in taken or name + " 1" in taken:
            number = 2 if name in taken else 1
            while f"{name} {number}" in taken:
                number += 1
            name = f"{name} {number}"
        combatant = self.enlist(self.last_id + 1, side, name, entry, character)
        self.last_id += 1
        self.combatants.append(combatant)
        return combatant

    def _rejoin(self, saved: Saved) -> None:
        id = saved["id"]
        if id > self.last_id or id in [each.id for each in self.combatants]:
            raise InputError(f"The number {id} is used twice.")
        if (saved["entry"] is None) == (saved["character"] is None):
            raise InputError(f"{saved['name']} should be either an entry or a character.")
        entry = None if saved["entry"] is None else self.game.entry(saved["entry"], self.KINDS)
        if entry and self.game.kind(entry["kind"])["character"]:
            raise InputError(f"{saved['name']} should be saved as a character.")
        character = None if entry else self.CHARACTER.load(self.game, saved["character"])
        combatant = self.enlist(id, self._room(1, saved["side"]), saved["name"], entry, character)
        state = filled_in(saved["state"], combatant.ADDED)
        for name, value in saves.record(combatant.SHAPE)(state, saved["name"]).items():
            setattr(combatant, name, value)
        self.combatants.append(combatant)


_ID = saves.whole(0, LAST_ID)
_ROUND = saves.whole(1, 1_000_000)
_COMBATANT = {
    "id": saves.whole(1, LAST_ID),
    "side": saves.whole(0, 1),
    "name": saves.text(),
    "entry": saves.maybe(saves.text()),
    "character": saves.unchecked,
    "state": saves.unchecked,
}
_PARTS = {
    "switches": saves.map_of(saves.scalar, 20),
    "log": saves.list_of(saves.record({"round": _ROUND, "text": saves.text(LONGEST_LINE)}), LONGEST_LOG),
    "combatants": saves.list_of(saves.record(_COMBATANT), 2 * MOST_A_SIDE),
}
