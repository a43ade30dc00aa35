"""The steps of a dogfight, as a tracker offers them."""

from __future__ import annotations

from dicewright.games.orangeview.fight.crew import Crew
from dicewright.games.orangeview.fight.fighter import POSTS
from dicewright.games.orangeview.kinds import DUTIES
from dicewright.games.orangeview.mechanics.action_roll import HIT_OR_MISS, PASS_OR_FAIL
from dicewright.games.orangeview.mechanics.terms import capitalized
from dicewright.games.orangeview.rolls.inputs import MODIFIER
from dicewright.games.orangeview.rolls.vehicles import system_input
from dicewright.rules import Input, Procedure, Result
from dicewright.rules.characters import action_on

TYPE_CHECKING = False
if TYPE_CHECKING:
    from dicewright.games.orangeview.fight.dogfight import Dogfight
    from dicewright.games.orangeview.fight.fighter import Fighter
    from dicewright.rules import Source, Values

_POST = Input("post", "Post", "choice", choices=[(name, capitalized(name)) for name in POSTS])


def next_step(dogfight: Dogfight) -> str:
    winner = dogfight.fight.advantage
    if winner is not None:
        return f"{dogfight.ships[winner].name} may shoot or flee."
    if dogfight.owes_covering_fire():
        return f"Engineers roll a duty, {dogfight.ships[1].name} fires, and then the pilots roll for position."
    return "Engineers roll a duty, then the pilots roll for position."


def ship_actions(dogfight: Dogfight) -> list[Procedure]:
    """What moves the dogfight on, the likeliest first."""
    side = dogfight.fight.advantage
    if dogfight.fight.outcome():
        return []
    if side is None:
        return [_covering_fire(dogfight) if dogfight.owes_covering_fire() else _position(dogfight)]
    flee = action_on(side, "flee", "Flee", lambda winner, *_: dogfight.flee(winner), summary="Open the distance.")
    if not (dogfight.ships[side].can_shoot() and dogfight.crews[side].gunner):
        return [flee]
    shot = Procedure(
        "fire",
        "Shoot",
        "REF and Gunnery against the other pilot's REF, Pilot and MV.",
        [system_input("engine" if dogfight.is_running(1 - side) else "hull"), MODIFIER],
        rule=lambda game, values, dice: dogfight.roll_shot(side, values, dice),
        outcomes=HIT_OR_MISS,
    )
    return [flee, shot] if dogfight.is_running(side) else [shot, flee]


def _covering_fire(dogfight: Dogfight) -> Procedure:
    return Procedure(
        "covering-fire",
        "Roll their guns",
        f"{dogfight.ships[1].name} fires once in every phase, at the hull.",
        [],
        rule=lambda game, values, dice: dogfight.roll_covering_fire(dice),
        outcomes=HIT_OR_MISS,
    )


def _position(dogfight: Dogfight) -> Procedure:
    ours, theirs = dogfight.ships
    return Procedure(
        "position",
        "Roll for position",
        "The winner may shoot or flee.",
        [],
        rule=lambda game, values, dice: dogfight.roll_position(dice),
        outcomes=[("ours", f"{ours.name} wins"), ("neither", "Neither"), ("theirs", f"{theirs.name} wins")],
    )


def crew_actions(dogfight: Dogfight, member: Fighter) -> list[Procedure]:
    def change_post(member: Fighter, values: Values, source: Source) -> Result:
        aboard = dogfight.fight.fighters(member.side)
        for other in aboard:
            if other.post == values["post"] and other.post != "engineer":
                other.post = ""
        member.post = values["post"]
        return Result(Crew(dogfight.ships[member.side], aboard).roster())

    post = action_on(member, "post", "Change post", change_post, [_POST], summary="Take another seat.")
    duties = dogfight.open_duties(member.side)
    if member.acted or not duties or member not in dogfight.crews[member.side].engineers:
        return [post]
    duty = Procedure(
        "duty",
        "Engineer's duty",
        "Help the pilot, the gunner or the shields for this phase.",
        [Input("duty", "Duty", "entry", kinds=DUTIES.ids, default=duties[0]["id"])],
        rule=lambda game, values, dice: dogfight.roll_duty(member, values["duty"], dice),
        outcomes=PASS_OR_FAIL,
    )
    return [duty, post]
