"""A fight that follows from a game's `fight` declaration."""

from __future__ import annotations

from dicewright import games
from dicewright.characters.character import Character
from dicewright.characters.declared.inventory import typed_inputs, typed_values
from dicewright.characters.declared.layout import layout_of
from dicewright.characters.declared.play.actor import DeclaredActor
from dicewright.characters.declared.play.steps import SKIPS
from dicewright.combat.declared import tactics
from dicewright.combat.declared.actions import fight_actions, fighter_actions
from dicewright.combat.declared.fighter import Fighter
from dicewright.combat.declared.turns import FightRules, Turns
from dicewright.errors import InputError
from dicewright.language import _
from dicewright.procedures.inputs import Input

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, Self

    from dicewright.data.gamedata import Entry, GameData
    from dicewright.dice.sources import Source
    from dicewright.procedures.procedure import Procedure

_ATTACK = "attack_"


class Fight(Turns):
    """A package's subclass may name its own FIGHTER. Its TACTICS and SWITCHES follow the declared ones."""

    FIGHTER: type[Fighter] = Fighter

    @classmethod
    def for_game(cls, game: GameData) -> type[Self]:
        if "fight" not in game.prepared:
            compiled = game.plain["fight"]
            constants = {
                "SIDES": tuple(compiled["sides"]),
                "KINDS": tuple(compiled["kinds"]),
                "ROUND": compiled["round"],
                "TACTICS": tactics.assumptions(compiled) + list(cls.TACTICS),
                "SWITCHES": (tactics.switches() if compiled["attack"] else []) + list(cls.SWITCHES),
                "OPTIONS": tuple(game.options),
                "ROLLS_INITIATIVE": bool(compiled["initiative"]),
                "PLAYS_ITSELF": bool(compiled["attack"]) or cls._has_own_tactics(),
                "rules": FightRules(game),
            }
            if "character" in game.plain["offers"]:
                constants["CHARACTER"] = games.character_class(game)
            game.prepared["fight"] = type("Fight", (cls,), constants)
        made: type[Self] = game.prepared["fight"]
        return made

    @classmethod
    def _has_own_tactics(cls) -> bool:
        return cls.step is not Fight.step or cls.take_turn is not Fight.take_turn

    def enlist(self, id: int, side: int, name: str, entry: Entry | None, character: Any) -> Fighter:
        if isinstance(character, Character):
            fresh = character.declared_actor()
        elif entry is None:
            raise InputError(_("A declared fight needs declared characters, and {name} is not one.").format(name=name))
        else:
            layout = layout_of(self.game, entry["kind"])
            fresh = self.once_for(entry, lambda: DeclaredActor(layout, name, layout.state_of(entry)))
        fighter = self.FIGHTER(id, side, name, entry, character, fresh)
        if not (self.rules.initiative or self.rules.start):
            fighter.initiative = 0
        self.order = ()
        return fighter

    def typed_inputs(self) -> list[Input]:
        typed = self.rules.compiled["typed"]
        if not typed:
            return []
        inputs = [Input("name", _("Name"), "text")] + typed_inputs(typed["values"])
        for each in typed["maps"]:
            inputs += typed_inputs(each["values"], each["name"] + "_")
        for each in typed["lists"]:
            inputs.append(Input(each["name"], each["label"], "entry", kinds=each["kinds"], many=True))
        return inputs + typed_inputs(typed["attack_values"], _ATTACK)

    def typed_entry(self, values: dict[str, Any]) -> Entry:
        typed = self.rules.compiled["typed"]
        entry = typed_values(typed["values"], values)
        entry["kind"] = typed["kind"]
        for each in typed["maps"]:
            entry[each["name"]] = typed_values(each["values"], values, each["name"] + "_")
        for each in typed["lists"]:
            entry[each["name"]] = [held["id"] for held in values[each["name"]]]
        attack = typed_values(typed["attack_values"], values, _ATTACK)
        if attack:
            attack["name"] = _("Attack")
            entry[typed["attack_field"]] = [attack]
        return entry

    def actions(self, who: int | None = None) -> list[Procedure]:
        return fight_actions(self) if who is None else fighter_actions(self, self.combatant(who))

    def step(self, source: Source) -> None:
        if not self.PLAYS_ITSELF:
            raise InputError(
                _("{game} declares no attack, so its fights cannot be played out.").format(game=self.game.title)
            )
        if len(self.order) < len(self.combatants):
            self.begin(source)
        for each in self.in_turn():
            if not (each.acted or each.known_down or each.down):
                if not each[SKIPS]:
                    self.take_turn(each, source)
                elif self.logging:
                    self.note(_("{name} loses the turn.").format(name=each.name))
                self.finish_turn(each)
        self.next_round()

    take_turn = tactics.take_turn

    def stuck(self) -> bool:
        """It cannot be plain if a package plays the turns."""
        attack = self.rules.attack
        return bool(attack and not self._has_own_tactics() and tactics.nobody_can_be_hurt(self, attack))
