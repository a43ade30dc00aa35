"""The fields that forms are made of, sized for a thumb."""

from __future__ import annotations

from dicewright.dice.sources import whole_number
from dicewright.language import _
from widgets.core import storage
from widgets.core.dom import h

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Sequence

    from widgets.core.dom import Child, Edit, Node


def options(choices: Sequence[tuple[str, str]]) -> list[Node]:
    """The children of a select. They hold no handlers, so they can be made once and kept."""
    return [h("option", label, value=value) for value, label in choices]


def stepper(
    label: str, text: str, edit: Edit, low: int | None = None, high: int | None = None, start: str = "0"
) -> Node:
    """A whole number within limits. When blank, it steps from `start`."""

    def stepped(amount: int) -> str:
        number = (whole_number(text or start) or 0) + amount
        if low is not None:
            number = max(number, low)
        if high is not None:
            number = min(number, high)
        return str(number)

    return number_field(label, text, edit, stepped)


def number_field(label: str, text: str, edit: Edit, stepped: Callable[[int], str], placeholder: str = "") -> Node:
    """A number between two buttons, since number pads have no minus sign. `stepped` gives its text after a step."""
    field = h(
        "input",
        value=text,
        input=edit,
        inputmode="numeric",
        autocomplete="off",
        placeholder=placeholder or "–",
        aria_label=label,
    )
    less = h("button", "−", click=lambda: edit(stepped(-1)), aria_label=_("{label}: less").format(label=label))
    more = h("button", "+", click=lambda: edit(stepped(1)), aria_label=_("{label}: more").format(label=label))
    return h("div.stepper", less, field, more)


def caption(label: str, note: str = "", choice: str = "") -> Node:
    return h("span.caption", label, note and h("span.quiet", note), choice and h("span.choice", choice))


def picker(label: str, shown: Child, value: str, choices: Child, edit: Edit) -> Node:
    """The phone's own list, opened by a tap anywhere on `shown`."""
    select = h("select", choices, value=value, change=edit, aria_label=label)
    return h("div.picker", h("div.picked", shown, aria_hidden=True), select)


def list_field(label: str, chosen_name: str, value: str, choices: Child, edit: Edit, note: str = "") -> Node:
    """A labeled row that names what is picked, and opens the list."""
    shown = [caption(label, note), h("span.choice", chosen_name)]
    return h("div.field", picker(label, shown, value, choices, edit), key=label)


def switch(label: str, on: bool, edit: Edit, note: str = "") -> Node:
    box = h("input", type="checkbox", role="switch", checked=on, change=edit)
    return h("label.field", caption(label, note), box, key=label)


def gm_switch(note: str) -> Node:
    return switch(_("I am the GM"), storage.is_gm(), lambda on: storage.write_setting("gm", on or "false"), note)


def text_field(label: str, text: str, edit: Edit) -> Node:
    return h("label.field.stacked", caption(label), h("input", value=text, input=edit, autocomplete="off"), key=label)


class Pager:
    """Draws a long list a part at a time, since a phone takes a few milliseconds for each item."""

    def __init__(self, step: int) -> None:
        self.step = step
        self.shown = step

    def show_more(self) -> None:
        self.shown += self.step

    def button(self, count: int) -> Child:
        left = count - self.shown
        if left <= 0:
            return None
        return h("button.more", _("Show earlier ones ({count})").format(count=left), click=self.show_more, key="more")
