"""A form made from declared inputs. It holds each value as the text that the engine reads."""

from __future__ import annotations

from dicewright.errors import DiceError
from widgets.core import controls, storage
from widgets.core.dom import bind, h

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Mapping, Sequence
    from typing import Any

    from dicewright.data.gamedata import Entry, GameData
    from dicewright.procedures.inputs import Input
    from widgets.core.dom import Action, Child, Edit, Node


def as_text(value: Any) -> str:
    if isinstance(value, (list, tuple)):
        return ",".join([as_text(item) for item in value])
    if isinstance(value, dict):
        return str(value["id"])
    return "" if value is None else "true" if value is True else "false" if value is False else str(value)


def _within(each: Input, number: int) -> str:
    return str(controls.clamp(number, each.low, each.high))


class Form:
    """`values` has every input's text, "" for none. Advanced inputs wait behind a button until they are used."""

    def __init__(self, inputs: Sequence[Input], game: GameData, values: Mapping[str, Any] | None = None) -> None:
        self.inputs = inputs
        self.game = game
        self.gm = storage.is_gm()
        self.values: dict[str, str] = {}
        self._entries: dict[str, list[Entry]] = {}
        self._labeled: dict[str, dict[str, str]] = {}
        self._choices: dict[str, Child] = {}
        for each in inputs:
            text = as_text((values or {}).get(each.name)) or as_text(each.default)
            left_blank = not each.required and (each.advanced or each.name in (values or ()))
            self.values[each.name] = self._tidy(each, text if text or left_blank else self._opening(each))
        self.expanded = False
        self._revealed = [each.name for each in inputs if self.is_set(each)]

    def is_set(self, each: Input) -> bool:
        return self.values[each.name] not in ("", as_text(each.default))

    def given(self) -> list[tuple[str, str]]:
        """The names and texts that would fill in this form again."""
        told = [each for each in self.inputs if self.is_set(each) or (each.start is not None and not each.advanced)]
        return [(each.name, self.values[each.name]) for each in told]

    def describe(self, title: str) -> str:
        """A title with the values that matter and that it does not already name: "Test: Dice 5, Moderate"."""
        words = []
        for each in self.inputs:
            text = self.values[each.name]
            if each.type == "bool":
                words += [each.label + ("" if text == "true" else ": no")] if self.is_set(each) else []
            elif self.is_set(each) or (text not in ("", "0") and not each.advanced):
                names = [self._name(each, item) for item in (text.split(",") if each.many else [text])]
                named = self._entry(each, text.split(",")[0])
                if not title.endswith(": " + names[0]):
                    words.append(("" if named else each.label + " ") + " + ".join(names))
        return f"{title}: {', '.join(words)}" if words else title

    def draw(self, changed: Action) -> Node:
        if self.gm != storage.is_gm():
            self.gm, self._entries, self._labeled, self._choices = not self.gm, {}, {}, {}
        basic = [each for each in self.inputs if not each.advanced]
        advanced = [each for each in self.inputs if each.advanced]
        shown = [each for each in advanced if self.expanded or each.name in self._revealed]
        rows = [[self._field(each, bind(self._edit, each, changed)) for each in part] for part in (basic, shown)]
        more = h("button.more", "More options", click=self._expand, aria_expanded=self.expanded, key="more")
        return h("div.fields", rows[0], more if advanced else None, rows[1], key="fields")

    def _expand(self) -> None:
        self.expanded = not self.expanded
        self._revealed = [each.name for each in self.inputs if self.is_set(each)]

    def _edit(self, edited: Input, changed: Action, text: str) -> None:
        self.values[edited.name] = text
        if edited.group and self.is_set(edited):
            for rival in self.inputs:
                if rival.group == edited.group and rival is not edited:
                    self.values[rival.name] = as_text(rival.default)
        changed()

    def _opening(self, each: Input) -> str:
        """Something to start an input from, so that the form can be rolled at once."""
        if each.start is not None or not each.required or each.type == "text":
            return as_text(each.start)
        if each.type == "choice":
            return str(each.choices[0][0]) if each.choices else ""
        entries = self._listed(each)
        if each.type == "entry":
            return entries[0]["id"] if entries else ""
        numbers = sorted([each.number(entry) for entry in entries])
        return _within(each, numbers[(len(numbers) - 1) // 2] if numbers else 3)

    def _tidy(self, each: Input, text: str) -> str:
        """Names and aliases become ids, which the fields know. What the engine refuses is left for it to explain."""
        try:
            value, entry = each.read_with_entry(self.game, text) if text else (None, None)
        except DiceError:
            return text
        return as_text(
            [named or item for item, named in zip(value or (), entry or ())] if each.many else entry or value
        )

    def _listed(self, each: Input) -> list[Entry]:
        if each.name not in self._entries:
            chosen = self.values.get(each.name, "").split(",")
            entries = each.entries(self.game)
            self._entries[each.name] = [
                entry for entry in entries if self.gm or not entry["gm"] or entry["id"] in chosen
            ]
        return self._entries[each.name]

    def _entry(self, each: Input, text: str) -> Entry | None:
        named = each.kinds and text.strip("+-−0123456789 ")
        return self.game.find(text, each.kinds) if named else None

    def _name(self, each: Input, text: str) -> str:
        entry = self._entry(each, text)
        labels = [label for choice, label in each.choices if str(choice) == text]
        return entry["name"] if entry else labels[0] if labels else text

    def _labels(self, each: Input) -> dict[str, str]:
        """Each entry's name with its number, if it stands for one or is one of a list of modifiers."""
        if each.name not in self._labeled:
            entries = self._listed(each)
            numbers = [each.number(entry) for entry in entries]
            if each.type == "int":
                suffixes = [f" ({number})" if any(numbers) and not each.partial else "" for number in numbers]
            elif any(isinstance(number, int) and number < 0 for number in numbers):
                suffixes = [f" {number:+d}".replace("-", "−") if number else "" for number in numbers]
            else:
                suffixes = [""] * len(entries)
            self._labeled[each.name] = {entry["id"]: entry["name"] + end for entry, end in zip(entries, suffixes)}
        return self._labeled[each.name]

    def _select_options(self, each: Input) -> Child:
        if each.name not in self._choices:
            blank = "A number" if each.type == "int" else "None" if each.optional and each.default is None else ""
            plain = ([("", blank)] if blank else []) + [(str(choice), label) for choice, label in each.choices]
            lists, labels = controls.options(plain), self._labels(each)
            for kind in each.kinds:
                named = [(entry["id"], labels[entry["id"]]) for entry in self._listed(each) if entry["kind"] == kind]
                if named:
                    lists.append(h("optgroup", controls.options(named), label=self.game.kind(kind)["plural"]))
            self._choices[each.name] = lists
        return self._choices[each.name]

    def _field(self, each: Input, edit: Edit) -> Node:
        text = self.values[each.name]
        if each.type == "text":
            return controls.text_field(each.label, text, edit)
        if each.many:
            items = text.split(",") if text else []
            return self._numbers(each, items, edit) if each.type == "int" else self._chips(each, items, edit)
        if each.type == "bool":
            return controls.switch(each.label, text == "true", lambda on: edit(on or "false"), each.help)
        if each.type == "int":
            return self._number(each, each.label, text, edit)
        name = self._labels(each).get(text) or self._name(each, text) or "None"
        shown = [controls.caption(each.label, each.help), h("span.choice", name)]
        return h("div.field", controls.picker(each.label, shown, text, self._select_options(each), edit), key=each.name)

    def _number(self, each: Input, label: str, text: str, edit: Edit) -> Node:
        entry = self._entry(each, text)
        number = text if not entry else "" if each.partial else as_text(each.number(entry))
        fallback = number or (as_text(each.start) if isinstance(each.start, int) else "0")
        left = controls.caption(label, each.help)
        if self._listed(each):
            shown = controls.caption(label, each.help, entry["name"] if entry else "Pick by name")
            chosen, choices = text if entry else "", self._select_options(each)
            left = controls.picker(label + ", by name", shown, chosen, choices, lambda name: edit(name or fallback))
        return h("div.field", left, controls.stepper(label, number, edit, each.low, each.high, fallback), key=label)

    def _numbers(self, each: Input, items: list[str], edit: Edit) -> Node:
        def change(place: int, text: str) -> None:
            edit(",".join(items[:place] + [text or " "] + items[place + 1 :]))

        rows = [
            self._number(each, f"{each.label} {place + 1}" if place else each.label, item.strip(), bind(change, place))
            for place, item in enumerate(items)
        ]
        another = items[-1:] or [_within(each, 1)]
        add = h("button.chip", f"Add: {each.label}", click=lambda: edit(",".join(items + another)))
        drop = h("button.chip", "Remove the last", click=lambda: edit(",".join(items[:-1])))
        return h("div", rows, h("div.chips", add, drop if len(items) > int(each.required) else None), key=each.name)

    def _chips(self, each: Input, chosen: list[str], edit: Edit) -> Node:
        """One button a name. Choosing one lets go of any that it excludes, so nothing counts twice."""
        entries, labels = self._listed(each), self._labels(each)
        named = [(entry["id"], labels[entry["id"]]) for entry in entries]
        named += [(str(choice), label) for choice, label in each.choices]

        def toggle(name: str) -> None:
            sets = {entry["id"]: entry.get(each.exclusive or "") or (entry["id"],) for entry in entries}
            others = [other for other in chosen if sets.get(other, other) != sets.get(name, name)]
            edit(",".join(others if name in chosen else others + [name]))

        chips = [h("button.chip", text, click=bind(toggle, name), aria_pressed=name in chosen) for name, text in named]
        group = h("div.chips", chips, role="group", aria_label=each.label)
        return h("div.field.stacked", controls.caption(each.label, each.help), group, key=each.name)
