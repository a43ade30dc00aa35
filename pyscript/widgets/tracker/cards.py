"""The tracker's panels for one combatant and for the fight as a whole."""

from __future__ import annotations

from dicewright.combat.combatant import choices_of
from dicewright.combat.fight import MOST_ROUNDS
from dicewright.dice.sources import whole_number
from widgets.core import controls
from widgets.core.browser import ROOT
from widgets.core.dom import bind, h
from widgets.editor.actions import PANEL_ROLLER, ActionCard
from widgets.editor.panel import Card
from widgets.editor.screen import track_view
from widgets.saves import files, store
from widgets.tracker.add_combatants import encounters_view
from widgets.tracker.tiles import conditions_view

TYPE_CHECKING = False
if TYPE_CHECKING:
    from dicewright.combat.combatant import Combatant
    from widgets.core.dom import Child
    from widgets.tracker.screen import TrackerScreen

CHIPS = 2


class CombatantCard(ActionCard):
    """It opens on the likeliest action, and the rest are a tap away. So are any others who are `alike`."""

    def __init__(self, screen: TrackerScreen, combatant: Combatant, alike: list[Combatant]) -> None:
        self.screen, self.id, self.alike = screen, combatant.id, alike
        actions = screen.fight.actions(combatant.id)
        choices = [(action.title, bind(screen.question, action, combatant)) for action in actions]
        gauges = h("div.gauges", [track_view(track) for track in combatant.tracks()])
        self.about = [h("div.quiet", combatant.summary()), gauges, conditions_view(combatant.conditions())]
        self.likely = [place for place, action in enumerate(actions) if place < CHIPS or action.common]
        self.unfolded = False
        super().__init__(combatant.name, choices, screen.show)

    def choose(self, place: int) -> None:
        super().choose(place)
        self.unfolded = False

    def unfold(self) -> None:
        self.unfolded = True

    def remove(self) -> None:
        if self.screen.change(f"Remove {self.title}", lambda fight: fight.remove(self.id)):
            self.screen.report(f"{self.title} is removed.")

    def switch_to(self, id: str) -> None:
        self.screen.choose(self.screen.fight.combatant(int(id)), self.alike)

    def which_one(self) -> Child:
        if len(self.alike) < 2:
            return None
        choices = controls.options(choices_of(self.alike))
        shown = [controls.caption("Which one"), h("span.choice", self.title)]
        return h("div.field", controls.picker("Which one", shown, str(self.id), choices, self.switch_to))

    def heading(self) -> Child:
        chips = self.chips()
        if self.unfolded:
            chips.append(h("button.chip.error", "Remove", click=self.remove))
        else:
            chips = [chip for place, chip in enumerate(chips) if place in self.likely or place == self.chosen]
            chips.append(h("button.chip.all", "More", click=self.unfold, aria_label="More actions"))
        return [self.which_one(), self.about, h("div.chips.actions", chips, role="group", aria_label="Actions")]


class FightCard(Card):
    title = "This fight"

    def __init__(self, screen: TrackerScreen) -> None:
        self.screen = screen
        countdown = screen.fight.countdown
        self.countdown = "" if countdown is None else str(countdown)

    def set_countdown(self, text: str) -> None:
        self.countdown = text
        rounds = whole_number(text) or None
        self.screen.change("Countdown", lambda fight: fight.set_countdown(rounds), continues=True)
        self.screen.app.refresh()

    def toggle_real_dice(self, on: str) -> None:
        assert PANEL_ROLLER.extras
        # Real dice rehearse the question at hand, and the last one may be of a fighter who has since gone.
        PANEL_ROLLER.ask(self.screen.question(self.screen.fight.actions()[0]))
        PANEL_ROLLER.extras.toggle_real_dice()

    def body(self) -> Child:
        screen, fight = self.screen, self.screen.fight
        chips = [h("button.chip", action.title, click=bind(screen.press, action)) for action in fight.actions()]
        caption = controls.caption("Countdown", f"Drops by one each {fight.ROUND.lower()}")
        stepper = controls.stepper("Countdown", self.countdown, self.set_countdown, 0, MOST_ROUNDS)
        earlier = store.earlier_fight_save(screen.game).subject
        tools = [
            h("button.chip", "New fight", click=screen.clear),
            h("button.chip", "Previous fight", click=screen.bring_back) if earlier else None,
            h("a.button.chip", "Forecast", href=f"{ROOT}lab/#forecast/{screen.game.id}?from=tracker")
            if screen.begun
            else None,
            h("button.chip", "Export", click=bind(files.export, screen.save)),
            h("a.button.chip", "Backups", href=f"#{screen.game.id}/saves"),
        ]
        by_hand = bool(PANEL_ROLLER.extras and PANEL_ROLLER.extras.real_dice)
        real_dice = controls.switch("Real dice", by_hand, self.toggle_real_dice, "Asks for the faces that you rolled")
        settings = [h("div.field", caption, stepper), real_dice]
        return [h("div.chips", chips), settings, h("div.chips", tools), encounters_view(screen)]
