"""The calls by which a chapter prints exact odds."""

from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import partial

from markupsafe import Markup, escape

from dicewright import games
from dicewright.data.gamedata import GameData
from dicewright.errors import DiceError
from dicewright.language import _
from dicewright.probability.distribution import Distribution
from dicewright.probability.fraction import decimal, percent
from dicewright.procedures.procedure import Procedure
from rulewright.pages.calls.rules import Rules, check_input_names
from rulewright.pages.entries.provenance import marks
from rulewright.pages.slots import Slot
from rulewright.pages.templating import macros
from rulewright.pages.writer import Writer
from rulewright.problems import suggestion
from rulewright.recording import remembered
from rulewright.source.text.errors import TextError

Show = str | list[str] | dict[str, int]
Axis = Mapping[str, str | Iterable[object]]
CellQuestion = tuple[Mapping[str, object], Show]
MAX_CELLS = 100_000


@dataclass(frozen=True)
class Step:
    """One row or column: the inputs that it sets, and the entry that it stands for, if any."""

    inputs: Mapping[str, object]
    text: str
    entry: str | None = None

    def heading(self, writer: Writer) -> Markup:
        entry = writer.game.entries.get(self.entry or "")
        if entry is None:
            return escape(self.text)
        return writer.link(entry.id) + (marks(writer, entry) if entry.packs else "")


class Odds:
    def __init__(self, rules: Rules, secret: bool) -> None:
        self._rules = rules
        self._secret = secret

    def chance(self, what: str, show: Show, /, **inputs: object) -> Slot:
        rule = self._rules.procedure(what, self._secret)
        text = self._cell(rule, inputs, show)
        return Slot(lambda writer: escape(text), plain=text, inline=True)

    def odds_table(
        self,
        what: str,
        /,
        *,
        rows: Axis,
        columns: Axis | None = None,
        show: Show | None = None,
        caption: str = "",
        **inputs: object,
    ) -> Slot:
        rule = self._rules.procedure(what, self._secret)
        check_input_names(rule, [*rows, *(columns or ()), *inputs], self._rules.game)
        if columns and show is None:
            raise TextError('With columns, say what to show: an outcome, "mean" or {"at_least": N}.')
        if columns and show:
            across = [(step, show) for step in self._steps(rule, columns)]
        else:
            shows: list[Show] = [show] if show else list(dict(rule.outcomes)) or ["mean"]
            across = [(Step({}, _title(rule, each)), each) for each in shows]
        down = self._steps(rule, rows)
        if len(down) * len(across) > MAX_CELLS:
            raise TextError(f"The table is over the limit of {MAX_CELLS:,} cells.")
        asked = [[({**inputs, **row.inputs, **step.inputs}, each) for step, each in across] for row in down]
        cells = self._cells(rule, asked)
        labels = {each.name: each.label for each in rule.inputs}
        corner, over = (labels.get(next(iter(axis), ""), "") for axis in (rows, columns or {}))
        if not caption and columns and show:
            caption = _("{what}, by {rows} (down) and {columns} (across)")
            caption = caption.format(what=_title(rule, show), rows=corner, columns=over)
        caption = caption or rule.title
        return Slot(partial(_write_table, caption, corner, [column[0] for column in across], down, cells))

    def _steps(self, rule: Procedure, axis: Axis) -> list[Step]:
        """An axis may set several inputs from the same values, as a creature gives both its armor and its health."""
        data = self._rules.data
        names = list(axis)
        values = axis[names[0]]
        if isinstance(values, str):
            self._check_kind(values)
            takers = [each for each in rule.inputs if each.name in names]
            fitting = [{entry["id"] for entry in each.entries(data)} for each in takers]
            entries = [entry for entry in data.of_kind(values) if all(entry["id"] in ids for ids in fitting)]
            values = [entry["id"] for entry in entries if self._secret or not entry["gm"]]
            if not values and not self._rules.game.standard:
                raise TextError(f"No {axis[names[0]]} can stand for {' and '.join(names)} in {rule.id}.")
        steps = []
        for value in values:
            entry = data.find(value) if isinstance(value, str) else None
            removed = isinstance(value, str) and entry is None and self._rules.standard.find(value)
            if not removed:
                text = str(value).replace("-", "−") if isinstance(value, int) else str(value)
                steps.append(Step(dict.fromkeys(names, value), text, entry["id"] if entry else None))
        return steps

    def _check_kind(self, kind: str) -> None:
        if kind not in self._rules.game.kinds:
            raise TextError(f'There is no kind called "{kind}".{suggestion(kind, self._rules.game.kinds)}')

    def _cells(self, rule: Procedure, asked: Sequence[Sequence[CellQuestion]]) -> list[list[str]]:
        """A table may take many runs of its rule, so it is cached under what they read."""

        def figure(same_rule: Procedure, data: GameData, inputs: Mapping[str, object], show: Show) -> str | None:
            try:
                return _figure(same_rule, same_rule.odds(data, inputs), show)
            except DiceError:
                if self._rules.game.standard is None:
                    raise
            return None

        def figures(data: GameData) -> list[list[str | None]]:
            same_rule = next((each for each in games.procedures_of(data) if each.id == rule.id), rule)
            return [[figure(same_rule, data, *cell) for cell in row] for row in asked]

        question = [rule.id, list(self._rules.game.kinds), asked]
        known = remembered("odds", question, self._rules.data, figures)
        return [
            [text or self._cell(rule, *cell) for text, cell in zip(texts, row, strict=True)]
            for texts, row in zip(known, asked, strict=True)
        ]

    def _cell(self, rule: Procedure, inputs: Mapping[str, object], show: Show) -> str:
        try:
            return _figure(rule, rule.odds(self._rules.data, inputs), show)
        except DiceError:
            if self._rules.game.standard is None or not self._is_caused_by_homebrew(rule, inputs, self._rules.standard):
                raise
        return "–"

    def _is_caused_by_homebrew(self, rule: Procedure, inputs: Mapping[str, object], standard: GameData) -> bool:
        entries = (self._rules.data.find(value) for value in inputs.values() if isinstance(value, str))
        if any(entry and entry["packs"] for entry in entries):
            return True
        with suppress(DiceError):
            rule.odds(standard, inputs)
            return True
        return False


