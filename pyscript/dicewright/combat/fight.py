"""What every game's fight can do, so that one tracker and one forecast serve them all."""

from __future__ import annotations

from dicewright.characters.actions import pick_action
from dicewright.combat.bookkeeping import bookkeeping
from dicewright.combat.roster import MOST_A_SIDE, C
from dicewright.combat.saving import LONGEST_LINE, MOST_ROUNDS, SavedFight
from dicewright.dice.results import Result
from dicewright.dice.sources import SECURE
from dicewright.errors import DiceError, LimitError
from dicewright.language import _, ngettext
from dicewright.limits import WORK_LIMIT
from dicewright.procedures.decorators import action
from dicewright.procedures.procedure import followed_by

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Mapping, Sequence
    from typing import Any, Self

    from dicewright.characters.character import Character
    from dicewright.data.gamedata import Entry, GameData
    from dicewright.dice.sources import Source
    from dicewright.probability.distribution import Distribution
    from dicewright.procedures.procedure import Procedure
    from dicewright.procedures.rule_dice import RuleDice

    Base = SavedFight
else:
    Base = {C: SavedFight}

__all__ = ["DRAW", "LOST", "MOST_A_SIDE", "MOST_ROUNDS", "OUTCOMES", "STALEMATE", "WON", "Fight"]

# How a fight ends, as the first side sees it. In a draw, both sides are down.
WON, LOST, DRAW, STALEMATE = OUTCOMES = ("won", "lost", "draw", "stalemate")
CROWD = 20


