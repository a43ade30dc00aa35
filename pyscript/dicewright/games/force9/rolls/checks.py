"""Rolls outside an exchange: tests of a skill or a Characteristic, and the hazards that call for one."""

from __future__ import annotations

from dicewright.games.force9 import rules, skills
from dicewright.games.force9.rolls.inputs import FOES, need_input, pool_input
from dicewright.games.force9.rules import dice_text, opposed, score_line, successes, successes_text
from dicewright.rules import Input, Pool, Result, RuleDice, asks, calculator, plural, procedure

TYPE_CHECKING = False
if TYPE_CHECKING:
    from dicewright.games.force9.game_types import Bug, Game, Hazard, Marine
    from dicewright.games.force9.skills import Rollable

PASS_OR_FAIL = [("success", "Success"), ("failure", "Failure")]
SKILL_INPUT = Input("skill", "Skill", "entry", kinds=skills.ROLLED)
_MARINE_INPUT = Input("marine", "Marine", "entry", kinds=["marine"])


def _test_line(game: Game, pool: Pool, need: int) -> str:
    named = [each["name"] for each in game.of_kind("difficulty") if each["successes"] == need]
    rolled = f"{successes_text(successes(game, pool))} on {dice_text(pool.size)}"
    return f"{rolled}, and {named[0] if named else 'the test'} needs {need}"


def roll_test(game: Game, roller: RuleDice, label: str, count: int, need: int) -> Result:
    pool = roller.pool(label, count)
    outcome = roller.conclude("success" if rules.passes(game, pool, need) else "failure")
    details = {"successes": successes(game, pool), "need": need}
    return Result("", outcome=outcome, steps=[_test_line(game, pool, need)], details=details)


def _successes_needed(game: Game, difficulty: str) -> int:
    return game.entry(difficulty, "difficulty")["successes"]


@procedure("Test", "Roll a pool, and count its successes against a difficulty.", PASS_OR_FAIL, common=True)
@asks(pool_input("dice", "Dice", start=5, help="Skill level plus Die Rating"), need_input(start="moderate"))
def test(game: Game, roller: RuleDice, dice: int, need: int) -> Result:
    return roll_test(game, roller, "Pool", dice, need)


@procedure("Ready-made marine's test", "Test a skill or a Characteristic of a ready-made marine.", PASS_OR_FAIL)
@asks(_MARINE_INPUT, SKILL_INPUT, need_input(default="moderate"))
def skill(game: Game, roller: RuleDice, marine: Marine, skill: Rollable, need: int) -> Result:
    name = skills.title(game, skill)
    count = roller.once(lambda: skills.training_of(game, marine).pool(skill))
    result = roll_test(game, roller, name, count, need)
    result.title = f"{marine['name']}: {name}"
    return result


@calculator(
    "Ready-made marine's pool", "A skill's level, plus the Die Rating and any dice from gear.", unit="dice", odds=True
)
@asks(_MARINE_INPUT, SKILL_INPUT)
def pool(game: Game, marine: Marine, skill: Rollable) -> Result:
    count = skills.training_of(game, marine).pool(skill)
    return Result(dice_text(count), total=count, title=f"{marine['name']}: {skills.title(game, skill)}")


@procedure("Read a scanner", "A Technical test that is a step harder for each complication.", PASS_OR_FAIL)
@asks(pool_input("dice", "Technical pool", start=5), Input("complications", "Complications", default=0, low=0, high=9))
def scan(game: Game, roller: RuleDice, dice: int, complications: int) -> Result:
    need = _successes_needed(game, game.entry("scanner", "gear")["difficulty"] or "easy") + complications
    return roll_test(game, roller, "Technical", dice, need)


def _stealth_of(bug: Bug) -> int | None:
    pools = [each["pool"] for each in bug["skills"] or [] if each["name"] == "Stealth"]
    return pools[0] if pools else None


@procedure(
    "Ambush",
    "Stealth against the watcher's Brains dice, Technical with a scanner, or a Bug's CS.",
    [("hidden", "The watchers are surprised"), ("even", "Nobody is surprised"), ("spotted", "The ambush backfires")],
)
@asks(pool_input("stealth", "Stealth pool", kinds=["bug"], field=_stealth_of, start=5))
@asks(pool_input("watch", "Watcher's dice", kinds=FOES, field="cs", start=2))
def ambush(game: Game, roller: RuleDice, stealth: int, watch: int) -> Result:
    hiding = roller.pool("Stealth", stealth)
    watching = roller.pool("Watch", watch)
    outcome = roller.conclude({rules.WIN: "hidden", rules.LOSE: "spotted"}.get(opposed(game, hiding, watching), "even"))
    steps = [score_line(game, hiding, watching)]
    if outcome != "even":
        steps.append(f"The {'watchers' if outcome == 'hidden' else 'ambushers'} can only defend for a round")
    return Result("", outcome=outcome, steps=steps)