def _write_table(
    caption: str, corner: str, across: list[Step], down: list[Step], cells: list[list[str]], writer: Writer
) -> Markup:
    rows = [(step.heading(writer), row) for step, row in zip(down, cells, strict=True)]
    return macros("dice").odds(caption, corner, [step.heading(writer) for step in across], rows)


def _figure(rule: Procedure, odds: Distribution, show: Show) -> str:
    if show == "mean":
        return decimal(odds.mean(), 1) if len(odds.weights) > 1 else str(odds.min())
    if isinstance(show, dict):
        if list(show) not in (["at_least"], ["at_most"]):
            raise TextError('Write {"at_least": N} or {"at_most": N}.')
        return percent(odds.at_least(show["at_least"]) if "at_least" in show else odds.at_most(show["at_most"]), 0)
    outcomes = show if isinstance(show, list) else [show]
    known = list(dict(rule.outcomes))
    for outcome in outcomes:
        if outcome not in known and not (odds.numeric and isinstance(outcome, int)):
            raise TextError(f'{rule.id} has no outcome "{outcome}". Show one of: {", ".join([*known, "mean"])}.')
    return percent(odds.chance(*outcomes), 0)


def _title(rule: Procedure, show: Show) -> str:
    if show == "mean":
        return _("Average {unit}").format(unit=rule.unit).strip()
    if isinstance(show, dict):
        bounds = {"at_least": _("At least {number} {unit}"), "at_most": _("At most {number} {unit}")}
        titles = [bounds[bound].format(number=show[bound], unit=rule.unit) for bound in bounds if bound in show]
        return " ".join(titles).strip()
    return (" " + _("or") + " ").join(rule.label(outcome) for outcome in (show if isinstance(show, list) else [show]))