class Fight(Base[C]):
    """Two sides that advance one action at a time.

    A GM drives it through `act`, and `step` lets TACTICS choose. To undo, keep a `copy()` from before.
    To forecast, set `logging` to False and `play` many copies. A game derives from `Fight[ItsFighter]` under
    TYPE_CHECKING, and otherwise from `Fight`.
    """

    ROUND = "Round"
    TACTICS: Sequence[str] = ()
    OPTIONS: Sequence[str] = ()
    """The table options that can change how `play` goes."""
    ROLLS_INITIATIVE = True
    """Whether a combatant's `initiative` is worth showing."""
    PLAYS_ITSELF = True
    """Whether it has a `step`, and so can be forecast."""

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
        """An adventure's fight for these characters. A field that is named as one of SWITCHES sets that switch."""
        listed = [(each.name, encounter.get(each.name)) for each in cls.SWITCHES]
        chosen = {name: int(value) if type(value) is float else value for name, value in listed}
        chosen.update(switches or {})
        fight = cls(game, chosen)
        fight.encounter = encounter.get("id")
        fight.script = encounter
        for character in characters:
            fight.add_character(character)
        for id, count in fight.opponents(len(characters)):
            fight.add(id, count, 1)
        fight.set_countdown(encounter.get("countdown"))
        fight.set_scene()
        return fight

    def opponents(self, players: int) -> list[tuple[str, int]]:
        """The id and the number of each of the encounter's opponents, for a group of this size."""
        return sorted(self.script["opponents"].items())

    def set_scene(self) -> None:
        """Apply the encounter's own rules, once everyone has joined."""

    def is_starting(self) -> bool:
        """Whether the encounter's cues for the start still hold."""
        return self.round == 1

    def status(self) -> list[str]:
        """What the GM should know now, in a few lines. These are the encounter's cues, and a game adds its own."""
        cues = [cue for cue in self.game.of_kind("cue") if self.encounter and cue.get("encounter") == self.encounter]
        moment = cues and (self.outcome() or (self.is_starting() and "start"))
        return [cue["summary"] for cue in cues if cue.get("when") == moment]

    def actions(self, who: int | None = None) -> list[Procedure]:
        """What the combatant with this id can do or suffer, or else what moves the fight on. The likeliest is first."""
        raise NotImplementedError

    def step(self, source: Source) -> None:
        """Play what is left of the round by TACTICS."""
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
        for each in self.acting_order():
            if not (each.acted or each.down):
                return each
        return None

    def acting_order(self) -> list[C]:
        """Who acts, first to last, in a game that has an order."""
        return []

    def after_effect(self, combatant: C, result: Result) -> None:
        """Called after each of a combatant's `effects`."""
        self.note_result(combatant, result)

    def remark(self, combatant: C) -> str:
        """A few words on a combatant's part in this round. A crowd's initiatives would keep its like members apart."""
        if combatant.initiative is None or combatant.down:
            return ""
        if not self.ROLLS_INITIATIVE or (combatant.entry and self.is_crowded()):
            return _("Has acted") if combatant.acted else ""
        if combatant.acted:
            return _("Initiative {initiative}, done").format(initiative=combatant.initiative)
        return _("Initiative {initiative}").format(initiative=combatant.initiative)

    def is_crowded(self) -> bool:
        """Whether there are too many to tell of each one's dice."""
        return len(self.combatants) > CROWD

    def round_title(self) -> str:
        return f"{self.ROUND} {self.round}"

    def round_verdict(self) -> str:
        """How things stand, after a round that was played in one tap."""
        sides = []
        for side, name in enumerate(self.SIDES):
            total = len([each for each in self.side(side) if each.counted])
            sides.append(_("{name} {count} of {total}").format(name=name, count=len(self.standing(side)), total=total))
        return _("Standing: {sides}").format(sides=", ".join(sides))

    def stuck(self) -> bool:
        """Whether it is plain that neither side can ever win. Asked once, as `play` starts."""
        return False

    def exact(self, work_limit: int = WORK_LIMIT) -> Distribution | None:
        """The exact odds of the OUTCOMES of `play`, if the game can work them out for this fight."""
        return None

    def outcome(self) -> str | None:
        """One of OUTCOMES, or None while the fight goes on."""
        return self.ending_by_losses() or (STALEMATE if self.round > MOST_ROUNDS else None)

    def ending_in_words(self, ending: str) -> str:
        """One of OUTCOMES as a tracker says it."""
        if ending in (WON, LOST):
            return _("{side} win").format(side=self.SIDES[0 if ending == WON else 1])
        return _("Nobody is left standing") if ending == DRAW else _("Neither side wins")

    def ending_by_losses(self) -> str | None:
        """WON, LOST or DRAW, once a side has nobody standing."""
        standing = None
        for each in self.combatants:
            if each.side != standing and each.counted and not each.down:
                if standing is not None:
                    return None
                standing = each.side
        if standing is None:
            return DRAW
        return LOST if standing else WON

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

    def note(self, line: str) -> str:
        """Add a line to this round's log. It is returned, for an action that has no more to say."""
        if self.logging:
            self.log.append((self.round, line if len(line) <= LONGEST_LINE else line[: LONGEST_LINE - 1] + "…"))
        return line

    def note_result(self, combatant: C, result: Result) -> None:
        if self.logging:
            both = result.title and result.verdict
            self.note(f"{combatant.name}: {result.title}{'. ' if both else ''}{result.verdict}.")

    def telling(self) -> Callable[[Result], None]:
        """For an action's `then`: it ends the result's steps with all that has been logged from now on."""
        start = len(self.log)
        return lambda result: result.steps.extend([line for __, line in self.log[start:]])

    def play_action(self, then: Callable[[], None] | None = None) -> Procedure:
        """An action that calls `step`, and `then` whatever a tracker needs and a forecast does not."""
        title = _("Play the {round}").format(round=self.ROUND.lower())

        @action(title, _("Everyone who has not acted follows the forecast's tactics."), rolls=True)
        def play(fight: Self, dice: RuleDice) -> Result:
            played = fight.round_title()
            fight.step(dice.source)
            if then:
                then()
            return Result(fight.round_verdict(), title=played)

        return play.on(self, then=self.telling())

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
            for name, value in before.__dict__.items():
                setattr(self, name, value)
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
