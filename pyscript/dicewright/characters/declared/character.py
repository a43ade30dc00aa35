"""A character that follows from a game's `character` declaration. A rules package may extend it."""

from __future__ import annotations

import dicewright
from dicewright.characters import character, saves
from dicewright.characters.conditions import condition_actions
from dicewright.characters.declared import creation, migration
from dicewright.characters.declared.advances import advancing, declared_cost, pay_and_raise
from dicewright.characters.declared.fields.holdings import Picks, Reference
from dicewright.characters.declared.fields.levels import Levels
from dicewright.characters.declared.inventory import inventory_actions
from dicewright.characters.declared.layout import layout_of
from dicewright.characters.declared.package import Package, called_actions
from dicewright.characters.declared.play.actor import CONDITIONS, DeclaredActor
from dicewright.characters.declared.play.effects import choice_of
from dicewright.characters.declared.problems import creation_problems
from dicewright.characters.declared.sheets.builder import builder, stepper_input
from dicewright.characters.declared.sheets.rows import playable_rows, sections_of, value_rows
from dicewright.characters.declared.sheets.sheet import conditions_on_paper, finish_sections, sheet
from dicewright.characters.declared.starts import set_starting_value, starts_of
from dicewright.characters.picking import pick_name
from dicewright.language import _
from dicewright.procedures.decorators import action
from dicewright.procedures.procedure import followed_by

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Mapping, Sequence
    from typing import Any, Self

    from dicewright.characters.actor import Actor
    from dicewright.characters.declared.advances import Advance
    from dicewright.characters.declared.fields.base import Item
    from dicewright.characters.declared.layout import Layout
    from dicewright.characters.saves import Shape
    from dicewright.characters.sheet import Section
    from dicewright.data.gamedata import Entry, GameData
    from dicewright.dice.results import Result
    from dicewright.dice.sources import Source
    from dicewright.procedures.inputs import Input
    from dicewright.procedures.procedure import Procedure
    from dicewright.procedures.rule_dice import RuleDice

_OPTIONAL = {
    character.RECEIVED: character.RECEIPTS,
    migration.REVISION: saves.text(),
    migration.SET_ASIDE: migration.SET_ASIDE_SHAPE,
}


