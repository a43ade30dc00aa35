"""Where dice come from: the system's secure source, a seed, or a player's hand."""

from __future__ import annotations

from dicewright.dice.scanner import tidy
from dicewright.errors import FacesError
from dicewright.language import _

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence


def _browser_bytes(size: int) -> bytes:
    import js

    # getRandomValues refuses more than 65,536 bytes, and a caller that gets too few asks again.
    return bytes(list(js.crypto.getRandomValues(js.Uint8Array.new(min(size, 65_536)))))


try:
    from os import urandom as _random_bytes
except ImportError:
    _random_bytes = _browser_bytes


class Source:
    """Something that rolls dice."""

    def roll(self, count: int, sides: int) -> list[int]:
        """`count` faces, each from 1 to `sides`."""
        raise NotImplementedError

    def fate(self, count: int) -> list[int]:
        """`count` faces, each -1, 0 or 1."""
        return [face - 2 for face in self.roll(count, 3)]

    def listed(self, count: int, faces: Sequence[int]) -> list[int]:
        """`count` faces of a die that has these."""
        return [faces[side - 1] for side in self.roll(count, len(faces))]

    def finish(self) -> None:
        """Say that the roll is over, so that hand-rolled faces left unused are noticed."""


def unbiased_faces(data: bytes, sides: int) -> list[int]:
    """The faces that random bytes give. Values past the last whole run of `sides` would favor low faces."""
    if sides <= 256:
        limit = 256 - 256 % sides
        return [byte % sides + 1 for byte in data if byte < limit]
    limit = (1 << 32) - (1 << 32) % sides
    words = [int.from_bytes(data[start : start + 4], "big") for start in range(0, len(data), 4)]
    return [word % sides + 1 for word in words if word < limit]


class SecureSource(Source):
    """The operating system's or the browser's randomness. It holds no state, so threads and forks may share it."""

    def roll(self, count: int, sides: int) -> list[int]:
        width = 1 if sides <= 256 else 4
        faces: list[int] = []
        while len(faces) < count:
            faces += unbiased_faces(_random_bytes((count - len(faces)) * width), sides)
        return faces


class SeededSource(Source):
    """The same dice on every runtime: each size of die reads its own stream, SHA-256 of "seed:sides:block"."""

    def __init__(self, seed: int | str) -> None:
        from hashlib import sha256

        self.seed = seed
        self._hash = sha256
        self._ready: dict[int, list[int]] = {}
        self._blocks: dict[int, int] = {}

    def roll(self, count: int, sides: int) -> list[int]:
        ready = self._ready.get(sides)
        if ready is None or len(ready) < count:
            ready = self._refill(count, sides)
        if count <= 0:
            return []
        faces = ready[:count]
        del ready[:count]
        return faces

    def _refill(self, count: int, sides: int) -> list[int]:
        ready = self._ready.setdefault(sides, [])
        block = self._blocks.get(sides, 0)
        while len(ready) < count:
            # One block serves a single roll. A simulation soon draws several at a time, which is quicker.
            blocks = range(block, block + min(1 + block, 8))
            start = f"{self.seed}:{sides}:"
            ready += unbiased_faces(b"".join([self._hash((start + str(n)).encode()).digest() for n in blocks]), sides)
            block += len(blocks)
        self._blocks[sides] = block
        return ready


def face_meant(shown: int, sides: int) -> int:
    """A real d10 shows 0 for its top face, and a d100 shows 00."""
    return sides if shown == 0 and sides in (10, 100) else shown


class FacesSource(Source):
    """Faces that a player rolled by hand, used in the order given."""

    def __init__(self, faces: Sequence[int]) -> None:
        self.faces = list(faces)
        self.used = 0

    def roll(self, count: int, sides: int) -> list[int]:
        for place in range(self.used, min(self.used + count, len(self.faces))):
            self.faces[place] = face_meant(self.faces[place], sides)
        return self._take(count, 1, sides, f"d{sides}", sides)

    def fate(self, count: int) -> list[int]:
        return self._take(count, -1, 1, "dF", 3)

    def listed(self, count: int, faces: Sequence[int]) -> list[int]:
        for place, face in enumerate(self.faces[self.used : self.used + count], self.used + 1):
            if face not in faces:
                raise FacesError(
                    _("Face number {place} is {face}, but this die has no such face.").format(place=place, face=face)
                )
        return self._take(count, min(faces), max(faces), "die", len(faces))

    def finish(self) -> None:
        if self.used < len(self.faces):
            raise FacesError(
                _("Too many faces: this roll needs {needed}, not {given}.").format(
                    needed=self.used, given=len(self.faces)
                ),
                self.used,
            )

    def _take(self, count: int, low: int, high: int, die: str, sides: int) -> list[int]:
        needed = self.used + max(count, 0)
        faces = self.faces[self.used : needed]
        for place, face in enumerate(faces, self.used + 1):
            if type(face) is not int or not low <= face <= high:
                raise FacesError(
                    _("Face number {place} is {face}, but a {die} shows {low} to {high}.").format(
                        place=place, face=face, die=die, low=low, high=high
                    )
                )
        if needed > len(self.faces):
            message = _("Too few faces: this roll needs at least {needed}, not {given}.").format(
                needed=needed, given=len(self.faces)
            )
            raise FacesError(message, needed, sides)
        self.used = needed
        return faces


SECURE = SecureSource()


def whole_number(text: str) -> int | None:
    """The number that a player typed, if it is one. `int` alone accepts other things on each runtime."""
    text = tidy(text)
    sign = -1 if text and text[0] in "-−–—" else 1
    digits = text[1:] if sign < 0 or text.startswith("+") else text
    return sign * int(digits) if 0 < len(digits) <= 100 and not digits.strip("0123456789") else None
