"""Takes what a fight cost and earned back to the sheets: on this device at once, and to other phones by link."""

from __future__ import annotations

from dicewright.characters import changes
from dicewright.combat.combatant import some_names
from dicewright.errors import DiceError
from dicewright.language import _
from widgets.core.browser import notify, offer_undo
from widgets.core.dom import bind, h
from widgets.editor.links import LinkCard
from widgets.editor.panel import Card
from widgets.saves import files, store
from widgets.saves.handout import Handout, sheet_note, totals_question

TYPE_CHECKING = False
if TYPE_CHECKING:
    from dicewright.characters.character import Character
    from dicewright.combat.combatant import Combatant
    from dicewright.combat.fight import Fight
    from dicewright.data.gamedata import GameData
    from widgets.core.dom import Child, Node
    from widgets.saves.stored_save import StoredSave
    from widgets.tracker.editing import FightEditor


def sheet_of(game: GameData, combatant: Combatant) -> StoredSave[Character] | None:
    """A combatant's sheet on this device. One who joined ready-made has none, whoever shares its name."""
    id = combatant.sheet.partition("/")[0]
    if combatant.character is None or (combatant.sheet and not id):
        return None
    save = store.find_character(game, id, combatant.character.name)
    return save if save and save.subject and not save.removed else None


def waiting_sheets(fight: Fight) -> list[tuple[Combatant, StoredSave[Character]]]:
    """The sheets on this device that lack some of the fight's changes. Of twins, only the first has the sheet."""
    claimed = []
    waiting = []
    for combatant in fight.combatants:
        save = sheet_of(fight.game, combatant) if combatant.character else None
        if save and save not in claimed:
            claimed.append(save)
            if Handout.of(combatant).is_new_to(save.current):
                waiting.append((combatant, save))
    return waiting


def close_batches(editor: FightEditor, ids: list[int]) -> bool:
    """Note in the fight what is being handed back, so that it is not counted again."""

    def mark(fight: Fight) -> None:
        for id in ids:
            combatant = fight.combatant(id)
            if not combatant.sheet:
                save = sheet_of(fight.game, combatant)
                combatant.note("sheet", sheet_note(store.id_of(save) if save else ""))
            combatant.mark_handed_back()

    return editor.change(_("Hand back"), mark)


def changed_in_both(waiting: list[tuple[Combatant, StoredSave[Character]]]) -> list[int]:
    """The combatants whose sheets on this device may have recorded the fight already."""
    return [combatant.id for combatant, save in waiting if _may_count_twice(combatant, save)]


def _may_count_twice(combatant: Combatant, save: StoredSave[Character]) -> bool:
    try:
        return Handout.of(combatant).may_count_twice(save.draft())
    except DiceError:
        # Updating the sheet reports this.
        return False


def update_or_ask(editor: FightEditor) -> None:
    if changed_in_both(waiting_sheets(editor.fight)):
        editor.open(HandBackCard(editor))
    else:
        update_sheets(editor, {})


def update_sheets(editor: FightEditor, as_totals: dict[int, bool]) -> None:
    """`as_totals` says, by combatant, whether its sheet has recorded the fight too."""
    waiting = waiting_sheets(editor.fight)
    if not close_batches(editor, [combatant.id for combatant, __ in waiting]):
        return
    updated: list[tuple[StoredSave[Character], str]] = []
    refusals = []
    for combatant, save in waiting:
        try:
            Handout.of(editor.fight.combatant(combatant.id)).give_to(save, as_totals=as_totals.get(combatant.id, False))
        except DiceError as error:
            refusals.append(f"{combatant.name}: {error.message}")
            continue
        updated.append((save, save.text()))
        if save.unsaved:
            refusals.append(f"{combatant.name}: {files.NO_ROOM}")

    def undo() -> None:
        for save, text in updated:
            save.sync()
            if save.text() == text:
                save.undo()
            else:
                notify(_("A sheet has changed since, so use its own Undo."))
        editor.storage_changed("character:")
        editor.app.refresh()

    editor.storage_changed("character:")
    editor.finish(" ".join(refusals))
    if updated:
        names = some_names([save.current.name for save, __ in updated])
        offer_undo(_("Updated: {names}.").format(names=names), undo)


