"""Something that can be rolled, and the simplest kind: dice typed in a box."""

from __future__ import annotations

import dicewright.dice.words  # The engine imports this late, but here the very first roll is put into words.
from dicewright.language import _
from dicewright.limits import MAX_LENGTH, PHONE_WORK_LIMIT
from widgets.core.browser import make_route
from widgets.core.dom import CODE_FIELD, bind, h
from widgets.roller.dice_keys import add_die, add_number

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from dicewright.data.gamedata import GameData
    from dicewright.dice.results import Result
    from dicewright.dice.sources import Source
    from dicewright.probability.distribution import Distribution, Outcome
    from widgets.core.dom import Action, Child

KEYS = ("d4", "d6", "d8", "d10", "d12", "d20", "d%")


class Question:
    """What a Roller rolls. `roll` may be tried several times for one result, so changes belong in `keep`."""

    game: GameData | None = None
    title = ""
    summary = ""
    unit = ""
    can_roll = True
    uses_dice = True
    complete = True
    """Whether nothing needs asking, so that a tap can roll it at once."""

    def roll(self, source: Source) -> Result:
        raise NotImplementedError

    def keep(self, result: Result) -> None:
        """Called once with each result that stands."""

    def odds(self) -> Distribution | None:
        return None

    def form(self, changed: Action) -> Child:
        """Its fields, which call `changed` after each edit."""
        return None

    def card(self, result: Result, roll: Action) -> Child:
        """A result as this question shows it, if not in the usual way. `roll` rolls the question anew."""
        return None

    def needed_details(self, result: Result) -> dict[str, object]:
        """Those of a result's details that `card` reads, which must outlast a reload."""
        return {}

    def outcome_label(self, outcome: Outcome) -> str:
        return dicewright.dice.words.outcome_label(outcome)

    def label(self) -> str:
        """One line for the history and the favorites."""
        return self.title

    def route(self) -> str:
        """The address in the app that opens it filled in, if it has one."""
        return ""

    def logged(self) -> tuple[str, str]:
        """Its label and route in the history."""
        return self.label(), self.route()

    def expression(self) -> str:
        """It as the lab reads it, if the lab can."""
        return ""


class DiceQuestion(Question):
    """An expression such as `3d6+7 vs 14`. In a `box` it has keys that write it."""

    def __init__(self, text: str, game: GameData | None = None, box: bool = False) -> None:
        self.text = text
        self.title = text
        self.game = game
        self.box = box

    def roll(self, source: Source) -> Result:
        return dicewright.roll(self.text, source=source)

    def odds(self) -> Distribution | None:
        return dicewright.odds(self.text, work_limit=PHONE_WORK_LIMIT) if self.text.strip() else None

    def route(self) -> str:
        return make_route(f"{self.game.id}/dice" if self.game else "dice", [("roll", self.text)] if self.text else [])

    def expression(self) -> str:
        return self.text

    def write(self, changed: Action, text: str) -> None:
        self.text = text
        self.title = text
        changed()

    def field(self, changed: Action) -> Child:
        field = h(
            "input",
            key="dice",
            value=self.text,
            input=bind(self.write, changed),
            placeholder="3d6+2",
            maxlength=MAX_LENGTH + 1,
            enterkeyhint="go",
            **CODE_FIELD,
        )
        return h("label.dice-box", h("span", _("Dice")), field, key="dice-box")

    def form(self, changed: Action) -> Child:
        box = self.field(changed)
        if not self.box:
            return box

        def press(edit: Callable[..., str], *arguments: object) -> None:
            self.write(changed, edit(self.text, *arguments))

        keys = [h("button.die-key." + die.replace("%", "100"), die, click=bind(press, add_die, die)) for die in KEYS]
        keys += [h("button", label, click=bind(press, add_number, step)) for label, step in (("−1", -1), ("+1", 1))]
        return [box, h("div.keys", keys, h("button", _("Clear"), click=bind(self.write, changed, "")))]
