"""A player's character, which follows from the game's `character` declaration. A rules package may extend it."""

from __future__ import annotations

from dicewright.characters import changes, saves
from dicewright.characters.actions import pick_action
from dicewright.characters.declared import creation, editing, migration
from dicewright.characters.declared.advances import declared_cost, pay_and_raise
from dicewright.characters.declared.fields.levels import Levels
from dicewright.characters.declared.layout import layout_of
from dicewright.characters.declared.package import Package, called_actions
from dicewright.characters.declared.play.actor import CONDITIONS, DeclaredActor
from dicewright.characters.declared.problems import creation_problems
from dicewright.characters.declared.sheet_actions import sheet_actions
from dicewright.characters.declared.sheets.builder import builder
from dicewright.characters.declared.sheets.rows import sections_of, value_rows
from dicewright.characters.declared.sheets.sheet import conditions_on_paper, finish_sections, sheet
from dicewright.characters.picking import pick_name
from dicewright.dice.sources import SECURE
from dicewright.errors import DiceError, InputError
from dicewright.language import _
from dicewright.limits import WORK_LIMIT
from dicewright.procedures.procedure import followed_by
from dicewright.procedures.values import read_inputs

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Mapping, Sequence
    from typing import Any, Self, TypeVar

    from dicewright.characters.actor import Actor
    from dicewright.characters.declared.advances import Advance
    from dicewright.characters.declared.fields.base import Item
    from dicewright.characters.saves import Saved
    from dicewright.characters.sheet import Section
    from dicewright.data.gamedata import Entry, GameData
    from dicewright.dice.results import Result
    from dicewright.dice.sources import Source
    from dicewright.probability.distribution import Distribution
    from dicewright.procedures.inputs import Input
    from dicewright.procedures.procedure import Procedure

    T = TypeVar("T")


