"""A fight. There is no initiative: everyone declares, the declarations form exchanges, and then the round ends."""

from __future__ import annotations

from dicewright.games.force9 import rules
from dicewright.games.force9.fight import tactics
from dicewright.games.force9.fight.actions.one_fighter import Turn
from dicewright.games.force9.fight.actions.whole_round import round_actions
from dicewright.games.force9.fight.battlefield import BUGS, MARINES, Battlefield
from dicewright.games.force9.fight.resolver import Resolver
from dicewright.games.force9.rolls.inputs import FOES
from dicewright.rules import WORK_LIMIT, Distribution, Entry, Input, Procedure, Result, RuleDice, Source, Values
from dicewright.rules.combat import some_names

TYPE_CHECKING = False
if TYPE_CHECKING:
    from dicewright.games.force9.fight.fighter import Fighter
    from dicewright.games.force9.game_types import Encounter


class Fight(Battlefield):
    TACTICS = tactics.TACTICS
    script: Encounter
    TYPED = [
        Input("cs", "CS", default=3, low=1, high=30),
        Input("body", "Body", default=6, low=1, high=200),
        Input("ar", "AR", default=0, low=0, high=200),
        Input("damage", "Damage dice", default=4, low=1, high=60),
        Input("range", "Range in meters", default=0, low=0, high=2000, help="0 for claws"),
        Input("speed", "Meters a round", default=3, low=1, high=2000),
    ]

    def opponents(self, players: int) -> list[tuple[str, int]]:
        """They are scaled to the squad, to the nearest whole foe."""
        counts = self.script["opponents"]
        sized_for = self.script["squad"]
        ids = [entry["id"] for kind in FOES for entry in self.game.of_kind(kind) if entry["id"] in counts]
        return [(id, max(1, (2 * counts[id] * (players or sized_for) + sized_for) // (2 * sized_for))) for id in ids]

    def set_scene(self) -> None:
        if self.script["surprised"]:
            self.surprise(MARINES if self.script["surprised"] == "marines" else BUGS)

    def typed_entry(self, values: Values) -> Entry:
        attack = {"name": "Attack", "damage": values["damage"], "range": values["range"]}
        attack.update(dict.fromkeys(("use", "sixes", "strength", "uses")))
        entry = {name: values[name] for name in ("cs", "body", "ar", "speed")}
        entry.update({"kind": "bug", "swarm": None, "skills": None, "attacks": [attack]})
        return entry

    def status(self) -> list[str]:
        lines = super().status() + [exchange.describe(self.game) for exchange in self.exchanges()]
        waiting = self.undeclared()
        if waiting and self.outcome() is None:
            lines.append("Still to declare: " + some_names([each.name for each in waiting]))
        return lines

    def up_next(self) -> Fighter | None:
        marines = [each for each in self.undeclared() if each.side == MARINES]
        return marines[0] if marines and not self.bugs_declare_next() else None

    def remark(self, combatant: Fighter) -> str:
        parts = []
        if combatant.body:
            parts = [f"At {combatant.place} m" if combatant.place else "", self._declaration_text(combatant)]
        before = combatant.profile.exp
        if before and combatant.exp:
            parts.append(f"{combatant.exp} Exp earned, making {before + combatant.exp}")
        elif before or combatant.exp:
            parts.append(f"{before} Exp" if before else f"{combatant.exp} Exp earned")
        return " · ".join([part for part in parts if part])

    def _declaration_text(self, fighter: Fighter) -> str:
        if fighter.order:
            blow = self.blow(fighter, fighter.order)
            return f"{blow.attack.name} → " + ", ".join([each.name for each in blow.targets])
        if fighter.going is not None:
            return f"Moving to {fighter.going} m"
        return "Has acted" if fighter.acted else ""

    def actions(self, who: int | None = None) -> list[Procedure]:
        return round_actions(self) if who is None else Turn(self, self.combatant(who)).actions()

    def after_effect(self, combatant: Fighter, result: Result) -> None:
        if combatant.down:
            self.clear_the_dead(combatant)
            self.withdraw(combatant)
        result.next = []
        self.note(f"{combatant.name}: " + ". ".join(result.steps + [result.verdict]))

    def step(self, source: Source) -> None:
        resolver = Resolver(self, RuleDice(source))
        resolver.finish_round(tactics.all_blows(resolver))

    def stuck(self) -> bool:
        most = max(self.damage_by_face)
        for side in (MARINES, BUGS):
            weakest = min([each.profile.ar for each in self.standing(1 - side)])
            for each in self.standing(side):
                for attack in each.profile.all_attacks():
                    dice = max(attack.damage, attack.rend if attack.sixes_to_grab and self.has_grabs else 0)
                    if each.burning or rules.body_lost(most * dice, 0 if attack.ignores_armor else weakest):
                        return False
        return True

    def exact(self, work_limit: int = WORK_LIMIT) -> Distribution | None:
        from dicewright.games.force9.fight.exact_odds import exact_odds

        return exact_odds(self, work_limit)
