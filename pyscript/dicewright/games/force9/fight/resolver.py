"""Rolls a fight's exchanges and applies what follows: damage, webs, grabs, fire, ammunition and Exp."""

from __future__ import annotations

import dicewright
from dicewright.dice.results import Group, plural
from dicewright.games.force9 import rules
from dicewright.games.force9.fight.fighter import LONGEST_BURN
from dicewright.games.force9.rolls.pools import successes_text

TYPE_CHECKING = False
if TYPE_CHECKING:
    from dicewright.dice.sources import Source
    from dicewright.games.force9.fight import Fight
    from dicewright.games.force9.fight.exchanges import Blow, Exchange
    from dicewright.games.force9.fight.fighter import Fighter


class Referee:
    """Acts on one fight with one source of dice. If `telling`, it gathers every die and a line for each event."""

    def __init__(self, fight: Fight, source: Source, telling: bool = True) -> None:
        self.fight = fight
        self.source = source
        self.telling = telling
        self.saw_a_burst = False
        self.groups: list[Group] = []
        self.lines: list[str] = []
        self._wounds: list[tuple[Fighter, Fighter | None]] = []

    def tell(self, line: str) -> None:
        if self.telling:
            self.lines.append(line)

    def exchange(self, exchange: Exchange) -> str:
        """Roll one exchange, and give its verdict for the first side. The dead still deal their damage."""
        fight, roll, face = self.fight, self.source.roll, self.fight.success_face
        pools = exchange.pools(fight.game)
        faces = roll(pools[0], rules.SIDES), roll(pools[1], rules.SIDES)
        counts = rules.count_successes(faces[0], face), rules.count_successes(faces[1], face)
        outcome = rules.verdict(counts[0], counts[1])
        if self.telling:
            self.groups += [Group.counting(exchange.names(side), faces[side], face) for side in (0, 1)]
            self.tell(f"{exchange.describe(fight.game)}: {successes_text(counts[0])} against {counts[1]}")
        hitting = rules.hits(counts[0], counts[1]), rules.hits(counts[1], counts[0])
        for blow in exchange.blows:
            fighter, attack = blow.fighter, blow.attack
            fighter.fired = attack.id
            if attack.capacity and (fight.counts_shots or attack.web) and attack.id in fighter.shots:
                fighter.shots[attack.id] = max(0, fighter.shots[attack.id] - blow.cost)
            if hitting[fighter.side]:
                self._strike(blow, counts[fighter.side], counts[1 - fighter.side])
        if fight.has_grabs:
            self._grapple(exchange, faces, counts)
        self.bury()
        return outcome

    def wound(self, target: Fighter, damage: int, ar: int, by: Fighter | None, cause: str) -> None:
        """Take damage less armor off a target. Deaths wait for `bury`, so that simultaneous killers share one."""
        lost = rules.body_lost(damage, ar)
        if lost and (target.body or any(target is wounded for wounded, _ in self._wounds)):
            target.body = target.body - lost if target.body > lost else 0
            self._wounds.append((target, by))
        if self.telling:
            armor = f" less AR {ar}" if ar else ""
            self.tell(f"{cause} deals {damage}{armor}: {target.name} loses {lost or 'no'} Body, and has {target.body}")

    def bury(self) -> None:
        wounds, self._wounds = self._wounds, []
        dead: list[Fighter] = []
        for target, _ in wounds:
            if not target.body and target not in dead:
                dead.append(target)
                killers = [by for hit, by in wounds if hit is target and by and by.side != target.side]
                self._death(target, killers)

    def burn(self, fighter: Fighter) -> None:
        """One more round of fire."""
        fighter.burning -= 1
        burner = [each for each in self.fight.combatants if each.id == fighter.burner]
        damage = self.damage(fighter.burn_dice, "Fire on ", fighter)
        self.wound(fighter, damage, fighter.profile.ar, burner[0] if burner else None, "Fire")
        self.bury()

    def damage(self, dice: int, label: str, fighter: Fighter) -> int:
        faces, scores = self.source.roll(dice, rules.SIDES), self.fight.damage_scores
        if self.telling:
            self.groups.append(Group(label + fighter.name, faces))
        return sum([scores[face] for face in faces])

    def practice(self, fighter: Fighter, skill: str, exp: int) -> None:
        if self.fight.exp_once:
            if skill in fighter.practiced:
                return
            fighter.practiced.append(skill)
        fighter.exp += exp

    def _strike(self, blow: Blow, successes: int, theirs: int) -> None:
        fighter, attack, targets = blow.fighter, blow.attack, blow.targets
        burst = len(targets) > 1 and not (attack.area or blow.width)
        targets = [target for target in targets if abs(target.place - fighter.place) <= attack.reach]
        if burst:
            self.saw_a_burst = True
            targets = targets[: rules.targets_hit(successes, theirs, len(targets))]
        if not targets:
            self.tell(f"{fighter.name} is out of reach")
            return
        if attack.exp:
            self.practice(fighter, attack.skill, attack.exp)
        if blow.caught:
            targets += blow.caught
        if attack.web:
            for target in targets:
                target.web = attack.web
                self.tell(f"{fighter.name} webs {target.name}")
        if attack.damage:
            self._hurt(blow, targets, burst and self.fight.shares_bursts)
        if attack.burns:
            self._ignite(blow, targets)

    def _hurt(self, blow: Blow, targets: list[Fighter], shared: bool) -> None:
        fighter, attack = blow.fighter, blow.attack
        rends = attack.sixes and targets[0].held_by == fighter.id
        damage = self.damage(attack.rend if rends else attack.damage, "Damage by ", fighter)
        cause = f"{fighter.name}'s {'rend' if rends else attack.name}" if self.telling else ""
        for target, share in zip(targets, rules.burst_shares(damage, len(targets), shared)):
            self.wound(target, share, target.ar(self.fight.game, attack), fighter, cause)

    def _ignite(self, blow: Blow, targets: list[Fighter]) -> None:
        """The hit was the first round of the fire, and a new fire replaces an old one."""
        rolled = dicewright.roll(blow.attack.burns or "", source=self.source)
        more = min(LONGEST_BURN, max(0, (rolled.total or 0) - 1))
        if self.telling:
            self.groups += [Group("Rounds of fire", group.faces, group.sides) for group in rolled.groups]
        for target in targets:
            if target.body:
                target.burning, target.burn_dice, target.burner = more, blow.attack.damage, blow.fighter.id
                target.ignited = True
                self.tell(f"{target.name} burns for {plural(more, 'more round')}" if more else "The fire goes out")

    def _grapple(self, exchange: Exchange, faces: tuple[list[int], list[int]], counts: tuple[int, int]) -> None:
        """An outright win over the holder breaks a hold, and enough sixes let one claw of the pool take one."""
        if counts[0] != counts[1]:
            losers = 1 if counts[0] > counts[1] else 0
            beaten = [each.id for each in exchange.defenders if each.side == losers]
            beaten += [blow.fighter.id for blow in exchange.blows if blow.fighter.side == losers]
            for fighter in self.fight.combatants:
                if fighter.held_by and fighter.held_by in beaten:
                    fighter.held_by = 0
                    self.tell(f"{fighter.name} breaks the hold")
        sixes = [faces[0].count(rules.SIDES), faces[1].count(rules.SIDES)]
        for blow in exchange.blows:
            bug, victim, needed, side = blow.fighter, blow.targets[0], blow.attack.sixes, blow.fighter.side
            if not needed or rules.grab_verdict(counts[side], sixes[side], counts[1 - side], needed) != "grabbed":
                continue
            if bug.body and victim.body and not victim.held_by and abs(victim.place - bug.place) <= blow.attack.reach:
                self.release(bug)
                victim.held_by = bug.id
                self.tell(f"{plural(sixes[side], 'six', 'sixes')}: {bug.name} grabs {victim.name}")
                sixes[side] = 0

    def release(self, holder: Fighter) -> None:
        for each in self.fight.combatants:
            if each.held_by == holder.id:
                each.held_by = 0

    def _death(self, target: Fighter, killers: list[Fighter]) -> None:
        target.burning = target.web = target.held_by = 0
        if self.fight.has_grabs:
            self.release(target)
        marines = [killer for killer in killers if killer.character and target.profile.earns_exp]
        share = rules.kill_exp(target.profile.body, len(killers)) if marines else 0
        for marine in marines:
            marine.exp += share
        if self.telling:
            self.tell(f"{target.name} is dead" + "".join([f"; {share} Exp to {marine.name}" for marine in marines]))