def roll_healing(game: Game, roller: RuleDice, dice: int, autodoc: bool = False) -> Result:
    if autodoc:
        dice += game.entry("autodoc", "gear")["bonus"] or 0
    scored = successes(game, roller.pool("Medical", dice))
    healed = roller.conclude(scored * game.rules["healed_per_success"])
    steps = [f"{successes_text(scored)} on {dice_text(dice)}" + (", with the AutoDoc" if autodoc else "")]
    if game.option("medic") == "once":
        steps.append("This patient gets no other roll for this fight")
    return Result(f"Heals {healed} Body" if healed else "Heals nothing", total=healed, steps=steps, options=["medic"])


@procedure("Treat wounds", "Each success on a Medical roll restores Body.", unit="Body healed")
@asks(pool_input("dice", "Medical pool", start=5), Input("autodoc", "With an AutoDoc", "bool"))
def heal(game: Game, roller: RuleDice, dice: int, autodoc: bool) -> Result:
    return roll_healing(game, roller, dice, autodoc)


def roll_sprint(game: Game, roller: RuleDice, dice: int) -> Result:
    paces = game.rules
    scored = successes(game, roller.pool("Brawn", dice))
    feet = roller.conclude(paces["walk_feet"] + scored * paces["sprint_feet"])
    distance = paces["walk"] + scored * paces["sprint"]
    meters = rules.meters(distance)
    step = f"{successes_text(scored)}: {rules.meters(paces['walk'])} + {scored} × {rules.meters(paces['sprint'])}"
    verdict = f"Sprints {meters} ({feet} feet)"
    return Result(verdict, total=feet, steps=[f"{step} = {meters}"], details={"meters": distance})


@procedure("Sprint", "Each success on a Brawn test adds to this round's move.", unit="feet")
@asks(pool_input("dice", "Brawn dice", start=2))
def sprint(game: Game, roller: RuleDice, dice: int) -> Result:
    return roll_sprint(game, roller, dice)


def _strength_of(bug: Bug) -> int | None:
    return max([0] + [attack["strength"] or 0 for attack in bug["attacks"]]) or None


WEB_STRENGTH = Input("strength", "Web's strength", default="spinner", low=1, high=100, kinds="bug", field=_strength_of)


def roll_escape(game: Game, roller: RuleDice, brawn_dice: int, strength: int) -> Result:
    brawn = roller.pool("Brawn", brawn_dice)
    web = roller.pool("Web", rules.die_rating(game, strength))
    outcome = roller.conclude("free" if opposed(game, brawn, web) == rules.WIN else "held")
    steps = [f"Strength {strength} is {dice_text(web.size)}", score_line(game, brawn, web)]
    return Result("", outcome=outcome, steps=steps)


@procedure(
    "Break free", "Beat a web's dice with your Brawn dice.", [("free", "You tear free"), ("held", "The web holds")]
)
@asks(pool_input("dice", "Brawn dice", start=2), WEB_STRENGTH)
def escape(game: Game, roller: RuleDice, dice: int, strength: int) -> Result:
    return roll_escape(game, roller, dice, strength)


@procedure(
    "Monofilament",
    "Walk into a trapped doorway. The careful may spot it, and stop at the first strand if they do not.",
    unit="Body lost",
)
@asks(pool_input("dice", "Brains dice", default=2, applies=lambda game, values: values["careful"]))
@asks(Input("careful", "Walking carefully", "bool", default=True))
@asks(Input("hazard", "Hazard", "entry", kinds=["hazard"], default="monofilament", advanced=True))
def strands(game: Game, roller: RuleDice, dice: int, careful: bool, hazard: Hazard) -> Result:
    count = roller.roll("", hazard["strands"]).total()
    need = _successes_needed(game, hazard["spot"])
    brains = roller.pool("Brains", dice) if careful else None
    spotted = brains and rules.passes(game, brains, need)
    touched = 0 if spotted else max(0, min(count, 1) if careful else count)
    lost = roller.conclude(touched * hazard["damage"])
    steps = [f"{plural(count, 'strand')} across the way"] + ([_test_line(game, brains, need)] if brains else [])
    if touched:
        steps.append(f"{plural(touched, 'strand')} × {hazard['damage']} = {lost}, and armor is no help")
    return Result("Spotted in time" if spotted else "", total=lost, steps=steps, details={"strands": count})


@procedure(
    "Telepathic Shock",
    "The Brains test that follows a clone's death, at tables that use it.",
    [("steady", "The telepath holds steady"), ("scarred", "The telepath is scarred")],
)
@asks(pool_input("dice", "Brains dice", start=2))
def shock(game: Game, roller: RuleDice, dice: int) -> Result:
    need = _successes_needed(game, game.rules["shock_difficulty"])
    brains = roller.pool("Brains", dice)
    outcome = roller.conclude("steady" if rules.passes(game, brains, need) else "scarred")
    steps = [_test_line(game, brains, need)]
    if outcome == "scarred":
        loss = f"Lose {game.rules['shock_loss']} Brains"
        steps.append(loss if game.option("shock") == "test" else "At this table the scar is story only")
    return Result("", outcome=outcome, steps=steps, options=["shock"])
