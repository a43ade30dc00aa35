"""A fight that follows from a game's `fight` declaration."""

from __future__ import annotations

from dicewright import games
from dicewright.characters.declared.character import Character
from dicewright.characters.declared.inventory import typed_inputs, typed_values
from dicewright.characters.declared.layout import layout_of
from dicewright.characters.declared.play.actor import LARGEST, DeclaredActor
from dicewright.characters.declared.play.bound_rolls import bound_roll
from dicewright.characters.declared.play.report import Report
from dicewright.characters.declared.play.steps import SKIPS, Play, Step
from dicewright.combat import fight
from dicewright.combat.combatant import some_names
from dicewright.combat.declared import tactics
from dicewright.combat.declared.actions import fight_actions, fighter_actions
from dicewright.combat.declared.attack import Attack
from dicewright.combat.declared.fighter import Fighter
from dicewright.dice.results import Result
from dicewright.errors import InputError
from dicewright.language import _
from dicewright.procedures.inputs import Input

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Mapping, Sequence
    from typing import Any, Self

    from dicewright.characters import character
    from dicewright.data.gamedata import Entry, GameData
    from dicewright.dice.sources import Source
    from dicewright.procedures.procedure import Procedure

    Base = fight.Fight[Fighter]
else:
    Base = fight.Fight

MOST_TOLD = 12
_ATTACK = "attack_"


class FightRules:
    """The declaration, made ready to run once for a game."""

    def __init__(self, game: GameData) -> None:
        compiled = self.compiled = game.plain["fight"]
        self.has_turns: bool = compiled["order"] != "none"
        self.initiative = bound_roll(game, compiled["initiative"]) if compiled["initiative"] else None
        self.start = Step(game, compiled["start"]) if compiled["start"] else None
        self.attack = Attack(game, compiled["attack"]) if compiled["attack"] else None
        self.fresh_actors: dict[str, DeclaredActor] = {}


