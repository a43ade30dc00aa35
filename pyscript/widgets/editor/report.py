"""What the foot of a sheet or the tracker says of the last thing done. A result stays until it is dismissed."""

from __future__ import annotations

import json

from widgets.core import session
from widgets.core.dom import h
from widgets.roller.result import result_view
from widgets.roller.result_data import result_data, result_from

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import TypedDict

    from dicewright.dice.results import Result
    from widgets.core.dom import Node
    from widgets.saves.stored_save import AnySave

    class Repeat(TypedDict):
        """What opens a roll again. `procedure` is named as an offer names it, and `fixed` inputs are not asked for."""

        procedure: str
        title: str
        values: dict[str, str]
        fixed: list[str]


class Report:
    """It holds a `result`, or a message, or nothing."""

    def __init__(self, save: AnySave) -> None:
        self.save = save
        self.result: Result | None = None
        self.repeat: Repeat | None = None
        self.view: Node | None = None
        self._heading = ""
        self._notes: list[str] = []
        self._count = 0

    def show_text(self, text: str) -> None:
        self._count += 1
        self.result = None
        self.repeat = None
        self.view = h("div.message", text, key=self._count) if text else None

    def show_result(self, result: Result, heading: str, notes: list[str], repeat: Repeat | None) -> None:
        self._count += 1
        self.result = result
        self.repeat = repeat
        self._heading = heading
        self._notes = notes
        tag = "div.result.many-rolls" if len(result.groups) > 2 else "div.result"
        self.view = h(tag, h("div.quiet.asked", heading, " "), result_view(result, notes), key=self._count)

    def keep(self) -> None:
        """A line of JSON, and then the save that the result left behind."""
        text = ""
        if self.result and not self.save.unsaved:
            shown = [result_data(self.result, {}), self._heading, self._notes, self.repeat]
            text = json.dumps(shown) + "\n" + (self.save.stored_text or "")
        session.write("result:" + self.save.name, text)

    def restore(self) -> None:
        """Show the result from before a reload, unless the save has changed since."""
        shown, __, left_behind = session.read("result:" + self.save.name).partition("\n")
        if left_behind == self.save.stored_text:
            result, heading, notes, repeat = json.loads(shown)
            self.show_result(result_from(result), heading, notes, repeat)


_reports: dict[str, Report] = {}
"""By the name of a save. They outlive their screens."""


def report_of(save: AnySave) -> Report:
    if save.name not in _reports:
        _reports[save.name] = Report(save)
        _reports[save.name].restore()
    return _reports[save.name]


def _keep_all() -> None:
    for report in _reports.values():
        report.keep()


session.before_unloading(_keep_all)
