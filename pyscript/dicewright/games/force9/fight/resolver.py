"""Rolls a fight's exchanges and applies what follows: damage, webs, grabs, fire, ammunition and Exp."""

from __future__ import annotations

from dicewright.games.force9 import rules
from dicewright.games.force9.fight.exchanges import Blow, Exchange, group_blows
from dicewright.games.force9.fight.fighter import LONGEST_BURN, NOBODY, Fighter
from dicewright.rules import Group, RuleDice, plural

TYPE_CHECKING = False
if TYPE_CHECKING:
    from dicewright.games.force9.fight.battlefield import Battlefield


class Resolver:
    """Acts on one fight with one set of dice. While the fight is logging, it keeps every die and notes each event."""

    def __init__(self, fight: Battlefield, dice: RuleDice) -> None:
        self.fight = fight
        self.dice = dice
        self.source = dice.source
        self.options: list[str] = []
        """The table options that have borne on it."""
        self.held = [each for each in fight.combatants if each.held_by] if fight.has_grabs else []
        """Those who have been in a hold during this round. They are few, and spare a look at everyone."""
        self._wounds: list[tuple[Fighter, Fighter | None]] = []

    def finish_round(self, blows: list[Blow]) -> None:
        """Roll these blows, let fires burn, moves end and lasers recharge, and begin the next round."""
        fight = self.fight
        for exchange in group_blows(blows):
            self.exchange(exchange)
        for each in fight.combatants:
            if each.burning and not each.ignited:
                self._burn(each)
            if each.going is not None and not (each.web or each.held_by):
                if fight.has_grabs and each.going != each.place:
                    fight.release_victims_of(each)
                each.place = each.going
                each.cover = each.taking_cover
            if each.profile.recharging:
                each.recharge()
            each.fired = ""
            each.order = each.going = None
            each.acted = each.surprised = each.ignited = False
        fight.next_round()

    def exchange(self, exchange: Exchange) -> str:
        """Roll one exchange, and give its verdict for the first side. The dead still deal their damage."""
        fight = self.fight
        face = fight.success_face
        pools = exchange.pools(fight.game)
        faces = self.source.roll(pools[0], rules.SIDES), self.source.roll(pools[1], rules.SIDES)
        counts = len([die for die in faces[0] if die >= face]), len([die for die in faces[1] if die >= face])
        verdict = rules.verdict(counts[0], counts[1])
        if fight.logging:
            self.dice.groups += [Group.counting(exchange.names(side), faces[side], face) for side in (0, 1)]
            fight.note(f"{exchange.describe(fight.game)}: {rules.successes_text(counts[0])} against {counts[1]}")
        hitting = verdict in rules.WE_HIT, verdict in rules.THEY_HIT
        for blow in exchange.blows:
            fighter = blow.fighter
            if blow.attack.capacity:
                fighter.fire(blow.attack, blow.cost if fight.counts_shots(blow.attack) else 0)
            if hitting[fighter.side]:
                self._hit(blow, counts[fighter.side])
        if fight.has_grabs:
            if self.held and hitting[0] != hitting[1]:
                self._break_holds(exchange, 1 if hitting[0] else 0)
            self._grab(exchange, faces, hitting)
        if self._wounds:
            self._settle_deaths()
        return verdict

    def _hit(self, blow: Blow, successes: int) -> None:
        fighter = blow.fighter
        attack = blow.attack
        targets = [target for target in blow.targets if abs(target.place - fighter.place) <= attack.reach]
        burst = len(blow.targets) > 1 and attack.is_burst(len(blow.targets), blow.width)
        if burst:
            self.options = ["burst"]
            targets = targets[:successes]
        if not targets:
            self.fight.note(f"{fighter.name} is out of reach")
            return
        if attack.exp:
            fighter.practice(attack.skill, attack.exp)
        targets += blow.caught
        if attack.web_strength:
            for target in targets:
                target.web = attack.web_strength
                self.fight.note(f"{fighter.name} webs {target.name}")
        if attack.damage:
            rends = attack.sixes_to_grab and targets[0].held_by == fighter.id
            damage = self._roll_damage(attack.rend if rends else attack.damage, "Damage by ", fighter)
            cause = f"{fighter.name}'s {'rend' if rends else attack.name}" if self.fight.logging else ""
            if burst and self.fight.shares_bursts:
                for target, share in zip(targets, rules.burst_shares(damage, len(targets), True)):
                    self._wound(target, share, target.ar_against(attack), fighter, cause)
            else:
                for target in targets:
                    self._wound(target, damage, target.ar_against(attack), fighter, cause)
        if attack.burns:
            self._ignite(blow, targets)

    def _roll_damage(self, count: int, label: str, fighter: Fighter) -> int:
        faces = self.source.roll(count, rules.SIDES)
        if self.fight.logging:
            self.dice.groups.append(Group(label + fighter.name, faces))
        points = self.fight.damage_by_face
        return sum([points[face] for face in faces])

    def _wound(self, target: Fighter, damage: int, ar: int, by: Fighter | None, cause: str) -> None:
        """Deaths wait for `_settle_deaths`, so that those who kill together share the Exp."""
        counts = target.body or target in [wounded for wounded, _ in self._wounds]
        lost = target.take_damage(damage, ar)
        if lost and counts:
            self._wounds.append((target, by))
        if self.fight.logging:
            armor = f" less AR {ar}" if ar else ""
            self.fight.note(
                f"{cause} deals {damage}{armor}: {target.name} loses {lost or 'no'} Body, and has {target.body}"
            )

    def _settle_deaths(self) -> None:
        wounds = self._wounds
        self._wounds = []
        dead: list[Fighter] = []
        for target, _ in wounds:
            if target.body or target in dead:
                continue
            dead.append(target)
            self.fight.clear_the_dead(target)
            killers = [by for hit, by in wounds if hit is target and by and by.side != target.side]
            marines = [killer for killer in killers if killer.character and target.profile.is_worth_exp]
            share = rules.kill_exp(target.profile.body, len(killers)) if marines else 0
            for marine in marines:
                marine.exp += share
            if self.fight.logging:
                self.fight.note(
                    f"{target.name} is dead" + "".join([f"; {share} Exp to {each.name}" for each in marines])
                )

    def _ignite(self, blow: Blow, targets: list[Fighter]) -> None:
        """The hit was the first round of the fire, and a new fire replaces an old one."""
        more = min(LONGEST_BURN, max(0, self.dice.roll("Rounds of fire", blow.attack.burns).total() - 1))
        for target in targets:
            if target.body:
                target.burning = more
                target.burn_dice = blow.attack.damage
                target.burner = blow.fighter.id
                target.ignited = True
                self.fight.note(
                    f"{target.name} burns for {plural(more, 'more round')}" if more else "The fire goes out"
                )

    def _burn(self, fighter: Fighter) -> None:
        fighter.burning -= 1
        burners = [each for each in self.fight.combatants if each.id == fighter.burner]
        damage = self._roll_damage(fighter.burn_dice, "Fire on ", fighter)
        self._wound(fighter, damage, fighter.profile.ar, burners[0] if burners else None, "Fire")
        self._settle_deaths()

    def _break_holds(self, exchange: Exchange, losing_side: int) -> None:
        for victim in self.fight.combatants:
            if victim.held_by and victim.side != losing_side and exchange.includes(victim.held_by):
                victim.held_by = NOBODY
                self.fight.note(f"{victim.name} breaks the hold")

    def _grab(self, exchange: Exchange, faces: tuple[list[int], list[int]], hitting: tuple[bool, bool]) -> None:
        """Enough sixes let one claw of a side's pool take hold."""
        sixes = [faces[0].count(rules.SIDES), faces[1].count(rules.SIDES)]
        for blow in exchange.blows:
            bug = blow.fighter
            if not (0 < blow.attack.sixes_to_grab <= sixes[bug.side] and hitting[bug.side]):
                continue
            victim = blow.targets[0]
            if bug.body and victim.body and not victim.held_by and bug.distance_to(victim) <= blow.attack.reach:
                self.fight.release_victims_of(bug)
                victim.held_by = bug.id
                self.held.append(victim)
                self.fight.note(f"{plural(sixes[bug.side], 'six', 'sixes')}: {bug.name} grabs {victim.name}")
                sixes[bug.side] = 0
