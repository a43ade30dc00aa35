"""The steps of a dogfight, as a tracker offers them."""

from __future__ import annotations

from dicewright.games.orangeview.fight.dogfight import Dogfight
from dicewright.games.orangeview.fight.fighter import POSTS
from dicewright.games.orangeview.fight.ship import Crew
from dicewright.games.orangeview.kinds import DUTIES
from dicewright.games.orangeview.mechanics.action_roll import HIT_OR_MISS, PASS_OR_FAIL
from dicewright.games.orangeview.mechanics.terms import capitalized
from dicewright.games.orangeview.rolls.inputs import MODIFIER
from dicewright.games.orangeview.rolls.vehicles import system_input
from dicewright.rules import Input, action, asks

TYPE_CHECKING = False
if TYPE_CHECKING:
    from dicewright.games.orangeview.entries import Duty
    from dicewright.games.orangeview.fight.fighter import Fighter
    from dicewright.rules import Procedure, Result, RuleDice


def next_step(dogfight: Dogfight) -> str:
    winner = dogfight.fight.advantage
    if winner is not None:
        return f"{dogfight.ships[winner].name} may shoot or flee."
    if dogfight.owes_covering_fire():
        return f"Engineers roll a duty, {dogfight.ships[1].name} fires, and then the pilots roll for position."
    return "Engineers roll a duty, then the pilots roll for position."


def ship_actions(dogfight: Dogfight) -> list[Procedure]:
    """What moves the dogfight on, the likeliest first."""
    ours, theirs = dogfight.ships
    side = dogfight.fight.advantage
    if dogfight.fight.outcome():
        return []
    if dogfight.owes_covering_fire():
        summary = f"{theirs.name} fires once in every phase, at the hull."
        return [
            action("Roll their guns", summary, HIT_OR_MISS, id="covering-fire")(Dogfight.roll_covering_fire).on(
                dogfight
            )
        ]
    if side is None:
        outcomes = [("ours", f"{ours.name} wins"), ("neither", "Neither"), ("theirs", f"{theirs.name} wins")]
        position = action("Roll for position", "The winner may shoot or flee.", outcomes, id="position")
        return [position(Dogfight.roll_position).on(dogfight)]
    flee = action("Flee", "Open the distance.")(Dogfight.flee).on(dogfight)
    if not (dogfight.ships[side].can_shoot() and dogfight.crews[side].gunner):
        return [flee]
    summary = "REF and Gunnery against the other pilot's REF, Pilot and MV."
    aim = system_input("engine" if dogfight.is_running(1 - side) else "hull")
    shot = action("Shoot", summary, HIT_OR_MISS, id="fire")(Dogfight.roll_shot).on(dogfight, aim, MODIFIER)
    return [flee, shot] if dogfight.is_running(side) else [shot, flee]


def crew_actions(dogfight: Dogfight, member: Fighter) -> list[Procedure]:
    @action("Change post", "Take another seat.")
    @asks(Input("post", "Post", "choice", choices=[(name, capitalized(name)) for name in POSTS]))
    def post(member: Fighter, post: str) -> str:
        aboard = dogfight.fight.fighters(member.side)
        for other in aboard:
            if other.post == post != "engineer":
                other.post = ""
        member.post = post
        return Crew(dogfight.ships[member.side], aboard).roster()

    @action("Engineer's duty", "Help the pilot, the gunner or the shields for this phase.", PASS_OR_FAIL)
    def duty(member: Fighter, dice: RuleDice, duty: Duty) -> Result:
        return dogfight.roll_duty(member, duty, dice)

    duties = dogfight.open_duties(member.side)
    if member.acted or not duties or member not in dogfight.crews[member.side].engineers:
        return [post.on(member)]
    asked = Input("duty", "Duty", "entry", kinds=DUTIES.ids, default=duties[0]["id"])
    return [duty.on(member, asked), post.on(member)]
