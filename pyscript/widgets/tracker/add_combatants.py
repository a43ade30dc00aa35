"""Adds to one side of a fight: characters, any number of each opponent, or someone typed in on the spot."""

from __future__ import annotations

from dicewright.combat.fight import MOST_A_SIDE
from dicewright.dice.sources import whole_number
from dicewright.errors import DiceError, InputError
from dicewright.language import _
from widgets.core import controls
from widgets.core.browser import host
from widgets.core.dom import bind, h
from widgets.editor.panel import Card
from widgets.roller.form import Form
from widgets.roller.games import visible
from widgets.tracker.party import Party

TYPE_CHECKING = False
if TYPE_CHECKING:
    from dicewright.combat.fight import Fight
    from dicewright.data.gamedata import Entry
    from widgets.core.dom import Child, Node
    from widgets.tracker.editing import FightEditor

LISTED = 12
"""More opponents than this are listed a part at a time, under a box that finds them by name."""


class _AddingCard(Card):
    def __init__(self, editor: FightEditor, side: int) -> None:
        self.editor = editor
        self.side = side
        self.title = _("Add to {side}").format(side=editor.fight.SIDES[side])
        self.refusal = ""

    def join(self, fight: Fight) -> None:
        raise NotImplementedError

    def submit(self) -> None:
        try:
            self.editor.save.change(self.title, self.join)
        except DiceError as error:
            self.refusal = error.message
        else:
            self.editor.finish()

    def bar(self, note: str, disabled: bool = False) -> Node:
        message = h("div.error", self.refusal, role="alert") if self.refusal else h("div.quiet", note)
        return h("div.bar", h("div.chance", message), h("button.primary", _("Add"), type="submit", disabled=disabled))


def _count(name: str, text: str) -> int:
    count = whole_number(text)
    if count is None:
        raise InputError(_("Give a whole number for {name}.").format(name=name))
    return count


class TypedCard(_AddingCard):
    """Someone who is in no entry."""

    def __init__(self, editor: FightEditor, side: int, name: str) -> None:
        super().__init__(editor, side)
        self.fields = Form(editor.fight.typed_inputs(), editor.game, {"name": name}, guess=False)
        self.count = "1"

    def edited(self) -> None:
        self.refusal = ""

    def set_count(self, text: str) -> None:
        self.count = text
        self.edited()

    def join(self, fight: Fight) -> None:
        count = _count(_("How many"), self.count)
        self.fields.explained(lambda: fight.add_typed(self.fields.values, count, self.side))

    def body(self) -> Child:
        stepper = controls.stepper(_("How many"), self.count, self.set_count, 1, MOST_A_SIDE)
        return [self.fields.draw(self.edited), h("div.field", controls.caption(_("How many")), stepper)]

    def foot(self) -> Child:
        return self.bar("")


class AddCard(_AddingCard):
    def __init__(self, editor: FightEditor, side: int) -> None:
        super().__init__(editor, side)
        game = self.game = editor.game
        self.counts: list[tuple[Entry, str]] = []
        """Each opponent whose number has been touched, with that number as typed."""
        self.opponents: list[Entry] = []
        for kind in editor.fight.KINDS:
            if not game.kind(kind)["character"]:
                self.opponents += game.of_kind(kind)
        self.has_secrets = any(entry["gm"] for entry in self.opponents)
        self.can_type = bool(editor.fight.typed_inputs())
        self.sought = ""
        self.settings_changed()

    def settings_changed(self) -> None:
        self.party = Party(self.game)
        self.listable = visible(self.opponents)
        self._names = ""
        self.find(self.sought)

    def find(self, text: str) -> None:
        self.sought = text
        self.pager = controls.Pager(LISTED)
        self.found = self.listable
        if text.strip():
            self._names = self._names or "\x1f".join(
                [" ".join([each["name"]] + each["aliases"]) for each in self.listable]
            )
            self.found = [self.listable[int(place)] for place in host.findNames(self._names, text).split()]

    def count(self, entry: Entry, text: str) -> None:
        self.counts = [pair for pair in self.counts if pair[0] is not entry] + [(entry, text)]
        self.refusal = ""

    def wanted(self) -> list[tuple[Entry, str]]:
        return [(entry, text) for entry, text in self.counts if text.strip() and whole_number(text) != 0]

    def type_one_in(self) -> None:
        self.editor.open(TypedCard(self.editor, self.side, self.sought.strip()))

    def opponents_view(self) -> Node:
        parts: list[Child] = []
        if len(self.listable) > LISTED:
            parts.append(controls.text_field(_("Find an opponent"), self.sought, self.find))
        typed = {entry["id"]: text for entry, text in self.counts}
        kind = ""
        for entry in self.found[: self.pager.shown]:
            if entry["kind"] != kind and not self.sought:
                kind = entry["kind"]
                parts.append(h("h3", self.game.kind(kind)["plural"]))
            name = entry["name"]
            stepper = controls.stepper(name, typed.get(entry["id"], ""), bind(self.count, entry), 0, MOST_A_SIDE)
            parts.append(h("div.field", controls.caption(name), stepper))
        if self.sought and not self.found:
            parts.append(h("p.quiet", _("No opponent has that name.")))
        left = len(self.found) - self.pager.shown
        if left > 0:
            parts.append(h("button.more", _("{count} more").format(count=left), click=self.pager.show_more))
        return h("div.findable" if len(self.listable) > LISTED else "div", parts, key="opponents")

    def body(self) -> Child:
        others = [self.opponents_view()]
        if self.has_secrets:
            others.append(controls.gm_switch(_("Lists the adventure's opponents too")))
        return [self.party.draw(), others] if self.side == 0 else [others, self.party.draw()]

    def tool(self) -> Child:
        return h("button.chip.plain", _("Type one in"), click=self.type_one_in) if self.can_type else None

    def foot(self) -> Child:
        names = [each.name for each in self.party.chosen]
        names += [f"{text} × {entry['name']}" for entry, text in self.wanted()]
        return self.bar(", ".join(names), disabled=not names)

    def join(self, fight: Fight) -> None:
        for candidate in self.party.chosen:
            candidate.joined_as(fight.add_character(candidate.character(), self.side))
        for entry, text in self.wanted():
            fight.add(entry, _count(entry["name"], text), self.side)
