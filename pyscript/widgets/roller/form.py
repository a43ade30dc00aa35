"""Draws a form made from declared inputs."""

from __future__ import annotations

from dicewright.dice.results import signed
from dicewright.language import _
from dicewright.procedures.form_state import FormState, as_text, clamped
from widgets.core import controls, storage
from widgets.core.dom import bind, h

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Mapping, Sequence

    from dicewright.data.gamedata import Entry, GameData
    from dicewright.procedures.inputs import Input
    from widgets.core.dom import Action, Child, Edit, Node


def _signed(number: int) -> str:
    return " " + signed(number) if number else ""


def _by_name(label: str) -> str:
    return _("{label}, by name").format(label=label)


class Form(FormState):
    """Entries for the GM are listed only on the GM's device, or if they are picked already."""

    def __init__(
        self,
        inputs: Sequence[Input],
        game: GameData,
        values: Mapping[str, object] | None = None,
        fixed: Mapping[str, object] | None = None,
        guess: bool = True,
    ) -> None:
        self._forget_lists()
        super().__init__(inputs, game, values, fixed, guess)
        self._forget_lists()

    def entries(self, each: Input) -> list[Entry]:
        if each.name not in self._entries:
            chosen = self.values.get(each.name, "").split(",")
            picked = [self._entry(each, text) for text in chosen]
            listed = each.entries(self.game)
            self._entries[each.name] = [entry for entry in listed if self.gm or not entry["gm"] or entry in picked]
        return self._entries[each.name]

    def describe(self, title: str) -> str:
        """A title with the values that matter and that it does not already name: "Test: Dice 5, Moderate"."""
        words = []
        for each in self.inputs:
            text = self.values[each.name]
            if each.name in self.fixed or not (self.is_set(each) or self.applies(each)):
                continue
            if each.type == "bool":
                if self.is_set(each):
                    words.append(each.label if text == "true" else _("{label}: no").format(label=each.label))
            elif self.is_set(each) or (text not in ("", "0") and not each.advanced):
                items = text.split(",") if each.many else [text]
                names = [self._name(each, item) for item in items]
                if not title.endswith(": " + names[0]):
                    words.append(("" if self._entry(each, items[0]) else each.label + " ") + " + ".join(names))
        return f"{title}: {', '.join(words)}" if words else title

    def draw(self, changed: Action) -> Node:
        if self.gm != storage.is_gm():
            self._forget_lists()
        basic: list[Node] = []
        advanced: list[Node] = []
        for each in self.shown():
            fields = advanced if each.advanced else basic
            fields.append(self._field(each, bind(self._edit, each, changed)))
        more = h("button.more", _("More options"), click=self.toggle_more, aria_expanded=self.expanded, key="more")
        return h("div.fields", basic, more if self.has_more() else None, advanced, key="fields")

    def _forget_lists(self) -> None:
        self.gm = storage.is_gm()
        self._entries: dict[str, list[Entry]] = {}
        self._labeled: dict[str, dict[str, str]] = {}
        self._options: dict[str, Child] = {}

    def _edit(self, edited: Input, changed: Action, text: str) -> None:
        self.edit(edited, text)
        changed()

    def _entry(self, each: Input, text: str) -> Entry | None:
        reading = self._reading(each, text) if each.kinds and text else None
        if reading is None:
            return None
        entry: Entry | None = (reading.entry + [None])[0] if each.many else reading.entry
        return entry

    def _name(self, each: Input, text: str) -> str:
        entry = self._entry(each, text)
        if entry:
            return str(entry["name"]) + _signed(each.reading(self.game, text).change)
        labels = [label for choice, label in each.choices if str(choice) == text]
        return labels[0] if labels else text

    def _labels(self, each: Input) -> dict[str, str]:
        """Each entry's name with its number, if it stands for one or is one of a list of modifiers."""
        if each.name not in self._labeled:
            entries = self.entries(each)
            numbers = [each.number(entry) for entry in entries]
            if each.type == "int" and any(numbers) and not each.worth:
                suffixes = [f" ({number})" for number in numbers]
            elif each.type != "int" and any(isinstance(number, int) and number < 0 for number in numbers):
                suffixes = [_signed(number) for number in numbers]
            else:
                suffixes = [""] * len(entries)
            self._labeled[each.name] = {entry["id"]: entry["name"] + end for entry, end in zip(entries, suffixes)}
        return self._labeled[each.name]

    def _blank_label(self, each: Input) -> str:
        """What the list calls having nothing picked, or "" if that cannot be picked."""
        if each.type == "int":
            return _("A number")
        if each.usual:
            return _("As usual")
        if each.optional and each.default is None:
            return _("None")
        return "" if self.values[each.name] else _("Choose")

    def _select_options(self, each: Input) -> Child:
        if each.name not in self._options:
            lists = controls.options([(str(choice), label) for choice, label in each.choices])
            labels = self._labels(each)
            for kind in each.kinds:
                named = [(entry["id"], labels[entry["id"]]) for entry in self.entries(each) if entry["kind"] == kind]
                if named:
                    lists.append(h("optgroup", controls.options(named), label=self.game.kind(kind)["plural"]))
            self._options[each.name] = lists
        blank = self._blank_label(each)
        return [controls.options([("", blank)] if blank else []), self._options[each.name]]

    def _field(self, each: Input, edit: Edit) -> Node:
        text = self.values[each.name]
        if each.type in ("text", "dice"):
            return controls.text_field(each.label, text, edit)
        if each.many:
            items = text.split(",") if text else []
            return self._numbers(each, items, edit) if each.type == "int" else self._chips(each, items, edit)
        if each.type == "int":
            return self._number(each, edit)
        meant = text or as_text(self.meant(each).value)
        if each.type == "bool":
            return controls.switch(each.label, meant == "true", lambda on: edit(on or "false"), each.help)
        name = self._labels(each).get(meant) or self._name(each, meant) or (_("Choose") if each.required else _("None"))
        return controls.list_field(each.label, name, text, self._select_options(each), edit, each.help)

    def _number(self, each: Input, edit: Edit) -> Node:
        """A number with − and +, and beside it the name that it may stand for."""
        text = self.values[each.name]
        meant = self.meant(each)
        number = as_text(meant.value)
        left = controls.caption(each.label, each.help)
        if self.entries(each):
            name = meant.entry["name"] + _signed(meant.change) if meant.entry else _("Pick by name")
            chosen = meant.entry["id"] if meant.entry and text else ""
            unnamed = number or self.step(each, 0)
            shown = controls.caption(each.label, each.help, name)
            options = self._select_options(each)
            left = controls.picker(_by_name(each.label), shown, chosen, options, lambda id: edit(id or unnamed))
        typed = number if text and meant.entry else text
        stepper = controls.number_field(each.label, typed, edit, bind(self.step, each), "" if text else number)
        return h("div.field", left, stepper, key=each.label)

    def _numbers(self, each: Input, items: list[str], edit: Edit) -> Node:
        def change(place: int, text: str) -> None:
            edit(",".join(items[:place] + [text or " "] + items[place + 1 :]))

        rows = [self._listed_number(each, place, item.strip(), bind(change, place)) for place, item in enumerate(items)]
        another = items[-1:] or [str(clamped(each, 1))]
        add = h(
            "button.chip", _("Add: {label}").format(label=each.label), click=lambda: edit(",".join(items + another))
        )
        drop = h("button.chip", _("Remove the last"), click=lambda: edit(",".join(items[:-1])))
        return h("div", rows, h("div.chips", add, drop if items else None), key=each.name)

    def _listed_number(self, each: Input, place: int, text: str, edit: Edit) -> Node:
        label = f"{each.label} {place + 1}" if place else each.label
        entry = self._entry(each, text)
        number = as_text(each.number(entry)) if entry else text
        left = controls.caption(label, each.help)
        if self.entries(each):
            shown = controls.caption(label, each.help, entry["name"] if entry else _("Pick by name"))
            options = self._select_options(each)
            chosen = text if entry else ""
            left = controls.picker(_by_name(label), shown, chosen, options, lambda id: edit(id or number))
        return h("div.field", left, controls.stepper(label, number, edit, each.low, each.high), key=label)

    def _chips(self, each: Input, chosen: list[str], edit: Edit) -> Node:
        """A button for each name. Choosing one clears any that it excludes, so nothing counts twice."""
        entries = self.entries(each)
        labels = self._labels(each)
        named = [(entry["id"], labels[entry["id"]]) for entry in entries]
        named += [(str(choice), label) for choice, label in each.choices]

        def toggle(name: str) -> None:
            group_of = {entry["id"]: entry.get(each.exclusive or "") or (entry["id"],) for entry in entries}
            others = [other for other in chosen if group_of.get(other, other) != group_of.get(name, name)]
            edit(",".join(others if name in chosen else others + [name]))

        chips = [h("button.chip", text, click=bind(toggle, name), aria_pressed=name in chosen) for name, text in named]
        group = h("div.chips", chips, role="group", aria_label=each.label)
        return h("div.field.stacked", controls.caption(each.label, each.help), group, key=each.name)
