"""What every game's fight can do, so that one tracker and one forecast serve them all."""

from __future__ import annotations

from dicewright.characters import saves
from dicewright.characters.actions import followed_by, pick_action
from dicewright.characters.actor import TIMERS
from dicewright.characters.character import Character
from dicewright.combat.bookkeeping import bookkeeping
from dicewright.combat.combatant import NOTES, Combatant, some_names
from dicewright.dice.sources import SECURE
from dicewright.errors import DiceError, InputError, LimitError
from dicewright.language import _, ngettext
from dicewright.limits import WORK_LIMIT
from dicewright.procedures.values import read_inputs

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Mapping, Sequence
    from typing import Any, Generic, Self

    from typing_extensions import TypeVar

    from dicewright.characters.saves import Saved, Shape
    from dicewright.data.gamedata import Entry, GameData
    from dicewright.dice.results import Result
    from dicewright.dice.sources import Source
    from dicewright.probability.distribution import Distribution
    from dicewright.procedures.inputs import Input
    from dicewright.procedures.procedure import Procedure

    C = TypeVar("C", bound=Combatant, default=Any)
    """The game's own subclass of Combatant."""
else:
    # MicroPython has no generic classes.
    C = Combatant
    Generic = {C: object}

MOST_A_SIDE = 60
MOST_ROUNDS = 200
LONGEST_LOG = 300
LONGEST_LINE = 600
LAST_ID = 1_000_000

# How a fight ends, as the first side sees it. In a draw, both sides are down.
WON, LOST, DRAW, STALEMATE = OUTCOMES = ("won", "lost", "draw", "stalemate")


