"""Rolls on hand-rolled faces and, when they run out, finds how many the whole roll needs."""

from __future__ import annotations

from dicewright.dice.scanner import tidy
from dicewright.dice.sources import SECURE, FacesSource, SeededSource, Source, face_meant, whole_number
from dicewright.errors import DiceError, FacesError, InputError
from dicewright.language import _
from dicewright.limits import MAX_DICE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Sequence
    from typing import TypeVar

    T = TypeVar("T")

_STEPS = 6


class _Padded(Source):
    """The given faces, then dice that all land `step` sixths of the way from their lowest face to their highest."""

    def __init__(self, faces: Sequence[int], step: int) -> None:
        self.faces = faces
        self.step = step
        self.used = 0

    def roll(self, count: int, sides: int) -> list[int]:
        return [face_meant(face, sides) for face in self._take(count, 1 + (sides - 1) * self.step // _STEPS)]

    def fate(self, count: int) -> list[int]:
        return self._take(count, 2 * self.step // _STEPS - 1)

    def listed(self, count: int, faces: Sequence[int]) -> list[int]:
        return self._take(count, sorted(faces)[(len(faces) - 1) * self.step // _STEPS])

    def _take(self, count: int, padding: int) -> list[int]:
        given = list(self.faces[self.used : self.used + count])
        self.used += count
        if self.used > len(self.faces) + MAX_DICE:
            raise FacesError(_("These faces never end the roll."))
        return given + [padding] * (count - len(given))


def parse_faces(text: str) -> list[int]:
    """Faces typed with commas or spaces between them."""
    faces = []
    for word in filter(None, tidy(text.replace(",", " ")).split(" ")):
        face = whole_number(word)
        if face is None:
            message = _('"{word}" is not a face. Give whole numbers with commas between them, such as 6,5,1.')
            raise FacesError(message.format(word=word))
        faces.append(face)
    return faces


def roll_with(action: Callable[[Source], T], seed: int | str | None = None, faces: Sequence[int] | None = None) -> T:
    """Run a roll on hand-rolled faces, a seed, or else secure dice. It may be run again, to count the faces needed."""
    if faces is None:
        return action(SECURE if seed is None else SeededSource(seed))
    if seed is not None:
        raise InputError(_("Give a seed or faces, not both."))
    return roll_by_hand(action, faces)


def roll_by_hand(action: Callable[[Source], T], faces: Sequence[int]) -> T:
    """Run a roll that must use exactly these faces."""
    source = FacesSource(faces)
    try:
        result = action(source)
    except FacesError as error:
        if error.needed is None:
            raise
        raise _too_few(action, faces, error.needed, error.sides) from None
    source.finish()
    return result


def _too_few(action: Callable[[Source], object], faces: Sequence[int], known: int, sides: int | None) -> FacesError:
    counts = []
    for step in range(_STEPS + 1):
        padded = _Padded(faces, step)
        try:
            action(padded)
        except DiceError:
            continue
        counts.append(padded.used)
    needed = min(counts) if counts else known
    if counts.count(needed) > _STEPS:
        message = _("Too few faces: this roll needs {needed}, not {given}.")
    else:
        message = _("Too few faces: this roll needs at least {needed}, not {given}.")
    return FacesError(message.format(needed=needed, given=len(faces)), needed, sides)
