"""Keeps a roller's result, and the rolls that led to it, through a reload or a look at another screen."""

from __future__ import annotations

import json

from dicewright.errors import DiceError
from widgets.core import session
from widgets.core.browser import split_route
from widgets.roller.result_data import result_data, result_from
from widgets.roller.roller import ShownRoll

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import TypedDict

    from dicewright.data.gamedata import GameData
    from dicewright.dice.results import Offer, Result
    from widgets.roller.question import Question
    from widgets.roller.result_data import ResultData
    from widgets.roller.roller import Roller

    class KeptRoll(TypedDict):
        route: str
        title: str
        result: ResultData | None
        notes: list[str]
        followed: int | None
        """The place, among all the earlier rolls' offers, of the one that was followed and is not yet rolled."""


_shown: dict[str, Roller] = {}
"""The roller that is on screen, by the name that it is kept under."""


def watch(name: str, roller: Roller) -> None:
    """Keep what this roller shows. `name` is its tab in the app, or the address of its page."""
    _shown["rolls:" + name] = roller


def keep_and_stop_watching() -> None:
    _keep()
    _shown.clear()


def latest_route(name: str) -> str:
    """The route of the question that was last shown under this name, if any is kept."""
    kept = _read(name)
    return kept[-1]["route"] if kept else ""


def restore(name: str, roller: Roller, route: str) -> None:
    """Give a new roller what was last shown under this name, if that was its question or was at `route`."""
    kept = _read(name)
    if not kept or kept[-1]["route"] not in (roller.question.route(), route):
        return
    try:
        questions = _questions(kept, roller.question.game) if len(kept) > 1 else [roller.question]
    except DiceError:
        # The rules were updated, and no longer have one of these rolls.
        return
    for question, each in zip(questions, kept):
        question.title = each["title"]
    results = [result_from(each["result"]) if each["result"] else None for each in kept]
    offers = _offers(results)
    earlier = []
    for question, result, each in zip(questions[:-1], results, kept):
        followed = None if each["followed"] is None else offers[each["followed"]]
        earlier.append(ShownRoll(question, result, each["notes"], followed))
    roller.resume(earlier, ShownRoll(questions[-1], results[-1], kept[-1]["notes"], None))


def _read(name: str) -> list[KeptRoll]:
    kept: list[KeptRoll] = json.loads(session.read("rolls:" + name) or "[]")
    return kept


def _questions(kept: list[KeptRoll], game: GameData | None) -> list[Question]:
    """A roll and those that followed it. Each takes the game of the one before, with any options of its link."""
    from widgets.roller.games import procedure_question

    questions: list[Question] = []
    for each in kept:
        assert game
        steps, query = split_route(each["route"])
        questions.append(procedure_question(game, steps[1], query, guess=False))
        game = questions[-1].game
    return questions


def _offers(results: list[Result | None]) -> list[Offer]:
    return [offer for result in results if result for offer in result.next]


def _keep() -> None:
    for name, roller in _shown.items():
        rolls = roller.earlier + [ShownRoll(roller.question, roller.result, roller.option_notes, None)]
        offers = _offers([roll.result for roll in rolls])
        kept = [_as_data(roll, offers) for roll in rolls]
        session.write(name, json.dumps(kept) if roller.earlier or roller.result else "")


def _as_data(roll: ShownRoll, offers: list[Offer]) -> KeptRoll:
    result = roll.result
    return {
        "route": roll.question.route(),
        "title": roll.question.title,
        "result": result_data(result, roll.question.needed_details(result)) if result else None,
        "notes": roll.option_notes,
        "followed": offers.index(roll.followed) if roll.followed and roll.followed in offers else None,
    }


session.before_unloading(_keep)
