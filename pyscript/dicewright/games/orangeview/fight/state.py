"""Who is in a fight and how it stands: the order, the holds, the clock and the ending."""

from __future__ import annotations

from dicewright.games.orangeview.fight.fighter import Fighter
from dicewright.games.orangeview.fight.ship import Ship
from dicewright.rules import MOST_ITEMS, Result, plural
from dicewright.rules.characters import saves
from dicewright.rules.combat import DRAW, LAST_ID, LOST, MOST_A_SIDE, MOST_ROUNDS, STALEMATE, WON, Fight

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Mapping, Sequence

    from dicewright.games.orangeview.game_types import Encounter, Game

    Base = Fight[Fighter | Ship]
else:
    Base = Fight

SIDE_NAMES = ("agents", "opponents")
# An encounter's prelude is yet to be played; the agents' ship has a surprise shot to come; the opponents have given up.
PRELUDE, SURPRISE, YIELDED = "opening", "surprise", "yielded"


class FightState(Base):
    """`order` holds the ids of those who have initiative, first to last. `advantage` is the ship that may shoot.

    `situation` holds, under each side's name, the modifiers that every attack on that side takes.
    `stage` says how far an encounter's rules have got.
    """

    SHAPE = {
        "order": saves.list_of(saves.whole(1, LAST_ID), 2 * MOST_A_SIDE),
        "situation": saves.record(dict.fromkeys(SIDE_NAMES, saves.list_of(saves.text(), MOST_ITEMS))),
        "advantage": saves.maybe(saves.whole(0, 1)),
        "stage": saves.one_of("", PRELUDE, SURPRISE, YIELDED),
    }
    ADDED = {"stage": ""}
    game: Game
    script: Encounter

    def __init__(self, game: Game, switches: Mapping[str, object] | None = None) -> None:
        super().__init__(game, switches)
        self.rules = game.rules
        self.order: list[int] = []
        self.situation: dict[str, list[str]] = {name: [] for name in SIDE_NAMES}
        self.advantage: int | None = None
        self.stage = ""

    def fighters(self, side: int | None = None) -> list[Fighter]:
        return [each for each in self.combatants if type(each) is Fighter and (side is None or each.side == side)]

    def fighter(self, id: int) -> Fighter:
        found = self.combatant(id)
        assert isinstance(found, Fighter)
        return found

    def ships(self) -> list[Ship]:
        """The agents' ship comes first."""
        ships = [each for each in self.combatants if type(each) is Ship]
        return ships[::-1] if ships and ships[0].side else ships

    def is_dogfight(self) -> bool:
        return len(self.ships()) == 2

    def set_situation(self, side: int, modifiers: Sequence[str]) -> None:
        """Choose the modifiers, such as smoke, that apply to every attack on foot against a side."""
        known = [row["id"] for row in self.game.of_kind("modifier") if row["id"] in modifiers]
        self.situation[SIDE_NAMES[side]] = known
        for each in self.fighters(side):
            each.situation = tuple(known)

    def outcome(self) -> str | None:
        ships = self.ships()
        ending = self.ending_in_flight(ships[0], ships[1]) if len(ships) == 2 else self.ending_on_foot()
        return ending or (STALEMATE if self.round > MOST_ROUNDS else None)

    def ending_on_foot(self) -> str | None:
        return WON if self.stage == YIELDED else self.ending_by_losses()

    def ending_in_flight(self, ours: Ship, theirs: Ship) -> str | None:
        if ours.down:
            return DRAW if theirs.down else LOST
        if theirs.down:
            return WON
        if theirs.away:
            return LOST if self.switches["fleeing"] else WON
        return STALEMATE if ours.away else None

    def mend(self) -> None:
        ranked = [each.id for each in self.fighters() if each.initiative is not None]
        self.order = [id for place, id in enumerate(self.order) if id in ranked and id not in self.order[:place]]
        for each in self.fighters():
            if each.id not in self.order:
                each.initiative = None
            each.forget_missing_weapons()
        if not self.is_dogfight():
            self.advantage = None
        for side, name in enumerate(SIDE_NAMES):
            self.set_situation(side, self.situation[name])
        self.update_falls_and_holds()

    def update_falls_and_holds(self) -> None:
        """Drop those who are down to the floor, and end each hold that has lost one of its two people."""
        by_id = {each.id: each for each in self.fighters()}
        for each in by_id.values():
            if each.down:
                each.fall()
            victim = by_id.get(each.holding or 0)
            if not victim or victim.held_by != each.id or victim.entangled or victim.dead or each.down:
                each.holding = None
        for each in by_id.values():
            captor = by_id.get(each.held_by or 0)
            if not captor or not (each.entangled or captor.holding == each.id):
                each.held_by = None

    def after_harm(self, fighter: Fighter) -> None:
        """`update_falls_and_holds`, sparing a look at everyone else unless a hold may have changed."""
        if fighter.holding or fighter.held_by:
            self.update_falls_and_holds()
        elif fighter.down:
            fighter.fall()

    def let_go(self, fighter: Fighter) -> None:
        if fighter.holding:
            fighter.holding = None
            self.update_falls_and_holds()

    def close_in(self, fighter: Fighter, target: Fighter, meters: int) -> None:
        fighter.move(meters if target.place > fighter.place else -meters)
        self.let_go(fighter)

    def needs_initiative(self) -> bool:
        return len(self.order) < len(self.fighters())

    def in_order(self) -> list[Fighter]:
        return [self.fighter(id) for id in self.order]

    def current(self) -> Fighter | None:
        """Whose turn it is. Those who wait come last."""
        ready = [each for each in self.in_order() if not each.acted and not each.down]
        return ([each for each in ready if not each.waiting] + ready)[0] if ready else None

    def anyone_has_acted(self) -> bool:
        return any(each.acted for each in self.fighters())

    def is_under_way(self) -> bool:
        in_order = bool(self.order) and not self.needs_initiative()
        return in_order or self.round > 1 or self.advantage is not None or self.anyone_has_acted()

    def end_phase_if_done(self) -> None:
        if self.order and not self.needs_initiative() and not self.current():
            self.end_phase()

    def end_phase(self, timers: bool = True) -> None:
        for each in self.combatants:
            if type(each) is Fighter:
                each.acted = each.waiting = each.surprised = False
                each.moved = 0
                if timers and (each.stun <= 0 or each.hits <= 0):
                    self._pass_phase(each)
            elif type(each) is Ship:
                each.end_phase()
        self.advantage = None
        self.next_round()

    def _pass_phase(self, fighter: Fighter) -> None:
        before = self.logging and (fighter.down, fighter.state())
        if fighter.hits <= 0:
            # In a fight all the dying share one clock, whenever each was wounded.
            fighter.phases_dying = (self.round - 1) % self.rules["round_phases"] if fighter.dying else 0
        fighter.pass_phase()
        if before and before != (fighter.down, fighter.state()):
            self.note(f"{fighter.name} {'dies' if fighter.dead else 'wakes'}.")

    def after_effect(self, combatant: Fighter | Ship, result: Result) -> None:
        self.note_result(combatant, result)
        self.update_falls_and_holds()

    def has_clock(self) -> bool:
        return bool(self.script.get("countdown")) and self.countdown is not None

    def rounds_left(self) -> int:
        """The countdown in whole rounds. A round is lost as soon as anyone acts in it."""
        phases = (self.countdown or 0) - (1 if self.anyone_has_acted() else 0)
        return max(0, phases) // self.rules["round_phases"]

    def clock(self) -> str | None:
        """An encounter's clock is told in rounds, as on the players' handout, and the countdown is in phases."""
        if self.has_clock() and self.countdown:
            return f"{plural(self.rounds_left(), 'round')} left ({plural(self.countdown, 'phase')})"
        return super().clock()

    def cross_off(self, rounds: int) -> None:
        phases = (self.countdown or 0) - rounds * self.rules["round_phases"]
        self.countdown = max(0, min(MOST_ROUNDS, phases))

    def pay_for_hit(self, attacker: Fighter) -> str:
        """Take what an opponent's hit costs off the clock, and return the words to add to its verdict."""
        rounds = self.script.get("hit_rounds")
        if not (rounds and attacker.side and self.has_clock()):
            return ""
        self.cross_off(rounds)
        return f". That costs {plural(rounds, 'round')}"