class Fight(Generic[C]):
    """Two sides, numbered 0 and 1, that advance one action at a time. The attributes in SHAPE are saved too.

    A GM drives it through `act`, and `step` lets TACTICS choose. To undo, keep a `copy()` from before.
    To forecast, set `logging` to False and `play` many copies. A game derives from `Fight[ItsFighter]` under
    TYPE_CHECKING, and otherwise from `Fight`.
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
    PLAYS_ITSELF = True
    """Whether it has a `step`, and so can be forecast."""

    def __init__(self, game: GameData, switches: Mapping[str, Any] | None = None) -> None:
        self.game = game
        self.switches = read_inputs(self.SWITCHES, game, switches or {}, _("A fight"))
        self.combatants: list[C] = []
        self.round = 1
        self.countdown: int | None = None
        self.logging = True
        self.log: list[tuple[int, str]] = []
        self.last_id = 0

    @classmethod
    def for_game(cls, game: GameData) -> type[Self]:
        """The class to use for a game. A declared fight takes its constants from the game's data."""
        return cls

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
        if not self.countdown:
            return _("Time is up")
        left = ngettext("{count} {round} left", "{count} {round}s left", self.countdown)
        return left.format(count=self.countdown, round=self.ROUND.lower())

    def up_next(self) -> C | None:
        """Whose choice the fight is waiting for, if anyone's."""
        return None

    def acting_order(self) -> list[C]:
        """Who acts, first to last, in a game that has an order."""
        return []

    def typed_inputs(self) -> list[Input]:
        """What is asked, the "name" first, of a combatant that is typed in on the spot. None are, if it is empty."""
        return []

    def typed_entry(self, values: dict[str, Any]) -> Entry:
        """The "kind" and the fields of an entry for the checked values of `typed_inputs`."""
        raise NotImplementedError

    def after_effect(self, combatant: C, result: Result) -> None:
        """Called after each of a combatant's `effects`."""
        self.note(f"{combatant.name}: {result.verdict}")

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
        usual_side = 0 if ready_made else 1
        side = self._checked_side(count, usual_side if side is None else side)
        character = self.CHARACTER.from_entry(self.game, entry) if ready_made else None
        source = None if character else entry
        return [self._join(side, entry["name"], source, character, count > 1) for __ in range(count)]

    def add_character(self, character: Character, side: int = 0, sheet: str = "") -> C:
        """Add a copy: nothing that happens here touches the player's sheet. `sheet` says where that is stored."""
        own = self.CHARACTER.load(self.game, character.save())
        combatant = self._join(self._checked_side(1, side), own.name, None, own, False)
        if sheet:
            combatant.note("sheet", NOTES["sheet"](sheet, "sheet"))
        return combatant

    def add_typed(self, values: Mapping[str, Any], count: int = 1, side: int = 1) -> list[C]:
        """Add several of someone who is in no entry, given values for `typed_inputs`."""
        typed = {name: value["id"] if isinstance(value, dict) else value for name, value in values.items()}
        entry = self._typed_entry(typed)
        side = self._checked_side(count, side)
        added = [self._join(side, entry["name"], entry, None, count > 1) for __ in range(count)]
        for each in added:
            each.note("typed", typed)
        return added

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
        raise InputError(_("Nobody in this fight has the number {who}.").format(who=who))

    def side(self, side: int) -> list[C]:
        return [each for each in self.combatants if each.side == side]

    def standing(self, side: int) -> list[C]:
        return [each for each in self.combatants if each.side == side and not each.down]

    def outcome(self) -> str | None:
        """One of OUTCOMES, or None while the fight goes on."""
        first = self.standing(0)
        second = self.standing(1)
        if first and second:
            return STALEMATE if self.round > MOST_ROUNDS else None
        if first:
            return WON
        return LOST if second else DRAW

    def set_countdown(self, rounds: int | None) -> None:
        if rounds is not None and not 0 <= rounds <= MOST_ROUNDS:
            raise LimitError(
                _("A countdown runs for 0 to {most}, not {rounds}.").format(most=MOST_ROUNDS, rounds=rounds)
            )
        self.countdown = rounds

    def next_round(self) -> None:
        self.round += 1
        if self.countdown:
            self.countdown -= 1
        self.count_down_conditions()

    def count_down_conditions(self) -> None:
        """Called as each round ends."""
        for each in self.combatants:
            if each.timers:
                self.count_down(each)

    def count_down(self, combatant: C) -> None:
        for name in combatant.count_down():
            self.note(_("{name}: {condition} ends.").format(name=combatant.name, condition=name))

    def note(self, line: str) -> None:
        """Add a line to this round's log."""
        if self.logging:
            self.log.append((self.round, line if len(line) <= LONGEST_LINE else line[: LONGEST_LINE - 1] + "…"))

    def effects(self, combatant: C) -> list[Procedure]:
        """A combatant's effects, as actions of this fight."""
        return [followed_by(each, lambda result: self.after_effect(combatant, result)) for each in combatant.effects()]

    def all_actions(self, who: int | None = None) -> list[Procedure]:
        """The game's `actions`, and then those that a combatant has in every game."""
        if who is None:
            return self.actions()
        return self.actions(who) + bookkeeping(self.combatant(who))

    def action(self, id: str, who: int | None = None) -> Procedure:
        return pick_action(self.all_actions(who), id, _("The fight") if who is None else self.combatant(who).name)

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
            raise LimitError(
                _("A fight lasts 1 to {most} rounds, not {rounds}.").format(most=MOST_ROUNDS, rounds=rounds)
            )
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
        content: Saved = saves.opened(game, "fight", saved, saves.record(shape, cls.ADDED))
        return content

    @classmethod
    def _from_content(cls, game: GameData, content: Saved) -> Self:
        try:
            fight = cls(game, content["switches"])
            for name in cls._shape():
                setattr(fight, name, content[name])
            fight.log = [(line["round"], line["text"]) for line in content["log"]]
            for each in content["combatants"]:
                fight._rejoin(each)
        except (InputError, LimitError) as error:
            raise saves.SaveError(_("This fight cannot be opened. {cause}").format(cause=error.message)) from None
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

    def _checked_side(self, count: int, side: int) -> int:
        """The side, if it has room for so many more."""
        if side not in (0, 1):
            raise InputError(
                _("A side is 0 ({first}) or 1 ({second}), not {side}.").format(
                    first=self.SIDES[0], second=self.SIDES[1], side=side
                )
            )
        if count < 1:
            raise InputError(_("Add at least 1, not {count}.").format(count=count))
        total = count + len(self.side(side))
        if total > MOST_A_SIDE:
            raise LimitError(
                _("A side holds at most {most}, and this would make {total}.").format(most=MOST_A_SIDE, total=total)
            )
        return side

    def _typed_entry(self, typed: Mapping[str, Any]) -> Entry:
        inputs = self.typed_inputs()
        if not inputs:
            raise InputError(_("In {game}, combatants cannot be typed in.").format(game=self.game.title))
        values = read_inputs(inputs, self.game, typed, _("A combatant"))
        name = " ".join(values["name"].split())
        if not saves.is_printable(name):
            raise InputError(_("A name is plain text."))
        # Games keep what they work out for an entry under its id, so different numbers need different ids.
        id = "typed " + " ".join([f"{key}={typed[key]}" for key in sorted(typed)])
        entry: Entry = {"id": id, "name": name, "aliases": [], "summary": "", "gm": False, "tags": []}
        entry.update(self.typed_entry(values))
        return entry

    def _entry_of(self, saved: Saved) -> Entry | None:
        typed = saved["notes"].get("typed")
        if typed is not None:
            asked = [each.name for each in self.typed_inputs()]
            return self._typed_entry({name: value for name, value in typed.items() if name in asked})
        return None if saved["entry"] is None else self.game.entry(saved["entry"], self.KINDS)

    def _can_make(self, saved: Saved) -> bool:
        try:
            self._entry_of(saved)
        except InputError:
            return False
        return True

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
            raise InputError(_("The number {id} is used twice.").format(id=id))
        typed = saved["notes"].get("typed")
        if [saved["entry"], saved["character"], typed].count(None) != 2:
            raise InputError(_("{name} should be either an entry or a character.").format(name=saved["name"]))
        entry = self._entry_of(saved)
        if entry and typed is None and self.game.kind(entry["kind"])["character"]:
            raise InputError(_("{name} should be saved as a character.").format(name=saved["name"]))
        character = None if entry else self.CHARACTER.load(self.game, saved["character"])
        combatant = self.enlist(id, self._checked_side(1, saved["side"]), saved["name"], entry, character)
        combatant.timers = saved["timers"]
        combatant.notes = saved["notes"]
        combatant.restore_state(saved["state"])
        self.combatants.append(combatant)


def _notes(value: Any, place: str) -> Any:
    present = [name for name in NOTES if type(value) is dict and name in value]
    return saves.record({name: NOTES[name] for name in present})(value, place)


_ID = saves.whole(0, LAST_ID)
_ROUND = saves.whole(1, 1_000_000)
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
