"""Two crewed ships. Each phase the engineers work, the pilots roll for position, and the winner shoots or flees."""

from __future__ import annotations

from dicewright.combat.fight import DRAW, LOST, STALEMATE, WON
from dicewright.errors import InputError
from dicewright.games.orangeview.fight import scene
from dicewright.games.orangeview.fight.fighter import POSTS
from dicewright.games.orangeview.fight.fighter_attack import append
from dicewright.games.orangeview.mechanics.action_roll import Attempt, capitalized, if_any
from dicewright.games.orangeview.procedures.attacks import HIT_OR_MISS
from dicewright.games.orangeview.procedures.checks import MODIFIER, PASS_OR_FAIL
from dicewright.games.orangeview.procedures.vehicles import SYSTEM, fixed_mount, helm_skill, position, shot_modifiers
from dicewright.procedures.procedure import Input, Procedure, Result

TYPE_CHECKING = False
if TYPE_CHECKING:
    from dicewright.data.gamedata import Entry, GameData
    from dicewright.dice.sources import Source
    from dicewright.games.orangeview.fight import Fight
    from dicewright.games.orangeview.fight.fighter import Fighter
    from dicewright.games.orangeview.fight.ship import Ship
    from dicewright.games.orangeview.mechanics.action_roll import Terms
    from dicewright.procedures.procedure import Values


def _take_post(free: list[Fighter], post: str, skill: str) -> Fighter | None:
    posted = [each for each in free if each.post == post] or [each for each in free if not each.post]
    chosen = max(posted, key=lambda each: each.bonus(skill)) if posted else None
    if chosen:
        free.remove(chosen)
    return chosen


class Crew:
    """Who does what aboard one ship. A pilot who is alone also works the guns."""

    def __init__(self, ship: Ship, aboard: list[Fighter]) -> None:
        self.ship = ship
        self.engineers = [each for each in aboard if not each.down]
        self.pilot = _take_post(self.engineers, "pilot", helm_skill(ship.vehicle))
        self.gunner = _take_post(self.engineers, "gunner", "gunnery") or self.pilot

    def flying(self) -> Terms:
        terms = self.pilot.terms(helm_skill(self.ship.vehicle)) if self.pilot else []
        return terms + if_any("MV", self.ship.vehicle["mv"])

    def roster(self) -> str:
        alone = self.pilot is self.gunner
        posts = [("helm and guns", self.pilot)] if alone else [("helm", self.pilot), ("guns", self.gunner)]
        posts += [("engineering", each) for each in self.engineers]
        return f"{self.ship.name}: " + (", ".join([f"{who.name} ({post})" for post, who in posts if who]) or "no crew")