class SendCard(LinkCard):
    """One character's changes as a link, with a way back to the others."""

    def __init__(self, editor: FightEditor, handout: Handout) -> None:
        title = _("Send to {name}").format(name=handout.name)
        note = _("The player's phone shows the changes first, and applies them only once.")
        super().__init__(title, note, f"{editor.game.id}/characters/changes", handout.text(editor.game))
        self.editor = editor

    def tool(self) -> Child:
        return h("button.chip.plain", _("Back"), click=lambda: self.editor.open(HandBackCard(self.editor)))


class HandBackCard(Card):
    """Each character's changes, as its sheet on this device would take them or else as the fight has them."""

    def __init__(self, editor: FightEditor) -> None:
        self.title = _("Hand back")
        self.editor = editor
        waiting = waiting_sheets(editor.fight)
        self.can_update = bool(waiting)
        self.asked = changed_in_both(waiting)
        self.as_totals: dict[int, bool] = {}
        self.rows = self.all_lines()

    def all_lines(self) -> list[tuple[Combatant, list[str]]]:
        return [(each, self.lines(each)) for each in self.editor.fight.combatants if each.character]

    def answer(self, id: int, kept_track: bool) -> None:
        self.as_totals[id] = kept_track
        self.rows = self.all_lines()

    def all_answered(self) -> bool:
        return len(self.as_totals) == len(self.asked)

    def question(self, combatant: Combatant) -> Node | None:
        if combatant.id not in self.asked:
            return None
        asked = _("{name}'s sheet has changed since the fight began. Is the fight recorded on it too?")
        answer = self.as_totals.get(combatant.id)
        return totals_question(asked.format(name=combatant.name), answer, lambda kept: self.answer(combatant.id, kept))

    def lines(self, combatant: Combatant) -> list[str]:
        assert combatant.character
        save = sheet_of(self.editor.game, combatant)
        try:
            if save:
                return Handout.of(combatant).apply(save.draft(), as_totals=self.as_totals.get(combatant.id, False))
        except DiceError as error:
            return [error.message]
        return changes.in_words(combatant.character.sheet(), combatant.as_character().sheet())

    def send(self, id: int) -> None:
        editor = self.editor
        if close_batches(editor, [id]):
            editor.app.refresh()
            editor.open(SendCard(editor, Handout.of(editor.fight.combatant(id))))

    def row(self, combatant: Combatant, lines: list[str]) -> Node:
        send = None
        if combatant.batches or combatant.changes():
            send = h(
                "button.chip",
                _("Send"),
                click=bind(self.send, combatant.id),
                aria_label=_("Send to {name}").format(name=combatant.name),
            )
        nothing = _("Nothing new for this device. A player's phone may still need it.") if send else _("Nothing new")
        listed = h("ul.changes", [h("li", line) for line in lines or [nothing]])
        is_unanswered = combatant.id in self.asked and combatant.id not in self.as_totals
        heading = h("div.line", h("strong", combatant.name), send)
        return h("div", heading, self.question(combatant), None if is_unanswered else listed, key=combatant.id)

    def body(self) -> Child:
        return [self.row(combatant, lines) for combatant, lines in self.rows]

    def foot(self) -> Child:
        if not (self.can_update and self.all_answered()):
            return None
        note = h("div.chance", h("div.quiet", _("For the characters saved on this device.")))
        return h("div.bar", note, h("button.primary", _("Update the sheets"), type="submit"))

    def submit(self) -> None:
        if self.all_answered():
            update_sheets(self.editor, self.as_totals)
