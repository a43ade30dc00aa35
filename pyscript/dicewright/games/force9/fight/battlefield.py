"""Who is in a fight, where they stand and what they have declared."""

from __future__ import annotations

from dicewright.games.force9 import rules
from dicewright.games.force9.character import Character
from dicewright.games.force9.fight.exchanges import Blow, Exchange, group_blows
from dicewright.games.force9.fight.fighter import NOBODY, Fighter
from dicewright.games.force9.profile import foe_profile
from dicewright.rules import Input, InputError, Result, Source
from dicewright.rules.combat import Fight

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Mapping
    from typing import Any, TypedDict

    from dicewright.games.force9.attacks import Attack
    from dicewright.games.force9.fight.fighter import Order
    from dicewright.games.force9.game_types import Game

    class Switches(TypedDict):
        distance: int
        veteran: int
        grabs: bool
        webs: bool
        tails: bool
        swarms: bool
        ammunition: bool
        aboard_ship: bool
        spacing: int | None

    BaseFight = Fight[Fighter]
else:
    BaseFight = Fight

MARINES = 0
BUGS = 1


class Battlefield(BaseFight):
    """The state of a fight. `Fight` adds what moves it on."""

    CHARACTER = Character
    SIDES = ("Marines", "Bugs")
    KINDS = ("marine", "bug", "human")
    OPTIONS = ("burst",)
    SWITCHES = [
        Input("distance", "Starting distance in meters", default=0, low=0, high=2000),
        Input("veteran", "Extra attack dice for veterans", default=0, low=0, high=20, advanced=True),
        Input("grabs", "Warriors grab", "bool", default=True, advanced=True),
        Input("webs", "Spinners throw webs", "bool", default=True, advanced=True),
        Input("tails", "Marines stand behind Warriors", "bool", advanced=True, help="So that tails can strike"),
        Input("swarms", "Swarms gang up", "bool", default=True, advanced=True),
        Input("ammunition", "Count ammunition", "bool", default=True, advanced=True),
        Input("aboard_ship", "Aboard ship", "bool", advanced=True, help="Lasers stay holstered"),
        Input("spacing", "Meters between foes", optional=True, low=1, high=20, advanced=True, help="For blasts"),
    ]
    game: Game
    switches: Switches  # type: ignore[assignment]

    def __init__(self, game: Game, switches: Mapping[str, Any] | None = None) -> None:
        super().__init__(game, switches)
        self.success_face = game.rules["success_face"]
        self.damage_by_face = [0] + rules.damage_points(game)
        self.shares_bursts = game.option("burst") == "shared"
        self.spacing = self.switches["spacing"] or game.rules["spacing"]
        self.has_grabs = False
        # These only ever gain answers, so copies of the fight share them.
        self.rated_attacks: dict[object, list[tuple[int, Attack, int]]] = {}
        self.mean_damage: dict[tuple[int, int], int] = {}

    def enlist(self, id: int, side: int, name: str, entry: Any, character: Any) -> Fighter:
        if character:
            marine = character.actor()
            for attack in marine.profile.attacks:
                attack.pool += self.switches["veteran"]
            fighter = Fighter(self.game, id, side, name, None, marine.profile)
            fighter.character = character
            fighter.body = marine.body
            fighter.shots = marine.shots
        else:
            profile = self.once_for(entry, lambda: foe_profile(self.game, entry))
            fighter = Fighter(self.game, id, side, name, entry, profile)
        fighter.place = self.switches["distance"] * side
        if self.switches["grabs"] and fighter.profile.can_grab:
            self.has_grabs = True
        return fighter

    def wake_next_clone(self, dead: Fighter, source: Source) -> Result:
        """Put a marine's next clone in their place, back where the marines started."""
        marine = dead.as_character()
        assert isinstance(marine, Character)
        marine.state["exp"] = dead.profile.exp
        result = marine.wake_next_clone(source)
        clone = self.enlist(dead.id, dead.side, dead.name, None, marine)
        clone.take_over_from(dead)
        clone.exp = dead.exp
        clone.practiced = dead.practiced
        self.withdraw(dead)
        self.combatants[self.combatants.index(dead)] = clone
        return result

    def standing(self, side: int) -> list[Fighter]:
        return [each for each in self.combatants if each.body and each.side == side]

    def can_spray(self, helper: Fighter, victim: Fighter) -> bool:
        return helper.profile.spray_range is not None and helper.distance_to(victim) <= helper.profile.spray_range

    def spray(self, helper: Fighter, victim: Fighter) -> str:
        victim.web = 0
        return self.note(f"{helper.name} sprays {victim.name} free")

    def reload(self, fighter: Fighter, gun: Attack) -> str:
        fighter.reload(gun)
        return self.note(f"{fighter.name} reloads the {gun.name}")

    def is_unsafe(self, attack: Attack) -> bool:
        return bool(self.switches["aboard_ship"] and attack.weapon and attack.weapon["breaches_hulls"])

    def counts_shots(self, attack: Attack) -> bool:
        return self.switches["ammunition"] or bool(attack.web_strength)

    def surprise(self, side: int) -> None:
        """For this round the side can only defend."""
        for each in self.standing(side):
            each.cancel_move()
            each.surprised = True
            each.order = None

    def release_victims_of(self, holder: Fighter) -> None:
        for each in self.combatants:
            if each.held_by == holder.id:
                each.held_by = NOBODY

    def clear_the_dead(self, dead: Fighter) -> None:
        """Put out its fire, and end the holds on it and by it."""
        dead.burning = dead.web = 0
        dead.held_by = NOBODY
        if self.has_grabs:
            self.release_victims_of(dead)

    def blow(self, fighter: Fighter, order: Order) -> Blow:
        """What an order comes to, if it is legal."""
        attack = fighter.profile.attack(order["attack"])
        if attack is None or not order["targets"]:
            raise InputError(f"{fighter.name} needs an attack and a target.")
        blow = Blow(fighter, attack, [self.combatant(id) for id in order["targets"]])
        blow.caught = [self.combatant(id) for id in order["caught"]]
        blow.width = order["width"]
        blow.tail = self.combatant(order["tail"]) if order["tail"] else None
        blow.extra_dice = order["extra"]
        blow.count_cost(self.game)
        return blow

    def declare(self, blow: Blow) -> None:
        blow.fighter.cancel_move()
        blow.fighter.order = {
            "attack": blow.attack.id,
            "targets": [each.id for each in blow.targets],
            "caught": [each.id for each in blow.caught],
            "width": blow.width,
            "tail": blow.tail.id if blow.tail else NOBODY,
            "extra": blow.extra_dice,
        }

    def declared(self) -> list[Blow]:
        """The blows that have been declared and not yet rolled."""
        return [self.blow(each, each.order) for each in self.combatants if each.order]

    def exchanges(self) -> list[Exchange]:
        return group_blows(self.declared())

    def undeclared(self) -> list[Fighter]:
        return [each for each in self.combatants if each.body and not (each.order or each.acted or each.surprised)]

    def bugs_declare_next(self) -> bool:
        """The Bugs declare first, unless a marine has already begun the round."""
        begun = any(each.order or each.acted for each in self.standing(MARINES))
        return not begun and any(each.side == BUGS for each in self.undeclared())

    def withdraw(self, fighter: Fighter) -> None:
        """Forget the attacks by and on someone who fell outside any exchange, so that the others can choose again."""
        fighter.order = None
        self._keep_orders_on([each for each in self.combatants if each is not fighter])

    def mend(self) -> None:
        """Also fit a save to the game as it is now, since homebrew may have changed a weapon or a Bug."""
        alive = [each.id for each in self.combatants if each.body]
        for each in self.combatants:
            each.body = min(each.body, each.profile.body)
            loaded = [(attack.id, attack.capacity) for attack in each.profile.attacks if attack.capacity]
            each.shots = {id: min(capacity, each.shots.get(id, capacity)) for id, capacity in loaded}
            if each.held_by and each.held_by not in alive:
                each.held_by = NOBODY
        self._keep_orders_on(self.combatants)

    def _keep_orders_on(self, remaining: list[Fighter]) -> None:
        side_of = {each.id: each.side for each in remaining}
        for each in self.combatants:
            order = each.order
            if not order:
                continue
            order["targets"] = [id for id in order["targets"] if side_of.get(id) == 1 - each.side]
            order["caught"] = [id for id in order["caught"] if id in side_of]
            if not each.profile.tail or side_of.get(order["tail"]) != 1 - each.side:
                order["tail"] = NOBODY
            try:
                self.blow(each, order)
            except InputError:
                each.order = None