class Dogfight:
    """A view of a fight in which each side has a ship."""

    def __init__(self, fight: Fight, ships: list[Ship]) -> None:
        self.fight = fight
        self.game = fight.game
        self.ships = ships

    def crew(self, side: int) -> Crew:
        return Crew(self.ships[side], self.fight.fighters(side))

    def crews(self) -> list[Crew]:
        return [self.crew(0), self.crew(1)]

    def outcome(self) -> str | None:
        ours, theirs = self.ships
        if ours.down or theirs.down:
            return DRAW if ours.down and theirs.down else LOST if ours.down else WON
        if theirs.away:
            return LOST if self.fight.switches["fleeing"] else WON
        return STALEMATE if ours.away else None

    def status(self) -> list[str]:
        winner = self.fight.advantage
        doing = "Engineers roll a duty, then the pilots roll for position."
        if winner is not None:
            doing = f"{self.ships[winner].name} may shoot or flee."
        return ([] if scene.opening(self.fight) else [doing]) + [crew.roster() for crew in self.crews()]

    def step(self, source: Source) -> None:
        """Play what is left of the phase."""
        fight, crews = self.fight, self.crews()
        if fight.advantage is None:
            for crew in crews:
                self._man_the_boards(crew, source)
            self._position(crews, source)
        side = fight.advantage
        if side is None:
            return
        ours, theirs = crews[side], crews[1 - side]
        if ours.ship.can_hurt(theirs.ship) and ours.gunner and not self._is_running(side):
            self._fire(ours, theirs, {"system": self.game.entry("engine"), "modifier": 0}, source)
        else:
            self._flee(ours.ship)

    def actions(self) -> list[Procedure]:
        """What moves the dogfight on."""
        side = self.fight.advantage
        if self.outcome():
            return []
        if side is None:
            return [self._position_action()]
        ship = self.ships[side]
        flee = Procedure("flee", "Flee", "Open the distance.", [], roll=lambda *_: self._flee(ship), calculates=True)
        if not (ship.can_shoot() and self.crew(side).gunner):
            return [flee]
        return [flee, self._fire_action(side)] if self._is_running(side) else [self._fire_action(side), flee]

    def _is_running(self, side: int) -> bool:
        return bool(side == 1 and self.fight.switches["fleeing"])

    def _position_action(self) -> Procedure:
        crews, names = self.crews(), [f"{ship.name} wins" for ship in self.ships]
        return Procedure(
            "position",
            "Roll for position",
            "The winner may shoot or flee.",
            [],
            roll=lambda game, values, source: self._position(crews, source),
            odds=lambda game, values: self._jockeying(crews).margins().map(self._winner),
            outcomes=[("ours", names[0]), ("neither", "Neither"), ("theirs", names[1])],
        )

    def _fire_action(self, side: int) -> Procedure:
        ours, theirs = self.crew(side), self.crew(1 - side)
        aim = "engine" if self._is_running(1 - side) else SYSTEM.default
        system = Input(SYSTEM.name, SYSTEM.label, "entry", kinds=SYSTEM.kinds, field=SYSTEM.field, default=aim)
        return Procedure(
            "fire",
            "Shoot",
            "REF and Gunnery against the other pilot's REF, Pilot and MV.",
            [system, MODIFIER],
            roll=lambda game, values, source: self._fire(ours, theirs, values, source),
            odds=lambda game, values: self._shot(ours, theirs, values).odds("hit", "miss"),
            outcomes=HIT_OR_MISS,
        )

    def next_engineer(self) -> Fighter | None:
        """Who may still roll a duty before the pilots roll."""
        if self.fight.advantage is not None:
            return None
        crews = [self.crew(side) for side in (0, 1) if self._open_duties(self.ships[side])]
        return next((each for crew in crews for each in crew.engineers if not each.acted), None)

    def crew_actions(self, member: Fighter) -> list[Procedure]:
        ship = self.ships[member.side]

        def assign(game: GameData, values: Values, source: Source) -> Result:
            for other in self.fight.fighters(member.side):
                other.post = "" if other.post == values["post"] != "engineer" else other.post
            member.post = values["post"]
            return Result(self.crew(member.side).roster())

        post = Input("post", "Post", "choice", choices=[(name, capitalized(name)) for name in POSTS])
        actions = [Procedure("post", "Change post", "Take another seat.", [post], roll=assign, calculates=True)]
        duties = self._open_duties(ship) if self.fight.advantage is None and not member.acted else []
        if duties and member in self.crew(member.side).engineers:
            duty = Procedure(
                "duty",
                "Engineer's duty",
                "Help the pilot, the gunner or the shields for this phase.",
                [Input("duty", "Duty", "entry", kinds=("duty",), default=duties[0]["id"])],
                roll=lambda game, values, source: self._duty(ship, member, values["duty"], source),
                odds=lambda game, values: self._work(member, values["duty"]).odds(),
                outcomes=PASS_OR_FAIL,
            )
            actions.insert(0, duty)
        return actions

    def _open_duties(self, ship: Ship) -> list[Entry]:
        """The duties that nobody has tried in this phase, the most pressing first."""
        tailed = self.ships[1 - ship.side].tail
        needs = ("shields", "position", "attack") if tailed else ("position", "attack", "shields")
        rows = [row for row in self.game.of_kind("duty") if row["id"] not in ship.duties]
        return [row for need in needs for row in rows if row["helps"] == need]

    def _man_the_boards(self, crew: Crew, source: Source) -> None:
        idle = [each for each in crew.engineers if not each.acted]
        for engineer, duty in zip(idle, self._open_duties(crew.ship) if idle else ()):
            self._duty(crew.ship, engineer, duty, source)

    def _attempt(self, terms: Terms, against: int | Terms, names: list[str]) -> Attempt:
        return Attempt(self.game, terms, against, names if self.fight.logging else ())

    def _work(self, engineer: Fighter, duty: Entry) -> Attempt:
        dv = self.game.entry(duty["difficulty"])["dv"]
        return self._attempt(engineer.terms(duty["skill"]), dv, [engineer.name])

    def _duty(self, ship: Ship, engineer: Fighter, duty: Entry, source: Source) -> Result:
        if duty["id"] in ship.duties:
            raise InputError(f"Somebody has already tried that in this phase. Choose another duty than {duty['name']}.")
        result = self._work(engineer, duty).roll(source)
        ship.duties[duty["id"]], engineer.acted = result.outcome == "success", True
        result.title = duty["name"]
        result.steps.append(f"{duty['name']}: {duty['summary']}")
        self.fight.tell(engineer, result)
        return result

    def _jockeying(self, crews: list[Crew]) -> Attempt:
        ours, theirs = [crew.flying() + if_any("engineer", crew.ship.help("position")) for crew in crews]
        return self._attempt(ours, theirs, [ship.name for ship in self.ships])

    def _winner(self, margin: int) -> str:
        return "neither" if position(self.game, margin)["id"] == "perpendicular" else "ours" if margin > 0 else "theirs"

    def _position(self, crews: list[Crew], source: Source) -> Result:
        result = self._jockeying(crews).roll_margin(source)
        margin = result.details["margin"]
        row = position(self.game, margin)
        if row["id"] == "perpendicular":
            result.verdict = f"{row['name']}: neither ship may shoot or flee"
            self.fight.note(result.verdict + ".")
            self._end_phase()
        else:
            winner = self.ships[0 if margin > 0 else 1]
            self.fight.advantage, winner.next_tail = winner.side, row["bonus"]
            result.verdict = f"{row['name']}: {winner.name} wins by {abs(margin)}"
            self.fight.note(result.verdict + ".")
        return result

    def _shot(self, ours: Crew, theirs: Crew, values: Values) -> Attempt:
        ship = ours.ship
        terms = ours.gunner.terms("gunnery") if ours.gunner else []
        terms += shot_modifiers(values, ship.tail, ship.help("attack"))
        terms += [] if ship.vehicle["turrets"] else fixed_mount(self.game)
        if self._surprises(ship):
            surprise = self.game.entry("surprise-attack")
            terms.append((surprise["name"], surprise["value"]))
        return self._attempt(terms, theirs.flying(), [ship.name, theirs.ship.name])

    def _surprises(self, ship: Ship) -> bool:
        return ship.side == 0 and self.fight.stage == scene.SURPRISE

    def _fire(self, ours: Crew, theirs: Crew, values: Values, source: Source) -> Result:
        ship, target, system = ours.ship, theirs.ship, values["system"]
        result = self._shot(ours, theirs, values).roll(source, "hit", "miss")
        if self._surprises(ship):
            self.fight.stage = ""
        if result.outcome == "hit":
            blow = ship.blow_on(target)
            damage = blow.roll(source) if blow.dice else blow.result(ship.vehicle["kills"], [])
            target.take(system["id"], damage.details["taken"])
            damage.verdict = target.report()
            append(result, damage)
        result.title = f"Shot at the {system['name'].lower()} of {target.name}"
        self.fight.tell(ours.gunner or ship, result)
        self._end_phase()
        return result

    def _flee(self, ship: Ship) -> Result:
        ship.lead += 1
        ship.next_tail = 0
        verdict = "Gets away" if ship.away else f"Pulls ahead, {ship.lead} of {self.game.rules['escape_lead']}"
        result = Result(verdict, title="Flee")
        self.fight.tell(ship, result)
        self._end_phase()
        return result

    def _end_phase(self) -> None:
        for ship in self.ships:
            ship.tail, ship.next_tail, ship.duties = ship.next_tail, 0, {}
        self.fight.advantage = None
        self.fight.end_phase()
