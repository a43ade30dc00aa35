"""A fight in phases and initiative order. With a ship on each side, it is a dogfight and the people are its crews."""

from __future__ import annotations

from dicewright.characters import saves
from dicewright.combat import fight
from dicewright.combat.fight import DRAW, LAST_ID, LOST, MOST_A_SIDE, MOST_ROUNDS, STALEMATE, WON
from dicewright.dice.results import plural
from dicewright.errors import LimitError
from dicewright.games.orangeview.character import Character
from dicewright.games.orangeview.fight import autoplay, encounters, gm_actions, initiative, scene, tactics
from dicewright.games.orangeview.fight.dogfight import Dogfight
from dicewright.games.orangeview.fight.encounters import SIDE_NAMES
from dicewright.games.orangeview.fight.fighter import Fighter
from dicewright.games.orangeview.fight.ship import Ship
from dicewright.games.orangeview.fight.turns import Turn
from dicewright.games.orangeview.mechanics.action_roll import signed
from dicewright.procedures.inputs import MOST_ITEMS
from dicewright.procedures.procedure import Input, Result

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Mapping, Sequence
    from typing import Any, Self

    from dicewright.combat.combatant import Combatant
    from dicewright.data.gamedata import Entry, GameData
    from dicewright.dice.sources import Source
    from dicewright.procedures.procedure import Procedure

_FARTHEST_START = 2000
_MODIFIERS = saves.list_of(saves.text(), MOST_ITEMS)
_ENDINGS = {WON: "The agents have won.", LOST: "The agents have lost.", DRAW: "Nobody is left standing."}


