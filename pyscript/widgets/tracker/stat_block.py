"""One combatant in full: its tracks, its conditions, and its stat block with the rolls."""

from __future__ import annotations

from dicewright.errors import DiceError, InputError
from dicewright.language import _
from widgets.core.browser import notify
from widgets.core.dom import bind, h
from widgets.editor.actions import ActionCard
from widgets.editor.rules import rule_button
from widgets.editor.sections import Sections, tap_buttons
from widgets.editor.tracks import gauge
from widgets.tracker.tiles import conditions_view

TYPE_CHECKING = False
if TYPE_CHECKING:
    from dicewright.characters.sheet import Button, Row, Section
    from dicewright.combat.combatant import Combatant
    from widgets.core.dom import Child
    from widgets.roller.question import Question
    from widgets.tracker.editing import FightEditor


class StatBlock:
    """It is made anew for each state of the fight. `prefix` keeps the ids of its sections apart from another's."""

    def __init__(self, editor: FightEditor, combatant: Combatant, prefix: str) -> None:
        self.editor = editor
        self.combatant = combatant
        self.sections = Sections(editor.game, self, prefix)
        gauges = h("div.gauges", [gauge(track) for track in combatant.tracks()])
        self.summary: Child = [h("div.quiet", combatant.summary()), gauges, conditions_view(combatant.all_conditions())]
        # The summary already has the tracks.
        self.parts = [part for part in combatant.stat_block() if any(row.buttons or not row.track for row in part.rows)]

    def rule_button(self) -> Child:
        entry = self.combatant.entry
        return rule_button(self.editor.game, entry["id"] if entry else None)

    def draw(self) -> Child:
        return [self.sections.section(part) for part in self.parts]

    def question(self, button: Button, row: Row | None) -> Question:
        for action in self.editor.fight.all_actions(self.combatant.id):
            if action.id == button.action:
                return self.editor.question(action, self.combatant, button.values, row.label if row else "")
        raise InputError(_("{name} cannot do this now.").format(name=self.combatant.name))

    def tap(self, row: Row) -> None:
        self._offer(tap_buttons(row), row)

    def press(self, button: Button, row: Row | None = None) -> None:
        self._offer([button], row)

    def field(self, row: Row, section: Section) -> Child:
        return None

    def _offer(self, buttons: list[Button], row: Row | None) -> None:
        choices = [(button.label, bind(self.question, button, row)) for button in buttons]
        title = f"{self.combatant.name}: {row.label if row else buttons[0].label}"
        rule = bind(rule_button, self.editor.game, row.entry if row else None)
        try:
            self.editor.open(ActionCard(title, choices, self.editor.show, rule=rule))
        except DiceError as error:
            notify(error.message)
