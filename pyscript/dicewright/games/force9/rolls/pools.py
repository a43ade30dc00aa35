"""What the procedures share: the inputs that ask for a pool, and the comparing of two pools."""

from __future__ import annotations

from dicewright.games.force9 import rules
from dicewright.games.force9.entries import constants
from dicewright.rules import Input

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from dicewright.rules import GameData, Pool

FOES = ("bug", "human")
EXTRA_DICE = Input("modifier", "Extra dice", default=0, low=-20, high=20, advanced=True)


def pool_input(name: str, label: str, **more: Any) -> Input:
    return Input(name, label, low=0, high=200, **more)


def body_input(name: str, label: str, **more: Any) -> Input:
    return Input(name, label, low=1, high=200, **more)


def need_input(**more: Any) -> Input:
    return Input("need", "Successes needed", low=1, high=200, kinds=["difficulty"], field="successes", **more)


def successes(game: GameData, pool: Pool) -> int:
    return pool.count(constants(game)["success_face"])


def opposed(game: GameData, ours: Pool, theirs: Pool) -> str:
    """The verdict of an exchange. It asks only whether theirs has fewer, as many or more, which keeps odds quick."""
    face = constants(game)["success_face"]
    count = ours.count(face)
    return rules.verdict(count, count - 1 + theirs.has(count, face) + theirs.has(count + 1, face))


def score_line(game: GameData, ours: Pool, theirs: Pool) -> str:
    return f"{rules.successes_text(successes(game, ours))} against {successes(game, theirs)}"
