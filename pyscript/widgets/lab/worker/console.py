"""Runs the Python that a reader types, and shows the value of its last line."""

import ast
import linecache
import traceback
from collections.abc import Callable, Mapping
from contextlib import redirect_stderr, redirect_stdout
from io import StringIO

import dicewright
from dicewright.data.gamedata import GameData
from dicewright.forecast import Forecast
from dicewright.games import procedure
from dicewright.language import _
from dicewright.lineup import line_up, opponents, party
from dicewright.procedures.procedure import Procedure

LONGEST_OUTPUT = 20_000
FILE = "<console>"


class Output(StringIO):
    """Passes text on as it is printed, up to a limit, so that an endless loop cannot flood the page."""

    def __init__(self, show: Callable[[str], object]) -> None:
        super().__init__()
        self._show = show
        self._room = LONGEST_OUTPUT

    def write(self, text: str) -> int:
        if text and self._room >= 0:
            shown = text[: self._room]
            self._room -= len(text)
            if self._room < 0:
                note = _("Output past {count} characters is not shown.").format(count=f"{LONGEST_OUTPUT:,}")
                shown += f"\n[{note}]\n"
            self._show(shown.encode(errors="replace").decode())
        return len(text)


class Console:
    """Names that one run defines are there for the next."""

    def __init__(self, show: Callable[[str], object]) -> None:
        self._show = show
        tools = (dicewright.roll, dicewright.odds, dicewright.percent, Forecast, line_up, party, opponents)
        self._names: dict[str, object] = {tool.__name__: tool for tool in tools}
        self._names |= {"__name__": "__main__", "dicewright": dicewright, "procedure": self._procedure}
        self._games: Mapping[str, GameData] = {}

    def run(self, code: str, games: Mapping[str, GameData]) -> str:
        """What went wrong, if anything did."""
        self._games = games
        self._names |= {name.replace("-", "_"): game for name, game in games.items()} | {"games": dict(games)}
        linecache.cache[FILE] = (len(code), None, code.splitlines(keepends=True), FILE)
        output = Output(self._show)
        try:
            with redirect_stdout(output), redirect_stderr(output):
                self._execute(code)
        except BaseException as error:
            return _explained(error)
        return ""

    def _procedure(self, name: str) -> Procedure:
        return procedure(name, self._games.get(name.partition(".")[0]))

    def _execute(self, code: str) -> None:
        lines = ast.parse(code, FILE).body
        exec(compile(ast.Module(lines[:-1], []), FILE, "exec"), self._names)
        if lines and isinstance(lines[-1], ast.Expr):
            value = eval(compile(ast.Expression(lines[-1].value), FILE, "eval"), self._names)
            if value is not None:
                print(value if isinstance(value, dicewright.Result) else repr(value))
        else:
            exec(compile(ast.Module(lines[-1:], []), FILE, "exec"), self._names)


def _explained(error: BaseException) -> str:
    """The traceback, with only the reader's own lines."""
    trace = traceback.TracebackException.from_exception(error)
    trace.stack[:] = [frame for frame in trace.stack if frame.filename == FILE]
    return "".join(trace.format(chain=False))[-LONGEST_OUTPUT:].encode(errors="replace").decode()
