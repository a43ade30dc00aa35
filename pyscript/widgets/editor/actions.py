"""Asks for what an action of a character or a fight needs, shows its chance, and does it."""

from __future__ import annotations

from dicewright.dice.sources import FacesSource
from dicewright.errors import DiceError, FacesError
from dicewright.limits import PHONE_WORK_LIMIT
from widgets.core.dom import bind, h
from widgets.editor.panel import PANEL, Card
from widgets.roller.form import Form, as_text
from widgets.roller.question import Question
from widgets.roller.roller import Roller
from widgets.saves import store

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Mapping, Sequence
    from typing import Any

    from dicewright.data.gamedata import GameData
    from dicewright.dice.results import Result
    from dicewright.dice.sources import Source
    from dicewright.probability.distribution import Distribution
    from dicewright.procedures.procedure import Procedure
    from widgets.core.dom import Action, Child, Node
    from widgets.saves.stored_save import StoredSave, Subject

LONGEST_VERB = 16


class ActionQuestion(Question):
    """An action on what is in a save. Inputs that are `fixed` are not asked for. In a fight, `who` does it."""

    def __init__(
        self,
        save: StoredSave,
        action: Procedure,
        title: str,
        *,
        fixed: Mapping[str, Any] | None = None,
        values: Mapping[str, Any] | None = None,
        who: int | None = None,
    ) -> None:
        self.save, self.action, self.title, self.who = save, action, title, who
        self.game: GameData = save.subject.game
        self.fixed = {name: as_text(value) for name, value in (fixed or {}).items()}
        self.fields = Form([each for each in action.inputs if each.name not in self.fixed], self.game, values)
        self.summary, self.unit, self.uses_dice = action.summary, action.unit, not action.calculates
        self.after: Subject = None

    def values(self) -> dict[str, str]:
        values = dict(self.fields.values)
        values.update(self.fixed)
        return values

    def roll(self, source: Source) -> Result:
        self.after = self.save.draft()
        actor = () if self.who is None else (self.who,)
        result: Result = self.after.act(self.action.id, self.values(), source, *actor)
        return result

    def keep(self, result: Result) -> None:
        self.save.commit(self.after, self.title)

    def odds(self) -> Distribution | None:
        return self.action.odds(self.game, self.values(), PHONE_WORK_LIMIT) if self.action.has_odds else None

    def form(self, changed: Action) -> Child:
        return self.fields.draw(changed)

    def outcome_label(self, outcome: Any) -> str:
        return self.action.label(outcome)

    def label(self) -> str:
        return self.fields.describe(self.title)

    def logged(self) -> tuple[str, str]:
        """It cannot be rolled away from its sheet or its fight, so the history leads there."""
        whose = f"{self.save.subject.name} · " if self.save.name.startswith("character:") else ""
        return whose + self.label(), store.route_of(self.save)


class PanelRoller(Roller):
    """A roller that hands each result to the screen. There is one, so that real dice stay switched on."""

    def __init__(self) -> None:
        super().__init__(Question(), PANEL.view)
        self.load_extras()
        self.done: Callable[[Question, Result], object] = print
        self._preview: Child = None

    def changed(self) -> None:
        super().changed()
        self._preview = None

    def show(self, result: Result, by_hand: bool = False) -> None:
        if result.groups:
            super().show(result, by_hand)
        else:
            self.question.keep(result)
        self.done(self.question, result)

    @property
    def by_hand(self) -> bool:
        return bool(self.extras and self.extras.real_dice and self.question.uses_dice)

    @property
    def has_odds(self) -> bool:
        return self.question.action.has_odds if isinstance(self.question, ActionQuestion) else self.question.uses_dice

    def preview(self) -> Child:
        """The chance of a roll or, where no dice are needed, what will come of it."""
        if self.has_odds:
            return self.extras.chance() if self.extras else None
        if self._preview is None:
            try:
                result = self.question.roll(FacesSource([]))
                self._preview = [
                    h("div.preview-verdict", "→ ", result.verdict),
                    h("div.quiet", ". ".join(result.steps[:3])),
                ]
            except FacesError:
                self._preview = ""
            except DiceError as error:
                self._preview = h("div.quiet", error.message)
        return self._preview

    def verb(self) -> str:
        question = self.question
        if self.by_hand:
            return "Use faces"
        if not isinstance(question, ActionQuestion) or question.action.has_odds:
            return "Roll" if question.uses_dice else "Work it out"
        return question.action.title if len(question.action.title) <= LONGEST_VERB else "Do it"


PANEL_ROLLER = PanelRoller()


class ActionCard(Card):
    """One question, or a choice among several that are each made only when chosen."""

    def __init__(
        self,
        title: str,
        choices: Sequence[tuple[str, Callable[..., Any]]],
        done: Callable[[Question, Result], object],
        note: str = "",
    ) -> None:
        self.title, self.choices, self.note = title, choices, note
        PANEL_ROLLER.done = done
        self.choose(0)

    def choose(self, place: int) -> None:
        self.chosen = place
        PANEL_ROLLER.ask(self.choices[place][1]())

    def submit(self) -> None:
        PANEL_ROLLER.submit()

    def chips(self) -> list[Node]:
        return [
            h("button.chip", label, click=bind(self.choose, place), aria_pressed=place == self.chosen)
            for place, (label, _) in enumerate(self.choices)
        ]

    def tool(self) -> Child:
        if not (PANEL_ROLLER.extras and PANEL_ROLLER.question.uses_dice):
            return None
        return h(
            "button.chip.by-hand",
            "Real dice",
            click=PANEL_ROLLER.extras.toggle_real_dice,
            aria_pressed=PANEL_ROLLER.by_hand,
        )

    def heading(self) -> Child:
        return h("div.chips", self.chips()) if len(self.choices) > 1 else None

    def body(self) -> Child:
        question = PANEL_ROLLER.question
        note = self.note or question.summary
        asked = [h("p.quiet", note) if note else None, question.form(PANEL_ROLLER.changed)]
        return [self.heading(), h("div", asked, key=self.chosen)]

    def foot(self) -> Child:
        hand = PANEL_ROLLER.extras.real_dice if PANEL_ROLLER.extras and PANEL_ROLLER.by_hand else None
        chance = (
            h("div.error", PANEL_ROLLER.error.message, role="alert") if PANEL_ROLLER.error else PANEL_ROLLER.preview()
        )
        button = h("button.primary", PANEL_ROLLER.verb(), type="submit")
        return [hand.draw() if hand else None, h("div.bar", h("div.chance", chance), button, key="bar")]
