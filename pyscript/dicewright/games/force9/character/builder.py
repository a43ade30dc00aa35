"""The steps of making a marine."""

from __future__ import annotations

from dicewright.games.force9 import creation, skills
from dicewright.games.force9.entries import CHARACTERISTICS, constants
from dicewright.games.force9.rules import dice_text
from dicewright.rules import Input, plural
from dicewright.rules.characters import Button, Row, Section

TYPE_CHECKING = False
if TYPE_CHECKING:
    from dicewright.games.force9.character.marine import Marine


def builder(marine: Marine, declared: dict[str, Section]) -> list[Section]:
    """`declared` are the steps that rules.yaml gives, by id. Scores and skills need their dice beside them."""
    made = skills.Training(marine.game, marine.state["scores"], marine.state["skills"])
    now = marine.training()
    return [declared["identity"], _scores(made, now), _skills(made, now), declared["kit"]] + marine.leftovers()


def _since_made(start: int, now: int) -> str:
    return "" if now == start else f"Starting value; now {now}"


def _scores(made: skills.Training, now: skills.Training) -> Section:
    low, high = creation.score_range(made.game)
    rows = []
    for each in CHARACTERISTICS.all(made.game):
        id = each["id"]
        score = made.scores.get(id, low)
        row = Row(each["name"], score, dice_text(made.dice(id)), note=_since_made(score, now.scores[id]), entry=id)
        row.edit = Input("scores." + id, each["name"], default=score, low=low, high=high)
        rows.append(row)
    note = f"Roll {constants(made.game)['characteristic_roll']} for each, in order."
    roll = Button("Roll them", "roll_scores")
    return Section("characteristics", "Characteristics", rows, columns=["Score", "Dice"], note=note, buttons=[roll])


def _skills(made: skills.Training, now: skills.Training) -> Section:
    game = made.game
    cap = creation.level_cap(game)
    rows = []
    for each in skills.learnable(game):
        id = each["id"]
        level = made.levels.get(id, 0)
        low = constants(game)["free_level"] if id in constants(game)["free_skills"] else 0
        row = Row(skills.title(game, each), level, dice_text(made.pool(each)), entry=id)
        row.note = _since_made(level, now.levels.get(id, 0))
        row.minor = each["kind"] == "specialty" and id not in now.levels
        # A level that is already over the cap can be brought down a step at a time.
        row.edit = Input("skills." + id, row.label, default=level, low=min(low, level), high=max(cap, level))
        rows.append(row)
    budget = creation.level_budget(game)
    left = budget - sum(made.levels.values())
    spent = f"{plural(left, 'level')} left of {budget}" if left >= 0 else f"{plural(-left, 'level')} over {budget}"
    note = spent + (f", at most {cap} in one skill." if cap < budget else ".")
    return Section("skills", "Skills", rows, columns=["Level", "Pool"], note=note, overspent=left < 0)
