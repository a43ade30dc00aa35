"""Takes the faces of real dice, tapped or typed, and has the engine judge them."""

from __future__ import annotations

from dicewright.dice.faces import roll_by_hand
from dicewright.dice.sources import FacesSource, SeededSource, Source, parse_faces
from dicewright.errors import DiceError
from widgets.core.dom import bind, h

TYPE_CHECKING = False
if TYPE_CHECKING:
    from widgets.core.dom import Child, Node
    from widgets.roller.roller import Roller

MOST_KEYS = 20


class _TrialSource(Source):
    """The faces given so far, then stand-ins. It notes the range of the first die that is missing."""

    def __init__(self, faces: list[int]) -> None:
        self.left = faces
        self.missing: range | None = None
        self.stand_ins = SeededSource(0)

    def roll(self, count: int, sides: int) -> list[int]:
        given = self._take(count, range(1, sides + 1))
        return given + self.stand_ins.roll(count - len(given), sides)

    def fate(self, count: int) -> list[int]:
        given = self._take(count, range(-1, 2))
        return given + [0] * (count - len(given))

    def _take(self, count: int, faces: range) -> list[int]:
        given, self.left = self.left[:count], self.left[count:]
        if len(given) < count and self.missing is None:
            self.missing = faces
        return [face if face in faces else faces[0] for face in given]


class RealDice:
    def __init__(self, roller: Roller) -> None:
        self.roller = roller
        self.text = ""
        self.next_die: range | None = None
        self.whose = ""
        self.write("")

    def write(self, text: str) -> bool:
        """Take the faces so far, and say whether they are all that the roll needs."""
        self.text, self.next_die, self.whose = text, None, ""
        try:
            faces = parse_faces(text)
            trial = _TrialSource(faces)
            groups = self.roller.question.roll(trial).groups
        except DiceError:
            return False
        self.next_die, passed = trial.missing, 0
        for group in groups:
            passed += len(group.faces)
            if passed > len(faces):
                self.whose = group.label + ": "
                break
        return self.next_die is None

    def tap(self, face: int) -> None:
        self.roller.result = self.roller.error = None
        if self.write(f"{self.text} {face}".strip()):
            self.submit()

    def erase(self) -> None:
        self.write(" ".join(self.text.replace(",", " ").split()[:-1]))

    def submit(self) -> None:
        try:
            faces = parse_faces(self.text)
            roll_by_hand(self.roller.question.roll, faces)
        except DiceError as error:
            self.roller.refuse(error)
        else:
            self.roller.roll(FacesSource(faces))
            self.write("")

    def keys(self) -> Child:
        if self.next_die is None:
            return None
        if len(self.next_die) > MOST_KEYS:
            return h("button.wide", "Next die", click=lambda: self.write(self.text.strip() + " "))
        return [h("button", str(face), click=bind(self.tap, face)) for face in self.next_die]

    def draw(self) -> Node:
        die = self.next_die
        hint = f"{self.whose}next d{'F' if die[0] < 0 else len(die)}" if die else ""
        field = h(
            "input", value=self.text, input=self.write, inputmode="numeric", autocomplete="off", aria_label="Faces"
        )
        erase = h("button", "⌫", click=self.erase, aria_label="Erase the last face")
        return h("div.hand", h("div.quiet", hint), h("div.line", field, erase), h("div.keys", self.keys()), key="hand")