class Character:
    """All of it is in `state`, as plain data with each stored field under its name.

    Its actions are procedures that change it. Run them through `act`, which changes nothing if it refuses.
    To undo, keep `save()` from before, and `load` it. A subclass may declare its `state` as a TypedDict.
    """

    GENERATOR: Sequence[Input] = ()
    """What `generate` asks for."""

    def __init__(self, game: GameData, state: Any) -> None:
        self.game = game
        self.layout = layout_of(game)
        self.state = state
        self._current: DeclaredActor | None = None

    @classmethod
    def blank(cls, game: GameData) -> Self:
        """A character to build from nothing."""
        made = cls.from_entry(game, {})
        creation.start_in_range(made)
        return made

    @classmethod
    def from_entry(cls, game: GameData, entry: Entry) -> Self:
        """A ready-made character, given its entry."""
        made = cls(game, layout_of(game).state_of(entry))
        made.state[migration.REVISION] = made.layout.compiled["revision"]
        creation.bring_gear(made, entry)
        return made

    @classmethod
    def rolled(cls, game: GameData, values: dict[str, Any], source: Source) -> Self:
        """A legal character by chance, given the checked values of GENERATOR."""
        made = cls.blank(game)
        creation.roll_fields(made, made.layout.shown_fields(), source)
        if not made.state["name"] and game.find("names", "roster"):
            made.state["name"] = (pick_name(game, source) or "")[: saves.LONGEST_NAME]
        return made

    @classmethod
    def ready_made(cls, game: GameData) -> list[Entry]:
        return [entry for kind in game.plain["kinds"] if kind["character"] for entry in game.of_kind(kind["id"])]

    @classmethod
    def generate(cls, game: GameData, source: Source | None = None, values: Mapping[str, Any] | None = None) -> Self:
        return cls.rolled(game, read_inputs(cls.GENERATOR, game, values or {}, _("A new character")), source or SECURE)

    @classmethod
    def load(cls, game: GameData, saved: str | Saved) -> Self:
        """Open a save, as JSON text or as data. Items that the game no longer has are kept."""
        return cls(
            game,
            saves.opened(game, "character", saved, lambda state, at: migration.checked(layout_of(game), state, at)),
        )

    def save(self) -> Saved:
        return saves.sealed(self.game, "character", saves.copied(self.state))

    def copy(self) -> Self:
        twin = type(self)(self.game, saves.copied(self.state))
        twin._current = self._current
        return twin

    @property
    def name(self) -> str:
        return str(self.state["name"]) or _("Unnamed")

    def declared_actor(self) -> DeclaredActor:
        """A new actor with its declared values, to change and then `store`."""
        actor = DeclaredActor(self.layout, self.name, dict(self.state))
        actor.character = self
        return actor

    def current(self) -> DeclaredActor:
        """Its declared values as they stand now, only to read: `character.current()["armor"]`."""
        if self._current is None or self._current.state != self.state:
            # It reads from a copy that nothing changes, so it holds for every character in the same state.
            unchanging = self.copy()
            self._current = unchanging._current = unchanging.declared_actor()
        return self._current

    def levels(self, name: str) -> Mapping[str, int]:
        """Every level in a map, as it stands now."""
        field = self.layout.field(name)
        assert isinstance(field, Levels)
        return field.levels(self.current())

    def store(self, actor: DeclaredActor) -> None:
        self.state = saves.copied(actor.lasting_state())

    def actor(self) -> Actor:
        """A new actor with the character's present wounds and supplies."""
        return self.declared_actor()

    def keep(self, actor: Any) -> None:
        """Store what lasts of an actor that was made from this character."""
        self.store(actor)

    def unknown_items(self) -> list[Item]:
        """Everything on the sheet that the game no longer has."""
        actor = self.current()
        return [item for field in self.layout.fields for item in actor.items(field) if item.values is None]

    def summary(self) -> str:
        """One line for a list of characters."""
        actor = self.current()
        identity = [field for field in self.layout.shown_fields()[1:] if field.section == "identity"]
        parts = [item.name for field in identity for item in actor.items(field)]
        tracks = [track.track(actor) for track in (self.layout.drains or self.layout.tracks)[:2]]
        parts += [
            _("{label} {current} of {maximum}").format(label=track.label, current=track.current, maximum=track.maximum)
            for track in tracks
        ]
        return ", ".join(parts + actor.all_conditions())

    def problems(self) -> list[str]:
        """What is illegal, unspent or unknown to the game, as sentences. None of it stops play."""
        lost = [item.key for item in self.unknown_items()]
        lost += [each["field"] for each in self.state.get(migration.SET_ASIDE, ())]
        kept = [
            _('"{name}" is not in this edition of {game}. The sheet keeps it.').format(name=name, game=self.game.title)
            for name in lost
        ]
        return self.creation_problems() + kept

    def creation_problems(self) -> list[str]:
        """What is unchosen, unspent, out of range or over a limit."""
        return creation_problems(self.current())

    def sheet(self) -> list[Section]:
        """The first section says who the character is, beginning with the name."""
        return sheet(self)

    def builder(self) -> list[Section]:
        """The steps of making or changing the character, with what is left to spend."""
        return builder(self)

    def stat_block(self, names: Sequence[str], actor: Actor) -> list[Section]:
        """Some fields without their minor rows, with the package's values read from an actor such as a combatant."""
        values = self.declared_actor()
        values.known_package = Package(self.game, self, actor)
        fields = [self.layout.field(name) for name in names]
        sections = sections_of(fields, lambda field: [] if field.show else value_rows(values, field, with_minor=False))
        finish_sections(values, fields, sections)
        return sections

    def paper(self, blank: bool = False) -> list[Section]:
        """The sheet for printing, filled in or blank."""
        sections = [section.on_paper(blank) for section in self.sheet()]
        for section in sections:
            if section.id == CONDITIONS:
                section.rows = conditions_on_paper(self.current(), blank)
        return [section for section in sections if section.rows]

    def actions(self) -> list[Procedure]:
        """What the character can do now."""
        actor = self.actor()
        changing = self.actions_of(actor)
        made = [each.id for each in changing]
        changing += [each for each in called_actions(self.layout, actor, self.current()) if each.id not in made]
        actions = [followed_by(each, lambda result: self.keep(actor)) for each in changing]
        if not isinstance(actor, DeclaredActor):
            values = self.declared_actor()
            actions += [followed_by(each, lambda result: self.store(values)) for each in values.effects()]
        return actions + called_actions(self.layout, self, self.current()) + sheet_actions(self)

    def actions_of(self, actor: Any) -> list[Procedure]:
        """The actions that change an actor. It is kept on the sheet after each."""
        effects: list[Procedure] = actor.effects()
        return effects

    def advance_cost(self, advance: Advance) -> int | None:
        """None for one that cannot be bought."""
        return declared_cost(self.current(), advance)

    def buy(self, advance: Advance, cost: int) -> Result:
        return pay_and_raise(self, advance, cost)

    def edit(self, name: str, typed: object) -> None:
        """Set a field of the builder or the sheet."""
        self._all_or_nothing(lambda: editing.edit(self, name, typed))

    def action(self, id: str) -> Procedure:
        return pick_action(self.actions(), id, self.name)

    def act(self, id: str, values: Mapping[str, Any] | None = None, source: Source | None = None) -> Result:
        """Do one action. Hand-rolled faces must be exactly those that it needs."""
        dice = source or SECURE

        def play() -> Result:
            result = self.action(id).roll(self.game, values or {}, dice)
            dice.finish()
            return result

        return self._all_or_nothing(play)

    def odds(self, id: str, values: Mapping[str, Any] | None = None, work_limit: int = WORK_LIMIT) -> Distribution:
        return self.action(id).odds(self.game, values or {}, work_limit)

    def has_received(self, receipt: str) -> bool:
        return receipt in self.state.get(migration.RECEIVED, ())

    def apply_changes(self, handed: Any, receipt: str = "", *, as_totals: bool = False) -> list[str]:
        """Take what `Combatant.changes` gave, and say what changed. To see that first, apply them to a `copy()`.

        The sheet remembers a `receipt`, which is any short text, and refuses the same one again.
        With `as_totals`, whatever the fight changed ends as the fight left it, for a sheet that kept track as well.
        """
        if receipt and self.has_received(receipt):
            raise InputError(_("{name} already has these changes.").format(name=self.name))
        before = self.copy()
        try:
            changes.apply(self.state, changes.checked(handed), as_totals=as_totals)
            if receipt:
                self.state[migration.RECEIVED] = (before.state.get(migration.RECEIVED, []) + [receipt])[
                    -migration.MOST_RECEIPTS :
                ]
            self.state = self.load(self.game, self.save()).state
        except DiceError:
            self.state = before.state
            raise
        return changes.in_words(before.sheet(), self.sheet())

    def _all_or_nothing(self, change: Callable[[], T]) -> T:
        """Make a change, unless it is refused or would leave a character whose save does not open."""
        before = saves.copied(self.state)
        try:
            outcome = change()
            for name, shape in self.layout.shape().items():
                if self.state[name] != before[name]:
                    shape(self.state[name], name)
        except saves.SaveError as error:
            self.state = before
            cause = error.message.split(":", 1)[-1].strip()
            raise InputError(_("That does not fit on the sheet: {cause}").format(cause=cause)) from None
        except DiceError:
            self.state = before
            raise
        return outcome


def declared_effects(game: GameData, actor: Actor, ids: Sequence[str]) -> list[Procedure]:
    """Some of the character's actions that `call` a method of an actor, for any actor, such as one in a fight."""
    actions = called_actions(layout_of(game), actor, Package(game, None, actor))
    return [each for each in actions if each.id in ids]
