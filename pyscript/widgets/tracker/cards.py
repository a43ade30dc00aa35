"""The tracker's panels for one combatant and for the fight as a whole."""

from __future__ import annotations

from dicewright.combat.fight import MOST_ROUNDS
from dicewright.dice.sources import whole_number
from dicewright.language import _
from widgets.core import controls, storage
from widgets.core.browser import ROOT, link_to
from widgets.core.dom import bind, h
from widgets.editor.actions import ActionCard
from widgets.editor.panel import Card
from widgets.saves import files, store
from widgets.tracker.editing import is_stat_block_roll
from widgets.tracker.encounters import encounters_view
from widgets.tracker.hand_back import HandBackCard
from widgets.tracker.stat_block import StatBlock

TYPE_CHECKING = False
if TYPE_CHECKING:
    from dicewright.combat.combatant import Combatant
    from widgets.core.dom import Child
    from widgets.tracker.editing import FightEditor

FIRST_ACTIONS = 2


class CombatantCard(ActionCard):
    """It opens on the likeliest action, and the rest are a tap away. So are any others who are `alike`."""

    def __init__(self, editor: FightEditor, combatant: Combatant, alike: list[Combatant]) -> None:
        self.editor = editor
        self.id = combatant.id
        self.alike = alike
        self.block = StatBlock(editor, combatant, "panel")
        self.block_shown = False
        self.unfolded = False
        actions = [each for each in editor.fight.all_actions(combatant.id) if not is_stat_block_roll(each)]
        self.likely = [place for place, action in enumerate(actions) if place < FIRST_ACTIONS or action.common]
        choices = [(action.title, bind(editor.question, action, combatant)) for action in actions]
        super().__init__(combatant.name, choices, editor.show, rule=self.block.rule_button)

    def choose(self, place: int) -> None:
        super().choose(place)
        self.unfolded = False

    def unfold(self) -> None:
        self.unfolded = True

    def toggle_block(self) -> None:
        self.block_shown = not self.block_shown

    def remove(self) -> None:
        if self.editor.change(_("Remove {title}").format(title=self.title), lambda fight: fight.remove(self.id)):
            self.editor.finish(_("{title} is removed.").format(title=self.title))

    def switch_to(self, id: str) -> None:
        self.editor.open(CombatantCard(self.editor, self.editor.fight.combatant(int(id)), self.alike))

    def which_one(self) -> Child:
        if len(self.alike) < 2:
            return None
        choices = controls.options([(str(each.id), each.name) for each in self.alike])
        return controls.list_field(_("Which one"), self.title, str(self.id), choices, self.switch_to)

    def stat_block(self) -> Child:
        if not self.block.parts:
            return None
        toggle = h("button.more", _("Stat block"), click=self.toggle_block, aria_expanded=self.block_shown)
        return h("div", toggle, self.block.draw() if self.block_shown else None, key="block")

    def heading(self) -> Child:
        places = [place for place in range(len(self.choices)) if self.unfolded or place in self.likely + [self.chosen]]
        chips = [self.chip(place) for place in places]
        if self.unfolded:
            chips.append(h("button.chip.error", _("Remove"), click=self.remove))
        else:
            chips.append(h("button.chip.plain", _("More"), click=self.unfold, aria_label=_("More actions")))
        actions = h("div.chips.actions", chips, role="group", aria_label=_("Actions"), key="actions")
        return [self.which_one(), self.block.summary, self.stat_block(), actions]


class FightCard(Card):
    def __init__(self, editor: FightEditor) -> None:
        self.title = _("This fight")
        self.editor = editor
        editor.save.expect(None)
        countdown = editor.fight.countdown
        self.countdown = "" if countdown is None else str(countdown)

    def set_countdown(self, text: str) -> None:
        self.countdown = text
        rounds = whole_number(text) or None
        self.editor.change(_("Countdown"), lambda fight: fight.set_countdown(rounds), continues=True)
        self.editor.app.refresh()

    def tools(self) -> Child:
        editor = self.editor
        game = editor.game.id
        tools = [h("button.chip", _("New fight"), click=editor.clear)]
        if store.earlier_fight_save(editor.game).subject:
            tools.append(h("button.chip", _("Previous fight"), click=editor.bring_back))
        if any(each.character for each in editor.fight.combatants):
            tools.append(h("button.chip", _("Hand back"), click=lambda: editor.open(HandBackCard(editor))))
        tools.append(h("a.button.chip", _("Players' view"), href=link_to(f"{game}/players"), target="_blank"))
        if editor.has_both_sides and editor.rules.PLAYS_ITSELF:
            tools.append(h("a.button.chip", _("Forecast"), href=f"{ROOT}lab/#forecast/{game}?from=tracker"))
        tools.append(h("button.chip", _("Export"), click=bind(files.export, editor.save)))
        tools.append(h("a.button.chip", _("Backups"), href=f"#{game}/saves"))
        return h("div.chips", tools)

    def body(self) -> Child:
        fight = self.editor.fight
        actions = [h("button.chip", each.title, click=bind(self.editor.press, each)) for each in fight.actions()]
        caption = controls.caption(
            _("Countdown"), fight.clock() or _("Drops by one each {unit}").format(unit=fight.ROUND.lower())
        )
        stepper = controls.stepper(_("Countdown"), self.countdown, self.set_countdown, 0, MOST_ROUNDS)
        real_dice = controls.switch(
            _("Real dice"),
            storage.REAL_DICE.on,
            lambda on: storage.REAL_DICE.toggle(),
            _("Asks for the faces that you rolled"),
        )
        countdown = h("div.field", caption, stepper)
        return [h("div.chips", actions), countdown, real_dice, self.tools(), encounters_view(self.editor)]
