"""Starts one of an adventure's encounters, with a party that the GM chooses."""

from __future__ import annotations

from dicewright.errors import DiceError
from dicewright.language import _
from widgets.core import controls
from widgets.core.dom import bind, h
from widgets.editor.panel import Card
from widgets.roller.games import visible
from widgets.saves import files, store
from widgets.tracker.party import Party

TYPE_CHECKING = False
if TYPE_CHECKING:
    from dicewright.combat.fight import Fight
    from dicewright.data.gamedata import Entry
    from widgets.core.dom import Child
    from widgets.tracker.editing import FightEditor


class EncounterCard(Card):
    def __init__(self, editor: FightEditor, encounter: Entry) -> None:
        self.editor = editor
        self.encounter = encounter
        self.title = encounter["name"]
        self.refusal = ""
        last = editor.save.subject
        if not (last and last.combatants):
            last = store.earlier_fight_save(editor.game).subject
        self.party = Party(editor.game, last.side(0) if last else [])
        self.party.choose_likeliest()

    def fight(self) -> Fight:
        chosen = self.party.chosen
        fight = self.editor.rules.from_encounter(
            self.editor.game, self.encounter, [each.character() for each in chosen]
        )
        for candidate, combatant in zip(chosen, [each for each in fight.side(0) if each.character]):
            candidate.joined_as(combatant)
        return fight

    def body(self) -> Child:
        return [h("p", self.encounter["summary"]), self.party.draw()]

    def foot(self) -> Child:
        count = len(self.party.chosen)
        waits = bool(self.party.groups) and not count
        note = h("div.quiet", _("Choose who is there.") if waits else _("{count} in the party.").format(count=count))
        if self.refusal:
            note = h("div.error", self.refusal, role="alert")
        return h("div.bar", h("div.chance", note), h("button.primary", _("Start"), type="submit", disabled=waits))

    def submit(self) -> None:
        try:
            replaced = store.replace_fight(self.fight(), _("Start {title}").format(title=self.title))
            self.refusal = "" if replaced else files.NO_ROOM
        except DiceError as error:
            self.refusal = error.message
        if not self.refusal:
            self.editor.finish()


def set_up(editor: FightEditor, encounter: Entry) -> None:
    editor.open(EncounterCard(editor, encounter))


def encounters_view(editor: FightEditor) -> list[Child]:
    """It is empty if the game has no encounters."""
    encounters = editor.game.of_kind("encounter")
    items: list[Child] = [
        h("button.item", controls.caption(entry["name"] + " ", entry["summary"]), click=bind(set_up, editor, entry))
        for entry in visible(encounters)
    ]
    if any(entry["gm"] for entry in encounters):
        items.insert(0, controls.gm_switch(_("Lists the adventure's fights")))
    return items