class Character(character.Character):
    """Its `state` has each stored field under its name.

    A subclass can override any method, and can take sections of `sheet()` and `builder()` by their ids.
    """

    _current: DeclaredActor | None = None

    @property
    def layout(self) -> Layout:
        return layout_of(self.game)

    def shape(self) -> Mapping[str, Shape]:
        return self.layout.shape()

    @classmethod
    def checked_state(cls, game: GameData, saved: Any, place: str) -> Any:
        layout = layout_of(game)
        if type(saved) is dict and saved.get(migration.REVISION) != layout.compiled["revision"]:
            saves.text()(saved.get("name"), place + ".name")
            saved = migration.migrated(layout, saved, (character.RECEIVED,))
        shape = dict(layout.shape())
        shape.update({name: each for name, each in _OPTIONAL.items() if type(saved) is dict and name in saved})
        return saves.record(shape)(saved, place)

    @classmethod
    def blank(cls, game: GameData) -> Self:
        made = cls._from_values(game, {})
        creation.start_in_range(made)
        return made

    @classmethod
    def from_entry(cls, game: GameData, entry: Entry) -> Self:
        return cls._from_values(game, entry)

    @classmethod
    def _from_values(cls, game: GameData, entry: Entry) -> Self:
        """A reference brings its gear only where the entry lists none."""
        layout = layout_of(game)
        state = layout.state_of(entry)
        state[migration.REVISION] = layout.compiled["revision"]
        made = cls(game, state)
        for field in layout.fields:
            if isinstance(field, Reference) and field.grants:
                chosen = state[field.name]
                listed = {target: state[target] for target, __ in field.grants if entry.get(target) and target in state}
                state[field.name] = None
                creation.choose(made, field, chosen)
                state.update(listed)
        return made

    @classmethod
    def rolled(cls, game: GameData, values: dict[str, Any], source: Source) -> Self:
        made = cls.blank(game)
        creation.roll_fields(made, made.layout.shown_fields(), source)
        if not made.state["name"] and game.find("names", "roster"):
            made.state["name"] = (pick_name(game, source) or "")[: saves.LONGEST_NAME]
        return made

    def declared_actor(self) -> DeclaredActor:
        """A new actor with its declared values, to change and then `store`."""
        actor = DeclaredActor(self.layout, self.name, dict(self.state))
        actor.character = self
        return actor

    def current(self) -> DeclaredActor:
        """Its declared values as they stand now, only to read: `character.current()["armor"]`."""
        if self._current is None or self._current.state != self.state:
            # It reads from a copy that nothing changes, so it holds for every character in the same state.
            unchanging = super().copy()
            self._current = unchanging._current = unchanging.declared_actor()
        return self._current

    def copy(self) -> Self:
        twin = super().copy()
        twin._current = self._current
        return twin

    def levels(self, name: str) -> Mapping[str, int]:
        """Every level in a map, as it stands now."""
        field = self.layout.field(name)
        assert isinstance(field, Levels)
        return field.levels(self.current())

    def store(self, actor: DeclaredActor) -> None:
        self.state = saves.copied(actor.lasting_state())

    def actor(self) -> Actor:
        return self.declared_actor()

    def keep(self, actor: Any) -> None:
        self.store(actor)

    def unknown_items(self) -> list[Item]:
        """Everything on the sheet that the game no longer has."""
        actor = self.current()
        return [item for field in self.layout.fields for item in actor.items(field) if item.values is None]

    def summary(self) -> str:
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
        return sheet(self)

    def builder(self) -> list[Section]:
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
        sections = super().paper(blank)
        for section in sections:
            if section.id == CONDITIONS:
                section.rows = conditions_on_paper(self.current(), blank)
        return [section for section in sections if section.rows]

    def actions(self) -> list[Procedure]:
        actor = self.actor()
        changing = self.actions_of(actor)
        made = [each.id for each in changing]
        changing += [each for each in called_actions(self.layout, actor, self.current()) if each.id not in made]
        actions = [followed_by(each, lambda result: self.keep(actor)) for each in changing]
        if not isinstance(actor, DeclaredActor):
            values = self.declared_actor()
            actions += [followed_by(each, lambda result: self.store(values)) for each in values.effects()]
        return actions + called_actions(self.layout, self, self.current()) + self._sheet_actions()

    def actions_of(self, actor: Any) -> list[Procedure]:
        """The actions that change an actor. It is kept on the sheet after each."""
        effects: list[Procedure] = actor.effects()
        return effects

    def advance_cost(self, advance: Advance) -> int | None:
        """None for one that cannot be bought."""
        return declared_cost(self.current(), advance)

    def buy(self, advance: Advance, cost: int) -> Result:
        return pay_and_raise(self, advance, cost)

    def _sheet_actions(self) -> list[Procedure]:
        """Those of a sheet alone: conditions, inventories, advances, starting dice, and removing leftovers."""
        actions = inventory_actions(self) + advancing(self)
        if CONDITIONS in self.state:
            actor = self.declared_actor()
            conditions = condition_actions(actor)
            actions += [followed_by(each, lambda result: self.store(actor)) for each in conditions]
        by_chance = [field for field in self.layout.shown_fields() if creation.is_left_to_chance(self, field)]
        steps = [(step[0], step[1]) for step in [field.place(True) for field in by_chance] if step]
        if steps:
            section = choice_of("section", _("Step"), steps)
            actions.append(action(_("Leave it to chance"), rolls=True)(_roll_start).on(self, section))
        lost = [(item.id, item.key) for item in self.unknown_items()]
        lost += [(str(number), each["field"]) for number, each in enumerate(self.state.get(migration.SET_ASIDE, ()))]
        if lost:
            actions.append(action(_("Remove"))(_discard).on(self, choice_of("what", _("What"), lost)))
        return actions

    def editable(self, name: str) -> Input:
        head, __, part = name.partition(".")
        field = self.layout.by_name.get(head)
        actor = self.current()
        # A stepper is tapped over and over, so its field is found without the whole sheet or builder.
        for row in playable_rows(actor, field) if field and part == "now" else ():
            if row.edit and row.edit.name == name:
                return row.edit
        for start in starts_of(actor, field) if field and field.place(True) and not field.internal else ():
            if start.key == part:
                return stepper_input(actor, start, start.label)
        return super().editable(name)

    def change(self, name: str, value: Any) -> None:
        head, __, key = name.partition(".")
        field = self.layout.field(head)
        if key == "now" and field.type != "levels":
            actor = self.declared_actor()
            actor.set(head, value)
            self.store(actor)
        elif field.type in ("int", "track", "levels"):
            set_starting_value(self.state, field, key, value)
        elif isinstance(field, Reference):
            creation.choose(self, field, value["id"] if value else None)
        elif isinstance(field, Picks):
            unknown = [item.key for item in self.unknown_items() if item.field is field]
            self.state[head] = [entry["id"] for entry in value] + unknown
        else:
            if field.type == "dice" and value:
                dicewright.parse(value)
            self.state[head] = value


def declared_effects(game: GameData, actor: Actor, ids: Sequence[str]) -> list[Procedure]:
    """Some of the character's actions that `call` a method of an actor, for any actor, such as one in a fight."""
    actions = called_actions(layout_of(game), actor, Package(game, None, actor))
    return [each for each in actions if each.id in ids]


def _roll_start(character: Character, dice: RuleDice, section: str) -> Result:
    fields = [field for field in character.layout.shown_fields() if section in field.place(True)[:1]]
    return creation.roll_fields(character, fields, dice.source)


def _discard(character: Character, what: str) -> str:
    state = character.state
    for item in character.unknown_items():
        if item.id == what:
            state[item.field.name] = item.field.without(state[item.field.name], item.key)
            return _('"{key}" is removed').format(key=item.key)
    removed = state[migration.SET_ASIDE].pop(int(what))
    return _('"{field}" is removed').format(field=removed["field"])
