"""The steps of making a marine."""

from __future__ import annotations

from dicewright.games.force9 import creation, rules, skills
from dicewright.games.force9.rules import dice_text
from dicewright.rules import Input, plural
from dicewright.rules.characters import Button, Row, Section

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from dicewright.games.force9.character.marine import Marine


def builder(marine: Marine) -> list[Section]:
    return [_identity(marine), _scores(marine), _skills(marine), _kit(marine)]


def _field(marine: Marine, name: str) -> Any:
    state: Any = marine.state
    return state[name]


def text_row(marine: Marine, name: str, label: str) -> Row:
    return Row(
        label, _field(marine, name), edit=Input(name, label, "text", default=_field(marine, name), optional=True)
    )


def _one_of(marine: Marine, kind: str, label: str) -> Row:
    entry = marine.game.find(_field(marine, kind) or "", kind)
    field = Input(kind, label, "entry", kinds=[kind], default=entry["id"] if entry else None, optional=True)
    return Row(label, entry["name"] if entry else "", edit=field)


def _several_of(marine: Marine, name: str, kind: str, label: str) -> Row:
    carried = [entry for entry in [marine.game.find(id, kind) for id in _field(marine, name)] if entry]
    field = Input(name, label, "entry", kinds=[kind], many=True, default=[entry["id"] for entry in carried])
    return Row(label, ", ".join([entry["name"] for entry in carried]), edit=field)


def _identity(marine: Marine) -> Section:
    rows = [text_row(marine, "name", "Name"), _one_of(marine, "rank", "Rank"), text_row(marine, "role", "Role")]
    return Section("identity", "Who you are", rows)


def _since_made(start: int, now: int) -> str:
    """The builder edits starting values, so it says when play has changed one."""
    return "" if now == start else f"Starting value; now {now}"


def _scores(marine: Marine) -> Section:
    game, rows = marine.game, []
    low, high = creation.score_range(game)
    now = marine.training().scores
    for each in game.of_kind("characteristic"):
        score = marine.state["scores"].get(each["id"], low)
        field = Input("scores." + each["id"], each["name"], default=score, low=low, high=high)
        dice = dice_text(rules.die_rating(game, score))
        note = _since_made(score, now[each["id"]])
        rows.append(Row(each["name"], score, dice, note=note, edit=field, entry=each["id"]))
    note = f"Roll {game.rules['characteristic_roll']} for each, in order."
    roll = Button("Roll them", "roll_scores")
    return Section("characteristics", "Characteristics", rows, columns=["Score", "Dice"], note=note, buttons=[roll])


def _skills(marine: Marine) -> Section:
    game, levels, rows = marine.game, marine.state["skills"], []
    cap, budget = creation.level_cap(game), creation.level_budget(game)
    now = marine.training().levels
    for each in skills.learnable(game):
        id, name = each["id"], skills.title(game, each)
        level, low = levels.get(id, 0), game.rules["free_level"] if id in game.rules["free_skills"] else 0
        # A level that is already over the cap can be brought down a step at a time.
        field = Input("skills." + id, name, default=level, low=min(low, level), high=max(cap, level))
        pool = dice_text(skills.Training(game, marine.state["scores"], levels).pool(each))
        minor = each["kind"] == "specialty" and id not in now
        rows.append(Row(name, level, pool, note=_since_made(level, now.get(id, 0)), edit=field, entry=id, minor=minor))
    left = budget - sum(levels.values())
    spent = f"{plural(left, 'level')} left of {budget}" if left >= 0 else f"{plural(-left, 'level')} over {budget}"
    note = spent + (f", at most {cap} in one skill." if cap < budget else ".")
    return Section("skills", "Skills", rows, columns=["Level", "Pool"], note=note, overspent=left < 0)


def _kit(marine: Marine) -> Section:
    weapons, gear = _several_of(marine, "weapons", "weapon", "Weapons"), _several_of(marine, "gear", "gear", "Gear")
    return Section("kit", "Kit", [weapons, _one_of(marine, "armor", "Armor"), gear])
