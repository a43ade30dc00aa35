"""Takes the faces of real dice, tapped or typed, and has the engine judge them."""

from __future__ import annotations

from dicewright.dice.faces import parse_faces, roll_by_hand
from dicewright.dice.sources import FacesSource, SeededSource, Source, face_meant
from dicewright.errors import DiceError
from dicewright.language import _
from widgets.core.dom import bind, h

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import Protocol

    from dicewright.dice.results import Result
    from widgets.core.dom import Child, Node
    from widgets.roller.question import Question

    Faces = Sequence[int]
    """What a die can show, lowest first."""

    class Rolling(Protocol):
        """What the odds and the real dice need of a roller, which imports them."""

        question: Question
        result: Result | None
        error: DiceError | None

        @property
        def by_hand(self) -> bool: ...
        def roll(self, source: Source) -> None: ...
        def refuse(self, error: DiceError) -> None: ...


MOST_KEYS = 20


class _TypedFaces(Source):
    """Reads typed numbers as the dice that a roll asks for, and makes up the rest.

    `62513` is five faces if the dice have one digit each, and `0` or `00` is the top face of a d10 or a d100.
    """

    def __init__(self, numbers: list[int]) -> None:
        self.unread = numbers
        self.faces: list[int] = []
        self.missing: Faces | None = None
        """The faces of the first die that was not typed."""
        self._made_up = SeededSource(0)

    def roll(self, count: int, sides: int) -> list[int]:
        given = self._take(count, range(1, sides + 1))
        return given + self._made_up.roll(count - len(given), sides)

    def fate(self, count: int) -> list[int]:
        given = self._take(count, range(-1, 2))
        return given + [0] * (count - len(given))

    def listed(self, count: int, faces: Sequence[int]) -> list[int]:
        given = self._take(count, sorted(set(faces)))
        return given + self._made_up.listed(count - len(given), faces)

    def _take(self, count: int, possible: Faces) -> list[int]:
        given: list[int] = []
        while self.unread and len(given) < count:
            face = self._next_face(possible)
            self.faces.append(face)
            given.append(face if face in possible else possible[0])
        if len(given) < count and self.missing is None:
            self.missing = possible
        return given

    def _next_face(self, possible: Faces) -> int:
        highest = possible[-1]
        number = self.unread.pop(0)
        if number == 0 and 0 not in possible:
            return face_meant(number, highest)
        if number > 9 and highest <= 9:
            digits = [int(digit) for digit in str(number)]
            self.unread = digits[1:] + self.unread
            return digits[0]
        return number


class RealDice:
    def __init__(self, roller: Rolling) -> None:
        self.roller = roller
        self.clear()

    def clear(self) -> None:
        self.write("")

    def write(self, text: str) -> None:
        self.text = text
        self._next: tuple[Faces | None, str] | None = None

    def next_die(self) -> tuple[Faces | None, str]:
        """The faces of the die to ask for, or None if there is none, and the group that it belongs to."""
        if self._next is None:
            self._next = self._find_next_die()
        return self._next

    def _find_next_die(self) -> tuple[Faces | None, str]:
        try:
            typed = _TypedFaces(parse_faces(self.text))
            groups = self.roller.question.roll(typed).groups
        except DiceError:
            return None, ""
        passed = 0
        for group in groups:
            passed += len(group.faces)
            if passed > len(typed.faces):
                return typed.missing, group.label
        return typed.missing, ""

    def tap(self, face: int) -> None:
        self.roller.result = None
        self.roller.error = None
        self.write(f"{self.text} {face}".strip())
        if self.next_die()[0] is None:
            self.submit()

    def erase(self) -> None:
        self.write(" ".join(self.text.replace(",", " ").split()[:-1]))

    def submit(self) -> None:
        try:
            typed = _TypedFaces(parse_faces(self.text))
            self.roller.question.roll(typed)
            faces = typed.faces + typed.unread
            roll_by_hand(self.roller.question.roll, faces)
        except DiceError as error:
            self.roller.refuse(error)
        else:
            self.roller.roll(FacesSource(faces))
            self.clear()

    def keys(self, die: Faces | None) -> Child:
        if die is None:
            return None
        if len(die) > MOST_KEYS:
            return h("button.wide", _("Next die"), click=lambda: self.write(self.text.strip() + " "))
        return [h("button", str(face), click=bind(self.tap, face)) for face in die]

    def draw(self) -> Node:
        die, group = self.next_die()
        hint = ""
        if die:
            name = f"d{len(die)}" if die[0] == 1 and die[-1] == len(die) else _("die")
            words = _("{group}: next {name}") if group else _("Next {name}")
            hint = words.format(group=group, name=name)
        field = h(
            "input", value=self.text, input=self.write, inputmode="numeric", autocomplete="off", aria_label=_("Faces")
        )
        erase = h("button", "⌫", click=self.erase, aria_label=_("Erase the last face"))
        keys = h("div.keys", self.keys(die))
        return h("div.real-dice", h("div.quiet", hint), h("div.line", field, erase), keys, key="real-dice")
