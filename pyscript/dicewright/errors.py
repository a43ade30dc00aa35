"""Every refusal of the engine is a DiceError, with a message that a player can act on."""

from __future__ import annotations

from dicewright.language import _

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence


class DiceError(Exception):
    """The base of all the engine's errors."""

    @property
    def message(self) -> str:
        return str(self)


class NotationError(DiceError):
    """Text that is not dice notation. `position` counts from 0; `rewrites` are whole expressions to choose from."""

    def __init__(self, reason: str, text: str = "", position: int = 0, rewrites: Sequence[str] = ()) -> None:
        self.reason = reason
        self.text = text
        self.position = position
        self.rewrites = list(rewrites)
        if text.strip(" "):
            message = _("At character {position}: {reason}").format(position=position + 1, reason=reason)
        else:
            message = reason[:1].upper() + reason[1:]
        if rewrites:
            choices = either(['"' + rewrite + '"' for rewrite in rewrites], _("or"))
            message += " " + _("Write {rewrites}.").format(rewrites=choices)
        super().__init__(message)


class LimitError(DiceError):
    """A roll or a question past one of the stated limits."""


class InputError(DiceError):
    """A value, or a name, that a rule cannot take."""


class FacesError(DiceError):
    """Hand-rolled faces that do not fit the roll. When they ran out, `sides` is the next die to roll."""

    def __init__(self, message: str, needed: int | None = None, sides: int | None = None) -> None:
        super().__init__(message)
        self.needed = needed
        self.sides = sides


def either(words: Sequence[str], conjunction: str = "or") -> str:
    """The words as "a, b or c"."""
    if len(words) < 2:
        return "".join(words)
    return ", ".join(words[:-1]) + f" {conjunction} {words[-1]}"