class Fight(fight.Fight):
    """`order` holds the ids of those who have initiative, first to last. `advantage` is the ship that may shoot.

    `situation` holds, under each side's name, the modifiers that every attack on that side takes.
    `script` is the entry of the `encounter`, or empty, and `stage` says how far its rules have got.
    """

    CHARACTER = Character
    SHAPE = {
        "order": saves.list_of(saves.whole(1, LAST_ID), 2 * MOST_A_SIDE),
        "situation": saves.record(dict.fromkeys(SIDE_NAMES, _MODIFIERS)),
        "advantage": saves.maybe(saves.whole(0, 1)),
        "encounter": saves.maybe(saves.text()),
        "stage": saves.one_of(*scene.STAGES),
    }
    ADDED = {"encounter": None, "stage": ""}
    SIDES = ("Agents", "Opponents")
    KINDS = ("agent", "npc", "vehicle")
    ROUND = "Phase"
    TACTICS = tactics.TACTICS
    OPTIONS = ("ties",)
    SWITCHES = (
        Input("distance", "Meters apart at the start", default=4, low=0, high=_FARTHEST_START),
        Input("capture", "The agents use only STUN attacks", "bool"),
        Input("fleeing", "The opponents' ship is running for it", "bool"),
    )

    def __init__(self, game: GameData, switches: Mapping[str, Any] | None = None) -> None:
        super().__init__(game, switches)
        self.order: list[int] = []
        self.situation: dict[str, list[str]] = {name: [] for name in SIDE_NAMES}
        self.advantage: int | None = None
        self.encounter: str | None = None
        self.script: Entry = {}
        self.stage = ""

    @classmethod
    def from_encounter(
        cls, game: GameData, encounter: Entry, characters: Sequence[Any], switches: Mapping[str, Any] | None = None
    ) -> Self:
        chosen = encounters.switches_of(encounter)
        chosen.update(switches or {})
        battle = cls(game, chosen)
        for character in characters:
            battle.add_character(character)
        encounters.stage(battle, encounter)
        return battle

    def add(self, name: str | Entry, count: int = 1, side: int | None = None) -> list[Any]:
        if count > 1 and self.game.find(name if isinstance(name, str) else name["id"], "vehicle"):
            raise _one_ship()
        added = super().add(name, count, side)
        if added[0].side and self.stage == scene.YIELDED:
            self.stage = ""
        return added

    def enlist(self, id: int, side: int, name: str, entry: Entry | None, character: Any) -> Fighter | Ship:
        if entry and entry["kind"] == "vehicle":
            if any(isinstance(each, Ship) for each in self.side(side)):
                raise _one_ship()
            return Ship(self.game, id, side, name, entry)
        fighter = Fighter(self.game, id, side, name, entry, character)
        fighter.place, fighter.surroundings = side * self.switches["distance"], tuple(self.situation[SIDE_NAMES[side]])
        fighter.memory = next((each.memory for each in self.fighters() if each.block == fighter.block), fighter.memory)
        return fighter

    def set_situation(self, side: int, modifiers: Sequence[str]) -> None:
        """Choose the modifiers, such as smoke, that apply to every attack on foot against a side."""
        known = [row["id"] for row in self.game.of_kind("modifier") if row["id"] in modifiers]
        self.situation[SIDE_NAMES[side]] = known
        for each in self.fighters(side):
            each.surroundings = tuple(known)

    def fighters(self, side: int | None = None) -> list[Fighter]:
        return [each for each in self.combatants if type(each) is Fighter and (side is None or each.side == side)]

    def ships(self) -> list[Ship]:
        """The agents' ship comes first."""
        return sorted([each for each in self.combatants if type(each) is Ship], key=lambda ship: ship.side)

    def dogfight(self) -> Dogfight | None:
        ships = self.ships()
        return Dogfight(self, ships) if len(ships) == 2 else None

    def outcome(self) -> str | None:
        dogfight = self.dogfight()
        ending = dogfight.outcome() if dogfight else self.ending_on_foot()
        return ending or (STALEMATE if self.round > MOST_ROUNDS else None)

    def ending_on_foot(self) -> str | None:
        if self.stage == scene.YIELDED:
            return WON
        standing = None
        for each in self.combatants:
            if each.side != standing and type(each) is Fighter and not each.down:
                if standing is not None:
                    return None
                standing = each.side
        return DRAW if standing is None else LOST if standing else WON

    def stuck(self) -> bool:
        return not self.dogfight() and autoplay.is_stuck(self)

    def mend(self) -> None:
        self.script = (self.encounter and self.game.find(self.encounter, "encounter")) or {}
        ranked = [each.id for each in self.fighters() if each.initiative is not None]
        self.order = [id for place, id in enumerate(self.order) if id in ranked and id not in self.order[:place]]
        for each in self.fighters():
            each.initiative = each.initiative if each.id in self.order else None
            each.forget_strays()
        self.advantage = self.advantage if self.dogfight() else None
        for side, name in enumerate(SIDE_NAMES):
            self.set_situation(side, self.situation[name])
        self.settle()

    def settle(self) -> None:
        """Drop the fallen to the floor, and end each hold that has lost one of its two people."""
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

    def let_go(self, fighter: Fighter) -> None:
        fighter.holding = None
        self.settle()

    def status(self) -> list[str]:
        dogfight, ending = self.dogfight(), self.outcome()
        if not (dogfight or (self.fighters(0) and self.fighters(1))):
            return ["Add someone to each side."]
        lines = scene.status(self)
        if dogfight and not ending:
            lines += dogfight.status()
        elif not ending:
            lines += ([] if scene.opening(self) else initiative.whose_turn(self)) + self._situation_lines()
        return lines + (["Time is up."] if self.countdown == 0 else [])

    def clock(self) -> str | None:
        """An encounter's clock is told in rounds, as on the players' handout."""
        if scene.has_clock(self) and self.countdown:
            return plural(scene.rounds_left(self), "round") + " left"
        return super().clock()

    def _situation_lines(self) -> list[str]:
        lines = []
        for name in SIDE_NAMES:
            rows = [self.game.entry(id) for id in self.situation[name]]
            modifiers = ", ".join([f"{row['name']} {signed(row['value'])}" for row in rows])
            lines += [f"Attacks on the {name}: {modifiers}."] if rows else []
        return lines

    def actions(self, who: int | None = None) -> list[Procedure]:
        dogfight = self.dogfight()
        if who is None:
            actions = dogfight.actions() if dogfight else gm_actions.fight_actions(self)
            return scene.actions(self, actions + ([] if self.outcome() else [gm_actions.playing(self)]))
        them = self.combatant(who)
        if isinstance(them, Ship):
            own = dogfight.actions() if dogfight and self.advantage == them.side else []
            return own + gm_actions.ship_actions(self, them)
        own = [] if them.down else dogfight.crew_actions(them) if dogfight else Turn(self, them).actions()
        return own + gm_actions.fighter_actions(self, them)

    def needs_initiative(self) -> bool:
        return len(self.order) < len(self.fighters())

    def in_order(self) -> list[Fighter]:
        by_id = {each.id: each for each in self.combatants}
        return [by_id[id] for id in self.order]

    def current(self) -> Fighter | None:
        """Whose turn it is. Those who wait come last."""
        ready = [each for each in self.in_order() if not each.acted and not each.down]
        return ([each for each in ready if not each.waiting] + ready)[0] if ready else None

    def up_next(self) -> Fighter | None:
        if scene.opening(self):
            return None
        dogfight = self.dogfight()
        if dogfight:
            return dogfight.next_engineer()
        fighter = None if self.needs_initiative() else self.current()
        return None if fighter and fighter.turns_owed else fighter

    def remark(self, combatant: Fighter | Ship) -> str:
        if isinstance(combatant, Ship) or combatant.down or combatant.initiative is None:
            return ""
        return f"Initiative {combatant.initiative}" + (", done" if combatant.acted else "")

    def tell(self, who: Combatant, result: Result) -> None:
        if self.logging:
            self.note(f"{who.name}: " + " ".join([part + "." for part in (result.title, result.verdict) if part]))

    def move_on(self) -> None:
        """End the phase, if everyone has had their turn."""
        if self.order and not self.needs_initiative() and not self.current():
            self.end_phase()

    def play_out(self, source: Source, rounds: int) -> str:
        if self.dogfight() or self.outcome() or self.round > rounds:
            return super().play_out(source, rounds)
        return autoplay.play_out(self, source, rounds)

    def end_phase(self, *, timers: bool = True) -> None:
        for each in self.fighters():
            each.acted = each.waiting = each.surprised = False
            each.moved = 0
            if timers and (each.stun <= 0 or each.hits <= 0):
                before = self.logging and (each.down, each.state())
                # In a fight all the dying share one clock, whenever each was wounded.
                each.phases_dying = (self.round - 1) % self.game.rules["round_phases"] if each.dying else 0
                each.pass_phase()
                if before and before != (each.down, each.state()):
                    self.note(f"{each.name} {'dies' if each.dead else 'wakes'}.")
        self.next_round()

    def step(self, source: Source) -> Result | None:
        """Play what is left of the phase."""
        dogfight, phase, start = self.dogfight(), self.round, len(self.log)
        decided = scene.play_opening(self, source)
        if dogfight and not decided:
            dogfight.step(source)
        elif not decided:
            autoplay.play_phase(self, source)
        if not self.logging:
            return None
        lines = [line for _, line in self.log[start:]]
        ending = self.outcome()
        return Result(
            _ENDINGS.get(ending, "Neither side has won.") if ending else self.status()[0],
            steps=lines,
            title=f"{self.ROUND} {phase}",
        )


def _one_ship() -> LimitError:
    return LimitError("A side flies at most one ship.")
