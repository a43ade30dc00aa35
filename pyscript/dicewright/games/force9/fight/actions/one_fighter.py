"""What one fighter can do with their round."""

from __future__ import annotations

from dicewright.characters.character import action_on
from dicewright.games.force9 import rules, skills
from dicewright.games.force9.fight import tactics
from dicewright.games.force9.fight.actions import attack as aiming
from dicewright.games.force9.fight.actions import gm as gm_actions
from dicewright.games.force9.fight.actions.turn import Turn, logged, place_inputs, who_input
from dicewright.games.force9.fight.resolver import Referee
from dicewright.games.force9.rolls import checks, hazards
from dicewright.procedures.procedure import Input, Procedure

TYPE_CHECKING = False
if TYPE_CHECKING:
    from dicewright.data.gamedata import Entry
    from dicewright.dice.results import Result
    from dicewright.dice.sources import Source
    from dicewright.games.force9.character import Character
    from dicewright.games.force9.fight import Fight
    from dicewright.games.force9.fight.fighter import Fighter
    from dicewright.procedures.procedure import Values


def _defend(turn: Turn, values: Values, source: Source) -> Result:
    turn.spend()
    return turn.told(source, f"{turn.fighter.name} only defends this round")


def _reload(turn: Turn, values: Values, source: Source) -> Result:
    attack = turn.fighter.profile.attack(values["weapon"])
    assert attack
    turn.spend()
    turn.fighter.shots[attack.id] = attack.capacity or 0
    return turn.told(source, f"{turn.fighter.name} reloads the {attack.name}")


def _move(turn: Turn, values: Values, source: Source) -> Result:
    fighter = turn.fighter
    turn.spend()
    fighter.going, fighter.taking_cover = values["place"], values["cover"]
    cover = ", behind cover," if values["cover"] else ""
    return turn.told(source, f"{fighter.name} will be at {fighter.going} m{cover} when the round ends")


def _spray(turn: Turn, values: Values, source: Source) -> Result:
    victim = turn.named(values["victim"])
    turn.spend()
    victim.web, victim.acted = 0, turn.fighter.acted
    return turn.told(source, f"{turn.fighter.name} sprays {victim.name} free")


def _struggle(turn: Turn, source: Source) -> Result:
    referee = Referee(turn.fight, source)
    turn.spend()
    outcome = tactics.struggle(turn.fighter, referee)
    return logged(referee, outcome=outcome)


def _practice(turn: Turn, marine: Character, skill: Entry, source: Source) -> None:
    exp = rules.skill_exp(marine.game, marine.level(skill))
    Referee(turn.fight, source).practice(turn.fighter, skill["id"], exp)


def _medicine(turn: Turn, marine: Character, patients: list[Fighter]) -> Procedure:
    game = turn.fight.game
    medical = game.entry("medical", "skill")

    def treat(patient: Fighter, source: Source) -> Result:
        result = checks.HEAL.roll(game, {"dice": marine.pool(medical)}, source)
        turn.spend()
        healed = min(result.total or 0, patient.profile.body - patient.body)
        patient.body += healed
        patient.treated = game.option("medic") == "once"
        if result.total:
            _practice(turn, marine, medical, source)
        result.verdict = f"{turn.fighter.name} heals {healed} Body: {patient.name} has {patient.body}"
        turn.fight.note(result.verdict)
        return result

    return Procedure(
        "treat",
        checks.HEAL.title,
        checks.HEAL.summary,
        [who_input("patient", "Patient", patients, default=str(patients[0].id))],
        roll=lambda game, values, source: treat(turn.named(values["patient"]), source),
        odds=lambda game, values: checks.HEAL.odds(game, {"dice": marine.pool(medical)}),
        unit=checks.HEAL.unit,
    )


def _using_a_skill(turn: Turn, marine: Character) -> Procedure:
    def dice(values: Values) -> int:
        return max(0, marine.pool(values["skill"]) + int(values["modifier"]))

    def test(values: Values, source: Source) -> Result:
        name = skills.title(marine.game, values["skill"])
        result = checks.roll_test(marine.game, dice(values), values["need"], source, name)
        turn.spend()
        if result.outcome == "success":
            _practice(turn, marine, values["skill"], source)
        turn.fight.note(f"{turn.fighter.name} tests {name}. {result.verdict}: {result.steps[0]}")
        return result

    return Procedure(
        "test",
        "Use a skill",
        "",
        checks.SKILL_INPUTS,
        roll=lambda game, values, source: test(values, source),
        odds=lambda game, values: checks.odds_of_test(game, dice(values), values["need"]),
        outcomes=checks.PASS_OR_FAIL,
    )


