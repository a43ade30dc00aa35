"""Asks for what an action of a character or a fight needs, shows its chance, and does it."""

from __future__ import annotations

from dicewright.dice.sources import FacesSource
from dicewright.errors import DiceError, FacesError
from dicewright.language import _
from widgets.core.dom import bind, h
from widgets.editor.panel import PANEL, Card
from widgets.roller.extras import Extras
from widgets.roller.form import Form
from widgets.roller.form_question import FormQuestion
from widgets.roller.question import Question
from widgets.roller.roller import Roller
from widgets.saves import store

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Mapping, Sequence

    from dicewright.dice.results import Result
    from dicewright.dice.sources import Source
    from dicewright.procedures.procedure import Procedure
    from widgets.core.dom import Child, Node
    from widgets.saves.stored_save import AnySave

    Done = Callable[[Question, Result], object]

LONGEST_VERB = 16


class ActionQuestion(FormQuestion):
    """An action on a save. Inputs that are `fixed` are not asked for. A subclass says how to `act` on a draft."""

    def __init__(
        self,
        save: AnySave,
        action: Procedure,
        title: str,
        *,
        fixed: Mapping[str, object] | None = None,
        values: Mapping[str, object] | None = None,
        guess: bool = True,
    ) -> None:
        super().__init__(action, Form(action.inputs, save.current.game, values, fixed, guess), title)
        self.save = save

    def act(self, source: Source) -> Result:
        """Do the action to a new draft of the save, for `keep` to commit."""
        raise NotImplementedError

    def roll(self, source: Source) -> Result:
        return self.fields.explained(lambda: self.act(source))

    def logged(self) -> tuple[str, str]:
        """It cannot be rolled away from its sheet or its fight, so the history leads there."""
        return self.label(), store.route_of(self.save)


class PanelRoller(Roller):
    """The panel's roller, which hands each result to the screen under it."""

    extras: Extras

    def __init__(self) -> None:
        super().__init__(Question(), PANEL.view)
        self.extras = Extras(self)
        self.done: Done | None = None
        self._preview: Child = None

    def changed(self) -> None:
        super().changed()
        self._preview = None

    def show(self, result: Result, by_hand: bool = False) -> None:
        if result.groups:
            super().show(result, by_hand)
        else:
            self.question.keep(result)
        if self.done:
            self.done(self.question, result)

    @property
    def has_odds(self) -> bool:
        if isinstance(self.question, ActionQuestion):
            return self.question.procedure.has_odds
        return self.question.uses_dice

    def preview(self) -> Child:
        """The chance of a roll or, where no dice are needed, what will come of it."""
        if self.has_odds:
            return self.extras.chance()
        if self._preview is None:
            try:
                result = self.question.roll(FacesSource([]))
            except FacesError:
                self._preview = ""
            except DiceError as error:
                self._preview = h("div.quiet", error.message)
            else:
                steps = h("div.quiet", ". ".join(result.steps[:3]))
                self._preview = [h("div.preview-verdict", "→ ", result.verdict), steps]
        return self._preview

    def verb(self) -> str:
        """The label of the main button."""
        question = self.question
        if self.by_hand:
            return _("Use faces")
        if not isinstance(question, ActionQuestion) or question.procedure.has_odds:
            return _("Roll") if question.uses_dice else _("Work it out")
        return question.procedure.title if len(question.procedure.title) <= LONGEST_VERB else _("Do it")


PANEL_ROLLER = PanelRoller()


class ActionCard(Card):
    """One question, or a choice among several that are each made only when chosen."""

    def __init__(
        self,
        title: str,
        choices: Sequence[tuple[str, Callable[[], Question]]],
        done: Done,
        note: str = "",
        rule: Callable[[], Child] | None = None,
    ) -> None:
        self.title = title
        self.choices = choices
        self.note = note
        self.rule = rule
        PANEL_ROLLER.done = done
        self.choose(0)

    def choose(self, place: int) -> None:
        self.chosen = place
        PANEL_ROLLER.ask(self.choices[place][1]())

    def submit(self) -> None:
        PANEL_ROLLER.submit()

    def settings_changed(self) -> None:
        PANEL_ROLLER.changed()

    def chip(self, place: int) -> Node:
        return h(
            "button.chip", self.choices[place][0], click=bind(self.choose, place), aria_pressed=place == self.chosen
        )

    def tool(self) -> Child:
        tools = [self.rule() if self.rule else None]
        if PANEL_ROLLER.question.uses_dice:
            toggle = PANEL_ROLLER.extras.toggle_real_dice
            tools.append(h("button.chip.plain", _("Real dice"), click=toggle, aria_pressed=PANEL_ROLLER.by_hand))
        return tools

    def heading(self) -> Child:
        if len(self.choices) == 1:
            return None
        return h("div.chips", [self.chip(place) for place in range(len(self.choices))])

    def body(self) -> Child:
        question = PANEL_ROLLER.question
        note = self.note or question.summary
        asked = [h("p.quiet", note) if note else None, question.form(PANEL_ROLLER.changed)]
        return [self.heading(), h("div", asked, key=self.chosen)]

    def foot(self) -> Child:
        roller = PANEL_ROLLER
        real_dice = roller.extras.real_dice.draw() if roller.by_hand else None
        chance = h("div.error", roller.error.message, role="alert") if roller.error else roller.preview()
        button = h("button.primary", roller.verb(), type="submit", aria_keyshortcuts="R N")
        return [real_dice, h("div.bar", h("div.chance", chance), button, key="bar")]