class Fight(Base):
    """Each has one turn in a round. A timer counts down as its bearer's turn ends, or else as the round does."""

    rules: FightRules

    @classmethod
    def for_game(cls, game: GameData) -> type[Self]:
        if "fight" not in game.prepared:
            compiled = game.plain["fight"]
            constants = {
                "SIDES": tuple(compiled["sides"]),
                "KINDS": tuple(compiled["kinds"]),
                "ROUND": compiled["round"],
                "TACTICS": tactics.assumptions(compiled),
                "SWITCHES": tactics.switches() if compiled["attack"] else (),
                "OPTIONS": tuple(game.options),
                "PLAYS_ITSELF": bool(compiled["attack"]),
                "rules": FightRules(game),
            }
            if "character" in game.plain["offers"]:
                constants["CHARACTER"] = games.character_class(game)
            game.prepared["fight"] = type("Fight", (cls,), constants)
        made: type[Self] = game.prepared["fight"]
        return made

    def __init__(self, game: GameData, switches: Mapping[str, Any] | None = None) -> None:
        super().__init__(game, switches)
        self.order: Sequence[int] = ()
        """The places in `combatants` of those who have begun, first to act first."""

    @classmethod
    def from_encounter(
        cls,
        game: GameData,
        encounter: Entry,
        characters: Sequence[character.Character],
        switches: Mapping[str, Any] | None = None,
    ) -> Self:
        made = cls(game, switches)
        for each in characters:
            made.add_character(each)
        counts = encounter["opponents"]
        for id in sorted(counts):
            made.add(id, counts[id], 1)
        made.set_countdown(encounter.get("countdown"))
        return made

    def enlist(self, id: int, side: int, name: str, entry: Entry | None, character: Any) -> Fighter:
        if isinstance(character, Character):
            fresh = character.declared_actor()
        elif entry is None:
            raise InputError(_("A declared fight needs declared characters, and {name} is not one.").format(name=name))
        else:
            if entry["id"] not in self.rules.fresh_actors:
                layout = layout_of(self.game, entry["kind"])
                self.rules.fresh_actors[entry["id"]] = DeclaredActor(layout, name, layout.state_of(entry))
            fresh = self.rules.fresh_actors[entry["id"]]
        fighter = Fighter(id, side, name, entry, character, fresh)
        if not (self.rules.initiative or self.rules.start):
            fighter.initiative = 0
        self.order = ()
        return fighter

    def typed_inputs(self) -> list[Input]:
        typed = self.rules.compiled["typed"]
        if not typed:
            return []
        inputs = [Input("name", _("Name"), "text")] + typed_inputs(typed["values"])
        for each in typed["lists"]:
            inputs.append(Input(each["name"], each["label"], "entry", kinds=each["kinds"], many=True))
        return inputs + typed_inputs(typed["attack_values"], _ATTACK)

    def typed_entry(self, values: dict[str, Any]) -> Entry:
        typed = self.rules.compiled["typed"]
        entry = typed_values(typed["values"], values)
        entry["kind"] = typed["kind"]
        for each in typed["lists"]:
            entry[each["name"]] = [held["id"] for held in values[each["name"]]]
        attack = typed_values(typed["attack_values"], values, _ATTACK)
        if attack:
            attack["name"] = _("Attack")
            entry[typed["attack_field"]] = [attack]
        return entry

    def mend(self) -> None:
        self.order = ()

    def standing(self, side: int) -> list[Fighter]:
        return [each for each in self.combatants if each.side == side and (each.known_down is False or not each.down)]

    def newcomers(self) -> list[Fighter]:
        """Those who have not yet rolled what a fight begins with."""
        return [each for each in self.combatants if each.initiative is None]

    def in_turn(self) -> list[Fighter]:
        combatants = self.combatants
        if not self.order:
            by_roll = self.rules.initiative is not None
            ranks = [
                (-each.initiative if by_roll else each.side, place)
                for place, each in enumerate(combatants)
                if each.initiative is not None
            ]
            self.order = [place for __, place in sorted(ranks)]
        return [combatants[place] for place in self.order]

    def acting_order(self) -> list[Fighter]:
        return self.in_turn() if self.rules.has_turns else []

    def up_next(self) -> Fighter | None:
        if self.newcomers():
            return None
        for each in self.acting_order():
            if not (each.acted or each.down):
                return each
        return None

    def status(self) -> list[str]:
        """The order says all that there is to say."""
        return []

    def remark(self, combatant: Fighter) -> str:
        if combatant.down or combatant.initiative is None:
            return ""
        if not self.rules.initiative:
            return _("Has acted") if combatant.acted else ""
        return (
            _("Initiative {initiative}, done").format(initiative=combatant.initiative)
            if combatant.acted
            else _("Initiative {initiative}").format(initiative=combatant.initiative)
        )

    def actions(self, who: int | None = None) -> list[Procedure]:
        return fight_actions(self) if who is None else fighter_actions(self, self.combatant(who))

    def after_effect(self, combatant: Fighter, result: Result) -> None:
        self.note(f"{combatant.name}: " + ". ".join([part for part in (result.title, result.verdict) if part]) + ".")
        result.steps += self.pass_idle_turns()

    def logged_since(self, start: int) -> list[str]:
        return [line for __, line in self.log[start:]]

    def begin(self, source: Source) -> list[str]:
        """Roll the order, and do what the game declares for the start, for all who have not yet."""
        start = len(self.log)
        initiative = self.rules.initiative
        newcomers = self.newcomers()
        for each in newcomers:
            each.initiative = 0
            if initiative and self.logging:
                total = initiative.roll(initiative.key(Play(each, source)), {}, source).total
                each.initiative = max(-LARGEST, min(LARGEST, total or 0))
            elif initiative:
                each.initiative = initiative.draw(Play(each, source))
        if initiative and self.logging:
            rolled = some_names([f"{each.name} {each.initiative}" for each in newcomers], MOST_TOLD)
            self.note(_("Initiative {initiative}").format(initiative=rolled) + ".")
        for each in newcomers:
            if self.rules.start and not each.down:
                report = Report(each) if self.logging else None
                self.rules.start.run(Play(each, source, report))
                if report and (report.first or report.changes):
                    self.note(f"{each.name}: {report.result().verdict}.")
        self.order = ()
        return self.logged_since(start)

    def end_turn(self, fighter: Fighter) -> list[str]:
        """End a turn, and those that are lost after it. It returns what that adds to the log."""
        start = len(self.log)
        if self.rules.has_turns and not fighter.acted and fighter.initiative is not None:
            self._finish_turn(fighter)
        self.pass_idle_turns()
        return self.logged_since(start)

    def pass_idle_turns(self) -> list[str]:
        """Pass over those who lose their turn, and begin the next round if nobody is left to act in this one."""
        start = len(self.log)
        rounds_begun = 0
        while self.rules.has_turns and not (self.newcomers() or self.outcome()):
            up_next = self.up_next()
            if up_next and up_next[SKIPS]:
                self.note(_("{name} loses the turn.").format(name=up_next.name))
                self._finish_turn(up_next)
            elif up_next or rounds_begun:
                break
            else:
                self.next_round()
                rounds_begun += 1
        return self.logged_since(start)

    def _finish_turn(self, fighter: Fighter) -> None:
        fighter.acted = True
        if fighter.timers:
            self.count_down(fighter)

    def next_round(self) -> None:
        for each in self.combatants:
            if each.timers and not each.acted:
                self.count_down(each)
            each.acted = False
            each.attacks_made = 0
        super().next_round()

    def count_down_conditions(self) -> None:
        """`next_round` has done so, for those who had no turn."""

    def step(self, source: Source) -> Result | None:
        """Play what is left of the round."""
        attack = self.rules.attack
        if attack is None:
            raise InputError(
                _("{game} declares no attack, so its fights cannot be played out.").format(game=self.game.title)
            )
        start = len(self.log)
        if len(self.order) < len(self.combatants):
            self.begin(source)
        for each in self.in_turn():
            if not (each.acted or each.known_down or each.down):
                if not each[SKIPS]:
                    tactics.take_turn(self, attack, each, source)
                elif self.logging:
                    self.note(_("{name} loses the turn.").format(name=each.name))
                self._finish_turn(each)
        self.next_round()
        if not self.logging:
            return None
        left = [
            _("{name} {count} of {total}").format(
                name=self.SIDES[side], count=len(self.standing(side)), total=len(self.side(side))
            )
            for side in (0, 1)
        ]
        title = f"{self.ROUND} {self.round - 1}"
        return Result(_("Standing: {sides}").format(sides=", ".join(left)), steps=self.logged_since(start), title=title)

    def stuck(self) -> bool:
        return bool(self.rules.attack and tactics.nobody_can_be_hurt(self, self.rules.attack))