def _breaking_free(turn: Turn) -> Procedure:
    return Procedure(
        "break_free",
        hazards.ESCAPE.title,
        hazards.ESCAPE.summary,
        [],
        roll=lambda game, values, source: _struggle(turn, source),
        odds=lambda game, values: hazards.escape_odds(game, turn.fighter.profile.brawn, turn.fighter.web),
        outcomes=hazards.ESCAPE_OUTCOMES,
    )


def _moving(turn: Turn) -> Procedure:
    """A marine's player says how far. Anyone else is likely to close on the nearest foe."""
    fighter, place = turn.fighter, turn.fighter.place
    foes = turn.fight.standing(1 - fighter.side)
    if foes and not fighter.character:
        place = fighter.step_toward(min(foes, key=lambda foe: abs(foe.place - fighter.place)).place)
    speed = fighter.profile.top_speed
    inputs = place_inputs(place, fighter.cover, fighter.place - speed, fighter.place + speed)
    return action_on(turn, "move", "Move", _move, inputs)


def _sprint(turn: Turn, values: Values, source: Source) -> Result:
    fighter = turn.fighter
    result = checks.SPRINT.roll(turn.fight.game, {"dice": fighter.profile.brawn}, source)
    meters = int(result.details["meters"])
    place = fighter.place + max(-meters, min(meters, values["place"] - fighter.place))
    result.steps.append(result.verdict)
    result.verdict = _move(
        turn, {"place": place, "cover": values["cover"] and place == values["place"]}, source
    ).verdict
    result.title = ""
    return result


def _free_actions(turn: Turn) -> list[Procedure]:
    """What a fighter who is not webbed can spend the round on."""
    fight, fighter, profile, found = turn.fight, turn.fighter, turn.fighter.profile, []
    friends = fight.standing(fighter.side)
    if profile.attacks and fight.standing(1 - fighter.side):
        found.append(aiming.attack_action(turn))
    webbed = [each for each in friends if each.web and fight.can_spray(fighter, each)]
    if webbed:
        victim = who_input("victim", "Who", webbed, default=str(webbed[0].id))
        found.append(action_on(turn, "spray", "Spray a web", _spray, [victim]))
    reloadable = [each for each in profile.attacks if each.weapon and each.capacity]
    if fight.outcome() is None:
        reloadable = [each for each in reloadable if not each.recharge]
    spent = [(each.id, each.name) for each in reloadable if fighter.shots[each.id] != each.capacity]
    if spent:
        weapon = Input("weapon", "Weapon", "choice", choices=spent, default=spent[0][0])
        found.append(action_on(turn, "reload", "Reload", _reload, [weapon]))
    patients = [each for each in friends if each.body < each.profile.body and not each.treated]
    if fight.outcome() is None:
        patients = [each for each in patients if each.place == fighter.place]
    if fighter.character and patients and fight.game.find("medical", "skill"):
        found.append(_medicine(turn, fighter.character, patients))
    if not fighter.held_by and fight.outcome() is None:
        found.insert(len(found) if aiming.usable_attacks(fight, fighter) or spent else 0, _moving(turn))
        if fighter.character:
            goal = place_inputs(fighter.place, False)
            found.append(action_on(turn, "sprint", "Sprint", _sprint, goal, rolls=True, summary=checks.SPRINT.summary))
    return found + ([_using_a_skill(turn, fighter.character)] if fighter.character else [])


def actions(fight: Fight, fighter: Fighter) -> list[Procedure]:
    turn, found = Turn(fight, fighter), []
    # A move is only declared until the round ends, so it can be changed as an attack can.
    free = not fighter.surprised and (fighter.going is not None or not fighter.acted)
    if fighter.body and (free or fight.outcome()):
        found = [_breaking_free(turn)] if fighter.web else _free_actions(turn)
        if fight.outcome() is None:
            found.append(action_on(turn, "defend", "Only defend", _defend))
    return found + gm_actions.actions(turn)
