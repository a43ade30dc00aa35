"""The fight that a forecast is about: who is on each side, and what is assumed. It is all in the address."""

from __future__ import annotations

from dicewright import lineup
from dicewright.combat.fight import MOST_A_SIDE
from dicewright.dice.sources import whole_number
from dicewright.errors import DiceError, InputError, LimitError, either
from dicewright.games import fight_class
from dicewright.language import _
from dicewright.procedures.form_state import as_text
from widgets.core import storage
from widgets.core.browser import make_route
from widgets.roller.form import Form
from widgets.roller.games import visible

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from dicewright.characters.character import Character
    from dicewright.combat.fight import Fight
    from dicewright.data.gamedata import Entry, GameData

SIDES = ("first", "second")
SAVED = "saved:"
TRACKER = "from:tracker"
OPENING_FOES = "4"


class Setup:
    """`sides` hold rows of an entry's id or a saved character's, and a count as typed.

    `source` is an encounter's id, TRACKER, or "" for a line-up of one's own. `fight` is None if there is a `problem`.
    An encounter always plays its own rules, and brings its own opponents unless `own_opponents` is set.
    """

    def __init__(self, game: GameData, query: dict[str, str]) -> None:
        self.game = game
        self.rules = fight_class(game)
        self.source = TRACKER if query.get("from") == "tracker" else query.get("encounter", "")
        self.sides = [_rows(query[name]) if name in query else self._opening(side) for side, name in enumerate(SIDES)]
        self.own_opponents = not self.source or (SIDES[1] in query and self.source != TRACKER)
        self.saved: list[tuple[str, Character]] = []
        self.fight: Fight | None = None
        self.problem = ""
        self.read_saved()
        self._open_form(query)

    def read_saved(self) -> None:
        prefix = f"character:{self.game.id}:"
        self.saved = []
        for name in storage.names(prefix):
            try:
                character = self.rules.CHARACTER.load(self.game, storage.read(name) or "")
            except DiceError:
                continue
            self.saved.append((SAVED + name[len(prefix) :], character))

    def listed(self, kind: str) -> list[Entry]:
        return visible(self.game.of_kind(kind))

    def name(self, key: str) -> str:
        if key.startswith(SAVED):
            return next((each.name for name, each in self.saved if name == key), _("A missing character"))
        entry = self.game.find(key)
        if _is_secret(entry):
            return _("For the GM only")
        return entry["name"] if entry else key[:40]

    def add(self, side: int, key: str) -> None:
        rows = [row for row in self.sides[side] if row[0] == key]
        if rows:
            rows[0][1] = str((whole_number(rows[0][1]) or 0) + 1)
        else:
            self.sides[side].append([key, "1"])

    def choose_source(self, source: str) -> None:
        """Leaving an encounter keeps its opponents and its switches, to be changed by hand."""
        keeps = not source and self.fight and self.source != TRACKER
        if keeps:
            self.sides = [self.sides[0] + self.brought(0), self.brought(1)]
        elif source:
            self.sides[0] = [row for row in self.sides[0] if self._is_character(row[0])]
        self.source = source
        self.own_opponents = not source
        self._open_form(self.form.values if keeps else {})

    def change_opponents(self) -> None:
        """Start from the opponents that the encounter brought."""
        self.sides[1] = self.brought(1)
        self.own_opponents = True

    def brought(self, side: int) -> list[list[str]]:
        """The rows that an encounter brings to a side."""
        entries = [each.entry["id"] for each in self.fight.side(side) if each.entry] if self.fight else []
        own = [row[0] for row in self.sides[0]] if side == 0 else []
        keys = [key for place, key in enumerate(entries) if key not in entries[:place] and key not in own]
        return [[key, str(entries.count(key))] for key in keys]

    def build(self) -> None:
        try:
            self.fight = self._fight(self.form.values)
            self.problem = ""
        except DiceError as refusal:
            self.fight = None
            self.problem = refusal.message

    def route(self, options: str) -> str:
        query = [("options", options)] if options else []
        if self.source == TRACKER:
            query.append(("from", "tracker"))
        else:
            if self.source:
                query.append(("encounter", self.source))
            query.append((SIDES[0], _rows_text(self.sides[0])))
            if self.own_opponents:
                query.append((SIDES[1], _rows_text(self.sides[1])))
            values = [(each.name, self.form.values[each.name]) for each in self.rules.SWITCHES]
            query += [(name, text) for name, text in values if text != self._usual[name]]
        return make_route(f"forecast/{self.game.id}", query).replace("%2C", ",").replace("%3A", ":")

    def _opening(self, side: int) -> list[list[str]]:
        if side == 0:
            return [[name, "1"] for name in lineup.party(self.game)]
        foes = [entry for entry in lineup.opponents(self.game) if not entry["gm"]]
        return [[foes[len(foes) // 2]["id"], OPENING_FOES]] if foes else []

    def _open_form(self, given: dict[str, str]) -> None:
        usual = self.rules(self.game).switches
        if self.game.find(self.source, "encounter"):
            try:
                usual = lineup.line_up(self.game, [], encounter=self.source).switches
            except DiceError:
                pass
        self._usual = {name: as_text(value) for name, value in usual.items()}
        values = {name: given.get(name, text) for name, text in self._usual.items()}
        self.form = Form(self.rules.SWITCHES, self.game, values)

    def _is_character(self, key: str) -> bool:
        entry = self.game.find(key)
        return bool(self.game.kind(entry["kind"])["character"]) if entry else key.startswith(SAVED)

    def _fight(self, switches: dict[str, str]) -> Fight:
        if self.source == TRACKER:
            stored = storage.read(f"fight:{self.game.id}")
            if stored is None:
                raise InputError(_("The tracker on this device has no fight."))
            fight = self.rules.load(self.game, stored)
            _check_secrets([each.entry for each in fight.combatants])
            fight.log = []
            return fight
        sides = [self.sides[0], self.sides[1] if self.own_opponents else []]
        if self.source:
            _check_secrets([self._entry(self.source, ["encounter"])])
        first, second = [[self._member(key, count) for key, count in _present(rows)] for rows in sides]
        if self.source:
            fight = lineup.line_up(self.game, first, [], switches, self.source)
            if self.own_opponents:
                _replace_opponents(fight, second)
        else:
            fight = lineup.line_up(self.game, first, second, switches)
        if fight.outcome():
            raise InputError(_("Put someone who can fight on each side."))
        return fight

    def _member(self, key: str, typed: str) -> tuple[str | Character, int]:
        count = whole_number(typed)
        if count is None:
            raise InputError(_("Give a whole number for {name}.").format(name=self.name(key)))
        for name, character in self.saved:
            if name == key:
                return character, count
        if key.startswith(SAVED):
            raise InputError(_("A character in this line-up is not saved on this device. Take it out to go on."))
        _check_secrets([self._entry(key, self.rules.KINDS)])
        return key, count

    def _entry(self, key: str, kinds: Sequence[str]) -> Entry:
        """The engine's own refusal would offer near names, the GM's among them."""
        entry = self.game.find(key, kinds)
        if entry is None:
            raise InputError(
                _('{title} has no {kinds} called "{key}".').format(
                    title=self.game.title, kinds=either(kinds), key=key[:40]
                )
            )
        return entry


def _replace_opponents(fight: Fight, wanted: list[tuple[str | Character, int]]) -> None:
    """Remove and add only the difference, so that those who stay are as the encounter set them up."""
    missing: list[str | Character] = []
    for who, count in wanted:
        if not 1 <= count <= MOST_A_SIDE:
            raise LimitError(_("A side holds 1 to {most}, not {count}.").format(most=MOST_A_SIDE, count=count))
        missing += [who] * count
    for each in fight.side(1):
        if each.entry and each.entry["id"] in missing:
            missing.remove(each.entry["id"])
        elif each.entry:
            fight.remove(each.id)
    for who in missing:
        if isinstance(who, str):
            fight.add(who, 1, 1)
        else:
            fight.add_character(who, 1)


def _present(rows: list[list[str]]) -> list[list[str]]:
    return [row for row in rows if row[1].strip() and whole_number(row[1]) != 0]


def _rows_text(rows: list[list[str]]) -> str:
    return ",".join([key if count == "1" else f"{key}*{count}" for key, count in _present(rows)])


def _rows(text: str) -> list[list[str]]:
    parts = [item.partition("*") for item in text.split(",")[:100] if item]
    return [[key, count if star else "1"] for key, star, count in parts]


def _is_secret(entry: Entry | None) -> bool:
    return bool(entry and entry["gm"] and not storage.is_gm())


def _check_secrets(entries: list[Entry | None]) -> None:
    if any(_is_secret(entry) for entry in entries):
        raise InputError(_("This fight holds a secret. Turn on “I am the GM” to see it."))
