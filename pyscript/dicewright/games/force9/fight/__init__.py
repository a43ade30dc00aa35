"""A fight. There is no initiative: everyone declares, the declarations form exchanges, and then the round ends."""

from __future__ import annotations

from dicewright.combat import fight
from dicewright.combat.combatant import some_names
from dicewright.dice.results import Result
from dicewright.errors import InputError
from dicewright.games.force9 import rules
from dicewright.games.force9.attacks import Attack
from dicewright.games.force9.character import Character
from dicewright.games.force9.fight import tactics
from dicewright.games.force9.fight.exchanges import Blow, Exchange, group
from dicewright.games.force9.fight.fighter import Fighter, Profile
from dicewright.games.force9.fight.resolver import Referee
from dicewright.limits import WORK_LIMIT

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Mapping, Sequence
    from typing import Any, Self

    from dicewright.characters import character
    from dicewright.data.gamedata import Entry, GameData
    from dicewright.dice.sources import Source
    from dicewright.probability.distribution import Distribution
    from dicewright.procedures.procedure import Procedure


class Fight(fight.Fight):
    CHARACTER = Character
    SIDES = ("Marines", "Bugs")
    KINDS = ("marine", "bug", "human")
    TACTICS = tactics.TACTICS
    SWITCHES = tactics.SWITCHES
    OPTIONS = ("burst",)
    combatants: list[Fighter]

    def __init__(self, game: GameData, switches: Mapping[str, Any] | None = None) -> None:
        super().__init__(game, switches)
        self.success_face: int = game.rules["success_face"]
        self.damage_scores = rules.damage_scores(game)
        self.shares_bursts = game.option("burst") == "shared"
        self.exp_once = game.option("practice") == "once"
        self.counts_shots: bool = self.switches["ammunition"]
        self.spacing: int = self.switches["spacing"] or game.rules["spacing"]
        self.has_grabs = False
        # Both only ever gain answers, so copies of the fight share them.
        self.mean_damage: dict[tuple[int, int], int] = {}
        self._profiles: dict[str, Profile] = {}

    @classmethod
    def from_encounter(
        cls,
        game: GameData,
        encounter: Entry,
        characters: Sequence[character.Character],
        switches: Mapping[str, Any] | None = None,
    ) -> Self:
        chosen = {"distance": int(encounter["distance"] or 0), "aboard_ship": bool(encounter["aboard_ship"])}
        chosen.update(switches or {})
        self = cls(game, chosen)
        for marine in characters:
            self.add_character(marine)
        squad, counts = encounter["squad"], encounter["opponents"]
        for foe in game.of_kind("bug") + game.of_kind("human"):
            if foe["id"] in counts:
                self.add(foe, max(1, (2 * counts[foe["id"]] * (len(characters) or squad) + squad) // (2 * squad)))
        if encounter["surprised"]:
            self.surprise(0 if encounter["surprised"] == "marines" else 1)
        self.set_countdown(encounter["countdown"])
        return self

    def enlist(self, id: int, side: int, name: str, entry: Entry | None, character: Any) -> Fighter:
        if entry and entry["id"] not in self._profiles:
            self._profiles[entry["id"]] = Profile(self.game, entry, None)
        profile = self._profiles[entry["id"]] if entry else Profile(self.game, None, character)
        fighter = Fighter(id, side, name, entry, character, profile)
        fighter.place = self.switches["distance"] * side
        for attack in profile.attacks:
            if attack.capacity:
                fighter.shots[attack.id] = character.shots(attack.weapon) if character else attack.capacity
            self.has_grabs = self.has_grabs or bool(attack.sixes and self.switches["grabs"])
        if character:
            fighter.body = character.body
        return fighter

    def standing(self, side: int) -> list[Fighter]:
        return [each for each in self.combatants if each.body and each.side == side]

    def can_spray(self, helper: Fighter, victim: Fighter) -> bool:
        return helper.profile.spray is not None and abs(helper.place - victim.place) <= helper.profile.spray

    def is_unsafe(self, attack: Attack) -> bool:
        return bool(self.switches["aboard_ship"] and attack.weapon and attack.weapon["breaches_hulls"])

    def surprise(self, side: int) -> None:
        """For this round the side can only defend."""
        for each in self.standing(side):
            each.stay()
            each.surprised, each.order = True, None

    def declared(self) -> list[Blow]:
        """The blows that have been declared and not yet rolled."""
        return [self.blow(each, each.order) for each in self.combatants if each.order]

    def declare(self, blow: Blow) -> None:
        blow.fighter.stay()
        blow.fighter.order = {
            "attack": blow.attack.id,
            "targets": [each.id for each in blow.targets],
            "caught": [each.id for each in blow.caught],
            "width": blow.width,
            "tail": blow.tail.id if blow.tail else 0,
            "extra": blow.extra_dice,
        }

    def undeclared(self) -> list[Fighter]:
        return [each for each in self.combatants if each.body and not (each.order or each.acted or each.surprised)]

    def withdraw(self, fighter: Fighter) -> None:
        """Forget the attacks by and on someone who fell outside any exchange, so that the others can choose again."""
        fighter.order = None
        self._drop_targets([each for each in self.combatants if each is not fighter])

    def exchanges(self) -> list[Exchange]:
        return group(self.declared())

    def status(self) -> list[str]:
        lines = [exchange.describe(self.game) for exchange in self.exchanges()]
        waiting = self.undeclared()
        if waiting and self.outcome() is None:
            lines.append("Still to declare: " + some_names([each.name for each in waiting]))
        return lines

    def bugs_declare_next(self) -> bool:
        """The Bugs declare first, unless a marine has already begun the round."""
        begun = any(each.order or each.acted for each in self.standing(0))
        return not begun and any(each.side == 1 for each in self.undeclared())

    def up_next(self) -> Fighter | None:
        marines = [each for each in self.undeclared() if each.side == 0]
        return marines[0] if marines and not self.bugs_declare_next() else None

    def remark(self, combatant: Fighter) -> str:
        parts = []
        if combatant.body:
            parts += [f"At {combatant.place} m"] if combatant.place else []
            if combatant.order:
                attack = combatant.profile.attack(combatant.order["attack"])
                names = [self.combatant(id).name for id in combatant.order["targets"]]
                parts.append(f"{attack and attack.name} → " + ", ".join(names))
            elif combatant.acted:
                parts.append("Has acted" if combatant.going is None else f"Moving to {combatant.going} m")
        before = combatant.character.state["exp"] if combatant.character else 0
        if before and combatant.exp:
            parts.append(f"{combatant.exp} Exp earned, making {before + combatant.exp}")
        elif before or combatant.exp:
            parts.append(f"{before} Exp" if before else f"{combatant.exp} Exp earned")
        return " · ".join(parts)

    def wake_next_clone(self, fighter: Fighter, source: Source) -> Result:
        """Put a dead marine's next clone in their place, back where the marines started."""
        marine = fighter.as_character()
        marine.state["exp"] -= min(fighter.exp, marine.state["exp"])
        result = marine.wake_next_clone(source)
        clone = self.enlist(fighter.id, fighter.side, fighter.name, None, marine)
        clone.exp, clone.practiced = fighter.exp, fighter.practiced
        self.withdraw(fighter)
        self.combatants[self.combatants.index(fighter)] = clone
        self.note(f"{fighter.name}: {result.verdict}")
        return result

    def actions(self, who: int | None = None) -> list[Procedure]:
        from dicewright.games.force9.fight.actions import one_fighter as fighter_actions
        from dicewright.games.force9.fight.actions import whole_round as round_actions

        return round_actions.actions(self) if who is None else fighter_actions.actions(self, self.combatant(who))

    def step(self, source: Source) -> Result | None:
        """Play one round. Whoever has not declared follows TACTICS."""
        referee = Referee(self, source, self.logging)
        self.play_round(referee)
        return self.report(referee) if self.logging else None

    def play_round(self, referee: Referee) -> None:
        blows = self.declared() + tactics.plan(self, referee)
        self.finish_round(referee, sorted(blows, key=lambda blow: blow.fighter.id))

    def finish_round(self, referee: Referee, blows: list[Blow]) -> None:
        """Roll these blows, let fires burn, moves end and cells recharge, and begin the next round."""
        for exchange in group(blows):
            referee.exchange(exchange)
        for each in self.combatants:
            if each.burning and not each.ignited:
                referee.burn(each)
            if each.going is not None and not (each.web or each.held_by):
                if self.has_grabs and each.going != each.place:
                    referee.release(each)
                each.place, each.cover = each.going, each.taking_cover
            for attack in each.profile.recharging:
                if each.fired != attack.id:
                    each.shots[attack.id] = min(attack.capacity or 0, each.shots[attack.id] + attack.recharge)
            each.order, each.going, each.fired = None, None, ""
            each.acted = each.surprised = each.ignited = False
        for line in referee.lines:
            self.note(line)
        self.next_round()

    def report(self, referee: Referee) -> Result:
        """The round just finished, with who is left."""
        left = [f"{self.SIDES[side]} {len(self.standing(side))} of {len(self.side(side))}" for side in (0, 1)]
        options = ["burst"] if referee.saw_a_burst else []
        verdict = "Standing: " + ", ".join(left)
        return Result(
            verdict, groups=referee.groups, steps=referee.lines, options=options, title=f"Round {self.round - 1}"
        )

    def stuck(self) -> bool:
        most = max(self.damage_scores)
        for side in (0, 1):
            weakest = min([each.profile.ar for each in self.standing(1 - side)])
            for each in self.standing(side):
                tail = [each.profile.tail] if each.profile.tail else []
                for attack in each.profile.attacks + tail:
                    dice = max(attack.damage, attack.rend if attack.sixes and self.has_grabs else 0)
                    if each.burning or rules.body_lost(most * dice, 0 if attack.ignores_armor else weakest):
                        return False
        return True

    def exact(self, work_limit: int = WORK_LIMIT) -> Distribution | None:
        from dicewright.games.force9.fight.exact_odds import exact_odds

        return exact_odds(self, work_limit)

    def mend(self) -> None:
        """Also fit a save to the game as it is now, since homebrew may have changed a weapon or a Bug."""
        alive = {each.id: each for each in self.combatants if each.body}
        for each in self.combatants:
            each.body = min(each.body, each.profile.body)
            loaded = [(attack.id, attack.capacity) for attack in each.profile.attacks if attack.capacity]
            each.shots = {id: min(capacity, each.shots.get(id, capacity)) for id, capacity in loaded}
            each.held_by = each.held_by if each.held_by in alive else 0
        self._drop_targets(self.combatants)

    def _drop_targets(self, remaining: list[Fighter]) -> None:
        present = {each.id: each.side for each in remaining}
        for each in self.combatants:
            order = each.order
            if order:
                order["targets"] = [id for id in order["targets"] if present.get(id) == 1 - each.side]
                order["caught"] = [id for id in order["caught"] if id in present]
                order["tail"] = (
                    order["tail"] if each.profile.tail and present.get(order["tail"]) == 1 - each.side else 0
                )
                try:
                    self.blow(each, order)
                except InputError:
                    each.order = None

    def blow(self, fighter: Fighter, order: dict[str, Any]) -> Blow:
        attack = fighter.profile.attack(order["attack"])
        if attack is None or not order["targets"]:
            raise InputError(f"{fighter.name} needs an attack and a target.")
        if not attack.weapon and (len(order["targets"]) > 1 or order["width"]):
            raise InputError(f"{attack.name} takes one target.")
        blow = Blow(fighter, attack, [self.combatant(id) for id in order["targets"]])
        blow.width, blow.extra_dice = order["width"], order["extra"]
        if order["caught"]:
            blow.caught = [self.combatant(id) for id in order["caught"]]
        if order["tail"]:
            blow.tail = self.combatant(order["tail"])
        if attack.weapon:
            blow.cost = rules.shots_needed(self.game, attack.weapon, len(blow.targets), blow.width)
        return blow
